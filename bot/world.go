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

// A turn is one transaction with its one moment and its seeds.
type turn struct {
	store.Tx
	*effects
	e   *Engine
	now time.Time
}

// effects is what a turn's nested attempts share.
type effects struct {
	seeds   rand.PCG
	letters int // numbers a turn's letters, to keep their order
	timers  bool
	outbox  []games.Platform
}

// update runs fn in one transaction, and then wakes the loops that it gave work to.
func (e *Engine) update(ctx context.Context, fn func(*turn) error) error {
	seed := *rand.NewPCG(e.Seed(), e.Seed())
	var did *effects
	err := e.Store.Update(ctx, func(tx store.Tx) error {
		did = &effects{seeds: seed}
		return fn(&turn{tx, did, e, e.now()})
	})
	if err != nil {
		return err
	}
	if did.timers {
		e.timersChanged.raise()
	}
	for _, platform := range did.outbox {
		e.outboxChanged[platform].raise()
	}
	return nil
}

// view runs fn on a snapshot.
func (e *Engine) view(ctx context.Context, fn func(*turn) error) error {
	return e.Store.View(ctx, func(r store.Reader) error {
		return store.NewBuffer(r).Run(func(tx store.Tx) error { return fn(&turn{tx, &effects{}, e, e.now()}) })
	})
}

func (t *turn) Seed() uint64 { return t.seeds.Uint64() }

func (t *turn) NewID() int { return int(t.Seed()>>(64-idBits)) | 1<<(idBits-1) }

// attempt runs a game's code, and keeps its writes only if all of it succeeds.
func (t *turn) attempt(scope world, fn func(*world) error) error {
	buffer := store.NewBuffer(t.Tx)
	err := buffer.Run(func(tx store.Tx) error {
		scope.turn, scope.pending = &turn{tx, t.effects, t.e, t.now}, &pending{}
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

// A world is a turn as one game sees it.
type world struct {
	*turn
	*pending
	game   string
	player games.PlayerID
	chat   games.Chat
}

// pending is what is done once a game's own code has returned.
type pending struct {
	events    []games.Event
	refreshed []games.Record[topic]
	// answered is the panel that the reply itself redraws.
	answered games.Record[panel]
}

func (w *world) settle() error {
	for i := 0; i < len(w.events); i++ {
		if i == maxEvents {
			return errors.New("listeners keep emitting events")
		}
		for _, game := range w.e.Games {
			if listener, listens := game.(games.Listener); listens {
				name := game.Info().Name
				if err := listener.Hear(w.As(name, w.player), w.events[i]); err != nil {
					return fmt.Errorf("%s hearing %s: %w", name, w.events[i].Name, err)
				}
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
func (w *world) Salt() uint64           { return w.e.salt }
func (w *world) Emit(e games.Event)     { w.events = append(w.events, e) }

func (w *world) As(game string, p games.PlayerID) games.World {
	theirs := *w
	theirs.game, theirs.player = game, p
	return &theirs
}

func (w *world) Joined(p games.PlayerID) time.Time { return people.Of(p).Value(w).Joined.In(w.e.Zone) }

func (w *world) Banned(p games.PlayerID) bool { return people.Of(p).Value(w).BannedUntil.After(w.now) }

func (w *world) Once(gift string) bool {
	mark := people.Of(w.player).Value(w).Account.Gift(w.e.salt, w.game+"/"+gift)
	had := mark.Value(w)
	mark.Put(w, true)
	return !had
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
	key := seatOf(p, w.game)
	seat := key.Value(w)
	seat.advance(true)
	key.Put(w, seat)
}

func (w *world) Notify(p games.PlayerID, n games.Notice) {
	n.Place = within(w.game, n.Place)
	if player, found := people.Of(p).Get(w); found {
		people.Keep(w, p, people.Letter{At: w.now, Notice: n})
		w.mail(player.Account.Platform, letter{Player: p, Notice: &n})
	}
}

func (w *world) Send(p games.PlayerID, at games.Place) {
	if player, found := people.Of(p).Get(w); found {
		w.mail(player.Account.Platform, letter{Player: p, Place: within(w.game, at)})
	}
}

func (w *world) Announce(to games.Chat, n games.Notice) {
	if n.Place = within(w.game, n.Place); to.Group() {
		w.mail(to.Platform, letter{Chat: to, Notice: &n})
	}
}

func (w *world) Post(to games.Chat, at games.Place) {
	if to.Group() {
		w.mail(to.Platform, letter{Chat: to, Place: within(w.game, at)})
	}
}
