// Package health knows what is wrong with the bot, tells the admins, restarts loops that panic, and counts what happens.
package health

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/pace"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// maxDown outlasts a reconnect and a hung poll.
	maxDown = 3 * time.Minute
	// alertGap keeps one lasting fault from flooding the admins.
	alertGap = time.Hour
	// An outage of the store is told each time, unless it comes and goes more than outageBurst times in as many outageGaps.
	outageGap, outageBurst = time.Minute, 20
	// maxCause is how much of an error an alert quotes.
	maxCause = 200
)

// A Monitor is the health of one engine.
type Monitor struct {
	Host   *hosting.Host
	Meters Meters
	// Faults fail the health check, and Warnings only show in it.
	Faults, Warnings Troubles

	alerts, outageAlerts *pace.Limits
	platforms            map[games.Platform]*platform
	// awaySince is when the store stopped answering, and unsaved tells that the last commit failed.
	awaySince atomic.Pointer[time.Time]
	unsaved   atomic.Bool
}

// New returns the monitor of a healthy bot.
func New(host *hosting.Host) *Monitor {
	m := &Monitor{
		Host: host, Meters: newMeters(host.Store), platforms: map[games.Platform]*platform{},
		alerts: pace.NewLimits(1/alertGap.Seconds(), 1), outageAlerts: pace.NewLimits(1/outageGap.Seconds(), outageBurst),
	}
	for _, name := range host.Platforms {
		m.platforms[name] = &platform{}
	}
	return m
}

// NoteCommit counts a commit, and tells the admins if it has failed.
func (m *Monitor) NoteCommit(err error) {
	m.Meters.Commits.WithLabelValues(ResultOf(err)).Inc()
	m.unsaved.Store(err != nil)
	if errors.Is(err, store.ErrUnavailable) {
		m.NoteOutage(err)
	} else if err != nil {
		m.Alert(games.T("bot.alert.store").With("cause", CauseOf(err)))
	}
}

// Unsaved reports whether the last commit has failed.
func (m *Monitor) Unsaved() bool { return m.unsaved.Load() }

// NoteOutage tells once that the database is away.
func (m *Monitor) NoteOutage(cause error) {
	if m.awaySince.CompareAndSwap(nil, new(time.Now())) {
		m.Host.Log.Error("the database is away", "cause", cause)
		m.alertOfOutage(games.T("bot.alert.away").With("cause", CauseOf(cause)))
	}
}

// EndOutage tells that the database is back, and reports whether it was away.
func (m *Monitor) EndOutage() bool {
	since := m.awaySince.Swap(nil)
	if since != nil {
		away := time.Since(*since).Round(time.Second) + time.Second
		m.Host.Log.Info("the database is back", "after", away)
		m.alertOfOutage(games.T("bot.alert.back").With("platform", games.Sym("PostgreSQL")).With("span", games.Span(away)))
	}
	return since != nil
}

// Recovered logs what recover has returned, if that is a panic.
func (m *Monitor) Recovered(work string, cause any) {
	if cause != nil {
		m.Host.Log.Error("panic", "in", work, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
	}
}
