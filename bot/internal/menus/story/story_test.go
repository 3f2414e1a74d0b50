package story_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/darts"
	"gatehouse/locales"
)

const day, week = 24 * time.Hour, 7 * 24 * time.Hour

var shells = games.Boost{Name: "shells", Label: games.Sym("Shells"), Theme: games.Harvest}

// beach is a stranger's game that only has a boost.
type beach struct{ bottest.Ear }

func (beach) Info() games.Info      { return games.Info{Name: "beach", Title: games.Sym("Beach")} }
func (beach) Boosts() []games.Boost { return []games.Boost{shells} }

func setup() bottest.Setup {
	return bottest.Setup{Games: []games.Game{darts.New(), beach{}}, Locales: darts.Locales, Pictures: true}
}

// play throws more than a day's sparks.
func play(p *bottest.Player) {
	p.Say("/darts")
	p.Taps("Throw", "Throw", "Throw")
}

// pick takes the first goal or the second.
func pick(p *bottest.Player, goal int) {
	p.Say("/story")
	p.Press(p.Screen(), p.Screen().Rows[goal][0])
}

// win has a player alone reach a goal, and lets the week end.
func win(w *bottest.World, p *bottest.Player, goal int) {
	pick(p, goal)
	play(p)
	w.Skip(day)
	play(p)
	w.Skip(week - day)
}

func TestOnePlayerMovesTheStoryAndEverybodyGetsTheBoon(t *testing.T) {
	bottest.Each(t, setup(), func(w *bottest.World, platform games.Platform) {
		group := w.Group(platform)
		ann, boris := w.Player(platform, "Ann", "en"), w.Player(platform, "Boris", "ru")
		ann.In(group).Say("/event")
		play(ann)
		ann.Forge("darts", "week", 7)
		ann.Say("/story")
		ann.Sees("Episode 1: The Ticking", "Ask the Underfolk · ✨ 0 of 100", "harvests are 20% richer")
		unpicked := ann.Screen()
		ann.Tap("Ask the Underfolk")
		ann.Sees("✨ 50 of 100", "today: 50 of 50")
		ann.TapOn(unpicked, "Search the library")
		ann.Forge("story", "pick", 0, 1)
		ann.Told("picked this episode's goal already")
		w.Pass(day)
		play(ann)
		w.Pass(week - day)
		assert.True(t, group.Heard("knit something very large"), "the digest carries the scene")
		boris.Say("/start")
		boris.Sees("Shells: +20%")
		boris.Say("/story")
		boris.Sees("Эпизод 2: Жар")
		boris.Tap("Прошлые эпизоды")
		boris.Sees("Кристаллы тикают", "Спросить глубинников", "свяжу кое-что", "Впереди шли: Ann")
		w.Skip(week)
		boris.Say("/start")
		boris.Lacks("Shells")
		boris.Say("/story")
		boris.Sees("Эпизод 2") // nobody played for it
	})
}

func TestAGoalDependsOnlyOnHowManyPlayedLastWeek(t *testing.T) {
	for _, days := range []int{1, 4} {
		bottest.Run(t, setup(), func(w *bottest.World) {
			var all []*bottest.Player
			for i := range 5 {
				all = append(all, w.Player(bottest.Direct, "P"+strconv.Itoa(i), "en"))
			}
			for range days {
				for _, p := range all {
					play(p)
				}
				w.Skip(day)
			}
			w.Skip(week - time.Duration(days)*day)
			all[0].Say("/story")
			all[0].Sees("0 of 160")
			pick(all[0], 0)
			all[0].Sees("Search the library · ✨ 0 of 160")
		})
	}
}

func TestAMissedGoalHasItsOwnSceneAndNoBoon(t *testing.T) {
	bottest.Run(t, setup(), func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		pick(ann, 1)
		play(ann)
		w.Skip(5 * week)
		ann.Say("/start")
		ann.Say("/story")
		ann.Sees("Episode 2")
		ann.Forge("story", "pick", 0, 1)
		ann.Told("out of date")
		ann.Tap("Earlier episodes")
		ann.Sees("Neither goal was reached", "mattress")
		assert.Empty(t, bottest.Stored(w, games.Spells))
	})
}

func TestTheEndingFollowsTheWorldsChoicesAndTheStoryBeginsAgain(t *testing.T) {
	bottest.Run(t, setup(), func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		for _, run := range [][2]string{{"00000111", "Morning at the Gates"}, {"00001111", "Dawn Below"}, {"11110000", "Morning at"}} {
			for _, goal := range run[0] {
				win(w, ann, int(goal-'0'))
			}
			ann.Say("/story")
			ann.Sees("Episode 1")
			ann.Taps("Earlier episodes", "The ending")
			ann.Sees(run[1])
		}
		for page := range 24 {
			ann.Visit("story", "page", page)
			ann.Sees("Episode " + strconv.Itoa(page%8+1))
		}
	})
}

func TestAnEpisodeWaitsWhileTheChronicleIsOffAndAfterALateStart(t *testing.T) {
	late := setup()
	late.Start = time.Date(2026, time.January, 9, 12, 0, 0, 0, time.UTC) // a Friday
	bottest.Run(t, late, func(w *bottest.World) {
		ann, boss := w.Player(bottest.Direct, "Ann", "en"), w.Admin(bottest.Direct, "en")
		pick(ann, 0)
		play(ann)
		w.Skip(3 * day)
		boss.Say("/admin set chronicle off")
		boss.Say("/admin confirm")
		play(ann)
		w.Skip(2 * week)
		ann.Say("/start")
		boss.Say("/start")
		ann.Say("/story")
		ann.Sees("switched off")
		boss.Say("/admin set chronicle on")
		boss.Say("/admin confirm")
		ann.Say("/story")
		ann.Sees("Episode 1", "50 of 100")
	})
}

func TestTheBannedAndTheDeletedLeadNoEpisode(t *testing.T) {
	bottest.Run(t, setup(), func(w *bottest.World) {
		boss := w.Admin(bottest.Direct, "en")
		var last *bottest.Player
		for _, name := range []string{"Ann", "Boris", "Cleo"} {
			last = w.Player(bottest.Direct, name, "en")
			pick(last, 0)
			play(last)
			w.Pass(time.Minute)
		}
		w.Skip(week)
		boss.Say("/admin ban Ann 3d spam")
		last.Forge("account", "erase")
		boss.Visit("story", "page", 0)
		assert.True(t, strings.HasSuffix(boss.Screen().Text, "Led by Boris"), boss.Screen().Text)
		boss.Say("/admin unban Ann")
		boss.Visit("story", "page", 0)
		boss.Sees("Led by Ann, Boris")
	})
}

func TestASceneHasAtMostSixtyWords(t *testing.T) {
	catalog, err := locales.Load()
	require.NoError(t, err)
	for lang, messages := range catalog {
		scenes := 0
		for id, message := range messages {
			told := strings.HasPrefix(id, "story.episode.") && !strings.Contains(id, ".goal.") && !strings.HasSuffix(id, ".name")
			if told || strings.HasPrefix(id, "story.") && strings.HasSuffix(id, ".scene") {
				scenes++
				assert.LessOrEqual(t, len(strings.Fields(message[0].Words)), 60, "%s in %s", id, lang)
			}
		}
		assert.Equal(t, 9+8*4+2, scenes, lang)
	}
}
