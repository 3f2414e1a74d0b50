package rules

import (
	"math"

	"gatehouse/games/portal/internal/dungeon"
)

// A Day is the number of a calendar day.
type Day int

// Progress is how far a squad has come in its tournament.
type Progress struct {
	Lap int `cbor:",omitempty"`
	// Passed counts the levels behind the squad in this lap, and Deepest in its best.
	Passed  int `cbor:",omitempty"`
	Deepest int `cbor:",omitempty"`
	// Floor is the level that the squad is on, once it has been there.
	Floor *dungeon.Floor `cbor:",omitempty"`

	Relics Relics `cbor:",omitempty"`
	// Owed counts the relics still to be picked, and Offer is what the next is picked from.
	Owed  int    `cbor:",omitempty"`
	Offer Relics `cbor:",omitempty"`
	// Redraws counts the new draws paid for since the last pick.
	Redraws int             `cbor:",omitempty"`
	Tools   [ToolSlots]Tool `cbor:",omitzero"`
}

// Level returns the level that the squad is on.
func (p Progress) Level() int { return p.Passed + 1 }

// Looted holds, for each level, a bit for each kind of loot that has paid on one day.
type Looted struct {
	Day    Day
	Levels [Levels]uint8
}

// Empty notes that all the loot of a level has paid on a day.
func (l *Looted) Empty(day Day, level int) {
	if l.Day != day {
		*l = Looted{Day: day}
	}
	l.Levels[level-1] = math.MaxUint8
}
