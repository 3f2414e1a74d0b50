package bot_test

import (
	"bytes"
	"net/http"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/standin"
)

func TestADuelIsPlayedThroughWebhooks(t *testing.T) {
	onBoth(t, true, func(w *bottest.World) {
		for _, platform := range []games.Platform{bottest.Telegram, bottest.Discord} {
			group := w.Group(platform)
			winner := "Boris of " + string(platform)
			ann, boris := w.Player(platform, "Ann", "en").In(group), w.Player(platform, winner, "en").In(group)
			ann.Say("/duel")
			ann.Tap("run")
			ann.Redeliver()
			ann.Sees("1 step ")
			ann.Answer("stake", "5")
			boris.Tap("accept")
			ann.Tap("show")
			boris.Tap("show")
			if !group.Heard(winner + " has won") {
				t.Errorf("%s: %v", platform, group.Messages())
			}
		}
		identifies, _ := w.Discord.Sessions()
		if len(w.Telegram.Calls("getUpdates")) > 0 || identifies > 0 || !strings.Contains(w.Discord.Commands(), "duel") {
			t.Error("the bot polled, used the gateway or registered no commands")
		}
	})
}

func TestTelegramsWebhookTakesOnlyWhatIsSecretAndStored(t *testing.T) {
	onBoth(t, true, func(w *bottest.World) {
		ann := w.Player(bottest.Telegram, "Ann", "en")
		update := w.Telegram.Update(ann.Line("/duel"))
		update["update_id"] = 1
		body, secret := standin.JSON(update), w.Telegram.Secret()
		posts := func(body []byte, secret string, want int) {
			t.Helper()
			if got := w.Telegram.Post(body, secret); got != want || ann.ID() != games.Nobody {
				t.Errorf("the status is %d, want %d; the player is %v", got, want, ann.ID())
			}
		}
		posts(body, "", http.StatusUnauthorized)
		posts(body, secret+"x", http.StatusUnauthorized)
		posts(append(body, bytes.Repeat([]byte(" "), 1<<20)...), secret, http.StatusRequestEntityTooLarge)
		posts([]byte("{not json"), secret, http.StatusOK) // sending it again would not help

		// A tap that fails comes again, unless the player could be told.
		w.FailCommits(true)
		w.Telegram.Spoil(func(standin.Call) *standin.Fault { return &standin.Fault{Cut: true} })
		posts(body, secret, http.StatusServiceUnavailable)
		w.Logged("no space left")
		w.Pass(time.Minute)
		w.Telegram.Spoil(nil)
		w.FailCommits(false)
		w.SlowCommits(time.Second)
		if w.Telegram.Post(body, secret) != http.StatusOK || ann.ID() == games.Nobody {
			t.Error("200 did not follow the commit")
		}
		w.SlowCommits(0)
		if strings.Contains(w.Log(), secret) || len(secret) < 32 {
			t.Error("the secret is short, or in the log")
		}
	})
}

func TestAWebhookIsPutBackOrRemovedAsTheSettingsSay(t *testing.T) {
	for webhooks, want := range map[bool]string{true: standin.WebhookURL, false: ""} {
		onBoth(t, webhooks, func(w *bottest.World) {
			w.Telegram.SetWebhook("https://elsewhere.invalid")
			w.Pass(5 * time.Minute)
			ann := w.Player(bottest.Telegram, "Ann", "en")
			ann.Say("/duel")
			if w.Telegram.Webhook() != want || !ann.Heard("0 steps") {
				t.Errorf("the webhook is %q, and Ann got %v", w.Telegram.Webhook(), ann.Messages())
			}
		})
	}
}

func TestDiscordsEndpointTakesOnlyWhatIsSigned(t *testing.T) {
	onBoth(t, true, func(w *bottest.World) {
		ann, ping := w.Player(bottest.Discord, "Ann", "en"), []byte(`{"type":1}`)
		body := standin.JSON(w.Discord.Interaction(ann.Line("/duel")))
		huge := append(bytes.Clone(body), bytes.Repeat([]byte(" "), 1<<20)...)
		for name, c := range map[string]struct {
			body, signed []byte
			age          time.Duration
			status       int
			answer       string
		}{
			"a ping":            {ping, ping, 0, http.StatusOK, `{"type":1}`},
			"a wrong signature": {body, ping, 0, http.StatusUnauthorized, "signature"},
			"an old time":       {body, body, 6 * time.Minute, http.StatusUnauthorized, "5 minutes"},
			"a future time":     {body, body, -6 * time.Minute, http.StatusUnauthorized, "5 minutes"},
			"a huge body":       {huge, huge, 0, http.StatusRequestEntityTooLarge, "1 MiB"},
		} {
			status, answer := w.Discord.Post(c.body, c.signed, time.Now().Add(-c.age))
			if status != c.status || !strings.Contains(answer, c.answer) || ann.ID() != games.Nobody {
				t.Errorf("%s: %d %s", name, status, answer)
			}
		}
		if status, _ := w.Discord.Post(body, body, time.Now()); status != http.StatusAccepted || !ann.Heard("0 steps") {
			t.Errorf("a good interaction got %d", status)
		}
	})
}
