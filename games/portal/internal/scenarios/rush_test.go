package scenarios

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/share"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
)

var tonight = games.Attempt{
	Contest: 1<<48 - 1, Seed: 7, Title: games.Typed("Friday " + strings.Repeat("rush ", 30)), Back: games.Home(),
}

func enterRush(p *bottest.Player, a games.Attempt) {
	p.World().T.Helper()
	var at games.Place
	p.As(game, func(w games.World) (err error) {
		at, err = theGame.(games.Racer).Attempt(w, a)
		return err
	})
	visit(p, at)
}

// rushOf returns the player's only Rush.
func rushOf(p *bottest.Player) (run *rules.Raid) {
	p.As(game, func(w games.World) error {
		run = raid.Rushes.All(w)[0].Run
		return nil
	})
	return run
}

// rush taps a pilot's buttons in the player's Rush until it has come far enough or has ended.
func rush(p *bottest.Player, pilot sim.Pilot, enough func(*rules.Raid) bool) *rules.Raid {
	p.World().T.Helper()
	for {
		r := rushOf(p)
		if r.Ending != 0 || enough(r) {
			return r
		}
		p.FitsPhone()
		m := pilot.Next(r)
		if m.Kind == sim.Use {
			p.Choose("_kit", int(tonight.Contest))
		}
		p.Choose("_"+m.Command(route.Slot{}).Verb, int(tonight.Contest), 0, 0, m.Arg, m.More)
	}
}

func lastShared(p *bottest.Player) share.Result {
	p.World().T.Helper()
	results := bottest.Stored(p.World(), share.Of(p.ID()))
	require.NotEmpty(p.World().T, results)
	return results[0]
}

func TestANewcomerPlaysAWholeRushAtOnceAndSharesIt(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := visitor(w, bottest.Direct, "Анна", "ru")
		enterRush(ann, tonight)
		ann.Sees("Уровень 3", "рывок", "Решают кристаллы", "Friday rush")
		ann.Taps("Рюкзак", "Помощь")
		ann.Tap("Вернуться в игру")
		r := rush(ann, sim.Planner, func(r *rules.Raid) bool {
			require.LessOrEqual(w.T, len(utf16.Encode([]rune(ann.Screen().Text))), games.MaxCaption, ann.Screen().Text)
			reports := append([]int{0}, ann.Events(games.ProgressEvent)...)
			require.True(w.T, r.Ending != 0 || reports[len(reports)-1] == r.RushScore(), "the score that counts is the present one")
			return false
		})
		ann.Sees("Рывок пройден", "600")
		assert.Equal(t, []int{600*10_000 + r.Reserve()}, ann.Events(games.FinishEvent))
		assert.Empty(t, ann.Events("portal.chief"))
		assert.Empty(t, ann.Events("portal.level"))
		assert.Zero(t, stock(w, state.Owner(ann.ID())))
		ann.Forge(game, "_step", int(tonight.Contest), 0, 0, int(dungeon.Stay))
		ann.Told("устарел")
		enterRush(ann, tonight)
		ann.Tap("Поделиться")
		result := lastShared(ann)
		assert.Equal(t, [3]int{7, r.RushScore(), int(tonight.Contest)}, [3]int{int(result.Seed), result.Score, int(result.Contest)})
		assert.NotNil(t, theGame.(games.Sharer).SharedPicture(result.Scene).Paint(nil))
		ann.Say("/portal")
		ann.Tap("Войти в портал")
	})
}

func TestARushStandsBesideTheOwnRaid(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		setOut(ann)
		own, _ := raidOf(ann)
		goods, fund := stock(w, state.Owner(ann.ID())), funded(w, tournament.ID{Season: 1})
		enterRush(ann, tonight)
		rush(ann, sim.Careful, oneBand)
		for _, verb := range []games.Verb{"_depart", "_guide", "_show"} {
			ann.Forge(game, verb, int(tonight.Contest))
			ann.Told("out of date")
		}
		w.Restart()
		ann.Visit(game, "home")
		ann.Taps("🏁 Rush", "Leave")
		ann.Sees("would count as 30 crystals")
		ann.Tap("Yes, end it")
		assert.Equal(t, []int{rushOf(ann).RushScore()}, ann.Events(games.FinishEvent))
		after, _ := raidOf(ann)
		assert.Equal(t, own, after)
		assert.Equal(t, goods, stock(w, state.Owner(ann.ID())))
		assert.Equal(t, fund, funded(w, tournament.ID{Season: 1}))
		assert.Empty(t, ann.Events("portal"+games.WeekScoreEvent))
		ann.Tap("My own squads")
		ann.Sees("Level 1")
	})
}

func TestAbortEndsARushAndItsExportHidesTheCourse(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := visitor(w, bottest.Direct, "Ann", "en")
		enterRush(ann, games.Attempt{Contest: 5, Seed: 987654321})
		ann.As(game, func(w games.World) error {
			exported, err := json.Marshal(theGame.Export(w))
			assert.Contains(t, string(exported), "Rushes")
			assert.NotContains(t, string(exported), "987654321")
			assert.NotContains(t, string(exported), "Cells")
			return err
		})
		ann.As(game, theGame.Abort)
		assert.Equal(t, []int{0}, ann.Events(games.FinishEvent))
	})
}

func TestAFinishedRaidIsSharedWithoutItsSeedAndScoresTheWeek(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		raidOnce := func() {
			setOut(ann)
			steer(ann, oneBand)
			goHome(ann)
		}
		raidOnce()
		ann.Tap("Share")
		result := lastShared(ann)
		assert.Zero(t, result.Seed)
		assert.Equal(t, 3, result.Score)
		assert.NotNil(t, theGame.(games.Sharer).SharedPicture(result.Scene).Paint(nil))
		ann.Forge(game, "show", 0, 0, 1)
		ann.Told("later raid")
		raidOnce()
		w.Pass(untilSunday)
		raidOnce()
		assert.Equal(t, []int{3, 6, 3}, ann.Events("portal"+games.WeekScoreEvent))
	})
}

func TestAGuildsCrystalsScoreTheWeekForItsSponsors(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		leadOut(boris)
		steer(boris, oneBand)
		goHome(boris)
		assert.Equal(t, []int{2}, ann.Events("portal"+games.WeekScoreEvent))
		assert.Equal(t, []int{1}, boris.Events("portal"+games.WeekScoreEvent))
		boris.Tap("Share")
		assert.Equal(t, "portal.shared.guild", lastShared(boris).Text.Value)
	})
}

func TestAChiefsFallIsAnEventForTheNews(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := onMap(w, []string{"@5"})
		editRaid(ann, func(r *rules.Raid) {
			r.Progress.Passed, r.Roster = 9, rules.Roster{rules.Veteran(), rules.Veteran(), rules.Veteran()}
		})
		steer(ann, oneBand)
		require.Equal(t, []int{2}, ann.Events("portal.chief"))
		news := theGame.(games.Communal).Activity().Firsts["portal.chief"](2)
		ann.As(game, func(w games.World) error {
			w.Notify(w.Player(), games.Notice{Text: news.With("name", games.Who(w.Player()))})
			return nil
		})
		assert.Contains(t, chat(ann.Messages()), "Old Tinder has fallen! Ann")
	})
}

func TestARushGivesNoSecondTry(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		group := w.Group(bottest.Direct)
		host, ann := w.Player(bottest.Direct, "Boris", "en").In(group), w.Player(bottest.Direct, "Ann", "en").In(group)
		group.Admins = []string{host.User}
		host.Say("/event")
		host.Taps("Start an event", "Rush", "▶️ Start")
		card := group.Messages()[len(group.Messages())-1]
		ann.TapOn(card, "Play my attempt")
		ann.Tap("Wait")
		w.Restart()
		ann.TapOn(card, "Play my attempt")
		assert.Equal(t, 1, rushOf(ann).Floor().Beat, "the attempt began anew")
		ann.Taps("Leave", "Yes, end it")
		ann.TapOn(card, "Play my attempt")
		ann.Lacks("Wait")
		assert.Equal(t, rules.Withdrew, rushOf(ann).Ending)
		deleteAccount(ann.In(nil))
		ann.TapOn(card, "Play my attempt")
		ann.Told("You have had your one attempt at this")
	})
}

func TestSomebodyWhoLeavesTheGuildIsOutOfItsRush(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		ann.Say("/event")
		ann.Taps("For my guild", "Rush", "▶️ Start", "Play my attempt")
		boris.Say("/event")
		boris.Taps("Rush", "Play my attempt")
		attempt := boris.Screen()
		boris.Say("/guild")
		boris.Visit(game, "manage")
		boris.Taps("Leave the guild", "Leave the guild")
		boris.TapOn(attempt, "Kit")
		boris.Sees("You are no longer in this event")
		w.Pass(time.Hour)
		assert.True(t, ann.Heard("Called off: it takes 2 players"))
	})
}
