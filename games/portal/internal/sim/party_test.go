package sim

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/rules"
)

func TestNoMoveOfAScoutHurtsTheSquadOrUnsettlesTheParty(t *testing.T) {
	type fortunes struct {
		at                          dungeon.Spot
		lost, alarm, beat, pursuers int
		fighting                    bool
	}
	fortunesOf := func(r *rules.Raid) fortunes {
		f := fortunes{at: r.At, lost: r.Lost, alarm: r.Floor().Alarm, beat: r.Floor().Beat, fighting: r.Fight != nil}
		for _, foe := range r.Floor().Foes {
			if foe.Hunting {
				f.pursuers++
			}
		}
		return f
	}
	const helm, members = 9, 6
	tr, made := &trials{luck: 1, sizes: threeSizes}, 0
	tr.atlases = append(tr.atlases, tr.maps.atlas(tr.dice()))
	for level := 1; level <= rules.Levels; level += 3 {
		r, p, now := tr.squad(level, level, level), new(party.Party), time.Time{}
		for p.Follow(r, now); r.Ending == 0 && r.Cleared == 0; p.Steered(r, helm, now) {
			now = now.Add(10 * time.Second)
			for range members {
				who, before := party.Member(tr.luck.Between(1, members)), fortunesOf(r)
				move := ScoutMove{ScoutMoveKind(tr.luck.Below(3)), tr.luck.Between(-1, 5)}
				if move.Kind == Walk {
					move.Arg = int(dungeon.Arrows[tr.luck.Below(len(dungeon.Arrows))])
				}
				if p.Join(r, who, now) == nil && move.Play(r, p, who, now) == nil {
					made++
				}
				require.Equal(t, before, fortunesOf(r), "after %v on level %d", move, level)
				require.True(t, p.Sound(), "after %v on level %d: %+v", move, level, p)
			}
			r.Begin(r.Looted.Day)
			require.NoError(t, steerParty(r, p))
		}
	}
	require.Greater(t, made, 100, "moves that were allowed")
}
