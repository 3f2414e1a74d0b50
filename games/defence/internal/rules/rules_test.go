package rules

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gatehouse/games/kit/dice"
)

// lane has pads A and B two cells off the road's top, C to E beside it, and F by the base.
var lane = drawn(`
	. . o . o . .
	. . . . . . .
	G # # # # # #
	. o . o . o #
	. . . . . . #
	. . . . . o #
	. . . . . . B`, "RRRRRRDDDD")

const padA, padC, padD = 0, 2, 3

func battle(squads ...Unit) Battle { return Battle{Might: 100, Orders: Orders{Squads: squads}} }

func (b Battle) with(pad int, tier Tier) Battle {
	b.Towers[pad] = newTower(tier)
	return b
}

func (b Battle) casting(spell Spell, target int) Battle {
	b.Casts[spell] = Mark(target + 1)
	return b
}

func (b Battle) held(post int, card Card) Battle {
	b.Troops[post] = Troop{Card: card, Waves: Cards[card].Waves}
	return b
}

func TestAWave(t *testing.T) {
	slowed := battle(Champion).with(padD, Archers1)
	slowed.Current = 1
	// Archers on D reach five cells of the road; on A, three.
	for name, c := range map[string]struct {
		battle                       Battle
		killed, breach, left, damage int
	}{
		"nothing stops it":               {battle(Melee, Ram), 0, 6, 44, 0},
		"archers hit once a cell":        {battle(Champion).with(padD, Archers1), 0, 4, 28 - 5*3, 0},
		"the front one is shot first":    {battle(Melee).with(padD, Archers1), 1, 2, 17, 0},
		"armour takes a third":           {battle(Tank).with(padD, Archers1), 0, 1, 40 - 5*2, 0},
		"mages pierce it":                {battle(Tank).with(padD, Mages1), 0, 1, 40 - 2*10, 0},
		"artillery hits the whole squad": {battle(Melee).with(padD, Artillery1), 0, 3, 3 * (10 - 2*4), 0},
		"a mage heals others":            {battle(Champion, Mage).with(padD, Archers1), 0, 4, 28 + 12 - 3, 0},
		"a current holds it under fire":  {slowed, 0, 4, 28 - 8*3, 0},
		"a ram hits what is next to it":  {battle(Ram).with(padC, Artillery1), 0, 3, 14 - 4, 9},
		"but not what is further":        {battle(Ram).with(padA, Artillery1), 0, 3, 14 - 4, 0},
		"ranged units hit from afar":     {battle(Ranged).with(padA, Artillery1), 0, 4, 2 * (9 - 4), 12},
		"a shield stops every hit":       {battle(Champion).with(padD, Cannon2).casting(Shield, 0), 0, 4, 28, 0},
		"a blast silences a tower":       {battle(Melee).with(padD, Cannon2).casting(Bolt, padD), 0, 3, 30, Tiers[Cannon2].Health},
		"healing mends once":             {battle(Champion).with(padD, Archers1).casting(Heal, 1), 0, 4, 28 - 3, 0},
		"soldiers hold the road":         {battle(Ram).with(padD, Archers1).held(0, SoldiersCard), 1, 0, 0, 0},
	} {
		r, damage := c.battle.Run(lane, nil), 0
		for pad, tower := range r.Towers {
			damage += c.battle.Towers[pad].Health - tower.Health
		}
		if r.Killed() != c.killed || r.Breach != c.breach || r.Left != c.left || damage != c.damage {
			t.Errorf("%s: %d killed, %d off the base, %d health left, %d to towers; want %d, %d, %d, %d",
				name, r.Killed(), r.Breach, r.Left, damage, c.killed, c.breach, c.left, c.damage)
		}
	}
}

func fought(terms Terms, wave int, b Battle) State {
	s := State{Terms: terms, Wave: wave, Turn: Attacker, Base: terms.FullBase(), Battle: b, Strip: newStrip()}
	if err := s.Apply(Attacker, Move{Act: End}); err != nil {
		panic(err)
	}
	return s
}

func TestHowAMatchEnds(t *testing.T) {
	flood, early := battle(slices.Repeat([]Unit{Champion}, 6)...), battle(Melee).with(padC, Cannon2).with(padA, Cannon2)
	for name, c := range map[string]struct {
		endless bool
		wave    int
		battle  Battle
		want    Ending
	}{
		"the first wave cannot raze":  {false, 1, flood, 0},
		"the second can":              {false, 2, flood, Razed},
		"so can the last":             {false, 6, flood, Razed},
		"the last is held":            {false, 6, early, Held},
		"an endless attack fizzles":   {true, 6, early, Fizzled},
		"an endless one that is deep": {true, 6, battle(Melee), 0},
	} {
		if got := fought(Terms{Custom: lane, Endless: c.endless}, c.wave, c.battle).Ending; got != c.want {
			t.Errorf("%s: the ending is %d, want %d", name, got, c.want)
		}
	}
}

func TestKillsAndBreachesPayTheirSides(t *testing.T) {
	stopped := fought(Terms{Custom: lane}, 2, battle(Melee, Melee, Melee).with(padC, Artillery3).with(padD, Artillery3))
	if stopped.Gold != Income+9*Bounty || count(stopped.Cards[:]) != 2 || count(stopped.Cards[:SoldiersCard]) == 0 || count(stopped.Hand[:]) != Hand {
		t.Errorf("after nine kills: %+v", stopped)
	}
	through := fought(Terms{Custom: lane}, 2, battle(Melee, Ram))
	if through.Gold != Income+6*Salvage || count(through.Hand[:]) != Hand+2 || through.Budget != stopped.Budget+2 {
		t.Errorf("after four got through: %+v", through)
	}
	if fury := stopped.Battle.Might - through.Battle.Might; fury != FuryPercent {
		t.Errorf("a stopped wave adds %d to the might", fury)
	}
}

func TestAHitShrinksItsZoneAndAMissGrowsAll(t *testing.T) {
	for aim, want := range map[int][2][SpellKinds]int{1: {{1, 1, 2}, {1, 0, 0}}, 5: {{2, 0, 2}, {0, 1, 0}}, 3: {{3, 2, 3}, {}}} {
		s := State{Wave: 2, Turn: Attacker, Strip: newStrip()}
		s.Strip.Deck = []int{0}
		if err := s.Apply(Attacker, Move{Act: Aim, A: aim}); err != nil || s.Strip.Widths != want[0] || s.Spells != want[1] {
			t.Errorf("aiming at %d: %v, the zones %v, the spells %v", aim, err, s.Strip.Widths, s.Spells)
		}
	}
}

func TestTheSpareHandIsANearMissAgainstAnyTowers(t *testing.T) {
	firsts := []Tier{Archers1, Mages1, Artillery1}
	for _, m := range append([]Map{{Name: "lane", Board: lane}}, Maps...) {
		for n := range 27 {
			trial := Battle{Might: m.Board.firstMight()}
			for _, tier := range []Tier{firsts[n%3], firsts[n/3%3], firsts[n/9]} {
				trial = trial.with(trial.SoundPad(m.Board, tier), tier)
			}
			if hand := balance(new(dice.Dice), m.Board, &trial, 0); trial.verdict(m.Board, hand) != 0 {
				t.Errorf("%s with %v: the verdict is %d at %d", m.Name, trial.Towers, trial.verdict(m.Board, hand), trial.Might)
			}
		}
	}
}

func TestNoOrderOrRoadMakesTheFirstWaveATotalDefeat(t *testing.T) {
	luck := dice.Dice(1)
	for n := range 5000 {
		s := New(Terms{Map: n % len(Maps)}, dice.Dice(luck.Next()))
		moves, squads := append(s.SoundOpening(), Move{Act: End}, Move{Act: Steer, A: luck.Below(len(s.Board().Roads))}), s.Followers()
		dice.Shuffle(&luck, squads)
		for _, unit := range squads {
			moves = append(moves, Move{Act: Send, A: int(unit)})
		}
		for _, m := range append(moves, Move{Act: End}) {
			if err := s.Apply(s.Turn, m); err != nil {
				t.Fatalf("%v: %v", m, err)
			}
		}
		if r := s.Last.Run(s.Board(), nil); r.Breach == 0 || r.Killed() == 0 {
			t.Fatalf("map %d: %v at %d, %d sunk, breach %d", s.Map, s.Last.Orders, s.Last.Might, r.Killed(), r.Breach)
		}
	}
}

func TestAnyMovesKeepAMatchSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		terms := Terms{Map: rapid.IntRange(0, len(Maps)-1).Draw(t, "map"), Endless: rapid.Bool().Draw(t, "endless")}
		luck := dice.Dice(rapid.Uint64().Draw(t, "seed"))
		s := New(terms, luck)
		for n := 0; n < 3000 && s.Ending == 0; n++ {
			m := Move{Act: Act(luck.Between(-1, int(Aim)+1)), A: luck.Between(-1, 7), B: luck.Between(-1, MaxPads)}
			before := s
			if err := s.Apply(s.Turn, m); err != nil && (!errors.As(err, new(Refusal)) || !reflect.DeepEqual(s, before)) {
				t.Fatalf("%v was refused with %v, and changed %+v to %+v", m, err, before, s)
			}
			if s.Gold < 0 || s.Base < 0 || s.Base > s.FullBase() || s.Battle.Spent() > s.Budget || count(s.Hand[:]) > MaxHand ||
				slices.Min(slices.Concat(s.Hand[:], s.Cards[:], s.Spells[:])) < 0 {
				t.Fatalf("%v led to %+v", m, s)
			}
		}
	})
}

func TestWhateverIsDrawnCanBeSharedAndPlayed(t *testing.T) {
	playable := 0
	rapid.Check(t, func(t *rapid.T) {
		luck, sketch := dice.Dice(rapid.Uint64().Draw(t, "seed")), Sketch{Tool: RoadTool}
		for range 200 {
			_ = sketch.Arrow(Way(luck.Below(int(Ways)))) // many are blocked
		}
		sketch.Scatter()
		board, err := sketch.Board()
		if err != nil {
			return
		}
		playable++
		if read, err := ParseBoard(board.Code()); err != nil || !reflect.DeepEqual(read, board) {
			t.Fatalf("%+v came back as %+v, %v", board, read, err)
		}
		if s := New(Terms{Custom: board}, luck); len(s.SoundOpening()) != FirstTowers || count(s.Hand[:]) != FirstHand {
			t.Fatalf("the deal is %+v", s)
		}
	})
	if playable == 0 {
		t.Error("no sketch was playable")
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, m := range Maps {
		f.Add(m.Board.Code(), []byte{1, 2, 3, 4, 5, 6, 0, 60, 200, 7})
	}
	f.Fuzz(func(t *testing.T, text string, data []byte) {
		// The second code has a good checksum, which random text would hardly find.
		sum := checksum(data)
		for _, code := range []string{text, CodePrefix + codeLetters.EncodeToString(append(slices.Clip(data), byte(sum>>8), byte(sum)))} {
			board, err := ParseBoard(code)
			if err != nil {
				if !errors.As(err, new(Flaw)) {
					t.Fatalf("%q: %v is no flaw", code, err)
				}
				continue
			}
			if again, err := ParseBoard(board.Code()); err != nil || !reflect.DeepEqual(again, board) {
				t.Fatalf("%q does not come back: %v", code, err)
			}
			New(Terms{Custom: board}, 1)
		}
	})
}
