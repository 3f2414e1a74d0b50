// Package step carries a tap through its transaction, and words the reply.
package step

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/locales"
)

// maxTypedBytes is games.MaxTyped characters of the longest kind.
const maxTypedBytes = games.MaxTyped * utf8.UTFMax

// A tapResult is what a tap came to, before it is worded.
type tapResult struct {
	player games.PlayerID
	chat   games.Chat
	toast  games.Text
	// moved tells that a command was accepted, and refused that the toast says why not.
	moved, refused bool
	question       games.Text
	questionID     int
	show           games.Place // without a game, nothing is shown
	edit           bool        // on the tapped message
	fault          error
	// ignored marks the second half of a double tap, and posts a tap after which the bot writes to its group.
	ignored, posts bool
	// cancelled marks a tap that has closed a question without an answer.
	cancelled bool
	// newcomer marks a player's first tap, and shunned a banned player's later ones.
	newcomer, shunned bool
	// lang is the language of a player who has just been erased.
	lang locales.Lang
	// decoded spares the view from decoding the player's profile again.
	decoded *txn.Decoded
}

// A tapStep carries one tap through its transaction.
type tapStep struct {
	*txn.Tx
	tapResult
	tap bot.Tap
	// repeated marks a second delivery. It changes nothing, but shows the
	// screen again, since a crash may have come between commit and send.
	repeated bool
	standing world.Standing
	profile  people.Player
	history  world.History
	// away is how many days ago the player last came, at their first tap of a day.
	away int
	// admitted is the game that the player was last let into.
	admitted string
}

// step is all that a tap does to the store: a function of the transaction, the tap, the time and the seeds.
func step(t *txn.Tx, tap bot.Tap, known world.Standing) tapResult {
	s := tapStep{Tx: t, tap: tap, repeated: seen(t, tap), standing: known}
	t.Tapped = true
	s.identify()
	s.visit()
	s.history = world.HistoryOf(s.player).Value(t)
	questions, acted := readQuestions(t, s.player), true
	switch {
	case s.intercepted():
	case s.cancel(questions):
		acted = false
	case tap.Command != "":
		s.command()
	case tap.Button != "":
		s.press()
	default:
		acted = s.typed(questions)
	}
	if acted && !s.ignored {
		s.noteQuestions(questions)
	}
	s.keepPass()
	s.greet()
	s.remember()
	s.countScreen()
	shown := s.Host.Menu(s.show.Game)
	s.posts = s.chat.Group() && (slices.Contains(t.Groups, s.chat.ID) || shown != nil && shown.NeedsRights)
	s.decoded = t.Decoded
	return s.tapResult
}

// scope returns the scope in which a game deals with the tap.
func (s *tapStep) scope(game string) world.Scope {
	return world.Scope{Game: game, Player: s.player, Chat: s.chat, Account: s.tap.Account(), Standing: s.standing}
}

// intercepted offers a typed line to the menus that look at all lines, and reports whether one has taken it.
func (s *tapStep) intercepted() (taken bool) {
	if s.tap.Button != "" || s.tap.Text == "" || len(s.tap.Text) > maxTypedBytes {
		return false
	}
	for _, m := range s.Host.Menus {
		if m.Intercept == nil {
			continue
		}
		var outcome games.Outcome
		s.fault = errors.Join(s.fault, world.Attempt(s.Tx, s.scope(m.Name), func(w *world.World) error {
			outcome, taken = m.Intercept(w, s.tap.Text)
			return nil
		}))
		if taken {
			s.toast, s.refused = outcome.Toast, outcome.Place.Game == ""
			s.open(outcome.Place)
			return true
		}
	}
	return false
}

// greet lets the menus put a screen before the one that a player's first tap of a day leads to.
func (s *tapStep) greet() {
	if !s.newcomer && s.away == 0 || s.profile.Banned(s.Now()) {
		return
	}
	for _, m := range s.Host.Menus {
		if m.Greet == nil {
			continue
		}
		arrival := menu.Arrival{
			Newcomer: s.newcomer, Away: s.away, Language: s.tap.From.Language, Going: s.show, Asked: !s.question.IsZero(),
		}
		s.fault = errors.Join(s.fault, world.Attempt(s.Tx, s.scope(m.Name), func(w *world.World) error {
			s.show = m.Greet(w, arrival)
			return nil
		}))
	}
}

// answerStray answers a private line that is neither a command nor an answer: with the place that it is a code for,
// or else the menu.
func (s *tapStep) answerStray() {
	if s.chat.Group() || s.repeated {
		return
	}
	if s.tap.Command != "" {
		s.open(games.Place{Game: games.Home().Game, Name: "unknown"})
		return
	}
	for _, game := range s.Host.Menus {
		if game.Recognize == nil || len(s.tap.Text) > maxTypedBytes {
			continue
		}
		if at, known := game.Recognize(world.Of(s.Tx, s.scope(game.Name)), s.tap.Text); known {
			s.open(menu.Within(game.Name, at))
			return
		}
	}
	s.open(games.Place{Game: games.Home().Game, Name: "lost"})
}

func (s *tapStep) command() {
	entry, known := s.Host.Entries[s.tap.Command]
	if !known {
		s.answerStray()
		return
	}
	at := games.Place{Game: entry.Game, Name: entry.Place}
	if linked, ok := wire.ParseStart(s.tap.Text); ok && s.tap.Command == "start" && s.Host.Menu(linked.Game) != nil {
		at = linked
	}
	s.open(at)
	if !s.refused && entry.Verb != "" && s.tap.Text != "" && !s.repeated {
		s.show = games.Place{}
		s.handle(wire.Button{Game: entry.Game, Name: string(entry.Verb)}, world.Stamps{})
	}
}

func (s *tapStep) press() {
	button, wellFormed := wire.Parse(s.tap.Button)
	game := s.Host.Menu(button.Game)
	if !wellFormed || game == nil {
		s.refuse(games.T("bot.outdated"))
		if !s.chat.Group() {
			s.open(games.Home())
		}
		return
	}
	if !s.admits(button.Game) {
		return
	}
	if button.Owner != games.Nobody && button.Owner != s.player {
		// In private, the button is from before the account was linked, unlinked or deleted.
		if !s.chat.Group() {
			s.refuse(games.T("bot.outdated"))
			s.show = games.Place{Game: button.Game}
			return
		}
		command := "start"
		if len(game.Entries) > 0 {
			command = game.Entries[0].Command
		}
		s.refuse(games.T("bot.stranger").With("command", games.Slash(command)))
		return
	}
	s.edit = button.Owner != games.Nobody && s.tap.At.Message != ""
	if button.Kind == wire.Go {
		s.show = games.Place{Game: button.Game, Name: button.Name, Args: button.Args}
	} else {
		s.pressCommand(button, game)
	}
	if s.edit && s.show.Game != "" {
		outbox.MovePanel(s.Tx, s.tap, s.show)
	}
}

// pressCommand checks a button that gives a command, and gives it or asks its question.
func (s *tapStep) pressCommand(button wire.Button, game *menu.Menu) {
	prompt, asks := game.Questions[games.Verb(button.Name)]
	own := txn.Read(s.Tx, world.StampsOf(s.player, button.Game))
	current := s.current(button, own)
	switch {
	case s.repeated:
		s.refresh(button)
	case !current && s.onOldScreen(button, own), current && s.doubles(button, own):
		s.refused, s.ignored = true, true
	case !current, asks != (button.Kind == wire.Ask), s.tap.Answered && !asks:
		s.outdated(button)
	case asks && !s.tap.Answered:
		s.ask(prompt)
	case asks && s.tap.Line != "" && strings.TrimSpace(s.tap.Text) == "":
		s.refuse(games.T("bot.question.words"))
		s.ask(prompt)
	default:
		s.handle(button, own)
		// Where the answer is a typed line, a refused one can simply be typed again.
		if asks && s.refused && s.show.Game == "" && s.tap.At.Message == "" {
			s.ask(prompt)
		}
		if s.refused && s.show.Game == "" && s.edit && s.Host.Traits(s.tap.Platform).NoToasts {
			s.show, _ = s.tappedPlace(button)
		}
	}
}

func (s *tapStep) refuse(why games.Text) { s.toast, s.refused = why, true }

func (s *tapStep) outdated(button wire.Button) {
	s.refuse(games.T("bot.outdated"))
	s.refresh(button)
}
