package admin

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
	"gatehouse/store"
)

const (
	draftGift games.Verb = "gift"
	// payGift starts the job, and is its timer's verb.
	payGift games.Verb = "pay"
	// giftBatch is how many players one transaction pays.
	giftBatch = 100

	giftRecord = games.Record[giftJob]("admin/gift")
)

// A gift is the same goods for each member of a community, or without one for every player.
type gift struct {
	Community games.ChatID `cbor:",omitempty"`
	Good      ledger.Good
	Amount    ledger.Amount
	// Goods words those two.
	Goods, Reason games.Text
}

// A giftJob is the last gift that was started.
type giftJob struct {
	gift
	Number  int
	By      games.PlayerID
	Began   time.Time
	Running bool
	// Account is the last one that a gift to everybody has dealt with, and Member the last of a community's.
	Account string         `cbor:",omitempty"`
	Member  games.PlayerID `cbor:",omitempty"`
	Paid    int
}

// lastGiftOf holds the number of the last gift that a player got, so that one with two accounts is paid once.
func lastGiftOf(p games.PlayerID) games.Record[int] { return games.Record[int](p.Key("lastgift")) }

func giftActions() []action {
	audience := func(_ menu.World, a buttonArgs) string {
		if a.Subject == 0 {
			return "all"
		}
		return communityCode(games.ChatID(a.Subject))
	}
	return []action{{verb: draftGift, question: games.T("admin.ask.gift"), button: audience, run: writeGift}, {verb: payGift, run: startGift}}
}

// audience returns who a gift is for, and how many they are.
func (g gift) audience(d menu.World) (who games.Text, count int) {
	if g.Community == 0 {
		return games.T("admin.gift.everybody"), int(d.Count(menu.Players)[0])
	}
	members, chats := d.Communities().Members(d, g.Community)
	return communityName(d, chats), len(members)
}

// writeGift reads "all AMOUNT GOOD REASON", or a community's code in place of "all", and shows what that would pay.
func writeGift(o order) (r result, err error) {
	var g gift
	var who string
	who, o.words = cutWord(o.words)
	if !typed.All(who) && !strings.EqualFold(who, "всем") {
		id, err := strconv.ParseInt(typed.Plain(who), 36, 64)
		g.Community = games.ChatID(id)
		if _, count := g.audience(o); err != nil || id <= 0 || count == 0 {
			return r, games.Refuse(games.T("admin.gift.who"))
		}
	}
	kind, amount, reason, err := readGoods(o)
	if err != nil {
		return r, err
	}
	g.Good, g.Amount, g.Goods, g.Reason = kind.Good, amount, amountOf(kind, amount), reason
	notepadOf(o.Player()).Put(o, notepad{Gift: &g})
	return result{show: games.At("gift")}, nil
}

func startGift(o order) (result, error) {
	job, g := giftRecord.Value(o), notepadOf(o.Player()).Value(o).Gift
	if job.Running || g == nil {
		return result{}, games.RefuseAt(games.At("gift"), games.T("admin.gift.unready"))
	}
	notepadOf(o.Player()).Delete(o)
	giftRecord.Put(o, giftJob{gift: *g, Number: job.Number + 1, By: o.Player(), Began: o.Now(), Running: true})
	o.Set(games.Timer{Name: string(payGift), Verb: payGift, At: o.Now()})
	who, _ := g.audience(o)
	return result{games.T("admin.gift.started").With("who", who).With("goods", g.Goods).With("reason", g.Reason), games.At("gift")}, nil
}

// next returns the next batch of players, and moves the job past them.
func (job *giftJob) next(d menu.World) (players []games.PlayerID) {
	if job.Community == 0 {
		for _, account := range games.Scan[games.PlayerID](d, store.Range{Prefix: "account/", After: job.Account, Limit: giftBatch}) {
			players = append(players, account.Value)
			job.Account = string(account.Key)
		}
		return players
	}
	members, _ := d.Communities().Members(d, job.Community)
	members = slices.DeleteFunc(members, func(p games.PlayerID) bool { return p <= job.Member })
	players = members[:min(len(members), giftBatch)]
	if len(players) > 0 {
		job.Member = players[len(players)-1]
	}
	return players
}

// carryGift pays a batch. It leaves out the banned, those who came after the gift was started, and a purse that is full.
func carryGift(d menu.World) error {
	job := giftRecord.Value(d)
	batch := job.next(d)
	for _, p := range batch {
		player, found := people.Of(p).Get(d)
		if !found || player.Banned(d.Now()) || player.Joined.After(job.Began) || lastGiftOf(p).Value(d) == job.Number ||
			ledger.Balance(d, ledger.Of(p))[job.Good] > ledger.MaxAmount-job.Amount {
			continue
		}
		why := games.T("admin.goods.reason").With("reason", job.Reason)
		if err := ledger.Transfer(d, d.Now(), ledger.Mint(menu.AdminMenu), ledger.Of(p), ledger.Goods{job.Good: job.Amount}, why); err != nil {
			return err
		}
		lastGiftOf(p).Put(d, job.Number)
		told := games.Notice{Kind: games.GoodsNotice, Text: games.T("admin.goods.got").With("goods", job.Goods).With("reason", job.Reason)}
		people.Keep(d, p, people.InboxItem{At: d.Now(), Notice: told, Unread: true})
		job.Paid++
	}
	job.Running = len(batch) == giftBatch
	giftRecord.Put(d, job)
	if job.Running {
		d.Set(games.Timer{Name: string(payGift), Verb: payGift, At: d.Now()})
	} else {
		d.Notify(job.By, games.Notice{Text: games.T("admin.gift.finished").With("goods", job.Goods).N("paid", job.Paid)})
	}
	return nil
}

// giftScreen shows the gift that is being paid, or the admin's draft, or else the ways to write one.
func giftScreen(d menu.World) (s games.Screen) {
	job, draft := giftRecord.Value(d), notepadOf(d.Player()).Value(d).Gift
	switch {
	case job.Running:
		who, count := job.audience(d)
		s.Say(games.T("admin.gift.progress").With("who", who).With("goods", job.Goods).N("paid", job.Paid).N("total", count), games.Bar(job.Paid, max(1, count), 10))
		s.Row(games.Go(games.T("admin.broadcast.refresh"), games.At("gift")))
		return s
	case draft != nil:
		who, count := draft.audience(d)
		s.Say(games.T("admin.gift.draft").With("who", who).With("goods", draft.Goods).With("reason", draft.Reason).N("total", count))
		s.Row(games.Do(games.T("admin.gift.pay").N("total", count), payGift).Danger())
	case job.Number > 0:
		s.Say(games.T("admin.gift.title"), games.Gap(), games.T("admin.gift.finished").With("goods", job.Goods).N("paid", job.Paid))
	default:
		s.Say(games.T("admin.gift.title"))
	}
	community := games.Go(games.T("admin.gift.community"), games.At("communities"))
	s.Row(games.Ask(games.T("admin.gift.all"), draftGift), community)
	return s
}
