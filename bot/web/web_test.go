package web_test

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gatehouse/bot"
	"gatehouse/bot/home"
	"gatehouse/bot/web"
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

// serve returns the address of a page with the duel on it.
func serve(t *testing.T) string {
	t.Helper()
	listener, db := must(net.Listen("tcp", "127.0.0.1:0")), must(bolt.Open(filepath.Join(t.TempDir(), "test.db")))
	engine := must(bot.New(t.Context(), bot.Options{
		Store: db, Games: append(home.Menus(), duel.Game{}), Adapters: []bot.Adapter{must(web.New(listener))},
		Catalog: must(locales.Load(duel.Locales)), Log: slog.New(slog.NewTextHandler(t.Output(), nil)), Pictures: true,
	}))
	ended := make(chan error)
	go func() { ended <- engine.Run(t.Context()) }()
	t.Cleanup(func() {
		if err := <-ended; err != nil || db.Close() != nil {
			t.Error(err)
		}
	})
	return "http://" + listener.Addr().String()
}

func TestOnlyLoopbackIsListenedOn(t *testing.T) {
	for address, want := range map[string]string{
		"127.0.0.1:8080": "", "localhost:1": "", "[::1]:8080": "",
		":8080": "no sign-in", "0.0.0.0:8080": "no sign-in", "192.0.2.1:80": "no sign-in", "localhost.invalid:80": "no sign-in", "8080": "a host and a port",
	} {
		if err := web.CheckAddress(address); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", address, err, want)
		}
	}
}

func TestOtherSitesAndBadRequestsAreRefused(t *testing.T) {
	page := serve(t)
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

func browser(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if testing.Short() || err != nil && os.Getenv("CI") == "" {
		t.Skip("it needs chromium, and a while")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	return ctx
}

func TestThePageIsPlayedOnAPhoneAndByKeyboard(t *testing.T) {
	ctx, page := browser(t), serve(t)
	do := func(err error) {
		t.Helper()
		if err != nil {
			text, _ := chromedp.Run(ctx, chromedp.Evaluate[string](`document.body.innerText`))
			t.Fatalf("%v; the page says:\n%s", err, text)
		}
	}
	until := func(condition string) {
		t.Helper()
		_, err := chromedp.Run(ctx, chromedp.Poll[bool](`Boolean(`+condition+`)`))
		do(err)
	}
	sees := func(text string) { t.Helper(); until(`document.body.innerText.includes("` + text + `")`) }
	tap := func(label string) {
		t.Helper()
		until(`(key => key && !key.click())([...document.querySelectorAll(".row button")].findLast(key => key.textContent == "` + label + `"))`)
	}
	keys := func(typed string) { t.Helper(); do(chromedp.Do(ctx, chromedp.KeyEvent(typed))) }
	become := func(player string) {
		t.Helper()
		until(`(list => { list.value = "` + player + `"; return list.dispatchEvent(new Event("change")) })(document.getElementById("player"))`)
	}

	do(chromedp.Do(ctx, chromedp.EmulateViewport(320, 640), chromedp.Navigate(page+"/?lang=en")))
	sees("Welcome to Gatehouse, Ann")
	keys(kb.ArrowDown + kb.Enter)
	sees("0 steps")
	keys(kb.Enter) // the focus outlasts the edit
	sees("1 step ")
	until(`document.querySelector("article img").naturalWidth == 720 && document.documentElement.scrollWidth <= 320`)

	keys("/" + kb.Backspace + "<img src=x id=injected>" + kb.Enter)
	sees("<img src=x id=injected>")
	until(`!document.getElementById("injected")`)

	do(chromedp.Do(ctx, chromedp.Click(chromedp.CSS("#group"))))
	sees("Only you can see this")
	tap("Duel")
	tap("stake")
	sees("Your stake")
	keys("5" + kb.Enter)
	sees("Who plays for 5?")
	become("boris")
	tap("accept")
	sees("Ann is to show")
	become("ann")
	tap("show")
	sees("Boris is to show")
	become("boris")
	tap("show")
	until(`document.getElementById("private").classList.contains("unread")`) // the notice came live
	do(chromedp.Do(ctx, chromedp.Click(chromedp.CSS("#private"))))
	sees("You have won 5.")
}
