package bot

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

// keptScreens is how many of a player's messages are known by what they show.
const keptScreens = 6

// A shown is a place that a tap brought. Message is empty for a new message, whose id the engine does not learn.
type shown struct {
	games.Place
	Message string `cbor:",omitempty"`
	At      millis `cbor:",omitempty"`
}

// A history is what a player was last shown, and what their earlier messages show.
type history struct {
	shown
	Earlier []shown `cbor:",omitempty"`
}

func historyOf(p games.PlayerID) games.Record[history] { return games.Record[history](p.Key("shown")) }

func (h history) all() []shown { return append([]shown{h.shown}, h.Earlier...) }

func samePlace(a, b games.Place) bool {
	return a.Game == b.Game && a.Name == b.Name && slices.Equal(a.Args, b.Args)
}

// remember notes what the player is shown, for a report and for a later tap on that message.
func (s *tapStep) remember() {
	if s.show.Game == "" || s.show.Game == menu.ReportMenu || s.player == games.Nobody {
		return
	}
	now := shown{Place: s.show, At: millisOf(s.now)}
	if s.edit {
		now.Message = s.tap.At.Message
	}
	if now.Message == s.history.Message && samePlace(now.Place, s.history.Place) {
		return
	}
	earlier := slices.DeleteFunc(s.history.all(), func(old shown) bool {
		return old.Game == "" || old.Message == now.Message && (old.Message != "" || samePlace(old.Place, now.Place))
	})
	historyOf(s.player).Put(s, history{now, earlier[:min(len(earlier), keptScreens-1)]})
}

// tappedPlace returns what the tapped message shows: by its id, or else by the place that offers the tapped button.
func (s *tapStep) tappedPlace(button wire.Button) (games.Place, bool) {
	if live, found := panelAt(s.tap.Platform, s.tap.At, s.tap.From.ID).Get(s); found && live.Viewer == s.player {
		return live.Place, true
	}
	recent := s.history.all()
	if i := slices.IndexFunc(recent, func(old shown) bool { return old.Message != "" && old.Message == s.tap.At.Message }); i >= 0 {
		return recent[i].Place, true
	}
	moved := within(button.Game, stampsOf(s.player, button.Game).Value(s).Place)
	for _, old := range append(recent, shown{Place: moved}, shown{Place: games.Place{Game: button.Game}}) {
		if old.Game == button.Game && s.offers(old.Place, button) {
			return old.Place, true
		}
	}
	return games.Place{}, false
}

func (s *tapStep) offers(at games.Place, button wire.Button) bool {
	screen, err := s.peek(panel{Viewer: s.player, Chat: s.chat, Place: at, At: s.tap.At})
	return err == nil && slices.ContainsFunc(slices.Concat(screen.Rows...), func(b games.Button) bool {
		return string(b.Verb) == button.Name && slices.Equal(b.Args, button.Args)
	})
}

// refresh brings the tapped message up to date. If its subject is not known, it stays
// as it is, and a new message shows where the player is in that game.
func (s *tapStep) refresh(button wire.Button) {
	if button.Owner == games.Nobody {
		key := panelAt(s.tap.Platform, s.tap.At, s.tap.From.ID)
		if _, live := key.Get(s); live {
			s.redraw(key, s.tap.Platform)
		}
		return
	}
	at, known := s.tappedPlace(button)
	s.show = within(button.Game, at)
	s.edit = s.edit && known
}
