package defence

import (
	"slices"
	"strings"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
)

// showBoard gives a screen the scene as its picture, and as text for those without pictures.
func showBoard(screen *games.Screen, scene art.Scene) {
	screen.Picture.Paint = scene.Paint
	screen.Picture.Alt = games.Join("\n", games.T("defence.alt").N("roads", len(scene.Board.Roads)).N("pads", len(scene.Board.Pads)), pieces(scene))
	screen.Say(games.Unpictured(games.Join("\n", grid(scene), pieces(scene))))
}

// grid draws the board in emoji. The more towers reach a cell of road, the warmer its colour.
func grid(scene art.Scene) games.Text {
	board, battle := scene.Board, &scene.Battle
	var cells [rules.Cells]string
	heat := []string{"⬜", "🟨", "🟧", "🟥"}
	for cell := range rules.Cell(rules.Cells) {
		fire := 0
		for pad, at := range board.Pads {
			if t := battle.Towers[pad]; t.Health > 0 && at.Reach(t.Stats().Range).Has(cell) {
				fire++
			}
		}
		cells[cell] = "🟦"
		if board.Paved().Has(cell) {
			cells[cell] = heat[min(fire, len(heat)-1)]
		}
	}
	for post, cell := range board.Posts {
		cells[cell] = keycap(post)
		if battle.Troops[post].Waves > 0 {
			cells[cell] = cardLabels[battle.Troops[post].Card].icon
		}
	}
	for _, road := range board.Roads {
		if scene.Endless && !slices.Contains(board.Posts, road.Deep()) {
			cells[road.Deep()] = "🔳"
		}
	}
	for pad, cell := range board.Pads {
		switch t := battle.Towers[pad]; {
		case t.Wrecked():
			cells[cell] = "🪦"
		case t.Tier != 0:
			cells[cell] = modelLabels[t.Stats().Model].icon
		default: // a regional-indicator letter, with a separator so that two of them do not render as a flag
			cells[cell] = string('🇦'+rune(pad)) + "\u200c"
		}
	}
	cells[board.Base()] = "🏯"
	cells[board.Gate()] = "🕳️"
	if scene.Cursor != nil {
		cells[*scene.Cursor] = "✏️"
	}
	rows := make([]string, rules.Size)
	for y := range rows {
		rows[y] = strings.Join(cells[y*rules.Size:][:rules.Size], "")
	}
	return games.Sym(strings.Join(rows, "\n"))
}

// pieces lists what the grid cannot show: each tower's pad, level, health and range, and the troops.
func pieces(scene art.Scene) games.Text {
	var lines []games.Text
	for _, road := range scene.Board.Roads {
		if post := slices.Index(scene.Board.Posts, road.Deep()); scene.Endless && post >= 0 {
			lines = append(lines, games.Sym("🔳 = "+keycap(post)))
		}
	}
	for pad, t := range scene.Battle.Towers {
		if t.Tier != 0 {
			lines = append(lines, games.T("defence.piece.tower").With("pad", games.Sym(art.Letter(pad))).With("tower", tierName(t.Tier)).
				N("health", t.Health).N("full", t.Stats().Health).N("range", t.Stats().Range))
		}
	}
	for post, troop := range scene.Battle.Troops {
		if troop.Waves > 0 {
			lines = append(lines, games.T("defence.piece.troop").With("post", games.Sym(keycap(post))).With("troop", cardLabels[troop.Card].name()).N("waves", troop.Waves))
		}
	}
	return games.Join("\n", lines...)
}
