// Package discord connects the engine to Discord, through the gateway.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"gatehouse/bot"
	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
	"gatehouse/games"
	"gatehouse/locales"
)

const platform games.Platform = "discord"

const (
	// queueDepth is more sends than wait for one message or channel in real play.
	queueDepth = 64
	// remembered is how many hidden messages and private channels are kept in memory.
	remembered = 10_000
)

var errToken = errors.New("the token was rejected by Discord: reset it on the application's Bot page and put it into discord.token")

// Options configure the adapter.
type Options struct {
	Token string
	// APIURL is the scheme and host of the API. The gateway's address comes from there.
	APIURL string
	// Dial, if set, opens the connections.
	Dial remote.Dial
}

// An Adapter is the Discord side of the bot. It runs once.
type Adapter struct {
	options   Options
	transport *transport
	engine    *bot.Engine
	log       *slog.Logger
	// ready is closed once engine and log are set.
	ready chan struct{}
	// reject stops the adapter for good.
	reject context.CancelCauseFunc

	// sending outlives Run's context by the grace period.
	sending  context.Context
	abort    context.CancelFunc
	queues   *lane.Lanes[*send]
	working  sync.WaitGroup
	hidden   *lru.Cache[string, *interaction] // by message: the interaction that can still edit it
	channels *lru.Cache[string, string]       // by user: their private channel
}

// New returns an adapter. It contacts nothing until it runs.
func New(options Options) (*Adapter, error) {
	base, err := url.Parse(options.APIURL)
	if err != nil {
		return nil, fmt.Errorf("discord.api_url: %w", err)
	}
	a := &Adapter{
		options: options, transport: newTransport(base, remote.Transport(options.Dial)), ready: make(chan struct{}),
		hidden: pace.Recent[string, *interaction](remembered), channels: pace.Recent[string, string](remembered),
	}
	a.sending, a.abort = context.WithCancel(context.Background())
	a.queues = lane.New(queueDepth, a.deliver)
	return a, nil
}

// Platform implements bot.Adapter.
func (a *Adapter) Platform() games.Platform { return platform }

// Run implements bot.Adapter.
func (a *Adapter) Run(parent context.Context, e *bot.Engine) error {
	ctx, reject := context.WithCancelCause(parent)
	a.engine, a.log, a.reject = e, e.Log.With("platform", platform), reject
	close(a.ready)
	defer a.transport.next.CloseIdleConnections()
	defer remote.Drain(a.abort, func() { a.working.Wait(); a.queues.Wait() })
	defer reject(nil)

	var once sync.Once
	g := gateway{Adapter: a, onReady: func(application string) {
		once.Do(func() { a.working.Go(func() { a.register(ctx, application) }) })
	}}
	g.run(ctx)
	if parent.Err() != nil {
		return nil
	}
	return context.Cause(ctx)
}

// register replaces all commands, in one call.
func (a *Adapter) register(ctx context.Context, application string) {
	var commands []*discordgo.ApplicationCommand
	for _, command := range a.engine.Commands() {
		commands = append(commands, &discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: command.Name, Description: command.About[string(locales.English)],
			DescriptionLocalizations: &map[discordgo.Locale]string{discordgo.Russian: command.About[string(locales.Russian)]},
			Contexts:                 &[]discordgo.InteractionContextType{discordgo.InteractionContextGuild, discordgo.InteractionContextBotDM},
			IntegrationTypes:         &[]discordgo.ApplicationIntegrationType{discordgo.ApplicationIntegrationGuildInstall},
			Options:                  []*discordgo.ApplicationCommandOption{},
		})
	}
	for failures := 1; ; failures++ {
		err := a.call(ctx, func(s *discordgo.Session, with discordgo.RequestOption) error {
			_, err := s.ApplicationCommandBulkOverwrite(application, "", commands, with)
			return err
		})
		if err == nil || ctx.Err() != nil {
			return
		}
		a.log.Warn("cannot register the commands", "cause", a.scrub(err))
		if status(err) == http.StatusForbidden || !pace.Sleep(ctx, max(pace.Backoff(failures, 2*time.Second, time.Hour), retryAfter(err))) {
			return
		}
	}
}
