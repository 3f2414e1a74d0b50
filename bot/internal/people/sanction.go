package people

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

// A Sanction takes a right from a player for a time. One without a right is a warning, which only stays on record.
type Sanction struct {
	Right  games.Right `cbor:",omitempty"`
	Until  time.Time
	Reason string
}

// SanctionsOf returns the record of a player's sanctions short of a ban, one for each right.
func SanctionsOf(p games.PlayerID) games.Record[[]Sanction] {
	return games.Record[[]Sanction](p.Key("sanctions"))
}

// Denial returns the sanction that takes a right from a player at a moment.
func Denial(r store.Reader, p games.PlayerID, right games.Right, now time.Time) (Sanction, bool) {
	for _, s := range SanctionsOf(p).Value(r) {
		if s.Right == right && s.Until.After(now) {
			return s, true
		}
	}
	return Sanction{}, false
}

// Restricted reports whether a sanction takes any right from a player at a moment.
func Restricted(r store.Reader, p games.PlayerID, now time.Time) bool {
	return slices.ContainsFunc(SanctionsOf(p).Value(r), func(s Sanction) bool { return s.Right != "" && s.Until.After(now) })
}

// Text tells a player of their sanction.
func (s Sanction) Text(now time.Time) games.Text {
	term := games.T("bot.sanction.timed").With("left", games.Span(s.Until.Sub(now)))
	if s.Until.Equal(Forever) {
		term = games.T("bot.sanction.forever")
	}
	return games.T("bot.sanction.takes."+cmp.Or(string(s.Right), "nothing")).With("term", term).With("reason", games.Typed(s.Reason))
}
