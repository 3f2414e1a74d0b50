package postgres

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"gatehouse/internal/checksum"
	"gatehouse/store"
)

const (
	// maxGroup bounds the memory and the latency of one commit.
	maxGroup = 512
	// A commit whose answer was lost is asked about every fateGap, until fateLimit after it began: a player waits.
	fateGap, fateLimit = 500 * time.Millisecond, 3500 * time.Millisecond
)

// An update is a transaction that has run on a snapshot, and waits for its commit.
type update struct {
	run    func(store.Tx) error
	reads  *recorder
	writes *changes
	err    error
	done   chan struct{}
}

// changes is a store.Writer that keeps what it is given.
type changes struct {
	values map[string][]byte // nil marks a deletion
	deltas map[string]int64
}

func changesOf(buffer *store.Buffer) *changes {
	c := &changes{map[string][]byte{}, map[string]int64{}}
	buffer.Flush(c)
	return c
}

func (c *changes) Put(key string, value []byte) { c.values[key] = value }
func (c *changes) Delete(key string)            { c.values[key] = nil }
func (c *changes) Add(key string, delta int64)  { c.deltas[key] += delta }

func (c *changes) empty() bool { return len(c.values)+len(c.deltas) == 0 }

func (c *changes) applyTo(w store.Writer) {
	for key, value := range c.values {
		if value != nil {
			w.Put(key, value)
		} else {
			w.Delete(key)
		}
	}
	for key, delta := range c.deltas {
		w.Add(key, delta)
	}
}

// A recorder notes what a transaction has read, to see later whether it still holds.
type recorder struct {
	store.Reader
	values map[string][]byte
	checks []func(store.Reader) bool
}

func (r *recorder) Get(key string) []byte { return r.GetMany(key)[0] }

func (r *recorder) GetMany(keys ...string) [][]byte {
	values := r.Reader.GetMany(keys...)
	for i, key := range keys {
		r.values[key] = values[i]
	}
	return values
}

// recorded reads something, and notes how to tell whether reading it again gives the same.
func recorded[E any](r *recorder, read func(store.Reader) []E, same func(a, b E) bool) []E {
	found := read(r.Reader)
	kept := slices.Clone(found)
	r.checks = append(r.checks, func(now store.Reader) bool { return slices.EqualFunc(kept, read(now), same) })
	return found
}

func equal[E comparable](a, b E) bool { return a == b }

func (r *recorder) Scan(page store.Range) []store.Entry {
	return recorded(r, func(from store.Reader) []store.Entry { return from.Scan(page) },
		func(a, b store.Entry) bool { return a.Key == b.Key && bytes.Equal(a.Value, b.Value) })
}

func (r *recorder) Count(keys ...string) []int64 {
	keys = slices.Clone(keys)
	return recorded(r, func(from store.Reader) []int64 { return from.Count(keys...) }, equal)
}

func (r *recorder) Counters(page store.Range) []store.Counter {
	return recorded(r, func(from store.Reader) []store.Counter { return from.Counters(page) }, equal)
}

func (r *recorder) holds(now store.Reader) bool {
	for key, value := range r.values {
		if !bytes.Equal(value, now.Get(key)) {
			return false
		}
	}
	return !slices.ContainsFunc(r.checks, func(holds func(store.Reader) bool) bool { return !holds(now) })
}

// Update implements store.Store. Once queued, a transaction runs even if ctx
// ends, so that the caller always learns whether it committed.
func (s *Store) Update(ctx context.Context, fn func(store.Tx) error) error {
	if err := s.enter(); err != nil {
		return err
	}
	defer s.running.Done()
	u := &update{run: fn, done: make(chan struct{})}
	err := s.view(ctx, func(r store.Reader) error {
		u.reads = &recorder{Reader: r, values: map[string][]byte{}}
		buffer := store.NewBuffer(u.reads)
		err := buffer.Run(fn)
		u.writes = changesOf(buffer)
		return err
	})
	// Commits are in one order, so what changes nothing counts as run at its snapshot.
	if err != nil || u.writes.empty() {
		return err
	}
	s.waiting <- u
	<-u.done
	return u.err
}

func (s *Store) write() {
	for {
		var group []*update
		select {
		case first := <-s.waiting:
			group = append(group, first)
		case <-s.life.Done():
			return
		}
		runtime.Gosched() // let goroutines that are about to queue share this commit
		for len(s.waiting) > 0 && len(group) < maxGroup {
			group = append(group, <-s.waiting)
		}
		err := s.commit(group)
		for _, u := range group {
			// A refusal may rest on a neighbour's write that never reached the disk.
			if err != nil {
				u.err = fmt.Errorf("commit to PostgreSQL: %w", err)
			}
			close(u.done)
		}
	}
}

func (s *Store) commit(group []*update) error {
	began := time.Now()
	// Each statement after the lock sees every commit that came before it.
	c, err := s.begin(s.writing, `BEGIN ISOLATION LEVEL READ COMMITTED`)
	if err != nil {
		return err
	}
	var id string
	c.ahead.Queue(`SELECT pg_advisory_xact_lock($1)`, commitLock)
	c.ahead.Queue(`SELECT pg_current_xact_id()::text`).QueryRow(func(row pgx.Row) error { return row.Scan(&id) })
	all, err := s.settle(c, group)
	if err != nil {
		c.end()
		return err
	}
	c.queueWrites(all)
	c.ahead.Queue(`COMMIT`)
	err = c.send()
	c.end()
	if err != nil {
		return s.fate(id, began, err)
	}
	return nil
}

// settle takes the updates in order, running again those whose reads no longer hold, and returns what they write.
func (s *Store) settle(c *session, group []*update) (*changes, error) {
	base := &reader{snapshot: &snapshot{session: c, values: map[string][]byte{}, wanted: map[string]bool{}}}
	read := map[string][]byte{}
	for _, u := range group {
		maps.Copy(read, u.reads.values)
	}
	if err := c.get(slices.Collect(maps.Keys(read)), base.values); err != nil {
		return nil, err
	}
	verified := checksum.NewReader(base)
	all := store.NewBuffer(verified)
	for _, u := range group {
		if !u.reads.holds(all) || verified.Err() != nil {
			verified.Reset()
			s.reruns.Add(1)
			buffer := store.NewBuffer(all)
			u.err = buffer.Run(u.run)
			u.writes = changesOf(buffer)
			verified.Reset()
		}
		if u.err == nil {
			u.writes.applyTo(all)
		}
	}
	return changesOf(all), all.Err()
}

func (c *session) queueWrites(all *changes) {
	var put, values, deleted, added [][]byte
	var deltas []int64
	for key, value := range all.values {
		if value != nil {
			put, values = append(put, []byte(key)), append(values, checksum.Append(key, value))
		} else {
			deleted = append(deleted, []byte(key))
		}
	}
	for key, delta := range all.deltas {
		added, deltas = append(added, []byte(key)), append(deltas, delta)
	}
	if len(put) > 0 {
		c.ahead.Queue(`INSERT INTO gatehouse_values SELECT * FROM unnest($1::bytea[], $2::bytea[])
			ON CONFLICT (key) DO UPDATE SET stored = excluded.stored`, put, values)
	}
	if len(deleted) > 0 {
		c.ahead.Queue(`DELETE FROM gatehouse_values WHERE key = ANY($1)`, deleted)
	}
	if len(added) > 0 {
		c.ahead.Queue(`INSERT INTO gatehouse_counters AS c SELECT * FROM unnest($1::bytea[], $2::bigint[])
			ON CONFLICT (key) DO UPDATE SET total = c.total + excluded.total`, added, deltas)
		c.ahead.Queue(`DELETE FROM gatehouse_counters WHERE key = ANY($1) AND total = 0`, added)
	}
}

// fate finds out whether a commit went through although its answer was a failure.
func (s *Store) fate(id string, began time.Time, failure error) error {
	for first := true; first || time.Since(began) < fateLimit; first = false {
		ctx, cancel := context.WithTimeout(s.life, fateGap)
		var status string
		err := s.writing.QueryRow(ctx, `SELECT pg_xact_status($1::text::xid8)`, id).Scan(&status)
		if err != nil || status == "in progress" {
			<-ctx.Done()
		}
		cancel()
		switch status {
		case "committed":
			return nil
		case "aborted":
			return failure
		}
	}
	return errors.Join(failure, store.ErrUncertain)
}
