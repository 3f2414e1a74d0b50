package admin_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

func coins(p *bottest.Player) (held int) {
	id := p.ID()
	p.World().View(func(r store.Reader) { held = int(ledger.Balance(r, ledger.Of(id))["coin"]) })
	return held
}

func TestAGiftToEverybodyPaysEachOnceAcrossFailuresAndARestart(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram, bottest.Discord), func(w *bottest.World) {
		players := make([]*bottest.Player, 230)
		for i := range players {
			players[i] = w.Player(bottest.Direct, "P"+strconv.Itoa(i), "en")
			players[i].Say("/duel")
		}
		host, guest := w.Player(bottest.Telegram, "Ann", "en"), w.Player(bottest.Discord, "Ann", "en")
		for _, p := range []*bottest.Player{host, guest} {
			p.Say("/lang")
			p.Taps("Account", "Link Telegram and Discord")
		}
		host.Tap("Get a code")
		code, _ := host.Screen().Find("Copy")
		guest.Answer("Enter a code", code.Copy)
		guest.Tap("Link them")
		host.Tap("Link them")
		boss := w.Admin(bottest.Direct, "en")
		boss.Say("/admin ban P0 3d spam")
		boss.Say("/admin")
		boss.Taps("Occasions", "Gift to many")
		boss.Answer("To everybody", "50 coins new year")
		boss.Sees("everybody, 232 at most", "For each — coins: 50")
		assert.Zero(t, coins(host), "before it is confirmed")

		w.FailWrites("giftee/")
		confirm := boss.Screen()
		boss.Tap("Pay 232 players")
		w.Pass(time.Second)
		boss.Say("/admin gift all 1 coin")
		boss.Say("/admin pay")
		boss.Told("Only one gift is paid or taken back")
		late := w.Player(bottest.Direct, "Zed", "en")
		late.Say("/duel")
		w.FailWrites("nothing")
		w.Restart()
		w.Pass(time.Hour)
		w.Logged("")
		boss.TapOn(confirm, "Pay 232 players")
		w.Pass(time.Hour)

		assert.Zero(t, coins(players[0]), "the banned")
		assert.Zero(t, coins(late), "who came later")
		assert.Equal(t, 50, coins(host), "two accounts")
		for _, p := range players[1:] {
			assert.Equal(t, 50, coins(p))
		}
		assert.True(t, boss.Heard("has been paid to 231 players"))
		players[1].Say("/start")
		players[1].Tap("Inbox")
		players[1].Sees("from the admins (coins: 50). The reason: new year")
		audited(boss, "Began a gift to everybody: coins: 50")
	})
}

func TestCommunitiesAreListedByActivityAndOneGetsAGift(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram), func(w *bottest.World) {
		quiet, busy := w.Group(bottest.Direct), w.Group(bottest.Telegram)
		ann, boris, cleo := w.Player(bottest.Direct, "Ann", "en"), w.Player(bottest.Telegram,
			"Boris", "en"), w.Player(bottest.Telegram, "Cleo", "en")
		ann.In(quiet).Say("/duel")
		for range 2 {
			w.Skip(day)
			for _, p := range []*bottest.Player{boris, cleo, cleo} {
				p.In(busy).Say("/duel")
			}
		}
		boss := w.Admin(bottest.Direct, "en")
		boss.Say("/admin communities")
		boss.Sees("days: 2", "1. Group · telegram\n4 visits · 2 members", "1 visit · 1 member")
		boss.Answer("🎁 Group", "7 coins")
		boss.Tap("Pay 2 players")
		w.Pass(time.Second)
		assert.Equal(t, []int{0, 7, 7}, []int{coins(ann), coins(boris), coins(cleo)})

		boss.Say("/admin gift nobody 7 coins")
		boss.Told("Start with all")
		w.Skip(5 * day)
		boss.Say("/admin communities")
		boss.Sees("days: 1")
	})
}
