// Package lead decides which replica of a store runs the timers, the outbox and the polling.
package lead

import (
	"context"
	"errors"
	"time"

	"gatehouse/bot/internal/health"
	"gatehouse/bot/internal/pace"
	"gatehouse/games"
	"gatehouse/store"
)

// Retry is how often a replica asks for the lead, and so how long the lead stays vacant.
const Retry = time.Second

// A Leader seeks the lead of a store, and runs work while it has it.
type Leader struct {
	health *health.Monitor
	// nudged is called when another replica has stored work.
	nudged func()
	// leading has a term while this replica leads. receiving tells the adapters whether it should poll for updates.
	leading, receiving terms
}

// New returns a leader that does not lead yet.
func New(monitor *health.Monitor, nudged func()) *Leader {
	return &Leader{
		health: monitor, nudged: nudged, leading: terms{changed: make(chan struct{})}, receiving: terms{changed: make(chan struct{})},
	}
}

// WhileLeading runs work whenever this process leads, until ctx ends or work returns by itself.
func (l *Leader) WhileLeading(ctx context.Context, name string, work func(context.Context) error) error {
	return l.during(ctx, &l.leading, name, work)
}

// Begin makes it known that this process leads for a term.
func (l *Leader) Begin(term context.Context) { l.leading.begin(term) }

// WhileReceiving is WhileLeading for an adapter's way of getting taps. While the store is away the last
// leader goes on, to tell the players so. It should give way to any other that has come to lead.
func (l *Leader) WhileReceiving(ctx context.Context, name games.Platform, work func(context.Context) error) error {
	return l.during(ctx, &l.receiving, "receiving from "+string(name), work)
}

// Leads reports whether this process is the one of its store that leads.
func (l *Leader) Leads() bool {
	term, _ := l.leading.current()
	return term != nil
}

// during runs work in each term, supervised. What it returns as its term ends is no reason to stop.
func (l *Leader) during(ctx context.Context, of *terms, name string, work func(context.Context) error) (err error) {
	for ctx.Err() == nil {
		term, changed := of.current()
		if term == nil {
			select {
			case <-ctx.Done():
			case <-changed:
			}
			continue
		}
		both, cancel := joined(ctx, term)
		l.health.Supervise(both, name, func(ctx context.Context) { err = work(ctx) })
		deposed := both.Err() != nil
		cancel()
		if !deposed {
			return err
		}
	}
	return nil
}

// Seek calls lead whenever the store allows, until ctx ends. The lead itself is
// kept until holding ends, so that the last sends finish first. caughtUp is
// called once what fell due meanwhile has run, or is another replica's work.
func (l *Leader) Seek(ctx, holding context.Context, lead func(term context.Context, ready func()), caughtUp func()) {
	stopReceiving := func() {}
	defer func() { stopReceiving() }()
	for alive := true; alive; alive = pace.Sleep(ctx, Retry) {
		held, err := l.tryLead(holding)
		if held == nil && err == nil {
			stopReceiving() // another leads
		} else if held != nil {
			term, cancel := joined(ctx, held)
			lead(term, func() {
				if current, _ := l.receiving.current(); current == nil {
					var receiving context.Context
					receiving, stopReceiving = context.WithCancel(ctx)
					l.receiving.begin(receiving)
				}
				caughtUp()
			})
			cancel()
		}
		caughtUp()
	}
}

// tryLead returns a context that lasts while this process leads, or nil if it does not.
func (l *Leader) tryLead(holding context.Context) (context.Context, error) {
	shared, replicated := l.health.Host.Store.(store.Shared)
	if !replicated {
		return holding, nil
	}
	held, err := shared.TryLead(holding, l.nudged)
	if err == nil {
		l.health.Faults.Clear("lead")
	} else if !errors.Is(err, context.Canceled) {
		l.health.Faults.Set("lead", "this replica cannot ask for the lead")
	}
	if held != nil {
		l.health.Host.Log.Info("this replica leads")
	}
	return held, err
}
