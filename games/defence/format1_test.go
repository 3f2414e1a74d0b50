package defence

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
)

func TestAChallengeOfFormat1GetsNoMoreTimeAtARestart(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Taps("A friend", "Challenge")
		m := currentMatch(ann)
		require.NoError(w.T, w.As("defence", games.Nobody, func(world games.World) error {
			world.Set(games.Timer{Name: m.timer(), Verb: expire, Args: games.Args{int(m.ID)}, At: world.Now().Add(paces[common].invite), Deadline: true})
			return nil
		}))
		w.Stop()
		w.Pass(paces[common].invite)
		w.Start()
		w.Pass(time.Second)
		ann.Sees("has expired")
	})
}
