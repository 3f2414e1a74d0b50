package engine

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"gatehouse/bot/internal/lead"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/store"
)

// catchUp is how long taps wait for what fell due meanwhile. A longer job goes on beside them.
const catchUp = 2 * time.Second

// Run serves until ctx ends. An adapter that fails stops alone; Run returns an error once none is left.
func (e *Engine) Run(ctx context.Context) error {
	holding, release := context.WithCancel(context.WithoutCancel(ctx))
	defer release()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var background, platforms sync.WaitGroup
	// What fell due while the server was down happens before the first tap.
	caughtUp := make(chan struct{})
	background.Go(func() { e.leader.Seek(ctx, holding, e.lead, sync.OnceFunc(func() { close(caughtUp) })) })
	<-caughtUp
	background.Go(func() { e.Health.Supervise(ctx, "the watch", e.watch) })

	failures := make([]error, len(e.Host.Platforms))
	for i, name := range e.Host.Platforms {
		platforms.Go(func() {
			failures[i] = e.serve(ctx, name)
			if failures[i] != nil {
				e.Host.Log.Error("the platform has stopped", "platform", name, "cause", failures[i])
				e.Health.SetHearing(name, false)
				e.Health.Stopped(string(name), failures[i])
			}
		})
	}
	platforms.Wait()
	asked := ctx.Err() != nil
	stop()
	background.Wait()
	e.lanes.Wait()
	if asked {
		return nil
	}
	return fmt.Errorf("no platform is left: %w", errors.Join(failures...))
}

func (e *Engine) serve(ctx context.Context, name games.Platform) error {
	posting, stop := context.WithCancel(ctx)
	var sending sync.WaitGroup
	sending.Go(func() { _ = e.leader.WhileLeading(posting, "the outbox of "+string(name), e.senders[name].Run) }) // it never fails
	defer sending.Wait()
	defer stop()
	if err := e.Host.Adapter(name).Run(ctx, e); err != nil || ctx.Err() != nil {
		return err
	}
	return errors.New("its adapter has returned")
}

// lead runs the leader's loops for a term. It calls ready once taps may come,
// which they also may while the store takes no commit.
func (e *Engine) lead(term context.Context, ready func()) {
	for e.Resume(term) != nil {
		ready()
		if !pace.Sleep(term, lead.Retry) {
			return
		}
	}
	first, cancel := context.WithTimeout(term, catchUp)
	e.calendar.FireDue(first)
	cancel()
	e.leader.Begin(term)
	ready()
	var loops sync.WaitGroup
	for i, job := range e.Host.Jobs {
		loops.Go(func() { e.Health.Supervise(term, fmt.Sprint("job ", i+1), func(ctx context.Context) { job(ctx, e) }) })
	}
	loops.Go(func() { e.Health.Supervise(term, "the daily check", e.keeper.Scrub) })
	loops.Go(func() { e.Health.Supervise(term, "the turn timers", e.turns.Run) })
	e.Health.Supervise(term, "the calendar", e.calendar.Run)
	loops.Wait()
}

// Resume ends a time in which nobody led, which counts against no player. A step that needs a damaged record is left out.
func (e *Engine) Resume(ctx context.Context) error {
	steps := []func(*txn.Tx) error{func(t *txn.Tx) error {
		switches := menu.SwitchesRecord.Value(t)
		switches.Resumed = t.Now()
		menu.SwitchesRecord.Put(t, switches)
		return nil
	}}
	for _, game := range e.Host.Menus {
		if game.Start != nil {
			steps = append(steps, func(t *txn.Tx) error {
				return world.Attempt(t, world.Scope{Game: game.Name}, func(w *world.World) error { game.Start(w); return nil })
			})
		}
	}
	for _, each := range steps {
		if err := e.Update(ctx, each); err != nil && !store.IsDamage(err) {
			return err
		}
	}
	return nil
}

func (e *Engine) wakeLoops() {
	e.calendar.Wake()
	e.turns.Wake()
	for _, s := range e.senders {
		s.Wake()
	}
}

// wake tells the loops, wherever they run, of the work that a transaction has stored.
func (e *Engine) wake(did *txn.Effects) {
	if !did.SetTimer && len(did.Platforms) == 0 {
		return
	}
	if shared, replicated := e.Host.Store.(store.Shared); replicated && !e.Leads() {
		shared.Nudge()
	}
	if did.SetTimer {
		e.calendar.Wake()
		e.turns.Wake()
	}
	for _, name := range did.Platforms {
		if s := e.senders[name]; s != nil {
			s.Wake()
		}
	}
}
