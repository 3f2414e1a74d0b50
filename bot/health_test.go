package bot_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/duel"
	"gatehouse/internal/testing/standin"
)

func onBoth(t *testing.T, webhooks bool, test func(w *bottest.World)) {
	t.Helper()
	platforms := []games.Platform{bottest.Telegram, bottest.Discord}
	setup := bottest.Setup{Games: []games.Game{duel.Game{}}, Locales: duel.Locales, Platforms: platforms, Webhooks: webhooks}
	bottest.Run(t, setup, test)
}

func healthIs(w *bottest.World, status int, text string) {
	w.T.Helper()
	if got, body := w.Ops("/healthz"); got != status || !strings.Contains(body, text) {
		w.T.Errorf("/healthz says %d %q, want %d %q", got, body, status, text)
	}
}

func TestAnOutageFailsTheHealthCheckAndReachesTheAdmins(t *testing.T) {
	cut := func(standin.Call) *standin.Fault { return &standin.Fault{Cut: true} }
	for _, webhooks := range []bool{false, true} {
		for down, up := range map[games.Platform]games.Platform{bottest.Telegram: bottest.Discord, bottest.Discord: bottest.Telegram} {
			onBoth(t, webhooks, func(w *bottest.World) {
				there, here := w.Admin(down, "ru"), w.Admin(up, "en")
				there.Say("/duel")
				spoil := w.Telegram.Spoil
				if down == bottest.Discord {
					spoil = w.Discord.Spoil
				}
				spoil(cut)
				if down == bottest.Discord && !webhooks {
					w.Discord.Drop()
				}
				w.Pass(2 * time.Minute)
				healthIs(w, http.StatusOK, "ok")
				w.Pass(20 * time.Minute)
				healthIs(w, http.StatusServiceUnavailable, string(down)+" has not been heard")
				if len(here.Messages()) != 1 || !here.Heard("not been able to reach "+string(down)) {
					t.Errorf("the admin on %s got %v", up, here.Messages())
				}
				here.Say("/duel")
				here.Sees("0 steps")
				spoil(nil)
				w.Pass(10 * time.Minute)
				healthIs(w, http.StatusOK, "ok")
				if !there.Heard("восстановлена") {
					t.Errorf("the admin on %s got %v", down, there.Messages())
				}
			})
		}
	}
}

func TestAFullDiskReachesTheAdminsOnceAnHour(t *testing.T) {
	onBoth(t, false, func(w *bottest.World) {
		boss, ann := w.Admin(bottest.Telegram, "en"), w.Player(bottest.Discord, "Ann", "en")
		ann.Say("/duel")
		w.FailCommits(true)
		for range 9 {
			ann.Tap("step")
			w.Pass(10 * time.Minute)
		}
		w.FailCommits(false)
		w.Logged("no space left")
		alerts := slices.DeleteFunc(boss.Messages(), func(m bottest.Message) bool { return !m.Has("no space left on device") })
		if len(alerts) != 2 {
			t.Errorf("the admin got %v", boss.Messages())
		}
	})
}

func TestMetricsCountWhatHappens(t *testing.T) {
	onBoth(t, false, func(w *bottest.World) {
		ann := w.Player(bottest.Telegram, "Ann", "en")
		ann.Say("/duel")
		old := ann.Screen()
		ann.Tap("remind")
		ann.TapOn(old, "step")
		w.Telegram.Spoil(func(c standin.Call) *standin.Fault {
			return map[string]*standin.Fault{"sendMessage": {Status: http.StatusBadGateway}}[c.Method]
		})
		w.Pass(time.Hour - time.Second)
		_, metrics := w.Ops("/metrics")
		for _, line := range []string{
			`gatehouse_taps_total{platform="telegram",result="done"} 2`, `gatehouse_taps_total{platform="telegram",result="double"} 1`,
			`gatehouse_tap_seconds_count 3`, `gatehouse_commits_total{result="done"}`, `gatehouse_timers_total{result="done"} 1`,
			`gatehouse_outbox_letters{platform="telegram"} 1`, `gatehouse_platform_errors_total{platform="telegram"} 1`,
			`gatehouse_timer_lag_seconds 0`, `gatehouse_leading 1`,
		} {
			if !strings.Contains(metrics, line) {
				t.Errorf("/metrics lacks %s", line)
			}
		}
	})
}
