package rules

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestGoodsAccrueForTwoDaysAndCollectingOftenLosesNothing(t *testing.T) {
	after := func(hours, every int) Goods {
		b := &Base{Tier: Estate, Buildings: [BuildingCount]int{Laboratory: 1}}
		for hour := every; hour <= hours; hour += every {
			b.Open(0, time.Unix(int64(hour)*3600, 0))
			b.Collect()
		}
		return b.Stock
	}
	twoDays := Plans[Laboratory].Daily.Percent(200)
	assert.EqualValues(t, twoDays, after(48, 1))
	assert.EqualValues(t, twoDays, after(48, 48))
	assert.EqualValues(t, twoDays, after(240, 240))
}

func TestABillBuysWhatLacksAndSellsSparePearls(t *testing.T) {
	b := &Base{Stock: Goods{Coin: 100, Pearl: 60, Water: 1}}
	must(t, b.Pay(Goods{Pearl: 10, Water: 1, Portalin: 1}))
	if want := (Goods{Coin: 4, Pearl: 16}); b.Stock != want {
		t.Errorf("the stores hold %v", b.Stock)
	}
	if err := b.Pay(Goods{Portalin: 1}); !errors.Is(err, Reason{"coins", 200}) {
		t.Errorf("got %v", err)
	}
}

func TestPrepareHealsMendsAndHandsOutTheBestWeapon(t *testing.T) {
	b := maxOut().enlist(Small, 2, Clone{Fallen: true, Clothes: 50, Melee: NewArm(Treated(Club))})
	b.Stock[Treated(Sabre)], b.Stock[Treated(Knife)] = 1, 1
	r, err := b.Depart(Trip{}, Atlas{}, 1)
	must(t, err)
	m := r.Roster.Muster()
	assert.EqualValues(t, m.MaxHealth, m.Health)
	assert.EqualValues(t, 20, m.Elixirs)
	assert.EqualValues(t, ClothesWear, r.Roster[1].Clothes)
	assert.EqualValues(t, 100, r.Roster[0].Rig)
	assert.EqualValues(t, Treated(Sabre), r.Roster[0].Melee.Kind)
	assert.EqualValues(t, Treated(Club), r.Roster[1].Melee.Kind)
	assert.EqualValues(t, 1, b.Stock[Treated(Knife)])
}

func TestAPouchHolds100RoundsFor100Transfers(t *testing.T) {
	b := maxOut().enlist(Small, 1, Clone{Gun: NewArm(Treated(Pistol))})
	for transfer := 1; transfer <= 101; transfer++ {
		r, err := b.Depart(Trip{}, Atlas{}, 1)
		must(t, err)
		b.Return(r)
		require.EqualValues(t, 100, r.Roster[0].Rounds, "transfer %d", transfer)
		require.EqualValues(t, 1+transfer/101, b.Today.Bought[Pouch], "transfer %d", transfer)
	}
}

func TestTheTradersDailyStockIsAsLargeAsThePortal(t *testing.T) {
	b := &Base{Portals: [SizeCount]bool{true, true}, Stock: Goods{Coin: 1e6}}
	must(t, b.Buy(Rig, 10))
	refused(t, b.Buy(Rig, 1), "stock")
	refused(t, b.Buy(Treated(Sabre), 1), "stock")
}

func TestThePitPaysTheDaysBestOnce(t *testing.T) {
	var b Base
	for _, run := range []struct{ score, pays int }{{400, 20}, {300, 0}, {6_000, 280}, {6_000, 0}, {50_000, 100}, {-5, 0}} {
		if got := b.Pit(run.score); got != run.pays {
			t.Errorf("a run of %d paid %d, want %d", run.score, got, run.pays)
		}
	}
	b.Stock[Authority] = 50_000
	b.Open(1, time.Time{})
	if b.Pit(8_000) != 100 {
		t.Error("a new day must pay again, and less to the famous")
	}
}

func TestNoTradeOrCraftMakesAProfitOrADebt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := maxOut()
		b.Stock[Coin] = rapid.IntRange(0, 500_000).Draw(t, "coins")
		for range 30 {
			before := b.Stock
			good, n := Good(rapid.IntRange(-1, int(GoodCount)).Draw(t, "good")), rapid.IntRange(-1, 60).Draw(t, "n")
			var err error
			switch rapid.IntRange(0, 2).Draw(t, "deal") {
			case 0:
				err = b.Buy(good, n)
			case 1:
				err = b.Sell(good, n)
			default:
				err = b.Do(Work{Craft, int(good), n})
			}
			_, debt := b.Stock.Change(Goods{})
			require.Zero(t, debt)
			require.LessOrEqual(t, b.Stock.Worth(), before.Worth())
			if err != nil {
				require.Equal(t, before, b.Stock, "a refusal changed the stock: %v", err)
			}
		}
	})
}

func TestWhoeverCannotPayForAnyRaidIsRuined(t *testing.T) {
	b := maxOut().enlist(Medium, 10, Recruit())
	for coins, want := range map[int]bool{5_069: true, 5_070: false} {
		b.Stock[Coin] = coins
		if b.Ruined() != want {
			t.Errorf("with %d coins and ten clones, ruined is %v", coins, !want)
		}
	}
}
