// The browser's library is slow to compile for the race detector, and shares no memory with the bot.
//go:build !race

package web_test

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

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

// A phone is a browser of a phone's size, on the page.
type phone struct {
	t   *testing.T
	ctx context.Context
}

func newPhone(t *testing.T, width int64) (phone, *site) {
	t.Helper()
	p, page := phone{t, browser(t)}, newSite(t)
	p.do(chromedp.Do(p.ctx, chromedp.EmulateViewport(width, 640), chromedp.Navigate(page.url()+"/?lang=en")))
	return p, page
}

func (p phone) do(err error) {
	p.t.Helper()
	if err != nil {
		text, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string](`document.body.innerText`))
		p.t.Fatalf("%v; the page says:\n%s", err, text)
	}
}

func (p phone) until(condition string) {
	p.t.Helper()
	_, err := chromedp.Run(p.ctx, chromedp.Poll[bool](`Boolean(`+condition+`)`))
	p.do(err)
}

func (p phone) sees(text string) {
	p.t.Helper()
	p.until(`document.body.innerText.includes("` + text + `")`)
}

func (p phone) tap(label string) {
	p.t.Helper()
	p.until(`(key => key && !key.click())([...document.querySelectorAll(".row button")].findLast(key => key.textContent.includes("` +
		label + `")))`)
}

func (p phone) keys(typed string) {
	p.t.Helper()
	p.do(chromedp.Do(p.ctx, chromedp.KeyEvent(typed)))
}

func (p phone) become(player string) {
	p.t.Helper()
	p.until(`(list => { list.value = "` + player +
		`"; return list.dispatchEvent(new Event("change")) })(document.getElementById("player"))`)
}

func (p phone) reload() {
	p.t.Helper()
	p.do(chromedp.Do(p.ctx, chromedp.Reload()))
}

func TestThePageIsPlayedOnAPhoneAndByKeyboard(t *testing.T) {
	p, _ := newPhone(t, 320)
	p.sees("Welcome to Gatehouse, Ann")
	p.keys(kb.ArrowDown + kb.ArrowDown + kb.Enter) // the first row is the journey's next step
	p.sees("0 steps")
	p.keys(kb.ArrowUp + kb.Enter) // the focus outlasts the edit
	p.sees("1 step ")
	p.until(`document.querySelector("article img").naturalWidth == 720 && document.documentElement.scrollWidth <= 320`)

	p.keys("/" + kb.Backspace + "<img src=x id=injected>" + kb.Enter)
	p.sees("<img src=x id=injected>")
	p.until(`!document.getElementById("injected")`)

	p.do(chromedp.Do(p.ctx, chromedp.Click(chromedp.CSS("#group"))))
	p.sees("Only you can see this")
	p.tap("Duel")
	p.tap("stake")
	p.sees("Your stake")
	p.keys("5" + kb.Enter)
	p.sees("Who plays for 5?")
	p.become("boris")
	p.tap("accept")
	p.sees("Ann is to show")
	p.become("ann")
	p.tap("show")
	p.sees("Boris is to show")
	p.become("boris")
	p.tap("show")
	p.until(`document.getElementById("private").classList.contains("unread")`) // the notice came live
	p.do(chromedp.Do(p.ctx, chromedp.Click(chromedp.CSS("#private"))))
	p.sees("You have won 5.")
}

func TestThePageOutlastsAReloadAndARestart(t *testing.T) {
	p, page := newPhone(t, 360)
	p.tap("Duel")
	p.tap("stake")
	p.sees("Your stake")
	p.reload()
	p.sees("Your stake")

	page.stop()
	p.keys("/" + kb.Backspace + "17" + kb.Enter)
	p.sees("The bot is not answering")
	page.start()
	p.reload()
	p.sees("0 steps")
	p.until(`document.querySelector("article img").naturalWidth == 720`)
	// The line has been taken by a later try, or else it still waits in the box.
	p.until(`document.getElementById("line").value == "17" || document.body.innerText.includes("Who plays for 17?")`)
	p.do(chromedp.Do(p.ctx, chromedp.Click(chromedp.CSS("#send"))))
	p.sees("Who plays for 17?")
	p.until(`[...document.querySelectorAll(".typed")].filter(line => line.innerText.trim() == "17").length == 1`)
}

func TestABoardAndItsButtonsFitAPhone(t *testing.T) {
	p, _ := newPhone(t, 360)
	p.tap("Tower Defence")
	p.until(`document.querySelectorAll(".row .primary").length == 1`)
	for range 2 { // into a match
		p.until(`(() => { window.before = document.querySelector("article:last-child").innerText; ` +
			`return !document.querySelector("article:last-child .row > *").click() })()`)
		p.until(`document.querySelector("article:last-child").innerText != window.before`)
	}
	p.until(`[...document.querySelectorAll("article:last-child > img, article:last-child .row > *")].every(part => {
		const box = part.getBoundingClientRect(), log = document.getElementById("log").getBoundingClientRect();
		return box.height >= 44 && box.top >= log.top - 1 && box.bottom <= log.bottom + 1;
	}) && document.querySelectorAll("article:last-child .row").length >= 3`)
}

func TestThePageCountsByTheGamesClockInTwoUnits(t *testing.T) {
	p, page := newPhone(t, 360)
	p.sees("Welcome")
	p.keys("/almanac" + kb.Enter)
	p.sees("in 2 d 23 h")
	page.stop()
	page.shift = 48 * time.Hour
	page.start()
	p.sees("in 23 h 5") // the old message too
	p.keys("/almanac" + kb.Enter)
	p.sees("in 2 d 23 h")
	p.until(`Math.round((new Date([...document.querySelectorAll("time")].at(-1).dateTime) - Date.now()) / 3600e3) == 48`)
}

func TestADraftAndAQuestionStayWithTheirPlayer(t *testing.T) {
	p, _ := newPhone(t, 320)
	p.tap("Duel")
	p.tap("stake")
	p.sees("Your stake")
	p.keys("17")
	p.become("boris")
	p.sees("Welcome to Gatehouse, Boris")
	p.until(`document.getElementById("line").value == "" && !document.body.innerText.includes("Your stake")`)
	p.become("ann")
	p.sees("Your stake")
	p.until(`document.getElementById("line").value == "17" && document.documentElement.scrollWidth <= 320`)
	p.do(chromedp.Do(p.ctx, chromedp.Click(chromedp.CSS("#cancel"))))
	p.sees("Cancelled")
	p.until(`document.getElementById("line").value == "" && !document.body.innerText.includes("Your stake")`)
}
