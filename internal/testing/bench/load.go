package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gatehouse/internal/testing/pgtest"
	"gatehouse/internal/testing/rig"
)

const (
	pollTimeout = time.Minute
	warmUp      = 2 * time.Second
	// visit is how many taps a player makes before another takes their place.
	visit     = 40
	storeName = "gatehouse.db"
)

// A subject is a bot to measure.
type subject struct {
	program string
	args    []string
	// games holds the commands that its players spread over.
	games    []string
	pictures bool
	// dir is where it runs; empty for a new folder.
	dir string
	// server, if set, is a PostgreSQL on which it gets a new database.
	server string
	// replicas, if set, is how many processes share that, to which the platforms then post.
	replicas int
	// stored is how many players it has, from whom the active ones are drawn.
	stored int
	// env holds settings that win over the rig's.
	env []string
}

// A session is a subject that runs on a rig of its own.
type session struct {
	subject
	rig *rig.Rig
	// process is the first of all.
	process  *rig.Process
	all      []*rig.Process
	location string
	// startUp is the time to its first screen.
	startUp time.Duration
}

func (s subject) run(ctx context.Context, use func(*session) error) (err error) {
	if s.dir == "" {
		s.dir, err = os.MkdirTemp(*folder, "bench")
		if err != nil {
			return err
		}
		defer os.RemoveAll(s.dir)
	}
	location := storeName
	if s.server != "" {
		var drop func() error
		location, drop, err = pgtest.Create(s.server)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, drop()) }()
	}
	live := &session{subject: s, rig: rig.New(), location: location}
	live.rig.Posted[rig.Telegram], live.rig.Posted[rig.Discord] = s.replicas > 0, s.replicas > 0
	defer live.rig.Close()
	pictures := fmt.Sprint("GATEHOUSE_PICTURES=", s.pictures)
	env := append(live.rig.Env(rig.Telegram, rig.Discord), pictures, "GATEHOUSE_STORE_LOCATION="+location)
	env = append(env, s.env...)
	began := time.Now()
	var addresses []string
	for range max(1, s.replicas) {
		process, err := rig.Start(s.dir, env, s.program, s.args...)
		if err != nil {
			return err
		}
		defer process.Stop()
		live.all, addresses = append(live.all, process), append(addresses, process.Address("webhook.listen"))
	}
	live.process = live.all[0]
	live.rig.SetReplicas(addresses...)
	if err := live.rig.User(rig.Telegram, 1).Say(ctx, "/"+s.games[0]); err != nil {
		return err
	}
	live.startUp = time.Since(began)
	for s.replicas == 0 && !live.rig.OnGateway() && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
	err = use(live)
	for _, process := range live.all {
		if strings.Contains(process.Log(), "level=ERROR") {
			err = errors.Join(err, fmt.Errorf("the bot logged an error:\n%.2000s", process.Log()))
		}
	}
	return err
}

// play has the player with a number open their game and tap. Each game is played on both platforms.
func (s *session) play(ctx context.Context, number, taps int, luck *rand.Rand, pause func(), counted func(time.Duration)) error {
	user, game := s.rig.User([]rig.Platform{rig.Telegram, rig.Discord}[number%2], number), s.games[number/2%len(s.games)]
	defer user.Leave()
	err := user.Say(ctx, "/"+game)
	if err == nil {
		err = user.Enlist(ctx)
	}
	for ; taps > 0 && err == nil; taps-- {
		pause()
		before, began := user.Screen(), time.Now()
		if key, found := before.Pick(game, luck); !found {
			err = user.Say(ctx, "/"+game)
		} else if err = user.Press(ctx, key); err == nil && changed(before, user.Screen()) {
			counted(time.Since(began))
		}
	}
	return err
}

// changed reports whether a tap brought a new screen. A refusal does not count as a tap.
func changed(before, after rig.Screen) bool {
	return before.Text != after.Text || !slices.Equal(before.Keys(), after.Keys())
}

// crowd runs so many goroutines, and returns the first failure that is not the end of ctx.
func crowd(ctx context.Context, size int, each func(i int, luck *rand.Rand) error) error {
	failures := make([]error, size)
	var playing sync.WaitGroup
	for i := range size {
		playing.Go(func() {
			if err := each(i, rand.New(rand.NewPCG(uint64(i), 1))); !errors.Is(err, ctx.Err()) {
				failures[i] = err
			}
		})
	}
	playing.Wait()
	return cmp.Or(failures...)
}

// populate gives the store its players, each with a game begun.
func (s *session) populate(ctx context.Context) error {
	var last atomic.Int64
	return crowd(ctx, *players, func(_ int, luck *rand.Rand) (err error) {
		for number := int(last.Add(1)); number <= s.stored && err == nil; number = int(last.Add(1)) {
			err = s.play(ctx, number, 2, luck, func() {}, func(time.Duration) {})
		}
		return err
	})
}

// A sample is one measured stretch.
type sample struct {
	// rate is in taps a second, and p99 is from tap to screen, in milliseconds.
	rate, p99 float64
}

// measureRested is measure once the taps that the last one cut off have drained.
func (s *session) measureRested(ctx context.Context, rate float64) (sample, error) {
	time.Sleep(time.Second)
	return s.measure(ctx, rate)
}

// measure has the players tap as fast as screens come, or for a rate above 0 at about so many taps a second.
func (s *session) measure(ctx context.Context, rate float64) (sample, error) {
	size := *players
	if s.pictures {
		size /= 4
	}
	from := time.Now().Add(warmUp)
	ctx, cancel := context.WithDeadline(ctx, from.Add(*span))
	defer cancel()
	waits := make([][]time.Duration, size)
	err := crowd(ctx, size, func(i int, luck *rand.Rand) (err error) {
		due := time.Now()
		pause := func() {
			if rate > 0 {
				due = due.Add(time.Duration(luck.ExpFloat64() * float64(size) / rate * float64(time.Second)))
				time.Sleep(time.Until(due))
			}
		}
		counted := func(wait time.Duration) {
			if time.Now().After(from) {
				waits[i] = append(waits[i], wait)
			}
		}
		for pause(); err == nil; {
			// Each goroutine draws from numbers of its own, so that no player is in two hands.
			err = s.play(ctx, 1+i+size*luck.IntN(max(1, s.stored/size)), visit, luck, pause, counted)
		}
		return err
	})
	// A few may be unlucky, but a platform that has stalled must not go unnoticed.
	idle := size - len(slices.DeleteFunc(slices.Clone(waits), func(own []time.Duration) bool { return own == nil }))
	if err != nil || idle > size/3 {
		return sample{}, cmp.Or(err, fmt.Errorf("%d of %d players had no tap answered", idle, size))
	}
	all := slices.Sorted(slices.Values(slices.Concat(waits...)))
	return sample{float64(len(all)) / span.Seconds(), all[len(all)*99/100].Seconds() * 1000}, nil
}
