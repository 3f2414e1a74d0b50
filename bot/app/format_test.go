package app

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/games"
	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/store"
)

var writeExports = flag.Bool("exports", false, "write the players' exports for the sample of a new format, which has none yet")

// samples holds the moment at which each format's sample in testdata was left. A released sample never changes.
var samples = map[int]string{1: "2026-04-30T11:50:09Z", 2: "2026-04-30T20:13:57Z", 3: "2026-05-07T20:00:01Z"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func unzipped(path string) []byte {
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(path)))))))
}

// A silent platform takes every message.
type silent games.Platform

func (s silent) Platform() games.Platform { return games.Platform(s) }
func (silent) Send(m *bot.Message)        { go m.Done(m.To, nil) }

func (silent) Run(ctx context.Context, _ bot.Engine) error {
	<-ctx.Done()
	return nil
}

// failingLog fails the test on any warning.
type failingLog struct{ *testing.T }

func (l failingLog) Write(line []byte) (int, error) {
	l.Errorf("the bot logged: %s", line)
	return len(line), nil
}

// lost returns the first part of an old piece of JSON that a new one lacks. Wording may change, and fields may be added.
func lost(path string, old, now any) string {
	switch old := old.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range old {
			if name == "Layout" && strings.Contains(path, ".outvaders.") {
				continue // it said which release drew a run's chart, and a migration stores that chart in its place
			}
			missing := lost(path+"."+name, value, fields[name])
			if missing != "" && name != "Text" && !countedByAccount.MatchString(path+"."+name) {
				return missing
			}
		}
	case []any:
		items, _ := now.([]any)
		for i, item := range old {
			if i >= len(items) {
				return fmt.Sprint(path, " is cut short")
			} else if missing := lost(fmt.Sprint(path, ".", i), item, items[i]); missing != "" {
				return missing
			}
		}
	default:
		if old != now && !sameDay(old, now) && !reworded(path, now) && !rescored(path, old, now) && !unused(path, old) {
			return fmt.Sprintf("%s was %v and is %v", path, old, now)
		}
	}
	return ""
}

// countedByAccount matches the counts of daily and weekly limits that a migration has moved out of Portal's saves.
var countedByAccount = regexp.MustCompile(`\.portal\.(Save\.(Helped|Drawn|Free|FreeWeek)|Base\.Today\.Borrowed)$`)

// reworded reports whether a path holds a stored screen, shared result or event's title that still says something.
// A message that it lacks is logged, which fails the test.
func reworded(path string, now any) bool {
	text, _ := now.(string)
	worded := strings.HasSuffix(path, ".Screen") || strings.Contains(path, ".Shared.") || strings.HasSuffix(path, ".Event")
	return text != "" && worded
}

// rescored reports whether a path holds the score of an unfinished attempt, which a migration has raised to the one on its
// screen.
func rescored(path string, old, now any) bool {
	before, _ := old.(float64)
	after, _ := now.(float64)
	return after > before && regexp.MustCompile(`\.(slash\.Attempts|event\.Events)\.\d+\.Score$`).MatchString(path)
}

// unused reports whether a path holds the week of a list of rated meetings that was never begun. Quotas count those now.
func unused(path string, old any) bool {
	return strings.HasSuffix(path, ".defence.Profile.Week") && (old == float64(0) || old == nil || old == "")
}

// sameDay reports whether an export's date is the day or the week that an older one gave as a number.
func sameDay(old, now any) bool {
	number, isNumber := old.(float64)
	written := string(must(json.Marshal(now)))
	day := string(must(json.Marshal(games.Day(number))))
	week := string(must(json.Marshal(games.Week(number))))
	return isNumber && (written == day || written == week)
}

func TestEachReleasedFormatOpensWhole(t *testing.T) {
	t.Parallel()
	for format := 1; format < store.Format; format++ { // a new format gets its sample when it is released
		if samples[format] == "" {
			t.Errorf("testdata has no sample of format %d", format)
		}
	}
	for format, left := range samples {
		name := fmt.Sprint("testdata/format", format)
		t.Run(name+".db", func(t *testing.T) {
			path := sampleFile(t, filepath.Base(name))
			synctest.Test(t, func(t *testing.T) { playOn(t, path, name+".json.gz", must(time.Parse(time.RFC3339, left))) })
		})
		t.Run(name+".backup", func(t *testing.T) {
			check := func(db store.Store) error { return db.View(t.Context(), hosted.checkRecords) }
			settings := settingsAt(t, "", must(time.Parse(time.RFC3339, left)))
			if err := hosted.withMigrated(t.Context(), settings, t.TempDir(), backup.Read(name+".backup"), check); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAStoreLeftInMidPlayOpensWhole(t *testing.T) {
	t.Parallel()
	for name, left := range map[string]time.Time{"midplay1": midplaySnapshot().Left, "midplay2": eventsSnapshot().Left} {
		t.Run(name, func(t *testing.T) {
			path := sampleFile(t, name)
			synctest.Test(t, func(t *testing.T) { playOn(t, path, "testdata/"+name+".json.gz", left.Round(time.Second)) })
		})
	}
}

// playOn proves that each player's data is as it was, that each screen shows, and that all that waits can run.
func playOn(t *testing.T, path, exported string, left time.Time) {
	db, offset, taps := upgraded(t, path, left), time.Until(left), 0
	defer db.Close()
	running := must(engine.New(t.Context(), hosting.Options{
		Store: db, Menus: menus.With(hosted.with(config.Config{})...), Adapters: []bot.Adapter{silent("telegram"), silent("discord")},
		Catalog: must(builtInCatalog()), Admins: []string{"telegram:0"}, Zone: must(time.LoadLocation("Europe/Berlin")),
		Log:   slog.New(slog.NewTextHandler(failingLog{t}, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Clock: func() time.Time { return time.Now().Add(offset) },
	}))
	tap := func(account string, tap bot.Tap) *bot.Message {
		taps++
		platform, user, _ := strings.Cut(account, "/")
		tap.Platform, tap.From, tap.ID = games.Platform(platform), bot.User{ID: user, Name: "Sample"}, fmt.Sprint("sample", taps)
		replies := make(chan bot.Reply)
		running.Tap(tap, func(reply bot.Reply) { replies <- reply })
		return (<-replies).Message
	}
	exports := map[string]any{}
	check := func(r store.Reader) error {
		store.Walk(r, "account/", func(e store.Entry) bool {
			exports[strings.TrimPrefix(e.Key, "account/")] = nil
			return true
		})
		return hosted.checkRecords(r)
	}
	if err := db.View(t.Context(), check); err != nil {
		t.Fatal(err)
	}
	for _, account := range slices.Sorted(maps.Keys(exports)) {
		if shown := tap(account, bot.Tap{Button: "account-export-g---"}); shown != nil { // unless banned
			var data any
			_ = json.Unmarshal(shown.File.Data, &data) // else all is lost below
			exports[account] = data
		}
	}
	if *writeExports {
		file := must(os.OpenFile(exported, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o644))
		packed := gzip.NewWriter(file)
		must(0, errors.Join(json.NewEncoder(packed).Encode(exports), packed.Close(), file.Close()))
	}
	var released any
	must(0, json.Unmarshal(unzipped(exported), &released))
	if missing := lost("", released, exports); missing != "" {
		t.Error(missing)
	}

	ctx, stop := context.WithCancel(t.Context())
	var loops sync.WaitGroup
	loops.Go(func() { must(0, running.Run(ctx)) })
	for range 2 {
		for account, data := range exports {
			for _, command := range running.Commands() {
				if tap(account, bot.Tap{Command: command.Name}) == nil && data != nil {
					t.Errorf("/%s shows %s nothing", command.Name, account)
				}
			}
		}
		time.Sleep(10 * 24 * time.Hour)
	}
	stop()
	loops.Wait()
	must(0, db.View(t.Context(), func(r store.Reader) error { checkMessagesAreListed(t, r); return nil }))
	if err := db.View(t.Context(), hosted.checkRecords); err != nil {
		t.Error(err)
	}
}
