package board

import (
	"cmp"
	"slices"

	"gatehouse/games"
)

// Ranked puts rivals in the order of a table, and leaves out those who have not scored.
func Ranked(rivals []games.Rival) []games.Rival {
	rivals = slices.DeleteFunc(slices.Clone(rivals), func(r games.Rival) bool { return r.Score <= 0 })
	slices.SortStableFunc(rivals, func(a, b games.Rival) int { return cmp.Compare(b.Score, a.Score) })
	return rivals
}
