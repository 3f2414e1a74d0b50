package economy

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gatehouse/games/portal/internal/rules"
)

func TestGoodsAccrueForTwoDaysAndCollectingOftenLosesNothing(t *testing.T) {
	after := func(hours, every int) rules.Goods {
		b := &Base{Tier: rules.Estate, Buildings: [rules.BuildingCount]int{rules.Laboratory: 1}}
		for hour := every; hour <= hours; hour += every {
			b.Open(0, time.Unix(int64(hour)*3600, 0))
			b.Collect()
		}
		return b.Stock
	}
	twoDays := Plans[rules.Laboratory].Daily.Percent(200)
	assert.EqualValues(t, twoDays, after(48, 1))
	assert.EqualValues(t, twoDays, after(48, 48))
	assert.EqualValues(t, twoDays, after(240, 240))
}

func TestABillBuysWhatLacksAndSellsSparePearls(t *testing.T) {
	b := &Base{Stock: rules.Goods{rules.Coin: 100, rules.Pearl: 60, rules.Water: 1}}
	must(t, b.Pay(rules.Goods{rules.Pearl: 10, rules.Water: 1, rules.Portalin: 1}))
	if want := (rules.Goods{rules.Coin: 4, rules.Pearl: 16}); b.Stock != want {
		t.Errorf("the stores hold %v", b.Stock)
	}
	if err := b.Pay(rules.Goods{rules.Portalin: 1}); !errors.Is(err, rules.Reason{Name: "coins", N: 200}) {
		t.Errorf("got %v", err)
	}
}

func TestPrepareHealsMendsAndHandsOutTheBestWeapon(t *testing.T) {
	b := maxOut().enlist(rules.Small, 2, rules.Clone{Fallen: true, Clothes: 50, Melee: rules.NewArm(rules.Treated(rules.Club))})
	b.Stock[rules.Treated(rules.Sabre)], b.Stock[rules.Treated(rules.Knife)] = 1, 1
	r, err := b.Depart(Trip{}, rules.Atlas{}, 1)
	must(t, err)
	m := r.Roster.Muster()
	assert.EqualValues(t, m.MaxHealth, m.Health)
	assert.EqualValues(t, 20, m.Elixirs)
	assert.EqualValues(t, rules.ClothesWear, r.Roster[1].Clothes)
	assert.EqualValues(t, 100, r.Roster[0].Rig)
	assert.EqualValues(t, rules.Treated(rules.Sabre), r.Roster[0].Melee.Kind)
	assert.EqualValues(t, rules.Treated(rules.Club), r.Roster[1].Melee.Kind)
	assert.EqualValues(t, 1, b.Stock[rules.Treated(rules.Knife)])
}

func TestAPouchHolds100RoundsFor100Transfers(t *testing.T) {
	b := maxOut().enlist(rules.Small, 1, rules.Clone{Gun: rules.NewArm(rules.Treated(rules.Pistol))})
	for transfer := 1; transfer <= 101; transfer++ {
		r, err := b.Depart(Trip{}, rules.Atlas{}, 1)
		must(t, err)
		b.Return(r)
		require.EqualValues(t, 100, r.Roster[0].Rounds, "transfer %d", transfer)
		require.EqualValues(t, 1+transfer/101, b.Today.Bought[rules.Pouch], "transfer %d", transfer)
	}
}

func TestTheTradersDailyStockIsAsLargeAsThePortal(t *testing.T) {
	b := &Base{Portals: [rules.SizeCount]bool{true, true}, Stock: rules.Goods{rules.Coin: 1e6}}
	must(t, b.Buy(rules.Rig, 10))
	refused(t, b.Buy(rules.Rig, 1), "stock")
	refused(t, b.Buy(rules.Treated(rules.Sabre), 1), "stock")
}

func TestThePitPaysTheDaysBestOnce(t *testing.T) {
	var b Base
	for _, run := range []struct{ score, pays int }{{400, 20}, {300, 0}, {6_000, 280}, {6_000, 0}, {50_000, 100}, {-5, 0}} {
		if got := b.Pit(run.score); got != run.pays {
			t.Errorf("a run of %d paid %d, want %d", run.score, got, run.pays)
		}
	}
	b.Stock[rules.Authority] = 50_000
	b.Open(1, time.Time{})
	if b.Pit(8_000) != 100 {
		t.Error("a new day must pay again, and less to the famous")
	}
}

func TestNoTradeOrCraftMakesAProfitOrADebt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := maxOut()
		b.Stock[rules.Coin] = rapid.IntRange(0, 500_000).Draw(t, "coins")
		for range 30 {
			before := b.Stock
			good, n := rules.Good(rapid.IntRange(-1, int(rules.GoodCount)).Draw(t, "good")), rapid.IntRange(-1, 60).Draw(t, "n")
			var err error
			switch rapid.IntRange(0, 2).Draw(t, "deal") {
			case 0:
				err = b.Buy(good, n)
			case 1:
				err = b.Sell(good, n)
			default:
				err = b.Do(Work{Craft, int(good), n})
			}
			_, debt := b.Stock.Change(rules.Goods{})
			require.Zero(t, debt)
			require.LessOrEqual(t, b.Stock.Worth(), before.Worth())
			if err != nil {
				require.Equal(t, before, b.Stock, "a refusal changed the stock: %v", err)
			}
		}
	})
}

func TestWhoeverCannotPayForAnyRaidIsRuined(t *testing.T) {
	b := maxOut().enlist(rules.Medium, 10, rules.Recruit())
	for coins, want := range map[int]bool{5_069: true, 5_070: false} {
		b.Stock[rules.Coin] = coins
		if b.Ruined() != want {
			t.Errorf("with %d coins and ten clones, ruined is %v", coins, !want)
		}
	}
}

func TestPearlsBuyLooksOnceAndGloryWithoutEnd(t *testing.T) {
	b := &Base{Stock: rules.Goods{rules.Pearl: 3_000}}
	for _, item := range []int{1, 0, 1} {
		must(t, b.Wear(Outfit, item))
	}
	must(t, b.Wear(Glory, 1))
	must(t, b.Wear(Glory, 2))
	assert.Equal(t, 3_000-300-1_000-1_500, b.Stock[rules.Pearl])
	refused(t, b.Wear(Glory, 3), "pearls")
}
