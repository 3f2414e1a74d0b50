package telegram

import (
	"context"
	"slices"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/pace"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// parkLimit is how long the poll waits for the store to take slow updates, and parkedLife how long they are tried, as
	// Telegram would.
	parkLimit  = 2 * time.Second
	parkedLife = 24 * time.Hour
)

type parkedUpdate struct {
	Update []byte
	Since  time.Time
}

func parkedAt(update int64) games.Record[parkedUpdate] {
	return games.Record[parkedUpdate](bot.ParkedShelf.Prefix(platform) + games.Ordered(update))
}

// park stores the updates of a batch that are slow or have failed, so that the poll can move past them.
// If the store does not take them, they stay unconfirmed.
func (p *poller) park(ctx context.Context, batch []*inbound) {
	slow := slices.DeleteFunc(slices.Clone(batch), func(in *inbound) bool { return in.parked || in.isDealt() })
	if len(slow) == 0 {
		return
	}
	limited, cancel := context.WithTimeout(ctx, parkLimit)
	defer cancel()
	now := time.Now()
	err := p.engine.Store().Update(limited, func(tx store.Tx) error {
		for _, in := range slow {
			parkedAt(in.id).Put(tx, parkedUpdate{in.raw, now})
		}
		return nil
	})
	for _, in := range slow {
		in.parked = err == nil
		if in.parked {
			p.parking.Go(func() { p.seeThrough(ctx, in, now) })
		}
	}
}

// seeThrough tries a parked update until it is dealt with, and then removes it. After a stop, the next leader does.
func (a *Adapter) seeThrough(ctx context.Context, in *inbound, since time.Time) {
	key := parkedAt(in.id)
	for failures := 1; ; failures++ {
		select {
		case <-in.ended:
		case <-a.sending.Done():
			return
		}
		if in.dealt || time.Since(since) > parkedLife {
			break
		}
		if !pace.Sleep(ctx, pace.Backoff(failures, repeatGap, time.Minute)) {
			return
		}
		in = a.start(a.decode(in.raw), in.raw, fromShelf)
	}
	remove := func(tx store.Tx) error {
		key.Delete(tx)
		return nil
	}
	for failures := 1; a.engine.Store().Update(a.sending, remove) != nil; failures++ {
		if !pace.Sleep(ctx, pace.Backoff(failures, repeatGap, time.Minute)) {
			return
		}
	}
}

// resume takes up the updates that the last leader left parked. One that has counted already changes nothing.
func (p *poller) resume(ctx context.Context) error {
	var left []parkedUpdate
	err := p.engine.Store().View(ctx, func(r store.Reader) error {
		store.Walk(r, bot.ParkedShelf.Prefix(platform), func(entry store.Entry) bool {
			parked, _ := games.Record[parkedUpdate](entry.Key).Decode(r, entry.Value)
			left = append(left, parked)
			return true
		})
		return nil
	})
	if err != nil {
		return err
	}
	for _, parked := range left {
		in := p.start(p.decode(parked.Update), parked.Update, fromShelf)
		p.parking.Go(func() { p.seeThrough(ctx, in, parked.Since) })
	}
	return nil
}
