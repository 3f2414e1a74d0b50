package bolt

import (
	"cmp"
	"slices"
	"sort"
	"sync"
	"sync/atomic"
)

// A file that was closed cleanly is opened after a look at the top of its tree alone. Until the rest
// has been read, each twig is vetted just before bbolt can first come to it.

// twigsAtOnce take about a millisecond to read.
const twigsAtOnce = 3

// A twig is a lowest branch page with its leaves, as at the opening. It cannot change before it has been vetted.
type twig struct {
	id uint64
	subtree
	vetted *atomic.Bool
}

// unread holds the twigs of each bucket, in the order of their keys.
type unread struct {
	// mu is held while a twig is read. Whoever needs only vetted ones does not wait for that.
	mu    sync.Mutex
	walk  *pageWalk
	twigs map[string][]twig
	// damage is the first that was found. After it nothing is written, since a restore would lose that.
	damage atomic.Pointer[error]
}

// A reach is the keys that one call to bbolt deals with, from first to last, in either direction.
type reach struct {
	first, last string
	// most is how many entries it takes at most.
	most int
	// steps tells that a cursor may go on to a neighbour.
	steps bool
	// deletes tells that a twig may be merged with the next, however many have gone between them.
	deletes bool
}

// vet reads the twigs of a reach. A key can come to lie in another twig only by a deletion, which has vetted that one.
func (u *unread) vet(bucket []byte, r reach) error {
	twigs := u.twigs[string(bucket)]
	find := func(key string) int {
		return max(0, sort.Search(len(twigs), func(i int) bool { return string(twigs[i].from) > key })-1)
	}
	first, last, step := find(r.first), find(r.last), 1
	if r.last < r.first {
		step = -1
	}
	if r.steps || r.deletes {
		first, last = first-step, last+step
	}
	for r.deletes && first > 0 && twigs[first].vetted.Load() {
		first--
	}
	for r.deletes && last < len(twigs) && twigs[last].vetted.Load() {
		last++
	}
	// Each twig that is as it was has an entry, but the first two may have none within the reach.
	for i, left := first, r.most+3; i != last+step && left > 0; i += step {
		if i < 0 || i >= len(twigs) || twigs[i].vetted.Load() {
			continue
		}
		if err := u.read(&twigs[i]); err != nil {
			return err
		}
		left--
	}
	return nil
}

func (u *unread) read(t *twig) error {
	u.mu.Lock()
	defer u.mu.Unlock()
	if t.vetted.Load() {
		return nil
	}
	if err := u.walk.claimed(t.id, t.subtree); err != nil {
		return u.note(err)
	}
	t.vetted.Store(true)
	return nil
}

// VerifyAtLeisure is Verify, for a store that serves. What the opening has left unread needs no snapshot, so it
// reads that a little at a time and calls rest in between. If rest returns an error, it ends with that.
func (s *Store) VerifyAtLeisure(rest func() error) error {
	u := s.unread.Load()
	if u == nil {
		return s.Verify()
	}
	for _, twigs := range u.twigs {
		for some := range slices.Chunk(twigs, twigsAtOnce) {
			for i := range some {
				_ = u.read(&some[i]) // damage is noted
			}
			if err := cmp.Or(u.note(nil), rest()); err != nil {
				return err
			}
		}
	}
	s.unread.Store(nil)
	return nil
}

// note keeps damage, if there is any, and returns the first.
func (u *unread) note(damage error) error {
	if damage != nil {
		u.damage.CompareAndSwap(nil, &damage)
	}
	if first := u.damage.Load(); first != nil {
		return *first
	}
	return nil
}
