//go:build !unix

package draft

import "io/fs"

// On Windows a new file takes its rights from its folder.
func copyOwner(fs.FileInfo, string) error { return nil }
