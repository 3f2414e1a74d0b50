// Package telegram connects the engine to the Telegram Bot API, by long polling or a webhook.
package telegram

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"gatehouse/bot"
	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/locales"
)

const platform games.Platform = "telegram"

const (
	// chatDepth is more messages than a chat may be sent in a minute.
	chatDepth = 64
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
	// Pacing keeps to Telegram's send limits. A 429 is obeyed either way.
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
	engine  *bot.Engine
	log     *slog.Logger
	// name is the bot's username, set before ready is closed.
	name  string
	ready chan struct{}

	// sending outlives Run's context by the grace period.
	sending         context.Context
	abort           context.CancelFunc
	chats           *lane.Lanes[*send]
	answers         remote.Work
	private, groups *pace.Limits
	overall         *rate.Limiter
	files           *lru.Cache[[sha256.Size]byte, string]
}

// New returns an adapter. It contacts nothing until it runs.
func New(options Options) (*Adapter, error) {
	a := &Adapter{
		options: options, client: &http.Client{Transport: remote.Transport(options.Dial)}, ready: make(chan struct{}),
		// With its burst, each stays within the limit: about 1 a second, 20 a minute, 30 a second.
		private: pace.NewLimits(1, 3), groups: pace.NewLimits(16.0/60, 4), overall: rate.NewLimiter(25, 5),
		files: pace.Recent[[sha256.Size]byte, string](knownPictures),
	}
	var err error
	a.api, err = api.New(options.Token, api.WithSkipGetMe(), api.WithServerURL(options.APIURL), api.WithHTTPClient(time.Minute, a.client))
	if err != nil {
		return nil, errors.New(a.scrub(err))
	}
	a.sending, a.abort = context.WithCancel(context.Background())
	a.chats = lane.New(chatDepth, a.deliver)
	return a, nil
}

// Platform implements bot.Adapter.
func (a *Adapter) Platform() games.Platform { return platform }

// Run implements bot.Adapter.
func (a *Adapter) Run(ctx context.Context, e *bot.Engine) error {
	a.engine, a.log = e, e.Log(platform)
	defer a.client.CloseIdleConnections()
	defer remote.Drain(a.abort, func() { a.answers.Close(); a.chats.Wait() })
	e.SetHearing(platform, false)
	if err := a.listen(ctx, "cannot reach Telegram", a.introduce); err != nil || ctx.Err() != nil {
		return err
	}
	a.log.Info("connected", "bot", "@"+a.name)
	return e.WhileLeading(ctx, a.lead)
}

// lead does what one replica does for all: it registers the commands, and polls or keeps the webhook set.
func (a *Adapter) lead(ctx context.Context) error {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() { _ = a.persist(ctx, "cannot register the commands", a.register) }) // the loop below reports a bad token
	trouble, hear := "cannot fetch updates", (&poller{Adapter: a}).poll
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
func (a *Adapter) persist(ctx context.Context, trouble string, try func(context.Context) error) error {
	for failures := 1; ; failures++ {
		err := try(ctx)
		switch {
		case err == nil || ctx.Err() != nil:
			return nil //nolint:nilerr // a stop is no failure
		case errors.Is(err, api.ErrorUnauthorized), errors.Is(err, api.ErrorNotFound):
			return errToken
		}
		wait := max(pace.Backoff(failures, time.Second, time.Minute), retryAfter(err))
		a.log.Warn(trouble, "cause", a.scrub(err), "retry_in", wait.Round(time.Second))
		if !pace.Sleep(ctx, wait) {
			return nil
		}
	}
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
	me, err := a.api.GetMe(ctx)
	if err != nil {
		return err
	}
	a.name = me.Username
	a.engine.SetLinks(platform, "https://t.me/"+a.name+"?start=")
	close(a.ready)
	return nil
}

func (a *Adapter) register(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, remote.CallTimeout)
	defer cancel()
	catalog := a.engine.Catalog()
	for _, lang := range catalog.Langs() {
		// Telegram knows languages by two letters, and no regions.
		if nearest, _ := catalog.Match(string(lang.Base())); nearest != lang || len(lang.Base()) != 2 {
			continue
		}
		params := api.SetMyCommandsParams{}
		if lang != locales.English { // English is the list for every other language too
			params.LanguageCode = string(lang.Base())
		}
		for _, command := range a.engine.Commands() {
			params.Commands = append(params.Commands, models.BotCommand{Command: command.Name, Description: command.About[string(lang)]})
		}
		if _, err := a.api.SetMyCommands(ctx, &params); err != nil {
			return err
		}
	}
	return nil
}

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
	return fmt.Sprintf("%s/%d", self, update)
}
