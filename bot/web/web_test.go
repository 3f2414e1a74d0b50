package web_test

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/web"
	"gatehouse/games"
	"gatehouse/games/defence"
	"gatehouse/internal/address"
	"gatehouse/internal/testing/duel"
	"gatehouse/locales"
	"gatehouse/store/bolt"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// An almanac is one screen with a countdown of just under three days, and the present moment.
type almanac struct{}

func (almanac) Info() games.Info {
	return games.Info{Name: "almanac", Entries: []games.Entry{{Command: "almanac", About: games.Sym("Almanac")}}}
}

func (almanac) Handle(games.World, games.Command) (games.Outcome, error) {
	return games.Outcome{}, games.ErrOutdated
}

func (almanac) View(r games.Reader, _ games.Place) (s games.Screen, _ error) {
	s.Say(games.Countdown(r.Now().Add(72*time.Hour-time.Minute)), games.Moment(r.Now()))
	return s, nil
}

// A site is the page with the duel and Tower Defence on it, which can be stopped and started again.
type site struct {
	t             *testing.T
	path, address string
	stop          func()
	// shift is the clock offset of the next start.
	shift time.Duration
}

func newSite(t *testing.T) *site {
	t.Helper()
	s := &site{t: t, path: filepath.Join(t.TempDir(), "test.db"), address: "127.0.0.1:0"}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *site) url() string { return "http://" + s.address }

func (s *site) start() {
	listener, db := must(net.Listen("tcp", s.address)), must(bolt.Open(s.path))
	s.address = listener.Addr().String()
	shift := s.shift
	running := must(engine.New(s.t.Context(), hosting.Options{
		Store: db, Menus: menus.With(duel.Game{}, defence.New(""), almanac{}),
		Adapters: []bot.Adapter{must(web.New(listener))},
		Catalog:  must(locales.Load(duel.Locales)), Log: slog.New(slog.NewTextHandler(s.t.Output(), nil)), Pictures: true,
		ClockShift: shift, Clock: func() time.Time { return time.Now().Add(shift) },
	}))
	ctx, cancel := context.WithCancel(s.t.Context())
	ended := make(chan error)
	go func() { ended <- running.Run(ctx) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		assert.NoError(s.t, <-ended)
		assert.NoError(s.t, db.Close())
	})
}

func TestOnlyLoopbackIsListenedOn(t *testing.T) {
	for listen, want := range map[string]string{
		"127.0.0.1:8080": "", "localhost:1": "", "[::1]:8080": "",
		":8080": "no sign-in", "0.0.0.0:8080": "no sign-in", "192.0.2.1:80": "no sign-in",
		"localhost.invalid:80": "no sign-in", "8080": "a host and a port",
	} {
		if err := address.CheckPage(listen); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", listen, err, want)
		}
	}
}

func TestOtherSitesAndBadRequestsAreRefused(t *testing.T) {
	page := newSite(t).url()
	const tap = `{"id":"1","player":"ann","text":"/start"}`
	for name, c := range map[string]struct {
		host, origin, kind, body string
		want                     int
	}{
		"the page itself":   {"", page, "application/json", tap, http.StatusOK},
		"a rebound name":    {"evil.invalid", "", "application/json", tap, http.StatusForbidden},
		"another origin":    {"", "http://evil.invalid", "application/json", tap, http.StatusForbidden},
		"a form":            {"", "", "text/plain", tap, http.StatusUnsupportedMediaType},
		"an unknown player": {"", "", "application/json", `{"id":"2","player":"eve"}`, http.StatusBadRequest},
		"a huge body":       {"", "", "application/json", strings.Repeat(" ", 20_000) + tap, http.StatusBadRequest},
	} {
		request := must(http.NewRequestWithContext(t.Context(), http.MethodPost, page+"/api/tap", strings.NewReader(c.body)))
		request.Host, request.Header = c.host, http.Header{"Origin": {c.origin}, "Content-Type": {c.kind}}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
		if response.StatusCode != c.want {
			t.Errorf("%s: got %s, want %d", name, response.Status, c.want)
		}
	}
}
