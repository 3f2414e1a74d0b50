package art

import (
	"image"
	"strconv"

	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/paint"
)

// SheetColumns is how many numbers a row of a sheet has.
const SheetColumns = 5

// A SheetRow is one tower, troop or fish of the help, with its numbers.
type SheetRow struct {
	Sprite  paint.Sprite
	Name    games.Text
	Numbers [SheetColumns]int
}

// TowerSprite returns how a tower looks on the board.
func TowerSprite(model rules.Model) paint.Sprite { return towers[model] }

// TroopSprite returns how a troop looks on the board.
func TroopSprite(card rules.Card) paint.Sprite { return troops[card] }

// FishSprite returns how a fish looks on the board.
func FishSprite(unit rules.Unit) paint.Sprite { return fish[unit] }

// Sheet returns the picture of a table of numbers. A heading has room for six letters.
func (l Look) Sheet(headings [SheetColumns]games.Text, rows []SheetRow) games.Picture {
	const left, pitch, top, rowHeight = 38, 40, 14, 27
	labels := headings[:]
	for _, row := range rows {
		labels = append(labels, row.Name)
	}
	return games.Picture{Labels: labels, Paint: func(words []string) *image.Paletted {
		c := palettes[l].New(width, top+len(rows)*rowHeight)
		for column, heading := range words[:SheetColumns] {
			c.Write(heading, left+column*pitch, 4, 1, steel)
		}
		for i, row := range rows {
			y := top + i*rowHeight
			c.Box(0, y, width, rowHeight-1, water)
			c.Draw(row.Sprite, image.Pt(left/2, y+rowHeight/2), paint.Look{Scale: 2})
			c.Write(words[SheetColumns+i], left, y+4, 1, white)
			for column, n := range row.Numbers {
				c.Write(strconv.Itoa(n), left+column*pitch, y+15, 1, yellow)
			}
		}
		return c.Paletted
	}}
}
