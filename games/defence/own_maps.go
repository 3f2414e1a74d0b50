package defence

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// maxMaps is how many maps a player keeps: one row of buttons. A code holds its whole map, so more can be kept outside.
const maxMaps = 5

// A mapCollection is a player's own maps, and the one in the editor.
type mapCollection struct {
	Sketch rules.Sketch
	Codes  []string `cbor:",omitempty"`
}

func mapsOf(p games.PlayerID) games.Record[mapCollection] {
	return games.Record[mapCollection](p.Key("defence/atlas"))
}

// board returns one of the kept maps, or nil.
func (a mapCollection) board(own int) *rules.Board {
	if own < 0 || own >= len(a.Codes) {
		return nil
	}
	board, _ := rules.ParseBoard(a.Codes[own]) // only a valid board is stored
	return board
}

// keepMap adds a board to the player's own maps, and shows it with its code.
func keepMap(w games.World, board *rules.Board) (games.Outcome, error) {
	a := mapsOf(w.Player()).Value(w)
	if !slices.Contains(a.Codes, board.Code()) {
		if len(a.Codes) == maxMaps {
			return games.Outcome{}, games.RefuseAt(games.At("atlas"), games.T("defence.refuse.atlas").N("max", maxMaps))
		}
		a.Codes = append(a.Codes, board.Code())
		mapsOf(w.Player()).Put(w, a)
	}
	changeProfile(w, w.Player(), func(p *profile) { p.Editing = false })
	return games.Show("atlas", slices.Index(a.Codes, board.Code())), nil
}

func ownMapsScreen(r games.Reader, p profile, own int) (screen games.Screen) {
	a := mapsOf(r.Player()).Value(r)
	own = max(0, min(own, len(a.Codes)-1))
	if board := a.board(own); board == nil {
		screen.Say(games.T("defence.atlas.empty"))
	} else {
		screen.Say(games.T("defence.atlas.title").N("number", own+1).With("code", games.Mono(games.Sym(a.Codes[own]))))
		showBoard(&screen, art.Scene{Look: p.Look, Board: board})
		use := func(how mode) games.Button {
			return games.Do(games.T("defence.button."+modeNames[how]), choose, int(how), int(mapOption), len(rules.Maps)+own)
		}
		screen.Row(use(botMode).Primary(), use(friendMode), games.Copy(games.Sym("📋"), a.Codes[own]))
		screen.Row(games.Do(games.T("defence.button.load"), edit, int(loadAction), own), games.Go(games.T("defence.button.delete"), games.At("delete", own)))
	}
	var tabs []games.Button
	for i := range a.Codes {
		if len(a.Codes) > 1 {
			tabs = append(tabs, games.Go(ui.Ticked(games.Num(i+1), i == own), games.At("atlas", i)))
		}
	}
	screen.Row(tabs...)
	editor := games.Go(games.T("defence.button.editor"), games.At("editor"))
	editor.Stressed = len(a.Codes) == 0
	screen.Row(editor, codeButton())
	screen.Row(lobbyButton(), ui.Menu())
	return screen
}
