package outvaders

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/internal/testing/solotest"
	"gatehouse/store"
)

func TestTenMinutesDealAboutSixtyAndLosingFastNoMore(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		game := New()
		whole := solotest.Blows(w, game, func(p *bottest.Player) int {
			solotest.Pilot(p, game)
			return 1
		})
		// rushing takes the first beacon, lets Auto fight, buys nothing, and gives up after so many jumps.
		rushing := func(jumps int) float64 {
			return solotest.Blows(w, game, func(p *bottest.Player) int {
				switch r := saved(p).Run; {
				case r == nil || r.Over():
					solotest.Pilot(p, game)
				case r.Phase == rules.Charting && len(r.Route) == jumps:
					p.Forge("outvaders", abandon.Verb())
					return 3
				case r.Phase == rules.Charting:
					p.Forge("outvaders", jump.Verb(), advice(r).Args...)
				case r.Phase == rules.Docked:
					p.Forge("outvaders", undock.Verb())
				case r.Phase == rules.Fighting && r.Battle.Risky(r.Battle.AutoMove()):
					p.Forge("outvaders", fight.Verb(), int(rules.Attack))
				case r.Phase == rules.Fighting:
					p.Forge("outvaders", auto.Verb())
				default:
					solotest.Pilot(p, game)
				}
				return 1
			})
		}
		short, doomed := rushing(2), rushing(rules.Columns)
		w.T.Logf("whole runs %.0f, two jumps %.0f, Auto until it loses %.0f", whole, short, doomed)
		assert.InDelta(w.T, 60, whole, 8)
		assert.LessOrEqual(w.T, max(short, doomed), whole)
	})
}

func TestTheMissionsAreDoneByPlaying(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, game := arrive(w, bottest.Direct, "Ann", "ru"), New()
		solotest.MissionsAreDone(ann, game, func() {
			ann.Forge("outvaders", compete.Verb(), int(games.WeekOf(w.Now())))
			for taps := 0; saved(ann).Wins == 0 && taps < 1000; taps++ {
				solotest.Pilot(ann, game)
			}
		})
	})
}

func TestTheDaysBestRunBringsSalvageOnce(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		holdsAfter := func(jumps int) (held ledger.Goods) {
			setRun(ann, reach(func(r *rules.Run) bool { return len(r.Route) == jumps }))
			giveUp(ann)
			w.View(func(r store.Reader) { held = ledger.Balance(r, ledger.Of(ann.ID())) })
			return held
		}
		assert.Empty(w.T, holdsAfter(2))
		ann.Sees("100 points or more brings metals")
		assert.Equal(w.T, ledger.Goods{"iron": 2}, holdsAfter(5))
		assert.Equal(w.T, ledger.Goods{"iron": 2}, holdsAfter(5), "the same score again")
		assert.Equal(w.T, ledger.Goods{"iron": 5}, holdsAfter(11), "a better run pays the difference")
		setRun(ann, nearlyWon(rules.Sectors))
		finish(ann)
		ann.Sees("18 iron, 3 chrome, 3 nickel")

		w.Skip(24 * time.Hour)
		ann.As("outvaders", func(w games.World) error {
			games.Spells.Put(w, []games.Spell{{Boost: "salvage", Percent: 100, From: w.Now(), To: w.Now().Add(time.Hour)}})
			return nil
		})
		assert.Equal(w.T, ledger.Goods{"iron": 18 + 4, "chrome": 3, "nickel": 3}, holdsAfter(5), "a new day, with a boost")
		ann.Sees("Score: 200", "squads: 4 iron.", "100%")
	})
}

func TestAStruckResultLeavesTheTableUntilItIsPutBack(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := competing(w, "Ann")
		quitAfter(ann, 1)
		for _, struck := range []bool{true, false} {
			ann.As("outvaders", func(w games.World) error { return New().(games.Striker).Strike(w, table.Week(w), struck) })
			ann.Visit("outvaders", "top")
			assert.Equal(w.T, !struck, ann.Screen().Has("🥇 Ann"))
		}
	})
}
