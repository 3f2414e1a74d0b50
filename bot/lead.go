package bot

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/pace"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// leadRetry is how often a replica asks for the lead, and so how long the lead stays vacant.
	leadRetry = time.Second
	// catchUp is how long taps wait for what fell due meanwhile. A longer job goes on beside them.
	catchUp = 2 * time.Second
)

// leadership tells whether this replica runs the timers, the outbox and the polling.
type leadership struct {
	mu sync.Mutex
	// term lasts while it leads. changed is closed when the next one begins.
	term    context.Context
	changed chan struct{}
}

func (l *leadership) begin(term context.Context) {
	l.mu.Lock()
	defer l.mu.Unlock()
	close(l.changed)
	l.term, l.changed = term, make(chan struct{})
}

// current returns the term, or nil if this process does not lead.
func (l *leadership) current() (term context.Context, changed <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.term != nil && l.term.Err() == nil {
		term = l.term
	}
	return term, l.changed
}

// WhileLeading runs work whenever this process is the one of its store that
// leads, until ctx ends or work returns by itself. On a file, that is always.
func (e *Engine) WhileLeading(ctx context.Context, work func(context.Context) error) error {
	return e.during(ctx, &e.leadership, "the leader's work", work)
}

// WhileReceiving is WhileLeading for an adapter's way of getting taps. While the store is away the last
// leader goes on, to tell the players so. It should give way to any other that has come to lead.
func (e *Engine) WhileReceiving(ctx context.Context, name games.Platform, work func(context.Context) error) error {
	return e.during(ctx, &e.reception, "receiving from "+string(name), work)
}

// Leads reports whether this process is the one of its store that leads.
func (e *Engine) Leads() bool {
	term, _ := e.leadership.current()
	return term != nil
}

// during runs work in each term, supervised. What it returns as its term ends is no reason to stop.
func (e *Engine) during(ctx context.Context, terms *leadership, name string, work func(context.Context) error) (err error) {
	for ctx.Err() == nil {
		term, changed := terms.current()
		if term == nil {
			select {
			case <-ctx.Done():
			case <-changed:
			}
			continue
		}
		both, cancel := joined(ctx, term)
		e.supervise(both, name, func(ctx context.Context) { err = work(ctx) })
		deposed := both.Err() != nil
		cancel()
		if !deposed {
			return err
		}
	}
	return nil
}

// joined returns a context that ends with either of two.
func joined(a, b context.Context) (context.Context, context.CancelFunc) {
	both, cancel := context.WithCancel(a)
	detach := context.AfterFunc(b, cancel)
	return both, func() { detach(); cancel() }
}

// seekLead leads whenever the store allows, until ctx ends. The lead itself is
// kept until holding ends, so that the last sends finish first. caughtUp is
// called once what fell due meanwhile has run, or is another replica's work.
func (e *Engine) seekLead(ctx, holding context.Context, caughtUp func()) {
	stopReceiving := func() {}
	defer func() { stopReceiving() }()
	for alive := true; alive; alive = pace.Sleep(ctx, leadRetry) {
		held, err := e.tryLead(holding)
		if held == nil && err == nil {
			stopReceiving() // another leads
		} else if held != nil {
			term, cancel := joined(ctx, held)
			e.lead(term, func() {
				if current, _ := e.reception.current(); current == nil {
					var receiving context.Context
					receiving, stopReceiving = context.WithCancel(ctx)
					e.reception.begin(receiving)
				}
				caughtUp()
			})
			cancel()
		}
		caughtUp()
	}
}

// tryLead returns a context that lasts while this process leads, or nil if it does not.
func (e *Engine) tryLead(holding context.Context) (context.Context, error) {
	shared, replicated := e.store.(store.Shared)
	if !replicated {
		return holding, nil
	}
	held, err := shared.TryLead(holding, e.wakeLoops)
	if err == nil {
		e.troubles.clear("lead")
	} else if !errors.Is(err, context.Canceled) {
		e.troubles.set("lead", "this replica cannot ask for the lead")
	}
	if held != nil {
		e.log.Info("this replica leads")
	}
	return held, err
}

// lead runs the leader's loops for a term. It calls ready once taps may come, which they also may while the store takes no commit.
func (e *Engine) lead(term context.Context, ready func()) {
	for e.resume(term) != nil {
		ready()
		if !pace.Sleep(term, leadRetry) {
			return
		}
	}
	first, cancel := context.WithTimeout(term, catchUp)
	e.calendar.fireDue(first)
	cancel()
	e.leadership.begin(term)
	ready()
	var loops sync.WaitGroup
	for i, job := range e.options.Jobs {
		loops.Go(func() { e.supervise(term, fmt.Sprint("job ", i+1), func(ctx context.Context) { job(ctx, e) }) })
	}
	loops.Go(func() { e.supervise(term, "the daily check", e.scrub) })
	loops.Go(func() { e.supervise(term, "the turn timers", e.turns.run) })
	e.supervise(term, "the calendar", e.calendar.run)
	loops.Wait()
}

// resume ends a time in which nobody led, which counts against no player. A step that needs a damaged record is left out.
func (e *Engine) resume(ctx context.Context) error {
	steps := []func(*transaction) error{func(t *transaction) error {
		switches := menu.SwitchesRecord.Value(t)
		switches.Resumed = t.now
		menu.SwitchesRecord.Put(t, switches)
		return nil
	}}
	for _, game := range e.options.Games {
		if starter, starts := game.(menu.Starter); starts {
			steps = append(steps, func(t *transaction) error {
				return t.attempt(world{game: game.Info().Name}, func(w *world) error { starter.Start(w); return nil })
			})
		}
	}
	for _, step := range steps {
		if err := e.update(ctx, step); err != nil && !isDamage(err) {
			return err
		}
	}
	return nil
}

func (e *Engine) wakeLoops() {
	e.calendar.changed.raise()
	e.turns.changed.raise()
	for _, p := range e.platforms {
		p.outboxChanged.raise()
	}
}

// wake tells the loops, wherever they run, of the work that a transaction has stored.
func (e *Engine) wake(did *effects) {
	if !did.timers && len(did.outbox) == 0 {
		return
	}
	if shared, replicated := e.store.(store.Shared); replicated && !e.Leads() {
		shared.Nudge()
	}
	if did.timers {
		e.calendar.changed.raise()
		e.turns.changed.raise()
	}
	for _, name := range did.outbox {
		if p := e.platforms[name]; p != nil {
			p.outboxChanged.raise()
		}
	}
}
