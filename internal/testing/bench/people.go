package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"gatehouse/internal/testing/rig"
)

const (
	// A person thinks for thinking between two taps on average, and taps every hurried when in a hurry.
	thinking, hurried = 2 * time.Second, 400 * time.Millisecond
	// guard is how long the bot ignores a second tap that commits, which a person who has read the screen outlasts.
	guard = 700 * time.Millisecond
	// peopleSpan is the length of one measurement at a person's speed.
	peopleSpan = 16 * time.Second
	few        = 10
	adminID    = 9_000_000
)

// asPeoplePlay measures the bot with its default pacing and tap limit, at a person's speed, on Telegram.
func asPeoplePlay(ctx context.Context, ours subject) error {
	ours.env = []string{
		"GATEHOUSE_TELEGRAM_PACING=true", "GATEHOUSE_LIMITS_TAPS_PER_SECOND=10", fmt.Sprint("GATEHOUSE_ADMINS=telegram:", adminID),
	}
	ours.pictures = true
	fmt.Printf("\n%-44s %12s %12s\n", "a tap every 0.4 s, % of taps", "out of date", "ignored")
	for _, game := range ours.games {
		for _, delay := range []time.Duration{0, 300 * time.Millisecond} {
			if err := ours.run(ctx, func(s *session) error { return s.hurry(ctx, game, delay) }); err != nil {
				return err
			}
		}
	}
	fmt.Printf("\n%-44s %12s %12s %8s\n", "median from tap to screen, ms", "measured", "10 alone", "ratio")
	for _, row := range []struct {
		name     string
		pictures bool
		players  int
		group    string
		beside   func(context.Context, *session) error
	}{
		{name: "800 players with pictures", pictures: true, players: 800},
		{name: "4,000 players without", players: 4000},
		{name: "5,000 players without", players: 5000},
		{name: "five alone in one group", pictures: true, players: 5, group: "-1"},
		{name: "while getChatMember takes 2 s", pictures: true, players: few, beside: tapInGroupMenu},
		{name: "while a broadcast drains", pictures: true, players: few, beside: broadcast},
	} {
		ours.pictures = row.pictures
		err := ours.run(ctx, func(s *session) error {
			usual, err := s.think(ctx, 1_000_000, few, "")
			if err != nil {
				return err
			}
			during, stop := context.WithCancel(ctx)
			defer stop()
			if row.beside != nil {
				err = row.beside(during, s)
			}
			measured, failure := s.think(ctx, 1, row.players, row.group)
			fmt.Printf("%-44s %12.1f %12.1f %8.2f\n", row.name, measured, usual, measured/usual)
			return errors.Join(err, failure)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// think has so many players play at their ease, and returns the median from tap to screen in milliseconds.
func (s *session) think(ctx context.Context, first, size int, group string) (float64, error) {
	from := time.Now().Add(2 * thinking)
	ctx, cancel := context.WithDeadline(ctx, from.Add(peopleSpan))
	defer cancel()
	waits := make([][]float64, size)
	err := crowd(ctx, size, func(i int, luck *rand.Rand) error {
		user, game := s.rig.User(rig.Telegram, first+i), s.games[i%len(s.games)]
		user.Group = group
		time.Sleep(time.Duration(luck.Float64() * float64(thinking)))
		err := user.Say(ctx, "/"+game)
		for err == nil {
			time.Sleep(guard + time.Duration(luck.Float64()*float64(2*(thinking-guard))))
			began := time.Now()
			if key, found := user.Screen().Pick(game, luck); found {
				err = user.Press(ctx, key)
			} else {
				err = user.Say(ctx, "/"+game)
			}
			if err == nil && began.After(from) {
				waits[i] = append(waits[i], time.Since(began).Seconds()*1000)
			}
		}
		return err
	})
	if idle := slices.IndexFunc(waits, func(own []float64) bool { return own == nil }); err == nil && idle >= 0 {
		err = fmt.Errorf("player %d had no tap answered", first+idle)
	}
	if err != nil {
		return 0, err
	}
	return median(slices.Concat(waits...)), nil
}

// hurry has players tap whatever screen they see, without waiting for the next, and prints what became of their taps.
func (s *session) hurry(ctx context.Context, game string, delay time.Duration) error {
	const size, taps = 20, 40
	users := make([]*rig.User, size)
	s.rig.Delay.Store(int64(delay))
	err := crowd(ctx, size, func(i int, luck *rand.Rand) error {
		users[i] = s.rig.User(rig.Telegram, i+2)
		if err := users[i].Say(ctx, "/"+game); err != nil {
			return err
		}
		for range taps {
			time.Sleep(hurried)
			if key, found := users[i].Screen().Pick(game, luck); found {
				users[i].Tap(ctx, key)
			} else {
				users[i].Send(ctx, "/"+game)
			}
		}
		time.Sleep(2 * time.Second)
		return nil
	})
	outdated := 0
	for _, user := range users {
		outdated += len(slices.DeleteFunc(user.Remarks(), func(remark string) bool { return !strings.Contains(remark, "out of date") }))
	}
	ignored := s.process.Metric(`gatehouse_taps_total{platform="telegram",result="double"}`)
	label := fmt.Sprint(game, ", ", delay, " each way")
	fmt.Printf("%-44s %12.1f %12.1f\n", label, 100*float64(outdated)/(size*taps), 100*ignored/(size*taps))
	return err
}

// tapInGroupMenu has somebody tap in /group again and again, with a slow answer to who runs that group.
func tapInGroupMenu(ctx context.Context, s *session) error {
	s.rig.SlowLookups.Store(int64(1900 * time.Millisecond))
	user := s.rig.User(rig.Telegram, adminID)
	user.Group = "-2"
	if err := user.Say(ctx, "/group"); err != nil {
		return err
	}
	go func() {
		for key, _ := user.Screen().Find("Post news"); user.Press(ctx, key) == nil; {
			key, _ = user.Screen().Find("Post news")
		}
	}()
	return nil
}

// broadcast starts one to more players than it reaches during the measurement.
func broadcast(ctx context.Context, s *session) error {
	const readers = 1000
	err := crowd(ctx, readers, func(i int, _ *rand.Rand) error { return s.rig.User(rig.Telegram, 2_000_000+i).Say(ctx, "/start") })
	admin := s.rig.User(rig.Telegram, adminID)
	return errors.Join(err, admin.Say(ctx, "/admin en News"), admin.Say(ctx, "/admin send"))
}
