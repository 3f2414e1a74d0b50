// Package eventsim plays events and the chronicle through the real engine, for `gatehouse simulate`.
package eventsim

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"time"

	"gatehouse/bot/internal/menus/events"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

const day = 24 * time.Hour

const (
	// simSeed was not used to tune the siege.
	simSeed = 27_182
	// groupLimit is how many messages and edits Telegram lets a bot make in a group in a minute.
	groupLimit = 20
)

// simSizes holds the sizes at which each kind is played, from too few to full.
var simSizes = map[events.Kind][]int{
	events.CupKind:   {2, 3, 4, 5, 6, 8, 11, 17, 32},
	events.RaceKind:  {1, 2, 3, 9, 40, 500},
	events.RushKind:  {1, 2, 5, 40, 500},
	events.SiegeKind: {3, 5, 8, 20},
}

// A Simulator plays the events of some games.
type Simulator []games.Game

var _ games.Simulator = Simulator{}

// inScratch runs a world on a store of its own, which it then removes.
func inScratch(hosted []games.Game, run func(*simWorld)) (err error) {
	dir, err := os.MkdirTemp("", "gatehouse-simulate")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	db, err := bolt.OpenScratch(filepath.Join(dir, "events.db"))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	w, err := newSimWorld(db, hosted, simSeed)
	if err != nil {
		return err
	}
	run(w)
	w.read(func(r store.Reader) { w.fail(ledger.Check(r)) })
	return w.fault
}

func roundsOf(ctx context.Context) int {
	if games.FullSamples(ctx) {
		return 10
	}
	return 1
}

// Simulate plays each kind of event at several sizes.
func (hosted Simulator) Simulate(ctx context.Context) ([]games.Figure, error) {
	rounds, tally := roundsOf(ctx), simTally{mishaps: map[string]int{}}
	var sieges []games.Figure
	err := inScratch(hosted, func(w *simWorld) {
		w.recordPlay(rounds)
		for offer, o := range events.Offerings(w.hosted) {
			for i := 0; i < rounds*len(simSizes[o.Kind]) && ctx.Err() == nil && w.fault == nil; i++ {
				w.playEvent(offer, simSizes[o.Kind][i%len(simSizes[o.Kind])], &tally)
			}
			if o.Kind == events.SiegeKind {
				sieges = w.siegeFigures(offer, rounds, &tally)
			}
		}
	})
	return append(tally.figures(), sieges...), errors.Join(err, ctx.Err())
}

func (t *simTally) figures() (figures []games.Figure) {
	some := func(name string, n int) {
		figures = append(figures, games.Figure{Name: name, Value: float64(n), Low: 1, High: math.Inf(1)})
	}
	all := 0
	for k, played := range t.played {
		all += played
		if played > 0 {
			some("Events with a winner: "+events.Kinds[k].Name, t.finished[k])
			all -= t.finished[k]
		}
	}
	some("Events called off", all)
	if t.played[events.CupKind] > 0 {
		some("Cup matches played", t.matches)
	}
	for _, m := range mishaps {
		some(m.name+" during an event", t.mishaps[m.name])
	}
	figures = append(figures,
		games.Figure{Name: "Events that ran past their stated end", Value: float64(t.late)},
		games.Figure{Name: "Events without exactly one result", Value: float64(t.results)},
		games.Figure{Name: "Coins of a pot neither paid nor returned, or paid twice", Value: float64(t.coins)},
		games.Figure{Name: "Places won by somebody who had left or was banned", Value: float64(t.undeserved)},
		games.Figure{Name: "Entries lost or refused without cause", Value: float64(t.wronged)},
		games.Figure{Name: "Outages whose time was not given back", Value: float64(t.shortened)},
		games.Figure{Name: "Cards that did not follow from a deleted channel", Value: float64(t.cardless)})
	names := []string{
		events.CupKind: "a cup of up to 32", events.RaceKind: "a race of up to 500", events.RushKind: "a rush of up to 500",
	}
	for k, name := range names {
		if t.played[k] > 0 {
			figures = append(figures, games.Figure{
				Name: "A group's busiest minute in " + name, Value: float64(t.busiest[k]), Unit: "sends", Low: 1, High: groupLimit,
			})
		}
	}
	return figures
}
