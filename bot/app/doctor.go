package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/fxamacker/cbor/v2"
	"github.com/spf13/cobra"

	"gatehouse/bot/discord"
	"gatehouse/bot/internal/doctor"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/telegram"
	"gatehouse/games"
	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/postgres"
)

// trialGap keeps the samples within one chat's send limit.
const trialGap = 1100 * time.Millisecond

// An examiner is an adapter that can check its platform's set-up.
type examiner interface {
	Examine(ctx context.Context, visit doctor.Visit, r *doctor.Report)
}

var _, _ examiner = (*telegram.Adapter)(nil), (*discord.Adapter)(nil)

func (hosted gameList) doctor(cmd *cobra.Command, c config.Config, send bool) error {
	r := &doctor.Report{Out: cmd.OutOrStdout()}
	fmt.Fprintf(r.Out, "gatehouse %s, %s, %s/%s\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	r.Section("This machine")
	hosted.examineFiles(cmd, c, r)
	examineBackups(c, r)
	if c.ClockOffset != 0 {
		r.Fault("debug.clock_offset shifts the game's clock by %v, so weeks close at the wrong time. Take it out.", c.ClockOffset)
	}
	r.OK("Days and weeks begin in %s, where it is %s.", c.Zone, time.Now().In(c.Zone).Format("Monday 15:04"))

	c.WebListen = config.Off // a running bot has that port
	platforms, err := adapters(cmd, c, http.NewServeMux())
	if err != nil {
		return err
	}
	if len(platforms) == 0 {
		r.Note("No token is set, so only the local page would run. Put one into telegram.token or discord.token.")
	}
	examinePolicy(cmd.Context(), c, r)
	admins := storedRecord(cmd.Context(), c.StoreLocation, people.Appointed)
	for _, admin := range slices.Backward(c.Admins) {
		admins = slices.Insert(admins, 0, people.ParseAccount(admin))
	}
	storedTime := func(key games.Record[time.Time]) time.Time { return storedRecord(cmd.Context(), c.StoreLocation, key) }
	for _, adapter := range platforms {
		visit := doctor.Visit{
			Send: send, PrivacyURL: c.PrivacyURL, Served: mayBeServed(cmd.Context(), c.StoreLocation), StoredTime: storedTime,
		}
		if c.TelegramPacing {
			visit.Gap = trialGap
		}
		for _, admin := range admins {
			if admin.Platform == adapter.Platform() {
				visit.Admins = append(visit.Admins, admin.User)
			}
		}
		if platform, examines := adapter.(examiner); examines {
			platform.Examine(cmd.Context(), visit, r)
		} else {
			r.Note("There are no checks for %s.", adapter.Platform())
		}
	}
	if r.Faults > 0 {
		return fmt.Errorf("faults found: %d", r.Faults)
	}
	fmt.Fprintln(r.Out, "\nNo fault was found.")
	return nil
}

// examineFiles runs the checks of `gatehouse check`.
func (hosted gameList) examineFiles(cmd *cobra.Command, c config.Config, r *doctor.Report) {
	if err := hosted.checkLanguages(io.Discard, c); err != nil {
		r.Fault("%v\n`gatehouse check` names each file and key.", err)
	}
	var said strings.Builder
	quiet := &cobra.Command{}
	quiet.SetContext(cmd.Context())
	quiet.SetOut(&said)
	if err := hosted.checkLocation(quiet, c); err != nil {
		r.Fault("%v", err)
	} else {
		r.OK("%s", strings.TrimSpace(said.String()))
	}
	if postgres.IsURL(c.StoreLocation) {
		return
	}
	if err := writable(filepath.Dir(c.StoreLocation)); err != nil {
		r.Fault("The store's folder cannot be written: %v\nGive it to the user who runs the bot, or change store.location.", err)
	}
}

func examineBackups(c config.Config, r *doctor.Report) {
	dir := c.Backups.Dir
	if dir == "" {
		r.Note("No backups are taken, since backup.dir is off. `gatehouse repair` and `gatehouse restore` need one.")
		return
	}
	if err := writable(dir); err != nil {
		r.Fault("Backups cannot be written: %v\nGive the folder to the user who runs the bot, or change backup.dir.", err)
		return
	}
	r.OK("Backups can be written to %s.", dir)
	if postgres.IsURL(c.StoreLocation) {
		r.Note("Only you can tell whether that is the database's disk.\n" +
			"If it is, set backup.dir to another, or copy the folder elsewhere.")
	} else if sameDisk(nearestFolder(dir), nearestFolder(c.StoreLocation)) {
		r.Note("The backups share the store's disk, so both would be lost with it.\n" +
			"Set backup.dir to another disk, or copy the folder elsewhere.")
	}
}

// nearestFolder returns a path, or the nearest folder above it if it has yet to be made.
func nearestFolder(path string) string {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && filepath.Dir(path) != path {
		return nearestFolder(filepath.Dir(path))
	}
	return path
}

func writable(folder string) error {
	trial, err := os.CreateTemp(nearestFolder(folder), ".doctor")
	if err != nil {
		return err
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// mayBeServed reports whether a bot could be running on a store. A database can be served from anywhere.
func mayBeServed(ctx context.Context, location string) bool {
	if postgres.IsURL(location) {
		return true
	}
	_, conn, err := backup.Ask(ctx, location)
	if err == nil {
		_ = conn.Close() // nothing was read
	}
	return err == nil
}

// storedRecord reads a record of a store that may be serving. It is zero if the store cannot be read, which is reported apart.
func storedRecord[T any](ctx context.Context, location string, key games.Record[T]) (value T) {
	_ = readLive(ctx, location, func(source store.Source) error {
		return source(func(item store.Item) error {
			if item.Key != string(key) {
				return nil
			}
			return cbor.Unmarshal(item.Value, &value)
		})
	})
	return value
}
