package outvaders

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/outvaders/internal/rules"
)

const week = 7 * 24 * time.Hour

func competing(w *bottest.World, name string) tester {
	p := arrive(w, bottest.Direct, name, "en")
	p.Tap("Table")
	p.Tap("Weekly sector · ranked")
	return p
}

// quitAfter gives up once so many beacons are passed.
func (p tester) quitAfter(beacons int) {
	p.w.T.Helper()
	for run := p.saved().Run; len(run.Route) <= beacons; run = p.saved().Run {
		p.follow(run)
	}
	p.giveUp()
}

func TestTheWeeklySectorRanksTheFirstAttempt(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := competing(w, "Ann"), competing(w, "Boris")
		hers, his := ann.saved().Run, boris.saved().Run
		if hers.Seed != his.Seed || hers.Dice == his.Dice {
			w.T.Errorf("Ann has %+v and Boris %+v", hers, his)
		}
		boris.Sees("Weekly sector, ranked")
		boris.quitAfter(1)
		ann.quitAfter(2)
		ann.Sees("Your place: 1 of 2, with 100")

		boris.Tap("Weekly sector · practice")
		boris.Sees("Weekly sector, practice")
		boris.quitAfter(3)
		boris.Tap("Table")
		boris.Sees("🥇 Ann · 100\n🥈 Boris · 50")

		w.Stop()
		w.Pass(week)
		w.Start()
		w.Restart()
		ann.expect("outvaders.placed", 1)
		boris.expect("outvaders.placed", 2)
		if !boris.Heard("you took place 2 with 50 points") {
			w.T.Error("Boris was not told")
		}
		ann.Visit("outvaders", "top")
		ann.Sees("Nobody has a result")
		ann.Tap("Weekly sector · ranked")
		if ann.saved().Run.Seed == hers.Seed {
			w.T.Error("the new week has the old chart")
		}
	})
}

func TestALateOrEmptyAttemptTakesNoPlace(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := competing(w, "Ann"), competing(w, "Boris")
		boris.giveUp()
		boris.Sees("Weekly sector · practice")
		w.Pass(week)
		boris.expect("outvaders.placed")
		ann.Say("/outvaders")
		ann.Sees("Weekly sector, practice")
		ann.quitAfter(1)
		ann.Sees("not in the table", "Weekly sector · ranked")
		ann.Tap("Table")
		ann.Sees("Nobody has a result")
		if ann.Screen().Has("Week before") {
			w.T.Error("the closed week has a result")
		}
	})
}

func TestAccountHooks(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := competing(w, "Ann"), competing(w, "Boris")
		ann.quitAfter(2)
		boris.quitAfter(1)
		ann.Tap("Fly again")

		run := ann.saved().Run
		ann.as(func(world games.World) error {
			data, err := json.Marshal(game{}.Export(world))
			for _, secret := range []uint64{uint64(run.Seed), uint64(run.Dice)} {
				if text := string(data); strings.Contains(text, strconv.FormatUint(secret, 10)) || !strings.Contains(text, `"Score":100`) {
					w.T.Errorf("the export is %s", data)
				}
			}
			return err
		})

		ann.as(game{}.Abort)
		ann.Tap("A · ")
		ann.Sees("Launch", "Your best: 100")

		ann.as(game{}.Forget)
		boris.Tap("Table")
		boris.Sees("🥇 Boris", "Your place: 1 of 1")

		boris.as(func(world games.World) error {
			saveOf(world.Player()).Put(world, save{Run: &rules.Run{Sector: 9}})
			if (game{}).Check(world) == nil {
				w.T.Error("Check passes a run in sector 9")
			}
			saveOf(world.Player()).Delete(world)
			if (game{}).Export(world) != nil {
				w.T.Error("a player without a save has an export")
			}
			return nil
		})
	})
}
