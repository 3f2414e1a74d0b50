package step

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
)

// keptScreens is how many of a player's messages are known by what they show.
const keptScreens = 6

func samePlace(a, b games.Place) bool {
	return a.Game == b.Game && a.Name == b.Name && slices.Equal(a.Args, b.Args)
}

// remember notes what the player is shown, for a report and for a later tap on that message.
func (s *tapStep) remember() {
	if shown := s.Host.Menu(s.show.Game); shown == nil || shown.Unremembered || s.player == games.Nobody {
		return
	}
	now := world.Shown{Place: s.show, At: world.MillisOf(s.Now())}
	if s.edit {
		now.Message = s.tap.At.Message
	}
	if now.Message == s.history.Message && samePlace(now.Place, s.history.Place) {
		return
	}
	earlier := slices.DeleteFunc(s.history.All(), func(old world.Shown) bool {
		return old.Game == "" || old.Message == now.Message && (old.Message != "" || samePlace(old.Place, now.Place))
	})
	world.HistoryOf(s.player).Put(s.Tx, world.History{Shown: now, Earlier: earlier[:min(len(earlier), keptScreens-1)]})
}

// tappedPlace returns what the tapped message shows: by its id, or else by the place that offers the tapped button.
func (s *tapStep) tappedPlace(button wire.Button) (games.Place, bool) {
	if live, found := outbox.PanelAt(s.tap.Platform, s.tap.At, s.tap.From.ID).Get(s.Tx); found && live.Viewer == s.player {
		return live.Place, true
	}
	recent := s.history.All()
	i := slices.IndexFunc(recent, func(old world.Shown) bool { return old.Message != "" && old.Message == s.tap.At.Message })
	if i >= 0 {
		return recent[i].Place, true
	}
	moved := menu.Within(button.Game, world.StampsOf(s.player, button.Game).Value(s.Tx).Place)
	for _, old := range append(recent, world.Shown{Place: moved}, world.Shown{Place: games.Place{Game: button.Game}}) {
		if old.Game == button.Game && s.offers(old.Place, button) {
			return old.Place, true
		}
	}
	return games.Place{}, false
}

func (s *tapStep) offers(at games.Place, button wire.Button) bool {
	screen, err := world.Peek(s.Tx, outbox.Panel{Viewer: s.player, Chat: s.chat, Place: at, At: s.tap.At})
	return err == nil && slices.ContainsFunc(slices.Concat(screen.Rows...), func(b games.Button) bool {
		return string(b.Verb) == button.Name && slices.Equal(b.Args, button.Args)
	})
}

// refresh brings the tapped message up to date. If its subject is not known, it stays
// as it is, and a new message shows where the player is in that game.
func (s *tapStep) refresh(button wire.Button) {
	if button.Owner == games.Nobody {
		key := outbox.PanelAt(s.tap.Platform, s.tap.At, s.tap.From.ID)
		if _, live := key.Get(s.Tx); live {
			outbox.Redraw(s.Tx, key, s.tap.Platform)
		}
		return
	}
	at, known := s.tappedPlace(button)
	s.show = menu.Within(button.Game, at)
	s.edit = s.edit && known
}
