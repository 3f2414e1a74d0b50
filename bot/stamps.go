package bot

import (
	"time"

	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

const (
	// doubleTap is how soon the second half of an accidental double tap follows the first.
	doubleTap = 600 * time.Millisecond
	// screenLag is how long after a move its screen may still be on the way, while the player taps the old one.
	screenLag = 2 * time.Second
)

// stamps tells a player's current buttons in one game from outdated ones.
type stamps struct {
	Turn  int // counts accepted commands; the stamp of new buttons
	Scene int // the oldest stamp that a repeatable button may have
	Place games.Place
	Day   games.Day   // of the last accepted command
	Last  lastCommand `cbor:",omitzero"`
}

// A lastCommand is the player's last accepted tap, which the next one may be a double of.
type lastCommand struct {
	_       struct{} `cbor:",toarray"`
	At      millis
	Message string
	Stamp   int
	Commits bool
}

// millis is a time in Unix milliseconds, which is cheap to store with every tap.
type millis int64

func millisOf(t time.Time) millis { return millis(t.UnixMilli()) }

// within reports whether now is less than d after m. After the clock was set back, it is not.
func (m millis) within(d time.Duration, now time.Time) bool {
	since := now.Sub(time.UnixMilli(int64(m)))
	return since >= 0 && since < d
}

func stampsOf(p games.PlayerID, game string) games.Record[stamps] {
	return games.Record[stamps](p.Key("seat/" + game))
}

func (s *stamps) advance(newScene bool) {
	s.Turn++
	if newScene {
		s.Scene = s.Turn
	}
}

// current checks a button's stamp.
func (s *tapStep) current(button wire.Button, own stamps) bool {
	switch {
	case button.Topic != 0:
		return button.Stamp == topicOf(button.Game, button.Topic).Value(s).Version
	case button.Owner == games.Nobody:
		return true
	}
	return button.Stamp == own.Turn || button.Kind.Lasts() && own.Scene <= button.Stamp && button.Stamp < own.Turn
}

// onOldScreen reports whether an outdated button was spent by the player's own tap on the same message a moment ago.
func (s *tapStep) onOldScreen(button wire.Button, own stamps) bool {
	spent := button.Stamp < own.Turn
	if button.Topic != 0 {
		spent = button.Stamp == own.Last.Stamp
	}
	return spent && !s.tap.Answered && own.Last.Message == s.tap.At.Message && own.Last.At.within(screenLag, s.now)
}

// doubles reports whether a good button commits too soon to be meant: a double tap has landed on the next screen.
func (s *tapStep) doubles(button wire.Button, own stamps) bool {
	if s.e.options.TapsPerSecond == 0 || !button.Kind.Commits() {
		return false
	}
	if shown := s.history.shown; button.Kind == wire.Danger && shown.Message == s.tap.At.Message && shown.At.within(doubleTap, s.now) {
		return true
	}
	return own.Last.Commits && own.Last.Message == s.tap.At.Message && own.Last.At.within(doubleTap, s.now)
}
