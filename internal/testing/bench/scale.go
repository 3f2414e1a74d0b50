package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

// realPlayers is how many players of a stored world have really played. The others are their copies, and never tap.
const realPlayers = 10_000

func compareSizes(ctx context.Context, ours subject, work string) error {
	const startUp, afterKill, heap = "start-up to the first screen, ms", "the same after a kill, ms", "largest heap, MB"
	ours.stored, ours.dir = realPlayers, work
	ours.env = []string{"GATEHOUSE_BACKUP_DIR=off"} // a first one would run beside the measurement
	fmt.Fprintf(os.Stderr, "storing %d players…\n", *stored)
	if err := ours.run(ctx, func(s *session) error { return s.populate(ctx) }); err != nil {
		return err
	}
	played, err := bolt.OpenReadOnly(filepath.Join(work, storeName))
	if err != nil {
		return err
	}
	defer played.Close()
	pair := [2]subject{ours, ours}
	for i, times := range []int{*stored / realPlayers, 1} {
		pair[i].dir = filepath.Join(work, fmt.Sprint(i))
		source := multiplied(store.Dump(ctx, played), times)
		err := errors.Join(os.Mkdir(pair[i].dir, 0o700), bolt.Build(filepath.Join(pair[i].dir, storeName), source))
		// A file that has never been served from is read whole, as after a kill.
		if err := errors.Join(err, pair[i].run(ctx, func(*session) error { return nil })); err != nil {
			return err
		}
	}
	all, err := alternate(ctx, pair, func(s *session, note func(string, float64)) error {
		time.Sleep(*settle)
		peak, err := s.measure(ctx, 0)
		note(tapRate, peak.rate)
		note(startUp, s.startUp.Seconds()*1000)
		note(heap, s.process.Metric("go_memstats_heap_sys_bytes")/1e6)
		return err
	})
	if err != nil {
		return err
	}
	all[afterKill] = &[2][]float64{}
	for i, world := range pair {
		err = errors.Join(err, world.run(ctx, func(s *session) error { s.process.Kill(); return nil }))
		err = errors.Join(err, world.run(ctx, func(s *session) error {
			all[afterKill][i] = []float64{float64(s.startUp) / float64(time.Millisecond)}
			return nil
		}))
	}
	if err == nil {
		all.print("stored players", fmt.Sprint(*stored), fmt.Sprint(realPlayers), tapRate, startUp, afterKill, heap)
	}
	return err
}

// multiplied returns a source with each player's records so many times, with their accounts, names and ids of taps.
// A copy's key has a number added. It lies beside the original, so those who play are spread over the whole file.
func multiplied(source store.Source, times int) store.Source {
	indexes := []string{"account/", "name/", "namesake/", "seen/"}
	return func(visit func(store.Item) error) error {
		var stem string
		var originals []store.Item
		flush := func() (err error) {
			for n := 1; n < times; n++ {
				for _, item := range originals {
					item.Key = fmt.Sprintf("%sz%02d%s", stem, n, item.Key[len(stem):])
					err = errors.Join(err, visit(item))
				}
			}
			originals = originals[:0]
			return err
		}
		return source(func(item store.Item) error {
			var own string
			if p := games.PlayerOf(item.Key); p != games.Nobody {
				own = strings.TrimSuffix(p.Key(""), "/")
			} else if slices.ContainsFunc(indexes, func(prefix string) bool { return strings.HasPrefix(item.Key, prefix) }) {
				own = item.Key
			}
			if own != stem {
				if err := flush(); err != nil {
					return err
				}
			}
			if stem = own; own != "" && item.Value != nil {
				originals = append(originals, store.Item{Key: item.Key, Value: bytes.Clone(item.Value)})
			}
			return visit(item)
		})
	}
}
