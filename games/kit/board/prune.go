package board

import (
	"cmp"
	"regexp"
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
	// firstWeek is above any round's or season's number, and below any week's since 2008.
	firstWeek = 2000
	// laterRounds is how far a later round with results is looked for.
	laterRounds = 8
	tables      = "rank/"
)

var (
	tableOfKey = regexp.MustCompile(`^` + tables + `(.+?)/(member|order)/[0-9a-f]+$`)
	periodOf   = regexp.MustCompile(`^(.+)/(\d+)$`)
)

// Records claims the keys of all tables.
func Records() []games.Claim {
	return append(ranking.Records(), games.Holds[games.Week]("closed/**").Disposable(), games.Holds[[]games.Week]("player/*/weeks/**"))
}

// Prune is games.Pruner for the tables whose name starts with a prefix, such as the game's name. It cuts each week,
// round and season that ended before a moment down to its first ten rows. Every member keeps their own result and place.
func Prune(w games.World, prefix string, before time.Time, cursor string) (next string) {
	found := w.Scan(store.Range{Prefix: tables + prefix, After: cursor, Limit: 1})
	if len(found) == 0 {
		return ""
	}
	parts := tableOfKey.FindStringSubmatch(found[0].Key)
	if parts == nil {
		return found[0].Key
	}
	if name := parts[1]; endedBefore(w, name, before) && ranking.Table[int](name).Trim(w, podium, trimBatch) == trimBatch {
		return cmp.Or(cursor, tables)
	}
	return tables + parts[1] + "/" + parts[2] + "/~"
}

func endedBefore(r store.Reader, table string, before time.Time) bool {
	parts := periodOf.FindStringSubmatch(table)
	if parts == nil || strings.HasSuffix(parts[1], "/here") || strings.HasSuffix(parts[1], "/guild") {
		return false // it is of all time
	}
	number, _ := strconv.Atoi(parts[2])
	if number >= firstWeek {
		return games.Week(number) < games.WeekOf(before)
	}
	// A round has no dates here, but it was over before a later one had a result.
	for later := number + 1; later <= number+laterRounds; later++ {
		if best := ranking.Table[int](parts[1]+"/"+strconv.Itoa(later)).Top(r, 1); len(best) > 0 {
			return best[0].At.Before(before)
		}
	}
	return false
}
