package rules

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
)

func must(t *testing.T, err error) {
	t.Helper()
	require.NoError(t, err)
}

func TestEncounterTable(t *testing.T) {
	type row struct{ tier1, tier2, mods, scrap, skulls int }
	for level, want := range []row{
		{2, 0, 0, 14, 1}, {2, 0, 2, 20, 1}, {3, 0, 2, 27, 1}, {0, 2, 3, 35, 2}, {4, 1, 0, 41, 2},
		{5, 0, 4, 47, 2}, {5, 0, 7, 56, 3}, {3, 2, 5, 62, 3}, {0, 4, 5, 67, 3},
	} {
		for seed := range dice.Dice(200) {
			wing := enemyWing(&seed, level, nil)
			got := row{
				tier2: wing.sum(func(s *Ship) int { return count(s.Tier2) }),
				mods:  wing.sum(func(s *Ship) int { return ModSlots - s.Has(0) }), skulls: Skulls(level),
			}
			got.tier1 = len(wing) - got.tier2
			require.LessOrEqual(t, wing.Torpedoes(), maxStack, "level %d has the wing %v", level, wing)
			require.LessOrEqual(t, wing.Repairs(), maxStack, "level %d has the wing %v", level, wing)
			require.NoError(t, wing.check(), "level %d has the wing %v", level, wing)
			b := battle(1, nil, wing)
			for len(b.Wings[Theirs]) > 0 {
				b.wound(Theirs, 0, 100)
			}
			got.scrap = b.Scrap
			require.Equal(t, want, got, "level %d: got %v, want %v", level, got, want)
		}
	}
}

func TestScrapOfTheSourcesExampleOnEitherSide(t *testing.T) {
	wreck := NewShip(Bomber, true)
	wreck.fit(ATK, 0)
	for _, side := range []Side{Ours, Theirs} {
		b := battle(1, Wing{wreck}, Wing{wreck})
		b.wound(side, 0, 100)
		assert.Equal(t, 16, b.Scrap, "a tier 2 ship with one mod leaves %d scrap on side %d", b.Scrap, side)
	}
}

func TestThreeOfAKindBringTheirCounter(t *testing.T) {
	bombers := func(against Wing) (total int) {
		for seed := range dice.Dice(200) {
			total += enemyWing(&seed, 0, against).count(Bomber)
		}
		return total
	}
	two, three := bombers(Wing{destroyer, destroyer}), bombers(Wing{destroyer, destroyer, destroyer})
	assert.GreaterOrEqual(t, three, 2*two)
}

// won returns a run just after a win whose last enemy left 7 scrap.
func won(t *testing.T, seed dice.Dice, level, scrap int) *Run {
	t.Helper()
	r := NewRun(seed, seed, Standard(1))
	r.Phase, r.Scrap, r.Credits = Fighting, scrap-7, 0
	r.Battle = *battle(25, Wing{interceptor.at(2)}, Wing{bomber.at(1)})
	r.Battle.Level = level
	must(t, r.Fight(Move{Act: Attack}))
	return r
}

func TestAWinPaysCreditsAndDice(t *testing.T) {
	for level, c := range []struct{ scrap, dice, left int }{
		{19, 0, 19}, {20, 1, 0}, {39, 1, 19}, {40, 2, 0}, {60, 3, 0}, {85, 3, 25}, {7, 0, 7}, {7, 0, 7}, {7, 0, 7},
	} {
		r := won(t, 1, level, c.scrap)
		s := r.News.Spoils
		assert.Equal(t, Credits(level+1), r.Credits-s.Bonus,
			"level %d with %d scrap pays %+v and leaves %d", level, c.scrap, s, r.Scrap)
		require.Len(t, s.Dice, c.dice, "level %d with %d scrap pays %+v and leaves %d", level, c.scrap, s, r.Scrap)
		assert.Equal(t, c.left, r.Scrap, "level %d with %d scrap pays %+v and leaves %d", level, c.scrap, s, r.Scrap)
		assert.Equal(t, level >= 6, slices.ContainsFunc(r.Gifts, func(gift []Item) bool { return len(gift) == 3 }),
			"level %d gives %v", level, r.Gifts)
	}
}

func TestLootTable(t *testing.T) {
	want := [][]Item{2: {HP}, {SP}, {HEAL}, {ATK}, {MSL}, {ARM}, {SUP}, {REB, HEAL}, {UPG}, {UPG, HEAL}, {UPG, UPG, HEAL}}
	seen := map[int]bool{}
	for seed := range dice.Dice(1500) {
		r, sum := won(t, seed, 0, ScrapPerDie*(1+int(seed%3))), 0
		for _, roll := range r.News.Spoils.Dice {
			sum += roll
		}
		got := slices.Concat(r.Gifts...)
		if health := r.Wing()[0].Health; health == 10 {
			got = append(got, HEAL)
		} else if health != 2+VictoryRepair {
			t.Fatalf("the survivor has %d health", health)
		}
		seen[sum] = true
		require.Equal(t, want[sum], got, "a sum of %d gives %v and %d credits", sum, got, r.Credits)
		require.Equal(t, Credits(1+2*count(sum == 1 || sum == 4)), r.Credits,
			"a sum of %d gives %v and %d credits", sum, got, r.Credits)
	}
	assert.Len(t, seen, 12)
}

func TestTheNextBattleStartsAtTurnOneWithAShuffledEnemy(t *testing.T) {
	leaders := map[Kind]bool{}
	for seed := range dice.Dice(30) {
		r := won(t, seed, 0, 7)
		r.meet(BossLevel, bossWing(Hunter))
		must(t, r.Engage())
		leaders[r.Battle.Wings[Theirs][0].Kind] = true
		require.Equal(t, 1, r.Battle.Turn, "the battle starts as %+v", r.Battle)
		require.Zero(t, r.Battle.Scrap, "the battle starts as %+v", r.Battle)
	}
	assert.Len(t, leaders, 3)
}

func docked(credits Credits, wing ...Ship) *Run {
	return &Run{Phase: Docked, Credits: credits, Stock: slices.Clone(Mods), Battle: Battle{Wings: [2]Wing{wing}}}
}

func TestPriceTable(t *testing.T) {
	for item, price := range map[Item]Credits{ATK: 3, HP: 2, SP: 3, MSL: 4, SUP: 3, ARM: 3, REB: 3, HEAL: 2, UPG: 4, NEW: 3} {
		err := docked(price-1, bomber.at(1)).Buy(item, ShipSlot{}, Support)
		require.ErrorIs(t, err, Shortfall{1}, "%v for a credit less: %v", item, err)
		r := docked(price, bomber.at(1))
		require.NoError(t, r.Buy(item, ShipSlot{}, Support), "%v does not cost %d", item, price)
		assert.Zero(t, r.Credits, "%v does not cost %d", item, price)
	}
	assert.Equal(t, Credits(8), docked(0, ship(Bomber, MSL), ship(Support, MSL)).Price(MSL))
}

func TestServices(t *testing.T) {
	r := docked(99, ship(Bomber, ATK, ARM).at(5), destroyer.at(1))
	must(t, r.Buy(UPG, ShipSlot{}, 0))
	must(t, r.Buy(NEW, ShipSlot{}, Support))
	upgraded := Ship{Kind: Bomber, Tier2: true, Mods: [ModSlots]Item{ATK, ARM}}
	expectWings(t, "UPG and NEW", &r.Battle, Wing{upgraded.at(9), destroyer.at(1), support}, nil)
	must(t, r.Buy(HEAL, ShipSlot{}, 0))
	expectWings(t, "HEAL", &r.Battle, Wing{upgraded.at(12), destroyer, support}, nil)
	must(t, r.Buy(HP, ShipSlot{Ship: 1}, 0))
	for what, err := range map[string]error{
		"a second UPG": r.Buy(UPG, ShipSlot{}, 0), "a mod twice on a ship": r.Buy(ATK, ShipSlot{Slot: 1}, 0),
		"a sold mod": r.Buy(HP, ShipSlot{Ship: 2}, 0), "a boss": r.Buy(NEW, ShipSlot{}, Carrier),
	} {
		require.ErrorIs(t, err, ErrNotNow, "%s: %v", what, err)
	}
}

func TestEveryEventHasAChoiceAndAWayOut(t *testing.T) {
	assert.GreaterOrEqual(t, len(Events), 20)
	for _, event := range Events {
		first := event.Options[0]
		assert.Zero(t, first.Needs, "%s has the options %+v", event.Name, event.Options)
		assert.Zero(t, first.Cost, "%s has the options %+v", event.Name, event.Options)
		assert.Zero(t, event.Options[1].Needs, "%s has the options %+v", event.Name, event.Options)
	}
}

func TestEffectsKeepTheWingWithinItsLimits(t *testing.T) {
	r := docked(0, bomber.at(2), support, support, support)
	r.Sector, r.Route = 1, make([]int, 10)
	r.apply(Effect{Damage: 4, Recruit: Destroyer})
	r.apply(Effect{Repair: 1, Recruit: Destroyer})
	expectWings(t, "damage and recruits", &r.Battle, Wing{bomber.at(2), support.at(5), support.at(5), support.at(5), destroyer}, nil)
	r.apply(Effect{Ambush: true})
	assert.Equal(t, prices[NEW], r.Credits)
	assert.Equal(t, Briefing, r.Phase)
	assert.Equal(t, 8, r.Battle.Level)
}

func TestScore(t *testing.T) {
	for want, r := range map[int]Run{
		0:   {Sector: 1, Phase: Lost, Credits: 12},
		200: {Sector: 1, Phase: Lost, Route: make([]int, 5), Credits: 12},
		1630: {
			Sector: 1, Phase: Won, Route: make([]int, 12), Credits: 3, Turns: 100, Battle: Battle{Wings: [2]Wing{{bomber, support}}},
		},
		1050: {Sector: 3, Phase: Won, Route: make([]int, 12), Turns: 900, Battle: Battle{Wings: [2]Wing{{bomber}}}},
	} {
		got := r.Score()
		assert.Equal(t, want, got, "%+v scores %d, want %d", r, got, want)
	}
}

func TestCheckFindsDamage(t *testing.T) {
	for what, damage := range map[string]func(*Run){
		"debt":          func(r *Run) { r.Credits = -1 },
		"a lost route":  func(r *Run) { r.Route = []int{7} },
		"no enemy":      func(r *Run) { r.Phase = Fighting },
		"no gift":       func(r *Run) { r.Phase = Fitting },
		"a dead ship":   func(r *Run) { r.Wing()[0].Health = 0 },
		"a strange mod": func(r *Run) { r.Wing()[0].Mods[0] = 99 },
	} {
		r := NewRun(1, 1, Standard(1))
		damage(r)
		require.Error(t, r.Check(), "Check passes %s", what)
	}
}
