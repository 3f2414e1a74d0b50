package bot

import (
	"context"

	"gatehouse/bot/internal/manual"
	"gatehouse/games"
	"gatehouse/store"
)

// Manual returns the controls of an engine that is not running, by which the bot's own simulations replay exactly.
func (e *Engine) Manual() manual.Controls {
	return manual.Controls{
		Resume:   func() error { return e.resume(context.Background()) },
		FireNext: func() bool { return fireNext(e.turns) || fireNext(e.calendar) },
		Deliver:  e.deliverAll,
	}
}

func fireNext(timers *scheduler) bool {
	ctx := context.Background()
	next, wait, err := timers.next(ctx)
	switch {
	case err != nil || wait > 0:
		return false
	case next.Think:
		_ = timers.thinkAndFire(ctx, next) // it stays due
	default:
		_ = timers.fire(ctx, next, nil)
	}
	return true
}

func (e *Engine) deliverAll() (found bool) {
	for _, name := range e.platformNames {
		var queued []games.Stored[outboxItem]
		_ = e.view(context.Background(), func(t *transaction) error { // they wait
			queued = games.Scan[outboxItem](t, store.Range{Prefix: outboxOf(name)})
			return nil
		})
		for _, l := range queued {
			newSender(e, e.platforms[name]).send(context.Background(), l)
			found = true
		}
	}
	return found
}
