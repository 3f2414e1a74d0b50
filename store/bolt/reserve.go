package bolt

import "os"

// reserveStep is how much the file is lengthened by at a time, in bytes.
const reserveStep = 1 << 20

// reserve keeps zeros written beyond the pages in use. bbolt would leave a hole
// there, and each commit that fell into it would wait for the file system's journal too.
// It reports whether there is room.
func reserve(file *os.File, used int64) bool {
	info, err := file.Stat()
	if err == nil && info.Size()-used < reserveStep/4 {
		_, err = file.WriteAt(make([]byte, reserveStep), info.Size())
	}
	return err == nil
}
