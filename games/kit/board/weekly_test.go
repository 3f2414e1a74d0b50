package board_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/board"
)

const day = 24 * time.Hour

var (
	weekly = board.Weekly{Name: "darts", Title: games.Sym("Darts"), Rules: games.Sym("Throw.")}
	// midnight ends the first week, in UTC.
	midnight   = time.Date(2026, time.January, 11, 0, 0, 0, 0, time.UTC)
	west, east = time.FixedZone("west", -8*60*60), time.FixedZone("east", 8*60*60)
)

// darts is a game that is only its table. A throw scores its argument. The place "par" adds benchmarks to pages of two rows.
type darts struct{}

func (darts) Info() games.Info {
	entries := []games.Entry{{Command: "darts", About: weekly.Title}}
	return games.Info{Name: "darts", Entries: entries, Schedule: board.WeeklySchedule()}
}

func (darts) Handle(w games.World, c games.Command) (games.Outcome, error) {
	weekly.Enter(w, w.Player(), c.Args.At(0))
	return games.Outcome{}, nil
}

func (darts) View(r games.Reader, at games.Place) (screen games.Screen, err error) {
	if at.Name != "par" {
		return weekly.Screen(r, at, nil), nil
	}
	view := board.Players(r, weekly.Table(weekly.Week(r)))
	view.PageSize = 2
	for _, score := range []int{200, 98, 1} {
		view.Benchmarks = append(view.Benchmarks, board.Benchmark{Score: score, Line: games.Sym("par " + strconv.Itoa(score))})
	}
	lines, pager := view.Render(r, games.At("par"), at.Args.At(0))
	screen.Say(lines...)
	screen.Row(pager...)
	return screen, nil
}

func (darts) Wake(w games.World, t games.Timer) error {
	weekly.Wake(w, t)
	return nil
}

func run(t *testing.T, test func(*bottest.World)) {
	t.Helper()
	setup := bottest.Setup{Games: []games.Game{darts{}, bottest.Ear{}}, Start: midnight.Add(-9 * day)}
	bottest.Run(t, setup, func(w *bottest.World) {
		w.Skip(7 * day)
		test(w)
	})
}

func scoring(w *bottest.World, name string, score int) *bottest.Player {
	p := w.Player(bottest.Direct, name, "en")
	p.Say("/darts")
	p.Forge("darts", "throw", score)
	return p
}

// dropMark leaves the store as a release without the mark wrote it, and migrates it.
func dropMark(p *bottest.Player) {
	p.As("darts", func(w games.World) error {
		w.Delete("closed/darts")
		weekly.MarkClosed(w)
		return nil
	})
}

func TestAWeekClosesOnceWhateverTheClockDoes(t *testing.T) {
	for name, c := range map[string]struct {
		// The bot stops and starts so long after midnight, and starts in zone.
		stop, start time.Duration
		zone        *time.Location
	}{
		"a restart":                        {stop: -time.Hour, start: -time.Hour, zone: time.UTC},
		"a restart after the close":        {stop: time.Hour, start: time.Hour, zone: time.UTC},
		"down over midnight":               {stop: -time.Hour, start: time.Hour, zone: time.UTC},
		"down for three weeks":             {stop: -time.Hour, start: 21 * day, zone: time.UTC},
		"west before the close":            {stop: -time.Hour, start: -time.Hour, zone: west},
		"west after the close":             {stop: time.Hour, start: time.Hour, zone: west},
		"west, down over midnight":         {stop: -time.Hour, start: time.Hour, zone: west},
		"east before its midnight":         {stop: -9 * time.Hour, start: -9 * time.Hour, zone: east},
		"east past its midnight":           {stop: -time.Hour, start: -time.Hour, zone: east},
		"east after the close":             {stop: time.Hour, start: time.Hour, zone: east},
		"east, down over midnight":         {stop: -time.Hour, start: time.Hour, zone: east},
		"the clock steps back over it":     {stop: time.Hour, start: -time.Hour, zone: time.UTC},
		"the clock steps back a few weeks": {stop: time.Hour, start: -15 * day, zone: time.UTC},
	} {
		for _, marked := range []bool{true, false} {
			t.Run(name+", marked "+strconv.FormatBool(marked), func(t *testing.T) {
				run(t, func(w *bottest.World) {
					ann := scoring(w, "Ann", 40)
					w.Skip(midnight.Add(c.stop).Sub(w.Now()))
					scoring(w, "Boris", 10)
					if !marked {
						dropMark(ann)
					}
					w.Stop()
					w.StartAt(midnight.Add(c.start).In(c.zone))
					w.Skip(max(0, midnight.Add(12*time.Hour).Sub(w.Now())))
					assert.Equal(w.T, []int{1}, ann.Events("darts.placed"), "by Sunday noon")
					w.Skip(8 * day)
					assert.Equal(w.T, []int{1}, ann.Events("darts.placed"), "a week later")
				})
			})
		}
	}
}

func TestAStoreWithoutAMarkDoesNotCloseItsOldWeeksAgain(t *testing.T) {
	run(t, func(w *bottest.World) {
		ann := scoring(w, "Ann", 40)
		w.Skip(7 * day)
		boris := scoring(w, "Boris", 10)
		dropMark(ann)
		w.Skip(7 * day)
		assert.Equal(w.T, []int{1}, ann.Events("darts.placed"))
		assert.Equal(w.T, []int{1}, boris.Events("darts.placed"))
	})
}

func TestAClosedWeekTakesNoResultsWhenTheCalendarGoesBack(t *testing.T) {
	run(t, func(w *bottest.World) {
		scoring(w, "Ann", 40)
		w.Skip(midnight.Add(time.Hour).Sub(w.Now()))
		w.Stop()
		w.StartAt(w.Now().In(west))
		boris := scoring(w, "Boris", 50)
		boris.Sees("11 Jan", "🥇 Boris", "closes in 7 d 7 h")
		boris.Tap("Week before")
		boris.Lacks("Boris")
	})
}

func TestAnotherTimerClosesNothing(t *testing.T) {
	run(t, func(w *bottest.World) {
		ann := scoring(w, "Ann", 40)
		ann.As("darts", func(world games.World) error {
			world.Delete("closed/darts")
			weekly.Wake(world, games.Timer{Verb: "other"})
			assert.Nil(w.T, world.Get("closed/darts"))
			return nil
		})
	})
}
