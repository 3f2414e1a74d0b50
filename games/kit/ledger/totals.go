package ledger

import (
	"strings"

	"gatehouse/store"
)

// Totals returns all that the mints have made and the sinks have taken. It reads shared counters, so it is not for Handle.
func Totals(r store.Reader) (minted, sunk Goods) {
	total := func(prefix string, sign Amount) Goods {
		goods := Goods{}
		store.WalkCounters(r, prefix, func(pool store.Counter) bool {
			goods[Good(pool.Key[strings.LastIndex(pool.Key, "/")+1:])] += sign * Amount(pool.Total)
			return true
		})
		return goods
	}
	return total(Mint("").key, -1), total(Sink("").key, 1)
}
