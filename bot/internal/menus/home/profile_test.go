package home_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/outvaders"
	"gatehouse/games/slash"
)

func withGames(t *testing.T, test func(w *bottest.World, ann *bottest.Player)) {
	t.Helper()
	moscow, err := time.LoadLocation("Europe/Moscow")
	require.NoError(t, err)
	s := bottest.Setup{Games: []games.Game{outvaders.New(), slash.New()}, Pictures: true,
		Start: time.Date(2026, time.January, 5, 12, 0, 0, 0, moscow)}
	bottest.Run(t, s, func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/profile")
		test(w, ann)
	})
}

func emit(w *bottest.World, p *bottest.Player, times int, name string, amount int) {
	w.T.Helper()
	err := w.As("profile", p.ID(), func(world games.World) error {
		for range times {
			world.Emit(games.Event{Name: name, Player: world.Player(), Amount: amount})
		}
		return nil
	})
	require.NoError(w.T, err)
}

func doAllTasks(w *bottest.World, p *bottest.Player) {
	for _, name := range []string{"outvaders.battle", "slash.room", "slash.run", "slash.finished", "slash.blast"} {
		emit(w, p, 4, name, 1)
	}
}

func TestAnAchievementOfRealPlayComesAsAToast(t *testing.T) {
	withGames(t, func(_ *bottest.World, ann *bottest.Player) {
		ann.Say("/outvaders")
		for taps := 0; !strings.Contains(ann.Toast(), "Achievement: First Blood"); taps++ {
			if taps == 100 {
				t.Fatalf("no achievement after:\n%s", ann.Screen())
			}
			if ann.Offers("Fly on") {
				ann.Tap("Fly on")
			}
			ann.Press(ann.Screen(), ann.Screen().Rows[0][0])
		}
		if ann.Heard("First Blood") {
			t.Error("a message interrupted the game")
		}
		ann.Say("/profile")
		ann.Sees("Battles won: 1", "🏅 1 of")
		ann.Tap("Achievements")
		ann.Sees("🏅 First Blood", "win 100 battles ▰▱▱▱▱ 1/100")
	})
}

func TestAchievementsAreEarnedOnceAndGiveTitles(t *testing.T) {
	withGames(t, func(w *bottest.World, ann *bottest.Player) {
		emit(w, ann, 1, "outvaders.placed", 4)
		emit(w, ann, 1, "outvaders.won", 2)
		ann.Say("/profile")
		ann.Sees("⭐ 5 · 🏅 1 of")
		ann.Forge("profile", "title", 3)
		ann.Told("out of date")

		emit(w, ann, 2, "outvaders.placed", 3)
		emit(w, ann, 9, "outvaders.won", 3)
		ann.Say("/profile")
		ann.Sees("Ann · 👑 Pathfinder", "⭐ 20 · 🏅 4 of", "gates reached: 10")
		ann.Tap("Title")
		ann.Tap("Admiral")
		ann.Sees("Ann · 👑 Admiral")
		ann.Tap("Title")
		ann.Tap("No title")
		ann.Lacks("Admiral")
	})
}

func TestAChosenNameOutlastsThePlatforms(t *testing.T) {
	withGames(t, func(_ *bottest.World, ann *bottest.Player) {
		ann.Answer("Name", "\u202e")
		ann.Told("2 to 20 visible")
		ann.Answer("Name", "Captain <b>")
		ann.Name = "Anna"
		ann.Say("/start")
		ann.Sees("Captain <b>")
	})
}

func TestThreeTasksTurnWithTheServersDay(t *testing.T) {
	withGames(t, func(w *bottest.World, ann *bottest.Player) {
		ann.Taps("Goals", "Today's tasks")
		ann.Sees("New tasks come in 12 h", "Outvaders", "Slash")
		if open := regexp.MustCompile(`(Outvaders|Slash): `).FindAllString(ann.Screen().Text, -1); len(open) != 3 {
			t.Errorf("%d tasks:\n%s", len(open), ann.Screen())
		}
		doAllTasks(w, ann)
		doAllTasks(w, ann)
		w.Pass(12*time.Hour - time.Second)
		ann.Say("/profile")
		ann.Sees("⭐ 17 ", "🔥 1 day ") // three tasks, the day's bonus, two first achievements and two missions
		ann.Taps("Goals", "Today's tasks")
		ann.Lacks("Slash: ", "Outvaders: ")
		w.Pass(time.Second)
		ann.Visit("profile", "tasks")
		ann.Lacks("✅")
	})
}

func TestAStreakForgivesOneMissedDayAndNotTwo(t *testing.T) {
	withGames(t, func(w *bottest.World, ann *bottest.Player) {
		for _, day := range []struct {
			after         time.Duration
			before, later string
		}{{0, "🔥 0", "🔥 1"}, {1, "🔥 1", "🔥 2"}, {2, "You missed yesterday", "🔥 3"}, {3, "🔥 0", "🔥 1"}} {
			w.Pass(day.after * 24 * time.Hour)
			ann.Visit("profile", "tasks")
			ann.Sees(day.before)
			doAllTasks(w, ann)
			ann.Visit("profile", "tasks")
			ann.Sees(day.later)
			if day.later == "🔥 3" {
				waitsInInbox(ann, "A Good Habit")
			}
		}
	})
}

func TestMaintenanceBreaksNoStreak(t *testing.T) {
	withGames(t, func(w *bottest.World, ann *bottest.Player) {
		boss := w.Admin(bottest.Direct, "en")
		doAllTasks(w, ann)
		boss.Say("/admin maintenance on")
		w.Pass(3 * 24 * time.Hour)
		boss.Say("/admin maintenance off")
		w.Pass(2 * 24 * time.Hour)
		ann.Visit("profile", "tasks")
		ann.Sees("🔥 1", "You missed yesterday")
		w.Pass(24 * time.Hour)
		ann.Visit("profile", "tasks")
		ann.Sees("🔥 0")
	})
}
