package rules

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
	mined := func(b Battle) Battle { b.Mine = 1; return b }
	sprinting := func(b Battle) Battle { b.Sprint = true; return b }
	// Archers on D reach five cells of the road; on A, three.
	for name, c := range map[string]struct {
		battle                       Battle
		killed, breach, left, damage int
	}{
		"nothing stops it":                 {battle(Melee, Ram), 0, 6, 44, 0},
		"archers hit once a cell":          {battle(Champion).with(padD, Archers1), 0, 4, 28 - 5*3, 0},
		"the front one is shot first":      {battle(Melee).with(padD, Archers1), 1, 2, 17, 0},
		"armour takes a third":             {battle(Tank).with(padD, Archers1), 0, 1, 40 - 5*2, 0},
		"mages pierce it":                  {battle(Tank).with(padD, Mages1), 0, 1, 40 - 2*10, 0},
		"artillery hits the whole squad":   {battle(Melee).with(padD, Artillery1), 0, 3, 3 * (10 - 2*4), 0},
		"a mage heals others":              {battle(Champion, Mage).with(padD, Archers1), 0, 4, 28 + 12 - 3, 0},
		"a current holds it under fire":    {slowed, 0, 4, 28 - 8*3, 0},
		"a ram hits what is next to it":    {battle(Ram).with(padC, Artillery1), 0, 3, 14 - 4, 9},
		"but not what is further":          {battle(Ram).with(padA, Artillery1), 0, 3, 14 - 4, 0},
		"ranged units hit from afar":       {battle(Ranged).with(padA, Artillery1), 0, 4, 2 * (9 - 4), 12},
		"a shield stops every hit":         {battle(Champion).with(padD, Cannon2).casting(Shield, 0), 0, 4, 28, 0},
		"a blast silences a tower":         {battle(Melee).with(padD, Cannon2).casting(Blast, padD), 0, 3, 30, Tiers[Cannon2].Health},
		"healing mends once":               {battle(Champion).with(padD, Archers1).casting(Heal, 1), 0, 4, 28 - 3, 0},
		"a mine hits the first two squads": {mined(battle(Champion, Tank, Ram)), 0, 8, 28 + 40 + 14 - 2*MineDamage, 0},
		"a shield sets it off unhurt":      {mined(battle(Champion)).casting(Shield, 0), 0, 4, 28, 0},
		"a sprint is frail but hit less":   {sprinting(battle(Champion).with(padD, Archers1)), 0, 4, 21 - 3*3, 0},
		"a sprint cannot jump a mine":      {sprinting(mined(battle(Champion))), 0, 4, 21 - MineDamage, 0},
		"soldiers hold the road":           {battle(Ram).with(padD, Archers1).held(0, SoldiersCard), 1, 0, 0, 0},
	} {
		r, damage := c.battle.Run(lane, nil), 0
		for pad, tower := range r.Towers {
			damage += c.battle.Towers[pad].Health - tower.Health
		}
		assert.Equal(t, c.killed, r.Killed(), name)
		assert.Equal(t, c.breach, r.Breach, name)
		assert.Equal(t, c.left, r.Left, name)
		assert.Equal(t, c.damage, damage, name)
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
		got := fought(Terms{Custom: lane, Endless: c.endless}, c.wave, c.battle).Ending
		assert.Equal(t, c.want, got, name)
	}
}

func TestKillsAndBreachesPayTheirSides(t *testing.T) {
	stopped := fought(Terms{Custom: lane}, 2, battle(Melee, Melee, Melee).with(padC, Artillery3).with(padD, Artillery3))
	assert.Equal(t, Income+9*Bounty, stopped.Gold)
	assert.Equal(t, 2, count(stopped.Cards[:]))
	assert.NotZero(t, count(stopped.Cards[:SoldiersCard]))
	assert.Equal(t, Hand, count(stopped.Hand[:]))
	through := fought(Terms{Custom: lane}, 2, battle(Melee, Ram))
	assert.Equal(t, Income, through.Gold)
	assert.Equal(t, Hand+2, count(through.Hand[:]))
	assert.Equal(t, stopped.Budget+2, through.Budget)
}

func TestAHitShrinksItsZoneAndAMissGrowsAll(t *testing.T) {
	for aim, want := range map[int][2][SpellKinds]int{1: {{1, 1, 2}, {1, 0, 0}}, 5: {{2, 0, 2}, {0, 1, 0}}, 3: {{3, 2, 3}, {}}} {
		s := State{Wave: 2, Turn: Attacker, Strip: newStrip()}
		s.Strip.Deck = []int{0}
		err := s.Apply(Attacker, Move{Act: Aim, A: aim})
		require.NoError(t, err, "aiming at %d", aim)
		assert.Equal(t, want[0], s.Strip.Widths, "aiming at %d", aim)
		assert.Equal(t, want[1], s.Spells, "aiming at %d", aim)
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
			hand := balance(new(dice.Dice), m.Board, &trial, 0)
			assert.Zero(t, new(Trials).imbalance(trial, m.Board, hand), "%s with %v at %d", m.Name, trial.Towers, trial.Might)
		}
	}
}

func TestNoOrderMakesTheFirstWaveATotalDefeat(t *testing.T) {
	luck := dice.Dice(1)
	for n := range 1500 {
		s := New(Terms{Map: n % len(Maps)}, dice.Dice(luck.Next()))
		moves, squads := append(s.SoundOpening(), Move{Act: End}), s.Followers()
		dice.Shuffle(&luck, squads)
		for _, unit := range squads {
			moves = append(moves, Move{Act: Send, A: int(unit)})
		}
		for _, m := range append(moves, Move{Act: End}) {
			err := s.Apply(s.Turn, m)
			require.NoError(t, err, "%v: %v", m, err)
		}
		r := s.Last.Run(s.Board(), nil)
		require.NotZero(t, r.Breach, "match %d: %v", n, s.Last.Orders)
		require.NotZero(t, r.Killed(), "match %d: %v", n, s.Last.Orders)
	}
}

func TestPlayingWellNeverMakesAWaveHarder(t *testing.T) {
	sunk := battle(Melee, Ram).with(padC, Cannon2).with(padD, Cannon2)
	for wave := 1; wave < Lengths[0].Waves; wave++ {
		good, poor := fought(Terms{Custom: lane}, wave, sunk), fought(Terms{Custom: lane}, wave, battle(Melee, Ram))
		require.Greater(t, good.Base, poor.Base)
		assert.Equal(t, poor.Battle.Might, good.Battle.Might, "after wave %d", wave)
		assert.Equal(t, good.Might(wave+1), good.Battle.Might, "after wave %d", wave)
		assert.Less(t, good.Budget, poor.Budget, "after wave %d", wave)
		assert.Greater(t, good.Gold, poor.Gold, "after wave %d", wave)
	}
}

func TestTheFirstWaveIsAsDealtWhereverTheTowersStand(t *testing.T) {
	luck := dice.Dice(1)
	for n := range 200 {
		s := New(Terms{Map: n % len(Maps)}, dice.Dice(luck.Next()))
		dealt, moves, first := s.Battle.Might, s.SoundOpening(), luck.Below(len(s.Board().Pads))
		for i := range moves {
			moves[i].B = (first + i) % len(s.Board().Pads)
		}
		for _, m := range append(moves, Move{Act: End}, Move{Act: End}) {
			require.NoError(t, s.Apply(s.Turn, m))
		}
		require.Equal(t, dealt, s.Last.Might, "match %d", n)
	}
}

func TestAnyMovesKeepAMatchSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		terms := Terms{Map: rapid.IntRange(0, len(Maps)-1).Draw(t, "map"), Endless: rapid.Bool().Draw(t, "endless")}
		luck := dice.Dice(rapid.Uint64().Draw(t, "seed"))
		s := New(terms, luck)
		for n := 0; n < 3000 && s.Ending == 0; n++ {
			m := Move{Act: Act(luck.Between(-1, int(Sprint)+1)), A: luck.Between(-1, 7), B: luck.Between(-1, MaxPads)}
			before := s
			err := s.Apply(s.Turn, m)
			if err != nil {
				require.ErrorAs(t, err, new(Refusal))
				require.Equal(t, before, s, "after the refused move %v", m)
			}
			require.GreaterOrEqual(t, s.Gold, Gold(0), "%v led to %+v", m, s)
			require.GreaterOrEqual(t, s.Base, 0, "%v led to %+v", m, s)
			require.LessOrEqual(t, s.Base, s.FullBase(), "%v led to %+v", m, s)
			require.LessOrEqual(t, s.Battle.Spent(), s.Budget, "%v led to %+v", m, s)
			require.LessOrEqual(t, count(s.Hand[:]), MaxHand, "%v led to %+v", m, s)
			require.GreaterOrEqual(t, slices.Min(slices.Concat(s.Hand[:], s.Cards[:], s.Spells[:])), 0, "%v led to %+v", m, s)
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
		read, err := ParseBoard(board.Code())
		require.NoError(t, err)
		require.Equal(t, board, read)
		s := New(Terms{Custom: board}, luck)
		require.Len(t, s.SoundOpening(), FirstTowers)
		require.Equal(t, FirstHand, count(s.Hand[:]))
	})
	assert.NotZero(t, playable, "no sketch was playable")
}

func FuzzParseBoard(f *testing.F) {
	for _, m := range Maps {
		f.Add(m.Board.Code(), []byte{1, 2, 3, 4, 5, 6, 0, 60, 200, 7})
	}
	f.Fuzz(func(t *testing.T, text string, data []byte) {
		// The second code has a good checksum, which random text would hardly find.
		sum := checksum(data)
		summed := CodePrefix + codeLetters.EncodeToString(append(slices.Clip(data), byte(sum>>8), byte(sum)))
		for _, code := range []string{text, summed} {
			board, err := ParseBoard(code)
			if err != nil {
				require.True(t, errors.As(err, new(Flaw)), "%q: %v is no flaw", code, err)
				continue
			}
			again, err := ParseBoard(board.Code())
			require.NoError(t, err, "%q does not come back: %v", code, err)
			require.Equal(t, board, again, "%q does not come back: %v", code, err)
			New(Terms{Custom: board}, 1)
		}
	})
}
