package display

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/art"
)

// A Table is figures that are painted under a screen's picture, where they line up. The screen
// must also say them in games.Unpictured lines, for the text form.
type Table struct {
	columns int
	cells   []games.Text
}

// NewTable returns a table whose columns are headed by the messages portal.column.ID.
func NewTable(columns ...string) *Table {
	var heading []games.Text
	for _, id := range columns {
		heading = append(heading, games.T("portal.column."+id))
	}
	return TableHeaded(heading...)
}

// TableHeaded returns a table with a heading of any texts.
func TableHeaded(heading ...games.Text) *Table { return &Table{len(heading), heading} }

// Add adds a row, which has a cell for each column.
func (t *Table) Add(cells ...games.Text) { t.cells = append(t.cells, cells...) }

// Under returns a picture with the table under it. Without rows the picture stays as it is.
func (t *Table) Under(above games.Picture) games.Picture {
	if len(t.cells) == t.columns {
		return above
	}
	own := len(above.Labels)
	return games.Picture{Alt: above.Alt, Labels: slices.Concat(above.Labels, t.cells), Paint: func(labels []string) *image.Paletted {
		return art.WithTable(above.Paint(labels[:own]), t.columns, labels[own:])
	}}
}
