package wire

import "strconv"

// A Spot is where a button stands among a message's buttons. The zero Spot is not known.
// Its high four bits are the button's row, and its low four its column, each as a slot.
type Spot uint8

// spotLetters is the length of a Spot in a button's data, in hexadecimal.
const spotLetters = 2

// A slot is one place in a line of one to five places. They are numbered from 1: the only
// place of one, then the two places of two, and so on up to 15.
type slot uint8

func slotOf(index, count int) slot { return slot(count*(count-1)/2 + index + 1) }

func (s slot) place() (index, count int) {
	for index, count = int(s)-1, 1; index >= count; count++ {
		index -= count
	}
	return index, count
}

// SpotOf returns the spot of a button in one of at most five rows, and one of that row's at most five columns.
func SpotOf(row, rows, column, columns int) Spot {
	return Spot(slotOf(row, rows)<<4 | slotOf(column, columns))
}

func parseSpot(text string) (Spot, bool) {
	if text == "" {
		return 0, true
	}
	n, err := strconv.ParseUint(text, 16, 8)
	return Spot(n), err == nil && text == strconv.FormatUint(n, 16) && n>>4 != 0 && n&15 != 0
}

// Covers reports whether a finger that tapped one spot may now be on the other, which stands on the message's next screen.
// A spot that is not known may be anywhere.
//
// A client keeps either the top or the bottom of an edited message still, so rows are counted from both ends.
// Telegram shares a row's width equally, and Discord lines its buttons up from the left, so columns are compared in both ways.
func (s Spot) Covers(other Spot) bool {
	if s == 0 || other == 0 {
		return true
	}
	row, rows := slot(s >> 4).place()
	column, columns := slot(s & 15).place()
	otherRow, otherRows := slot(other >> 4).place()
	otherColumn, otherColumns := slot(other & 15).place()
	overlap := column*otherColumns < (otherColumn+1)*columns && otherColumn*columns < (column+1)*otherColumns
	return (row == otherRow || rows-row == otherRows-otherRow) && (overlap || column == otherColumn)
}
