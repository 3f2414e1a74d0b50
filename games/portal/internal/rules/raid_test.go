package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gatehouse/games/kit/dice"
)

// drawn returns a raid of three recruits on a map: @ is the squad, ^ and X hidden darts
// and blades, $ a chest, D and B trapped chests, > the way out and 1 to 5 the bands.
func drawn(rows ...string) *Raid {
	things := map[rune]Thing{'.': Ground, '@': Ground, '^': HiddenDarts, 'X': HiddenBlades, '$': Chest, 'D': DartChest, 'B': BladeChest, '>': Stairs}
	f := &Floor{}
	for y, row := range rows {
		for x, sign := range row {
			s := Spot(y*Side + x)
			f.put(s, things[sign])
			if sign >= '1' && sign <= '5' {
				f.put(s, firstBand+Thing(sign-'1'))
			} else if sign == '@' {
				f.Entry = s
			}
		}
	}
	r := &Raid{Roster: Roster{Recruit(), Recruit(), Recruit()}, Progress: Progress{Floor: f}}
	r.begin(1)
	r.Begin(1)
	return r
}

func TestARunStopsWhenSomethingHappens(t *testing.T) {
	for want, rows := range map[Spot][]string{
		4: {"@....#"},
		3: {"@......", "###.###"},
		2: {"@...$.."},
		5: {"@.....^."},
	} {
		r := drawn(rows...)
		must(t, r.Run(Right))
		assert.EqualValues(t, want, r.At, strings.Join(rows, "\n"))
		assert.Empty(t, r.News, strings.Join(rows, "\n"))
	}
	refused(t, drawn("@#").Run(Right), "wall")
}

func TestWarningsLetACarefulPlayerFindTheTrap(t *testing.T) {
	r := drawn(
		"@^$",
		"...")
	f := r.Floor()
	require.EqualValues(t, 1, f.Warning(0))
	require.True(t, f.Suspect(1))
	require.True(t, f.Suspect(Side))
	require.EqualValues(t, Ground, f.Shown(1))
	require.Empty(t, r.Targets())
	must(t, r.Step(Down))
	must(t, r.GoTo(2))
	require.EqualValues(t, Side+1, r.At)
	require.True(t, f.Suspect(1))
	must(t, r.Step(Right)) // the first warning can only mean spot 1, which explains the second
	must(t, r.GoTo(2))
	assert.EqualValues(t, 3*ChestPearls, r.Pearls)
	assert.EqualValues(t, 3*StarterElixirs, r.Roster.Muster().Elixirs)
}

func TestTrapsTakeAnElixirOrAClone(t *testing.T) {
	r := drawn("@^XDB")
	must(t, r.Step(Right))
	must(t, r.Step(Right))
	m := r.Roster.Muster()
	require.EqualValues(t, 3*StarterElixirs-1, m.Elixirs)
	require.EqualValues(t, 2, m.Standing)
	must(t, r.Step(Right))
	must(t, r.Decide(false))
	require.EqualValues(t, 2, r.At)
	require.EqualValues(t, 0, r.Pearls)
	for range 2 {
		must(t, r.Step(Right))
		must(t, r.Decide(true))
	}
	m = r.Roster.Muster()
	assert.EqualValues(t, 3*StarterElixirs-2, m.Elixirs)
	assert.EqualValues(t, 1, m.Standing)
	assert.EqualValues(t, 3*(ChestPearls+BladeChestPearls), r.Pearls)
}

func TestTheWayOutOpensOnceAllBandsHaveFallenAndLevel1FollowsLevel20(t *testing.T) {
	r := drawn("@>1")
	must(t, r.Step(Right))
	require.EqualValues(t, 1, r.Level())
	require.EqualValues(t, Barred, r.News[0].What)
	r = drawn("@>")
	r.Progress.Passed = Levels - 1
	must(t, r.Step(Right))
	assert.EqualValues(t, Finished, r.Ending)
	assert.EqualValues(t, 1, r.Level())
	assert.EqualValues(t, 1, r.Progress.Lap)
}

func TestALevelsLootPaysOnceADay(t *testing.T) {
	r := drawn("@$")
	must(t, r.Step(Right))
	chests := func(day Day) int {
		r.Progress.Floor = nil
		r.begin(day)
		return len(r.Floor().shuffled(new(dice.Dice), func(s Spot) bool { return r.Floor().thing(s) == Chest }))
	}
	assert.EqualValues(t, 0, chests(1))
	assert.EqualValues(t, 1, chests(2))
}

func TestADefeatedSquadReturnsToItsLevelAndTheDeadStayDead(t *testing.T) {
	b := maxOut().enlist(Small, 3, Clone{Melee: NewArm(Treated(Sabre))})
	b.Squads[Small].Progress.Passed = 6
	r, err := b.Depart(Trip{Lean: true}, Atlas{}, 5)
	must(t, err)
	for band := BandCount - 1; r.Ending == 0; band-- {
		for r.engage(band, r.At); r.Fight != nil; {
			must(t, r.Command(Charge))
		}
	}
	b.Return(r)
	killed := r.Floor().Killed
	again, err := b.Depart(Trip{}, Atlas{Seed: 99}, 2)
	must(t, err)
	assert.EqualValues(t, Defeated, r.Ending)
	assert.NotEqualValues(t, 0, r.Crystals)
	assert.EqualValues(t, 7, again.Level())
	assert.EqualValues(t, killed, again.Floor().Killed)
	assert.EqualValues(t, 3, again.Roster.Muster().Standing)
}

func TestEachTrickHasOneBestAnswer(t *testing.T) {
	for band := range BandCount {
		r := drawn("@")
		r.Progress.Passed = 2
		for i := range r.Roster {
			r.Roster[i].Accuracy = accuracyFor(2)
		}
		r.engage(band, 1)
		r.Fight.Intent = Trick
		if got := Best(r.Options()).Order; got != Answers[band] {
			t.Errorf("against band %d the forecast favours order %d", band, got)
		}
	}
}

func TestTheForecastIsCloseToWhatHappens(t *testing.T) {
	forecast, lost := 0, 0
	for seed := range dice.Dice(200) {
		b := maxOut().enlist(Great, 50, Recruit())
		b.Squads[Great].Progress.Passed = 3
		r, err := b.Depart(Trip{Size: Great}, Atlas{}, seed)
		must(t, err)
		r.engage(Band(seed%5), r.At)
		option := dice.Pick(&seed, r.Options())
		must(t, r.Command(option.Order))
		forecast += option.Loss
		lost += r.News[slices.IndexFunc(r.News, func(n News) bool { return n.What == Exchanged })].M
	}
	assert.GreaterOrEqual(t, lost*100, forecast*95)
	assert.LessOrEqual(t, lost*100, forecast*105)
}

func TestTrainingIsCappedAndFirearmsWorkOnlyOnTheSurface(t *testing.T) {
	for level, shoots := range map[int]bool{10: false, 11: true} {
		r := drawn("@")
		r.Progress.Passed, r.Roster = level-1, Roster{Veteran()}
		r.engage(0, 1)
		if offered := slices.ContainsFunc(r.Options(), func(o Option) bool { return o.Order == Volley }); offered != shoots {
			t.Errorf("level %d offers a volley: %v", level, offered)
		}
		rounds := 0
		for ; r.Fight != nil; rounds++ {
			must(t, r.Command(Guard))
		}
		c := r.Roster[0]
		trained := c.Accuracy - Veteran().Accuracy
		assert.Greater(t, rounds, 3, "level %d", level)
		assert.GreaterOrEqual(t, trained, 3, "level %d", level)
		assert.LessOrEqual(t, trained, 6, "level %d", level)
		assert.EqualValues(t, (c.Rounds == 100-rounds), shoots, "level %d", level)
	}
}

func TestEveryLevelHasFiveBandsAndAWayRoundItsTraps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		maps := Atlas{dice.Dice(rapid.Uint64().Draw(t, "seed")), uint8(rapid.IntRange(0, 7).Draw(t, "turn"))}
		for level := 1; level <= Levels; level++ {
			f, plain := maps.Floor(0, level), Atlas{Seed: maps.Seed}.Floor(0, level)
			safe := flood(f.Entry, func(s Spot) bool { return f.thing(s) != Wall && !f.thing(s).hidden() }, func(s Spot) bool { return !f.thing(s).Snared() })
			count := map[Thing]int{}
			for s := range Spot(Spots) {
				thing := f.thing(s)
				count[thing]++
				if thing != Wall && !thing.hidden() && !safe.Reaches(s) || plain.Cells[s] != f.Cells[maps.turn(s)] {
					t.Fatalf("level %d: spot %d is cut off, or not the same for all", level, s)
				}
			}
			for _, thing := range []Thing{Stairs, Chest, DartChest, BladeChest, firstBand, firstBand + 1, firstBand + 2, firstBand + 3, firstBand + 4} {
				if count[thing] != 1 {
					t.Fatalf("level %d has %d of thing %d", level, count[thing], thing)
				}
			}
		}
	})
}

func TestAnyMovesKeepARaidSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		luck := dice.Dice(rapid.Uint64().Draw(t, "seed"))
		size := Size(luck.Below(2))
		b := maxOut().enlist(size, Portals[size].Most, dice.Pick(&luck, []Clone{{}, Recruit(), Veteran()}))
		b.Squads[size].Progress.Passed = luck.Below(Levels)
		r, err := b.Depart(Trip{Size: size, Lean: true}, Atlas{Seed: luck}, luck)
		must(t, err)
		for i := 0; i < 400 && r.Ending == 0; i++ {
			r.Begin(1)
			arg := luck.Between(-1, 9)
			moves := []func() error{
				func() error { return r.Step(Direction(arg % 5)) }, func() error { return r.Run(Direction(arg % 5)) },
				func() error { return r.GoTo(dice.Pick(&luck, append(r.Targets(), Target{Spot: -1})).Spot) },
				func() error { return r.Decide(arg > 4) }, func() error { return r.Command(Order(arg)) }, r.Settle,
				func() error { return r.Help(Aid(arg), 1) },
			}
			_ = dice.Pick(&luck, moves)() // a refusal is as good as a move here
			for _, c := range r.Roster {
				if !c.Fallen && c.Health() <= 0 || min(c.Elixirs, c.Rounds, c.Rig, c.Clothes, c.Melee.Left, c.Gun.Left) < 0 || c.Elixirs > RigElixirs {
					t.Fatalf("an impossible clone: %+v", c)
				}
			}
			if r.Ending == 0 && (r.Roster.Muster().Standing == 0 || slices.Max(r.Floor().Killed[:]) > Portals[size].Most) {
				t.Fatalf("an impossible raid: %+v", r)
			}
		}
	})
}
