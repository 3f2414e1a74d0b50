package screens

import (
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/rules"
)

// showBoard gives a screen the scene as its picture, and as text for those without pictures.
func showBoard(screen *games.Screen, scene art.Scene) {
	screen.Picture = BoardPicture(scene)
	screen.Say(games.Unpictured(games.Join("\n", grid(scene), pieces(scene))))
}

// BoardPicture returns a scene's picture.
func BoardPicture(scene art.Scene) games.Picture {
	alt := games.T("defence.alt").N("roads", len(scene.Board.Roads)).N("pads", len(scene.Board.Pads))
	return games.Picture{Alt: games.Join("\n", alt, pieces(scene)), Labels: art.Captions(), Paint: scene.Paint}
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
			cells[cell] = names.Cards[battle.Troops[post].Card].Icon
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
			cells[cell] = names.Models[t.Stats().Model].Icon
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

// pieces lists what the grid cannot show: each tower's pad, level, health and range, the troops and the spells.
func pieces(scene art.Scene) games.Text {
	var lines []games.Text
	for _, road := range scene.Board.Roads {
		if post := slices.Index(scene.Board.Posts, road.Deep()); scene.Endless && post >= 0 {
			lines = append(lines, games.Sym("🔳 = "+keycap(post)))
		}
	}
	for pad, t := range scene.Battle.Towers {
		if t.Tier != 0 {
			stats := t.Stats()
			tower := games.Join(" ", games.Sym(names.Models[stats.Model].Icon), names.Tier(t.Tier))
			line := games.T("defence.piece.tower").With("pad", games.Sym(art.Letter(pad))).With("tower", tower)
			lines = append(lines, line.N("health", t.Health).N("full", stats.Health).N("range", stats.Range))
		}
	}
	for post, troop := range scene.Battle.Troops {
		if troop.Waves > 0 {
			line := games.T("defence.piece.troop").With("post", games.Sym(keycap(post)))
			lines = append(lines, line.With("troop", names.Cards[troop.Card].Name()).N("waves", troop.Waves))
		}
	}
	if post := scene.Battle.Current.Index(); post >= 0 {
		lines = append(lines, games.Join(" ", games.Sym(keycap(post)), games.T("defence.button.slow")))
	}
	if post := scene.Battle.Mine.Index(); post >= 0 {
		lines = append(lines, games.Join(" ", games.Sym(keycap(post)), games.T("defence.button.seamine")))
	}
	return games.Join("\n", lines...)
}

func keycap(post int) string { return strconv.Itoa(post+1) + "\ufe0f\u20e3" }
