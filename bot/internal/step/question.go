package step

import (
	"context"
	"slices"
	"strings"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/typed"
)

const (
	// questionLife is how long typed text counts as the answer to a question.
	questionLife = 15 * time.Minute
	// keptQuestions is how many a reply can quote, and questionMemory how long a late one is told that it is late.
	keptQuestions  = 6
	questionMemory = 24 * time.Hour
	// cancelName is the command, the word and the button that close a question.
	cancelName = "cancel"
)

// An asked is a question that a player was asked.
type asked struct {
	Button, Chat string
	Until        time.Time
	ID           int `cbor:",omitempty"`
	// Prompt is the message that asks, and Line the player's last try at an answer.
	Prompt, Line string `cbor:",omitempty"`
	// Aside tells that the player has done something else since, so only a reply that quotes it counts.
	Aside bool `cbor:",omitempty"`
}

// Questions is a player's questions, the newest first.
type Questions struct {
	asked
	Earlier []asked `cbor:",omitempty"`
}

func questionsOf(p games.PlayerID) games.Record[Questions] {
	return games.Record[Questions](p.Key("asked"))
}

func readQuestions(t *txn.Tx, p games.PlayerID) []asked {
	if stored, found := questionsOf(p).Get(t); found {
		return append([]asked{stored.asked}, stored.Earlier...)
	}
	return nil
}

func putQuestions(t *txn.Tx, p games.PlayerID, all []asked) {
	if len(all) == 0 {
		questionsOf(p).Delete(t)
		return
	}
	questionsOf(p).Put(t, Questions{all[0], all[1:min(len(all), keptQuestions)]})
}

func (s *tapStep) ask(prompt games.Text) {
	s.question, s.questionID = prompt, s.NewID()
}

// noteQuestions stores what the tap did to the player's questions: it may have asked or answered one, and sets the others aside.
func (s *tapStep) noteQuestions(before []asked) {
	if s.repeated || s.player == games.Nobody {
		return
	}
	var after []asked
	if !s.question.IsZero() {
		after = append(after, asked{
			Button: s.tap.Button, Chat: s.tap.At.Chat, Until: s.Now().Add(questionLife), ID: s.questionID, Line: s.tap.Line,
		})
	}
	for _, q := range before {
		q.Aside = true
		if s.tap.Answered && s.moved && q.Button == s.tap.Button {
			q.Until, q.Line = s.Now(), s.tap.Line
		}
		if s.Now().Sub(q.Until) < questionMemory {
			after = append(after, q)
		}
	}
	if !slices.Equal(before, after) {
		putQuestions(s.Tx, s.player, after)
	}
}

// meant returns the question that a typed line is for: the one that it quotes or was an answer to, or else the newest.
func (s *tapStep) meant(all []asked) (asked, bool) {
	here := slices.DeleteFunc(slices.Clone(all), func(q asked) bool { return q.Chat != s.tap.At.Chat })
	var i int
	switch {
	case s.tap.Edited:
		i = slices.IndexFunc(here, func(q asked) bool { return q.Line == s.tap.Line })
	case s.tap.Quotes != "":
		return s.quoted(here)
	case s.tap.Whispered: // it can only be a reply, though the platform does not say to what
		i = min(0, len(here)-1)
	default:
		i = slices.IndexFunc(here, func(q asked) bool { return !q.Aside && s.Now().Before(q.Until) })
	}
	if i < 0 {
		return asked{}, false
	}
	return here[i], true
}

// quoted returns the question whose message a line replies to. A quick reply can come before Engine.Asked has named
// that message. The question is then known by its words, unless they fit another too.
func (s *tapStep) quoted(all []asked) (asked, bool) {
	if i := slices.IndexFunc(all, func(q asked) bool { return q.Prompt == s.tap.Quotes }); i >= 0 {
		return all[i], true
	}
	fitting := slices.DeleteFunc(all, func(q asked) bool {
		prompt, _ := promptOf(s.Host, q.Button)
		return q.Prompt != "" ||
			s.tap.Quoted != "" && !strings.Contains(s.tap.Quoted, world.Speaker(s.Tx, s.player, s.chat).String(prompt))
	})
	if len(fitting) == 0 || slices.ContainsFunc(fitting, func(q asked) bool { return q.Button != fitting[0].Button }) {
		return asked{}, false
	}
	return fitting[0], true
}

// cancel deals with a question's Cancel button, with /cancel, and with that word as an answer. It reports whether the
// tap was one of those.
func (s *tapStep) cancel(all []asked) bool {
	var q asked
	switch {
	case bot.IsCancel(s.tap.Button):
		button, _ := wire.Parse(s.tap.Button)
		if i := slices.IndexFunc(all, func(q asked) bool { return q.ID == args.Decode[int](button.Args) }); i >= 0 {
			q = all[i]
		}
	case s.tap.Command == cancelName && s.Host.Entries[cancelName].Game == "":
		if i := slices.IndexFunc(all, func(q asked) bool { return q.Chat == s.tap.At.Chat && s.Now().Before(q.Until) }); i >= 0 {
			q = all[i]
		}
	case s.tap.Command != "" || s.tap.Button != "" || len(all) == 0:
		return false
	default:
		word := strings.Trim(typed.Plain(s.tap.Text), " .!")
		q, _ = s.meant(all)
		own := s.Host.Say(string(s.profile.Lang), games.T("bot.question.cancel"))
		if !s.Now().Before(q.Until) || !strings.EqualFold(word, cancelName) && !strings.EqualFold(word, own) {
			return false
		}
	}
	switch {
	case s.repeated, !s.admits(games.Home().Game):
	case !s.Now().Before(q.Until):
		s.refuse(games.T("bot.question.none"))
	default:
		for i := range all {
			if all[i].Button == q.Button && s.Now().Before(all[i].Until) { // a refused answer asks again
				all[i].Until = s.Now()
			}
		}
		putQuestions(s.Tx, s.player, all)
		s.toast, s.cancelled = games.T("bot.question.cancelled"), true
	}
	return true
}

// typed deals with a line of text, and reports whether it was for a question.
func (s *tapStep) typed(all []asked) bool {
	q, found := s.meant(all)
	switch {
	case found && s.Now().Before(q.Until):
		s.tap.Button, s.tap.Answered = q.Button, true
		s.press()
		return true
	case s.repeated:
	case found && s.tap.Edited:
		s.refuse(games.T("bot.question.edited"))
	case found, s.tap.Whispered:
		s.refuse(games.T("bot.question.closed"))
	case s.chat.Group():
	case s.tap.Edited:
		s.refuse(games.T("bot.question.edited"))
	case s.tap.Quotes != "" && len(all) > 0 && !all[0].Aside && s.Now().Before(all[0].Until):
		s.refuse(games.T("bot.question.other"))
	default:
		s.answerStray()
	}
	return false
}

// Asked tells the engine which message puts a question to the user of a tap, so that a reply which quotes it answers that one.
func (ts *Taps) Asked(ctx context.Context, tap bot.Tap, question *bot.Question, message string) error {
	return ts.Update(ctx, func(t *txn.Tx) error {
		p := tap.Account().Owner().Value(t)
		all := readQuestions(t, p)
		if i := slices.IndexFunc(all, func(q asked) bool { return q.ID == question.ID }); i >= 0 {
			all[i].Prompt = message
			putQuestions(t, p, all)
		}
		return nil
	})
}

// OpenQuestion returns the question that the next line typed by a tap's user in its chat would answer, or nil.
func (ts *Taps) OpenQuestion(ctx context.Context, tap bot.Tap) (question *bot.Question, err error) {
	err = ts.View(ctx, func(t *txn.Tx) error {
		p := tap.Account().Owner().Value(t)
		q, open := (&tapStep{Tx: t, tap: tap}).meant(readQuestions(t, p))
		if prompt, asks := promptOf(ts.Host, q.Button); open && asks {
			question = newQuestion(world.Speaker(t, p, games.Chat{}).String, prompt, q.ID)
		}
		return nil
	})
	return question, err
}

func promptOf(host *hosting.Host, data string) (prompt games.Text, asks bool) {
	button, _ := wire.Parse(data)
	if game := host.Menu(button.Game); game != nil && button.Kind == wire.Ask {
		prompt, asks = game.Questions[games.Verb(button.Name)]
	}
	return prompt, asks
}

func newQuestion(say func(games.Text) string, prompt games.Text, id int) *bot.Question {
	title, hint, _ := strings.Cut(say(prompt), "\n")
	cancel := wire.Button{Game: menu.Engine, Kind: wire.Once, Name: cancelName, Args: games.Args{id}}
	label := "✖️ " + say(games.T("bot.question.cancel"))
	return &bot.Question{Title: title, Hint: hint, ID: id, Cancel: bot.Key{Label: label, Data: cancel.String()}}
}

// Question returns what a button asks, from its data alone, for a platform
// that must know before the store has answered. It is nil for other buttons.
func (ts *Taps) Question(data, language string) *bot.Question {
	if prompt, asks := promptOf(ts.Host, data); asks {
		return newQuestion(func(text games.Text) string { return ts.Host.Say(language, text) }, prompt, 0)
	}
	return nil
}
