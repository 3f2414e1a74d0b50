package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

const (
	// longestWait lets the timers notice a clock that was set, or a machine that slept.
	longestWait = time.Minute
	// firstRetry doubles with each failure of a timer, up to an hour.
	firstRetry = 15 * time.Second
	dueBatch   = 64
	// lastingFailures is when a timer's failure counts as more than a passing one.
	lastingFailures = 3
)

// A scheduler fires the stored timers of one queue, in order.
type scheduler struct {
	e        *Engine
	queue    string
	changed  signal
	thinking sync.Map // the nonces of the timers that are being thought about
	// thinkers leaves half of the processors to taps.
	thinkers chan struct{}
	working  sync.WaitGroup
	// looked is when the queue was last read, in Unix seconds.
	looked atomic.Int64
}

func newScheduler(e *Engine, queue string) *scheduler {
	return &scheduler{e: e, queue: queue, changed: make(signal, 1), thinkers: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))}
}

func (s *scheduler) run(ctx context.Context) {
	defer s.working.Wait()
	defer s.looked.Store(0)
	s.looked.Store(time.Now().Unix())
	for ctx.Err() == nil {
		wait := time.NewTimer(s.fireDue(ctx))
		select {
		case <-ctx.Done():
		case <-s.changed:
		case <-wait.C:
		}
		wait.Stop()
	}
}

// stuck reports whether a queue that should be running has missed several of its looks.
func (s *scheduler) stuck() bool {
	looked := s.looked.Load()
	return looked != 0 && time.Since(time.Unix(looked, 0)) > 5*longestWait
}

// fireDue fires all that is due, and returns how long nothing is.
func (s *scheduler) fireDue(ctx context.Context) time.Duration {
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
				s.e.log.Error("the timers are held up", "cause", err)
			}
			return firstRetry
		}
	}
}

// next returns the first timer that can be started, and how long until then.
func (s *scheduler) next(ctx context.Context) (next storedTimer, wait time.Duration, err error) {
	err = s.e.view(ctx, func(t *transaction) error {
		wait = longestWait
		for page := (store.Range{Prefix: s.queue, Limit: 1}); ; page.Limit = dueBatch {
			timers := games.Scan[storedTimer](t, page)
			for _, timer := range timers {
				_, busy := s.thinking.Load(timer.Value.Nonce)
				left := timer.Value.Fires.Sub(t.now)
				if left > 0 || !busy && (!timer.Value.Think || len(s.thinkers) < cap(s.thinkers)) {
					next, wait = timer.Value, left
					return nil
				}
				page.After = string(timer.Key)
			}
			if len(timers) < page.Limit {
				return nil
			}
		}
	})
	return next, wait, err
}

func (s *scheduler) think(ctx context.Context, timer storedTimer) {
	s.thinking.Store(timer.Nonce, true)
	s.thinkers <- struct{}{}
	s.working.Go(func() {
		if err := s.thinkAndFire(ctx, timer); err != nil && ctx.Err() == nil {
			s.e.log.Error("a bot's turn was not stored", "cause", err)
			select {
			case <-ctx.Done():
			case <-time.After(firstRetry):
			}
		}
		s.thinking.Delete(timer.Nonce)
		<-s.thinkers
		s.changed.raise()
	})
}

func (s *scheduler) thinkAndFire(ctx context.Context, timer storedTimer) error {
	fault := s.e.view(ctx, func(t *transaction) (err error) {
		thinker, thinks := s.e.gameNamed(timer.Game).(games.Thinker)
		if !thinks {
			return errors.New("the game cannot think")
		}
		timer.Thought, err = thinker.Think(&world{transaction: t, game: timer.Game}, timer.Timer)
		return err
	})
	return s.fire(ctx, timer, fault)
}

func (e *Engine) gameNamed(name string) games.Game {
	if game := e.games[name]; game != nil {
		return game.Game
	}
	return nil
}

// fire runs a timer, unless it has been replaced. One that fails is put off.
func (s *scheduler) fire(ctx context.Context, timer storedTimer, thinkFault error) error {
	var fault error
	err := s.e.update(ctx, func(t *transaction) error {
		fault = nil
		if stored, _ := t.storedTimer(timer.Game, timer.Name); stored.Nonce != timer.Nonce {
			t.adopt(timer)
			return nil
		}
		later := timer
		later.Fires = t.due(timer)
		if later.Fires.After(t.now) {
			t.putTimer(later)
			return nil
		}
		fault = thinkFault
		if fault == nil {
			fault = t.wake(timer)
		}
		if fault != nil {
			t.putTimer(timer.failedAt(t.now))
		}
		return nil
	})
	if isDamage(err) {
		fault, err = err, s.e.update(ctx, func(t *transaction) error {
			t.waitForRepair(timer)
			return nil
		})
	}
	s.e.meters.timers.WithLabelValues(resultOf(cmp.Or(err, fault))).Inc()
	if err == nil && fault != nil {
		s.e.log.Error("a timer failed, and will be tried again", "game", timer.Game, "timer", timer.Name, "cause", fault)
	}
	if err == nil && timer.Failures+1 >= lastingFailures {
		s.noteLasting(timer, fault)
	}
	return err
}

func (timer storedTimer) failedAt(now time.Time) storedTimer {
	timer.Fires = now.Add(min(firstRetry<<min(timer.Failures, 8), time.Hour))
	timer.Failures++
	return timer
}

// waitForRepair puts off a timer that needs a damaged record, so that the others can run.
func (t *transaction) waitForRepair(timer storedTimer) {
	if timer.key().Value(t).Nonce == timer.Nonce {
		t.putTimer(timer.failedAt(t.now))
	}
}

// noteLasting makes known how a timer that has kept failing did this time.
func (s *scheduler) noteLasting(timer storedTimer, fault error) {
	job := timer.Game + "/" + timer.Name
	if fault == nil {
		s.e.warnings.clear(job)
		return
	}
	s.e.warnings.set(job, "the job "+job+" keeps failing")
	s.e.alert(timer.Game, games.T("bot.alert.job").With("job", games.Sym(job)).With("cause", causeOf(fault)))
}

func (t *transaction) wake(timer storedTimer) error {
	waker, wakes := t.e.gameNamed(timer.Game).(games.Waker)
	if !wakes {
		return fmt.Errorf("the game %s has no Wake", timer.Game)
	}
	then := *t
	if !timer.Deadline {
		then.now = t.timeOf(timer)
	}
	return then.attempt(world{game: timer.Game}, func(w *world) error {
		w.deleteTimer(timer.Game, timer.Name)
		if timer.Spec != "" {
			if err := w.putCron(timer, timer.wall(t.e.options.Zone), timer.At); err != nil {
				return err
			}
		}
		return waker.Wake(w, timer.Timer)
	})
}
