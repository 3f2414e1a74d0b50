package fort

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
)

func habit(band int, h dungeon.Habit) Change { return Change{HabitPart, band, int(h)} }
func trap(post int, t Trap) Change           { return Change{TrapPart, post, int(t)} }
func brick(gate int) Change                  { return Change{GatePart, gate, int(Bricked)} }

func TestAPlanHasItsPriceAndItsFirstFlaw(t *testing.T) {
	for name, c := range map[string]struct {
		changes []Change
		points  int
		flaw    Flaw
	}{
		"bare":           {},
		"a door is free": {changes: []Change{{GatePart, 0, int(Door)}}},
		"the citadel":    {changes: []Change{{GroundPart, 0, int(dungeon.Citadel)}}, points: 1},
		"one point too many": {
			[]Change{
				habit(0, dungeon.Hunter), habit(1, dungeon.Hunter), habit(2, dungeon.Keeper), habit(3, dungeon.Keeper), trap(0, Darts),
			},
			13, Flaw{OverBudget, 1},
		},
		"three patrols": {
			[]Change{habit(0, dungeon.Patrol), habit(2, dungeon.Patrol), habit(4, dungeon.Patrol)}, 3, Flaw{TooAlike, 4},
		},
		"four gates bricked up": {changes: []Change{brick(0), brick(1), brick(2), brick(3)}, points: 4},
		"all gates bricked up":  {[]Change{brick(0), brick(1), brick(2), brick(3), brick(4)}, 5, Flaw{WallsOff, 4}},
	} {
		t.Run(name, func(t *testing.T) {
			plan := Bare()
			for _, change := range c.changes {
				var possible bool
				plan, possible = plan.With(change)
				require.True(t, possible, change)
			}
			assert.Equal(t, c.points, plan.Points())
			assert.Equal(t, c.flaw, plan.Flaw())
		})
	}
}

func TestASenselessChangeIsImpossible(t *testing.T) {
	for name, change := range map[string]Change{
		"no such part":             {PartCount, 0, 0},
		"no such band":             {PostPart, bands, 0},
		"no such post":             {PostPart, 0, -1},
		"a trap under a band":      trap(int(Bare().Guards[0].Post), Darts),
		"a band that calls itself": {CallsPart, 2, 2},
		"a sleeper that is turned": {FacingPart, 0, int(dungeon.Up)},
	} {
		_, possible := Bare().With(change)
		assert.False(t, possible, name)
	}
}

func TestEachSealBreaksAtItsScore(t *testing.T) {
	for score, seals := range map[int]int{0: 0, 29: 0, 30: 1, 69: 1, 70: 2, 84: 2, 85: 3, MaxScore: 3} {
		assert.Equal(t, seals, Seals(score), score)
	}
}

func TestNoChangesMakeAnImpossibleFort(t *testing.T) {
	luck, sound := rand.New(rand.NewPCG(1, 2)), 0
	for range 200 {
		plan := Bare()
		for range luck.IntN(30) {
			part := Part(luck.IntN(int(PartCount)))
			if changed, possible := plan.With(Change{part, luck.IntN(Choices[part].Pieces), luck.IntN(Choices[part].Values)}); possible {
				plan = changed
			}
		}
		require.Equal(t, plan, MustParse(plan.String()))
		for band, g := range plan.Guards {
			first, _ := plan.BandOn(g.Post)
			require.EqualValues(t, band, first, "two bands share a post in %v", plan)
			require.Equal(t, NoTrap, plan.Traps[g.Post], "a band stands on a trap in %v", plan)
			if g.Habit == dungeon.Patrol {
				require.True(t, plan.CanFace(dungeon.Band(band), g.Facing), "a patrol leaves its round in %v", plan)
			}
		}
		if plan.Flaw() == (Flaw{}) {
			sound++
			storm := plan.Storm(dice.Dice(luck.Uint64()), dungeon.Chart{})
			require.True(t, storm.Floor().Fair(), "%v is unfair once it is turned", plan)
			require.Zero(t, Score(storm))
		}
	}
	assert.Greater(t, sound, 50)
}
