//go:build !unix

package bolt

import "os"

// On Windows a reader's lock keeps writers out, and a file that another process has open cannot be replaced.
func lockOut(*os.File) bool { return true }
