package chats_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
)

func TestASeasonAddsWeeklyPlacesAndKeepsItsPodium(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		ann, boris := w.Player(bottest.Direct, "Ann", "en"), w.Player(bottest.Direct, "Boris", "en")
		ann.Say("/season")
		for !ann.Screen().Has("Week 1 of 4") {
			w.Skip(week)
			ann.Say("/season")
		}
		for i := range 4 {
			score(ann, 10)
			score(boris, 100*(1-min(i, 1))+5)
			ann.Say("/season")
			if i == 1 {
				ann.Sees("Week 2 of 4", "place: 2 of 2, with 4", "Darts: place 1 so far, worth 5")
				ann.Tap("Table")
				ann.Sees("To beat: 🗼 The Page, the Tower's bot", "🥇 Boris · 5")
			}
			w.Skip(week)
		}
		assert.True(t, ann.Heard("hall of fame, in place 1"))
		ann.Say("/season")
		ann.Tap("Hall of fame")
		ann.Sees("🥇\u00a0Ann\u00a0·\u00a019  🥈\u00a0Boris\u00a0·\u00a017")
		ann.Say("/profile")
		ann.Sees("Champion of the season")
	})
}

func TestOmensAreAnnouncedAndDoNotRepeatWithinSixWeeks(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		ann, name := w.Player(bottest.Direct, "Ann", "en"), regexp.MustCompile(`Darts: 🌠 (\w+)`)
		seen, announced := map[string]bool{}, ""
		for range 6 {
			ann.Visit("season", "omens")
			omen := name.FindStringSubmatch(ann.Screen().Text)[1]
			if announced != "" {
				assert.Equal(t, announced, omen)
			}
			seen[omen] = true
			ann.Tap("Next week")
			announced = name.FindStringSubmatch(ann.Screen().Text)[1]
			w.Skip(week)
		}
		assert.Len(t, seen, 6)
	})
}

func TestSomebodyWhoReturnsAfterAFortnightIsToldOnce(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		ann, boris := w.Player(bottest.Direct, "Ann", "en"), w.Player(bottest.Direct, "Boris", "en")
		ann.Say("/start")
		boris.Say("/start")
		w.Skip(13 * day)
		ann.Say("/start")
		ann.Lacks("You were away")
		w.Skip(14 * day)
		ann.Say("/start")
		ann.Sees("You were away for 14 days", "Season of", "Darts: 🌠")
		ann.Say("/start")
		ann.Lacks("You were away")
		boris.Say("/darts")
		assert.True(t, boris.Heard("You were away for 27 days"))
		assert.True(t, boris.Heard("Throw"))
	})
}

func TestAnAdminChoosesNextWeeksOmen(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		boss, ann := w.Admin(bottest.Direct, "en"), w.Player(bottest.Direct, "Ann", "en")
		boss.Say("/admin omen darts 7")
		boss.Told("from 1 to 6")
		for _, name := range []string{"Fog", "Fog", "Wind"} {
			boss.Say("/admin")
			boss.Taps("Occasions", "Omens", "Darts", name)
			w.Skip(week)
			ann.Say("/season")
			ann.Sees("Darts: 🌠 " + name)
		}
		boss.Say("/admin audit")
		boss.Sees("3 actions", "Chose next week's omen in Darts: Wind")
	})
}
