package home_test

import (
	"context"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/games"
	"gatehouse/games/all"
	"gatehouse/store/bolt"
)

// guest is a stranger's game that is only its awards.
type guest struct {
	bottest.Ear
	name   string
	awards games.Awards
}

func (g guest) Info() games.Info {
	return games.Info{Name: g.name, Title: games.Sym("The " + g.name), Pitch: games.Sym("Play.")}
}

func (g guest) Awards() games.Awards { return g.awards }

func achievement(name string) games.Achievement {
	return games.Achievement{Name: name, Label: games.Sym("Bullseye"), About: games.Sym("hit it"),
		Event: "darts.hit", Measure: games.Highest, Goal: 50, Title: true}
}

func task(name string) games.Task {
	return games.Task{Name: name, About: games.Sym("Throw twice"), Event: "darts.hit", Times: 2}
}

var darts = guest{name: "darts", awards: games.Awards{
	Achievements: []games.Achievement{achievement("darts.bull")},
	Tasks:        []games.Task{task("darts.throw")},
	Summary:      games.T("profile.game.slash"),
	Stats: []games.Stat{{Placeholder: "rooms", Event: "darts.leg"},
		{Placeholder: "best", Event: "darts.hit", Measure: games.Highest}},
}}

func TestAStrangersGameBringsItsOwnAwards(t *testing.T) {
	bottest.Run(t, bottest.Setup{Games: []games.Game{darts}, Pictures: true}, func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/profile")
		ann.Tap("Goals")
		ann.Sees("The darts: Throw twice")
		emit(w, ann, 2, "darts.hit", 60)
		emit(w, ann, 3, "darts.leg", 1)
		ann.Say("/profile")
		ann.Sees("Ann · 👑 Bullseye", "⭐ 8 · 🏅 1 of 9 · 🔥 1", "The darts: Rooms cleared: 3 · best score: 60")
		ann.Taps("Title", "No title")
		ann.Lacks("Bullseye")
		ann.Taps("Title", "Bullseye")
		ann.Sees("Ann · 👑 Bullseye")
	})
}

func TestAchievementsKeepTheirOrderWhateverTheMenus(t *testing.T) {
	bottest.Run(t, bottest.Setup{Games: append([]games.Game{darts}, all.Games("")...)}, func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/profile")
		shown := ""
		for page := range 12 {
			ann.Visit("profile", "feats", page)
			shown += ann.Screen().Text
		}
		require.Regexp(w.T, "(?s)First Blood.*Podium.*Threshold.*Landlord.*Good Company.*First Victory.*Strategist.*Scrap Metal.*"+
			"Sensei.*The darts.*Bullseye.*Goals.*Good Habit.*Gatekeeper", shown)
	})
}

func TestATitleButtonWithAnUnknownNumberChangesNothing(t *testing.T) {
	bottest.Run(t, bottest.Setup{Games: append([]games.Game{darts}, all.Games("")...)}, func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/profile")
		for _, event := range []string{"outvaders.won", "portal.prize", "defence.endless", "slash.master", "profile.streak"} {
			emit(w, ann, 1, event, 1)
			emit(w, ann, 1, event, 30)
		}
		for _, number := range []int{1, 22, 33} {
			ann.Forge("profile", "title", number)
			ann.Told("out of date")
			ann.Sees("Ann · 👑 Pathfinder")
		}
	})
}

func TestAwardsOfAGameThatIsGoneAreLeftOut(t *testing.T) {
	type progress struct{ Task string }
	type record struct {
		Earned map[string]games.Day
		Title  string
		Day    games.Day
		Tasks  []progress
	}
	bottest.Run(t, bottest.Setup{Games: []games.Game{darts}}, func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/profile")
		ann.As("darts", func(world games.World) error {
			games.Record[record](world.Player().Key("record")).Put(world, record{
				Earned: map[string]games.Day{"ace": 1}, Title: "ace", Day: games.DayOf(world.Now()), Tasks: []progress{{"raid"},
					{"darts.throw"}},
			})
			return nil
		})
		emit(w, ann, 2, "darts.hit", 1)
		ann.Say("/profile")
		ann.Sees("👤 Ann\n", "🏅 0 of 9 · 🔥 1")
	})
}

func TestTheBotDoesNotStartWithAwardsThatClashOrCannotBeEarned(t *testing.T) {
	for want, awards := range map[string]games.Awards{
		`both darts and pool have an achievement named "darts.bull"`: {Achievements: []games.Achievement{achievement("darts.bull")}},
		`both pool and profile have an achievement named "habit"`:    {Achievements: []games.Achievement{achievement("habit")}},
		`both darts and pool have a task named "darts.throw"`:        {Tasks: []games.Task{task("darts.throw")}},
		`the achievement "pool.x" of pool needs`:                     {Achievements: []games.Achievement{{Name: "pool.x"}}},
		`the mission "pool.x" of pool needs`:                         {Missions: []games.Mission{{Name: "pool.x"}}},
		`both pool and profile have a mission named "profile.day"`:   {Missions: []games.Mission{mission("profile.day", 1)}},
		`the task "pool.x" of pool needs`:                            {Tasks: []games.Task{{Name: "pool.x"}}},
	} {
		db, err := bolt.Open(filepath.Join(t.TempDir(), "test.db"))
		require.NoError(t, err)
		_, err = engine.New(context.Background(), hosting.Options{Store: db,
			Menus: menus.With(darts, guest{name: "pool", awards: awards})})
		require.ErrorContains(t, err, want)
		require.NoError(t, db.Close())
	}
}
