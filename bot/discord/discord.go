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
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"gatehouse/bot"
	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/locales"
)

const platform games.Platform = "discord"

const (
	// queueDepth is more sends than wait for one message or channel in real play.
	queueDepth = 64
	// remembered is how many live messages, private channels and exhausted routes are kept in memory.
	remembered = 10_000
)

var errToken = errors.New("the token was rejected by Discord: reset it on the application's Bot page and put it into discord.token")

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
	engine    *bot.Engine
	log       *slog.Logger
	// ready is closed once engine and log are set.
	ready chan struct{}
	// reject stops the adapter for good.
	reject context.CancelCauseFunc

	// sending outlives Run's context by the grace period.
	sending context.Context
	abort   context.CancelFunc
	queues  *lane.Lanes[*send]
	working remote.Work
	// touched holds, by message, the last interaction whose response it was.
	touched  *lru.Cache[string, string]
	channels *lru.Cache[string, string] // by user: their private channel
}

// New returns an adapter. It contacts nothing until it runs.
func New(options Options) (*Adapter, error) {
	base, err := url.Parse(options.APIURL)
	if err != nil {
		return nil, fmt.Errorf("discord.api_url: %w", err)
	}
	a := &Adapter{
		options: options, transport: newTransport(base, remote.Transport(options.Dial)), ready: make(chan struct{}),
		channels: pace.Recent[string, string](remembered), touched: pace.Recent[string, string](remembered),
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
	a.engine, a.log, a.reject = e, e.Log(platform), reject
	close(a.ready)
	defer a.transport.next.CloseIdleConnections()
	defer remote.Drain(a.abort, func() { a.working.Close(); a.queues.Wait() })
	defer reject(nil)

	_ = e.WhileLeading(ctx, a.lead) // its end is in ctx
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

// maxDescription is Discord's limit for a command's or an option's, in characters.
const maxDescription = 100

// localized returns a description for each of Discord's languages that the bot speaks, besides English.
func (a *Adapter) localized(describe func(locales.Lang) string) map[discordgo.Locale]string {
	descriptions := map[discordgo.Locale]string{}
	for locale := range discordgo.Locales {
		if lang, _ := a.engine.Catalog().Match(string(locale)); lang != locales.English {
			descriptions[locale] = describe(lang)
		}
	}
	return descriptions
}

// register replaces all commands, in one call.
func (a *Adapter) register(ctx context.Context, application string) {
	var commands []*discordgo.ApplicationCommand
	for _, command := range a.engine.Commands() {
		options := []*discordgo.ApplicationCommandOption{}
		if command.Words {
			about := func(lang locales.Lang) string {
				return words.Cut(a.engine.Say(string(lang), games.T("bot.words")), maxDescription)
			}
			options = append(options, &discordgo.ApplicationCommandOption{
				Type: discordgo.ApplicationCommandOptionString, Name: "text", MaxLength: games.MaxTyped, Description: about(locales.English),
				DescriptionLocalizations: a.localized(about),
			})
		}
		commands = append(commands, &discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: command.Name, Description: command.About[string(locales.English)],
			DescriptionLocalizations: new(a.localized(func(lang locales.Lang) string { return command.About[string(lang)] })),
			Contexts:                 &[]discordgo.InteractionContextType{discordgo.InteractionContextGuild, discordgo.InteractionContextBotDM},
			IntegrationTypes:         &[]discordgo.ApplicationIntegrationType{discordgo.ApplicationIntegrationGuildInstall},
			Options:                  options,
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
