package admin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

var presets = []games.Preset{games.Relaxed, games.Usual, games.Sprint}

func isSwitch(s games.Setting) bool { return s.Min == 0 && s.Max == 1 }

func valueText(s games.Setting, value int) games.Text {
	if isSwitch(s) {
		return games.T("staff.settings." + stateWord(value == 1))
	}
	return games.Num(value)
}

// latest returns the value that was chosen last, also if it has yet to start.
func latest(w menu.World, s games.Setting) int { return s.ValueIn(w, games.WeekOf(w.Now())+1) }

func (m *adminMenu) settingActions() []action {
	name := func(_ menu.World, a buttonArgs) string {
		s, _ := menu.Pick(m.settings, a.Subject)
		return s.Name
	}
	return []action{
		{verb: "set", question: games.T("staff.ask.set"), button: name, run: m.set},
		{verb: "flip", button: func(w menu.World, a buttonArgs) string { return fmt.Sprint(name(w, a), " ", a.Choice) }, run: m.set},
		{verb: "preset", button: chosen(string(games.Relaxed), string(games.Usual), string(games.Sprint)), run: m.preset},
		{verb: "reset", onlyUndoes: true, run: m.reset},
	}
}

// A change is a new value for a setting.
type change struct {
	games.Setting
	to int
}

func (m *adminMenu) settingNamed(name string) (games.Setting, error) {
	var names []string
	for _, s := range m.settings {
		if names = append(names, s.Name); strings.EqualFold(s.Name, name) {
			return s, nil
		}
	}
	return games.Setting{}, games.Refuse(games.T("staff.settings.which").With("names", games.Sym(strings.Join(names, ", "))))
}

// set reads "NAME VALUE".
func (m *adminMenu) set(o order) (result, error) {
	name, word := cutWord(o.words)
	s, err := m.settingNamed(name)
	if err != nil {
		return result{}, err
	}
	value, err := typed.Amount(strings.TrimSuffix(word, "%"), 0, s.Max)
	if on, unread := readState(word); unread == nil && isSwitch(s) {
		value, err = slices.Index([]bool{false, true}, on), nil
	} else if readNumber(word) == 0 {
		value, err = 0, nil
	}
	if err != nil || value < s.Min {
		lowest := valueText(s, s.Min)
		highest := valueText(s, s.Max)
		return result{}, games.Refuse(games.T("staff.settings.bounds").With("name", s.Label).With("min", lowest).With("max", highest))
	}
	return apply(o, change{s, value})
}

func (m *adminMenu) preset(o order) (result, error) {
	preset := games.Preset(strings.ToLower(o.words))
	if !slices.Contains(presets, preset) {
		return result{}, games.Refuse(games.T("staff.settings.presets"))
	}
	var changes []change
	for _, s := range m.settings {
		if value, set := s.Under(preset); set {
			changes = append(changes, change{s, value})
		}
	}
	return apply(o, changes...)
}

// reset reads pairs of a name and a value.
func (m *adminMenu) reset(o order) (result, error) {
	var changes []change
	for pair := range slices.Chunk(strings.Fields(o.words), 2) {
		if s, err := m.settingNamed(pair[0]); err == nil {
			changes = append(changes, change{s, readNumber(pair[1])})
		}
	}
	return apply(o, changes...)
}

// apply shows the effect of some changes, and makes them once that is confirmed.
func apply(o order, changes ...change) (result, error) {
	week := games.WeekOf(o.Now())
	var lines, effects []games.Text
	var before []string
	for _, c := range changes {
		old := latest(o, c.Setting)
		if old == c.to {
			continue
		}
		from := valueText(c.Setting, old)
		to := valueText(c.Setting, c.to)
		line := games.T("staff.settings.change").With("name", c.Label).With("from", from).With("to", to)
		lines, before = append(lines, line), append(before, c.Name, strconv.Itoa(old))
		effects = append(effects, games.Gap(), games.Bold(line), c.effect(o))
		chosen := games.Chosen{Value: c.to}
		if c.Ranked {
			chosen.Earlier, chosen.From = c.ValueIn(o, week), week+1
		}
		if o.confirmed {
			c.Record().Put(o, chosen)
		}
	}
	switch {
	case len(lines) == 0:
		return result{}, games.Refuse(games.T("staff.unchanged"))
	case !o.confirmed:
		question := games.Join("\n", append([]games.Text{games.T("staff.settings.sure")}, effects...)...)
		return o.ask(question, games.T("staff.button.confirm"))
	}
	return result{
		done: games.Join("; ", lines...), show: games.At("settings"),
		undo: menu.Undo{Verb: "reset", Words: strings.Join(before, " "), Subject: "settings"},
	}, nil
}

func (c change) effect(w menu.World) games.Text {
	effect, when := c.About, games.T("staff.settings.now")
	if c.Effect != nil {
		effect = c.Effect(c.to)
	}
	if c.Ranked {
		when = games.T("staff.settings.sunday").With("when", games.Moment((games.WeekOf(w.Now()) + 1).Start(w.Zone())))
	}
	return games.Join(" ", effect, when)
}

func (m *adminMenu) settingsScreen(w menu.World, page int) (s games.Screen) {
	s.Say(games.T("staff.settings.title"), games.Gap())
	list := ui.List{Prompt: games.T("home.choose"), Columns: 2, Rows: 2, Place: games.At("settings")}
	for i, setting := range m.settings {
		value, label := latest(w, setting), setting.Label
		line := games.Join(": ", label, games.Bold(valueText(setting, setting.Value(w))))
		if value != setting.Value(w) {
			line = games.Join(" ", line, games.T("staff.settings.pending").With("to", valueText(setting, value)))
		}
		s.Say(line)
		list.Options = append(list.Options, games.Go(label, games.At("setting", i)))
	}
	var buttons []games.Button
	for i, preset := range presets {
		differs := func(s games.Setting) bool { value, set := s.Under(preset); return set && value != latest(w, s) }
		name := ui.Ticked(games.T("staff.preset."+string(preset)), !slices.ContainsFunc(m.settings, differs))
		buttons = append(buttons, games.Do(name, "preset", 0, i))
	}
	if slices.ContainsFunc(m.settings, func(s games.Setting) bool { return len(s.Presets) > 0 }) {
		s.Row(buttons...)
	}
	list.AddTo(&s, page)
	return s
}

func (m *adminMenu) settingScreen(w menu.World, i int) (s games.Screen, _ error) {
	setting, found := menu.Pick(m.settings, i)
	if !found {
		return s, games.ErrOutdated
	}
	value := latest(w, setting)
	s.Say(games.Join(": ", games.Bold(setting.Label), valueText(setting, value)), setting.About)
	if isSwitch(setting) {
		s.Row(games.Do(games.T("staff.button.switch."+stateWord(value == 0)), "flip", i, 1-value).Primary())
		return s, nil
	}
	s.Say(games.T("staff.settings.range").N("min", setting.Min).N("max", setting.Max).N("usual", setting.Default))
	usual := games.Do(games.T("staff.button.usual"), "flip", i, setting.Default).OffIf(value == setting.Default, games.Text{})
	s.Row(games.Ask(games.T("staff.button.change"), "set", i).Primary(), usual)
	return s, nil
}
