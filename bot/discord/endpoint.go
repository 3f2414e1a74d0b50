package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
)

const (
	// maxSkew bounds the age of a signed request, against replays.
	maxSkew = 5 * time.Minute
	// respondWithin is Discord's limit for a first response.
	respondWithin = 3 * time.Second
	// probeEvery is how often the API is asked whether it is there, when no gateway tells.
	probeEvery = time.Minute
)

// ServeHTTP takes an interaction from Discord. Its response goes through the
// API, as on the gateway, and the request itself then gets 202.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, ok := remote.ReadPost(w, r)
	if !ok {
		return
	}
	if !a.signed(r.Header, body) {
		http.Error(w, "the signature is wrong, or its time is over 5 minutes off", http.StatusUnauthorized)
		return
	}
	var head struct{ Type discordgo.InteractionType }
	if json.Unmarshal(body, &head) == nil && head.Type == discordgo.InteractionPing {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"type":1}`) // Discord has hung up
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), respondWithin)
	defer cancel()
	select {
	case <-a.sends.Opened():
		if i := a.receive(body); i != nil {
			select {
			case <-i.responded:
				w.WriteHeader(http.StatusAccepted)
				return
			case <-ctx.Done():
			}
		}
	case <-ctx.Done():
	}
	http.Error(w, "the interaction was not answered", http.StatusServiceUnavailable)
}

func (a *Adapter) signed(header http.Header, body []byte) bool {
	stamp := header.Get("X-Signature-Timestamp")
	sent, _ := strconv.ParseInt(stamp, 10, 64) // none is 1970
	signature, err := hex.DecodeString(header.Get("X-Signature-Ed25519"))
	return err == nil && len(a.options.PublicKey) == ed25519.PublicKeySize && time.Since(time.Unix(sent, 0)).Abs() <= maxSkew &&
		ed25519.Verify(a.options.PublicKey, append([]byte(stamp), body...), signature)
}

// probe stands in for the gateway: it learns the application's id, and notices an outage or a rejected token.
func (a *Adapter) probe(ctx context.Context, onReady func(application string)) {
	for failures, wait := 0, time.Duration(0); pace.Sleep(ctx, wait); {
		var application identified
		err := rest(ctx, a, http.MethodGet, discordgo.EndpointOAuth2Application("@me"), noBody, nil, &application)
		a.engine.SetHearing(platform, err == nil)
		if err == nil {
			onReady(application.ID)
			failures, wait = 0, probeEvery
		} else if ctx.Err() == nil {
			failures++
			wait = max(pace.Backoff(failures, time.Second, probeEvery), remote.RetryAfter(err))
			a.log.Warn("cannot reach Discord", "cause", a.scrub(err), "retry_in", wait.Round(time.Second))
		}
	}
}
