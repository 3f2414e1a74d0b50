// Package lane runs work in order for each key, and side by side across keys.
package lane

import (
	"slices"
	"sync"
)

// maxLanes is far above the users who wait at one time. Each lane takes a goroutine with 32 KB of stack.
const maxLanes = 4096

// Lanes holds a bounded queue for each key that has work. An idle key costs nothing.
type Lanes[T any] struct {
	run   func(key string, job T)
	depth int

	mu      sync.Mutex
	waiting map[string][]slotted[T] // a key is present while its goroutine runs
	idle    sync.Cond
}

type slotted[T any] struct {
	slot string
	job  T
}

// New returns lanes that call run for each job, with at most depth jobs waiting in each.
func New[T any](depth int, run func(key string, job T)) *Lanes[T] {
	l := &Lanes[T]{run: run, depth: depth, waiting: map[string][]slotted[T]{}}
	l.idle.L = &l.mu
	return l
}

// A Fate says what became of the job that Push hands back.
type Fate int

// The results of Push.
const (
	Queued   Fate = iota // no job is handed back
	Replaced             // an older job of the same slot gave up its place
	Refused              // the lane is full or there are too many, and the job itself comes back
)

// Push queues a job. If slot is not empty, it replaces a waiting job of that slot.
func (l *Lanes[T]) Push(key, slot string, job T) (dropped T, fate Fate) {
	l.mu.Lock()
	defer l.mu.Unlock()
	queue, running := l.waiting[key]
	if i := find(queue, slot); i >= 0 {
		dropped, queue[i].job = queue[i].job, job
		return dropped, Replaced
	}
	if len(queue) == l.depth || !running && len(l.waiting) == maxLanes {
		return job, Refused
	}
	l.waiting[key] = append(queue, slotted[T]{slot, job})
	if !running {
		go l.drain(key)
	}
	return dropped, Queued
}

// Take removes the job that waits in a slot, for a running job that it makes pointless.
func (l *Lanes[T]) Take(key, slot string) (job T, found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := find(l.waiting[key], slot)
	if i < 0 {
		return job, false
	}
	job = l.waiting[key][i].job
	l.waiting[key] = slices.Delete(l.waiting[key], i, i+1)
	return job, true
}

// Wait returns when no lane has work.
func (l *Lanes[T]) Wait() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for len(l.waiting) > 0 {
		l.idle.Wait()
	}
}

func find[T any](queue []slotted[T], slot string) int {
	if slot == "" {
		return -1
	}
	return slices.IndexFunc(queue, func(s slotted[T]) bool { return s.slot == slot })
}

// growStack makes room for a whole job at once. Growing it step by step, deep in each job, took a tenth of a tap's time.
// The size of its frame does that, so the room is never touched.
//
//go:noinline
func growStack(i int) byte {
	if i >= 0 {
		return 0
	}
	var room [20 << 10]byte
	return room[-i%len(room)]
}

func (l *Lanes[T]) drain(key string) {
	growStack(len(key))
	for {
		l.mu.Lock()
		queue := l.waiting[key]
		if len(queue) == 0 {
			delete(l.waiting, key)
			if len(l.waiting) == 0 {
				l.idle.Broadcast()
			}
			l.mu.Unlock()
			return
		}
		job := queue[0].job
		l.waiting[key] = slices.Delete(queue, 0, 1)
		l.mu.Unlock()
		l.run(key, job)
	}
}
