package admin

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

const (
	// maxWelcome leaves room for the games under the start screen's picture, in characters.
	maxWelcome = 300
	// maxOnly is how many communities can be chosen to play.
	maxOnly = 6
	// cleared is what an owner types to remove a text.
	cleared = "-"
)

func worldActions() []action {
	community := func(_ menu.World, a buttonArgs) string {
		if a.Subject == 0 {
			return "all"
		}
		return communityCode(games.ChatID(a.Subject))
	}
	return []action{
		{verb: "name", question: games.T("staff.ask.name"), run: nameWorld},
		{verb: "welcome", question: games.T("staff.ask.welcome"), run: writeWelcome},
		{verb: "only", button: community, run: chooseWhoPlays},
	}
}

// worldChanged shows a change to the world first, and then makes it. before are the words that undo it.
func (o order) worldChanged(change games.Text, before string, apply func()) (result, error) {
	if !o.confirmed {
		return o.ask(change, games.T("staff.button.confirm"))
	}
	apply()
	undo := menu.Undo{Verb: o.verb, Words: before, Subject: string(o.verb)}
	return result{done: change, show: games.At("identity"), undo: undo}, nil
}

func isCleared(words string) bool { return words != "" && strings.Trim(words, "-–— ") == "" }

func nameWorld(o order) (_ result, err error) {
	var name string
	if !isCleared(o.words) {
		if name, err = typed.Name(o.words); err != nil {
			return result{}, err
		}
	}
	change := games.T("staff.world.named").With("world", games.Typed(cmp.Or(name, menu.DefaultName)))
	rename := func() { menu.ChangeSwitches(o, func(s *menu.Switches) { s.Name = name }) }
	return o.worldChanged(change, cmp.Or(menu.ReadSwitches(o).Name, cleared), rename)
}

func writeWelcome(o order) (result, error) {
	text, change := o.words, games.T("staff.world.welcomes").With("text", menu.Written(o.words))
	if isCleared(text) {
		text, change = "", games.T("staff.world.plain")
	} else if text == "" || utf8.RuneCountInString(text) > maxWelcome {
		return result{}, games.Refuse(games.T("staff.world.long").N("max", maxWelcome))
	}
	return o.worldChanged(change, cmp.Or(menu.WelcomeRecord.Value(o), cleared), func() { menu.WelcomeRecord.Put(o, text) })
}

// chooseWhoPlays reads "all", or the codes of communities to add or to remove. An undo gives the whole list.
func chooseWhoPlays(o order) (result, error) {
	before := menu.ReadSwitches(o).Only
	var only []games.ChatID
	if !o.undoing && !typed.All(o.words) {
		only = slices.Clone(before)
	}
	for code := range strings.FieldsSeq(cmp.Or(o.words, "?")) {
		id, err := communityCoded(o, code)
		if err != nil && !typed.All(code) && !slices.Contains(before, id) {
			return result{}, err
		}
		if !typed.All(code) {
			only = menu.Toggled(only, id, !slices.Contains(only, id))
		}
	}
	if len(only) > maxOnly {
		return result{}, games.Refuse(games.T("staff.world.most").N("max", maxOnly))
	}
	codes := []string{"all"}
	for _, id := range before {
		codes = append(codes, communityCode(id))
	}
	restrict := func() { menu.ChangeSwitches(o, func(s *menu.Switches) { s.Only = only }) }
	return o.worldChanged(whoPlays(o, only), strings.Join(codes, " "), restrict)
}

func whoPlays(w menu.World, only []games.ChatID) games.Text {
	if len(only) == 0 {
		return games.T("staff.world.everybody")
	}
	return games.T("staff.world.only").With("chats", people.NamesOf(w, only...))
}

func identityScreen(w menu.World) (s games.Screen) {
	s.Say(games.T("staff.world.named").With("world", menu.WorldName(w)))
	if welcome := menu.WelcomeRecord.Value(w); welcome != "" {
		s.Say(games.T("staff.world.welcomes").With("text", menu.Written(welcome)))
	}
	only := menu.ReadSwitches(w).Only
	s.Say(whoPlays(w, only))
	s.Row(games.Ask(games.T("staff.button.name"), "name"), games.Ask(games.T("staff.button.welcome"), "welcome"))
	offered := slices.Clone(only)
	for _, c := range w.Communities().Busiest(w, activityDays) {
		if len(offered) < maxOnly && !slices.Contains(offered, c.ID) {
			offered = append(offered, c.ID)
		}
	}
	buttons := []games.Button{games.Do(ui.Ticked(games.T("staff.button.everybody"), len(only) == 0), "only")}
	for _, id := range offered {
		label := ui.Ticked(games.Clip(people.NamesOf(w, id), 20), slices.Contains(only, id))
		buttons = append(buttons, games.Do(label, "only", int(id)))
	}
	s.Grid(3, buttons...)
	return s
}
