package scenarios

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/store"
)

var firstWeek = tournament.ID{Size: rules.Small, Season: 1}

// withScore returns a player whose Small squad has a score.
func withScore(w *bottest.World, called string, crystals int) *bottest.Player {
	p := visitor(w, bottest.Direct, called, "en")
	p.Choose("guide")
	p.As(game, func(w games.World) error { score(w, state.Owner(w.Player()), crystals); return nil })
	return p
}

func season(w *bottest.World) economy.Season {
	t := bottest.Stored(w, games.Record[struct{ Season economy.Season }]("portal/tourney/small"))
	return t.Season
}

func paidToCrowd(w *bottest.World, squads int) (paid int) {
	for i := range squads {
		paid += stock(w, state.Owner(i+1))[rules.Coin]
	}
	return paid
}

func TestEachWeekClosesAndPaysOnceAfterDowntime(t *testing.T) {
	t.Parallel()
	for _, sundays := range []int{1, 3} {
		bottest.Run(t, onFriday(), func(w *bottest.World) {
			ann := someone(w, "Ann")
			setOut(ann)
			steer(ann, oneBand)
			before := has(ann, rules.Coin)
			w.Skip(untilSunday + time.Duration(sundays-1)*7*state.Day)
			w.Restart()
			require.Equal(w.T, before+456, has(ann, rules.Coin))
			require.Equal(w.T, []int{4}, ann.Events("portal.prize"), "alone, it came behind the Tower's three")
			require.Equal(w.T, 1+sundays, int(season(w)))
			ann.Say("/start") // whoever was away for long is first told what has changed
			visit(ann, route.Raid.At(route.Slot{}))
			ann.Sees("called the squad home", "3 crystals")
		})
	}
}

// A failingListener fails the payout's transaction at one place, until it is told to stop.
type failingListener struct {
	bottest.Ear
	place *int
}

func (s failingListener) Hear(_ games.World, e games.Event) error {
	if e.Name == "portal.prize" && e.Amount == *s.place {
		return errUnchanged
	}
	return nil
}

func TestAPayoutThatIsCutOffGoesOnAndPaysToTheCoin(t *testing.T) {
	t.Parallel()
	place := 45
	setup := onFriday()
	setup.Games[1] = failingListener{place: &place}
	bottest.Run(t, setup, func(w *bottest.World) {
		const squads, fund = 520, 1_000_003
		crowd(w, squads, fund)
		w.Pass(untilSunday)
		w.Logged(errUnchanged.Error())
		cut := bottest.Stored(w, firstWeek.ResultRecord())
		require.Equal(w.T, 40, cut.Paid)
		w.Check()
		w.Stop()
		place = 0
		w.Pass(time.Hour)
		w.Start()
		res := bottest.Stored(w, firstWeek.ResultRecord())
		require.Equal(w.T, economy.MostPlaces, res.Paid)
		tower := 0
		for _, prize := range economy.TowerPrizes(rules.Small, squads, 100) {
			tower += int(prize)
		}
		require.Positive(w.T, tower)
		require.Equal(w.T, fund+tower, paidToCrowd(w, squads))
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
		setup := onFriday()
		setup.Start = saturday
		bottest.Run(t, setup, func(w *bottest.World) {
			ann := withScore(w, "Ann", 10)
			crowd(w, 0, 700)
			w.Pass(time.Hour - time.Second)
			require.Equal(w.T, 0, has(ann, rules.Coin), "the week closed early")
			w.Pass(time.Second)
			require.Equal(w.T, 700, has(ann, rules.Coin), "the week did not close")
			w.Pass(2 * state.Day)
			require.EqualValues(w.T, 2, season(w))
			require.Len(w.T, ann.Events("portal.prize"), 1)
		})
	}
}

func TestATieGoesToTheFirstAndAFundWithoutScorersRollsOver(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		crowd(w, 0, 900)
		w.Pass(untilSunday)
		ann := withScore(w, "Ann", 50)
		w.Pass(time.Millisecond)
		boris := withScore(w, "Boris", 50)
		w.Skip(7 * state.Day)
		require.Equal(w.T, 600, has(ann, rules.Coin))
		require.Equal(w.T, 300, has(boris, rules.Coin))
	})
}

func TestASquadHearsOfALostPlaceTheLastDayAndTheResult(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := withScore(w, "Ann", 200)
		w.Pass(2 * time.Hour)
		crowd(w, 24, 5_000)
		w.Pass(2 * time.Hour)
		ann.Visit(game, "top", 1, 1, 4)
		ann.Sees("25 of 25", "815 more would earn a prize", "Adepts")
		w.Pass(untilSunday)
		for _, news := range []string{"pushed out", "last day! The squad is in place 25", "took place 25"} {
			heard := slices.DeleteFunc(ann.Messages(), func(m bottest.Message) bool { return !m.Has(news) })
			require.Len(w.T, heard, 1, "Ann heard %q %d times", news, len(heard))
		}
	})
}

func TestPassingATowerSquadEarnsABadgeAndNoPlaceIsLostToIt(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) { base.Squads[rules.Small].Crystals = economy.RivalCrystals(rules.Small, 0) })
		setOut(ann)
		steer(ann, oneBand)
		goHome(ann)
		ann.Sees("passed the Tower's Novices", "Your place: 1 of 1")
		ann.Taps("Table", "Trophies")
		ann.Sees("🏅 Novices")
		require.Len(w.T, ann.Events("portal.badge"), 1, "no event")
	})
}

func TestAdminsFundExtendAndCloseATournament(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boss := withScore(w, "Ann", 10), admin(w)
		for line, cause := range map[string]string{
			"fund tiny 5": "portal's size", "fund small -5": "above zero", "extend 1 999": "168 at most",
			"close small": "small 1", "dq small 2": "table has 1",
		} {
			boss.Say("/admin " + line)
			boss.Told(cause)
		}
		boss.Say("/admin fund малый 10 000")
		boss.Say("/admin extend small 30")
		boss.Say("/admin tourney small")
		boss.Sees("1 squad, a fund of 10,000", "2 d 8 h", "Ann")
		w.Pass(untilSunday + 29*time.Hour)
		require.EqualValues(w.T, 1, season(w), "an extended week closed on Sunday")
		w.Pass(time.Hour)
		require.Equal(w.T, 10_000, has(ann, rules.Coin))

		boris := withScore(w, "Boris", 10)
		boss.Say("/admin fund small 50")
		boss.Say("/admin close small 2")
		boss.Say("/admin close small 2")
		boss.Told("never reopens")
		require.Equal(w.T, 50, has(boris, rules.Coin))
		require.EqualValues(w.T, 3, season(w))
		w.Skip(6 * state.Day)
		require.Equal(w.T, 50, has(boris, rules.Coin))
		require.EqualValues(w.T, 4, season(w))
	})
}

func TestAdminsDisqualifyASquadAndRenameAGuild(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, boss := someone(w, "Ann"), withScore(w, "Boris", 1), admin(w)
		for raid := range 2 {
			setOut(ann)
			steer(ann, oneBand)
			goHome(ann)
			if raid == 0 {
				for _, unconfirmed := range []string{"", tournament.Tag(state.Owner(boris.ID()))} {
					boss.Say("/admin dq small 1 " + unconfirmed)
					boss.Told("Place 1 is Ann")
				}
				boss.Told("small 1 " + tournament.Tag(state.Owner(ann.ID())))
				boss.Say("/admin dq small 1 " + tournament.Tag(state.Owner(ann.ID())))
			}
		}
		ann.Sees("disqualified")
		for _, period := range []string{"Week", "Season", "All time"} {
			boss.Say("/top")
			boss.Taps("Portal", period)
			boss.Lacks("Ann")
		}
		foundGuild(ann, "Rude = name")
		boss.Say("/admin guild nobody = Nice")
		boss.Told("No guild has that name")
		boss.Say("/admin guild rude = NAME = Nice")
		ann.Say("/guild")
		ann.Sees("⚜️ Nice")
		w.Pass(untilSunday)
		require.Equal(w.T, 456+912, has(boris, rules.Coin))
		require.Empty(w.T, ann.Events("portal.prize"))
		w.Pass(time.Hour)
		boss.Visit("season", "top")
		boss.Lacks("Ann")
	})
}

func TestCheckFindsDamage(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, _, hall := smallGuild(w, bottest.Direct, bottest.Direct)
		editOwnBase(ann, func(base *state.Base) { base.Stock[rules.Portalin] = 1 })
		offer(ann, "1")
		w.Pass(untilSunday)
		setOut(ann)
		id, s := ann.ID(), saveOf(ann)
		for what, damage := range map[string]func(store.Tx){
			"a lost lot":    market.LotRecord(s.Lots[0]).Delete,
			"a lost raid":   raid.Record(state.Owner(id), rules.Small).Delete,
			"a lost guild":  state.GuildID(-hall).Record().Delete,
			"a lost member": state.SaveOf(id).Delete,
			"a late coin":   func(tx store.Tx) { tx.Add("ledger/fund/portal/small/1/coin", 1) },
		} {
			w.View(func(sound store.Reader) {
				damaged := store.NewBuffer(sound)
				damage(damaged)
				if theGame.Check(damaged) == nil {
					w.T.Errorf("Check misses %s", what)
				}
			})
		}
	})
}

func TestTheFullestPageOfTheTableFitsItsCaption(t *testing.T) {
	t.Parallel()
	setup := onFriday()
	setup.Pictures = true
	bottest.Run(t, setup, func(w *bottest.World) {
		ann := someone(w, longName)
		foundGuild(ann, longName)
		// All three of the Tower's squads stand on the second page, with the guild before it and Ann after.
		best := economy.RivalCrystals(rules.Small, len(economy.RivalLevels)-1)
		scores := map[state.Owner]int{saveOf(ann).Guild.Owner(): 123_456, state.Owner(ann.ID()): 1}
		for i := range 15 {
			other := w.Player(bottest.Direct, strings.Repeat("Я", 40), "en")
			other.Say("/portal")
			scores[state.Owner(other.ID())] = best + 100 - i
			if i == 14 {
				scores[state.Owner(other.ID())] = 2
			}
		}
		setUp(w, func(tx games.World) error {
			for o, crystals := range scores {
				score(tx, o, crystals)
			}
			return nil
		})
		crowd(w, 0, 123_456_789)
		ann.Say("/lang")
		ann.Tap("Русский")
		ann.Visit(game, "top", 1, 1, 1)
		require.Equal(w.T, 2, strings.Count(ann.Screen().Text, "👈"), ann.Screen().Text)
	})
}
