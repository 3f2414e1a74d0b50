package duel

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
)

// maxMaps is how many maps a player keeps: one row of buttons. A code holds its whole map, so more can be kept outside.
const maxMaps = 5

// A MapCollection is a player's own maps, and the one in the editor.
type MapCollection struct {
	Sketch rules.Sketch
	Codes  []string `cbor:",omitempty"`
}

// MapsOf holds a player's own maps.
func MapsOf(p games.PlayerID) games.Record[MapCollection] {
	return games.Record[MapCollection](p.Key("defence/atlas"))
}

// Board returns one of the kept maps, or nil.
func (a MapCollection) Board(own int) *rules.Board {
	if own < 0 || own >= len(a.Codes) {
		return nil
	}
	board, _ := rules.ParseBoard(a.Codes[own]) // only a valid board is stored
	return board
}

// keepMap adds a board to the player's own maps, and shows it with its code.
func keepMap(w games.World, board *rules.Board) (games.Outcome, error) {
	a := MapsOf(w.Player()).Value(w)
	if !slices.Contains(a.Codes, board.Code()) {
		if len(a.Codes) == maxMaps {
			return games.Outcome{}, games.RefuseAt(route.AtlasPlace.At(0), games.T("defence.refuse.atlas").N("max", maxMaps))
		}
		a.Codes = append(a.Codes, board.Code())
		MapsOf(w.Player()).Put(w, a)
	}
	ChangeProfile(w, w.Player(), func(p *Profile) { p.Editing = false })
	return route.AtlasPlace.Show(slices.Index(a.Codes, board.Code())), nil
}
