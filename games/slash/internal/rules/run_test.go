package rules

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gatehouse/games/kit/dice"
)

// anyRun draws a run in any room, with any upgrades and charge.
func anyRun(t *rapid.T) *Run {
	r := NewRun(Seeds{Rooms: dice.Dice(rapid.Uint64().Draw(t, "rooms")), Dice: dice.Dice(rapid.Uint64().Draw(t, "dice"))})
	r.Room = rapid.IntRange(0, Rooms).Draw(t, "room")
	for range r.Room {
		r.Fight.Fighter.Upgrades |= 1 << rapid.IntRange(int(Edge), int(Bumper)).Draw(t, "upgrade")
	}
	r.Fight.charged(rapid.IntRange(0, MaxLevel).Draw(t, "level"))
	r.enter()
	return r
}

func TestAnyTapsKeepARunSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyRun(t)
		for _, in := range rapid.SliceOfN(rapid.IntRange(-1, int(CastStorm)+1), 100, 300).Draw(t, "inputs") {
			before := r.Fight
			if r.Choose(in%Choices) != nil && r.Play(Input(in)) == nil && Input(in) != Turn {
				checkBeat(t, before, Input(in), &r.Fight)
			}
			require.NoError(t, r.Check())
		}
	})
}

func checkBeat(t *rapid.T, before Fight, in Input, after *Fight) {
	beat := after.Last
	before.Dice++
	foreseen, _ := before.Preview(in)
	require.Equal(t, beat, foreseen)
	announced := slices.ContainsFunc(before.Lane[:], func(r Robot) bool { return r.In == 1 || r.Fuse == 1 })
	if !announced {
		require.Zero(t, beat.Hurt, "hurt without warning on %s", before.drawing())
	}
	gain := after.Style.Score - before.Style.Score
	require.Equal(t, beat.Points, gain)
	if !beat.Landed() && beat.Blasts == 0 {
		require.LessOrEqual(t, gain, 0, "style for %+v", beat)
	}
}

func TestTheRoomsDependOnTheirSeedAlone(t *testing.T) {
	met := map[Kind]bool{}
	for seed := range dice.Dice(20) {
		one, other := NewRun(Seeds{Rooms: seed, Dice: 1}), NewRun(Seeds{Rooms: seed, Dice: 2})
		for room := range Rooms + 1 {
			one.Room, other.Room = room, room
			one.enter()
			other.enter()
			require.Equal(t, other.Fight.Lane, one.Fight.Lane, "room %d of seed %d differs with the dice", room, seed)
			require.Equal(t, other.Fight.Waiting, one.Fight.Waiting, "room %d of seed %d differs with the dice", room, seed)
			for _, kind := range one.Robots(room) {
				met[kind] = true
			}
		}
	}
	want(t, "kinds of robot", len(met), int(Dynamo))
}

func TestEveryUpgradeDoesSomething(t *testing.T) {
	play := func(u Upgrade) (results []Fight) {
		for _, c := range [][2]string{{"..>d.....", "LHd^Hr1"}, {"......>*d", "^L^"}, {"......>wd", "HHHH"}, {".......>d", "r"}} {
			f := drawn(c[0]).charged(1)
			f.Fighter.Health, f.Fighter.Upgrades = StartHealth/2, 1<<u
			f.taps(t, c[1]).Fighter.Upgrades = 0
			results = append(results, *f)
		}
		return results
	}
	for u := Edge; u <= Bumper; u++ {
		r := NewRun(Seeds{})
		r.Phase, r.Offer, r.Fight.Fighter.Health = Choosing, []Upgrade{u}, 1
		require.NoError(t, r.Choose(0))
		if r.Fight.Fighter.Health == 1 {
			assert.NotEqual(t, play(0), play(u), "upgrade %d changes nothing", u)
		}
	}
}

func TestCheckFindsAnImpossibleRun(t *testing.T) {
	for name, spoil := range map[string]func(*Run){
		"outside the lane": func(r *Run) { r.Fight.Fighter.At = LaneCells },
		"a dead robot":     func(r *Run) { r.Fight.Lane[2].Health = 0 },
		"no offer":         func(r *Run) { r.Phase = Choosing },
	} {
		r := NewRun(Seeds{})
		spoil(r)
		require.Error(t, r.Check(), "%s passes", name)
	}
}
