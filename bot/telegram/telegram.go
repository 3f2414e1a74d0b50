// Package telegram connects the engine to the Telegram Bot API, by long polling or a webhook.
package telegram

import (
	"context"
	"crypto/sha256"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	api "github.com/go-telegram/bot"
	lru "github.com/hashicorp/golang-lru/v2"

	"gatehouse/bot"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

const platform games.Platform = "telegram"

const (
	// knownPictures is how many uploads are remembered, to be sent again by id.
	knownPictures = 4096
	// maxLogged keeps an HTML error page from filling the log.
	maxLogged = 300
)

var errToken = errors.New("the token was rejected by Telegram: copy it again from @BotFather into telegram.token")

// Options configure the adapter.
type Options struct {
	Token string
	// APIURL is the scheme and host of the Bot API.
	APIURL string
	// Official tells that this is Telegram's own server. Any other must first show that it can hide a message.
	Official bool
	// Pacing keeps notices and groups' cards within Telegram's limits. Replies go at once, and a 429 is obeyed either way.
	Pacing bool
	// WebhookURL, if set, is where Telegram posts updates, in place of being polled. Serve the adapter there.
	WebhookURL string
	// WebhookSecret proves that a post is Telegram's. Empty derives one from the token, the same on every replica.
	WebhookSecret string
	// Dial, if set, opens the connections.
	Dial remote.Dial
}

// An Adapter is the Telegram side of the bot. It runs once.
type Adapter struct {
	options Options
	client  *http.Client
	api     *api.Bot
	engine  bot.Engine
	log     *slog.Logger
	// name is the bot's username, and inline tells that inline mode is on. Both are set before sends is opened.
	name   string
	inline bool
	server server

	// sending outlives Run's context by the grace period.
	sending context.Context
	abort   context.CancelFunc
	sends   *remote.Queue[*send]
	pacer   *pacer
	answers remote.Work
	parking sync.WaitGroup
	// crowdGrew wakes serveCrowd.
	crowdGrew chan struct{}
	// swamped is when a poll last brought mostly a crowd, in Unix nanoseconds.
	swamped atomic.Int64
	files   *lru.Cache[[sha256.Size]byte, string]
}

// New returns an adapter. It contacts nothing until it runs.
func New(options Options) (*Adapter, error) {
	a := &Adapter{
		options: options, client: &http.Client{Transport: remote.Receipts{Transport: remote.Transport(options.Dial)}},
		pacer: newPacer(), crowdGrew: make(chan struct{}, 1),
		log:   slog.New(slog.DiscardHandler), // until it runs
		files: pace.Recent[[sha256.Size]byte, string](knownPictures),
	}
	var err error
	a.api, err = api.New(options.Token, api.WithSkipGetMe(),
		api.WithServerURL(options.APIURL), api.WithHTTPClient(time.Minute, a.client))
	if err != nil {
		return nil, errors.New(a.scrub(err))
	}
	a.sending, a.abort = context.WithCancel(context.Background())
	a.sends = remote.NewQueue(a.sending, remote.Sender[*send]{Pace: a.pace, Try: a.try, Finish: (*send).finish, Warn: a.warn})
	return a, nil
}

// Platform implements bot.Adapter.
func (a *Adapter) Platform() games.Platform { return platform }

var _ bot.Described = (*Adapter)(nil)

// Traits implements bot.Described.
func (*Adapter) Traits() bot.Traits { return bot.Traits{HiddenMessages: true} }

// Run implements bot.Adapter.
func (a *Adapter) Run(ctx context.Context, e bot.Engine) error {
	a.engine, a.log = e, e.Log(platform)
	defer a.client.CloseIdleConnections()
	defer remote.Drain(a.abort, func() {
		a.answers.Close()
		a.parking.Wait()
		a.sends.Wait()
	})
	e.SetHearing(platform, false)
	if err := a.listen(ctx, "cannot reach Telegram", a.introduce); err != nil || ctx.Err() != nil {
		return err
	}
	a.log.Info("connected", "bot", "@"+a.name)
	return e.WhileReceiving(ctx, platform, a.lead)
}

// lead does what one replica does for all: it registers the commands, and polls or keeps the webhook set.
func (a *Adapter) lead(ctx context.Context) error {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() {
		// The loop below reports a bad token.
		admins, outdated := a.engine.Admins(platform)
		register := func(ctx context.Context) error { return a.register(ctx, admins, nil) }
		if a.persist(ctx, "cannot register the commands", register) != nil || ctx.Err() != nil {
			return
		}
		if err := a.describe(ctx); err != nil && ctx.Err() == nil {
			a.warn("cannot set the bot's descriptions", err)
		}
		a.followAdmins(ctx, admins, outdated)
	})
	polling := &poller{Adapter: a}
	if polling.resume(ctx) != nil {
		background.Go(func() { _ = a.persist(ctx, "cannot read the parked updates", polling.resume) }) // the store rejects no token
	}
	background.Go(func() { a.serveCrowd(ctx) })
	trouble, hear := "cannot fetch updates", polling.poll
	if a.options.WebhookURL != "" {
		trouble, hear = "the webhook does not work", (&hookKeeper{Adapter: a}).keep
	}
	for ctx.Err() == nil {
		if err := a.listen(ctx, trouble, hear); err != nil {
			return err
		}
	}
	a.engine.SetHearing(platform, true) // that is the next leader's concern
	return nil
}

// listen is persist for a call that taps depend on.
func (a *Adapter) listen(ctx context.Context, trouble string, try func(context.Context) error) error {
	return a.persist(ctx, trouble, func(ctx context.Context) error {
		err := try(ctx)
		a.engine.SetHearing(platform, err == nil)
		return err
	})
}

// persist repeats a call until it works, ctx ends or the token is rejected.
func (a *Adapter) persist(ctx context.Context, trouble string, try func(context.Context) error) (final error) {
	limited := func(ctx context.Context) error {
		err := try(ctx)
		if wait := retryAfter(err); wait > 0 {
			return &remote.LimitError{Wait: wait}
		}
		return err
	}
	remote.Persist(ctx, time.Minute, limited, func(err error, wait time.Duration) bool {
		if errors.Is(err, api.ErrorUnauthorized) || errors.Is(err, api.ErrorNotFound) {
			final = errToken
			return false
		}
		a.log.Warn(trouble, "cause", a.scrub(err), "retry_in", wait.Round(time.Second))
		return true
	})
	return final
}

func retryAfter(err error) time.Duration {
	if limited, ok := errors.AsType[*api.TooManyRequestsError](err); ok {
		return time.Duration(max(limited.RetryAfter, 1)) * time.Second
	}
	return 0
}

func (a *Adapter) introduce(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, remote.CallTimeout)
	defer cancel()
	me, err := call[profile](ctx, a, "getMe", struct{}{})
	if err != nil {
		return err
	}
	a.name, a.inline = me.Username, me.Inline
	if a.lacksHiding(ctx) {
		a.noteOldServer()
	}
	a.engine.SetLinks(platform, "https://t.me/"+a.name+"?start=")
	a.sends.Open(a.engine)
	return nil
}

func (a *Adapter) warn(trouble string, cause error) { a.log.Warn(trouble, "cause", a.scrub(cause)) }

// scrub returns an error's text without the token's secret half, however it was escaped.
func (a *Adapter) scrub(err error) string {
	text := err.Error()
	_, secret, _ := strings.Cut(a.options.Token, ":")
	for part := range strings.FieldsSeq(secret) {
		text = strings.NewReplacer(part, "***", url.QueryEscape(part), "***").Replace(text)
	}
	return words.Cut(strings.ReplaceAll(text, a.secret(), "***"), maxLogged)
}

func (a *Adapter) tapID(update int64) string {
	self, _, _ := strings.Cut(a.options.Token, ":") // another bot counts its updates anew
	return self + "/" + id(update)
}
