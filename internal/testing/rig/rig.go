// Package rig drives a real process over loopback, for the benchmark and for
// the tests that kill it. Its Telegram and Discord check nothing, to stay out of
// the measurement; the strict stand-ins are in bottest.
package rig

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// WebhookSecret is what Telegram's posts carry.
	WebhookSecret = "the-rigs-webhook-secret"
	// repostGap is how soon a post that failed goes to the next replica.
	repostGap = 20 * time.Millisecond
)

// A Rig is both platforms, with their users.
type Rig struct {
	telegram, discord *httptest.Server
	users             sync.Map // an id to its *User
	ids               atomic.Int64
	poll              feed
	gateway           gateway
	key               ed25519.PrivateKey
	client            *http.Client

	// Posted names the platforms that post to Replicas, and are not polled or on the gateway.
	Posted map[Platform]bool
	// Delay is how long the way takes in each direction, and SlowLookups how long getChatMember takes, in nanoseconds.
	Delay, SlowLookups atomic.Int64
	// Twice has each post go to two replicas at once.
	Twice atomic.Bool
	// Failing is the percentage of calls that get a 502.
	Failing  atomic.Int64
	replicas atomic.Pointer[[]string]
}

// New starts the platforms on loopback.
func New() *Rig {
	r := &Rig{
		key: ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), Posted: map[Platform]bool{},
		client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1024}, Timeout: 30 * time.Second},
	}
	// A store may have seen the ids of an earlier rig.
	r.poll.arrived, r.poll.next = make(chan struct{}, 1), time.Now().UnixMicro()
	r.ids.Store(r.poll.next)
	r.telegram, r.discord = httptest.NewServer(r.unsteady(r.serveTelegram)), httptest.NewServer(r.unsteady(r.serveDiscord))
	return r
}

// Close stops the platforms. The processes must have ended.
func (r *Rig) Close() {
	r.client.CloseIdleConnections()
	r.telegram.Close()
	r.discord.Close()
}

// Env returns the variables that point a bot at some of the platforms, with no limit on its speed.
func (r *Rig) Env(platforms ...Platform) []string {
	env := []string{
		"GATEHOUSE_TELEGRAM_PACING=false", "GATEHOUSE_LIMITS_TAPS_PER_SECOND=0",
		"GATEHOUSE_OPS_LISTEN=127.0.0.1:0", "GATEHOUSE_WEB_LISTEN=off",
	}
	for _, platform := range platforms {
		if platform == Telegram {
			env = append(env, "GATEHOUSE_TELEGRAM_TOKEN=1:rig", "GATEHOUSE_TELEGRAM_API_URL="+r.telegram.URL)
		} else {
			env = append(env, "GATEHOUSE_DISCORD_TOKEN=the.rigs.token", "GATEHOUSE_DISCORD_API_URL="+r.discord.URL)
		}
		switch {
		case !r.Posted[platform]:
			continue
		case platform == Telegram:
			env = append(env, "GATEHOUSE_TELEGRAM_WEBHOOK_URL="+r.telegram.URL+"/hook", "GATEHOUSE_TELEGRAM_WEBHOOK_SECRET="+WebhookSecret)
		default:
			env = append(env, "GATEHOUSE_DISCORD_PUBLIC_KEY="+hex.EncodeToString(r.key[ed25519.SeedSize:]))
		}
		env = append(env, "GATEHOUSE_WEBHOOK_LISTEN=127.0.0.1:0")
	}
	return env
}

// SetReplicas gives the addresses that posts are spread over, as by a load balancer.
func (r *Rig) SetReplicas(addresses ...string) { r.replicas.Store(&addresses) }

// post offers a body to one replica after another, until one takes it.
func (r *Rig) post(ctx context.Context, platform Platform, body []byte, header http.Header) {
	offer := func(first int64) {
		for turn := first; ctx.Err() == nil; turn++ {
			replicas := *r.replicas.Load()
			address := "http://" + replicas[turn%int64(len(replicas))] + "/" + string(platform)
			request, _ := http.NewRequest(http.MethodPost, address, bytes.NewReader(body)) // the address is ours
			request.Header = header.Clone()
			if response, err := r.client.Do(request); err == nil {
				if platform == Telegram && response.Header.Get("Content-Type") == "application/json" {
					r.answerPress(formOf(&http.Request{Body: response.Body}))
				}
				_, _ = io.Copy(io.Discard, response.Body)
				_ = response.Body.Close()
				if response.StatusCode/100 == 2 {
					return
				}
			}
			time.Sleep(repostGap)
		}
	}
	first := r.ids.Add(1)
	go offer(first)
	if r.Twice.Load() {
		go offer(first + 1)
	}
}

func (r *Rig) unsteady(serve http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		if rand.Int64N(100) < r.Failing.Load() {
			http.Error(w, "Bad Gateway", http.StatusBadGateway)
			return
		}
		serve(w, request)
	}
}
