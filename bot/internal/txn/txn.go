// Package txn runs the engine's transactions, each with one fixed time and its own seeds.
package txn

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"gatehouse/bot/internal/health"
	"gatehouse/bot/internal/hosting"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// IDBits is the size of the ids that NewID makes.
	IDBits = 48
	// maxRebuilt is a few disk blocks' worth of records. A transaction that meets more damaged ones than that fails.
	maxRebuilt = 200
)

// A Tx is the store's transaction with one fixed time and its seeds.
type Tx struct {
	store.Tx
	*Effects
	Host *hosting.Host
	now  time.Time
}

// Effects is what a transaction's nested parts share, and what the engine acts on after its commit.
type Effects struct {
	seeds rand.PCG
	// Tapped tells that the transaction is a tap's.
	Tapped bool
	// Queued counts its outbox items, to keep their order. Groups and Platforms are those that they are for.
	Queued    int
	Groups    []games.ChatID
	Platforms []games.Platform
	// SetTimer, ChangedAdmins and ErasedPlayer tell that it has done so.
	SetTimer, ChangedAdmins, ErasedPlayer bool
	// Decoded may be handed to a later transaction.
	Decoded *Decoded
}

// Decoded holds the last few records that Read has returned, with their bytes.
type Decoded struct {
	records [4]struct {
		stored []byte
		value  any
	}
	count int
}

// Read is Record.Value for what a tap reads several times: the last few are decoded again only if they have changed.
// Nothing that the value points to may be changed.
func Read[T any](t *Tx, key games.Record[T]) (value T) {
	stored := t.Get(string(key))
	if stored == nil {
		return value
	}
	if t.Decoded == nil {
		t.Decoded = new(Decoded)
	}
	for _, known := range t.Decoded.records {
		if same, is := known.value.(T); is && bytes.Equal(known.stored, stored) {
			return same
		}
	}
	value, sound := key.Decode(t, stored)
	if sound {
		oldest := &t.Decoded.records[t.Decoded.count%len(t.Decoded.records)]
		oldest.stored, oldest.value = bytes.Clone(stored), value
		t.Decoded.count++
	}
	return value
}

// Now is one moment for the whole transaction.
func (t *Tx) Now() time.Time { return t.now }

// RealNow is the time by which the platforms deliver, whatever the games' clock was shifted by.
func (t *Tx) RealNow() time.Time { return t.now.Add(-t.Host.ClockShift) }

// At returns the same transaction at another moment.
func (t *Tx) At(now time.Time) *Tx { return &Tx{t.Tx, t.Effects, t.Host, now} }

// Seed returns the next random number.
func (t *Tx) Seed() uint64 { return t.seeds.Uint64() }

// NewID returns a random id.
func (t *Tx) NewID() int { return int(t.Seed()>>(64-IDBits)) | 1<<(IDBits-1) }

// Try runs fn, and keeps its writes only if it neither fails nor panics.
func (t *Tx) Try(fn func(*Tx) error) error {
	buffer := store.NewBuffer(t.Tx)
	err := buffer.Run(func(tx store.Tx) error { return fn(&Tx{tx, t.Effects, t.Host, t.now}) })
	if err == nil {
		buffer.Flush(t.Tx)
	}
	return err
}

// Look runs fn, and drops whatever it writes. A panic is its error.
func (t *Tx) Look(fn func(*Tx) error) error {
	return store.NewBuffer(t.Tx).Run(func(tx store.Tx) error { return fn(&Tx{tx, &Effects{}, t.Host, t.now}) })
}

// Over returns the same transaction on a buffer of its own writes.
func (t *Tx) Over(buffer *store.Buffer) *Tx { return &Tx{buffer, t.Effects, t.Host, t.now} }

// A Runner starts transactions.
type Runner struct {
	Host   *hosting.Host
	Health *health.Monitor
	// Committed is told what each Update has done.
	Committed func(*Effects)
	// Rebuild is told of each damaged record that a transaction has met, and reports whether it has made up for it.
	Rebuild func(context.Context, *store.DamageError) bool
}

func (r *Runner) newSeeds() rand.PCG { return *rand.NewPCG(r.Host.Seed(), r.Host.Seed()) }

// Update runs fn in one transaction. It also keeps the stored mark of the clock.
func (r *Runner) Update(ctx context.Context, fn func(*Tx) error) error {
	seeds := r.newSeeds()
	var did *Effects
	var mark hosting.Mark
	err := r.despiteDamage(ctx, func() error {
		return r.Host.Store.Update(ctx, func(tx store.Tx) error {
			did = &Effects{seeds: seeds}
			now := r.Host.Now()
			mark = r.Host.MarkClock(tx, now)
			return fn(&Tx{tx, did, r.Host, mark.Held(now)})
		})
	})
	if err != nil && (ctx.Err() != nil || store.IsDamage(err)) {
		return err
	}
	r.Health.NoteCommit(err)
	if err != nil {
		return err
	}
	r.Host.LearnMark(mark)
	r.Committed(did)
	if did.ChangedAdmins {
		r.Host.RereadAdmins(ctx)
	}
	return nil
}

// View runs fn on a snapshot.
func (r *Runner) View(ctx context.Context, fn func(*Tx) error) error {
	return r.despiteDamage(ctx, func() error {
		return r.Host.Store.View(ctx, func(reader store.Reader) error {
			return store.NewBuffer(reader).Run(func(tx store.Tx) error { return fn(&Tx{tx, &Effects{}, r.Host, r.Host.Now()}) })
		})
	})
}

// Edit is Update for upkeep. It does not count as a time at which the world was served, wakes nobody, and rebuilds nothing.
func (r *Runner) Edit(ctx context.Context, fn func(*Tx) error) error {
	return r.Host.Store.Update(ctx, func(tx store.Tx) error {
		return fn(&Tx{tx, &Effects{seeds: r.newSeeds()}, r.Host, r.Host.Now()})
	})
}

// despiteDamage runs a transaction, and again after each damaged record that it has met and that could be rebuilt.
func (r *Runner) despiteDamage(ctx context.Context, run func() error) error {
	for range maxRebuilt {
		err := run()
		if damage, damaged := errors.AsType[*store.DamageError](err); !damaged || !r.Rebuild(ctx, damage) {
			return err
		}
	}
	return run()
}
