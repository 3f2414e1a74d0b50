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

func (k *scheduler) run(ctx context.Context) {
	defer k.working.Wait()
	defer k.looked.Store(0)
	k.looked.Store(time.Now().Unix())
	for ctx.Err() == nil {
		wait := time.NewTimer(k.fireDue(ctx))
		select {
		case <-ctx.Done():
		case <-k.changed:
		case <-wait.C:
		}
		wait.Stop()
	}
}

// stuck reports whether a queue that should be running has missed several of its looks.
func (k *scheduler) stuck() bool {
	looked := k.looked.Load()
	return looked != 0 && time.Since(time.Unix(looked, 0)) > 5*longestWait
}

// fireDue fires all that is due, and returns how long nothing is.
func (k *scheduler) fireDue(ctx context.Context) time.Duration {
	for {
		next, wait, err := k.next(ctx)
		if err == nil {
			k.looked.Store(time.Now().Unix())
		}
		switch {
		case err != nil:
		case wait > 0:
			return min(wait, longestWait)
		case next.Think:
			k.think(ctx, next)
		default:
			err = k.fire(ctx, next, nil)
		}
		if err != nil {
			if ctx.Err() == nil {
				k.e.log.Error("the timers are held up", "cause", err)
			}
			return firstRetry
		}
	}
}

// next returns the first timer that can be started, and how long until then.
func (k *scheduler) next(ctx context.Context) (next storedTimer, wait time.Duration, err error) {
	err = k.e.view(ctx, func(t *transaction) error {
		wait = longestWait
		for page := (store.Range{Prefix: k.queue, Limit: 1}); ; page.Limit = dueBatch {
			timers := games.Scan[storedTimer](t, page)
			for _, a := range timers {
				_, busy := k.thinking.Load(a.Value.Nonce)
				left := a.Value.Fires.Sub(t.now)
				if left > 0 || !busy && (!a.Value.Think || len(k.thinkers) < cap(k.thinkers)) {
					next, wait = a.Value, left
					return nil
				}
				page.After = string(a.Key)
			}
			if len(timers) < page.Limit {
				return nil
			}
		}
	})
	return next, wait, err
}

func (k *scheduler) think(ctx context.Context, a storedTimer) {
	k.thinking.Store(a.Nonce, true)
	k.thinkers <- struct{}{}
	k.working.Go(func() {
		if err := k.thinkAndFire(ctx, a); err != nil && ctx.Err() == nil {
			k.e.log.Error("a bot's turn was not stored", "cause", err)
			select {
			case <-ctx.Done():
			case <-time.After(firstRetry):
			}
		}
		k.thinking.Delete(a.Nonce)
		<-k.thinkers
		k.changed.raise()
	})
}

func (k *scheduler) thinkAndFire(ctx context.Context, a storedTimer) error {
	fault := k.e.view(ctx, func(t *transaction) (err error) {
		thinker, thinks := k.e.gameNamed(a.Game).(games.Thinker)
		if !thinks {
			return errors.New("the game cannot think")
		}
		a.Thought, err = thinker.Think(&world{transaction: t, game: a.Game}, a.Timer)
		return err
	})
	return k.fire(ctx, a, fault)
}

func (e *Engine) gameNamed(name string) games.Game {
	if game := e.games[name]; game != nil {
		return game.Game
	}
	return nil
}

// fire runs a timer, unless it has been replaced. One that fails is put off.
func (k *scheduler) fire(ctx context.Context, a storedTimer, thinkFault error) error {
	var fault error
	err := k.e.update(ctx, func(t *transaction) error {
		fault = nil
		if stored, _ := t.storedTimer(a.Game, a.Name); stored.Nonce != a.Nonce {
			t.adopt(a)
			return nil
		}
		later := a
		later.Fires = t.due(a)
		if later.Fires.After(t.now) {
			t.putTimer(later)
			return nil
		}
		fault = thinkFault
		if fault == nil {
			fault = t.wake(a)
		}
		if fault != nil {
			later.Fires = t.now.Add(min(firstRetry<<min(a.Failures, 8), time.Hour))
			later.Failures++
			t.putTimer(later)
		}
		return nil
	})
	k.e.meters.timers.WithLabelValues(resultOf(cmp.Or(err, fault))).Inc()
	if err == nil && fault != nil {
		k.e.log.Error("a timer failed, and will be tried again", "game", a.Game, "timer", a.Name, "cause", fault)
	}
	if err == nil && a.Failures+1 >= lastingFailures {
		k.noteLasting(a, fault)
	}
	return err
}

// noteLasting makes known how a timer that has kept failing did this time.
func (k *scheduler) noteLasting(a storedTimer, fault error) {
	job := a.Game + "/" + a.Name
	if fault == nil {
		k.e.warnings.clear(job)
		return
	}
	k.e.warnings.set(job, "the job "+job+" keeps failing")
	k.e.alert(a.Game, games.T("bot.alert.job").With("job", games.Sym(job)).With("cause", causeOf(fault)))
}

func (t *transaction) wake(a storedTimer) error {
	waker, wakes := t.e.gameNamed(a.Game).(games.Waker)
	if !wakes {
		return fmt.Errorf("the game %s has no Wake", a.Game)
	}
	then := *t
	if !a.Deadline {
		then.now = t.timeOf(a)
	}
	return then.attempt(world{game: a.Game}, func(w *world) error {
		w.deleteTimer(a.Game, a.Name)
		if a.Spec != "" {
			if err := w.putCron(a, a.wall(t.e.options.Zone), a.At); err != nil {
				return err
			}
		}
		return waker.Wake(w, a.Timer)
	})
}
