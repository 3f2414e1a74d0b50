package events

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/internal/menus/events/internal/bracket"
	"gatehouse/games"
)

func labelOf(c *cup, p games.PlayerID) games.Text {
	return games.Join(" ", games.Num(slices.Index(c.Seeds, p)+1), games.Who(p))
}

// checkLines checks that each name in the picture's columns stands level with the two lines that it came from, and has won there.
func checkLines(t *testing.T, c *cup) {
	t.Helper()
	labels, rounds := bracketPicture(c).Labels, c.Rounds
	if len(rounds) > 1 && len(rounds[0]) > pairsShown {
		rounds = rounds[1:]
	}
	for _, round := range rounds {
		column, next := labels[:2*len(round)], labels[2*len(round):]
		for i, pair := range round {
			if pair.Winner != games.Nobody {
				require.Contains(t, column[2*i:2*i+2], labelOf(c, pair.Winner))
				require.Equal(t, labelOf(c, pair.Winner), next[i])
			} else {
				require.Zero(t, next[i])
			}
		}
		labels = next
	}
}

func TestTheBracketsPictureFollowsEachWinnerAlongTheirLine(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 1))
	for size := 3; size <= Kinds[CupKind].most; size++ {
		c := &cup{}
		for p := range size {
			c.Seeds = append(c.Seeds, games.PlayerID(p+1))
		}
		for !c.InFinal() {
			c.Draw(time.Time{}, func(games.PlayerID) bool { return true })
			for i := range c.Round() {
				checkLines(t, c)
				if pair := &c.Round()[i]; pair.Way == bracket.Undecided {
					pair.Decide(pair.Players[luck.IntN(2)], bracket.Played)
				}
			}
		}
		checkLines(t, c)
	}
}
