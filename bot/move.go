package bot

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"gatehouse/bot/internal/desk"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

// handle gives a game the command of a tap that has passed the engine's checks.
func (s *stepper) handle(button wire.Button) {
	command := games.Command{Verb: games.Verb(button.Name), Args: button.Args, Topic: button.Topic}
	if command.Text = strings.TrimSpace(strings.Map(printable, strings.ToValidUTF8(s.tap.Text, ""))); utf8.RuneCountInString(command.Text) > games.MaxTyped {
		s.refuse(games.T("bot.long").N("max", games.MaxTyped))
		return
	}
	var outcome games.Outcome
	var did *pending
	scope := world{game: button.Game, player: s.player, chat: s.chat, account: s.tap.account(), manages: s.manages}
	err := s.attempt(scope, func(w *world) (err error) {
		did, w.tapper = w.pending, s.player
		if button.Topic != 0 {
			w.Refresh(button.Topic)
		}
		if outcome, err = s.e.games[button.Game].Handle(w, command); s.edit && !outcome.Stay {
			w.answered = panelAt(s.tap.Platform, s.tap.At, s.tap.From.ID)
		}
		return err
	})
	var refusal *games.Refusal
	switch {
	case err == nil:
		if s.moved, s.toast = true, outcome.Toast; len(did.cheers) > 0 {
			s.toast = games.Join("\n", append([]games.Text{s.toast}, did.cheers...)...)
		}
		s.accept(button, outcome)
	case errors.As(err, &refusal):
		if s.refuse(refusal.Why); refusal.Place != nil {
			s.show = within(button.Game, *refusal.Place)
		}
	case errors.Is(err, games.ErrOutdated):
		s.outdated(button)
	default:
		s.refuse(games.T("bot.fault"))
		s.fault, s.show = err, games.Place{Game: button.Game}
	}
}

// printable drops what a platform would reject, or what would turn the text around it.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.In(r, unicode.Bidi_Control, unicode.Noncharacter_Code_Point) {
		return -1
	}
	return r
}

func (s *stepper) accept(button wire.Button, outcome games.Outcome) {
	// Linking or deleting gives the account another player, or none.
	if button.Game == desk.AccountMenu {
		if s.player = s.tap.account().Owner().Value(s); s.player == games.Nobody {
			s.show, s.lang = within(button.Game, outcome.Place), s.profile.Lang
			return
		}
	}
	if outcome.Stay && button.Owner == games.Nobody {
		return
	}
	key := seatOf(s.player, button.Game)
	seat := key.Value(s)
	seat.advance(button.Kind != wire.Repeat || outcome.NewScene)
	if !outcome.Stay {
		seat.Place = outcome.Place
	}
	if today := games.DayOf(s.now); seat.Day < today {
		seat.Day = today
		s.Add(desk.Counter(today, button.Game), 1)
	}
	key.Put(s, seat)
	// Even a screen that stays needs fresh stamps on its buttons.
	if outcome.Stay {
		s.showCurrent(button)
	} else {
		s.open(within(button.Game, outcome.Place))
	}
}
