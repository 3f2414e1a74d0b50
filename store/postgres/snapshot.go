package postgres

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"gatehouse/internal/checksum"
	"gatehouse/store"
)

// maxCached bounds what a long walk keeps of the values that it has read.
const maxCached = 20_000

// A snapshot is one database transaction that several of ours read through.
// What they ask for at the same time is fetched in one round trip.
type snapshot struct {
	users atomic.Int64

	// line is held for a round trip. err is the first failure of one.
	line    sync.Mutex
	session *session
	err     error

	mu     sync.Mutex
	values map[string][]byte
	wanted map[string]bool
}

// openSnapshots gives a new snapshot to all who wait for one. Each has asked
// before its first statement runs, and so sees every commit that came before.
func (s *Store) openSnapshots() {
	for {
		var viewers []chan *snapshot
		select {
		case first := <-s.viewers:
			viewers = append(viewers, first)
		case <-s.life.Done():
			return
		}
		shared := &snapshot{values: map[string][]byte{}, wanted: map[string]bool{}}
		shared.session, shared.err = s.begin(s.reading, `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`)
		runtime.Gosched() // let goroutines that are about to ask share it
		for len(s.viewers) > 0 {
			viewers = append(viewers, <-s.viewers)
		}
		shared.users.Store(int64(len(viewers)))
		for _, viewer := range viewers {
			viewer <- shared
		}
	}
}

func (p *snapshot) leave() {
	if p.users.Add(-1) == 0 && p.session != nil {
		go p.session.end() // closing the pool waits for it
	}
}

// use runs a round trip, unless one has failed.
func (p *snapshot) use(trip func(*session) error) error {
	p.line.Lock()
	defer p.line.Unlock()
	if p.err == nil {
		p.err = trip(p.session)
	}
	return p.err
}

// cached returns the values if all are known, and otherwise marks the others as wanted.
func (p *snapshot) cached(keys []string) (values [][]byte, all bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	values, all = make([][]byte, len(keys)), true
	for i, key := range keys {
		var known bool
		values[i], known = p.values[key]
		if !known {
			p.wanted[key], all = true, false
		}
	}
	return values, all
}

func (p *snapshot) get(keys []string) (values [][]byte, err error) {
	values, all := p.cached(keys)
	if all {
		return values, nil
	}
	if p.users.Load() > 1 {
		runtime.Gosched() // let the others name their keys too
	}
	err = p.use(func(c *session) error {
		values, all = p.cached(keys)
		if all {
			return nil
		}
		return p.fetchWanted(c, func() { values, _ = p.cached(keys) })
	})
	return values, err
}

// fetchWanted reads all that anybody waits for, and calls take before any of it can be dropped.
func (p *snapshot) fetchWanted(c *session, take func()) error {
	p.mu.Lock()
	keys := make([]string, 0, len(p.wanted))
	for key := range p.wanted {
		keys = append(keys, key)
	}
	clear(p.wanted)
	p.mu.Unlock()
	fetched := make(map[string][]byte, len(keys))
	if err := c.get(keys, fetched); err != nil {
		return err
	}
	p.mu.Lock()
	for key, value := range fetched {
		p.values[key] = value
		delete(p.wanted, key)
	}
	p.mu.Unlock()
	take()
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.values) > maxCached {
		clear(p.values)
	}
	return nil
}

// A reader is one transaction's way into a snapshot.
type reader struct {
	*snapshot
	failure error
}

func (r *reader) Get(key string) []byte { return r.GetMany(key)[0] }

func (r *reader) GetMany(keys ...string) [][]byte {
	values, err := r.get(keys)
	r.Fail(err)
	return values
}

func (r *reader) Scan(page store.Range) (entries []store.Entry) {
	r.Fail(r.use(func(c *session) (err error) { entries, err = c.scan(page); return err }))
	return entries
}

func (r *reader) Count(keys ...string) []int64 {
	totals := make([]int64, len(keys))
	r.Fail(r.use(func(c *session) (err error) { totals, err = c.count(keys); return err }))
	return totals
}

func (r *reader) Counters(page store.Range) (counters []store.Counter) {
	r.Fail(r.use(func(c *session) (err error) { counters, err = c.counters(page); return err }))
	return counters
}

func (r *reader) Fail(err error) {
	if r.failure == nil {
		r.failure = err
	}
}

func (r *reader) Err() error { return r.failure }

// View implements store.Store.
func (s *Store) View(ctx context.Context, fn func(store.Reader) error) error {
	if err := s.enter(); err != nil {
		return err
	}
	defer s.running.Done()
	return s.view(ctx, fn)
}

func (s *Store) view(ctx context.Context, fn func(store.Reader) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	given := make(chan *snapshot, 1)
	s.viewers <- given
	r := &reader{}
	select {
	case r.snapshot = <-given:
	case <-ctx.Done():
		go func() { (<-given).leave() }()
		return ctx.Err()
	}
	defer r.leave()
	if r.session == nil {
		return r.err
	}
	verified := checksum.NewReader(r)
	err := fn(verified)
	return cmp.Or(verified.Err(), err)
}
