package bolt

import "os"

// reserveStep is how much the file is lengthened by at a time, in bytes.
const reserveStep = 1 << 20

// reserve keeps zeros written beyond the pages in use. bbolt would leave a hole
// there, and each commit that fell into it would wait for the file system's journal too.
func reserve(file *os.File, used int64) {
	info, err := file.Stat()
	if err == nil && info.Size()-used < reserveStep/4 {
		// On a full disk the commit itself says so.
		_, _ = file.WriteAt(make([]byte, reserveStep), info.Size())
	}
}
