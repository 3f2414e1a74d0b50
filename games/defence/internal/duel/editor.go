package duel

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
)

func editMap(w games.World, _ games.Command, change route.EditArgs) (outcome games.Outcome, err error) {
	action, value := change.Action, change.Value
	a, p := MapsOf(w.Player()).Value(w), ProfileOf(w.Player()).Value(w)
	outcome = route.EditorPlace.Show()
	switch {
	case action == route.TestAction || action == route.SaveAction:
		return finishSketch(w, &a.Sketch, action)
	case action == route.ArrowAction:
		err = a.Sketch.Arrow(rules.Way(value))
	case action == route.ToolAction:
		err = a.Sketch.Take(rules.Tool(value))
	case action == route.PadAction:
		err = a.Sketch.Toggle()
	case action == route.ScatterAction:
		a.Sketch.Scatter()
	case action == route.ClearAction:
		a.Sketch = rules.Sketch{}
	case action == route.LoadAction && a.Board(value) != nil:
		a.Sketch = rules.SketchOf(a.Board(value))
	case action == route.DeleteAction && a.Board(value) != nil:
		a.Codes, outcome = slices.Delete(a.Codes, value, value+1), route.AtlasPlace.Show(0)
		if chosen := p.Setup.Map - len(rules.Maps); chosen == value {
			p.Setup.Map = 0
		} else if chosen > value {
			p.Setup.Map--
		}
	default:
		return outcome, games.ErrOutdated
	}
	MapsOf(w.Player()).Put(w, a)
	if !p.Editing || action == route.DeleteAction {
		p.Editing = action != route.DeleteAction
		ProfileOf(w.Player()).Put(w, p)
	}
	return outcome, explain(err)
}

func finishSketch(w games.World, sketch *rules.Sketch, action route.EditAction) (games.Outcome, error) {
	board, err := sketch.Board()
	switch {
	case err != nil:
		return games.Outcome{}, explain(err)
	case action == route.TestAction:
		return startMatch(w, route.BotMode, ProfileOf(w.Player()).Value(w).Setup, rules.Terms{Custom: board})
	case !slices.Contains(MapsOf(w.Player()).Value(w).Codes, board.Code()):
		w.Emit(games.Event{Name: "defence.map", Player: w.Player(), Amount: 1})
	}
	return keepMap(w, board)
}
