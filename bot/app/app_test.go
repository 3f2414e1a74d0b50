package app

import (
	"context"
	"flag"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"gatehouse/games"
	"gatehouse/games/all"
	"gatehouse/internal/testing/rig"
)

var hosted gameList = func(s Settings) []games.Game { return all.Games(s.DonateURL) }

// The test binary is the product's when this variable is set.
const asProduct = "RUN_AS_GATEHOUSE"

func TestMain(m *testing.M) {
	if os.Getenv(asProduct) != "" {
		Main(hosted)
		return
	}
	// Most of these tests wait for another process, so more of them than there are cores can run at once.
	must(0, flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))))
	debug.SetGCPercent(800) // the live heap is tiny
	os.Exit(m.Run())
}

// A host is a folder in which the real program runs, on the rig's platforms.
type host struct {
	testing.TB
	*rig.Rig
	dir string
	env []string
}

func newHost(t testing.TB, env ...string) *host {
	t.Helper()
	h := &host{t, rig.New(), t.TempDir(), append([]string{asProduct + "=1", "GATEHOUSE_PICTURES=false"}, env...)}
	t.Cleanup(h.Close)
	return h
}

func (h *host) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *host) path(name string) string { return filepath.Join(h.dir, name) }

func (h *host) program() string {
	self, err := os.Executable()
	h.must(err)
	return self
}

// serve starts the bot on Telegram, and on Discord if that posts to it.
func (h *host) serve(env ...string) *rig.Process {
	h.Helper()
	platforms := []rig.Platform{rig.Telegram}
	if h.Posted[rig.Discord] {
		platforms = append(platforms, rig.Discord)
	}
	process, err := rig.Start(h.dir, append(append(h.Env(platforms...), h.env...), env...), h.program())
	h.must(err)
	h.Cleanup(process.Kill)
	return process
}

func (h *host) command(args ...string) *exec.Cmd {
	cmd := exec.Command(h.program(), args...)
	cmd.Dir, cmd.Env = h.dir, rig.Environ(h.env...)
	return cmd
}

// run runs a subcommand, and fails the test unless it ends with a code and says a text.
func (h *host) run(code int, text string, args ...string) string {
	h.Helper()
	cmd := h.command(args...)
	output, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != code || !strings.Contains(string(output), text) {
		h.Fatalf("%v ended with %d, want %d and %q:\n%s", args, cmd.ProcessState.ExitCode(), code, text, output)
	}
	return string(output)
}

var gameNames = []string{"outvaders", "portal", "defence", "slash"}

// A player taps one game at random, and remembers how far the bot has shown them to be.
type player struct {
	*rig.User
	game string
	luck *rand.Rand
	// taps counts their presses. seen is a button with the highest stamp that they have been shown.
	taps int
	seen rig.Key
}

func (h *host) players(count int) (players []*player) {
	for i := range count {
		platform := rig.Telegram
		if h.Posted[rig.Discord] && i%2 == 1 {
			platform = rig.Discord
		}
		luck := rand.New(rand.NewPCG(1, uint64(i)))
		players = append(players, &player{User: h.User(platform, i+1), game: gameNames[i/2%len(gameNames)], luck: luck})
	}
	return players
}

func (p *player) tap(ctx context.Context) (err error) {
	if key, found := p.Screen().Pick(p.game, p.luck); found {
		p.taps++
		err = p.Press(ctx, key)
	} else {
		err = p.Say(ctx, "/"+p.game)
	}
	for _, key := range p.Screen().Keys() {
		if key.Moves() && key.Game() == p.game && key.Stamp() >= p.seen.Stamp() {
			p.seen = key
		}
	}
	return err
}

// play has all players tap, and runs during once they have made so many taps together. They stop when it returns.
func (h *host) play(players []*player, taps int, during func()) {
	h.Helper()
	ctx, stop := context.WithCancel(h.Context())
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()
	tapped := make(chan error, taps)
	for _, p := range players {
		playing.Go(func() {
			for ctx.Err() == nil {
				select {
				case tapped <- p.tap(ctx):
				default: // nobody counts any more
				}
			}
		})
	}
	for range taps {
		h.must(<-tapped)
	}
	during()
}

func TestTheCommandLineExplainsItself(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.run(0, "store format 3", "version")
	for _, part := range []string{
		"serve", "check", "backup", "restore", "migrate", "simulate", "completion", "GATEHOUSE_OPS_LISTEN",
	} {
		h.run(0, part, "--help")
	}
	h.run(0, "outvaders", "__complete", "simulate", "")
	h.run(0, "There is no store yet", "check")
	h.run(1, "needs one of these: defence, event", "simulate", "chess")
	h.run(1, "give one file", "backup")
	h.run(1, "--to must be", "migrate")
	h.run(1, "unknown command", "sevre")
	h.run(1, "missing.yaml", "check", "--config", "missing.yaml")
	h.must(os.WriteFile(h.path("config.yaml"), []byte("picture: false"), 0o600))
	h.run(1, "config.yaml:1", "serve")
}

func TestSIGTERMIsACleanStop(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	bot := h.serve()
	h.run(1, "another process has it open", "serve")
	h.play(h.players(8), 100, func() {
		if code := bot.Stop(); code != 0 || !strings.HasSuffix(bot.Log(), "msg=stopped\n") || strings.Contains(bot.Log(), "ERROR") {
			t.Errorf("it ended with %d:\n%s", code, bot.Log())
		}
	})
	h.run(0, "the books balance", "check")
}

func TestARejectedTokenEndsTheProgramOnlyWhenNoPlatformIsLeft(t *testing.T) {
	t.Parallel()
	refusing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"ok":false,"error_code":401,"code":0,"message":"Unauthorized"}`, http.StatusUnauthorized)
	}))
	defer refusing.Close()
	h := newHost(t, "GATEHOUSE_DISCORD_TOKEN=a.s3cr3t.c", "GATEHOUSE_DISCORD_API_URL="+refusing.URL)
	bot := h.serve()
	h.play(h.players(1), 20, func() {})
	bot.Stop()
	h.env = append(h.env, "GATEHOUSE_TELEGRAM_TOKEN=1:s3cr3t", "GATEHOUSE_TELEGRAM_API_URL="+refusing.URL)
	output := h.run(1, "no platform is left")
	if !strings.Contains(output, "@BotFather") || !strings.Contains(output, "Bot page") || strings.Contains(output, "s3cr3t") {
		t.Error(output)
	}
}

// BenchmarkDiscordMemory compares the process after 100,000 interactions on the gateway with the same after 10,000.
func BenchmarkDiscordMemory(b *testing.B) {
	for b.Loop() {
		h := newHost(b)
		bot, players := h.serve(h.Env(rig.Discord)...), h.players(64)
		for _, p := range players {
			p.Platform = rig.Discord
		}
		for !h.OnGateway() {
			time.Sleep(10 * time.Millisecond)
		}
		var heaps []float64
		for _, taps := range []int{10_000, 90_000} {
			h.play(players, taps, func() { heaps = append(heaps, bot.Metric("go_memstats_heap_sys_bytes")) })
		}
		bot.Stop()
		b.ReportMetric(heaps[1]/heaps[0], "x-heap")
	}
}

func told(u *rig.User, text string) bool {
	return slices.ContainsFunc(u.Remarks(), func(remark string) bool { return strings.Contains(remark, text) })
}

func TestABotWithoutAdminsSaysHowToGetOne(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	defer h.serve().Stop()
	user := h.User(rig.Telegram, 5)
	for command, want := range map[string]string{"/admin": "gatehouse owner", "/report": "nobody would read it"} {
		h.must(user.Say(t.Context(), command))
		h.must(user.Await(want))
	}
}
