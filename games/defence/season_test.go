package defence

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/kit/looks"
)

func TestTheAttackerSeesTheDefendersSkin(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		takeTurn(ann)
		id, seen := storedProfile(ann).Current, map[string]bool{}
		_, all := game{}.Looks()
		for _, look := range append(all, games.Look{}) {
			ann.As("defence", func(w games.World) error {
				looks.Wear(w, w.Player(), "defence", look.Name)
				return nil
			})
			boris.As("defence", func(w games.World) error {
				screen, err := New("").View(w, games.At("match", int(id)))
				pixels := string(screen.Picture.Paint(nil).Pix)
				assert.False(t, seen[pixels], "%q looks like another", look.Name)
				seen[pixels] = true
				return err
			})
		}
	})
}

func TestRivalsGainPointsThroughTheWeekAsAPlayerCould(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, week := inLobby(w, "Ann"), games.WeekOf(w.Now())
		best := func() (points int) {
			ann.As("defence", func(w games.World) error {
				points = duel.Rivals(w, week)[0].Score
				return nil
			})
			return points
		}
		onMonday := best()
		assert.LessOrEqual(t, onMonday, 2*int(bots.Hard))
		w.Skip(5 * 24 * time.Hour)
		onSaturday := best()
		assert.Greater(t, onSaturday, onMonday)
		ann.Tap("This week")
		ann.Sees("To beat: 🗼 Sprat, the Tower's bot")
		t.Log(ann.Screen())
		ann.Tap("Endless")
		ann.Sees("the Tower's bot")
		t.Log(ann.Screen())
		w.Skip(5 * 24 * time.Hour)
		assert.Equal(t, onSaturday, best(), "a week that has closed")
	})
}
