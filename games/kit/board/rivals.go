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

// Benchmarks returns the rows of rivals whose scores are plain numbers.
func Benchmarks(rivals []games.Rival) (rows []Benchmark) {
	for _, rival := range rivals {
		rows = append(rows, Rival(rival.Name, rival.Score, games.Num(rival.Score)))
	}
	return rows
}
