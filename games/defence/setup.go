package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// A setup is the terms that a player chose last. The zero setup is the first match's.
type setup struct {
	Side   rules.Side `cbor:",omitempty"`
	Level  bots.Level `cbor:",omitempty"`
	Length int        `cbor:",omitempty"`
	Pace   pace       `cbor:",omitempty"`
	// Map indexes the built-in maps, followed by the player's own.
	Map int `cbor:",omitempty"`
}

// An option is one field of a setup.
type option int

const (
	sideOption option = iota
	levelOption
	lengthOption
	paceOption
	mapOption
)

func (s setup) level() bots.Level { return max(s.Level, bots.Easy) }

func (s setup) terms(r games.Reader, how mode) rules.Terms {
	terms := rules.Terms{Length: s.Length}
	if how == endlessMode {
		terms = rules.Terms{Endless: true}
	}
	if own := s.Map - len(rules.Maps); own < 0 {
		terms.Map = s.Map
	} else {
		terms.Custom = mapsOf(r.Player()).Value(r).board(own)
	}
	return terms
}

func chooseOption(w games.World, how mode, field option, value int) (games.Outcome, error) {
	p := profileOf(w.Player()).Value(w)
	switch {
	case value < 0 || how < 0 || how >= modes:
		return games.Outcome{}, games.ErrOutdated
	case field == sideOption && value < len(sideLabels):
		p.Setup.Side = rules.Side(value)
	case field == levelOption && value < len(levelNames):
		p.Setup.Level = bots.Level(value)
	case field == lengthOption && value < len(rules.Lengths):
		p.Setup.Length = value
	case field == paceOption && value < len(paces):
		p.Setup.Pace = pace(value)
	case field == mapOption && value < len(rules.Maps)+len(mapsOf(w.Player()).Value(w).Codes):
		if ware, locked := p.lacks(false, value); locked {
			return games.Outcome{}, refuseLocked(ware)
		}
		p.Setup.Map = value
	default:
		return games.Outcome{}, games.ErrOutdated
	}
	profileOf(w.Player()).Put(w, p)
	return games.Show("setup", int(how)), nil
}

func optionButton(how mode, label games.Text, field option, value, chosen int) games.Button {
	return games.Do(ui.Ticked(label, value == chosen), choose, int(how), int(field), value).Repeatable()
}

func setupScreen(r games.Reader, p profile, how mode) (screen games.Screen, err error) {
	if how < 0 || how >= modes {
		return screen, games.ErrOutdated
	}
	chosen, terms := p.Setup, p.Setup.terms(r, how)
	screen.Say(games.T("defence.setup."+modeNames[how]).N("rating", p.rating()).N("waves", rules.Lengths[0].Waves).N("meetings", career.RatedMeetings))
	var sides, levels, tempos, lengths []games.Button
	for side, label := range sideLabels {
		sides = append(sides, optionButton(how, label.name(), sideOption, side, int(chosen.Side)))
	}
	for level := bots.Easy; level <= bots.Hard; level++ {
		levels = append(levels, optionButton(how, games.T("defence.level."+levelNames[level]), levelOption, int(level), int(chosen.level())))
	}
	for _, speed := range []pace{turbo, common, byPost} {
		tempos = append(tempos, optionButton(how, games.T("defence.tempo."+paces[speed].name), paceOption, int(speed), int(chosen.Pace)))
	}
	for i, length := range rules.Lengths {
		lengths = append(lengths, optionButton(how, games.Join("", games.Num(length.Waves), games.Sym("🌊")), lengthOption, i, chosen.Length))
	}
	maps, extra := games.Go(games.T("defence.button.map").With("map", boardName(terms)), games.At("maps", int(how))), games.Button{}
	switch how {
	case botMode:
		screen.Rows = [][]games.Button{sides, levels, lengths}
	case friendMode:
		screen.Rows, extra = [][]games.Button{sides, tempos, lengths}, codeButton()
	case randomMode:
		screen.Rows, maps = [][]games.Button{tempos}, games.Button{}
	case localMode:
		screen.Row(lengths...)
	default:
		extra = games.Go(ui.Top().Label, games.At("records", terms.Map))
	}
	if how == friendMode || how == randomMode {
		screen.Say(paceName(chosen.Pace))
	}
	if how != randomMode {
		screen.Say(games.T("defence.setup.terms").With("terms", termsLine(terms)).N("base", terms.FullBase()), mapAbout(terms))
		showBoard(&screen, art.Scene{Look: p.Look, Board: terms.Board()})
	}
	screen.Row(maps, games.Do(games.T("defence.start."+modeNames[how]), start, int(how)).Primary())
	screen.Row(lobbyButton(), extra, ui.Menu())
	return screen, nil
}

func mapAbout(t rules.Terms) games.Text {
	if t.Custom != nil {
		return games.T("defence.lie.custom")
	}
	return games.T("defence.lie." + rules.Maps[t.Map].Name)
}

func mapsScreen(r games.Reader, p profile, how mode) (screen games.Screen, err error) {
	if how < 0 || how >= modes {
		return screen, games.ErrOutdated
	}
	screen.Say(games.T("defence.setup.maps"), games.Gap())
	var buttons []games.Button
	for board := range rules.Maps {
		name := mapName(board)
		_, locked := p.lacks(false, board)
		if locked {
			name = games.Join(" ", games.Sym("🔒"), name)
		}
		screen.Say(games.Join(" — ", games.Bold(name), mapAbout(rules.Terms{Map: board})))
		buttons = append(buttons, optionButton(how, name, mapOption, board, p.Setup.Map).OffIf(locked, games.Text{}))
	}
	for own := range mapsOf(r.Player()).Value(r).Codes {
		buttons = append(buttons, optionButton(how, games.T("defence.button.own").N("number", own+1), mapOption, len(rules.Maps)+own, p.Setup.Map))
	}
	ui.Pick(&screen, games.T("defence.shop.map"), 3, buttons...)
	screen.Row(ui.Back(games.At("setup", int(how))), games.Go(games.T("defence.button.shop"), games.At("shop")), ui.Menu())
	return screen, nil
}
