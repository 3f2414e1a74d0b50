package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
)

func TestADoubleTapCountsOnce(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		ann := newcomer(w, platform, "Ann")
		first := ann.Screen()
		w.Together(func() {
			ann.TapOn(first, "step")
			ann.TapOn(first, "step")
		})
		assert.Empty(w.T, ann.Toast())
		ann.Sees("1 step ")
		w.Pass(2 * time.Second)
		ann.TapOn(first, "step")
		ann.Told("out of date")
		ann.Sees("1 step ")
		if n := len(ann.Messages()); n != 1 {
			w.T.Errorf("%d messages, want one edited in place", n)
		}
	})
}

func TestFastTapsOnARepeatableButtonAllCount(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		ann := newcomer(w, platform, "Ann")
		first := ann.Screen()
		w.Together(func() {
			for range 5 {
				ann.TapOn(first, "run")
			}
		})
		ann.Sees("5 steps")
		ann.Tap("step") // a new scene
		ann.TapOn(first, "run")
		ann.Sees("6 steps")
	})
}

func TestARedeliveredTapChangesNothing(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		ann := newcomer(w, platform, "Ann")
		ann.Tap("run")
		ann.Redeliver()
		w.Restart()
		ann.Redeliver()
		ann.Say("/duel")
		ann.Sees("1 step ")
	})
}

func TestAStrangersTapChangesNothing(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		group := w.Group(platform)
		ann, boris := w.Player(platform, "Ann", "en").In(group), w.Player(platform, "Boris", "ru").In(group)
		ann.Say("/duel")
		boris.TapOn(ann.Screen(), "step")
		boris.Told("Это чужая игра. Отправьте /duel")
		ann.Sees("Ann has made 0 steps")
	})
}

func TestMadeUpButtonsAreAnswered(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		ann := newcomer(w, platform, "Ann")
		own := ann.ID().String()
		for _, data := range []string{
			"junk", "-----", "nogame-step-o---", "duel-step-x-" + own + "--", "duel-step-o-" + own + "--zzzzzzzzzzzzzzzz",
			"duel-nowhere-g-" + own + "--", "duel-stake-o-" + own + "--", "engine-sweep-o-" + own + "--", "duel-step-o-" + own + "--9",
		} {
			ann.Press(ann.Screen(), bottest.Button{Data: data})
			ann.Told("out of date")
		}
		ann.Say("/duel")
		ann.Sees("0 steps")
	})
}

func TestAFloodIsRefusedAndPlayGoesOn(t *testing.T) {
	setup := duelling()
	setup.TapsPerSecond = 2
	bottest.Run(t, setup, func(w *bottest.World) {
		ann, boris := newcomer(w, bottest.Direct, "Ann"), newcomer(w, bottest.Direct, "Boris")
		for range 20 {
			ann.Tap("run")
		}
		ann.Told("Too fast")
		ann.Sees("3 steps") // the burst of four began with the command
		boris.Tap("step")
		boris.Sees("1 step ")
		w.Pass(time.Second)
		ann.Tap("run")
		ann.Sees("4 steps")
	})
}

func TestAPanicFailsItsTapAlone(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		ann, boris := newcomer(w, platform, "Ann"), newcomer(w, platform, "Boris")
		w.Together(func() {
			ann.Tap("panic")
			boris.Tap("step")
		})
		w.Logged("the duel broke")
		ann.Told("something broke")
		ann.Tap("step")
		ann.Sees("1 step ")
		boris.Sees("1 step ")
	})
}

func TestATapThatCannotBeStoredSaysSo(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		ann := newcomer(w, platform, "Ann")
		w.FailCommits(true)
		ann.Tap("step")
		ann.Told("couldn't save")
		ann.Sees("0 steps")
		w.Logged("no space left")
		w.FailCommits(false)
		ann.Tap("step")
		ann.Sees("1 step ")
	})
}

func TestNamesStayText(t *testing.T) {
	for _, platform := range []games.Platform{bottest.Telegram, bottest.Discord} {
		bottest.Run(t, duelling(platform), func(w *bottest.World) {
			for name, shown := range map[string]string{
				"<b>&</i>":               "<b>&</i> has",
				"@here **x**":            "@here **x** has",
				"@everyone":              "Player ",
				"[a](http://b.c)":        "Player ",
				"[a](b) `d`":             "[a](b) `d` has",
				"\u202eAnn\u200f":        "Ann has",
				"\u200b\u202e\u3164":     "Player ",
				strings.Repeat("я", 200): strings.Repeat("я", 20) + "… has",
			} {
				p := newcomer(w, platform, name)
				p.Sees(shown)
				if markup := p.Screen().Markup; strings.Contains(markup, "@here") || strings.ContainsRune(markup, '\u202e') {
					w.T.Errorf("%s: %q is live in %q", platform, name, markup)
				}
			}
		})
	}
}

func TestALongScreenIsCutWithoutBreakingItsMarkup(t *testing.T) {
	for _, pictures := range []bool{false, true} {
		setup := duelling()
		setup.Pictures = pictures
		bottest.Each(t, setup, func(w *bottest.World, platform games.Platform) {
			ann := newcomer(w, platform, "Ann")
			ann.Tap("essay")
			ann.Sees("<😀*<😀*", "…")
			w.Logged("cut short")
		})
	}
}

func TestWhatIsNotUnderstoodGetsAPointerOnlyInPrivate(t *testing.T) {
	for _, platform := range []games.Platform{bottest.Telegram, bottest.Web} {
		bottest.Run(t, duelling(platform), func(w *bottest.World) {
			ann, group := w.Player(platform, "Ann", "en"), w.Group(platform)
			for i, line := range []string{"hello", "/dance"} {
				ann.Say(line)
				ann.In(group).Say(line)
				ann.Sees([]string{"I only understand", "I don't know that command"}[i])
				if len(ann.Messages()) != i+1 || len(group.Messages()) > 0 {
					w.T.Errorf("%s: after %q, %v in private and %v in the group", platform, line, ann.Messages(), group.Messages())
				}
			}
		})
	}
}

func TestAPlayersQueueIsBoundedWhileTheStoreIsSlow(t *testing.T) {
	bottest.Run(t, duelling(), func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/duel")
		w.SlowCommits(time.Second)
		for range 500 {
			ann.Tap("run")
		}
		ann.Told("didn't count")
		w.Pass(time.Hour)
		ann.Sees("65 steps") // one under way, and a full queue
	})
}

func TestAMoveWhoseScreenHasGoneIsNotCalledOutdated(t *testing.T) {
	bottest.Run(t, duelling(), func(w *bottest.World) {
		ann := newcomer(w, bottest.Direct, "Ann")
		ann.Forge("duel", "stray")
		ann.Sees("1 step ")
		if ann.Toast() != "" {
			t.Errorf("the toast is %q", ann.Toast())
		}
	})
}
