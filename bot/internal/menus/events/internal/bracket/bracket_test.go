package bracket

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
)

func drawn(players int) *Bracket {
	b := &Bracket{}
	for seed := range players {
		b.Seeds = append(b.Seeds, games.PlayerID(seed+1))
	}
	b.Draw(time.Time{}, all)
	return b
}

func all(games.PlayerID) bool { return true }

func TestTheBestSeedsGetTheByesAndMeetLast(t *testing.T) {
	for players := 3; players <= 32; players++ {
		b := drawn(players)
		for _, p := range b.Round() {
			assert.Equal(t, int(p.Players[0]) <= 1<<Depth(players)-players, p.Way == Bye, "%d players: %v", players, p.Players)
		}
		for !b.InFinal() {
			for i := range b.Round() {
				b.NoShow(&b.Round()[i])
			}
			b.Draw(time.Time{}, all)
		}
		require.Len(t, b.Rounds, Depth(players))
		assert.Equal(t, [2]games.PlayerID{1, 2}, b.Round()[0].Players)
	}
}

func TestAFinalIsTwoMatchesWithSidesSwapped(t *testing.T) {
	type match struct {
		winner games.PlayerID
		margin int
	}
	for _, c := range []struct {
		first, second match
		winner        games.PlayerID
		way           Way
	}{
		{match{2, 1}, match{2, 1}, 2, Played},
		{match{1, 3}, match{2, 4}, 2, ByMargin},
		{match{2, 3}, match{1, 4}, 1, ByMargin},
		{match{2, 3}, match{1, 3}, 1, ByMargin},
	} {
		b := drawn(2)
		final := &b.Round()[0]
		b.Win(final, c.first.winner, c.first.margin, Played, time.Time{})
		assert.Equal(t, Undecided, final.Way)
		assert.Equal(t, 1, final.Side)
		b.Win(final, c.second.winner, c.second.margin, Played, time.Time{})
		assert.Equal(t, c.winner, final.Winner)
		assert.Equal(t, c.way, final.Way)
	}
}

func TestWhoeverCameGoesOn(t *testing.T) {
	for _, c := range []struct {
		pair   Pair
		winner games.PlayerID
	}{{Pair{Ready: [2]bool{false, true}}, 2}, {Pair{Ready: [2]bool{true, false}}, 1}, {Pair{}, 1}, {Pair{Wins: [2]int{0, 1}}, 2}} {
		c.pair.Players = [2]games.PlayerID{1, 2}
		new(Bracket).NoShow(&c.pair)
		assert.Equal(t, c.winner, c.pair.Winner)
	}
}
