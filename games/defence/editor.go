package defence

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// An editAction is one action of the editor.
type editAction int

const (
	arrowAction editAction = iota // way
	toolAction                    // tool
	padAction
	scatterAction
	clearAction
	testAction
	saveAction
	loadAction   // own map
	deleteAction // own map
)

func editMap(w games.World, action editAction, value int) (outcome games.Outcome, err error) {
	a, p := mapsOf(w.Player()).Value(w), profileOf(w.Player()).Value(w)
	outcome = games.Show("editor")
	switch {
	case action == testAction || action == saveAction:
		return finishSketch(w, &a.Sketch, action)
	case action == arrowAction:
		err = a.Sketch.Arrow(rules.Way(value))
	case action == toolAction:
		err = a.Sketch.Take(rules.Tool(value))
	case action == padAction:
		err = a.Sketch.Toggle()
	case action == scatterAction:
		a.Sketch.Scatter()
	case action == clearAction:
		a.Sketch = rules.Sketch{}
	case action == loadAction && a.board(value) != nil:
		a.Sketch = rules.SketchOf(a.board(value))
	case action == deleteAction && a.board(value) != nil:
		a.Codes, outcome = slices.Delete(a.Codes, value, value+1), games.Show("atlas")
		if chosen := p.Setup.Map - len(rules.Maps); chosen == value {
			p.Setup.Map = 0
		} else if chosen > value {
			p.Setup.Map--
		}
	default:
		return outcome, games.ErrOutdated
	}
	mapsOf(w.Player()).Put(w, a)
	if !p.Editing || action == deleteAction {
		p.Editing = action != deleteAction
		profileOf(w.Player()).Put(w, p)
	}
	return outcome, explain(err)
}

func finishSketch(w games.World, sketch *rules.Sketch, action editAction) (games.Outcome, error) {
	board, err := sketch.Board()
	switch {
	case err != nil:
		return games.Outcome{}, explain(err)
	case action == testAction:
		return startMatch(w, botMode, profileOf(w.Player()).Value(w).Setup, rules.Terms{Custom: board})
	case !slices.Contains(mapsOf(w.Player()).Value(w).Codes, board.Code()):
		w.Emit(games.Event{Name: "defence.map", Player: w.Player(), Amount: 1})
	}
	return keepMap(w, board)
}

var toolNames = [rules.Tools]string{rules.GateTool: "gate", rules.RoadTool: "road", rules.ForkTool: "fork", rules.PadTool: "pads"}

func editButton(label games.Text, action editAction, value int) games.Button {
	return games.Do(label, edit, int(action), value).Repeatable()
}

func editorScreen(r games.Reader, p profile) (screen games.Screen) {
	sketch := mapsOf(r.Player()).Value(r).Sketch
	draft, tip := sketch.Draft(), sketch.Tip()
	screen.Say(games.T("defence.editor.title").N("road", len(draft.Roads[0])).N("pads", len(draft.Pads)), games.T("defence.editor."+toolNames[sketch.Tool]))
	showBoard(&screen, art.Scene{Look: p.Look, Board: draft, Cursor: &tip})
	_, err := sketch.Board()
	if flaw := rules.Flaw(""); errors.As(err, &flaw) {
		screen.Say(games.Join(" ", games.Sym("🔒"), flawText(flaw)))
	} else {
		screen.Say(games.T("defence.editor.sound"))
	}
	var tools []games.Button
	for tool, name := range toolNames {
		trial := sketch
		unready := trial.Take(rules.Tool(tool)) != nil
		tools = append(tools, editButton(ui.Ticked(games.T("defence.tool."+name), rules.Tool(tool) == sketch.Tool), toolAction, tool).OffIf(unready, games.Text{}))
	}
	arrow := func(sign string, way rules.Way) games.Button {
		return editButton(games.Sym(sign), arrowAction, int(way))
	}
	screen.Row(arrow("⬅️", rules.Left), arrow("⬆️", rules.Up), arrow("⬇️", rules.Down), arrow("➡️", rules.Right))
	drawing := sketch.Tool != rules.PadTool
	screen.Row(editButton(games.T("defence.button.pad"), padAction, 0).OffIf(drawing, games.Text{}), editButton(games.T("defence.button.scatter"), scatterAction, 0).OffIf(drawing, games.Text{}))
	screen.Row(tools...)
	screen.Row(games.Do(games.T("defence.button.test"), edit, int(testAction)).OffIf(err != nil, games.Text{}),
		games.Do(games.T("defence.button.save"), edit, int(saveAction)).Primary().OffIf(err != nil, games.Text{}))
	screen.Row(lobbyButton(), games.Go(games.T("defence.button.atlas"), games.At("atlas")), games.Go(games.T("defence.button.clear"), games.At("clear")))
	return screen
}

// eraseScreen asks before a sketch or a kept map is lost.
func eraseScreen(question games.Text, back games.Place, action editAction, own int) (screen games.Screen) {
	screen.Say(question)
	screen.Row(games.Do(games.T("defence.button.erase"), edit, int(action), own).Danger())
	screen.Row(ui.Back(back))
	return screen
}
