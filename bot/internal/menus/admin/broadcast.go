package admin

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/locales"
	"gatehouse/store"
)

const (
	// A broadcast hands the outbox a batch whenever less than one waits there, so the platform sets its pace.
	broadcastBatch = 200
	// It looks again after shortestPause, doubled up to longestPause while the outbox is full.
	shortestPause = 50 * time.Millisecond
	longestPause  = 4 * time.Second

	// carryOn is the verb of its timer, which carries the last pause.
	carryOn args.Verb[time.Duration] = ""

	broadcastTimer  = "broadcast"
	broadcastRecord = games.Record[broadcast]("admin/broadcast")
)

// A broadcast is a draft, or a message on its way to every player.
type broadcast struct {
	Texts map[locales.Lang]string
	// Cursors holds the last account that was dealt with on each unfinished platform.
	Cursors map[games.Platform]string
	Running bool
	By      games.PlayerID
	// Queued of Total players have had it put into the outbox, or into their inbox.
	Queued, Total int
}

func broadcastActions() []action {
	actions := []action{
		{verb: "send", run: startBroadcast}, {verb: "cancel", run: cancelBroadcast}, {verb: "text", run: writeInAnyLanguage},
	}
	for _, lang := range locales.Langs() {
		write := func(o order) (result, error) { return writeBroadcast(o, lang, o.words) }
		actions = append(actions, action{verb: games.Verb(lang), question: games.T("admin.ask." + string(lang)), run: write})
	}
	return actions
}

func writeInAnyLanguage(o order) (result, error) {
	tag, text := cutWord(o.words)
	lang, spoken := o.Catalog().Match(tag)
	if !spoken {
		return result{}, games.RefuseAt(games.At("broadcast"), games.T("admin.broadcast.unspoken"))
	}
	return writeBroadcast(o, lang, text)
}

func writeBroadcast(o order, lang locales.Lang, text string) (result, error) {
	b := broadcastRecord.Value(o)
	if b.Running || text == "" {
		return result{}, games.RefuseAt(games.At("broadcast"), games.T("admin.broadcast.unwritten"))
	}
	if b.Texts == nil {
		b.Texts = map[locales.Lang]string{}
	}
	b.Texts[lang] = text
	broadcastRecord.Put(o, b)
	return result{show: games.At("preview", menu.LangNumber(lang))}, nil
}

func (b broadcast) written() bool { return len(b.Texts) > 0 }

// in returns the text in a language, or else in English, or else in one that there is.
func (b broadcast) in(lang locales.Lang) string {
	if text := cmp.Or(b.Texts[lang], b.Texts[locales.English]); text != "" || !b.written() {
		return text
	}
	return b.Texts[slices.Min(slices.Collect(maps.Keys(b.Texts)))]
}

func (b broadcast) text(lang locales.Lang) games.Text { return menu.Written("📣 " + b.in(lang)) }

func (b broadcast) notice(lang locales.Lang) games.Notice {
	return games.Notice{Text: b.text(lang), Label: games.T("bot.play"), Place: games.Home()}
}

func (b broadcast) sent(d menu.World) int {
	sent := b.Queued
	for _, platform := range d.Platforms() {
		sent -= d.Backlog(platform)
	}
	return max(sent, 0) // the backlog holds groups too
}

func startBroadcast(o order) (result, error) {
	b := broadcastRecord.Value(o)
	if b.Running || !b.written() {
		return result{}, games.RefuseAt(games.At("broadcast"), games.T("admin.broadcast.unready"))
	}
	b.Running, b.By, b.Queued, b.Total, b.Cursors = true, o.Player(), 0, int(o.Count(menu.Players)[0]), map[games.Platform]string{}
	for _, platform := range o.Platforms() {
		b.Cursors[platform] = ""
	}
	for _, chat := range menu.BroadcastChats.Value(o) {
		o.BroadcastTo(chat, b.notice(people.Rules(o, chat).Lang))
	}
	broadcastRecord.Put(o, b)
	continueBroadcast(o, shortestPause)
	started := games.T("admin.broadcast.started").N("total", b.Total).With("text", games.Typed(b.in(locales.English)))
	return result{done: started, show: games.At("broadcast")}, nil
}

func continueBroadcast(w menu.World, pause time.Duration) {
	timer := carryOn.Timer(broadcastTimer, pause, w.Now().Add(pause))
	timer.Deadline = true
	w.Set(timer)
}

func cancelBroadcast(o order) (result, error) {
	b, r := broadcastRecord.Value(o), result{show: games.At("broadcast")}
	if b.Running {
		r.done = games.T("admin.broadcast.cancelled").N("sent", b.sent(o))
	}
	for _, platform := range o.Platforms() {
		o.Recall(platform)
	}
	o.Cancel(broadcastTimer)
	broadcastRecord.Delete(o)
	return r, nil
}

// carryBroadcast hands the outbox more of a broadcast, or ends it.
func carryBroadcast(w menu.World, last time.Duration) error {
	b := broadcastRecord.Value(w)
	pause, unfinished := min(2*last, longestPause), false
	for _, platform := range w.Platforms() {
		_, more := b.Cursors[platform]
		waiting := w.Backlog(platform)
		unfinished = unfinished || more || waiting > 0
		if more && waiting < broadcastBatch {
			b.queue(w, platform)
			pause = shortestPause
		}
	}
	if !unfinished {
		broadcastRecord.Delete(w)
		w.Notify(b.By, games.Notice{Text: games.T("admin.broadcast.finished").N("sent", b.Queued)})
		return nil
	}
	broadcastRecord.Put(w, b)
	continueBroadcast(w, pause)
	return nil
}

func (b *broadcast) queue(d menu.World, platform games.Platform) {
	prefix := string(people.Account{Platform: platform}.Owner())
	batch := games.Scan[games.PlayerID](d, store.Range{Prefix: prefix, After: b.Cursors[platform], Limit: broadcastBatch})
	keys := make([]string, len(batch))
	for i, owner := range batch {
		keys[i] = string(people.Of(owner.Value))
	}
	for i, stored := range d.GetMany(keys...) {
		p, account := batch[i].Value, people.Account{Platform: platform, User: string(batch[i].Key)[len(prefix):]}
		player, _ := people.Of(p).Decode(d, stored)
		// The account last used can change between the two platforms' turns, so it must not decide.
		slices.SortFunc(player.Contacts, people.Contact.Compare)
		switch to, _ := player.Reach(); {
		case to != account || player.Banned(d.Now()):
		case d.NoBulkMessages(platform) && !player.Broadcasts:
			people.Keep(d, p, people.InboxItem{At: d.Now(), Notice: b.notice(player.Lang), Unread: true})
			b.Queued++
		default:
			d.Broadcast(p, to, b.notice(player.Lang))
			b.Queued++
		}
		b.Cursors[platform] = string(batch[i].Key)
	}
	if len(batch) < broadcastBatch {
		delete(b.Cursors, platform)
	}
}

func broadcastScreen(d menu.World) (s games.Screen) {
	b := broadcastRecord.Value(d)
	cancel := games.Do(games.T("admin.broadcast.cancel"), "cancel").Danger()
	if b.Running {
		sent := b.sent(d)
		s.Say(games.T("admin.broadcast.progress").N("sent", sent).N("total", b.Total), games.Bar(sent, b.Total, 10))
		s.Row(games.Go(games.T("admin.broadcast.refresh"), games.At("broadcast")), cancel)
		return s
	}
	s.Say(games.T("admin.broadcast.title"))
	for _, lang := range locales.Langs() {
		to := games.At("preview", menu.LangNumber(lang))
		preview := games.Go(games.T("admin.broadcast.preview"), to).OffIf(b.Texts[lang] == "", games.Text{})
		label := ui.Ticked(games.Join(" ", games.Sym("✏️"), menu.LangName(lang)), b.Texts[lang] != "")
		s.Row(games.Ask(label, games.Verb(lang)), preview)
	}
	var added []games.Text
	for _, lang := range d.Catalog().Langs()[len(locales.Langs()):] {
		added = append(added, ui.Ticked(games.Sym(string(lang)), b.Texts[lang] != ""))
	}
	if len(added) > 0 {
		s.Say(games.T("admin.broadcast.added").With("codes", games.Join(", ", added...)))
	}
	send := games.Do(games.T("admin.broadcast.send").N("total", int(d.Count(menu.Players)[0])), "send").Primary()
	s.Row(send.OffIf(!b.written(), games.T("admin.broadcast.empty")))
	s.Row(cancel.OffIf(!b.written(), games.Text{}))
	return s
}

// previewScreen shows the draft exactly as players will get it.
func previewScreen(d menu.World, number int) (s games.Screen, _ error) {
	lang, spoken := menu.LangOf(d, number)
	if !spoken {
		return s, games.ErrOutdated
	}
	s.Say(games.T("admin.broadcast.previewed"), games.Gap(), broadcastRecord.Value(d).text(lang))
	s.Row(games.Go(games.T("admin.broadcast.onward"), games.At("broadcast")).Primary())
	return s, nil
}
