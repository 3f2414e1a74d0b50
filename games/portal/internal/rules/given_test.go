package rules

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// maxOut returns a megapolis with every portal and workshop, and plenty of coins.
func maxOut() *Base {
	b := &Base{Tier: Megapolis, Portals: [SizeCount]bool{true, true, true, true}, Stock: Goods{Coin: 1e9}}
	b.Buildings[Forge], b.Buildings[GunShop], b.Buildings[SewingShop] = 1, 1, 1
	b.Open(1, time.Unix(0, 0))
	return b
}

func (b *Base) enlist(size Size, clones int, c Clone) *Base {
	for range clones {
		b.Admit(c, size)
	}
	return b
}

func craft(good Good, count int) Work {
	return Work{Craft, slices.IndexFunc(Recipes, func(r Recipe) bool { return r.Makes == good }), count}
}

func must(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, name string) {
	t.Helper()
	var reason Reason
	require.ErrorAs(t, err, &reason)
	assert.Equal(t, name, reason.Name)
}

func TestThresholdsSizesAndFundShares(t *testing.T) {
	for size, want := range []struct {
		fewest, most, authority int
		tier                    Tier
		fund                    Coins
	}{{1, 3, 3_000, Estate, 15_210}, {4, 10, 10_000, Village, 20_280}, {11, 25, 25_000, Town, 25_350}, {26, 50, 50_000, Megapolis, 30_420}} {
		size := Size(size)
		below := Base{Tier: want.tier - 1, Stock: Goods{Authority: want.authority - 1}}
		owner, robber := Base{Tier: want.tier}, Base{Stock: Goods{Authority: want.authority}}
		assert.False(t, below.Leads(size), "size %d", size)
		assert.True(t, owner.Leads(size), "size %d", size)
		assert.False(t, owner.Robber(size), "size %d", size)
		assert.True(t, robber.Robber(size), "size %d", size)
		if got := FundShare(size, 100); got != want.fund {
			t.Errorf("100 fares of size %d add %d to the fund, want %d", size, got, want.fund)
		}
		b := maxOut().enlist(size, want.fewest-1, Clone{})
		refused(t, b.Ready(Trip{Size: size}), "few")
		must(t, b.enlist(size, 1, Clone{}).Ready(Trip{Size: size}))
		if got := len(b.enlist(size, 60, Clone{}).Roster(size)); got != want.most {
			t.Errorf("size %d takes %d clones, want %d", size, got, want.most)
		}
	}
}

func TestAKillGivesCrystalsEqualToTheLevel(t *testing.T) {
	for _, c := range []struct {
		size                    Size
		clones, level, crystals int
	}{{Small, 3, 2, 6}, {Large, 15, 12, 300}} {
		b := maxOut().enlist(c.size, c.clones, Veteran())
		b.Squads[c.size].Progress.Passed = c.level - 1
		r, err := b.Depart(Trip{Size: c.size}, Atlas{}, 1)
		must(t, err)
		for r.Engage(0, 0); r.Fight != nil; {
			must(t, r.Command(Best(r.Options()).Order))
		}
		if r.Crystals != c.crystals {
			t.Errorf("a band on level %d gave %d crystals, want %d", c.level, r.Crystals, c.crystals)
		}
	}
}

func TestTheFareIs507AndRisesWithEachTransferOfADay(t *testing.T) {
	want := (Goods{Salt: 5, Water: 1, Portalin: 1, Pearl: 10})
	require.EqualValues(t, want, Fare)
	require.EqualValues(t, 100, Salt.Unit())
	require.EqualValues(t, 10_000, Gold)
	b := maxOut().enlist(Small, 3, Clone{})
	cost := func() int {
		before := b.Stock[Coin]
		r, err := b.Depart(Trip{Lean: true}, Atlas{}, 1)
		must(t, err)
		b.Return(r)
		return before - b.Stock[Coin]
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
	for makes, takes := range map[Good]Goods{
		Treated(Sabre): {Sabre: 1, Pearl: 100, Portalin: 10}, Treated(Knuckles): {Knuckles: 1, Pearl: 10, Portalin: 1},
		Treated(Pistol): {Pistol: 1, Pearl: 10, Portalin: 1}, Treated(MachineGun): {MachineGun: 1, Pearl: 250, Portalin: 25},
		Pouch: {Leather: 10, Portalin: 1, Pearl: 10}, Rig: {Vest: 2, Portalin: 2, Pearl: 20},
	} {
		b := maxOut()
		b.Stock = takes
		must(t, b.Do(craft(makes, 1)))
		if b.Stock != Of(makes, 1) {
			t.Errorf("making good %d left %v", makes, b.Stock)
		}
	}
	plain, _ := Sabre.Weapon()
	assert.EqualValues(t, 3_000, plain.Durability)
	assert.EqualValues(t, 1_500, NewArm(Treated(Sabre)).Left)
}

func TestWorkshopsHaveDailyLimits(t *testing.T) {
	for _, day := range [][]Work{
		{craft(Treated(Sabre), 1)}, {craft(Treated(Knuckles), 10)}, {craft(Treated(Axe), 1), craft(Treated(Knife), 1), craft(Treated(Knuckles), 1)},
		{craft(Treated(MachineGun), 1)}, {craft(Treated(Pistol), 25)},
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
	for shop, from := range map[Building]Tier{Forge: Village, GunShop: Town, SewingShop: Town} {
		b := &Base{Tier: from - 1, Stock: Goods{Coin: 1e9}}
		refused(t, b.Do(Work{Task: Build, Subject: int(shop)}), "tier")
		b.Tier = from
		must(t, b.Do(Work{Task: Build, Subject: int(shop)}))
	}
	b := maxOut()
	for day := range Day(100) {
		b.Open(day, time.Unix(0, 0))
		must(t, b.Do(craft(Treated(Knuckles), 1)))
	}
	refused(t, b.Do(craft(Treated(Knuckles), 1)), "blunt")
	must(t, b.Do(Work{Task: Mend, Subject: int(Forge)}))
	must(t, b.Do(craft(Treated(Knuckles), 1)))
}

func TestUnderARobberEveryCloneNeeds500Authority(t *testing.T) {
	b := maxOut().enlist(Small, 1, Clone{Authority: 120})
	_, owners := b.Prepare(Trip{Lean: true})
	b.Tier, b.Stock[Authority] = Landless, 3_000
	roster, robbers := b.Prepare(Trip{Lean: true})
	assert.EqualValues(t, 500, roster[0].Authority)
	assert.EqualValues(t, 380, robbers[Coin]-owners[Coin])
}

func TestTheFirstRaidFixesTheRosterUntilTheNextTournament(t *testing.T) {
	b := maxOut().enlist(Small, 2, Clone{})
	r, err := b.Depart(Trip{}, Atlas{}, 1)
	must(t, err)
	r.Progress.Passed = 4
	b.Return(r)
	refused(t, b.Toggle(Small, 1), "locked")
	refused(t, b.Toggle(Medium, 1), "locked")
	b.enlist(Small, 1, Clone{}).Fill(Small)
	if len(b.Roster(Small)) != 2 {
		t.Error("a clone joined a fixed roster")
	}
	b.Squads[Small].Join(2)
	must(t, b.Toggle(Small, 1))
	if b.Squads[Small].Progress.Level() != 1 {
		t.Error("a new week starts on level 1")
	}
}

func TestPlacesPaid(t *testing.T) {
	for scored, want := range map[int]int{0: 0, 3: 3, 10: 10, 54: 10, 55: 11, 250: 50, 500: 100, 100_000: 100} {
		if got := Places(scored); got != want {
			t.Errorf("%d squads: %d places, want %d", scored, got, want)
		}
	}
	if got := Prizes(1_000, []int{300, 300, 150}); !slices.Equal(got, []Coins{600, 300, 100}) {
		t.Errorf("crystals over place gave %v", got)
	}
}

func TestTheWholeFundIsPaidAndAHigherPlaceGetsNoLess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fund := Coins(rapid.IntRange(0, 1e12).Draw(t, "fund"))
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
