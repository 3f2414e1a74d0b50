package bot

import (
	"context"
	"sync"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/pace"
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

func (o *leadership) begin(term context.Context) {
	o.mu.Lock()
	defer o.mu.Unlock()
	close(o.changed)
	o.term, o.changed = term, make(chan struct{})
}

// current returns the term, or nil if this process does not lead.
func (o *leadership) current() (term context.Context, changed <-chan struct{}) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.term != nil && o.term.Err() == nil {
		term = o.term
	}
	return term, o.changed
}

// WhileLeading runs work whenever this process is the one of its store that
// leads, until ctx ends or work returns by itself. On a file, that is always.
func (e *Engine) WhileLeading(ctx context.Context, work func(context.Context) error) error {
	for ctx.Err() == nil {
		term, changed := e.leadership.current()
		if term == nil {
			select {
			case <-ctx.Done():
			case <-changed:
			}
			continue
		}
		both, cancel := joined(ctx, term)
		err := work(both)
		deposed := both.Err() != nil
		cancel()
		if err != nil || !deposed {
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
	for alive := true; alive; alive = pace.Sleep(ctx, leadRetry) {
		held := holding
		if shared, replicated := e.store.(store.Shared); replicated {
			// A database that is away shows in the taps and in the health check.
			held, _ = shared.TryLead(holding, e.wakeLoops)
			if held != nil {
				e.log.Info("this replica leads")
			}
		}
		if held != nil {
			term, cancel := joined(ctx, held)
			e.lead(term, caughtUp)
			cancel()
		}
		caughtUp()
	}
}

func (e *Engine) lead(term context.Context, caughtUp func()) {
	for e.update(term, (*transaction).resume) != nil {
		caughtUp()
		if !pace.Sleep(term, leadRetry) {
			return
		}
	}
	first, cancel := context.WithTimeout(term, catchUp)
	e.calendar.fireDue(first)
	cancel()
	e.leadership.begin(term)
	caughtUp()
	var jobs sync.WaitGroup
	for _, job := range e.options.Jobs {
		jobs.Go(func() { job(term, e) })
	}
	jobs.Go(func() { e.turns.run(term) })
	e.calendar.run(term)
	jobs.Wait()
}

// resume ends a time in which nobody led, which counts against no player.
func (t *transaction) resume() error {
	switches := menu.SwitchesRecord.Value(t)
	switches.Resumed = t.now
	menu.SwitchesRecord.Put(t, switches)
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
	if shared, replicated := e.store.(store.Shared); replicated {
		if term, _ := e.leadership.current(); term == nil {
			shared.Nudge()
		}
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
