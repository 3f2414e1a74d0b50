package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"time"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/bot/internal/doctor"
	"gatehouse/bot/internal/remote"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// conflictRecord is when the poll last met another program's. It counts as recent for conflictMemory.
	conflictRecord = games.Record[time.Time]("platform/telegram/conflict")
	conflictMemory = 5 * time.Minute
	// probeSeconds is how long the doctor's poll waits for another program's to cut it off.
	probeSeconds = 3

	otherPoller = "Another program polls with this token and takes some of the taps. Stop it, " +
		"or send @BotFather /revoke and use the new token here."
)

// A profile is getMe's answer. The library misspells the key of Inline.
type profile struct {
	models.User
	Inline bool `json:"supports_inline_queries"`
}

// noteConflict tells the admins, and `gatehouse doctor`, that another program polls.
func (a *Adapter) noteConflict(ctx context.Context) {
	a.engine.Alert(games.T("bot.alert.poller"))
	_ = a.engine.Store().Update(ctx, func(tx store.Tx) error { // the log and the alert say it too
		conflictRecord.Put(tx, time.Now())
		return nil
	})
}

// Examine is the platform's part of `gatehouse doctor`, in place of Run.
func (a *Adapter) Examine(ctx context.Context, visit doctor.Visit, r *doctor.Report) {
	r.Section("Telegram")
	defer a.abort()
	clock := &doctor.Clock{Next: a.client.Transport}
	a.client.Transport = clock
	checking, cancel := context.WithTimeout(ctx, remote.CallTimeout)
	defer cancel()
	me, err := call[profile](checking, a, "getMe", struct{}{})
	switch {
	case errors.Is(err, api.ErrorUnauthorized), errors.Is(err, api.ErrorNotFound):
		r.Fault("%v.", errToken)
		return
	case err != nil:
		r.Fault("It cannot be reached: %s\nCheck telegram.api_url and the network; a proxy goes into HTTPS_PROXY.", a.scrub(err))
		return
	}
	r.OK("The token is that of @%s.", me.Username)
	clock.Check(r)
	a.examineDelivery(checking, visit, r)
	a.examineServer(checking, r)
	examineModes(me, r)
	if visit.PrivacyURL != "" {
		r.Note("Telegram does not tell whether it has the privacy policy's address.\n" +
			"Enter it at @BotFather: /mybots, Edit Bot, Edit Privacy Policy.")
	}
	r.OK("Play in private: https://t.me/%s\nAdd it to a group: https://t.me/%[1]s?startgroup=true", me.Username)
	visit.Trial(ctx, r, func(sample doctor.Sample) (bot.Address, error) {
		s := &send{Message: sample.Message, to: sample.To, routes: []route{direct}}
		if sample.Asks {
			s.asks = &bot.Question{Title: "No answer is needed", Cancel: sample.Rows[0][0]}
		}
		sent, err := a.put(s)
		if err != nil {
			err = errors.New(a.scrub(err))
		}
		return sent, err
	})
}

func (a *Adapter) examineServer(ctx context.Context, r *doctor.Report) {
	switch {
	case a.lacksHiding(ctx):
		a.noteOldServer()
		r.Note("Upgrade the server at telegram.api_url: %s.", oldServer)
	case !a.options.Official:
		r.Note("The server at telegram.api_url is not Telegram's own.\n" +
			"It needs version 10.3 to hide messages; the bot tries that out, and logs a failure.")
	}
}

func examineModes(me profile, r *doctor.Report) {
	if !me.CanJoinGroups {
		r.Fault("It cannot be added to groups. Send @BotFather /setjoingroups, and choose Enable.")
	}
	if me.CanReadAllGroupMessages {
		r.Note("Privacy mode is off, so groups send it all their talk, which it does not need. Send @BotFather /setprivacy, " +
			"and choose Enable.")
	} else {
		r.OK("Privacy mode is on.")
	}
	if me.Inline {
		r.OK("Inline mode is on.")
	} else {
		r.Note("Inline mode is off, so results are shared as links without their picture. To switch it on, send @BotFather /setinline.")
	}
}

func (a *Adapter) examineDelivery(ctx context.Context, visit doctor.Visit, r *doctor.Report) {
	info, err := a.api.GetWebhookInfo(ctx)
	switch wanted := a.options.WebhookURL; {
	case err != nil:
		r.Fault("The webhook cannot be looked up: %s", a.scrub(err))
	case info.URL != "" && info.URL != wanted:
		r.Fault("Another program's webhook is set, at %s. Stop that program: "+
			"this bot replaces its webhook at the start.", hostOf(info.URL))
	case wanted == "":
		a.examinePolling(ctx, visit, r)
	case info.URL == "":
		r.Note("The webhook is not set yet. Serving sets it; run the doctor again then.")
	case info.PendingUpdateCount > 0 && info.LastErrorMessage != "":
		r.Fault("%d updates wait, and Telegram says: %s\ntelegram.webhook_url must lead, over TLS, to /telegram on webhook.listen.",
			info.PendingUpdateCount, a.scrub(errors.New(info.LastErrorMessage)))
	default:
		r.OK("The webhook is set, and no update is stuck.")
	}
}

// hostOf leaves out a webhook's path, which often holds a secret.
func hostOf(address string) string {
	if parsed, err := url.Parse(address); err == nil {
		return parsed.Host
	}
	return "an address that cannot be read"
}

// examinePolling looks for another poller. A poll would cut off a running bot's, so that one's own record is read instead.
func (a *Adapter) examinePolling(ctx context.Context, visit doctor.Visit, r *doctor.Report) {
	var err error
	var conflict bool
	if visit.Served {
		conflict = time.Since(visit.StoredTime(conflictRecord)) < conflictMemory
	} else { // without an offset it confirms nothing
		_, err = call[[]json.RawMessage](ctx, a, "getUpdates", map[string]int{"limit": 1, "timeout": probeSeconds})
		conflict = errors.Is(err, api.ErrorConflict)
	}
	switch {
	case conflict:
		r.Fault(otherPoller)
	case err != nil:
		r.Fault("Updates cannot be fetched: %s", a.scrub(err))
	default:
		r.OK("No webhook is in the way, and no other poller was seen.")
	}
}
