// Package storetest is the suite that every store.Store must pass.
package storetest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"gatehouse/store"
)

// Run tests the empty stores that open returns.
func Run(t *testing.T, open func(*testing.T) store.Store) {
	for name, test := range map[string]func(*testing.T, store.Store){
		"agrees with a map":          agreesWithAMap,
		"a failure changes nothing":  failureChangesNothing,
		"one racer claims a key":     oneRacerClaimsAKey,
		"no addition is lost":        noAdditionIsLost,
		"a walk passes every page":   walkPassesEveryPage,
		"a closed store says so":     closedStoreSaysSo,
		"a snapshot does not change": snapshotDoesNotChange,
	} {
		t.Run(name, func(t *testing.T) { test(t, open(t)) })
	}
}

func update(t *testing.T, s store.Store, fn func(store.Tx)) {
	t.Helper()
	if err := s.Update(t.Context(), func(tx store.Tx) error { fn(tx); return nil }); err != nil {
		t.Error(err)
	}
}

func view(t *testing.T, s store.Store, fn func(store.Reader)) {
	t.Helper()
	if err := s.View(t.Context(), func(r store.Reader) error { fn(r); return nil }); err != nil {
		t.Error(err)
	}
}

type model struct {
	values   map[string]string
	counters map[string]int64
}

func agreesWithAMap(t *testing.T, s store.Store) {
	dice := rand.New(rand.NewPCG(1, 2))
	key := func() string {
		return []string{"a/", "a/b/", "ab", "B/", "я/"}[dice.IntN(5)] + fmt.Sprint(dice.IntN(12))
	}
	want := model{map[string]string{}, map[string]int64{}}
	compare := func(r store.Reader) {
		prefix := []string{"", "a", "a/", "a/b/", "я", "z"}[dice.IntN(6)]
		span := store.Range{Prefix: prefix, Limit: dice.IntN(6), Reverse: dice.IntN(2) == 0}
		if dice.IntN(2) == 0 {
			span.After = key()
		}
		want.compare(t, r, span, key())
	}
	for round := range 60 {
		update(t, s, func(tx store.Tx) {
			for range 8 {
				switch k := key(); dice.IntN(3) {
				case 0:
					want.values[k] = fmt.Sprint(round)
					tx.Put(k, []byte(want.values[k]))
				case 1:
					delete(want.values, k)
					tx.Delete(k)
				default:
					delta := int64(dice.IntN(3) - 1)
					want.counters[k] += delta
					tx.Add(k, delta)
				}
				compare(tx)
			}
		})
		view(t, s, compare)
	}
}

func (m model) compare(t *testing.T, r store.Reader, span store.Range, key string) {
	if got := string(r.Get(key)); got != m.values[key] || string(r.GetMany("none", key)[1]) != got {
		t.Errorf("Get(%q) = %q, want %q", key, got, m.values[key])
	}
	if got := r.Count("none", key); got[0] != 0 || got[1] != m.counters[key] {
		t.Errorf("Count(none, %q) = %d, want 0 and %d", key, got, m.counters[key])
	}
	var values, counters []string
	for _, entry := range r.Scan(span) {
		values = append(values, entry.Key+"="+string(entry.Value))
	}
	for _, counter := range r.Counters(span) {
		counters = append(counters, fmt.Sprint(counter.Key, "=", counter.Total))
	}
	if want := selected(m.values, span); !slices.Equal(values, want) {
		t.Errorf("Scan(%+v) = %q, want %q", span, values, want)
	}
	if want := selected(m.counters, span); !slices.Equal(counters, want) {
		t.Errorf("Counters(%+v) = %q, want %q", span, counters, want)
	}
}

func selected[V comparable](all map[string]V, span store.Range) (found []string) {
	keys := slices.Sorted(maps.Keys(all))
	if span.Reverse {
		slices.Reverse(keys)
	}
	var zero V
	for _, key := range keys {
		past := span.After == "" || key != span.After && (key > span.After) != span.Reverse
		if past && strings.HasPrefix(key, span.Prefix) && all[key] != zero && len(found) < span.Size() {
			found = append(found, fmt.Sprint(key, "=", all[key]))
		}
	}
	return found
}

func failureChangesNothing(t *testing.T, s store.Store) {
	endings := map[string]func(store.Tx) error{
		"error":       func(store.Tx) error { return errors.New("no") },
		"panic":       func(store.Tx) error { panic("no") },
		"fail":        func(tx store.Tx) error { tx.Fail(errors.New("no")); return nil },
		"long key":    func(tx store.Tx) error { tx.Put(strings.Repeat("k", store.MaxKey+1), []byte("v")); return nil },
		"empty value": func(tx store.Tx) error { tx.Put("k", nil); return nil },
		"huge value":  func(tx store.Tx) error { tx.Put("k", make([]byte, store.MaxValue+1)); return nil },
	}
	var wg sync.WaitGroup
	for name, end := range endings {
		wg.Go(func() {
			err := s.Update(t.Context(), func(tx store.Tx) error {
				tx.Put("bad/"+name, []byte("v"))
				tx.Add("total", 100)
				return end(tx)
			})
			if err == nil {
				t.Errorf("%s: the transaction committed", name)
			}
		})
		wg.Go(func() { update(t, s, func(tx store.Tx) { tx.Add("total", 1) }) })
	}
	wg.Wait()
	view(t, s, func(r store.Reader) {
		if left, total := r.Scan(store.Range{}), r.Count("total")[0]; len(left) != 0 || total != int64(len(endings)) {
			t.Errorf("left %v and a total of %d, want nothing and %d", left, total, len(endings))
		}
	})
}

func oneRacerClaimsAKey(t *testing.T, s store.Store) {
	var winners atomic.Int32
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			won := false
			update(t, s, func(tx store.Tx) {
				won = tx.Get("lot") == nil
				if won {
					tx.Put("lot", []byte("sold"))
				}
			})
			if won {
				winners.Add(1)
			}
		})
	}
	wg.Wait()
	if winners.Load() != 1 {
		t.Errorf("%d racers won", winners.Load())
	}
}

func noAdditionIsLost(t *testing.T, s store.Store) {
	var wg sync.WaitGroup
	for range 200 {
		wg.Go(func() { update(t, s, func(tx store.Tx) { tx.Add("fund", 3) }) })
	}
	wg.Wait()
	view(t, s, func(r store.Reader) {
		if total := r.Count("fund")[0]; total != 600 {
			t.Errorf("the fund is %d, want 600", total)
		}
	})
}

func walkPassesEveryPage(t *testing.T, s store.Store) {
	const keys = 2*store.MaxRange + 1
	update(t, s, func(tx store.Tx) {
		for i := range keys {
			tx.Put(fmt.Sprint("k/", i), []byte("v"))
			tx.Add(fmt.Sprint("k/", i), 1)
		}
	})
	view(t, s, func(r store.Reader) {
		values, counters := 0, 0
		store.Walk(r, "k/", func(store.Entry) bool { values++; return true })
		store.WalkCounters(r, "k/", func(store.Counter) bool { counters++; return true })
		if values != keys || counters != keys {
			t.Errorf("walked %d values and %d counters, want %d", values, counters, keys)
		}
	})
}

func snapshotDoesNotChange(t *testing.T, s store.Store) {
	update(t, s, func(tx store.Tx) { tx.Put("a", []byte("1")); tx.Put("b", []byte("1")) })
	view(t, s, func(r store.Reader) {
		before := string(r.Get("a"))
		var wg sync.WaitGroup
		wg.Go(func() { update(t, s, func(tx store.Tx) { tx.Put("a", []byte("2")); tx.Put("b", []byte("2")) }) })
		wg.Wait()
		if after := string(r.Get("b")); after != before {
			t.Errorf("one snapshot read %s and then %s", before, after)
		}
	})
}

func closedStoreSaysSo(t *testing.T, s store.Store) {
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if err := s.Update(context.Background(), func(store.Tx) error { return nil }); !errors.Is(err, store.ErrClosed) {
		t.Errorf("Update: %v", err)
	}
	if err := s.View(context.Background(), func(store.Reader) error { return nil }); !errors.Is(err, store.ErrClosed) {
		t.Errorf("View: %v", err)
	}
}
