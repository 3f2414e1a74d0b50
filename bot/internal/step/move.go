package step

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
)

// handle gives a game the command of a tap that has passed the engine's checks.
func (s *tapStep) handle(button wire.Button, own world.Stamps) {
	command := games.Command{Verb: games.Verb(button.Name), Args: button.Args, Topic: button.Topic}
	command.Late = button.Topic == 0 && button.Owner != games.Nobody && button.Stamp != own.Turn
	command.Text = strings.TrimSpace(strings.Map(printable, strings.ToValidUTF8(s.tap.Text, "")))
	if utf8.RuneCountInString(command.Text) > games.MaxTyped {
		s.refuse(games.T("bot.long").N("max", games.MaxTyped))
		return
	}
	var outcome games.Outcome
	var did *world.Pending
	err := world.Attempt(s.Tx, s.scope(button.Game), func(w *world.World) (err error) {
		did, w.Tapper = w.Pending, s.player
		if button.Topic != 0 {
			w.Refresh(button.Topic)
		}
		outcome, err = s.Host.Menu(button.Game).Handle(w, command)
		if s.edit && !outcome.Stay {
			w.Answered = outbox.PanelAt(s.tap.Platform, s.tap.At, s.tap.From.ID)
		}
		return err
	})
	var refusal *games.Refusal
	switch {
	case err == nil:
		s.moved, s.toast = true, outcome.Toast
		if len(did.Earned) > 0 {
			s.toast = games.Join("\n", append([]games.Text{s.toast}, did.Earned...)...)
		}
		s.accept(button, outcome)
	case errors.As(err, &refusal):
		s.refuse(refusal.Why)
		if refusal.Place != nil {
			s.show = menu.Within(button.Game, *refusal.Place)
		}
	case errors.Is(err, games.ErrOutdated):
		s.outdated(button)
	default:
		s.refuse(games.T("bot.fault"))
		s.fault, s.show = err, games.Place{Game: button.Game}
	}
}

// tapsTold is after how many commands the menus are told of them at the latest, so that most taps write nothing for that.
const tapsTold = 50

func (s *tapStep) countTap(game string, stamps *world.Stamps) {
	if s.Host.Menu(game).Title.IsZero() {
		return
	}
	hour := int(s.Now().Unix() / 3600)
	if stamps.Taps++; stamps.Taps < tapsTold && stamps.Hour == hour {
		return
	}
	for _, m := range s.Host.Menus {
		if m.Played != nil {
			played := func(w *world.World) error { m.Played(w, stamps.Taps); return nil }
			s.fault = errors.Join(s.fault, world.Attempt(s.Tx, s.scope(m.Name), played))
		}
	}
	stamps.Taps, stamps.Hour = 0, hour
}

// printable drops what a platform would reject, or what would turn the text around it.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.In(r, unicode.Bidi_Control, unicode.Noncharacter_Code_Point) {
		return -1
	}
	return r
}

func (s *tapStep) accept(button wire.Button, outcome games.Outcome) {
	// Linking or deleting gives the account another player, or none.
	if s.ErasedPlayer {
		s.player = s.tap.Account().Owner().Value(s.Tx)
		if s.player == games.Nobody {
			s.show, s.lang = menu.Within(button.Game, outcome.Place), s.profile.Lang
			return
		}
	}
	key := world.StampsOf(s.player, button.Game)
	stamps := txn.Read(s.Tx, key)
	stamps.Last = world.LastCommand{
		At: world.MillisOf(s.Now()), Message: s.tap.At.Message, Stamp: button.Stamp, Commits: button.Kind.Commits(),
	}
	stamps.Spot = button.Spot
	s.countTap(button.Game, &stamps)
	if outcome.Stay && button.Owner == games.Nobody {
		key.Put(s.Tx, stamps)
		return
	}
	stamps.Advance(button.Kind != wire.Repeat || outcome.NewScene)
	if !outcome.Stay {
		stamps.Place = outcome.Place
	}
	if today := games.DayOf(s.Now()); stamps.Day < today {
		stamps.Day = today
		s.Add(menu.Counter(today, button.Game), 1)
	}
	key.Put(s.Tx, stamps)
	// Even a screen that stays needs fresh stamps on its buttons.
	if outcome.Stay {
		s.refresh(button)
		return
	}
	s.open(menu.Within(button.Game, outcome.Place))
	// The command has counted, even if it leads to a game that is closed here. The toast says that it is.
	if s.refused {
		s.refused = false
		s.refresh(button)
	}
}
