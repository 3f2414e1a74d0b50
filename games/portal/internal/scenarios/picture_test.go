package scenarios

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/internal/testing/docpictures"
)

// showsBands reports whether the squad walks a level of which it has seen most, with two bands in sight.
func showsBands(r *rules.Raid) bool {
	floor, bands, seen := r.Floor(), 0, 0
	for _, foe := range floor.Foes {
		if foe.Habit != 0 && foe.Spotted {
			bands++
		}
	}
	for spot := range floor.Cells {
		if floor.Seen(dungeon.Spot(spot)) {
			seen++
		}
	}
	return bands >= 2 && 5*seen >= 3*len(floor.Cells) && r.Fight == nil && r.Before == nil
}

func TestTheDocsPicture(t *testing.T) {
	t.Parallel()
	pictured := onFriday()
	pictured.Pictures = true
	bottest.Run(t, pictured, func(w *bottest.World) {
		ann := someone(w, "Ann")
		setOut(ann)
		steer(ann, showsBands)
		_, out := raidOf(ann)
		require.True(w.T, out, "the raid ended before it came to such a map")
		docpictures.Keep(w.T, "portal", ann.Screen())
	})
}

func TestTheDocsPictureOfAParty(t *testing.T) {
	t.Parallel()
	pictured := onFriday()
	pictured.Pictures = true
	bottest.Run(t, pictured, func(w *bottest.World) {
		people := guildOf(w, []string{"Ann", "Boris", "Cleo", "Dima", "Eve"}, bottest.Direct, bottest.Direct)
		ann, scouts := people[0], people[1:]
		ann.Say("/guild")
		ann.Taps("Raid", "Prepare and go")
		for _, p := range scouts {
			p.Say("/guild")
			p.Tap("🔭")
		}
		for range 6 {
			for _, p := range scouts {
				e, _ := raidOf(ann)
				tapAsScout(p, e)
			}
		}
		docpictures.Keep(w.T, "guilds", scouts[len(scouts)-1].Screen())
	})
}

func TestTheDocsPicturesOfAFortAndAWar(t *testing.T) {
	t.Parallel()
	pictured := onFriday()
	pictured.Pictures = true
	bottest.Run(t, pictured, func(w *bottest.World) {
		moles, owls := enlistedArmy(w, "Moles", "Ann", "Boris", "Cleo"), enlistedArmy(w, "Owls", "Dima", "Eve", "Fay")
		ann, everybody := moles[0], slices.Concat(moles, owls)
		visit(ann, route.Editor.At(route.OpenSite))
		ann.Taps("Redcaps", "Sentry", "Inkcaps", "Patrol", "Stumps", "Hunter", "Stokers", "Smiths", "Keeper", "Call 🪓", "Back")
		ann.Taps("Gates", "3 · gap", "Back", "Traps", "H", "Back")
		ann.Sees("It is sound")
		docpictures.Keep(w.T, "fort", ann.Screen())
		for _, p := range everybody {
			buildFort(p, route.WarSite)
		}
		passTo(w, time.Wednesday)
		for i, p := range everybody[:5] {
			assault(p, sim.Pilot((i+2)%3))
		}
		visit(ann, route.War.At())
		docpictures.Keep(w.T, "war", ann.Screen())
	})
}
