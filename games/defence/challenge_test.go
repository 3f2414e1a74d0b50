package defence

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
)

func TestAProfileChallengesItsPlayerAtMostTwiceADay(t *testing.T) {
	t.Parallel()
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		dare := func() {
			ann.Visit("profile", "player", int(boris.ID()))
			ann.Taps("Challenge to a duel", "Play by post")
		}
		dare()
		assert.True(w.T, boris.Heard("Ann challenges you to a duel"))
		boris.Press(boris.Messages()[0], boris.Messages()[0].Buttons()[0])
		boris.Tap("Ready")
		assert.True(w.T, takeTurn(ann) || takeTurn(boris), "the match has begun")
		dare()
		dare()
		ann.Told("2 challenges to one person")
		ann.Visit("profile", "player", int(ann.ID()))
		assert.False(w.T, ann.Offers("Challenge to a duel"), "her own profile")
	})
}
