package bolt

import (
	"cmp"
	"sort"
	"sync"
)

// A file that was closed cleanly is opened after a look at its branches alone, which are a small part of it.
// Until Verify has read the rest, each leaf is vetted just before bbolt can first come to it.

// A leaf is a page of records as it was at the opening. It cannot change before it has been vetted.
type leaf struct {
	id uint64
	subtree
	vetted bool
}

// unread holds the leaves of each bucket, in the order of their keys.
type unread struct {
	mu     sync.Mutex
	walk   *pageWalk
	leaves map[string][]leaf
	// damage is the first that was found. After it nothing is written, since a restore would lose that.
	damage error
}

// A reach is the keys that one call to bbolt deals with, from first to last, in either direction.
type reach struct {
	first, last string
	// most is how many entries it takes at most.
	most int
	// deletes tells that a leaf may be merged with the next, however many have gone between them.
	deletes bool
}

// vet reads the leaves of a reach and their neighbours, to which a cursor may step.
func (u *unread) vet(bucket []byte, r reach) error {
	u.mu.Lock()
	defer u.mu.Unlock()
	leaves := u.leaves[string(bucket)]
	find := func(key string) int {
		return max(0, sort.Search(len(leaves), func(i int) bool { return string(leaves[i].from) > key })-1)
	}
	first, last, step := find(r.first), find(r.last), 1
	if r.last < r.first {
		step = -1
	}
	first, last = first-step, last+step
	for r.deletes && first > 0 && leaves[first].vetted {
		first--
	}
	for r.deletes && last < len(leaves) && leaves[last].vetted {
		last++
	}
	// Each leaf that is as it was has an entry, but the first two may have none within the reach.
	for i, left := first, r.most+3; i != last+step && left > 0; i += step {
		if i < 0 || i >= len(leaves) || leaves[i].vetted {
			continue
		}
		if err := u.walk.claimed(leaves[i].id, leaves[i].subtree); err != nil {
			u.damage = cmp.Or(u.damage, err)
			return u.damage
		}
		leaves[i].vetted, left = true, left-1
	}
	return nil
}

// note keeps damage, if there is any, and returns the first.
func (u *unread) note(damage error) error {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.damage = cmp.Or(u.damage, damage)
	return u.damage
}
