package combat

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
)

// duel returns a fight in which the squad's plain damage is 100, and the band's plain strike takes 100.
func duel(band dungeon.Band, intent Intent) (*Fight, *Setting) {
	s := &Setting{Level: 1, Most: 1, Melee: 100, FullHealth: 1_000, Wounds: 500, Exposure: 1_000_000/EnemyBlow(1, band) + 1}
	return &Fight{Band: band, Each: 10_000, Health: 10_000, Round: 1, Intent: intent}, s
}

func TestEachOrderDoesWhatItsDrillSays(t *testing.T) {
	// The next round is a volley against a strike, which alone deals 100 and takes 85.
	type effect struct{ damage, loss, heal, rest, nextDamage, nextLoss int }
	effects := map[Order]effect{
		Charge: {110, 100, 0, 0, 100, 85}, Guard: {55, 45, 0, 0, 100, 85}, Volley: {100, 85, 0, 0, 100, 85},
		Hamstring: {100, 90, 0, 3, 100, 34}, ShieldWall: {80, 30, 0, 4, 100, 85}, Onslaught: {175, 115, 0, 5, 100, 85},
		Feint: {80, 80, 0, 3, 180, 85}, Snipe: {135, 100, 0, 4, 100, 85}, Barrage: {130, 90, 0, 5, 100, 34},
		Dodge: {85, 55, 0, 3, 100, 85}, Rally: {80, 80, 80, 6, 100, 85}, Tonic: {90, 80, 40, 5, 180, 85},
		Smoke: {60, 20, 0, 4, 100, 85}, Mine: {50, 75, 0, 4, 250, 85}, Bomb: {150, 100, 0, 5, 160, 85},
	}
	require.Len(t, effects, int(OrderCount))
	for o, want := range effects {
		f, s := duel(dungeon.Brawlers, Strike)
		s.Guns = s.Melee
		var rests Rests
		first := f.Resolve(o, s, &rests)
		rest := int(rests[o])
		next := f.Resolve(Volley, s, &rests)
		assert.Equal(t, want, effect{first.Damage, first.Loss, first.Heal, rest, next.Damage, next.Loss}, "order %d", o)
	}
}

func TestOnlySnipeStrikesFirst(t *testing.T) {
	for o := Dodge; o < OrderCount; o++ {
		f, s := duel(dungeon.Brawlers, Strike)
		f.Health = 1
		assert.Equal(t, o == Snipe, f.Resolve(o, s, new(Rests)).Loss == 0, "order %d", o)
	}
}

func TestATrickLandsUnlessItsAnswerFoilsIt(t *testing.T) {
	// A volley, which foils nothing, meets the trick and then a strike.
	type effect struct{ damage, loss, nextDamage, nextLoss, rest int }
	effects := [EffectCount]effect{
		Crush: {100, 221, 100, 85, 0}, Shield: {33, 93, 100, 85, 0}, Riposte: {100, 204, 100, 85, 0}, Rage: {100, 102, 100, 127, 0},
		Daze: {100, 136, 50, 85, 0}, Poison: {100, 127, 100, 170, 0}, Steal: {100, 119, 100, 85, 0},
		Howl: {100, 127, 100, 85, 0}, Tangle: {100, 136, 100, 85, 2},
	}
	check := func(band dungeon.Band, region dungeon.Region, intent Intent, trick Trick) {
		f, s := duel(band, intent)
		f.Region, s.Guns = region, s.Melee
		answer, foiled := trick.Order, *f
		if trick.Role != 0 {
			answer = Taught(trick.Role)[0]
		}
		result := foiled.Resolve(answer, s, new(Rests))
		assert.Zero(t, result.Suffered, trick.ID)
		assert.Equal(t, 60*Drills[answer].Takes/100, result.Loss, trick.ID)

		var rests Rests
		first := f.Resolve(Volley, s, &rests)
		rest := int(rests[Smoke])
		next := f.Resolve(Volley, s, &rests)
		assert.Equal(t, trick.Effect, first.Suffered, trick.ID)
		assert.Equal(t, effects[trick.Effect], effect{first.Damage, first.Loss, next.Damage, next.Loss, rest}, trick.ID)
	}
	for band := range dungeon.BandCount {
		for i, trick := range Tricks[band] {
			check(band, dungeon.Caves, TrickIntents[i], trick)
		}
	}
	for region := range dungeon.RegionCount {
		check(dungeon.Duellists, region, Signature, Chiefs[region].Signature)
	}
}

func TestEachChiefFollowsOnePatternAndAnotherBelowHalfHealth(t *testing.T) {
	for region, chief := range Chiefs {
		s, luck := &Setting{Level: (region + 1) * dungeon.RegionLevels, Most: 10}, dice.Dice(region)
		f := &Fight{Band: dungeon.Duellists}
		f.Start(s.Level, s.Most, s.Most, 0, &luck)
		assert.Equal(t, EnemyHealth(s.Level)*s.Most*chief.Might/100, f.Chief, "region %d", region)
		assert.Equal(t, s.Most, f.Enemies(), "the chief of region %d is one of its band", region)
		round := func() Intent {
			intent := f.Intent
			f.Resolve(Guard, s, new(Rests))
			f.Announce(&luck)
			return intent
		}
		for phase, pattern := range chief.Patterns {
			for bar := range 2 * len(pattern) {
				assert.Equal(t, pattern[bar%len(pattern)], round(), "region %d, phase %d, round %d", region, phase, bar)
			}
			// What was announced before the chief fell below half still comes.
			f.Health = f.FullHealth(s) / 2
			round()
			round()
		}
	}
}
