package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/bot"
	"gatehouse/bot/admin"
	"gatehouse/bot/discord"
	"gatehouse/bot/home"
	"gatehouse/bot/telegram"
	"gatehouse/bot/web"
	"gatehouse/internal/config"
	"gatehouse/locales"
	"gatehouse/store/bolt"
)

// gcPercent trades a few megabytes for speed: the live heap is tiny, so by default it is collected all the time.
const gcPercent = 400

func serve(cmd *cobra.Command, c config.Config) (err error) {
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	catalog, err := locales.Load()
	if err != nil {
		return err
	}
	db, err := bolt.Open(c.StoreLocation)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if c.ClockOffset != 0 {
		log.Warn("THE GAME CLOCK IS SHIFTED: weeks close at the wrong time", "debug.clock_offset", c.ClockOffset)
	}
	platforms, err := adapters(cmd, c)
	if err != nil {
		return err
	}
	engine, err := bot.New(cmd.Context(), bot.Options{
		Store: db, Games: slices.Concat(home.Menus(), admin.Menus(hosted(c)), hosted(c)), Adapters: platforms, Catalog: catalog, Log: log, Admins: append(c.Admins, web.Admin),
		Zone: c.Zone, Pictures: c.Pictures, TapsPerSecond: c.TapsPerSecond, Clock: func() time.Time { return time.Now().Add(c.ClockOffset) },
	})
	if err != nil {
		return err
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	log.Info("serving", "version", version(), "store", c.StoreLocation, "timezone", c.Zone.String())
	if err := engine.Run(cmd.Context()); err != nil {
		return err
	}
	log.Info("stopped")
	return nil
}

func adapters(cmd *cobra.Command, c config.Config) (all []bot.Adapter, err error) {
	if c.TelegramToken != "" {
		adapter, err := telegram.New(telegram.Options{Token: c.TelegramToken, APIURL: c.TelegramAPI, Pacing: c.TelegramPacing})
		if err != nil {
			return nil, err
		}
		all = append(all, adapter)
	}
	if c.DiscordToken != "" {
		adapter, err := discord.New(discord.Options{Token: c.DiscordToken, APIURL: c.DiscordAPI})
		if err != nil {
			return nil, err
		}
		all = append(all, adapter)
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
