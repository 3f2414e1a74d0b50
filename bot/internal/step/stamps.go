package step

import (
	"time"

	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
)

const (
	// doubleTap is how soon the second half of an accidental double tap follows the first.
	doubleTap = 600 * time.Millisecond
	// screenLag is how long after a move its screen may still be on the way, while the player taps the old one.
	screenLag = 2 * time.Second
)

// current checks a button's stamp.
func (s *tapStep) current(button wire.Button, own world.Stamps) bool {
	switch {
	case button.Topic != 0:
		return button.Stamp == outbox.TopicOf(button.Game, button.Topic).Value(s.Tx).Version
	case button.Owner == games.Nobody:
		return true
	}
	return button.Stamp == own.Turn || button.Kind.Lasts() && own.Scene <= button.Stamp && button.Stamp < own.Turn
}

// onOldScreen reports whether an outdated button was spent by the player's own tap on the same message a moment ago.
func (s *tapStep) onOldScreen(button wire.Button, own world.Stamps) bool {
	spent := button.Stamp < own.Turn
	if button.Topic != 0 {
		spent = button.Stamp == own.Last.Stamp
	}
	return spent && !s.tap.Answered && own.Last.Message == s.tap.At.Message && own.Last.At.Within(screenLag, s.Now())
}

// doubles reports whether a good button commits too soon to be meant: the second half
// of a double tap has landed on the next screen, on the button that took the first one's place.
func (s *tapStep) doubles(button wire.Button, own world.Stamps) bool {
	if s.Host.TapsPerSecond == 0 || !button.Kind.Commits() {
		return false
	}
	shown := s.history.Shown
	if button.Kind == wire.Danger && shown.Message == s.tap.At.Message && shown.At.Within(doubleTap, s.Now()) {
		return true
	}
	soon := own.Last.Commits && own.Last.Message == s.tap.At.Message && own.Last.At.Within(doubleTap, s.Now())
	return soon && own.Spot.Covers(button.Spot)
}
