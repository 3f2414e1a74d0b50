package screens

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

func optionButton(how route.Mode, label games.Text, field route.Option, value, chosen int) games.Button {
	return route.Choose.Do(ui.Ticked(label, value == chosen), route.ChooseArgs{Mode: how, Option: field, Value: value}).Repeatable()
}

func setupScreen(r games.Reader, p duel.Profile, how route.Mode) (screen games.Screen, err error) {
	if how < 0 || how >= route.Modes {
		return screen, games.ErrOutdated
	}
	chosen, terms := p.Setup, p.Setup.Terms(r, how)
	about := games.T("defence.setup." + names.Modes[how])
	screen.Say(about.N("rating", p.Rating()).N("waves", rules.Lengths[0].Waves).N("meetings", career.RatedMeetings))
	var sides, levels, tempos, lengths []games.Button
	for side, label := range names.Sides {
		sides = append(sides, optionButton(how, label.Name(), route.SideOption, side, int(chosen.Side)))
	}
	for level := bots.Easy; level <= bots.Hard; level++ {
		name := games.T("defence.level." + names.Levels[level])
		levels = append(levels, optionButton(how, name, route.LevelOption, int(level), int(chosen.BotLevel())))
	}
	for _, speed := range []duel.Pace{duel.Turbo, duel.Common, duel.ByPost} {
		name := games.T("defence.tempo." + duel.Paces[speed].Name)
		tempos = append(tempos, optionButton(how, name, route.PaceOption, int(speed), int(chosen.Pace)))
	}
	for i, length := range rules.Lengths {
		waves := games.Join("", games.Num(length.Waves), games.Sym("🌊"))
		lengths = append(lengths, optionButton(how, waves, route.LengthOption, i, chosen.Length))
	}
	maps, extra := games.Go(games.T("defence.button.map"), route.MapsPlace.At(how)), games.Button{}
	switch how {
	case route.BotMode:
		screen.Rows = [][]games.Button{sides, levels, lengths}
	case route.FriendMode:
		screen.Rows, extra = [][]games.Button{sides, tempos, lengths}, codeButton()
	case route.RandomMode:
		screen.Rows, maps = [][]games.Button{tempos}, games.Button{}
	case route.LocalMode:
		screen.Row(lengths...)
	default:
		extra = games.Go(ui.Top().Label, route.RecordsPlace.At(route.RecordsArgs{Map: terms.Map}))
	}
	if how == route.FriendMode || how == route.RandomMode {
		screen.Say(paceName(chosen.Pace))
	}
	if how != route.RandomMode {
		screen.Say(games.T("defence.setup.terms").With("terms", termsLine(terms)).N("base", terms.FullBase()), mapAbout(terms))
		showBoard(&screen, art.Scene{Look: p.Look, Board: terms.Board()})
	}
	screen.Row(maps, route.Start.Do(games.T("defence.start."+names.Modes[how]), how).Primary())
	screen.Row(lobbyButton(), extra, ui.Menu())
	return screen, nil
}

func mapAbout(t rules.Terms) games.Text {
	if t.Custom != nil {
		return games.T("defence.lie.custom")
	}
	return games.T("defence.lie." + rules.Maps[t.Map].Name)
}

func mapsScreen(r games.Reader, p duel.Profile, how route.Mode) (screen games.Screen, err error) {
	if how < 0 || how >= route.Modes {
		return screen, games.ErrOutdated
	}
	screen.Say(games.T("defence.setup.maps"))
	var buttons []games.Button
	for board := range rules.Maps {
		name := names.Map(board)
		_, locked := p.Lacks(false, board)
		if locked {
			name = games.Join(" ", games.Sym("🔒"), name)
		}
		screen.Say(games.Join(" — ", games.Bold(name), mapAbout(rules.Terms{Map: board})))
		buttons = append(buttons, optionButton(how, name, route.MapOption, board, p.Setup.Map).OffIf(locked, games.Text{}))
	}
	for own := range duel.MapsOf(r.Player()).Value(r).Codes {
		name := games.T("defence.button.own").N("number", own+1)
		buttons = append(buttons, optionButton(how, name, route.MapOption, len(rules.Maps)+own, p.Setup.Map))
	}
	ui.Pick(&screen, games.T("defence.shop.map"), 3, buttons...)
	screen.Row(ui.Back(route.SetupPlace.At(how)), shopButton(), ui.Menu())
	return screen, nil
}
