package store

import "strings"

// A Range selects keys by prefix, a page at a time.
type Range struct {
	Prefix string
	// After is the last key of the previous page; empty starts at the first.
	After string
	// Limit is the size of the page; 0 means MaxRange, as does anything above it.
	Limit int
	// Reverse reads from the highest key down.
	Reverse bool
	// Damaged lets a scan go past damage: such a value comes back marked, as by Mark.
	Damaged bool
}

// Size returns how many entries the range yields at most.
func (r Range) Size() int {
	if r.Limit <= 0 || r.Limit > MaxRange {
		return MaxRange
	}
	return r.Limit
}

// Bounds returns the half-open interval [from, to) of the range's keys.
// Keys are UTF-8, which never holds the byte 0xff.
func (r Range) Bounds() (from, to string) {
	from, to = r.Prefix, r.Prefix+"\xff"
	switch {
	case r.After == "":
	case r.Reverse:
		to = min(to, r.After)
	default:
		from = max(from, r.After+"\x00")
	}
	return from, to
}

func (r Range) compare(a, b string) int {
	if r.Reverse {
		a, b = b, a
	}
	return strings.Compare(a, b)
}
