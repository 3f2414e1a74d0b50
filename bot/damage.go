package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// maxRebuilt is a few disk blocks' worth of records. A transaction that meets more than that fails.
	maxRebuilt = 200
	// A scrub reads every record. It rests after each page, to leave the processors to taps.
	scrubEvery, scrubRest = 24 * time.Hour, 20 * time.Millisecond
)

func damageIn(err error) (*store.DamageError, bool) { return errors.AsType[*store.DamageError](err) }

func isDamage(err error) bool {
	_, damaged := damageIn(err)
	return damaged
}

func withRepairHint(err error) error {
	if isDamage(err) {
		return fmt.Errorf("%w: run `gatehouse repair`", err)
	}
	return err
}

// despiteDamage runs a transaction, and again after each damaged record that it has met and that could be rebuilt.
func (e *Engine) despiteDamage(ctx context.Context, run func() error) error {
	for range maxRebuilt {
		err := run()
		if damage, damaged := damageIn(err); !damaged || !e.meet(ctx, damage) {
			return err
		}
	}
	return run()
}

// meet rebuilds a damaged record if its claim says how. Any other stays as it is until a repair. Admins are told of both.
func (e *Engine) meet(ctx context.Context, damage *store.DamageError) (rebuilt bool) {
	key := games.Typed(words.Cut(damage.Key, maxToast))
	if claim, _ := e.claims.of(damage.Key); claim.Rebuild != nil && e.edit(ctx, claim.game, claim.rebuilding(damage.Key)) == nil {
		e.wakeLoops()
		e.log.Warn("a damaged record was rebuilt", "key", damage.Key, "cause", damage.Cause)
		e.Alert(games.T("bot.alert.rebuilt").With("key", key))
		return true
	}
	if e.warnings.set("damage", "the store holds damaged records: run `gatehouse repair`") || e.alerts.Of(damage.Key).Allow() {
		e.log.Error("a record is damaged: stop the bot, and run `gatehouse repair`", "key", damage.Key, "cause", damage.Cause)
	}
	e.Alert(games.T("bot.alert.damaged").With("key", key))
	return false
}

// rebuilding returns the work that replaces a damaged record, unless another transaction has been first.
func (c claim) rebuilding(key string) func(*world) error {
	return func(w *world) error {
		if value := store.Peek(w, key); value == nil || c.Decode(value) == nil {
			return nil
		}
		w.Delete(key)
		return c.Rebuild(w, key)
	}
}

// scrub finds the damage that no tap has met yet, at once and then daily.
func (e *Engine) scrub(ctx context.Context) {
	for wait := time.Duration(0); pace.Sleep(ctx, wait); {
		wait = scrubEvery
		switch err := e.scrubOnce(ctx); {
		case err == nil, isDamage(err):
			e.troubles.clear("scrub")
		case ctx.Err() != nil, errors.Is(err, store.ErrUnavailable):
			wait = longestWait
		default:
			e.log.Error("the store is not sound", "cause", err)
			e.troubles.set("scrub", fmt.Sprint("the store is not sound: ", err))
			e.Alert(games.T("bot.alert.unsound").With("cause", causeOf(err)))
		}
	}
}

func (e *Engine) scrubOnce(ctx context.Context) error {
	if pages, has := e.store.(interface{ Verify() error }); has {
		if err := pages.Verify(); err != nil {
			return err
		}
	}
	for page, more := (store.Range{Damaged: true}), true; more; {
		var found []*store.DamageError
		err := e.store.View(ctx, func(r store.Reader) error {
			entries := r.Scan(page)
			for _, entry := range entries {
				if damage := e.claims.damage(entry); damage != nil {
					found = append(found, damage)
				}
				page.After = entry.Key
			}
			more = len(entries) == page.Size()
			return nil
		})
		for _, damage := range found {
			e.meet(ctx, damage)
		}
		if err != nil || more && !pace.Sleep(ctx, scrubRest) {
			return err
		}
	}
	return e.view(ctx, func(t *transaction) error {
		store.WalkCounters(t, "", func(store.Counter) bool { return true })
		return nil
	})
}
