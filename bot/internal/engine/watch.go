package engine

import (
	"context"
	"errors"
	"time"

	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// watchEvery is how often the platforms' state is looked at, and probeEvery how often a shared store is.
	watchEvery, probeEvery = 15 * time.Second, time.Second
)

// watch tells the admins of what goes wrong without a tap to show it.
func (e *Engine) watch(ctx context.Context) {
	_, replicated := e.Host.Store.(store.Shared)
	every := watchEvery
	if replicated {
		every = probeEvery
	}
	for alive := true; alive; alive = pace.Sleep(ctx, every) {
		if replicated {
			e.watchStore(ctx)
		}
		e.Host.RereadAdmins(ctx)
		e.watchClock()
		e.Health.WatchPlatforms()
	}
}

// watchStore notices an outage and its end, and learns how far the other replicas' clocks have come.
func (e *Engine) watchStore(ctx context.Context) {
	err := e.View(ctx, func(t *txn.Tx) error {
		e.Host.LearnMark(hosting.MarkRecord.Value(t))
		return nil
	})
	if errors.Is(err, store.ErrUnavailable) {
		e.Health.NoteOutage(err)
	} else if err == nil && e.Health.EndOutage() {
		e.wakeLoops()
	}
}

func (e *Engine) watchClock() {
	ahead := e.Host.Mark().Ahead(e.Now())
	if ahead == 0 {
		e.Health.Warnings.Clear("clock")
	} else if text := hosting.AheadError(ahead).Error(); e.Health.Warnings.Set("clock", text) {
		e.Host.Log.Warn(text)
		e.Alert(games.T("bot.alert.ahead").With("span", games.Span(ahead)).With("offset", games.Sym(ahead.String())))
	}
}
