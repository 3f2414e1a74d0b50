package portal

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/rules"
)

func TestAHoldingGrowsAndItsForgeTreatsASabre(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.someone("Ann")
		r.Pass(day)
		ann.Say("/portal")
		ann.Tap("Collect")
		ann.Told("Salt ×0.3")
		ann.taps("Holding", "Build", "Forge")
		ann.Sees("needs a larger holding")
		ann.taps("Back", "Village", "Build ·", "Build", "Forge", "Build ·", "Forge", "Sabre", "Make · 13,")
		r.expect(ann.has(rules.Treated(rules.Sabre)) == 1, "the forge made no sabre")
		ann.Tap("Knuckles")
		ann.Sees("over the daily limit")
		ann.visit(ownSide.at("portals"))
		ann.taps("Medium", "Build ·", "Add the best 3", "Grow clones", "Grow clones · 10,500", "Back", "Prepare and go")
		e, _ := ann.raid()
		r.expect(len(e.Raid.Roster) == 10 && e.Raid.Roster[0].Melee.Left == 1_500, "the squad is %+v", e.Raid.Roster)
		r.expect(slices.Equal(ann.Events("portal.holding"), []int{1, 2}) && len(ann.Events("portal.crafted")) == 1 && len(ann.Events("portal.collect")) == 1, "events are missing")
		ann.visit(ownSide.at("history"))
		ann.Sees("Preparation and fare", "7 clones")
	})
}

func TestTypedAmountsAreReadAsMeantOrRefusedWithTheReason(t *testing.T) {
	t.Parallel()
	bottest.Each(t, hosting(), func(w *bottest.World, platform games.Platform) {
		r := realm{w}
		ann := r.veteran(platform, "Ann").in(w.Group(platform))
		ann.Say("/portal")
		ann.taps("Stores", "Raw goods", "Water")
		for _, c := range [][2]string{{"0", "above zero"}, {"-4", "above zero"}, {"1,5", "too fine"}, {"9999999999999999999", "too much"}, {"a lot", "not a number"}, {"900 000", "short"}} {
			ann.Answer("Buy…", c[0])
			ann.Told(c[1])
		}
		ann.Answer("Buy…", "1 000")
		ann.taps("Back", "Salt")
		ann.Answer("Buy…", "1,5")
		ann.Answer("Sell…", "2")
		ann.Told("not have that much")
		ann.Answer("Sell…", "0.5")
		r.expect(ann.has(rules.Water) == 1_000 && ann.has(rules.Salt) == 100 && ann.has(rules.Coin) == 100_000-7_000-3_000+600, "Ann has %v", r.stock(owner(ann.ID())))
	})
}

func TestTheDenPaysForJobsAndForTheDaysBestRunInThePit(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.someone("Ann")
		for _, score := range []int{2_000, 1_000, 6_000} {
			r.stage(ann.ID(), func(w games.World) error {
				w.Emit(games.Event{Name: "slash.run", Player: w.Player(), Amount: score})
				return nil
			})
		}
		r.expect(ann.has(rules.Authority) == 300, "the pit paid %d", ann.has(rules.Authority))
		ann.visit(games.At("den"))
		ann.Tap("Keep watch")
		ann.Forge(name, takeJob, 2)
		ann.Sees("1 h to go")
		r.Restart()
		r.Pass(time.Hour)
		// A job can fail, so Ann takes it again until one has paid.
		for tries := 1; !ann.Heard("it went well"); tries++ {
			r.expect(ann.Heard("got away with nothing") && tries < 4, "after the job: %v", ann.Messages())
			ann.visit(games.At("den"))
			ann.Tap("Keep watch")
			r.Pass(time.Hour)
		}
		r.expect(ann.has(rules.Authority) == 400 && ann.save().Job == nil, "Ann has %d authority", ann.has(rules.Authority))
	})
}

// offer puts portalin on the market at its face value.
func (p person) offer(n string) {
	p.realm.T.Helper()
	p.visit(ownSide.at("good", int(rules.Portalin)))
	p.Answer("Offer", n)
	p.Tap("100%")
}

func (r realm) seller() person {
	ann := r.someone("Ann")
	ann.change(func(h *holder) { h.Stock[rules.Portalin] = 100 })
	return ann
}

func TestOfTwoBuyersForOneLotOneWins(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann, boris, cleo := r.seller(), r.someone("Boris"), r.someone("Cleo")
		ann.offer("10")
		r.expect(ann.has(rules.Portalin) == 90, "the goods must be in escrow")
		for _, p := range []person{boris, cleo} {
			p.taps("Market", "Portalin", "🛒 1")
		}
		r.Together(func() {
			boris.Tap("Buy the lot")
			cleo.Tap("Buy the lot")
		})
		r.expect(strings.Count(boris.Toast()+cleo.Toast(), "just been sold") == 1, "the toasts: %q, %q", boris.Toast(), cleo.Toast())
		r.expect(boris.has(rules.Portalin)+cleo.has(rules.Portalin) == 10 && boris.has(rules.Coin)+cleo.has(rules.Coin) == 197_000, "the buyers' books are wrong")
		r.expect(ann.has(rules.Coin) == 102_850 && ann.Heard("you get 2850") && len(ann.Events("portal.sold")) == 1, "the seller has %d", ann.has(rules.Coin))
		ann.Tap("↩️ 1")
		ann.Told("just been sold")
	})
}

func TestLotsKeepToTheBandAndAYoungAccountPassesOnLittle(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.seller()
		ann.visit(ownSide.at("good", int(rules.Portalin)))
		ann.Answer("Offer", "10")
		for _, price := range []string{"2 099", "4501"} {
			ann.Answer("Another price", price)
			ann.Told("from 2100 to 4500")
		}
		ann.Answer("Another price", "4 500")
		ann.offer("1")
		ann.Told("first 7 days")
		r.skip(rules.YoungDays * day)
		r.expect(ann.has(rules.Portalin) == 100 && ann.Heard("unsold"), "an old lot must come back")
		for range rules.MaxLots {
			ann.offer("12")
		}
		ann.visit(ownSide.at("good", int(rules.Portalin)))
		ann.Answer("Offer", "1")
		ann.Told("8 lots")
		ann.visit(games.At("mine"))
		ann.Tap("↩️ 8")
		r.expect(ann.has(rules.Portalin) == 16, "withdrawing left %d", ann.has(rules.Portalin))
		ann.deleteAccount()
		boris := r.someone("Boris")
		boris.Tap("Market")
		boris.Sees("Nothing is on offer")
	})
}

func TestAnAdminsGrantsAndTakingsCannotStallTheGame(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.settler(bottest.Direct, "Ann", "en")
		ann.change(func(h *holder) {
			h.Tier, h.Buildings = rules.Landless, [rules.BuildingCount]int{}
			h.Stock[rules.Authority], h.Stock[rules.Coin], h.Stock[rules.Pearl] = 3_000, int(ledger.MaxAmount), int(ledger.MaxAmount)
		})
		ann.visit(ownSide.at("squad"))
		ann.Sees("need 500 authority each")
		ann.setOut()
		ann.steer(oneLevel)
		r.boss().Say("/admin take Ann 1 authority a test")
		ann.goHome()
		ann.Tap("Raid again")
		ann.Sees("3000 authority")
		ann.change(func(h *holder) { h.Stock[rules.Coin] = int(ledger.MaxAmount) })
		r.Pass(untilSunday)
		r.expect(ann.Heard("wins 456") && r.funded(contest{rules.Small, 1}) == 0, "a full purse stalled the payout")
	})
}
