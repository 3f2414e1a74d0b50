package bot

import (
	"context"
	"slices"
	"strings"
	"time"

	"gatehouse/bot/internal/wire"
	"gatehouse/games"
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

// storedQuestions is a player's questions, the newest first.
type storedQuestions struct {
	asked
	Earlier []asked `cbor:",omitempty"`
}

func questionsOf(p games.PlayerID) games.Record[storedQuestions] {
	return games.Record[storedQuestions](p.Key("asked"))
}

func (t *transaction) questions(p games.PlayerID) []asked {
	if stored, found := questionsOf(p).Get(t); found {
		return append([]asked{stored.asked}, stored.Earlier...)
	}
	return nil
}

func (t *transaction) putQuestions(p games.PlayerID, all []asked) {
	if len(all) == 0 {
		questionsOf(p).Delete(t)
		return
	}
	questionsOf(p).Put(t, storedQuestions{all[0], all[1:min(len(all), keptQuestions)]})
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
		after = append(after, asked{Button: s.tap.Button, Chat: s.tap.At.Chat, Until: s.now.Add(questionLife), ID: s.questionID, Line: s.tap.Line})
	}
	for _, q := range before {
		q.Aside = true
		if s.tap.Answered && s.moved && q.Button == s.tap.Button {
			q.Until, q.Line = s.now, s.tap.Line
		}
		if s.now.Sub(q.Until) < questionMemory {
			after = append(after, q)
		}
	}
	if !slices.Equal(before, after) {
		s.putQuestions(s.player, after)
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
		i = slices.IndexFunc(here, func(q asked) bool { return !q.Aside && s.now.Before(q.Until) })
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
		prompt, _ := s.e.prompt(q.Button)
		return q.Prompt != "" || s.tap.Quoted != "" && !strings.Contains(s.tap.Quoted, s.speaker(s.player, s.chat).String(prompt))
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
	switch button, _ := wire.Parse(s.tap.Button); {
	case IsCancel(s.tap.Button):
		if i := slices.IndexFunc(all, func(q asked) bool { return q.ID == button.Args.At(0) }); i >= 0 {
			q = all[i]
		}
	case s.tap.Command == cancelName && s.e.entries[cancelName].game == "":
		if i := slices.IndexFunc(all, func(q asked) bool { return q.Chat == s.tap.At.Chat && s.now.Before(q.Until) }); i >= 0 {
			q = all[i]
		}
	case s.tap.Command != "" || s.tap.Button != "" || len(all) == 0:
		return false
	default:
		word := strings.Trim(typed.Plain(s.tap.Text), " .!")
		q, _ = s.meant(all)
		own := s.e.Say(string(s.profile.Lang), games.T("bot.question.cancel"))
		if !s.now.Before(q.Until) || !strings.EqualFold(word, cancelName) && !strings.EqualFold(word, own) {
			return false
		}
	}
	switch {
	case s.repeated, !s.admits(games.Home().Game):
	case !s.now.Before(q.Until):
		s.refuse(games.T("bot.question.none"))
	default:
		for i := range all {
			if all[i].Button == q.Button && s.now.Before(all[i].Until) { // a refused answer asks again
				all[i].Until = s.now
			}
		}
		s.putQuestions(s.player, all)
		s.toast, s.cancelled = games.T("bot.question.cancelled"), true
	}
	return true
}

// IsCancel reports whether a button's data is that of a Question's Cancel.
func IsCancel(data string) bool {
	button, _ := wire.Parse(data)
	return button.Game == housekeepingName && button.Name == cancelName
}

// typed deals with a line of text, and reports whether it was for a question.
func (s *tapStep) typed(all []asked) bool {
	q, found := s.meant(all)
	switch {
	case found && s.now.Before(q.Until):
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
	case s.tap.Quotes != "" && len(all) > 0 && !all[0].Aside && s.now.Before(all[0].Until):
		s.refuse(games.T("bot.question.other"))
	default:
		s.answerStray()
	}
	return false
}

// Asked tells the engine which message puts a question to the user of a tap, so that a reply which quotes it answers that one.
func (e *Engine) Asked(ctx context.Context, tap Tap, question *Question, message string) error {
	return e.update(ctx, func(t *transaction) error {
		p := tap.account().Owner().Value(t)
		all := t.questions(p)
		if i := slices.IndexFunc(all, func(q asked) bool { return q.ID == question.ID }); i >= 0 {
			all[i].Prompt = message
			t.putQuestions(p, all)
		}
		return nil
	})
}

// OpenQuestion returns the question that the next line typed by a tap's user in its chat would answer, or nil.
func (e *Engine) OpenQuestion(ctx context.Context, tap Tap) (question *Question, err error) {
	err = e.view(ctx, func(t *transaction) error {
		p := tap.account().Owner().Value(t)
		q, open := (&tapStep{transaction: t, tap: tap}).meant(t.questions(p))
		if prompt, asks := e.prompt(q.Button); open && asks {
			question = newQuestion(t.speaker(p, games.Chat{}).String, prompt, q.ID)
		}
		return nil
	})
	return question, err
}

func (e *Engine) prompt(data string) (prompt games.Text, asks bool) {
	button, _ := wire.Parse(data)
	if game := e.games[button.Game]; game != nil && button.Kind == wire.Ask {
		prompt, asks = game.info.Questions[games.Verb(button.Name)]
	}
	return prompt, asks
}

func newQuestion(say func(games.Text) string, prompt games.Text, id int) *Question {
	title, hint, _ := strings.Cut(say(prompt), "\n")
	cancel := wire.Button{Game: housekeepingName, Kind: wire.Once, Name: cancelName, Args: games.Args{id}}
	label := "✖️ " + say(games.T("bot.question.cancel"))
	return &Question{Title: title, Hint: hint, ID: id, Cancel: Key{Label: label, Data: cancel.String()}}
}

// Question returns what a button asks, from its data alone, for a platform
// that must know before the store has answered. It is nil for other buttons.
func (e *Engine) Question(data, language string) *Question {
	if prompt, asks := e.prompt(data); asks {
		return newQuestion(func(text games.Text) string { return e.Say(language, text) }, prompt, 0)
	}
	return nil
}
