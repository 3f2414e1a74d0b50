// Package upkeep looks after the store: it sweeps, checks, migrates and repairs its records.
package upkeep

import (
	"context"

	"gatehouse/bot/internal/health"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/world"
	"gatehouse/store"
)

// A Keeper is the least of an engine that can work on a store. It writes nothing by itself.
type Keeper struct {
	*txn.Runner
	claims claims
}

// New returns the keeper of options.Store. Its host has the engine's own jobs as a first menu.
func New(options hosting.Options) (*Keeper, error) {
	k := &Keeper{claims: claimsOf(options.Menus)}
	options.Menus = withHousekeeping(options.Menus)
	host, err := hosting.New(options)
	if err != nil {
		return nil, err
	}
	k.Runner = &txn.Runner{Host: host, Health: health.New(host), Committed: func(*txn.Effects) {}, Rebuild: k.meet}
	return k, nil
}

// Open refuses a store that needs migrations. It gives a new one its salt, and marks it as needing none.
func (k *Keeper) Open(ctx context.Context) error {
	return k.Edit(ctx, func(t *txn.Tx) error {
		if isEmpty(t) {
			for _, m := range k.Host.Menus {
				setMigrated(t, m.Name, len(m.Migrations))
			}
		} else if err := checkMigrated(t, k.Host.Menus); err != nil {
			return err
		}
		var found bool
		if k.Host.Salt, found = hosting.SaltRecord.Get(t); !found {
			k.Host.Salt = t.Seed()
			hosting.SaltRecord.Put(t, k.Host.Salt)
		}
		return nil
	})
}

// offline returns a keeper for a store that is not served.
func offline(ctx context.Context, options hosting.Options) (*Keeper, error) {
	options.Adapters = nil
	k, err := New(options)
	if err != nil {
		return nil, err
	}
	return k, k.Host.Store.View(ctx, func(r store.Reader) error {
		k.Host.Salt, _ = hosting.SaltRecord.Sound(r)
		return nil
	})
}

// edit runs a game's code in one transaction that does not count as a time at which the world was served.
func (k *Keeper) edit(ctx context.Context, game string, fn func(*world.World) error) error {
	return k.Edit(ctx, func(t *txn.Tx) error { return world.Attempt(t, world.Scope{Game: game}, fn) })
}
