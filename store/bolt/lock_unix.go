//go:build unix

package bolt

import (
	"os"
	"syscall"
)

// lockOut turns a reader's shared lock into a writer's, and reports whether it could. Opening the file for writing
// would take that lock too, but would first follow every page, however damaged.
func lockOut(file *os.File) bool {
	return syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil
}
