package rules

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// drawn returns a raid of three recruits on a map in the signs of dungeon.Drawn.
func drawn(rows ...string) *Raid {
	r := &Raid{Roster: Roster{Recruit(), Recruit(), Recruit()}, Progress: Progress{Floor: dungeon.Drawn(rows)}}
	r.Enter(1)
	r.Begin(1)
	return r
}

func TestTrapsTakeAnElixirOrAClone(t *testing.T) {
	for row, want := range map[string][2]int{"@^": {3, 8}, "@X": {2, 9}, "@D": {3, 8}, "@B": {2, 9}} {
		r := drawn(row)
		must(t, r.Step(dungeon.Right))
		if r.Before != nil {
			must(t, r.Decide(true))
			assert.Positive(t, r.Pearls, row)
		}
		m := r.Roster.Muster()
		assert.Equal(t, want, [2]int{m.Standing, m.Elixirs}, row)
	}
}

func TestTheWayOutOpensOnceAllBandsHaveFallenAndLevel1FollowsLevel20(t *testing.T) {
	r := drawn("@>#1")
	must(t, r.Step(dungeon.Right))
	assert.Zero(t, r.Cleared)
	r = drawn("@>")
	r.Progress.Passed, r.Progress.Relics = Levels-1, Relics{RelicNamed("owl")}
	must(t, r.Step(dungeon.Right))
	assert.Equal(t, Progress{Lap: 1, Deepest: Levels}, r.Progress)
}

func TestALevelsLootPaysOnceADay(t *testing.T) {
	r := drawn("@$")
	must(t, r.Step(dungeon.Right))
	require.Equal(t, 3*ChestPearls, r.Pearls)
	for day, chests := range []int{1: 0, 2: 1} {
		if day > 0 {
			r.Progress.Floor = dungeon.Drawn([]string{"@$"})
			r.Enter(Day(day))
			assert.Equal(t, chests, r.Floor().Where(1<<dungeon.Chest).Len(), "day %d", day)
		}
	}
}

func TestOnlyARankedRaidCountsCrystals(t *testing.T) {
	for kind, want := range map[Kind]int{Ranked: 3, Foraging: 0, Guided: 0, Lent: 0} {
		r := drawn("@1")
		r.Kind = kind
		must(t, r.Step(dungeon.Right))
		r.settle()
		assert.Equal(t, want, r.Crystals, "kind %d", kind)
	}
}

func TestAChiefIsOneOfItsBand(t *testing.T) {
	r := mediumRaid(10, Veteran(), Progress{Passed: 9}, 1)
	r.Engage(dungeon.Duellists, dungeon.FaceToFace)
	require.Positive(t, r.Fight.Chief)
	r.settle()
	assert.Equal(t, 10*10, r.Crystals)
}

func TestTheRostersMixDecidesItsSkills(t *testing.T) {
	roster := func(accuracy int, numbers ...int) (r Roster) {
		for _, number := range numbers {
			r = append(r, Clone{Number: number, Accuracy: accuracy})
		}
		return r
	}
	assert.Equal(t, []combat.Order{combat.Hamstring, combat.Feint, combat.Dodge}, roster(0, 1, 2, 3).Mix().Skills())
	assert.Equal(t, []combat.Order{
		combat.Onslaught, combat.Barrage, combat.Tonic, combat.Bomb,
	}, roster(accuracyFor(7), 1, 2, 3, 4).Mix().Skills())
	assert.Equal(t, []combat.Order{combat.Smoke, combat.Mine, combat.Bomb}, roster(accuracyFor(7), 4, 8, 12).Mix().Skills())
}

func TestNoEncounterRepeatsInALap(t *testing.T) {
	r, met := drawn("@E"), map[int]bool{}
	must(t, r.Step(dungeon.Right))
	for r.Progress.Passed = range Levels {
		i, _ := r.Encounter()
		met[i] = true
	}
	assert.Len(t, met, Levels)
	assert.GreaterOrEqual(t, Shrine, 24)
}

func TestAnyMovesKeepARaidSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		luck, clone := dice.Dice(rapid.Uint64().Draw(t, "seed")), Veteran()
		clone.Accuracy = accuracyFor(luck.Below(MaxRank))
		r := mediumRaid(luck.Between(4, 10), clone, Progress{Passed: luck.Below(Levels), Owed: MostRelics}, luck)
		for i := 0; i < 400 && r.Ending == 0; i++ {
			n, level, crystals, killed, floor := luck.Below(100), r.Level(), r.Crystals, 0, r.Floor()
			before := floor.Killed
			r.Begin(1)
			// Most of these are refused.
			_ = []func() error{
				func() error { return r.Step(dungeon.Direction(n % 5)) }, func() error { return r.Step(dungeon.Direction(n % 4)) },
				func() error { return r.GoTo(dungeon.Spot(n)) }, func() error { return r.Command(combat.Order(n % 4)) },
				func() error { return r.Decide(n%2 == 0) }, func() error { return r.Choose(n % 3) },
				func() error { return r.Use(n%2, Tool(n%4)) }, r.Sweep, r.Settle, r.Redraw,
				func() error { return r.Pick(append(slices.Clone(r.Progress.Offer), 0)[0], Relic(n)) },
			}[luck.Below(11)]()
			for band, dead := range floor.Killed {
				killed += dead - before[band]
				require.Equal(t, dead == 10, !floor.Foes[band].Stands())
			}
			require.Equal(t, killed*level, r.Crystals-crystals)
			require.GreaterOrEqual(t, r.Pearls, 0)
			require.LessOrEqual(t, len(r.Progress.Relics), MostRelics)
			require.False(t, floor.Occupied().Has(r.At) && floor == r.Floor(), "the squad shares a cell")
			for _, c := range r.Roster {
				require.True(t, c.Fallen || c.Health() > 0 && c.Wounds >= 0, "%+v", c)
			}
		}
	})
}

func mediumRaid(clones int, c Clone, progress Progress, luck dice.Dice) *Raid {
	r := &Raid{Size: Medium, Atlas: Atlas{Seed: luck}, Dice: luck, Progress: progress}
	for c.Number = 1; c.Number <= clones; c.Number++ {
		r.Roster = append(r.Roster, c)
	}
	r.Enter(1)
	return r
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

func TestAGoToStopsBeforeAnythingToDecide(t *testing.T) {
	for want, row := range map[dungeon.Spot]string{7: "@.......", 2: "@.$.....", 5: "@.....^."} {
		r := drawn(row)
		r.Floor().LiftFog()
		must(t, r.GoTo(7))
		assert.Equal(t, want, r.At, row)
	}
	refused(t, drawn("@!.").GoTo(2), "unsafe")
}
