package admin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

const (
	// maxSpells is how many boosts can be running or planned, and longestSpell how long one lasts.
	maxSpells    = 12
	longestSpell = 31 * 24 * time.Hour
)

// The choices of a boost's buttons: what it adds, and its length and start as they would be typed.
var (
	percents = []int{25, 50, 100}
	spans    = []struct{ name, words string }{{"day", "1d"}, {"weekend", "2d sat 0:00"}, {"week", "7d"}}
)

// boostArgs is the place at which a boost is planned.
type boostArgs struct{ Boost, Percent int }

func (m *adminMenu) boostActions() []action {
	what := func(_ menu.World, a buttonArgs) string {
		boost, _ := menu.Pick(m.boosts, a.Subject)
		percent, _ := menu.Pick(percents, a.Choice)
		return fmt.Sprint(boost.Name, " ", percent)
	}
	planned := func(w menu.World, a buttonArgs) string {
		span, _ := menu.Pick(spans, a.Detail)
		return what(w, a) + " " + span.words
	}
	return []action{
		{verb: "boost", question: games.T("staff.ask.boost"), button: what, run: m.boost},
		{verb: "plan", button: planned, run: m.boost},
		{verb: "unboost", button: numbered, run: m.unboost},
	}
}

func (m *adminMenu) boostNamed(name string) (games.Boost, error) {
	var names []string
	for _, boost := range m.boosts {
		if names = append(names, boost.Name); strings.EqualFold(boost.Name, name) {
			return boost, nil
		}
	}
	known := games.Sym(strings.Join(names, ", "))
	return games.Boost{Label: games.Sym(name)}, games.Refuse(games.T("staff.boosts.which").With("names", known))
}

func (m *adminMenu) spellText(w menu.World, s games.Spell) games.Text {
	boost, _ := m.boostNamed(s.Boost)
	return games.T("staff.boosts.spell").With("what", boost.Label).N("percent", s.Percent).
		With("from", games.Moment(s.From.In(w.Zone()))).With("to", games.Moment(s.To.In(w.Zone())))
}

func liveSpells(w menu.World) []games.Spell {
	return slices.DeleteFunc(games.Spells.Value(w), func(s games.Spell) bool { return !s.To.After(w.Now()) })
}

// boost reads "NAME PERCENT LENGTH", and then a start unless it is to begin now.
func (m *adminMenu) boost(o order) (result, error) {
	name, rest := cutWord(o.words)
	percent, rest := cutWord(rest)
	boost, err := m.boostNamed(name)
	if err != nil {
		return result{}, err
	}
	length, start, err := typed.Term(rest)
	spell := games.Spell{Boost: boost.Name, Percent: readNumber(percent), From: o.Now()}
	if start != "" && err == nil && length > 0 {
		spell.From, err = typed.Moment(start, o.Now(), o.Zone())
	}
	switch spell.To = spell.From.Add(length); {
	case err != nil:
		return result{}, err
	case spell.Percent < 1 || spell.Percent > games.MaxBoost || length <= 0 || length > longestSpell:
		return result{}, games.Refuse(games.T("staff.boosts.bounds").N("max", games.MaxBoost).With("span", games.Span(longestSpell)))
	case len(liveSpells(o)) >= maxSpells:
		return result{}, games.Refuse(games.T("staff.boosts.most").N("max", maxSpells))
	case !o.confirmed:
		if start != "" { // what is confirmed is the moment that was shown
			line := strings.Join(strings.Fields(o.words), " ")
			o.words = strings.TrimSuffix(line, start) + spell.From.In(o.Zone()).Format("2006-01-02 15:04")
		}
		return o.ask(games.Join("\n", m.spellText(o, spell), games.T("staff.boosts.fair")), games.T("staff.button.confirm"))
	}
	id := menu.Cast(o, spell)
	undo := menu.Undo{Verb: "unboost", Words: strconv.Itoa(id)}
	return result{done: m.spellText(o, spell), show: games.At("boosts"), undo: undo}, nil
}

// unboost ends a spell now. What it has added stays.
func (m *adminMenu) unboost(o order) (result, error) {
	all := games.Spells.Value(o)
	i := slices.IndexFunc(all, func(s games.Spell) bool { return s.ID == readNumber(o.words) && s.To.After(o.Now()) })
	if i < 0 {
		return result{}, games.RefuseAt(games.At("boosts"), games.T("staff.boosts.over"))
	}
	done := games.T("staff.boosts.ended").With("spell", m.spellText(o, all[i]))
	all[i].To = o.Now()
	games.Spells.Put(o, all)
	return result{done: done, show: games.At("boosts")}, nil
}

func (m *adminMenu) boostsScreen(w menu.World, page int) (s games.Screen) {
	s.Say(games.T("staff.boosts.title"))
	list := ui.List{Prompt: games.T("home.choose"), Columns: 2, Rows: 3, Place: games.At("boosts")}
	for i, boost := range m.boosts {
		list.Options = append(list.Options, games.Go(boost.Label, games.At("boost", i, len(percents)-1)))
	}
	for i, spell := range liveSpells(w) {
		s.Say(games.Join(". ", games.Num(i+1), m.spellText(w, spell)))
		list.Options = append(list.Options, games.Do(games.T("staff.button.end").N("number", i+1), "unboost", spell.ID).Danger())
	}
	list.AddTo(&s, page)
	return s
}

func (m *adminMenu) boostScreen(_ menu.World, a boostArgs) (s games.Screen, _ error) {
	boost, found := menu.Pick(m.boosts, a.Boost)
	if !found {
		return s, games.ErrOutdated
	}
	s.Say(games.T("staff.boosts.plan").With("what", boost.Label))
	var amounts, times []games.Button
	for i, percent := range percents {
		label := ui.Ticked(games.Sym(fmt.Sprintf("+%d%%", percent)), i == a.Percent)
		amounts = append(amounts, games.Go(label, games.At("boost", a.Boost, i)))
	}
	for i, span := range spans {
		times = append(times, games.Do(games.T("staff.boosts.span."+span.name), "plan", a.Boost, a.Percent, i))
	}
	s.Row(amounts...)
	s.Grid(2, append(times, games.Ask(games.T("staff.button.when"), "boost", a.Boost, a.Percent))...)
	return s, nil
}
