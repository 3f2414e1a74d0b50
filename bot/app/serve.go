package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/bot"
	"gatehouse/bot/discord"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/telegram"
	"gatehouse/bot/web"
	"gatehouse/games"
	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/store/postgres"
)

const (
	// gcPercent has the garbage collector run a quarter as often as by default. The live heap is tiny, so it would run all the time.
	gcPercent = 400
	// readLimit is how long a request may take to arrive, and writeLimit its answer, which waits for a commit.
	readLimit, writeLimit = 10 * time.Second, 30 * time.Second
	maxHeader             = 16 << 10
)

// options returns the engine's options, but for the store, the adapters and the jobs.
func (hosted gameList) options(c config.Config, log *slog.Logger) (hosting.Options, error) {
	catalog, found, err := hosted.catalog(c)
	for _, fault := range found.Faults {
		log.Warn("a part of locales.dir is left out", "cause", fault)
	}
	return hosting.Options{
		Menus: menus.With(hosted.with(c)...), Catalog: catalog, Log: log, Admins: c.Admins, Zone: c.Zone,
		Retention: retentionOf(c), Privacy: privacyOf(c), Pictures: c.Pictures, TapsPerSecond: c.TapsPerSecond,
		ClockShift: c.ClockOffset, Clock: func() time.Time { return time.Now().Add(c.ClockOffset) },
	}, err
}

func (hosted gameList) serve(cmd *cobra.Command, c config.Config, _ []string) (err error) {
	ctx, log, hooks := cmd.Context(), slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)), http.NewServeMux()
	options, err := hosted.options(c, log)
	if err != nil {
		return err
	}
	if err := refuseLostWorld(ctx, c); err != nil {
		return err
	}
	db, err := hosted.openUpgraded(ctx, c, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	options.Store = db
	if c.ClockOffset != 0 {
		log.Warn("THE GAME CLOCK IS SHIFTED: weeks close at the wrong time", "debug.clock_offset", c.ClockOffset)
	}
	options.Adapters, err = adapters(cmd, c, hooks)
	if err != nil {
		return err
	}
	if c.WebListen != config.Off {
		options.Admins = append(options.Admins, web.Admin)
	}
	if c.Backups.Dir != "" {
		options.Jobs = append(options.Jobs, backupJob(c.Backups, log))
	}
	running, err := engine.New(ctx, options)
	if err != nil {
		return err
	}
	warnWithoutAdmin(running, options.Adapters, log)
	if !postgres.IsURL(c.StoreLocation) {
		local := http.NewServeMux()
		local.Handle("POST /owner", takeOrders(running.Host))
		local.Handle("GET /healthz", running.Ops())
		if stop, err := backup.Offer(c.StoreLocation, db, local); err != nil {
			log.Warn("the commands backup, check, owner and health cannot reach this server", "cause", err)
		} else {
			defer stop()
		}
	}
	for _, site := range []site{{"ops.listen", c.OpsListen, running.Ops()}, {"webhook.listen", c.WebhookListen, hooks}} {
		stop, err := site.start(ctx, log)
		if err != nil {
			return err
		}
		defer stop()
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	log.Info("serving", "version", version(), "store", describe(c.StoreLocation), "timezone", c.Zone.String())
	if err := running.Run(ctx); err != nil {
		return err
	}
	log.Info("stopped")
	return nil
}

func backupJob(schedule backup.Schedule, log *slog.Logger) func(context.Context, bot.Engine) {
	return func(ctx context.Context, engine bot.Engine) {
		schedule.Run(ctx, engine.Store(), func(path string, err error) {
			if err == nil {
				log.Info("backed up", "file", path)
				return
			}
			log.Error("the scheduled backup failed", "cause", err)
			engine.Alert(games.T("bot.alert.backup").With("cause", games.Typed(err.Error())))
		})
	}
}

// adapters makes the platforms' adapters, and adds those that take posts to hooks.
func adapters(cmd *cobra.Command, c config.Config, hooks *http.ServeMux) (all []bot.Adapter, err error) {
	if c.TelegramToken != "" {
		adapter, err := telegram.New(telegram.Options{
			Token: c.TelegramToken, APIURL: c.TelegramAPI, Official: c.OfficialTelegram(), Pacing: c.TelegramPacing,
			WebhookURL: c.TelegramWebhook, WebhookSecret: c.TelegramSecret,
		})
		if err != nil {
			return nil, err
		}
		all = append(all, adapter)
		if c.TelegramWebhook != "" {
			hooks.Handle("/telegram", adapter)
		}
	}
	if c.DiscordToken != "" {
		adapter, err := discord.New(discord.Options{Token: c.DiscordToken, APIURL: c.DiscordAPI, PublicKey: c.DiscordKey})
		if err != nil {
			return nil, err
		}
		all = append(all, adapter)
		if c.DiscordKey != nil {
			hooks.Handle("/discord", adapter)
		}
	}
	if c.WebListen == config.Off {
		return all, nil
	}
	listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", c.WebListen)
	if err != nil {
		return nil, fmt.Errorf("cannot serve the page: %w; choose another port, such as GATEHOUSE_WEB_LISTEN=127.0.0.1:8081", err)
	}
	page, err := web.New(listener)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Play at http://%s\n", listener.Addr())
	return append(all, page), nil
}

// A site is a handler on the address of a setting.
type site struct {
	setting, address string
	handler          http.Handler
}

func (s site) start(ctx context.Context, log *slog.Logger) (stop func(), err error) {
	if s.address == config.Off {
		return func() {}, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.address)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", s.setting, err)
	}
	log.Info("listening", s.setting, listener.Addr().String())
	server := &http.Server{
		Handler: s.handler, ReadTimeout: readLimit, WriteTimeout: writeLimit, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: maxHeader,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("stopped listening", "setting", s.setting, "cause", err)
		}
	}()
	return func() { _ = server.Close() }, nil // the engine has stopped, so no request can still succeed
}
