package admin

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
)

// A step is a kind of sanction, named by the verb that imposes it.
type step struct {
	verb  games.Verb
	right games.Right
}

const ban games.Verb = "ban"

var steps = []step{{"warn", ""}, {"mute", games.FreeText}, {"unrank", games.Ranking}, {"notrade", games.Trade}, {verb: ban}}

func (s step) name() games.Text { return games.T("staff.step." + string(s.verb)) }

func stepNamed(word string) (step, error) {
	if i := slices.IndexFunc(steps, func(s step) bool { return strings.EqualFold(word, string(s.verb)) }); i >= 0 {
		return steps[i], nil
	}
	return step{}, games.Refuse(games.T("staff.sanctions.which"))
}

func sanctionActions() []action {
	var names []string
	var actions []action
	for _, s := range steps {
		names = append(names, string(s.verb))
		actions = append(actions, action{
			verb: s.verb, personal: true, moderates: true, question: games.T("admin.ask.ban"), run: s.impose,
		})
	}
	return append(actions,
		action{verb: "lift", personal: true, moderates: true, button: chosen(names...), run: lift},
		action{
			verb: "unban", personal: true, moderates: true, run: func(o order) (result, error) { o.words = string(ban); return lift(o) },
		},
		action{verb: "resanction", onlyUndoes: true, run: resanction},
	)
}

var forGood = []string{"forever", "навсегда"}

func readReason(words string) (string, error) {
	reason := strings.Join(strings.Fields(words), " ")
	if reason == "" || utf8.RuneCountInString(reason) > reasonLength {
		return "", games.Refuse(games.T("admin.reason").N("max", reasonLength))
	}
	return reason, nil
}

func term(r menu.World, until time.Time) games.Text {
	if until.Equal(people.Forever) {
		return games.T("admin.ban.forever")
	}
	return games.Span(until.Sub(r.Now()))
}

// readTerm splits off how long a ban lasts. A second term after it would be lost in the reason, so it is refused.
func readTerm(now time.Time, words string) (until time.Time, rest string, err error) {
	forever := func(line string) (is bool, rest string) {
		word, rest := cutWord(line)
		return slices.Contains(forGood, strings.ToLower(strings.TrimRight(typed.Plain(word), ",.:;"))), rest
	}
	length, rest, err := typed.Term(words)
	until = now.Add(length)
	if is, after := forever(words); is {
		until, rest = people.Forever, after
	}
	again, _, _ := typed.Term(rest)
	switch foreverToo, _ := forever(rest); {
	case err != nil:
	case until.Equal(now):
		err = games.Refuse(games.T("admin.ban.term"))
	case foreverToo || again > 0:
		err = games.Refuse(games.T("admin.ban.terms"))
	}
	return until, rest, err
}

// on returns the player's sanction of this step, if it holds now.
func (s step) on(w menu.World, p games.PlayerID) (people.Sanction, bool) {
	if player := people.Of(p).Value(w); s.verb == ban {
		return people.Sanction{Until: player.Ban.Until, Reason: player.Ban.Reason}, player.Banned(w.Now())
	}
	return people.Denial(w, p, s.right, w.Now())
}

func (s step) impose(o order) (result, error) {
	until, rest, err := readTerm(o.Now(), o.words)
	if err != nil {
		return result{}, err
	}
	reason, err := readReason(rest)
	if err != nil {
		return result{}, err
	}
	return s.set(o, people.Sanction{Until: until, Reason: reason})
}

func lift(o order) (result, error) {
	s, err := stepNamed(o.words)
	if _, holds := s.on(o, o.target); err == nil && !holds {
		err = games.Refuse(games.T("staff.sanctions.none"))
	}
	if err != nil {
		return result{}, err
	}
	return s.set(o, people.Sanction{})
}

// resanction reads a step, the end of a sanction in Unix seconds, and its reason.
func resanction(o order) (result, error) {
	name, rest := cutWord(o.words)
	until, reason := cutWord(rest)
	s, err := stepNamed(name)
	if err != nil {
		return result{}, err
	}
	return s.set(o, people.Sanction{Until: time.Unix(int64(readNumber(until)), 0).UTC(), Reason: reason})
}

// set puts a sanction in place of the player's one of this step. One that is over lifts it.
func (s step) set(o order, to people.Sanction) (result, error) {
	before, _ := s.on(o, o.target)
	holds := to.Until.After(o.Now())
	if to.Right = s.right; !holds {
		to = people.Sanction{}
	} else if isStaff(o, o.target) {
		return result{}, games.Refuse(games.T("admin.ban.admin"))
	}
	done := games.T("staff.sanctions.lifted").With("step", s.name())
	if holds {
		lasts := term(o, to.Until)
		done = games.T("staff.sanctions.done").With("step", s.name()).With("term", lasts).With("reason", games.Typed(to.Reason))
	}
	if s.verb == ban {
		setBan(o, people.Ban{Until: to.Until, Reason: to.Reason})
	} else {
		s.store(o, to)
	}
	r := o.onCard(done)
	earlier := fmt.Sprint(s.verb, " ", before.Until.Unix(), " ", before.Reason)
	r.undo = menu.Undo{Verb: "resanction", Words: earlier, Subject: o.their(string(s.verb))}
	if s.verb == ban || s.right == games.Ranking {
		return r, menu.EnforceRanking(o, o.target)
	}
	return r, nil
}

func (s step) store(o order, to people.Sanction) {
	all := slices.DeleteFunc(people.SanctionsOf(o.target).Value(o), func(old people.Sanction) bool {
		return old.Right == s.right || !old.Until.After(o.Now())
	})
	told := games.T("staff.sanctions.over").With("step", s.name())
	if !to.Until.IsZero() {
		all, told = append(all, to), to.Text(o.Now())
	}
	people.SanctionsOf(o.target).Put(o, all)
	o.Notify(o.target, games.Notice{Text: told})
}

// setBan stores a ban, or its end. A banned player is sent nothing, so they are told before the one and after the other.
func setBan(o order, ban people.Ban) {
	player := people.Of(o.target).Value(o)
	if people.BanOf(o.target).Delete(o); !ban.Until.IsZero() {
		o.Notify(o.target, games.Notice{Text: ban.Text(o.Now())})
		people.BanOf(o.target).Put(o, ban)
	}
	player.Ban = ban
	people.Of(o.target).Put(o, player)
	if ban.Until.IsZero() {
		o.Notify(o.target, games.Notice{Text: games.T("admin.ban.over"), Label: games.T("bot.play"), Place: games.Home()})
	}
}

// sanctionLines says which sanctions hold for a player.
func sanctionLines(w menu.World, p games.PlayerID) (lines []games.Text) {
	for _, s := range steps {
		if held, holds := s.on(w, p); holds {
			line := games.T("staff.sanctions.holds").With("step", s.name()).With("term", term(w, held.Until))
			lines = append(lines, line.With("reason", games.Typed(held.Reason)))
		}
	}
	return lines
}

func sanctionsScreen(w menu.World, p games.PlayerID) (s games.Screen) {
	s.Say(games.T("staff.sanctions.title").With("name", named(p)))
	s.Say(sanctionLines(w, p)...)
	var buttons []games.Button
	for i, step := range steps {
		button := games.Ask(step.name(), step.verb, int(p))
		if _, holds := step.on(w, p); holds {
			button = games.Do(games.T("staff.button.lift").With("step", step.name()), "lift", int(p), i)
		} else if step.verb == ban {
			button = button.Danger()
		}
		buttons = append(buttons, button)
	}
	s.Grid(2, buttons...)
	return s
}
