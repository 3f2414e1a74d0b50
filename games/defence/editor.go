package defence

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// maxMaps is how many maps a player keeps: one row of buttons. A code holds its whole map, so more can be kept outside.
const maxMaps = 5

// An atlas is a player's own maps, and the one on the drawing board.
type atlas struct {
	Sketch rules.Sketch
	Codes  []string `cbor:",omitempty"`
}

func atlasOf(p games.PlayerID) games.Record[atlas] {
	return games.Record[atlas](p.Key("defence/atlas"))
}

// board returns one of the kept maps, or nil.
func (a atlas) board(own int) *rules.Board {
	if own < 0 || own >= len(a.Codes) {
		return nil
	}
	board, _ := rules.ParseBoard(a.Codes[own]) // only a sound board is kept
	return board
}

// A stroke is one action of the editor.
type stroke int

const (
	arrowStroke stroke = iota // way
	toolStroke                // tool
	padStroke
	scatterStroke
	clearStroke
	testStroke
	saveStroke
	loadStroke   // own map
	deleteStroke // own map
)

func editMap(w games.World, action stroke, value int) (outcome games.Outcome, err error) {
	a, p := atlasOf(w.Player()).Value(w), profileOf(w.Player()).Value(w)
	outcome = games.Show("editor")
	switch {
	case action == testStroke || action == saveStroke:
		return finishSketch(w, &a.Sketch, action)
	case action == arrowStroke:
		err = a.Sketch.Arrow(rules.Way(value))
	case action == toolStroke:
		err = a.Sketch.Take(rules.Tool(value))
	case action == padStroke:
		err = a.Sketch.Toggle()
	case action == scatterStroke:
		a.Sketch.Scatter()
	case action == clearStroke:
		a.Sketch = rules.Sketch{}
	case action == loadStroke && a.board(value) != nil:
		a.Sketch = rules.SketchOf(a.board(value))
	case action == deleteStroke && a.board(value) != nil:
		a.Codes, outcome = slices.Delete(a.Codes, value, value+1), games.Show("atlas")
		if chosen := p.Setup.Map - len(rules.Maps); chosen == value {
			p.Setup.Map = 0
		} else if chosen > value {
			p.Setup.Map--
		}
	default:
		return outcome, games.ErrOutdated
	}
	atlasOf(w.Player()).Put(w, a)
	if !p.Editing || action == deleteStroke {
		p.Editing = action != deleteStroke
		profileOf(w.Player()).Put(w, p)
	}
	return outcome, explain(err)
}

func finishSketch(w games.World, sketch *rules.Sketch, action stroke) (games.Outcome, error) {
	board, err := sketch.Board()
	switch {
	case err != nil:
		return games.Outcome{}, explain(err)
	case action == testStroke:
		return startMatch(w, botMode, profileOf(w.Player()).Value(w).Setup, rules.Terms{Custom: board})
	case !slices.Contains(atlasOf(w.Player()).Value(w).Codes, board.Code()):
		w.Emit(games.Event{Name: "defence.map", Player: w.Player(), Amount: 1})
	}
	return keepMap(w, board)
}

// keepMap adds a board to the player's own maps, and shows it with its code.
func keepMap(w games.World, board *rules.Board) (games.Outcome, error) {
	a := atlasOf(w.Player()).Value(w)
	if !slices.Contains(a.Codes, board.Code()) {
		if len(a.Codes) == maxMaps {
			return games.Outcome{}, games.RefuseAt(games.At("atlas"), games.T("defence.refuse.atlas").N("max", maxMaps))
		}
		a.Codes = append(a.Codes, board.Code())
		atlasOf(w.Player()).Put(w, a)
	}
	changeProfile(w, w.Player(), func(p *profile) { p.Editing = false })
	return games.Show("atlas", slices.Index(a.Codes, board.Code())), nil
}

var toolNames = [rules.Tools]string{rules.GateTool: "gate", rules.RoadTool: "road", rules.ForkTool: "fork", rules.PadTool: "pads"}

func strokeButton(label games.Text, action stroke, value int) games.Button {
	return games.Do(label, edit, int(action), value).Repeatable()
}

func editorScreen(r games.Reader, p profile) (screen games.Screen) {
	sketch := atlasOf(r.Player()).Value(r).Sketch
	draft, tip := sketch.Draft(), sketch.Tip()
	screen.Say(games.T("defence.editor.title").N("road", len(draft.Roads[0])).N("pads", len(draft.Pads)), games.T("defence.editor."+toolNames[sketch.Tool]))
	showBoard(&screen, art.Scene{Look: p.Look, Board: draft, Cursor: &tip})
	_, err := sketch.Board()
	if flaw := rules.Flaw(""); errors.As(err, &flaw) {
		screen.Say(games.Join(" ", games.Sym("📝"), flawText(flaw)))
	} else {
		screen.Say(games.T("defence.editor.sound"))
	}
	var tools []games.Button
	for tool, name := range toolNames {
		if trial := sketch; trial.Take(rules.Tool(tool)) == nil {
			tools = append(tools, strokeButton(ui.Ticked(games.T("defence.tool."+name), rules.Tool(tool) == sketch.Tool), toolStroke, tool))
		}
	}
	arrow := func(sign string, way rules.Way) games.Button {
		return strokeButton(games.Sym(sign), arrowStroke, int(way))
	}
	screen.Row(arrow("⬅️", rules.Left), arrow("⬆️", rules.Up), arrow("⬇️", rules.Down), arrow("➡️", rules.Right))
	if sketch.Tool == rules.PadTool {
		screen.Row(strokeButton(games.T("defence.button.pad"), padStroke, 0), strokeButton(games.T("defence.button.scatter"), scatterStroke, 0))
	}
	screen.Row(tools...)
	screen.Row(games.Do(games.T("defence.button.test"), edit, int(testStroke)), games.Do(games.T("defence.button.save"), edit, int(saveStroke)))
	screen.Row(lobbyButton(), games.Go(games.T("defence.button.atlas"), games.At("atlas")), games.Go(games.T("defence.button.clear"), games.At("clear")))
	return screen
}

func atlasScreen(r games.Reader, p profile, own int) (screen games.Screen) {
	a := atlasOf(r.Player()).Value(r)
	own = max(0, min(own, len(a.Codes)-1))
	if board := a.board(own); board == nil {
		screen.Say(games.T("defence.atlas.empty"))
	} else {
		screen.Say(games.T("defence.atlas.title").N("number", own+1).With("code", games.Mono(games.Sym(a.Codes[own]))))
		showBoard(&screen, art.Scene{Look: p.Look, Board: board})
		use := func(how mode) games.Button {
			return games.Do(games.T("defence.button."+modeNames[how]), choose, int(how), int(mapOption), len(rules.Maps)+own)
		}
		screen.Row(use(botMode).Primary(), use(friendMode))
		screen.Row(games.Do(games.T("defence.button.load"), edit, int(loadStroke), own), games.Go(games.T("defence.button.delete"), games.At("delete", own)))
	}
	var tabs []games.Button
	for i := range a.Codes {
		if len(a.Codes) > 1 {
			tabs = append(tabs, games.Go(ui.Ticked(games.Num(i+1), i == own), games.At("atlas", i)))
		}
	}
	screen.Row(tabs...)
	screen.Row(games.Go(games.T("defence.button.editor"), games.At("editor")), codeButton())
	screen.Row(lobbyButton(), ui.Menu())
	return screen
}

// eraseScreen asks before a sketch or a kept map is lost.
func eraseScreen(question games.Text, back games.Place, action stroke, own int) (screen games.Screen) {
	screen.Say(question)
	screen.Row(games.Do(games.T("defence.button.erase"), edit, int(action), own))
	screen.Row(ui.Back(back))
	return screen
}
