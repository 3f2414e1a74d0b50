package bot

import (
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/locales"
)

// questionLife is how long typed text counts as the answer to a question.
const questionLife = 15 * time.Minute

// A tapResult is what a tap came to, before it is worded.
type tapResult struct {
	player games.PlayerID
	chat   games.Chat
	toast  games.Text
	// moved tells that a command was accepted, and refused that the toast says why not.
	moved, refused bool
	question       games.Text
	show           games.Place // without a game, nothing is shown
	edit           bool        // on the tapped message
	fault          error
	// newcomer marks a player's first tap, and shunned a banned player's later ones.
	newcomer, shunned bool
	// lang is the language of a player who has just been erased.
	lang locales.Lang
}

// stamps tells a player's current buttons in one game from outdated ones.
type stamps struct {
	Turn  int // counts accepted commands; the stamp of new buttons
	Scene int // the oldest stamp that a repeatable button may have
	Place games.Place
	Day   games.Day // of the last accepted command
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

// An asked is the question that a player has yet to answer.
type asked struct {
	Button, Chat string
	Until        time.Time
}

func askedOf(p games.PlayerID) games.Record[asked] { return games.Record[asked](p.Key("asked")) }

// A tapStep carries one tap through its transaction.
type tapStep struct {
	*transaction
	tapResult
	tap Tap
	// repeated marks a second delivery. It changes nothing, but shows the
	// screen again, since a crash may have come between commit and send.
	repeated bool
	// manages tells that the user runs the group.
	manages bool
	profile people.Player
	// admitted is the game that the player was last let into.
	admitted string
}

// step is all that a tap does to the store: a function of the transaction, the tap, the time and the seeds.
func (t *transaction) step(tap Tap, manages bool) tapResult {
	s := tapStep{transaction: t, tap: tap, repeated: t.seen(tap), manages: manages}
	s.identify()
	question, open := askedOf(s.player).Get(t)
	switch {
	case tap.Command != "":
		s.command()
	case tap.Button != "":
		s.press()
	case open && question.Chat == tap.At.Chat && t.now.Before(question.Until):
		s.tap.Button, s.tap.Answered = question.Button, true
		s.press()
	default:
		s.point()
		s.askLanguage()
		return s.tapResult
	}
	if open && s.question.IsZero() && !s.repeated {
		askedOf(s.player).Delete(t)
	}
	s.askLanguage()
	s.remember()
	return s.tapResult
}

// remember keeps what the player is shown, for a report.
func (s *tapStep) remember() {
	if s.show.Game == "" || s.show.Game == menu.ReportMenu || s.player == games.Nobody {
		return
	}
	last := shownTo(s.player).Value(s)
	if last.Game != s.show.Game || last.Name != s.show.Name || !slices.Equal(last.Args, s.show.Args) {
		shownTo(s.player).Put(s, s.show)
	}
}

// point answers what the bot does not understand: in private with the menu, in a group with silence.
func (s *tapStep) point() {
	if !s.chat.Group() && !s.repeated {
		s.open(games.Place{Game: games.Home().Game, Name: "lost"})
	}
}

func (s *tapStep) command() {
	entry, known := s.e.entries[s.tap.Command]
	if !known {
		s.point()
		return
	}
	at := games.Place{Game: entry.game, Name: entry.Place}
	if linked, ok := wire.ParseStart(s.tap.Text); ok && s.tap.Command == "start" && s.e.games[linked.Game] != nil {
		at = linked
	}
	s.open(at)
	if !s.refused && entry.Verb != "" && s.tap.Text != "" && !s.repeated {
		s.show = games.Place{}
		s.handle(wire.Button{Game: entry.game, Name: string(entry.Verb)})
	}
}

func (s *tapStep) press() {
	button, wellFormed := wire.Parse(s.tap.Button)
	game := s.e.games[button.Game]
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
		if len(game.info.Entries) > 0 {
			command = game.info.Entries[0].Command
		}
		s.refuse(games.T("bot.stranger").With("command", games.Slash(command)))
		return
	}
	s.edit = button.Owner != games.Nobody && s.tap.At.Message != ""
	prompt, asks := game.info.Questions[games.Verb(button.Name)]
	switch {
	case button.Kind == wire.Go:
		s.show = games.Place{Game: button.Game, Name: button.Name, Args: button.Args}
	case s.repeated:
		s.showCurrent(button)
	case !s.current(button), asks != (button.Kind == wire.Ask), s.tap.Answered && !asks:
		s.outdated(button)
	case asks && !s.tap.Answered:
		s.ask(prompt)
	default:
		s.handle(button)
		// Where the answer is a typed line, a refused one can simply be typed again.
		if asks && s.refused && s.show.Game == "" && s.tap.At.Message == "" {
			s.ask(prompt)
		}
	}
	if s.edit && s.show.Game != "" {
		s.movePanel(s.tap, s.show)
	}
}

func (s *tapStep) ask(prompt games.Text) {
	s.question = prompt
	askedOf(s.player).Put(s, asked{s.tap.Button, s.tap.At.Chat, s.now.Add(questionLife)})
}

// current checks a button's stamp.
func (s *tapStep) current(button wire.Button) bool {
	switch {
	case button.Topic != 0:
		return button.Stamp == topicOf(button.Game, button.Topic).Value(s).Version
	case button.Owner == games.Nobody:
		return true
	}
	stamps := stampsOf(s.player, button.Game).Value(s)
	return button.Stamp == stamps.Turn || button.Kind == wire.Repeat && stamps.Scene <= button.Stamp && button.Stamp < stamps.Turn
}

func (s *tapStep) refuse(why games.Text) { s.toast, s.refused = why, true }

func (s *tapStep) outdated(button wire.Button) {
	s.refuse(games.T("bot.outdated"))
	s.showCurrent(button)
}

// showCurrent brings the tapped message up to date.
func (s *tapStep) showCurrent(button wire.Button) {
	key := panelAt(s.tap.Platform, s.tap.At, s.tap.From.ID)
	shown, live := key.Get(s)
	switch {
	case button.Owner == games.Nobody:
		if live {
			s.redraw(key, s.tap.Platform)
		}
	case live && shown.Viewer == s.player:
		s.show = shown.Place
	default:
		s.show = within(button.Game, stampsOf(s.player, button.Game).Value(s).Place)
	}
}
