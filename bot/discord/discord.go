// Package discord connects the engine to Discord, through the gateway or by HTTP interactions.
package discord

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"golang.org/x/time/rate"

	"gatehouse/bot"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
	"gatehouse/games"
)

const platform games.Platform = "discord"

const (
	// remembered is how many live messages, private channels and exhausted routes are kept in memory.
	remembered = 10_000
)

var errToken = errors.New("the token was rejected by Discord: " +
	"reset it on the application's Bot page and put it into discord.token")

// Options configure the adapter.
type Options struct {
	Token string
	// APIURL is the scheme and host of the API. The gateway's address comes from there.
	APIURL string
	// PublicKey, if set, is the application's. Interactions then come by HTTP: serve the adapter at its endpoint.
	PublicKey ed25519.PublicKey
	// Dial, if set, opens the connections.
	Dial remote.Dial
}

// An Adapter is the Discord side of the bot. It runs once.
type Adapter struct {
	options   Options
	transport *transport
	client    *http.Client
	engine    bot.Engine
	log       *slog.Logger
	// reject stops the adapter for good.
	reject context.CancelCauseFunc

	// sending outlives Run's context by the grace period.
	sending context.Context
	abort   context.CancelFunc
	sends   *remote.Queue[*send]
	working remote.Work
	// apologies paces the answers to a crowd, and swamped is when one last had none, in Unix nanoseconds.
	apologies *rate.Limiter
	swamped   atomic.Int64
	// touched holds, by message, the grant of the last interaction whose response it was.
	touched  *lru.Cache[string, string]
	channels *lru.Cache[string, string] // by user: their private channel
	// guests holds, by token, what is closed once the reply to an interaction with a pass has been sent.
	guests *lru.Cache[string, chan struct{}]
	// cards and news pace what is unhurried, so that it leaves room within the overall limit.
	cards, news *rate.Limiter
	// opening paces new private channels, and openingLater before it those for unhurried messages.
	// None is opened before opensAt, in Unix nanoseconds.
	opening, openingLater *rate.Limiter
	opensAt               atomic.Int64
	commandIDs            sync.Map // by name
	// serverNames holds, by id, the names that the gateway has told.
	serverNames sync.Map
}

// New returns an adapter. It contacts nothing until it runs.
func New(options Options) (*Adapter, error) {
	base, err := url.Parse(options.APIURL)
	if err != nil {
		return nil, fmt.Errorf("discord.api_url: %w", err)
	}
	a := &Adapter{
		options: options, transport: newTransport(base, remote.Transport(options.Dial)),
		opening:      rate.NewLimiter(rate.Every(openGap), 1),
		openingLater: rate.NewLimiter(rate.Every(laterOpenGap), 1),
		cards:        rate.NewLimiter(unhurriedRate, unhurriedRate/2), news: rate.NewLimiter(unhurriedRate, unhurriedRate/2),
		guests:    pace.Recent[string, chan struct{}](remembered),
		apologies: rate.NewLimiter(apologyRate, apologyBurst),
		channels:  pace.Recent[string, string](remembered), touched: pace.Recent[string, string](remembered),
	}
	a.client = &http.Client{Transport: a.transport}
	a.sending, a.abort = context.WithCancel(context.Background())
	a.sends = remote.NewQueue(a.sending, remote.Sender[*send]{Pace: a.pace, Try: a.try, Finish: a.finish, Warn: a.warn})
	return a, nil
}

// Platform implements bot.Adapter.
func (a *Adapter) Platform() games.Platform { return platform }

var _ bot.Described = (*Adapter)(nil)

// Traits implements bot.Described.
func (*Adapter) Traits() bot.Traits {
	return bot.Traits{HiddenMessages: true, NoToasts: true, NoBulkMessages: true}
}

// Run implements bot.Adapter.
func (a *Adapter) Run(parent context.Context, e bot.Engine) error {
	ctx, reject := context.WithCancelCause(parent)
	a.engine, a.log, a.reject = e, e.Log(platform), reject
	a.sends.Open(e)
	defer a.transport.next.CloseIdleConnections()
	defer remote.Drain(a.abort, func() {
		a.working.Close()
		a.sends.Wait()
	})
	defer reject(nil)

	_ = e.WhileReceiving(ctx, platform, a.lead) // its end is in ctx
	if parent.Err() != nil {
		return nil
	}
	return context.Cause(ctx)
}

// lead does what one replica does for all: it registers the commands, and holds the gateway unless interactions come by HTTP.
func (a *Adapter) lead(ctx context.Context) error {
	var once sync.Once
	var registering sync.WaitGroup
	defer registering.Wait()
	onReady := func(application string) {
		once.Do(func() { registering.Go(func() { a.register(ctx, application) }) })
	}
	a.engine.SetHearing(platform, false)
	defer a.engine.SetHearing(platform, true) // that is the next leader's concern
	if a.options.PublicKey != nil {
		a.probe(ctx, onReady)
	} else {
		(&gateway{Adapter: a, onReady: onReady}).run(ctx)
	}
	return nil
}

func (a *Adapter) warn(trouble string, cause error) { a.log.Warn(trouble, "cause", a.scrub(cause)) }
