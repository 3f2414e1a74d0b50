package bot_test

import (
	"slices"
	"testing"
	"time"
	_ "time/tzdata"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/duel"
	"gatehouse/store"
)

const week = 7 * 24 * time.Hour

func sundays(w *bottest.World) (times []string) {
	w.View(func(r store.Reader) {
		for _, at := range duel.Sundays.Value(r) {
			times = append(times, at.In(w.Now().Location()).Format("Jan 2 15:04 MST"))
		}
	})
	return times
}

func TestCalendarEventsRunOnceEach(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		start time.Time
		want  []string
	}{
		"the hour is skipped": {
			time.Date(2026, 3, 18, 0, 0, 0, 0, berlin), []string{"Mar 22 02:30 CET", "Mar 29 03:00 CEST", "Apr 5 02:30 CEST"},
		},
		"the hour comes twice": {
			time.Date(2026, 10, 14, 0, 0, 0, 0, berlin), []string{"Oct 18 02:30 CEST", "Oct 25 02:30 CEST", "Nov 1 02:30 CET"},
		},
	} {
		for _, down := range []bool{false, true} {
			setup := duelling()
			setup.Start = c.start
			bottest.Run(t, setup, func(w *bottest.World) {
				if down {
					w.Stop()
				}
				w.Pass(3 * week)
				if down {
					w.Start()
				}
				w.Restart()
				if !slices.Equal(sundays(w), c.want) {
					w.T.Errorf("%s, down %v: ran at %v, want %v", name, down, sundays(w), c.want)
				}
			})
		}
	}
}

func TestATimerAndItsNoticeOutlastARestart(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		ann := newcomer(w, platform, "Ann")
		ann.Tap("remind")
		w.Stop()
		w.Pass(2 * time.Hour)
		w.Start()
		w.Restart()
		notices := slices.DeleteFunc(ann.Messages(), func(m bottest.Message) bool { return !m.Has("An hour has passed") })
		if len(notices) != 1 {
			w.T.Errorf("%d notices, want 1", len(notices))
		}
	})
}

func TestThinkingHoldsUpNoTap(t *testing.T) {
	thought := make(chan struct{})
	setup := duelling()
	setup.Games = []games.Game{duel.Game{Ponder: func() { <-thought }}}
	bottest.Run(t, setup, func(w *bottest.World) {
		thought = make(chan struct{}) // of the fake clock's own
		ann, boris := newcomer(w, bottest.Direct, "Ann"), newcomer(w, bottest.Direct, "Boris")
		ann.Tap("think")
		boris.Tap("remind")
		w.Pass(time.Hour)
		boris.Tap("step")
		boris.Sees("1 step ")
		if ann.Heard("An hour") || !boris.Heard("An hour") {
			w.T.Error("only the timer without a thought should have fired")
		}
		close(thought)
		w.Pass(0)
		if !ann.Heard("the thought is 42") {
			w.T.Errorf("the thought did not arrive: %v", ann.Messages())
		}
	})
}

func TestOldTapIDsAreForgotten(t *testing.T) {
	bottest.Run(t, duelling(), func(w *bottest.World) {
		kept := func() (n int) {
			w.View(func(r store.Reader) { store.Walk(r, "seen/", func(store.Entry) bool { n++; return true }) })
			return n
		}
		ann := newcomer(w, bottest.Direct, "Ann")
		for range 600 {
			ann.Tap("run")
		}
		w.Pass(47 * time.Hour)
		if kept() != 601 {
			w.T.Errorf("%d ids are kept within two days, want 601", kept())
		}
		w.Pass(25 * time.Hour)
		if kept() != 0 {
			w.T.Errorf("%d ids are kept after three days", kept())
		}
	})
}

func TestUnusedTopicsAndTheirPanelsAreForgotten(t *testing.T) {
	bottest.Run(t, bottest.Setup{Games: []games.Game{duel.Game{}}, Locales: duel.Locales}, func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/duel")
		ann.Answer("stake", "5")
		for _, stretch := range []struct{ days, kept int }{{89, 2}, {2, 0}} {
			w.Pass(time.Duration(stretch.days) * 24 * time.Hour)
			w.View(func(r store.Reader) {
				if kept := len(r.Scan(store.Range{Prefix: "topic/"})) + len(r.Scan(store.Range{Prefix: "panel/"})); kept != stretch.kept {
					t.Errorf("%d records are kept, want %d", kept, stretch.kept)
				}
			})
		}
	})
}

func TestALongJobHoldsUpNeitherATurnNorAStart(t *testing.T) {
	bottest.Run(t, duelling(), func(w *bottest.World) {
		ann := newcomer(w, bottest.Direct, "Ann")
		w.SlowCommits(time.Minute)
		ann.Forge("duel", "toil")
		w.Pass(2 * time.Minute)
		ann.Tap("think")
		w.Pass(70 * time.Minute)
		if !ann.Heard("the thought is 42") {
			t.Error("the bot's turn waited for the job")
		}
		w.Stop()
		w.Launch()
		w.Pass(10 * time.Minute)
		ann.Tap("step")
		w.Pass(2 * time.Minute)
		ann.Sees("1 step ")
	})
}
