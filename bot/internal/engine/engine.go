// Package engine puts the bot's parts together, and runs them.
package engine

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/lead"
	"gatehouse/bot/internal/render"
	"gatehouse/bot/internal/scheduler"
	"gatehouse/bot/internal/sender"
	"gatehouse/bot/internal/step"
	"gatehouse/bot/internal/timers"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/upkeep"
	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

// laneDepth is more taps than a person makes while one commits.
const laneDepth = 64

// An Engine runs games on a store.
type Engine struct {
	*txn.Runner
	*step.Taps
	leader          *lead.Leader
	renderer        *render.Renderer
	keeper          *upkeep.Keeper
	calendar, turns *scheduler.Scheduler
	senders         map[games.Platform]*sender.Sender
	// lanes keeps each user's taps and redraws in order.
	lanes *lane.Lanes[func()]
}

var _ bot.Engine = (*Engine)(nil)

// New prepares an engine, and the store for it.
func New(ctx context.Context, options hosting.Options) (*Engine, error) {
	keeper, err := upkeep.New(options)
	if err != nil {
		return nil, err
	}
	runner := keeper.Runner
	e := &Engine{
		Runner: runner, keeper: keeper, senders: map[games.Platform]*sender.Sender{},
		calendar: scheduler.New(runner, timers.CalendarQueue), turns: scheduler.New(runner, timers.TurnQueue),
		lanes: lane.New(laneDepth, func(_ string, job func()) { job() }),
	}
	renderer := &render.Renderer{Runner: runner}
	e.renderer, e.Taps, e.leader = renderer, step.New(renderer, e.lanes), lead.New(runner.Health, e.wakeLoops)
	for _, adapter := range options.Adapters {
		e.senders[adapter.Platform()] = sender.New(renderer, adapter, e.lanes)
	}
	runner.Committed = e.wake
	e.addGauges()
	e.Host.RereadAdmins(ctx)
	err = keeper.Open(ctx)
	if err == nil {
		err = e.Update(ctx, timers.Schedule)
	}
	if store.IsDamage(err) {
		return nil, fmt.Errorf("%w: run `gatehouse repair`", err)
	} else if err != nil {
		return nil, err
	}
	return e, nil
}

// Commands implements bot.Engine.
func (e *Engine) Commands() []bot.Command { return e.Host.Commands() }

// Admins implements bot.Engine.
func (e *Engine) Admins(platform games.Platform) ([]string, <-chan struct{}) {
	return e.Host.AdminsOn(platform)
}

// Say implements bot.Engine.
func (e *Engine) Say(language string, text games.Text) string { return e.Host.Say(language, text) }

// Catalog implements bot.Engine.
func (e *Engine) Catalog() locales.Catalog { return e.Host.Catalog }

// Now implements bot.Engine.
func (e *Engine) Now() time.Time { return e.Host.Now() }

// Store implements bot.Engine.
func (e *Engine) Store() store.Store { return e.Host.Store }

// SetLinks implements bot.Engine.
func (e *Engine) SetLinks(platform games.Platform, prefix string) { e.Host.SetLinks(platform, prefix) }

// Leads implements bot.Engine.
func (e *Engine) Leads() bool { return e.leader.Leads() }

// WhileReceiving implements bot.Engine.
func (e *Engine) WhileReceiving(ctx context.Context, name games.Platform, work func(context.Context) error) error {
	return e.leader.WhileReceiving(ctx, name, work)
}

// SetHearing implements bot.Engine.
func (e *Engine) SetHearing(name games.Platform, hearing bool) { e.Health.SetHearing(name, hearing) }

// Log implements bot.Engine.
func (e *Engine) Log(name games.Platform) *slog.Logger { return e.Health.Log(name) }

// Alert implements bot.Engine.
func (e *Engine) Alert(text games.Text) { e.Health.Alert(text) }

// Guard implements bot.Engine.
func (e *Engine) Guard(work string) { e.Health.Recovered(work, recover()) }

// Resume, FireNext and Deliver let a simulation do, one piece at a time, what a running engine does by itself.

// FireNext fires the first timer that is due, and reports whether there was one.
func (e *Engine) FireNext() bool { return e.turns.FireNext() || e.calendar.FireNext() }

// Deliver hands the outbox to the adapters, and reports whether it held anything.
func (e *Engine) Deliver() (found bool) {
	for _, name := range e.Host.Platforms {
		found = e.senders[name].SendAll() || found
	}
	return found
}
