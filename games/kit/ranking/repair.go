package ranking

import (
	"maps"
	"regexp"
	"slices"

	"gatehouse/games"
	"gatehouse/store"
)

var tableOfKey = regexp.MustCompile(`^rank/(.+)/(?:(?:member|order|count)/[0-9a-f]*|trimmed)$`)

// Repair makes each table's members, order and counts agree. A result is stored twice, so either rebuilds the other.
func Repair(tx store.Tx, r games.Repair) {
	tables := map[Table[int]]bool{}
	note := func(key string) bool {
		if parts := tableOfKey.FindStringSubmatch(key); parts != nil {
			tables[Table[int](parts[1])] = true
		}
		return true
	}
	store.Walk(tx, "rank/", func(entry store.Entry) bool { return note(entry.Key) })
	store.WalkCounters(tx, "rank/", func(counter store.Counter) bool { return note(counter.Key) })
	for _, t := range slices.Sorted(maps.Keys(tables)) {
		t.repair(tx, r)
	}
}

func (t Table[M]) repair(tx store.Tx, r games.Repair) {
	rows := games.All[Row[M]](tx, games.Pattern(t.key("order/*")))
	listed := map[M]bool{}
	for _, row := range rows {
		member := t.member(row.Value.Member)
		if _, found := member.Get(tx); !found || member.IsLost(r) {
			member.Put(tx, result[M]{Row: row.Value})
		}
		listed[row.Value.Member] = true
	}
	order, counts, trimmed := games.Index[Row[M]]{}, map[string]int64{}, int64(0)
	for _, member := range games.All[result[M]](tx, games.Pattern(t.key("member/*"))) {
		stored := member.Value
		if stored.Place == 0 && member.Key.IsLost(r) && !listed[stored.Member] && len(r.Losses(games.Pattern(t.key("order/*")))) == 0 {
			stored.Place = len(rows) + 1 // it was trimmed after the copy was taken
			member.Key.Put(tx, stored)
		}
		if stored.Place > 0 {
			trimmed++
			continue
		}
		position := stored.position()
		order[games.Record[Row[M]](t.key("order/"+position))] = stored.Row
		for length := range depth + 1 {
			counts[t.key("count/"+position[:length])]++
		}
	}
	order.Store(tx, games.Pattern(t.key("order/*")))
	store.WalkCounters(tx, t.key("count/"), func(counter store.Counter) bool {
		counts[counter.Key] -= counter.Total
		return true
	})
	for key, missing := range counts {
		if missing != 0 {
			tx.Add(key, missing)
		}
	}
	// A trimmed member who has deleted their account still counts, so only a damaged counter is counted again.
	if _, lost := r.Lost(t.key("trimmed")); lost {
		games.SetCounter(tx, t.key("trimmed"), trimmed)
	}
}
