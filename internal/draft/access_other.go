//go:build !linux

package draft

func copyAccessList(string, string) error { return nil }
