package bot

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// maxEvents stops listeners that answer each other for ever.
	maxEvents = 10_000
	idBits    = 48
	// linkPlatform is the one whose links a game can hand out.
	linkPlatform games.Platform = "telegram"
)

// A transaction is the store's transaction with one fixed time and its seeds.
type transaction struct {
	store.Tx
	*effects
	e   *Engine
	now time.Time
}

// effects is what a transaction's nested attempts share.
type effects struct {
	seeds                 rand.PCG
	queued                int // numbers a transaction's outbox items, to keep their order
	timers, adminsChanged bool
	// tapped tells that the transaction is a tap's.
	tapped bool
	// groups are those that it has queued something for.
	groups []games.ChatID
	outbox []games.Platform
}

// update runs fn in one transaction, and then wakes the loops that it gave work to.
func (e *Engine) update(ctx context.Context, fn func(*transaction) error) error {
	seed := e.newSeeds()
	var did *effects
	var mark clockMark
	err := e.despiteDamage(ctx, func() error {
		return e.store.Update(ctx, func(tx store.Tx) error {
			did = &effects{seeds: seed}
			t := &transaction{tx, did, e, e.now()}
			mark = t.markClock()
			t.now = mark.held(t.now)
			return fn(t)
		})
	})
	if err != nil && (ctx.Err() != nil || isDamage(err)) {
		return err
	}
	e.noteCommit(err)
	if err == nil {
		e.learnMark(mark)
		e.wake(did)
		if did.adminsChanged {
			e.RereadAdmins(ctx)
		}
	}
	return err
}

// view runs fn on a snapshot, and again if that has met a damaged record.
func (e *Engine) view(ctx context.Context, fn func(*transaction) error) error {
	return e.despiteDamage(ctx, func() error {
		return e.store.View(ctx, func(r store.Reader) error {
			return store.NewBuffer(r).Run(func(tx store.Tx) error { return fn(&transaction{tx, &effects{}, e, e.now()}) })
		})
	})
}

func (e *Engine) newSeeds() rand.PCG { return *rand.NewPCG(e.options.Seed(), e.options.Seed()) }

func (t *transaction) Seed() uint64 { return t.seeds.Uint64() }

func (t *transaction) NewID() int { return int(t.Seed()>>(64-idBits)) | 1<<(idBits-1) }

// attempt runs a game's code, and keeps its writes only if all of it succeeds.
func (t *transaction) attempt(scope world, fn func(*world) error) error {
	buffer := store.NewBuffer(t.Tx)
	err := buffer.Run(func(tx store.Tx) error {
		scope.transaction, scope.pending = &transaction{tx, t.effects, t.e, t.now}, &pending{}
		if err := fn(&scope); err != nil {
			return err
		}
		return scope.settle()
	})
	if err == nil {
		buffer.Flush(t.Tx)
	}
	return err
}

// A world is a transaction as one game sees it.
type world struct {
	*transaction
	*pending
	game   string
	player games.PlayerID
	chat   games.Chat
	// account is the one that taps or looks.
	account people.Account
	standing
}

// pending is what is done once a game's own code has returned.
type pending struct {
	events    []games.Event
	refreshed []games.Record[topic]
	// answered is the panel that the reply itself redraws.
	answered games.Record[panel]
	// awards are those of the player who taps, which go into their toast and so interrupt no game.
	tapper games.PlayerID
	awards []games.Text
}

func (w *world) settle() error {
	for i := 0; i < len(w.events); i++ { //nolint:intrange // listeners add events
		if i == maxEvents {
			return errors.New("listeners keep emitting events")
		}
		for _, game := range w.e.listeners {
			if err := game.Game.(games.Listener).Hear(w.As(game.info.Name, w.player), w.events[i]); err != nil {
				return fmt.Errorf("%s hearing %s: %w", game.info.Name, w.events[i].Name, err)
			}
		}
	}
	for _, key := range w.refreshed {
		w.redrawTopic(key, w.answered)
	}
	return nil
}

func (w *world) Now() time.Time         { return w.now }
func (w *world) Player() games.PlayerID { return w.player }
func (w *world) Chat() games.Chat       { return w.chat }
func (w *world) Zone() *time.Location { return w.e.options.Zone }
func (w *world) Salt() uint64           { return w.e.salt }
func (w *world) Emit(e games.Event)     { w.events = append(w.events, e) }

func (w *world) As(game string, p games.PlayerID) games.World {
	theirs := *w
	theirs.game, theirs.player = game, p
	return &theirs
}

func (w *world) Joined(p games.PlayerID) time.Time {
	return people.Of(p).Value(w).Joined.In(w.e.options.Zone)
}

func (w *world) Banned(p games.PlayerID) bool { return people.Of(p).Value(w).Banned(w.now) }

func (w *world) Once(gift string) bool {
	had := false
	for _, contact := range people.Of(w.player).Value(w).Contacts {
		mark := contact.Gift(w.e.salt, w.game+"/"+gift)
		had = had || mark.Value(w)
		mark.Put(w, true)
	}
	return !had
}

func (w *world) AccountHashes(p games.PlayerID) (hashes []games.AccountHash) {
	for _, contact := range people.Of(p).Value(w).Contacts {
		hashes = append(hashes, contact.Hash(w.e.salt))
	}
	return hashes
}

func (w *world) Language(p games.PlayerID) string {
	lang, _ := w.e.options.Catalog.Match(string(people.Of(p).Value(w).Lang))
	return string(lang)
}

func (w *world) Link(to games.Place) string { return w.e.link(linkPlatform, within(w.game, to)) }

func (e *Engine) link(platform games.Platform, to games.Place) string {
	if prefix, found := e.linker.Load(platform); found {
		return fmt.Sprint(prefix, wire.Start(to))
	}
	return ""
}

// within names the game of a place that left it out.
func within(game string, at games.Place) games.Place {
	if at.Game == "" {
		at.Game = game
	}
	return at
}

func (w *world) Refresh(t games.Topic) {
	if key := topicOf(w.game, t); !slices.Contains(w.refreshed, key) {
		w.refreshed = append(w.refreshed, key)
	}
}

func (w *world) Outdate(p games.PlayerID) {
	key := stampsOf(p, w.game)
	stamps := key.Value(w)
	stamps.advance(true)
	stamps.Last = lastCommand{}
	key.Put(w, stamps)
}

func (w *world) Notify(p games.PlayerID, n games.Notice) {
	n.Place = within(w.game, n.Place)
	player, found := people.Of(p).Get(w)
	if !found {
		return
	}
	to, reachable := player.Reach()
	unread := true
	switch {
	case slices.Contains(player.Muted, n.Kind), player.Banned(w.now):
	case n.Kind == games.AwardNotice && p == w.tapper:
		w.awards = append(w.awards, n.Text)
	case reachable:
		unread = false
		w.enqueue(to.Platform, w.noticeClass(n), outboxItem{Player: p, User: to.User, Notice: &n})
	}
	people.Keep(w, p, people.InboxItem{At: w.now, Notice: n, Unread: unread})
}

func (w *world) Send(p games.PlayerID, at games.Place) {
	player := people.Of(p).Value(w)
	// A screen belongs where the player is playing, wherever their notices go.
	player.NoticesTo = people.Account{}
	if to, reachable := player.Reach(); reachable && !player.Banned(w.now) {
		w.SendTo(to, at)
	}
}

func (w *world) Announce(to games.Chat, n games.Notice) {
	n.Place = within(w.game, n.Place)
	if to.Group() {
		if rules := people.Rules(w, to); !rules.Quiet && !rules.Bars(w.game) {
			w.enqueue(to.Platform, w.groupClass(), outboxItem{Chat: to, Notice: &n})
		}
	}
}

func (w *world) Post(to games.Chat, at games.Place) { w.postAs(w.groupClass(), to, at) }
func (w *world) Call(to games.Chat, at games.Place) { w.postAs(posts, to, at) }

func (w *world) postAs(in class, to games.Chat, at games.Place) {
	if to.Group() && !people.Rules(w, to).Bars(w.game) {
		w.enqueue(to.Platform, in, outboxItem{Chat: to, Place: within(w.game, at)})
	}
}
