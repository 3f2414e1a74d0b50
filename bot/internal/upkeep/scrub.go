package upkeep

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gatehouse/bot/internal/health"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// A scrub reads every record. It rests after each page, to leave the processors to taps.
	scrubEvery, scrubRest = 24 * time.Hour, 20 * time.Millisecond
	// scrubPage is how many records it reads between two rests, in about a millisecond.
	scrubPage = 250
	// scrubRetry is how soon it starts again after an outage.
	scrubRetry = time.Minute
)

// meet rebuilds a damaged record if its claim says how. Any other stays as it is until a repair. Admins are told of both.
func (k *Keeper) meet(ctx context.Context, damage *store.DamageError) (rebuilt bool) {
	key := health.Quote(damage.Key)
	if claim, _ := k.claims.of(damage.Key); claim.Rebuild != nil && k.edit(ctx, claim.game, claim.rebuilding(damage.Key)) == nil {
		k.Committed(&txn.Effects{SetTimer: true, Platforms: k.Host.Platforms}) // a loop may have been waiting for it
		k.Host.Log.Warn("a damaged record was rebuilt", "key", damage.Key, "cause", damage.Cause)
		k.Health.Alert(games.T("bot.alert.rebuilt").With("key", key))
		return true
	}
	if k.Health.Warnings.Set("damage", "the store holds damaged records: run `gatehouse repair`") || k.Health.Due(damage.Key) {
		k.Host.Log.Error("a record is damaged: stop the bot, and run `gatehouse repair`", "key", damage.Key, "cause", damage.Cause)
	}
	k.Health.Alert(games.T("bot.alert.damaged").With("key", key))
	return false
}

// rebuilding returns the work that replaces a damaged record, unless another transaction has been first.
func (c claim) rebuilding(key string) func(*world.World) error {
	return func(w *world.World) error {
		if value := store.Peek(w, key); value == nil || c.Decode(value) == nil {
			return nil
		}
		w.Delete(key)
		return c.Rebuild(w, key)
	}
}

// Scrub finds the damage that no tap has met yet, at once and then daily.
func (k *Keeper) Scrub(ctx context.Context) {
	for wait := time.Duration(0); pace.Sleep(ctx, wait); {
		wait = scrubEvery
		switch err := k.scrubOnce(ctx); {
		case err == nil, store.IsDamage(err):
			k.Health.Faults.Clear("scrub")
		case ctx.Err() != nil, errors.Is(err, store.ErrUnavailable):
			wait = scrubRetry
		default:
			k.Host.Log.Error("the store is not sound", "cause", err)
			k.Health.Faults.Set("scrub", fmt.Sprint("the store is not sound: ", err))
			k.Health.Alert(games.T("bot.alert.unsound").With("cause", health.CauseOf(err)))
		}
	}
}

func (k *Keeper) scrubOnce(ctx context.Context) error {
	if pages, has := k.Host.Store.(interface{ VerifyAtLeisure(func() error) error }); has {
		if err := pages.VerifyAtLeisure(func() error { pace.Sleep(ctx, scrubRest); return ctx.Err() }); err != nil {
			return err
		}
	}
	for page, more := (store.Range{Damaged: true, Limit: scrubPage}), true; more; {
		var found []*store.DamageError
		err := k.Host.Store.View(ctx, func(r store.Reader) error {
			entries := r.Scan(page)
			for _, entry := range entries {
				if damage := k.claims.damage(entry); damage != nil {
					found = append(found, damage)
				}
				page.After = entry.Key
			}
			more = len(entries) == page.Size()
			return nil
		})
		for _, damage := range found {
			k.meet(ctx, damage)
		}
		if err != nil || more && !pace.Sleep(ctx, scrubRest) {
			return err
		}
	}
	return k.View(ctx, func(t *txn.Tx) error {
		store.WalkCounters(t, "", func(store.Counter) bool { return true })
		return nil
	})
}
