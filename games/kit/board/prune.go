package board

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/ranking"
	"gatehouse/store"
)

const (
	// podium is how many rows of an old table stay listed.
	podium = 10
	// trimBatch keeps one transaction to a few milliseconds.
	trimBatch = 25
	// laterRounds is how far a later round with results is looked for.
	laterRounds = 8
	tables      = "rank/"
)

// Records claims the keys of all tables.
func Records() []games.Claim {
	closed := games.Holds[games.Week]("closed/**").Disposable()
	return append(ranking.Records(), closed, games.Holds[[]games.Week]("player/*/weeks/**"))
}

// A Series is the tables of one name and scope, one for each week or for each round.
type Series struct {
	name string
	// ended reports whether the period with a number was over before a moment.
	ended func(r store.Reader, number int, before time.Time) bool
}

// Weeks returns the series of a name's tables by Week.
func Weeks(name string, scope Scope) Series {
	return Series{
		name + scope.key, func(_ store.Reader, week int, before time.Time) bool { return games.Week(week) < games.WeekOf(before) },
	}
}

// Rounds returns the series of a name's tables by Round.
// A round has no dates here, but it was over before a later one had a result.
func Rounds(name string, scope Scope) Series {
	return Series{name + scope.key, func(r store.Reader, round int, before time.Time) bool {
		for later := round + 1; later <= round+laterRounds; later++ {
			if best := Of[int](name, scope, Round(later)).Top(r, 1); len(best) > 0 {
				return best[0].At.Before(before)
			}
		}
		return false
	}}
}

// Prune is games.Pruner for some series. It cuts each table that ended before a moment down to its first ten rows.
// Every member keeps their own result and place.
func Prune(w games.World, before time.Time, cursor string, all ...Series) (next string) {
	prefixOf := func(s Series) string { return tables + s.name + "/" }
	byPrefix := func(a, b Series) int { return cmp.Compare(prefixOf(a), prefixOf(b)) }
	for _, series := range slices.SortedFunc(slices.Values(all), byPrefix) {
		found := w.Scan(store.Range{Prefix: prefixOf(series), After: cursor, Limit: 1})
		if len(found) == 0 {
			continue
		}
		period, _, _ := strings.Cut(strings.TrimPrefix(found[0].Key, prefixOf(series)), "/")
		number, err := strconv.Atoi(period)
		if err == nil && series.ended(w, number, before) &&
			ranking.Table[int](series.name+"/"+period).Trim(w, podium, trimBatch) == trimBatch {
			return cmp.Or(cursor, tables)
		}
		return prefixOf(series) + period + "/~"
	}
	return ""
}

// Prune is games.Pruner for a game's weekly tables.
func (t Weekly) Prune(w games.World, before time.Time, cursor string) (next string) {
	return Prune(w, before, cursor, Weeks(t.Name, Everyone()))
}
