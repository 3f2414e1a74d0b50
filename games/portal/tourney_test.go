package portal

import (
	"slices"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

var firstWeek = contest{rules.Small, 1}

// contender returns a player whose Small squad has a score.
func (r realm) contender(called string, crystals int) person {
	p := r.visitor(bottest.Direct, called, "en")
	p.Choose(guide)
	r.stage(p.ID(), func(w games.World) error { score(w, owner(w.Player()), crystals); return nil })
	return p
}

func (r realm) season() rules.Season {
	t, _ := fetch(r, tourneyOf(rules.Small))
	return t.Season
}

func (r realm) paidToCrowd(squads int) (paid int) {
	for i := range squads {
		paid += r.stock(owner(i + 1))[rules.Coin]
	}
	return paid
}

func TestEachWeekClosesAndPaysOnceAfterDowntime(t *testing.T) {
	t.Parallel()
	for _, sundays := range []int{1, 3} {
		inRealm(t, hosting(), func(r realm) {
			ann := r.someone("Ann")
			ann.setOut()
			ann.steer(oneBand)
			before := ann.has(rules.Coin)
			r.skip(untilSunday + time.Duration(sundays-1)*7*day)
			r.Restart()
			r.expect(ann.has(rules.Coin) == before+456 && slices.Equal(ann.Events("portal.prize"), []int{1}), "Ann won %d", ann.has(rules.Coin)-before)
			r.expect(int(r.season()) == 1+sundays, "after %d Sundays it is season %d", sundays, r.season())
			ann.Tap("➡️")
			ann.Sees("called the squad home", "3 crystals")
		})
	}
}

// A saboteur fails the payout's transaction at one place, until it is told to stop.
type saboteur struct {
	bottest.Ear
	place *int
}

func (s saboteur) Hear(_ games.World, e games.Event) error {
	if e.Name == "portal.prize" && e.Amount == *s.place {
		return errUnchanged
	}
	return nil
}

func TestAPayoutThatIsCutOffGoesOnAndPaysToTheCoin(t *testing.T) {
	t.Parallel()
	place := 45
	setup := hosting()
	setup.Games[1] = saboteur{place: &place}
	inRealm(t, setup, func(r realm) {
		const squads, fund = 520, 1_000_003
		r.crowd(squads, fund)
		r.Pass(untilSunday)
		r.Logged(errUnchanged.Error())
		cut, _ := fetch(r, firstWeek.result())
		r.expect(cut.Paid == 40, "the payout stopped after %d places", cut.Paid)
		r.Check()
		r.Stop()
		place = 0
		r.Pass(time.Hour)
		r.Start()
		res, _ := fetch(r, firstWeek.result())
		r.expect(res.Paid == rules.MostPlaces && r.paidToCrowd(squads) == fund, "%d places got %d", res.Paid, r.paidToCrowd(squads))
	})
}

func TestAWeekClosesOnceOnTheNightWhenTheClocksChange(t *testing.T) {
	t.Parallel()
	// In Havana Sunday 8 March 2026 has no midnight, and Sunday 1 November has two.
	havana, err := time.LoadLocation("America/Havana")
	if err != nil {
		t.Fatal(err)
	}
	for _, saturday := range []time.Time{time.Date(2026, 3, 7, 23, 0, 0, 0, havana), time.Date(2026, 10, 31, 23, 0, 0, 0, havana)} {
		setup := hosting()
		setup.Start = saturday
		inRealm(t, setup, func(r realm) {
			ann := r.contender("Ann", 10)
			r.crowd(0, 700)
			r.Pass(time.Hour - time.Second)
			r.expect(ann.has(rules.Coin) == 0, "the week closed early")
			r.Pass(time.Second)
			r.expect(ann.has(rules.Coin) == 700, "the week did not close")
			r.Pass(2 * day)
			r.expect(r.season() == 2 && len(ann.Events("portal.prize")) == 1, "it is season %d", r.season())
		})
	}
}

func TestATieGoesToTheFirstAndAFundWithoutScorersRollsOver(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		r.crowd(0, 900)
		r.Pass(untilSunday)
		ann := r.contender("Ann", 50)
		r.Pass(time.Millisecond)
		boris := r.contender("Boris", 50)
		r.skip(7 * day)
		r.expect(ann.has(rules.Coin) == 600 && boris.has(rules.Coin) == 300, "Ann won %d and Boris %d", ann.has(rules.Coin), boris.has(rules.Coin))
	})
}

func TestASquadHearsOfALostPlaceTheLastDayAndTheResult(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.contender("Ann", 200)
		r.Pass(2 * time.Hour)
		r.crowd(24, 5_000)
		r.Pass(2 * time.Hour)
		ann.visit(games.At("top", 1, 1, 3))
		ann.Sees("25 of 25", "815 more would earn a prize", "Adepts")
		r.Pass(untilSunday)
		for _, news := range []string{"pushed out", "last day! The squad is in place 25", "took place 25"} {
			heard := slices.DeleteFunc(ann.Messages(), func(m bottest.Message) bool { return !m.Has(news) })
			r.expect(len(heard) == 1, "Ann heard %q %d times", news, len(heard))
		}
	})
}

func TestPassingATowerSquadEarnsABadgeAndNoPlaceIsLostToIt(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.someone("Ann")
		ann.change(func(h *holder) { h.Squads[rules.Small].Crystals = rules.RivalCrystals(rules.Small, 0) })
		ann.setOut()
		ann.steer(oneBand)
		ann.goHome()
		ann.Sees("passed the Tower's Novices", "Your place: 1 of 1")
		ann.taps("Table", "Badges")
		ann.Sees("🏅 Novices")
		r.expect(len(ann.Events("portal.badge")) == 1, "no event")
	})
}

func TestAdminsFundExtendAndCloseATournament(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann, boss := r.contender("Ann", 10), r.boss()
		for line, cause := range map[string]string{"fund tiny 5": "portal's size", "fund small -5": "above zero", "extend 1 999": "168 at most", "close small": "small 1", "dq small 2": "table has 1"} {
			boss.Say("/admin " + line)
			boss.Told(cause)
		}
		boss.Say("/admin fund малый 10 000")
		boss.Say("/admin extend small 30")
		boss.Say("/admin tourney small")
		boss.Sees("1 squad, a fund of 10,000", "2 d 8 h", "Ann")
		r.Pass(untilSunday + 29*time.Hour)
		r.expect(r.season() == 1, "an extended week closed on Sunday")
		r.Pass(time.Hour)
		r.expect(ann.has(rules.Coin) == 10_000, "the extended week paid %d", ann.has(rules.Coin))

		boris := r.contender("Boris", 10)
		boss.Say("/admin fund small 50")
		boss.Say("/admin close small 2")
		boss.Say("/admin close small 2")
		boss.Told("never reopens")
		r.expect(boris.has(rules.Coin) == 50 && r.season() == 3, "closing early paid %d", boris.has(rules.Coin))
		r.skip(6 * day)
		r.expect(boris.has(rules.Coin) == 50 && r.season() == 4, "on Sunday it is season %d", r.season())
	})
}

func TestAdminsDisqualifyASquadAndRenameAGuild(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann, boris, boss := r.someone("Ann"), r.contender("Boris", 1), r.boss()
		for raid := range 2 {
			ann.setOut()
			ann.steer(oneBand)
			if ann.goHome(); raid == 0 {
				for _, unconfirmed := range []string{"", owner(boris.ID()).tag()} {
					boss.Say("/admin dq small 1 " + unconfirmed)
					boss.Told("Place 1 is Ann")
				}
				boss.Told("small 1 " + owner(ann.ID()).tag())
				boss.Say("/admin dq small 1 " + owner(ann.ID()).tag())
			}
		}
		ann.Sees("disqualified")
		ann.found("Rude = name")
		boss.Say("/admin guild nobody = Nice")
		boss.Told("No guild has that name")
		boss.Say("/admin guild rude = NAME = Nice")
		ann.Say("/guild")
		ann.Sees("🛡️ Nice")
		r.Pass(untilSunday)
		r.expect(boris.has(rules.Coin) == 456+912 && len(ann.Events("portal.prize")) == 0, "Boris won %d", boris.has(rules.Coin))
	})
}

func TestCheckFindsDamage(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann, _, hall := r.band(bottest.Direct, bottest.Direct)
		ann.change(func(h *holder) { h.Stock[rules.Portalin] = 1 })
		ann.offer("1")
		r.Pass(untilSunday)
		ann.setOut()
		id, s := ann.ID(), ann.save()
		for what, damage := range map[string]func(store.Tx){
			"a lost lot":    s.Lots[0].record().Delete,
			"a lost raid":   owner(id).raid(rules.Small).Delete,
			"a lost guild":  guildID(-hall).record().Delete,
			"a lost member": saveOf(id).Delete,
			"a late coin":   func(tx store.Tx) { tx.Add("ledger/fund/portal/small/1/coin", 1) },
		} {
			r.View(func(sound store.Reader) {
				damaged := store.NewBuffer(sound)
				if damage(damaged); (game{}).Check(damaged) == nil {
					r.T.Errorf("Check misses %s", what)
				}
			})
		}
	})
}
