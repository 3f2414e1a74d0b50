package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
)

func TestEveryJumpIsAChoiceBetweenDifferentThings(t *testing.T) {
	type look struct {
		site   Site
		skulls int
		trade  Trade
		boss   Kind
	}
	for seed := range dice.Dice(500) {
		run := NewRun(seed, seed, Standard(1))
		chart, events := run.Chart(), map[int]bool{}
		origins := []Beacon{run.Here(&chart)}
		for c, column := range chart.Columns {
			reached := map[int]bool{}
			for _, origin := range origins {
				looks := map[look]bool{}
				for _, link := range origin.Links {
					b := column[link]
					reached[link], looks[look{b.Site, Skulls(b.Level), b.Trade, b.Boss}] = true, true
				}
				require.GreaterOrEqual(t, len(origin.Links), 2, "seed %d, jump %d", seed, c+1)
				require.Len(t, looks, len(origin.Links), "seed %d, jump %d", seed, c+1)
			}
			require.Len(t, reached, len(column), "seed %d, column %d", seed, c+1)
			for _, b := range column {
				if b.Site == EventSite {
					require.False(t, events[b.Event], "seed %d repeats event %d", seed, b.Event)
					events[b.Event] = true
				}
				if number := c + 1; number > 1 {
					require.Equal(t, number == 3 || number == 7 || number == 11, b.Site == StationSite, "seed %d, column %d", seed, number)
				}
			}
			origins = column
		}
	}
}

func TestEachTradeHasItsPerk(t *testing.T) {
	for trade, want := range map[Trade]struct {
		mod, upgrade, ship Credits
		missing            int
	}{0: {3, 4, 3, 6}, Shipyard: {3, 3, 2, 6}, Armoury: {2, 4, 3, 6}, Dock: {3, 4, 3, 0}} {
		r := NewRun(1, 1, Standard(1))
		r.Wing()[0].Health -= 6
		r.dock(Beacon{Trade: trade})
		assert.Equal(t, []Credits{want.mod, want.upgrade, want.ship}, []Credits{r.Price(ATK), r.Price(UPG), r.Price(NEW)},
			"trade %d", trade)
		assert.Equal(t, want.missing, r.Wing().Missing(), "trade %d", trade)
	}
}
