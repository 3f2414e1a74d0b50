package economy

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gatehouse/games/portal/internal/rules"
)

// maxOut returns a megapolis with every portal and workshop, and plenty of coins.
func maxOut() *Base {
	b := &Base{Tier: rules.Megapolis, Portals: [rules.SizeCount]bool{true, true, true, true}, Stock: rules.Goods{rules.Coin: 1e9}}
	b.Buildings[rules.Forge], b.Buildings[rules.GunShop], b.Buildings[rules.SewingShop] = 1, 1, 1
	b.Open(1, time.Unix(0, 0))
	return b
}

func (b *Base) enlist(size rules.Size, clones int, c rules.Clone) *Base {
	for range clones {
		b.Admit(c, size)
	}
	return b
}

func craft(good rules.Good, count int) Work {
	return Work{Craft, slices.IndexFunc(rules.Recipes, func(r rules.Recipe) bool { return r.Makes == good }), count}
}

func must(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, name string) {
	t.Helper()
	var reason rules.Reason
	require.ErrorAs(t, err, &reason)
	assert.Equal(t, name, reason.Name)
}

func TestThresholdsSizesAndFundShares(t *testing.T) {
	for size, want := range []struct {
		fewest, most, authority int
		tier                    rules.Tier
		fund                    rules.Coins
	}{
		{1, 3, 3_000, rules.Estate, 15_210}, {4, 10, 10_000, rules.Village, 20_280},
		{11, 25, 25_000, rules.Town, 25_350}, {26, 50, 50_000, rules.Megapolis, 30_420},
	} {
		size := rules.Size(size)
		below := Base{Tier: want.tier - 1, Stock: rules.Goods{rules.Authority: want.authority - 1}}
		owner, robber := Base{Tier: want.tier}, Base{Stock: rules.Goods{rules.Authority: want.authority}}
		assert.False(t, below.Leads(size), "size %d", size)
		assert.True(t, owner.Leads(size), "size %d", size)
		assert.False(t, owner.Robber(size), "size %d", size)
		assert.True(t, robber.Robber(size), "size %d", size)
		if got := FundShare(size, 100); got != want.fund {
			t.Errorf("100 fares of size %d add %d to the fund, want %d", size, got, want.fund)
		}
		b := maxOut().enlist(size, want.fewest-1, rules.Clone{})
		refused(t, b.Ready(Trip{Size: size}), "few")
		must(t, b.enlist(size, 1, rules.Clone{}).Ready(Trip{Size: size}))
		if got := len(b.enlist(size, 60, rules.Clone{}).Roster(size)); got != want.most {
			t.Errorf("size %d takes %d clones, want %d", size, got, want.most)
		}
	}
}

func TestAKillGivesCrystalsEqualToTheLevel(t *testing.T) {
	for _, c := range []struct {
		size                    rules.Size
		clones, level, crystals int
	}{{rules.Small, 3, 2, 6}, {rules.Large, 15, 12, 300}} {
		b := maxOut().enlist(c.size, c.clones, rules.Veteran())
		b.Squads[c.size].Progress.Passed = c.level - 1
		r, err := b.Depart(Trip{Size: c.size}, rules.Atlas{}, 1)
		must(t, err)
		for r.Engage(0, 0); r.Fight != nil; {
			must(t, r.Command(rules.Best(r.Options()).Order))
		}
		if r.Crystals != c.crystals {
			t.Errorf("a band on level %d gave %d crystals, want %d", c.level, r.Crystals, c.crystals)
		}
	}
}

func TestTheFareIs507AndRisesWithEachTransferOfADay(t *testing.T) {
	want := (rules.Goods{rules.Salt: 5, rules.Water: 1, rules.Portalin: 1, rules.Pearl: 10})
	require.EqualValues(t, want, rules.Fare)
	require.EqualValues(t, 100, rules.Salt.Unit())
	require.EqualValues(t, 10_000, rules.Gold)
	b := maxOut().enlist(rules.Small, 3, rules.Clone{})
	cost := func() int {
		before := b.Stock[rules.Coin]
		r, err := b.Depart(Trip{Lean: true}, rules.Atlas{}, 1)
		must(t, err)
		b.Return(r)
		return before - b.Stock[rules.Coin]
	}
	for nth := 1; nth <= 12; nth++ {
		if got := cost(); got != 3*507*nth {
			t.Errorf("transfer %d cost %d", nth, got)
		}
	}
	b.Open(2, time.Unix(0, 0))
	if cost() != 3*507 {
		t.Error("the fare did not turn over with the day")
	}
}

func TestRecipes(t *testing.T) {
	for makes, takes := range map[rules.Good]rules.Goods{
		rules.Treated(rules.Sabre):      {rules.Sabre: 1, rules.Pearl: 100, rules.Portalin: 10},
		rules.Treated(rules.Knuckles):   {rules.Knuckles: 1, rules.Pearl: 10, rules.Portalin: 1},
		rules.Treated(rules.Pistol):     {rules.Pistol: 1, rules.Pearl: 10, rules.Portalin: 1},
		rules.Treated(rules.MachineGun): {rules.MachineGun: 1, rules.Pearl: 250, rules.Portalin: 25},
		rules.Pouch:                     {rules.Leather: 10, rules.Portalin: 1, rules.Pearl: 10},
		rules.Rig:                       {rules.Vest: 2, rules.Portalin: 2, rules.Pearl: 20},
	} {
		b := maxOut()
		b.Stock = takes
		must(t, b.Do(craft(makes, 1)))
		if b.Stock != rules.Of(makes, 1) {
			t.Errorf("making good %d left %v", makes, b.Stock)
		}
	}
	plain, _ := rules.Sabre.Weapon()
	assert.EqualValues(t, 3_000, plain.Durability)
	assert.EqualValues(t, 1_500, rules.NewArm(rules.Treated(rules.Sabre)).Left)
}

func TestWorkshopsHaveDailyLimits(t *testing.T) {
	for _, day := range [][]Work{
		{craft(rules.Treated(rules.Sabre), 1)}, {craft(rules.Treated(rules.Knuckles), 10)},
		{craft(rules.Treated(rules.Axe), 1), craft(rules.Treated(rules.Knife), 1), craft(rules.Treated(rules.Knuckles), 1)},
		{craft(rules.Treated(rules.MachineGun), 1)}, {craft(rules.Treated(rules.Pistol), 25)},
	} {
		b := maxOut()
		for _, w := range day {
			must(t, b.Do(w))
		}
		one := day[len(day)-1]
		one.Count = 1
		refused(t, b.Do(one), "limit")
		b.Open(2, time.Unix(0, 0))
		must(t, b.Do(one))
	}
}

func TestWorkshopsNeedTheirTierAndMendingAfter100Batches(t *testing.T) {
	for shop, from := range map[rules.Building]rules.Tier{
		rules.Forge: rules.Village, rules.GunShop: rules.Town, rules.SewingShop: rules.Town,
	} {
		b := &Base{Tier: from - 1, Stock: rules.Goods{rules.Coin: 1e9}}
		refused(t, b.Do(Work{Task: Build, Subject: int(shop)}), "tier")
		b.Tier = from
		must(t, b.Do(Work{Task: Build, Subject: int(shop)}))
	}
	b := maxOut()
	for day := range rules.Day(100) {
		b.Open(day, time.Unix(0, 0))
		must(t, b.Do(craft(rules.Treated(rules.Knuckles), 1)))
	}
	refused(t, b.Do(craft(rules.Treated(rules.Knuckles), 1)), "blunt")
	must(t, b.Do(Work{Task: Mend, Subject: int(rules.Forge)}))
	must(t, b.Do(craft(rules.Treated(rules.Knuckles), 1)))
}

func TestUnderARobberEveryCloneNeeds500Authority(t *testing.T) {
	b := maxOut().enlist(rules.Small, 1, rules.Clone{Authority: 120})
	_, owners := b.Prepare(Trip{Lean: true})
	b.Tier, b.Stock[rules.Authority] = rules.Landless, 3_000
	roster, robbers := b.Prepare(Trip{Lean: true})
	assert.EqualValues(t, 500, roster[0].Authority)
	assert.EqualValues(t, 380, robbers[rules.Coin]-owners[rules.Coin])
}

func TestTheFirstRaidFixesTheRosterUntilTheNextTournament(t *testing.T) {
	b := maxOut().enlist(rules.Small, 2, rules.Clone{})
	r, err := b.Depart(Trip{}, rules.Atlas{}, 1)
	must(t, err)
	r.Progress.Passed = 4
	b.Return(r)
	refused(t, b.Toggle(rules.Small, 1), "locked")
	refused(t, b.Toggle(rules.Medium, 1), "locked")
	b.enlist(rules.Small, 1, rules.Clone{}).Fill(rules.Small)
	if len(b.Roster(rules.Small)) != 2 {
		t.Error("a clone joined a fixed roster")
	}
	b.Squads[rules.Small].Join(2)
	must(t, b.Toggle(rules.Small, 1))
	if b.Squads[rules.Small].Progress.Level() != 1 {
		t.Error("a new week starts on level 1")
	}
}

func TestPlacesPaid(t *testing.T) {
	for scored, want := range map[int]int{0: 0, 3: 3, 10: 10, 54: 10, 55: 11, 250: 50, 500: 100, 100_000: 100} {
		if got := Places(scored); got != want {
			t.Errorf("%d squads: %d places, want %d", scored, got, want)
		}
	}
	if got := Prizes(1_000, []int{300, 300, 150}); !slices.Equal(got, []rules.Coins{600, 300, 100}) {
		t.Errorf("crystals over place gave %v", got)
	}
}

func TestTheWholeFundIsPaidAndAHigherPlaceGetsNoLess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fund := rules.Coins(rapid.IntRange(0, 1e12).Draw(t, "fund"))
		crystals := rapid.SliceOfN(rapid.IntRange(1, 1<<32), 1, MostPlaces).Draw(t, "crystals")
		slices.Sort(crystals)
		slices.Reverse(crystals)
		prizes, rest := Prizes(fund, crystals), fund
		for i, prize := range prizes {
			rest -= prize
			if i > 0 && prize > prizes[i-1] {
				t.Fatalf("place %d gets more than the one above: %v", i+1, prizes)
			}
		}
		if rest != 0 {
			t.Fatalf("%d coins are left", rest)
		}
	})
}

func TestNoOmenChangesTheFareTheBandsOrTheirCrystals(t *testing.T) {
	raid := func(omen rules.Omen) [4]int {
		b := maxOut().enlist(rules.Small, 3, rules.Veteran())
		b.Squads[rules.Small].Progress.Passed = 1
		r, err := b.Depart(Trip{Omen: omen}, rules.Atlas{Seed: 3}, 1)
		must(t, err)
		for r.Cleared == 0 {
			must(t, r.Sweep())
		}
		return [4]int{b.Stock[rules.Coin], r.Bands, r.Crystals, r.Pearls}
	}
	for omen := range rules.Omen(rules.OmenCount) {
		assert.Equal(t, raid(0), raid(omen+1), "omen %d", omen+1)
	}
}
