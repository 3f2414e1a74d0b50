package telegram

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	api "github.com/go-telegram/bot"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
)

const (
	// hookCheck is how often Telegram is asked whether it can deliver.
	hookCheck = time.Minute
	// hookConnections is Telegram's most, since each update holds one until it has committed.
	hookConnections = 100
)

var errWebhookSet = errors.New("a webhook is set for this bot")

func (a *Adapter) secret() string {
	if a.options.WebhookSecret != "" {
		return a.options.WebhookSecret
	}
	return fmt.Sprintf("%x", sha256.Sum256([]byte("webhook "+a.options.Token)))
}

// ServeHTTP takes an update from Telegram. It answers 200 only after the commit, so that any other update comes again.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if subtle.ConstantTimeCompare([]byte(r.Header.Get("X-Telegram-Bot-Api-Secret-Token")), []byte(a.secret())) != 1 {
		http.Error(w, "the secret token is wrong", http.StatusUnauthorized)
		return
	}
	body, ok := remote.ReadPost(w, r)
	if !ok {
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), remote.CallTimeout)
	defer cancel()
	into := make(response, 1)
	if !a.take(ctx, body, into) {
		http.Error(w, "the update was not stored", http.StatusServiceUnavailable)
	} else if len(into) > 0 {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(struct { // if it is lost, the update comes again
			Method string `json:"method"`
			*api.AnswerCallbackQueryParams
		}{"answerCallbackQuery", <-into})
	}
}

// A response takes the answer to a press, which then goes back with the webhook's own and needs no call.
type response chan *api.AnswerCallbackQueryParams

func (a *Adapter) take(ctx context.Context, body []byte, into response) bool {
	select {
	case <-a.sends.Opened():
	case <-ctx.Done():
		return false
	}
	if !a.answers.Begin() {
		return false
	}
	defer a.answers.Done()
	id, crowded := a.crowded(body, maxArriving)
	if crowded && a.putOff(ctx, map[int64]json.RawMessage{id: body}) == nil {
		return true
	}
	dealt := make(chan bool, 2) // a panic may report a second time
	a.receive(a.decode(body), fromTelegram, into, func(ok bool) { dealt <- ok })
	select {
	case ok := <-dealt:
		return ok
	case <-ctx.Done():
		return false
	}
}

// A hookKeeper keeps the webhook set, and finds out whether Telegram gets through to it.
type hookKeeper struct {
	*Adapter
	set bool
}

func (k *hookKeeper) keep(ctx context.Context) error {
	if k.set && !pace.Sleep(ctx, hookCheck) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, remote.CallTimeout)
	defer cancel()
	if !k.set {
		_, err := k.api.SetWebhook(ctx, &api.SetWebhookParams{
			URL: k.options.WebhookURL, SecretToken: k.secret(), AllowedUpdates: wantedUpdates, MaxConnections: hookConnections,
		})
		k.set = err == nil
		return err
	}
	info, err := k.api.GetWebhookInfo(ctx)
	switch {
	case err != nil:
		return err
	case info.URL != k.options.WebhookURL:
		k.set = false
		return errors.New("another program has changed it")
	case info.PendingUpdateCount > 0 && time.Since(time.Unix(int64(info.LastErrorDate), 0)) < 2*hookCheck:
		return fmt.Errorf("%d updates wait, and Telegram says: %s", info.PendingUpdateCount, info.LastErrorMessage)
	}
	return nil
}

// dropWebhook clears the way for polling, after telegram.webhook_url was taken out. No update is lost.
func (p *poller) dropWebhook(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, remote.CallTimeout)
	defer cancel()
	_, err := p.api.DeleteWebhook(ctx, &api.DeleteWebhookParams{})
	if err != nil {
		return errors.Join(errWebhookSet, err)
	}
	return fmt.Errorf("%w, which was removed since telegram.webhook_url is empty", errWebhookSet)
}
