package rules

import (
	"slices"
	"strings"
	"testing"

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
		if r.At != want || len(r.News) > 0 {
			t.Errorf("the run ended on %d with %v, want %d:\n%s", r.At, r.News, want, strings.Join(rows, "\n"))
		}
	}
	refused(t, drawn("@#").Run(Right), "wall")
}

func TestWarningsLetACarefulPlayerFindTheTrap(t *testing.T) {
	r := drawn(
		"@^$",
		"...")
	f := r.Floor()
	if f.Warning(0) != 1 || !f.Suspect(1) || !f.Suspect(Side) || f.Shown(1) != Ground || len(r.Targets()) > 0 {
		t.Fatal("both ways must be suspect, and the trap hidden")
	}
	must(t, r.Step(Down))
	must(t, r.GoTo(2))
	if r.At != Side+1 || !f.Suspect(1) {
		t.Fatalf("going to the chest must stop at the next warning, not on %d", r.At)
	}
	must(t, r.Step(Right)) // the first warning can only mean spot 1, which explains the second
	must(t, r.GoTo(2))
	if r.Pearls != 3*ChestPearls || r.Roster.Muster().Elixirs != 3*StarterElixirs {
		t.Errorf("going to the chest brought %v", r.News)
	}
}

func TestTrapsTakeAnElixirOrAClone(t *testing.T) {
	r := drawn("@^XDB")
	must(t, r.Step(Right))
	must(t, r.Step(Right))
	if m := r.Roster.Muster(); m.Elixirs != 3*StarterElixirs-1 || m.Standing != 2 {
		t.Fatalf("after two hidden traps: %+v", m)
	}
	must(t, r.Step(Right))
	must(t, r.Decide(false))
	if r.At != 2 || r.Pearls != 0 {
		t.Fatal("stepping back must leave the chest")
	}
	for range 2 {
		must(t, r.Step(Right))
		must(t, r.Decide(true))
	}
	if m := r.Roster.Muster(); m.Elixirs != 3*StarterElixirs-2 || m.Standing != 1 || r.Pearls != 3*(ChestPearls+BladeChestPearls) {
		t.Errorf("after two chests: %+v, %d pearls", m, r.Pearls)
	}
}

func TestTheWayOutOpensOnceAllBandsHaveFallenAndLevel1FollowsLevel20(t *testing.T) {
	r := drawn("@>1")
	must(t, r.Step(Right))
	if r.Level() != 1 || r.News[0].What != Barred {
		t.Fatalf("the squad got past a band: %v", r.News)
	}
	r = drawn("@>")
	r.Progress.Passed = Levels - 1
	must(t, r.Step(Right))
	if r.Ending != Finished || r.Level() != 1 || r.Progress.Lap != 1 {
		t.Errorf("after level 20: %+v", r.Progress)
	}
}

func TestALevelsLootPaysOnceADay(t *testing.T) {
	r := drawn("@$")
	must(t, r.Step(Right))
	chests := func(day Day) int {
		r.Progress.Floor = nil
		r.begin(day)
		return len(r.Floor().shuffled(new(dice.Dice), func(s Spot) bool { return r.Floor().thing(s) == Chest }))
	}
	if chests(1) != 0 || chests(2) != 1 {
		t.Error("the chest must be empty today and full tomorrow")
	}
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
	if r.Ending != Defeated || r.Crystals == 0 || again.Level() != 7 || again.Floor().Killed != killed || again.Roster.Muster().Standing != 3 {
		t.Errorf("ending %d with %d crystals, then level %d", r.Ending, r.Crystals, again.Level())
	}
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
	if lost*100 < forecast*95 || lost*100 > forecast*105 {
		t.Errorf("forecast %d, lost %d", forecast, lost)
	}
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
		if trained := c.Accuracy - Veteran().Accuracy; rounds <= 3 || trained < 3 || trained > 6 || shoots != (c.Rounds == 100-rounds) {
			t.Errorf("level %d: %d rounds trained %d and left %d cartridges", level, rounds, trained, c.Rounds)
		}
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
