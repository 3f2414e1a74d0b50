package tournament

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/state"
)

// keptCups is how many of their latest cups a player keeps: two years of one size.
const keptCups = 104

var (
	cupShapes = [art.CupShapes]string{"chalice", "star", "crown", "horn", "shield"}
	cupStones = [art.CupStones]string{"ruby", "emerald", "sapphire", "amethyst", "amber", "pearl", "turquoise"}
)

// cupOf returns a week's own trophy. Its shape and its stone repeat together only after 35 weeks.
func cupOf(r games.Reader, cup state.Cup) art.Cup {
	week := int(weekOf(r, cup.Opened))
	return art.Cup{Shape: week % art.CupShapes, Stone: week % art.CupStones}
}

func cupText(r games.Reader, cup state.Cup) games.Text {
	look := cupOf(r, cup)
	shape, stone := games.T("portal.cup.shape."+cupShapes[look.Shape]), games.T("portal.cup.stone."+cupStones[look.Stone])
	return games.T("portal.cup.name").With("shape", shape).With("stone", stone)
}

// showCups paints the player's latest cups, and names the last.
func showCups(screen *games.Screen, base *state.Base) {
	cups := base.Save.Cups
	if len(cups) == 0 {
		screen.Say(games.T("portal.cup.none"))
		return
	}
	last := cups[len(cups)-1]
	won := games.T("portal.cup.won").N("n", len(cups)).With("cup", cupText(base.Reader, last))
	screen.Say(won.With("size", display.Size(last.Size)).With("from", games.Date(last.Opened)))
	var shelf []art.Cup
	for _, cup := range cups[max(0, len(cups)-art.ShelfCups):] {
		shelf = append(shelf, cupOf(base.Reader, cup))
	}
	screen.Picture = games.Picture{Paint: func([]string) *image.Paletted { return art.Cups(shelf) }}
}
