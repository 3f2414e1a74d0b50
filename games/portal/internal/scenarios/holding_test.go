package scenarios

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
)

func TestAHoldingGrowsAndItsForgeTreatsASabre(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		w.Pass(state.Day)
		ann.Say("/portal")
		ann.Tap("Collect")
		ann.Told("Salt 0.3 kg")
		ann.Taps("Holding", "Build")
		ann.Sees("Forge: from 🏘️ Village")
		visit(ann, route.Work.At(route.WorkArgs{Work: economy.Work{Task: economy.Build, Subject: int(rules.Forge)}}))
		ann.Sees("needs a larger holding")
		ann.Taps("Back", "Village", "Build ·", "Build", "Forge", "Build ·", "Forge", "Sabre", "Make · 13,")
		require.Equal(w.T, 1, has(ann, rules.Treated(rules.Sabre)), "the forge made no sabre")
		ann.Tap("Knuckles")
		ann.Sees("over the daily limit")
		ann.Visit(game, "portals", int(route.Own))
		ann.Taps("Medium", "Build ·", "Best roster", "Grow clones", "Grow clones · 10,500", "Back", "Prepare and go")
		e, _ := raidOf(ann)
		require.Len(w.T, e.Raid.Roster, 10)
		require.Equal(w.T, 1_500, e.Raid.Roster[0].Melee.Left)
		require.Equal(w.T, []int{1, 2}, ann.Events("portal.holding"))
		require.Len(w.T, ann.Events("portal.crafted"), 1)
		require.Len(w.T, ann.Events("portal.collect"), 1)
		ann.Visit(game, "history", int(route.Own))
		ann.Sees("Preparation and fare", "7 clones")
	})
}

func TestTypedAmountsAreReadAsMeantOrRefusedWithTheReason(t *testing.T) {
	t.Parallel()
	bottest.Each(t, onFriday(), func(w *bottest.World, platform games.Platform) {
		ann := veteran(w, platform, "Ann").In(w.Group(platform))
		ann.Say("/portal")
		ann.Taps("Stores", "Raw goods", "Water")
		for _, c := range [][2]string{
			{"0", "above zero"}, {"-4", "above zero"}, {"1,5", "too fine"},
			{"9999999999999999999", "too much"}, {"a lot", "not a number"}, {"900 000", "short"},
		} {
			ann.Answer("Buy…", c[0])
			ann.Told(c[1])
		}
		ann.Answer("Buy…", "1 000")
		ann.Taps("Back", "Salt")
		ann.Answer("Buy…", "1,5")
		ann.Answer("Sell…", "2")
		ann.Told("not have that much")
		ann.Answer("Sell…", "0.5")
		require.Equal(w.T, 1_000, has(ann, rules.Water))
		require.Equal(w.T, 100, has(ann, rules.Salt))
		require.Equal(w.T, 100_000-7_000-3_000+600, has(ann, rules.Coin))
	})
}

func TestTheDenPaysForJobsAndForTheDaysBestRunInThePit(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		for _, score := range []int{2_000, 1_000, 6_000} {
			ann.As(game, func(w games.World) error {
				w.Emit(games.Event{Name: "slash.run", Player: w.Player(), Amount: score})
				return nil
			})
		}
		require.Equal(w.T, 300, has(ann, rules.Authority))
		ann.Visit(game, "den")
		ann.Tap("Keep watch")
		ann.Forge(game, "job", 2)
		ann.Sees("done in 1 h")
		w.Restart()
		w.Pass(time.Hour)
		// A job can fail, so Ann takes it again until one has paid.
		for tries := 1; !ann.Heard("it went well"); tries++ {
			require.Contains(w.T, chat(ann.Messages()), "got away with nothing")
			require.Less(w.T, tries, 4)
			ann.Visit(game, "den")
			ann.Tap("Keep watch")
			w.Pass(time.Hour)
		}
		require.Equal(w.T, 400, has(ann, rules.Authority))
		require.Nil(w.T, saveOf(ann).Job)
	})
}

func TestABoostRaisesWhatThePitPays(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		ann.As(game, func(w games.World) error {
			games.Spells.Put(w, []games.Spell{{Boost: "pit", Percent: 50, From: w.Now(), To: w.Now().Add(time.Hour)}})
			w.Emit(games.Event{Name: "slash.run", Player: w.Player(), Amount: 2_000})
			return nil
		})
		require.Equal(w.T, 150, has(ann, rules.Authority))
		ann.Visit(game, "den")
		ann.Sees("50%")
	})
}

// offer puts portalin on the market at its face value.
func offer(p *bottest.Player, n string) {
	p.World().T.Helper()
	p.Visit(game, "good", int(route.Own), int(rules.Portalin))
	p.Answer("Offer", n)
	p.Tap("100%")
}

func seller(w *bottest.World) *bottest.Player {
	ann := someone(w, "Ann")
	editOwnBase(ann, func(base *state.Base) { base.Stock[rules.Portalin] = 100 })
	return ann
}

func TestOfTwoBuyersForOneLotOneWins(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, cleo := seller(w), someone(w, "Boris"), someone(w, "Cleo")
		offer(ann, "10")
		require.Equal(w.T, 90, has(ann, rules.Portalin), "the goods must be in escrow")
		for _, p := range []*bottest.Player{boris, cleo} {
			p.Taps("Stores", "Market", "Portalin", "🛒 1")
		}
		w.Together(func() {
			boris.Tap("Buy the lot")
			cleo.Tap("Buy the lot")
		})
		require.Equal(w.T, 1, strings.Count(boris.Toast()+cleo.Toast(), "just been sold"))
		require.Equal(w.T, 10, has(boris, rules.Portalin)+has(cleo, rules.Portalin))
		require.Equal(w.T, 197_000, has(boris, rules.Coin)+has(cleo, rules.Coin))
		require.Equal(w.T, 102_850, has(ann, rules.Coin))
		require.Contains(w.T, chat(ann.Messages()), "you get 2850")
		require.Len(w.T, ann.Events("portal.sold"), 1)
		ann.Tap("↩️ 1")
		ann.Told("just been sold")

		boss := admin(w)
		boss.Say("/admin flows")
		boss.Sees("Ann — Coins: 1200 from 1 account") // the price, less the trader's bid
	})
}

func TestLotsKeepToTheBandAndAYoungAccountPassesOnLittle(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := seller(w)
		ann.Visit(game, "good", int(route.Own), int(rules.Portalin))
		ann.Answer("Offer", "10")
		for _, price := range []string{"2 099", "4501"} {
			ann.Answer("Another price", price)
			ann.Told("from 2100 to 4500")
		}
		ann.Answer("Another price", "4 500")
		offer(ann, "1")
		ann.Told("first 7 days")
		w.Skip(ledger.YoungAge)
		require.Equal(w.T, 100, has(ann, rules.Portalin))
		require.Contains(w.T, chat(ann.Messages()), "unsold")
		for range rules.MaxLots {
			offer(ann, "12")
		}
		ann.Visit(game, "good", int(route.Own), int(rules.Portalin))
		ann.Answer("Offer", "1")
		ann.Told("8 lots")
		ann.Visit(game, "mine")
		ann.Tap("↩️ 8")
		require.Equal(w.T, 16, has(ann, rules.Portalin))
		deleteAccount(ann)
		boris := someone(w, "Boris")
		boris.Taps("Stores", "Market")
		boris.Sees("Nothing is on offer")
	})
}

func TestAnAdminsGrantsAndTakingsCannotStallTheGame(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := withEstate(w, bottest.Direct, "Ann", "en")
		editOwnBase(ann, func(base *state.Base) {
			base.Tier, base.Buildings = rules.Landless, [rules.BuildingCount]int{}
			base.Stock[rules.Authority] = 3_000
			base.Stock[rules.Coin], base.Stock[rules.Pearl] = int(ledger.MaxAmount), int(ledger.MaxAmount)
		})
		ann.Visit(game, "squad", int(route.Own))
		ann.Sees("up to 500 authority")
		setOut(ann)
		steer(ann, oneLevel)
		admin(w).Say("/admin take Ann 1 authority a test")
		goHome(ann)
		ann.Tap("Raid again")
		ann.Sees("3000 authority")
		editOwnBase(ann, func(base *state.Base) { base.Stock[rules.Coin] = int(ledger.MaxAmount) })
		w.Pass(untilSunday)
		require.Contains(w.T, chat(ann.Messages()), "The fund of 456")
		require.EqualValues(w.T, 0, funded(w, tournament.ID{Size: rules.Small, Season: 1}))
	})
}
