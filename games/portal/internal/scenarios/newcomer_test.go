package scenarios

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

func TestHomeShowsEachPartWhenItCanFirstBeUsed(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := withEstate(w, bottest.Direct, "Ann", "en")
		assert.Equal(t, "🌀 Raid|\n🏡 Holding|\n❓ Help|🏰 Games|\n", labels(ann), "with the gift")
		setOut(ann)
		goHome(ann)
		ann.Tap("Home")
		assert.Contains(t, labels(ann), "🏡 Holding|🦹 Den jobs|\n📦 Stores, trade|\n🏆 Table", "after a raid")
		ann.Tap("Stores")
		lacksButton(ann, "Market")
		boris := someone(w, "Boris")
		assert.Contains(t, labels(boris), "⚜️ Guild|", "after a cleared level")
		boris.Taps("Stores", "Market")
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
		ann.Sees("🔺 This move hits a trap")
		ann.Lacks("⁉️")
	})
}

func TestTheFirstRealFightHasTheOrdersThatTheGuidedRaidTaught(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		firstFight := func(p *bottest.Player) {
			steer(p, func(r *rules.Raid) bool { return r.Fight != nil })
			for _, order := range []string{"Charge", "Guard", "Trip", "Feint", "Dodge"} {
				assert.True(t, p.Offers(order), "%s lacks %s:\n%s", p.Name, order, p.Screen())
			}
		}
		ann := visitor(w, bottest.Direct, "Ann", "en")
		ann.Choose("guide")
		firstFight(ann)
		steer(ann, toTheEnd)
		ann.Taps("Take the estate", "Raid", "Prepare and go")
		firstFight(ann)
		helm := guildOf(w, sixNames[1:4], bottest.Direct)[0]
		leadOut(helm)
		firstFight(helm)
	})
}

func TestAFightNamesOnlyOrdersThatTheSquadHas(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := onMap(w, []string{"@2"})
		ann.Tap("🥷")
		editRaid(ann, func(r *rules.Raid) { r.Fight.Intent, r.Fight.Next = combat.FirstTrick, combat.FirstTrick })
		ann.Sees("Dodge foils it", "Next round: Backstab (foiled by Dodge)")
		editRaid(ann, func(r *rules.Raid) { r.Rests[combat.Dodge] = 2 })
		ann.Sees("Dodge would foil it, but is resting")
		editRaid(ann, func(r *rules.Raid) { r.Roster = r.Roster[:2] })
		ann.Sees("None of your orders foils it", "Next round: Backstab.")
		ann.Lacks("medic")
	})
}

func TestAToolIsUsedFromTheKit(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := onMap(w, []string{"@..1"}, dungeon.Foe{Habit: dungeon.Hunter, Spotted: true})
		editRaid(ann, func(r *rules.Raid) { r.Progress.Tools[1] = rules.Pebble })
		ann.Tap("Kit (1)")
		ann.Sees("distracts the nearest band")
		ann.Tap("Use: 🪨 Pebble")
		ann.Sees("off guard for 4 moves")
		lacksButton(ann, "Kit (")
	})
}
