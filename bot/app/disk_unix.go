//go:build unix

package app

import "golang.org/x/sys/unix"

// sameDisk reports whether two folders that exist are on one file system.
func sameDisk(a, b string) bool {
	var first, second unix.Stat_t
	return unix.Stat(a, &first) == nil && unix.Stat(b, &second) == nil && first.Dev == second.Dev
}
