package scenarios

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

func TestHomeShowsEachPartWhenItCanFirstBeUsed(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := withEstate(w, bottest.Direct, "Ann", "en")
		assert.Equal(t, "🌀 Raid|\n🏡 Holding|\n❓ Help|🏰 Games|\n", labels(ann), "with the gift")
		setOut(ann)
		goHome(ann)
		ann.Tap("Home")
		assert.Contains(t, labels(ann), "🏡 Holding|🦹 Den|📦 Stores|\n🏆 Table", "after a raid")
		editOwnBase(ann, func(base *state.Base) { base.Tier = rules.Village })
		ann.Say("/portal")
		assert.Contains(t, labels(ann), "🔮 Portals", "with a village")
		assert.Contains(t, labels(someone(w, "Boris")), "⚖️ Market|⚜️ Guild|", "after a cleared level")
	})
}

func TestEachLessonOfTheGuidedRaidComesWhereItApplies(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := visitor(w, bottest.Direct, "Ann", "en")
		ann.Choose("guide")
		ann.Tap("➡️")
		ann.Sees("1 more step")
		steer(ann, func(r *rules.Raid) bool { return r.Bands == 2 && r.Fight == nil })
		ann.Sees("Walk on to the door")
		ann.Lacks("A patrol walks")
	})
}

func TestATrapThatIsKnownIsNotCalledASuspect(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := onMap(w, []string{"@.^..", "#########", "1"})
		ann.Taps("➡️", "⬅️", "➡️") // with both cells trodden, only one is left to suspect
		ann.Sees("🔺 will hurt")
		ann.Lacks("⁉️")
	})
}
