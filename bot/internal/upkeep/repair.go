package upkeep

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/store"
)

// A Backup hands a migrated copy of one backup to use, or nothing if it cannot be read.
type Backup struct {
	Name string
	Open func(use func(store.Store) error) error
}

// Damage is what a store's own layer has found before a repair.
type Damage struct {
	// Counters could not be read, and are left out of the store.
	Counters []string
	// Corrected holds the keys of the records in which a flipped bit was put right.
	Corrected []string
}

// A loss is a games.Loss with its copy.
type loss struct {
	games.Loss
	counter bool
	// missing tells that the record is not damaged but absent. sought tells that no older backup can help.
	missing, sought bool
	value           []byte
	total           int64
	from            string
}

// A repair implements games.Repair.
type repair struct {
	*Keeper
	losses map[string]*loss
	// reader, said and again belong to one attempt.
	reader store.Reader
	said   []string
	again  bool
}

var errAgain = errors.New("more records are needed")

// Repair mends options.Store, which has had its migrations, from backups that come newest first.
// It returns what it did, in sentences, and nothing if the store needed no change.
func Repair(ctx context.Context, options hosting.Options, found Damage, backups []Backup) (did []string, err error) {
	k, err := offline(ctx, options)
	if err != nil {
		return nil, err
	}
	r := &repair{Keeper: k, losses: map[string]*loss{}}
	for _, key := range found.Counters {
		r.losses[key] = &loss{Loss: games.Loss{Key: key}, counter: true}
	}
	err = k.Host.Store.Update(ctx, func(tx store.Tx) error {
		store.WalkAll(tx, "", func(entry store.Entry) bool {
			if k.claims.damage(entry) != nil {
				r.losses[entry.Key] = &loss{Loss: games.Loss{Key: entry.Key}}
				tx.Delete(entry.Key)
			}
			return true
		})
		return nil
	})
	for err == nil {
		if err := r.fetch(ctx, backups); err != nil {
			return nil, err
		}
		err = k.Edit(ctx, func(t *txn.Tx) (err error) {
			did, err = r.attempt(t)
			return err
		})
		if !errors.Is(err, errAgain) {
			break
		}
		err = nil
	}
	for _, key := range found.Corrected {
		did = slices.Insert(did, 0, fmt.Sprintf("%q had one flipped bit, and is exactly as it was.", key))
	}
	return did, err
}

// fetch looks for each loss in the newest backup of this world in which it is not damaged too.
func (r *repair) fetch(ctx context.Context, backups []Backup) error {
	wanted := func() bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(r.losses)), func(l *loss) bool { return !l.sought })
	}
	for _, backup := range backups {
		if !wanted() {
			break
		}
		err := backup.Open(func(db store.Store) error {
			return db.View(ctx, func(old store.Reader) error {
				return r.Host.Store.View(ctx, func(now store.Reader) error {
					if sameWorld(old, now) {
						r.take(old, backup.Name)
					}
					return nil
				})
			})
		})
		if err != nil {
			return err
		}
	}
	for _, l := range r.losses {
		l.sought = true
	}
	return nil
}

// sameWorld compares the salts. If one is damaged, a player with the same random id tells as well.
func sameWorld(old, now store.Reader) (same bool) {
	theirs, sound := hosting.SaltRecord.Sound(old)
	if ours, alsoSound := hosting.SaltRecord.Sound(now); sound && alsoSound {
		return theirs == ours
	}
	store.WalkAll(old, "account/", func(entry store.Entry) bool {
		same = bytes.Equal(entry.Value, store.Peek(now, entry.Key))
		return !same
	})
	return same
}

func (r *repair) take(old store.Reader, name string) {
	mark, _ := hosting.MarkRecord.Sound(old)
	for _, l := range r.losses {
		if l.sought {
			continue
		}
		value := store.Peek(old, l.Key)
		switch {
		case l.counter:
			l.total = old.Count(l.Key)[0]
		case value == nil:
			// A damaged record is younger than this backup, so an older one could only hold an earlier record of that name.
			l.sought = !l.missing
			continue
		case r.claims.damage(store.Entry{Key: l.Key, Value: value}) != nil:
			continue
		}
		l.value, l.from, l.Copied, l.Taken, l.sought = bytes.Clone(value), name, true, mark.At, true
	}
}

// attempt is the whole repair in one transaction. It returns errAgain if it has found more that is missing.
func (r *repair) attempt(tx *txn.Tx) (did []string, err error) {
	changes := store.NewBuffer(tx)
	t := tx.Over(changes)
	r.said, r.again = nil, false
	losses := r.sorted()
	for _, l := range losses {
		switch claim, _ := r.claims.of(l.Key); {
		case l.counter:
			t.Add(l.Key, l.total)
		case l.Copied && claim.Rebuild == nil:
			t.Put(l.Key, l.value)
		}
	}
	for _, l := range losses {
		claim, _ := r.claims.of(l.Key)
		if claim.Rebuild == nil || l.counter {
			continue
		}
		rebuild := func(w *world.World) error { return claim.Rebuild(w, l.Key) }
		if world.Attempt(t, world.Scope{Game: claim.game}, rebuild) != nil && l.Copied {
			t.Put(l.Key, l.value)
		}
	}
	for _, game := range r.Host.Menus {
		err := world.Attempt(t, world.Scope{Game: game.Name}, func(w *world.World) error {
			switch r.reader = w; {
			case game.Name == menu.Engine:
				return repairEngine(w, r)
			case game.Repair != nil:
				return game.Repair(w, r)
			}
			return nil
		})
		if r.again {
			return nil, errAgain
		} else if err != nil {
			return nil, fmt.Errorf("repairing %s: %w", game.Name, err)
		}
	}
	for _, l := range losses {
		did = append(did, r.fate(t, l))
	}
	others := changed{Tx: tx, repair: r}
	changes.Flush(&others)
	did = append(did, r.said...)
	if len(others.keys) > 0 {
		some := strings.Join(others.keys[:min(len(others.keys), maxListed/4)], ", ")
		did = append(did, fmt.Sprintf("Other records that were brought into line: %d, such as %s.", len(others.keys), some))
	}
	return did, changes.Err()
}

// fate says what has become of a loss.
func (r *repair) fate(now store.Reader, l *loss) string {
	value, what := now.Get(l.Key), fmt.Sprintf("%q was damaged", l.Key)
	if l.missing {
		what = fmt.Sprintf("%q was missing", l.Key)
	}
	source := fmt.Sprintf("%s (%s)", l.from, l.Taken.UTC().Format(time.DateTime+" MST"))
	switch claim, _ := r.claims.of(l.Key); {
	case l.counter:
		return fmt.Sprintf("%s, and now counts %d.", what, now.Count(l.Key)[0])
	case value == nil && claim.Rebuild != nil:
		return what + ", and is not needed."
	case value == nil:
		return what + ", and is given up: no backup has a copy that still holds."
	case !l.Copied || claim.Rebuild != nil:
		return what + ", and is rebuilt from the other records."
	case bytes.Equal(value, l.value):
		return what + ", and is taken from " + source + "."
	}
	return what + ", and is taken from " + source + " and brought up to date from the other records."
}

// changed passes a repair's writes on, and notes those that change a record which was not lost.
type changed struct {
	store.Tx
	repair *repair
	keys   []string
}

func (c *changed) note(key string, differs bool) {
	if differs && c.repair.losses[key] == nil {
		c.keys = append(c.keys, fmt.Sprintf("%q", key))
	}
}

func (c *changed) Put(key string, value []byte) {
	c.note(key, !bytes.Equal(store.Peek(c.Tx, key), value))
	c.Tx.Put(key, value)
}

func (c *changed) Delete(key string) {
	c.note(key, store.Peek(c.Tx, key) != nil)
	c.Tx.Delete(key)
}

func (c *changed) Add(key string, delta int64) {
	c.note(key, true)
	c.Tx.Add(key, delta)
}

func (r *repair) sorted() []*loss {
	return slices.SortedFunc(maps.Values(r.losses), func(a, b *loss) int { return cmp.Compare(a.Key, b.Key) })
}

func (r *repair) Lost(key string) (games.Loss, bool) {
	if l := r.losses[key]; l != nil {
		return l.Loss, true
	}
	return games.Loss{}, false
}

func (r *repair) Losses(keys games.Pattern) (losses []games.Loss) {
	for _, l := range r.sorted() {
		if keys.Matches(l.Key) {
			losses = append(losses, l.Loss)
		}
	}
	return losses
}

func (r *repair) Need(key string) {
	if r.losses[key] == nil && r.reader.Get(key) == nil {
		r.losses[key], r.again = &loss{Loss: games.Loss{Key: key}, missing: true}, true
	}
}

func (r *repair) Say(format string, args ...any) {
	r.said = append(r.said, fmt.Sprintf(format, args...))
}
