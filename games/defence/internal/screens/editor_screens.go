package screens

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

var toolNames = [rules.Tools]string{rules.GateTool: "gate", rules.RoadTool: "road", rules.ForkTool: "fork", rules.PadTool: "pads"}

func editButton(label games.Text, action route.EditAction, value int) games.Button {
	return route.Edit.Do(label, route.EditArgs{Action: action, Value: value})
}

func editorScreen(r games.Reader, p duel.Profile) (screen games.Screen) {
	sketch := duel.MapsOf(r.Player()).Value(r).Sketch
	draft, tip := sketch.Draft(), sketch.Tip()
	screen.Say(games.T("defence.editor.title").N("road", len(draft.Roads[0])).N("pads", len(draft.Pads)))
	screen.Say(games.T("defence.editor." + toolNames[sketch.Tool]))
	showBoard(&screen, art.Scene{Look: p.Look, Board: draft, Cursor: &tip})
	_, err := sketch.Board()
	if flaw, flawed := errors.AsType[rules.Flaw](err); flawed {
		screen.Say(games.Join(" ", games.Sym("🔒"), names.FlawText(flaw)))
	} else {
		screen.Say(games.T("defence.editor.sound"))
	}
	var tools []games.Button
	for tool, name := range toolNames {
		trial, label := sketch, ui.Ticked(games.T("defence.tool."+name), rules.Tool(tool) == sketch.Tool)
		unready := trial.Take(rules.Tool(tool)) != nil
		tools = append(tools, editButton(label, route.ToolAction, tool).Repeatable().OffIf(unready, games.Text{}))
	}
	arrow := func(way rules.Way) games.Button {
		return editButton(games.Sym(arrows[way]), route.ArrowAction, int(way)).Repeatable()
	}
	forPads := func(id string, action route.EditAction) games.Button {
		return editButton(games.T(id), action, 0).Repeatable().OffIf(sketch.Tool != rules.PadTool, games.Text{})
	}
	forMap := func(id string, action route.EditAction) games.Button { return editButton(games.T(id), action, 0) }
	screen.Row(arrow(rules.Left), arrow(rules.Up), arrow(rules.Down), arrow(rules.Right))
	screen.Row(forPads("defence.button.pad", route.PadAction), forPads("defence.button.scatter", route.ScatterAction))
	screen.Row(tools...)
	screen.Row(forMap("defence.button.test", route.TestAction).OffIf(err != nil, games.Text{}),
		forMap("defence.button.save", route.SaveAction).Primary().OffIf(err != nil, games.Text{}))
	screen.Row(lobbyButton(), games.Go(games.T("defence.button.atlas"), route.AtlasPlace.At(0)),
		games.Go(games.T("defence.button.clear"), route.ClearPlace.At()))
	return screen
}

// eraseScreen asks before a sketch or a kept map is lost.
func eraseScreen(question games.Text, back games.Place, action route.EditAction, own int) (screen games.Screen) {
	screen.Say(question)
	screen.Row(editButton(games.T("defence.button.erase"), action, own).Danger())
	screen.Row(ui.Back(back))
	return screen
}

func ownMapsScreen(r games.Reader, p duel.Profile, own int) (screen games.Screen, _ error) {
	a := duel.MapsOf(r.Player()).Value(r)
	own = max(0, min(own, len(a.Codes)-1))
	if board := a.Board(own); board == nil {
		screen.Say(games.T("defence.atlas.empty"))
	} else {
		screen.Say(games.T("defence.atlas.title").N("number", own+1).With("code", games.Mono(games.Sym(a.Codes[own]))))
		showBoard(&screen, art.Scene{Look: p.Look, Board: board})
		use := func(how route.Mode) games.Button {
			chosen := route.ChooseArgs{Mode: how, Option: route.MapOption, Value: len(rules.Maps) + own}
			return route.Choose.Do(games.T("defence.button."+names.Modes[how]), chosen)
		}
		screen.Row(use(route.BotMode).Primary(), use(route.FriendMode))
		screen.Row(ui.CopyCode(a.Codes[own]))
		screen.Row(editButton(games.T("defence.button.load"), route.LoadAction, own),
			games.Go(games.T("defence.button.delete"), route.DeletePlace.At(own)))
	}
	var tabs []games.Button
	for i := range a.Codes {
		if len(a.Codes) > 1 {
			tabs = append(tabs, games.Go(ui.Ticked(games.Num(i+1), i == own), route.AtlasPlace.At(i)))
		}
	}
	screen.Row(tabs...)
	editor := editorButton()
	editor.Stressed = len(a.Codes) == 0
	screen.Row(lobbyButton(), editor, codeButton())
	return screen, nil
}

// sharedMapScreen shows a pasted map. Its button is open, since the map leaves no room for a stamp.
func sharedMapScreen(_ games.Reader, p duel.Profile, packed route.PackedMap) (screen games.Screen, err error) {
	board, err := duel.Unpack(packed)
	if err != nil {
		return screen, err
	}
	screen.Title = games.T("defence.shared.title")
	showBoard(&screen, art.Scene{Look: p.Look, Board: board})
	screen.Row(route.Keep.Do(games.T("defence.shared.keep"), packed).Open().Primary())
	screen.Row(lobbyButton(), ui.Menu())
	return screen, nil
}
