package bot

import (
	"context"

	"gatehouse/games"
	"gatehouse/store"
)

// These run the engine's parts one at a time on the caller's goroutine, so that a simulation replays exactly.

// Step is Tap without its queue.
func (e *Engine) Step(tap Tap) Reply { return e.reply(tap) }

// Resume is what a start does before the timers run.
func (e *Engine) Resume() error { return e.update(context.Background(), (*transaction).resume) }

// FireNext fires the first due timer, and reports whether there was one.
func (e *Engine) FireNext() bool { return fireNext(e.turns) || fireNext(e.calendar) }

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

// Deliver hands the waiting letters to the adapters, and reports whether there were any.
func (e *Engine) Deliver() (found bool) {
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
