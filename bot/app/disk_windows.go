package app

import (
	"path/filepath"
	"strings"
)

// sameDisk reports whether two folders are on one drive.
func sameDisk(a, b string) bool {
	first, _ := filepath.Abs(a)
	second, _ := filepath.Abs(b)
	return strings.EqualFold(filepath.VolumeName(first), filepath.VolumeName(second))
}
