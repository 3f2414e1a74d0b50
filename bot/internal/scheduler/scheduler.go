// Package scheduler fires the stored timers when they are due.
package scheduler

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"gatehouse/bot/internal/health"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/timers"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// longestWait lets the timers notice a clock that was set, or a machine that slept.
	longestWait = time.Minute
	dueBatch    = 64
)

// A Scheduler fires the stored timers of one queue, in order.
type Scheduler struct {
	*txn.Runner
	queue    string
	changed  pace.Signal
	thinking sync.Map // the nonces of the timers that are being thought about
	// thinkers leaves half of the processors to taps.
	thinkers chan struct{}
	working  sync.WaitGroup
	// looked is when the queue was last read, in Unix seconds.
	looked atomic.Int64
}

// New returns the scheduler of a queue.
func New(runner *txn.Runner, queue string) *Scheduler {
	thinkers := make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))
	return &Scheduler{Runner: runner, queue: queue, changed: make(pace.Signal, 1), thinkers: thinkers}
}

// Wake has it look at its queue again.
func (s *Scheduler) Wake() { s.changed.Raise() }

// FireNext fires the first timer that is due, on the caller's goroutine, and reports whether there was one.
func (s *Scheduler) FireNext() bool {
	ctx := context.Background()
	switch next, wait, err := s.next(ctx); {
	case err != nil || wait > 0:
		return false
	case next.Think:
		thought, fault := s.ponder(ctx, next)
		_ = s.fire(ctx, thought, fault) // it stays due
	default:
		_ = s.fire(ctx, next, nil)
	}
	return true
}

// Run fires timers as they fall due, until ctx ends.
func (s *Scheduler) Run(ctx context.Context) {
	defer s.working.Wait()
	defer s.looked.Store(0)
	s.looked.Store(time.Now().Unix())
	for ctx.Err() == nil {
		wait := time.NewTimer(s.FireDue(ctx))
		select {
		case <-ctx.Done():
		case <-s.changed:
		case <-wait.C:
		}
		wait.Stop()
	}
}

// Stuck reports whether a queue that should be running has missed several of its looks.
func (s *Scheduler) Stuck() bool {
	looked := s.looked.Load()
	return looked != 0 && time.Since(time.Unix(looked, 0)) > 5*longestWait
}

// FireDue fires all that is due, and returns how long nothing is.
func (s *Scheduler) FireDue(ctx context.Context) time.Duration {
	for {
		next, wait, err := s.next(ctx)
		if err == nil {
			s.looked.Store(time.Now().Unix())
		}
		switch {
		case err != nil:
		case wait > 0:
			return min(wait, longestWait)
		case next.Think:
			s.think(ctx, next)
		default:
			err = s.fire(ctx, next, nil)
		}
		if err != nil {
			if ctx.Err() == nil {
				s.Host.Log.Error("the timers are held up", "cause", err)
			}
			return timers.FirstRetry
		}
	}
}

// next returns the first timer that can be started, and how long until then.
func (s *Scheduler) next(ctx context.Context) (next timers.Timer, wait time.Duration, err error) {
	err = s.View(ctx, func(t *txn.Tx) error {
		wait = longestWait
		for page := (store.Range{Prefix: s.queue, Limit: 1}); ; page.Limit = min(2*page.Limit, dueBatch) {
			queued := games.Scan[timers.Timer](t, page)
			for _, timer := range queued {
				_, busy := s.thinking.Load(timer.Value.Nonce)
				left := timer.Value.Fires.Sub(t.Now())
				if left > 0 || !busy && (!timer.Value.Think || len(s.thinkers) < cap(s.thinkers)) {
					next, wait = timer.Value, left
					return nil
				}
				page.After = string(timer.Key)
			}
			if len(queued) < page.Limit {
				return nil
			}
		}
	})
	return next, wait, err
}

func (s *Scheduler) think(ctx context.Context, timer timers.Timer) {
	s.thinking.Store(timer.Nonce, true)
	s.thinkers <- struct{}{}
	s.working.Go(func() {
		thought, fault := s.ponder(ctx, timer)
		<-s.thinkers // waiting for the commit takes no processor, so the next may begin
		s.changed.Raise()
		if err := s.fire(ctx, thought, fault); err != nil && ctx.Err() == nil {
			s.Host.Log.Error("a bot's turn was not stored", "cause", err)
			select {
			case <-ctx.Done():
			case <-time.After(timers.FirstRetry):
			}
		}
		s.thinking.Delete(timer.Nonce)
		s.changed.Raise()
	})
}

// ponder returns a timer with what its game has thought.
func (s *Scheduler) ponder(ctx context.Context, timer timers.Timer) (timers.Timer, error) {
	fault := s.View(ctx, func(t *txn.Tx) (err error) {
		game := s.Host.Menu(timer.Game)
		if game == nil || game.Think == nil {
			return errors.New("the game cannot think")
		}
		timer.Thought, err = game.Think(world.Of(t, world.Scope{Game: timer.Game}), timer.Timer)
		return err
	})
	return timer, fault
}

// fire runs a timer, unless it has been replaced. One that fails is put off.
func (s *Scheduler) fire(ctx context.Context, timer timers.Timer, thinkFault error) error {
	var fault error
	err := s.Update(ctx, func(t *txn.Tx) error {
		fault = nil
		if stored, _ := timers.Get(t, timer.Game, timer.Name); stored.Nonce != timer.Nonce {
			timers.Adopt(t, timer)
			return nil
		}
		later := timer
		later.Fires = timers.Due(t, timer)
		if later.Fires.After(t.Now()) {
			timers.Put(t, later)
			return nil
		}
		fault = thinkFault
		if fault == nil {
			fault = wake(t, timer)
		}
		if fault != nil {
			timers.Put(t, timer.FailedAt(t.Now()))
		}
		return nil
	})
	if store.IsDamage(err) {
		fault, err = err, s.Update(ctx, func(t *txn.Tx) error {
			waitForRepair(t, timer)
			return nil
		})
	}
	s.Health.Meters.Timers.WithLabelValues(health.ResultOf(cmp.Or(err, fault))).Inc()
	if err == nil && fault != nil {
		s.Host.Log.Error("a timer failed, and will be tried again", "game", timer.Game, "timer", timer.Name, "cause", fault)
	}
	if err == nil && timer.Failures+1 >= timers.LastingFailures {
		s.noteLasting(timer, fault)
	}
	return err
}

// waitForRepair puts off a timer that needs a damaged record, so that the others can run.
func waitForRepair(t *txn.Tx, timer timers.Timer) {
	if timer.Key().Value(t).Nonce == timer.Nonce {
		timers.Put(t, timer.FailedAt(t.Now()))
	}
}

// noteLasting makes known how a timer that has kept failing did this time.
func (s *Scheduler) noteLasting(timer timers.Timer, fault error) {
	job := timer.Game + "/" + timer.Name
	if fault == nil {
		s.Health.Warnings.Clear(job)
		return
	}
	s.Health.Warnings.Set(job, "the job "+job+" keeps failing")
	s.Health.AlertAbout(timer.Game, games.T("bot.alert.job").With("job", games.Sym(job)).With("cause", health.CauseOf(fault)))
}

func wake(t *txn.Tx, timer timers.Timer) error {
	game := t.Host.Menu(timer.Game)
	if game == nil || game.Wake == nil {
		return fmt.Errorf("the game %s has no Wake", timer.Game)
	}
	if !timer.Deadline {
		t = t.At(timeOf(t, timer))
	}
	return world.Attempt(t, world.Scope{Game: timer.Game}, func(w *world.World) error {
		if err := timers.Spend(w.Tx, timer); err != nil {
			return err
		}
		return game.Wake(w, timer.Timer)
	})
}

// timeOf returns the time that a timer sees: its own, in the day that is being held, if one is.
func timeOf(t *txn.Tx, timer timers.Timer) time.Time {
	at := timer.At.In(t.Host.Zone)
	if t.Now().Location() != t.Host.Zone {
		return t.Host.Mark().Held(at)
	}
	return at
}
