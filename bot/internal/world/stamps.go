package world

import (
	"time"

	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

// Stamps tells a player's current buttons in one game from outdated ones.
type Stamps struct {
	Turn  int // counts accepted commands; the stamp of new buttons
	Scene int // the oldest stamp that a repeatable button may have
	Place games.Place
	Day   games.Day   // of the last accepted command
	Last  LastCommand `cbor:",omitzero"`
	// Spot is where the button of the Last command stood.
	Spot wire.Spot `cbor:",omitempty"`
	// Taps counts the accepted commands that the menus have not been told of. They were last told in Hour.
	Taps, Hour int `cbor:",omitempty"`
}

// A LastCommand is the player's last accepted tap, which the next one may be a double of.
type LastCommand struct {
	_       struct{} `cbor:",toarray"`
	At      Millis
	Message string
	Stamp   int
	Commits bool
}

// Millis is a time in Unix milliseconds, which is cheap to store with every tap.
type Millis int64

// MillisOf converts a time.
func MillisOf(t time.Time) Millis { return Millis(t.UnixMilli()) }

// Within reports whether now is less than d after m. After the clock was set back, it is not.
func (m Millis) Within(d time.Duration, now time.Time) bool {
	since := now.Sub(time.UnixMilli(int64(m)))
	return since >= 0 && since < d
}

// StampsOf returns the record of a player's stamps in a game.
func StampsOf(p games.PlayerID, game string) games.Record[Stamps] {
	return games.Record[Stamps](p.Key("seat/" + game))
}

// Advance outdates the buttons that commit, and with a new scene all others too.
func (s *Stamps) Advance(newScene bool) {
	s.Turn++
	if newScene {
		s.Scene = s.Turn
	}
}

// A Shown is a place that a tap brought. Message is empty for a new message, whose id the engine does not learn.
type Shown struct {
	games.Place
	Message string `cbor:",omitempty"`
	At      Millis `cbor:",omitempty"`
}

// A History is what a player was last shown, and what their earlier messages show.
type History struct {
	Shown
	Earlier []Shown `cbor:",omitempty"`
}

// All returns the places, the latest first.
func (h History) All() []Shown { return append([]Shown{h.Shown}, h.Earlier...) }

// HistoryOf returns the record of a player's history.
func HistoryOf(p games.PlayerID) games.Record[History] { return games.Record[History](p.Key("shown")) }
