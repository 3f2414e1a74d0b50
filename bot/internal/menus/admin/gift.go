package admin

import (
	"fmt"
	"path"
	"strings"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
	"gatehouse/store"
)

const (
	draftGift    games.Verb = "gift"
	takeGiftBack games.Verb = "ungift"
	// carryGiftOn is the timer of the job, and forgetGift that which ends a gift's undo.
	carryGiftOn args.Verb[args.None] = "pay"
	forgetGift  args.Verb[int]       = "forget"
	// giftBatch is how many players one transaction deals with.
	giftBatch = 100
	// countedPurses is how many the question before an undo looks into.
	countedPurses = 500

	giftRecord = games.Record[giftJob]("admin/gift")
)

// A giftJob is the last gift that was started, or taken Back. It is the same goods for each member of a community,
// or without one for every player.
type giftJob struct {
	Community games.ChatID `cbor:",omitempty"`
	Good      ledger.Good
	Amount    ledger.Amount
	// Goods words those two.
	Goods, Reason games.Text
	Number        int
	By            games.PlayerID
	Began         time.Time
	Running, Back bool
	// Account is the last one that a gift to everybody has dealt with, and Member the last of a community's.
	Account string         `cbor:",omitempty"`
	Member  games.PlayerID `cbor:",omitempty"`
	Paid    int
}

func gifteesOf(number int) string { return "giftee/" + games.Ordered(number) + "/" }

// gifteeOf marks that a player has had a gift, so that one with two accounts is paid once and an undo finds them.
func gifteeOf(number int, p games.PlayerID) games.Record[bool] {
	return games.Record[bool](gifteesOf(number) + p.String())
}

func giftActions() []action {
	audience := func(_ menu.World, a buttonArgs) string {
		if a.Subject == 0 {
			return "all"
		}
		return communityCode(games.ChatID(a.Subject))
	}
	return []action{
		{verb: draftGift, question: games.T("admin.ask.gift"), button: audience, run: giveGift},
		{verb: takeGiftBack, onlyUndoes: true, run: ungift},
	}
}

// audience returns who a gift is for, and how many they are.
func (job giftJob) audience(w menu.World) (who games.Text, count int) {
	if job.Community == 0 {
		return games.T("admin.gift.everybody"), int(w.Count(menu.Players)[0])
	}
	count, chats := w.Communities().Describe(w, job.Community)
	return communityName(w, chats), count
}

var errBusy = games.RefuseAt(games.At("gift"), games.T("admin.gift.unready"))

// giveGift reads "all AMOUNT GOOD REASON", or a community's code in place of "all".
func giveGift(o order) (r result, err error) {
	job, rest := giftJob{Number: o.NewID()}, o
	var code string
	if code, rest.words = cutWord(o.words); !typed.All(code) && !strings.EqualFold(code, "всем") {
		if job.Community, err = communityCoded(o, code); err != nil {
			return r, err
		}
	}
	kind, amount, reason, err := readGoods(rest)
	if err != nil {
		return r, err
	}
	job.Good, job.Amount, job.Goods, job.Reason = kind.Good, amount, menu.AmountOf(kind, amount), reason
	who, count := job.audience(o)
	if !o.confirmed {
		effect := games.T("admin.gift.draft").With("who", who).With("goods", job.Goods).With("reason", reason).N("total", count)
		doubt := doubtAmount(o, kind, amount*ledger.Amount(count))
		return o.ask(games.Join("\n", effect, doubt), games.T("admin.gift.pay").N("total", count))
	}
	if giftRecord.Value(o).Running {
		return r, errBusy
	}
	job.start(o)
	o.Set(forgetGift.Timer(gifteesOf(job.Number), job.Number, o.Now().Add(undoTime+24*time.Hour)))
	return result{
		done: games.T("admin.gift.started").With("who", who).With("goods", job.Goods).With("reason", reason), show: games.At("gift"),
		undo: menu.Undo{Verb: takeGiftBack, Words: fmt.Sprint(job.Number, " ", typedGoods(kind, amount))},
	}, nil
}

func (job giftJob) start(w menu.World) {
	job.By, job.Began, job.Running = w.Player(), w.Now(), true
	giftRecord.Put(w, job)
	w.Set(carryGiftOn.Timer(string(carryGiftOn), args.None{}, w.Now()))
}

// giftToUndo reads the words of an undo.
func giftToUndo(o order) (giftJob, ledger.Kind, error) {
	var number string
	number, o.words = cutWord(o.words)
	kind, amount, _, err := readGoods(o)
	job := giftJob{Number: readNumber(number), Good: kind.Good, Amount: amount, Goods: menu.AmountOf(kind, amount), Back: true}
	return job, kind, err
}

// giftShortfall says what an undo would take now, and what has been spent. It runs in the store's one writer, so of a
// large gift it reads only the first purses. Players' ids are random, which makes those a fair sample.
func giftShortfall(o order) games.Text {
	job, kind, _ := giftToUndo(o) // ungift reports it
	var taken, short ledger.Amount
	players, lacking := 0, 0
	giftees := o.Scan(store.Range{Prefix: gifteesOf(job.Number), Limit: countedPurses + 1})
	var sampled games.Text
	if len(giftees) > countedPurses {
		giftees, sampled = giftees[:countedPurses], games.T("staff.undo.sample")
	}
	for _, entry := range giftees {
		held := min(job.Amount, ledger.Balance(o, ledger.Of(games.ParsePlayerID(path.Base(entry.Key))))[job.Good])
		if players, taken, short = players+1, taken+held, short+job.Amount-held; held < job.Amount {
			lacking++
		}
	}
	counted := games.T("staff.undo.gift").N("players", players).With("taken", menu.AmountOf(kind, taken)).
		With("short", games.Fixed(int(short), kind.Places)).N("lacking", lacking)
	return games.Join("\n", counted, sampled)
}

// ungift also stops the gift, if it is still being paid.
func ungift(o order) (result, error) {
	job, _, err := giftToUndo(o)
	if last := giftRecord.Value(o); last.Running && last.Number != job.Number {
		return result{}, errBusy
	}
	job.start(o)
	return result{done: games.T("staff.undo.taking").With("goods", job.Goods)}, err
}

// next returns the next batch of players, and moves the job past them.
func (job *giftJob) next(w menu.World) (players []games.PlayerID) {
	switch {
	case job.Back:
		for _, giftee := range w.Scan(store.Range{Prefix: gifteesOf(job.Number), Limit: giftBatch}) {
			players = append(players, games.ParsePlayerID(path.Base(giftee.Key)))
			w.Delete(giftee.Key)
		}
	case job.Community == 0:
		for _, account := range games.Scan[games.PlayerID](w, store.Range{Prefix: "account/", After: job.Account, Limit: giftBatch}) {
			players, job.Account = append(players, account.Value), string(account.Key)
		}
	default:
		if players = w.Communities().Members(w, job.Community, job.Member, giftBatch); len(players) > 0 {
			job.Member = players[len(players)-1]
		}
	}
	return players
}

// pay leaves out the banned, those who came after the gift was started, and a purse that is full.
func (job *giftJob) pay(w menu.World, p games.PlayerID) (told games.Text, _ error) {
	player, found := people.Of(p).Get(w)
	full := ledger.Balance(w, ledger.Of(p))[job.Good] > ledger.MaxAmount-job.Amount
	if !found || full || player.Banned(w.Now()) || player.Joined.After(job.Began) || gifteeOf(job.Number, p).Value(w) {
		return told, nil
	}
	gifteeOf(job.Number, p).Put(w, true)
	why := games.T("admin.goods.reason").With("reason", job.Reason)
	err := ledger.Transfer(w, w.Now(), ledger.Mint(menu.AdminMenu), ledger.Of(p), ledger.Goods{job.Good: job.Amount}, why)
	return games.T("admin.goods.got").With("goods", job.Goods).With("reason", job.Reason), err
}

// takeBack takes no more than the player has.
func (job *giftJob) takeBack(w menu.World, p games.PlayerID) (told games.Text, _ error) {
	amount, reason := min(job.Amount, ledger.Balance(w, ledger.Of(p))[job.Good]), games.T("staff.undo.reason")
	if amount == 0 {
		return told, nil
	}
	goods := ledger.Goods{job.Good: amount}
	why := games.T("admin.goods.reason").With("reason", reason)
	err := ledger.Transfer(w, w.Now(), ledger.Of(p), ledger.Sink(menu.AdminMenu), goods, why)
	return games.T("admin.goods.lost").With("goods", listGoods(w, goods, false)).With("reason", reason), err
}

func carryGift(w menu.World, _ args.None) error {
	job := giftRecord.Value(w)
	batch, deal := job.next(w), job.pay
	if job.Back {
		deal = job.takeBack
	}
	for _, p := range batch {
		told, err := deal(w, p)
		if err != nil {
			return err
		}
		if !told.IsZero() {
			people.Keep(w, p, people.InboxItem{At: w.Now(), Notice: games.Notice{Kind: games.GoodsNotice, Text: told}, Unread: true})
			job.Paid++
		}
	}
	job.Running = len(batch) == giftBatch
	giftRecord.Put(w, job)
	if job.Running {
		w.Set(carryGiftOn.Timer(string(carryGiftOn), args.None{}, w.Now()))
	} else {
		w.Notify(job.By, games.Notice{Text: job.ending()})
	}
	return nil
}

func (job giftJob) ending() games.Text {
	if job.Back {
		return games.T("staff.undo.taken").With("goods", job.Goods).N("paid", job.Paid)
	}
	return games.T("admin.gift.finished").With("goods", job.Goods).N("paid", job.Paid)
}

func dropGiftees(w menu.World, number int) error {
	batch := w.Scan(store.Range{Prefix: gifteesOf(number), Damaged: true})
	for _, giftee := range batch {
		w.Delete(giftee.Key)
	}
	if len(batch) > 0 {
		w.Set(forgetGift.Timer(gifteesOf(number), number, w.Now()))
	}
	return nil
}

// giftScreen shows the gift that is being paid or taken back, or else the ways to write one.
func giftScreen(w menu.World) (s games.Screen) {
	job := giftRecord.Value(w)
	switch who, count := job.audience(w); {
	case job.Running && job.Back:
		s.Say(games.T("staff.undo.taking").With("goods", job.Goods))
	case job.Running:
		s.Say(games.T("admin.gift.progress").With("who", who).With("goods", job.Goods).N("paid", job.Paid).N("total", count))
		s.Say(games.Bar(job.Paid, max(1, count), 10))
	default:
		if s.Say(games.T("admin.gift.title")); job.Number > 0 {
			s.Say(games.Gap(), job.ending())
		}
		s.Row(games.Ask(games.T("admin.gift.all"), draftGift), games.Go(games.T("admin.gift.community"), games.At("communities")))
		return s
	}
	s.Row(games.Go(games.T("admin.broadcast.refresh"), games.At("gift")))
	return s
}
