package scenarios

import (
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// onMap returns a player whose squad stands at the entry of a drawn level, without fog.
func onMap(w *bottest.World, rows []string, foes ...dungeon.Foe) *bottest.Player {
	ann := someone(w, "Ann")
	setOut(ann)
	drawMap(ann, rows, foes...)
	return ann
}

func drawMap(p *bottest.Player, rows []string, foes ...dungeon.Foe) {
	editRaid(p, func(r *rules.Raid) {
		r.Progress.Floor = dungeon.Drawn(rows, foes...)
		r.At = r.Floor().Entry
		r.Floor().LiftFog()
	})
}

func TestFastStepsCountUntilOneWouldEndBadly(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := onMap(w, []string{"@.....1"}, dungeon.Foe{Habit: dungeon.Sentry})
		start := ann.Screen()
		for range 3 {
			ann.TapOn(start, "➡️")
		}
		ann.Told("Look at the map")
		e, _ := raidOf(ann)
		require.EqualValues(w.T, 2, e.Raid.At)
		ann.Sees("you are caught")
		ann.Tap("➡️❗")
		ann.Sees("Caught!", "round 1")
	})
}

func TestFastOrdersCountUntilATrickIsAnnounced(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := onMap(w, []string{"@3"})
		walking := ann.Screen()
		ann.Tap("🥷")
		fight := ann.Screen()
		ann.TapOn(fight, "Guard")
		editRaid(ann, func(r *rules.Raid) { r.Fight.Intent, r.Fight.Next = combat.Strike, combat.FirstTrick })
		ann.TapOn(fight, "Guard")
		ann.TapOn(fight, "Guard")
		ann.Told("announced a trick")
		ann.TapOn(walking, "🥷")
		ann.Say("/portal")
		ann.Sees("round 3", "Wind-up")
	})
}

func TestTheGuidedRaidTeachesOneThingAtATime(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, told := visitor(w, bottest.Direct, "Ann", "en"), ""
		ann.Choose("guide")
		steer(ann, func(*rules.Raid) bool {
			told += ann.Screen().Text
			return false
		})
		for _, lesson := range []string{
			"moves it one step", "An ambush gives", "announce each trick", "counts the hidden traps", "A relic changes",
		} {
			require.Contains(w.T, told, lesson)
		}
		require.NotContains(w.T, told, "crystal")
	})
}

func TestEveryEncounterAndRelicFitsInRussianAndEntersTheJournal(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := onMap(w, []string{"@E#1"})
		ann.Say("/lang")
		ann.Tap("Русский")
		for i := range 2 * rules.Levels {
			editRaid(ann, func(r *rules.Raid) {
				r.Progress.Lap, r.Progress.Passed, r.Pearls, r.Progress.Offer = i/rules.Levels, i%rules.Levels, 1_000_000, nil
				r.Roster = rules.Roster{rules.Veteran(), rules.Veteran(), rules.Veteran()}
				r.Floor().Put(1, dungeon.Encounter)
			})
			ann.Tap("К встрече")
			ann.FitsPhone()
			ann.Choose("answer")
			first := rules.Relic(i) % (rules.RelicCount - 7)
			editRaid(ann, func(r *rules.Raid) {
				r.Progress.Offer, r.Progress.Relics = rules.Relics{first, first + 1, first + 2}, rules.Relics{
					first + 3, first + 4, first + 5, first + 6, first + 7,
				}
			})
			ann.Tap("Другие")
			ann.Taps("Рюкзак", "Реликвии")
		}
		ann.Tap("Дневник")
		ann.Sees("Встречи 2")
		for part := range 4 {
			for page := range 7 {
				visit(ann, route.Journal.At(route.JournalArgs{Part: part, Page: page}))
			}
		}
	})
}

// The world fails a test in which a screen is cut short.
func TestAWholeLapFitsACaptionInRussian(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := withEstate(w, bottest.Direct, "Ann", "ru")
		editOwnBase(ann, func(base *state.Base) {
			base.Tier, base.Portals[rules.Great], base.Stock[rules.Coin] = rules.Megapolis, true, 1_000_000
			for range rules.Portals[rules.Great].Most {
				base.Admit(rules.Veteran(), rules.Great)
			}
		})
		ann.Visit(game, "squad", int(route.Own), int(rules.Great))
		ann.Tap("Снарядить")
		ann.Sees("не соперник")
		steer(ann, func(*rules.Raid) bool {
			require.LessOrEqual(w.T, len(utf16.Encode([]rune(ann.Screen().Text))), games.MaxCaption, ann.Screen().Text)
			return false
		})
	})
}

func TestARaidThatIsRecalledOnSundayIsTold(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		setOut(ann)
		w.Pass(untilSunday + time.Minute)
		require.NotContains(w.T, chat(ann.Messages()), "called your squad home")
		ann.Say("/start")
		ann.Tap("Inbox")
		ann.Sees("called your squad home from level 1")
	})
}

func TestANewEstateBuildsForFreeAndPearlsDressTheSquad(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) {
			base.Stock = rules.Of(rules.Pearl, 300)
			require.NoError(w.T, base.Do(economy.Work{Task: economy.Build, Subject: int(rules.Mine)}))
		})
		ann.Visit(game, "squad", int(route.Own))
		ann.Taps("Roster", "Looks", "Moss green", "Buy · 300")
		require.Zero(w.T, has(ann, rules.Pearl))
		ann.Visit(game, "squad", int(route.Own))
		ann.Tap("Borrow a raid")
		ann.Sees("borrowed clones")
	})
}
