package engine

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/timers"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
	"gatehouse/store"
)

// Ops returns the handler of /healthz and /metrics.
func (e *Engine) Ops() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(e.Health.Meters.Registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		switch faults, warnings := e.faults(r.Context()), e.Health.Warnings.List(); {
		case len(faults) > 0:
			http.Error(w, strings.Join(append(faults, warnings...), "\n"), http.StatusServiceUnavailable)
		case len(warnings) > 0:
			fmt.Fprintln(w, "serving, but:\n"+strings.Join(warnings, "\n"))
		default:
			fmt.Fprintln(w, "ok")
		}
	})
	return routes
}

// faults returns what keeps the bot from serving.
func (e *Engine) faults(ctx context.Context) []string {
	faults := append(e.Health.Faults.List(), e.Health.SilentPlatforms()...)
	if e.Leads() && (e.calendar.Stuck() || e.turns.Stuck()) {
		faults = append(faults, "the timers are held up")
	}
	ctx, cancel := context.WithTimeout(ctx, hosting.ProbeTimeout)
	defer cancel()
	read := func(t *txn.Tx) error {
		store.Peek(t, string(hosting.SaltRecord))
		return nil
	}
	// Without taps, only a write of its own can show that there is room again.
	rewrite := func(t *txn.Tx) error {
		hosting.SaltRecord.Put(t, e.Host.Salt)
		return nil
	}
	if e.View(ctx, read) != nil {
		faults = append(faults, "the store cannot be read")
	} else if e.Health.Unsaved() && e.Update(ctx, rewrite) != nil {
		faults = append(faults, "the store cannot be written")
	}
	return faults
}

// addGauges adds the metrics that are read when they are asked for.
func (e *Engine) addGauges() {
	gauge := func(name, help string, labels prometheus.Labels, read func(*txn.Tx) float64) {
		options := prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: labels}
		promauto.With(e.Health.Meters.Registry).NewGaugeFunc(options, func() float64 {
			ctx, cancel := context.WithTimeout(context.Background(), hosting.ProbeTimeout)
			defer cancel()
			var value float64
			if e.View(ctx, func(t *txn.Tx) error { value = read(t); return nil }) != nil {
				return math.NaN()
			}
			return value
		})
	}
	for _, name := range e.Host.Platforms {
		waiting := func(t *txn.Tx) float64 { return float64(len(t.Scan(store.Range{Prefix: outbox.Prefix(name)}))) }
		labels := prometheus.Labels{"platform": string(name)}
		gauge("gatehouse_outbox_letters", "Stored sends that wait, counted up to 1000.", labels, waiting)
	}
	gauge("gatehouse_timer_lag_seconds", "How long the oldest due timer has waited.", nil, func(t *txn.Tx) (lag float64) {
		for _, queue := range []string{timers.CalendarQueue, timers.TurnQueue} {
			for _, first := range games.Scan[timers.Timer](t, store.Range{Prefix: queue, Limit: 1}) {
				lag = max(lag, t.Now().Sub(first.Value.Fires).Seconds())
			}
		}
		return lag
	})
	gauge("gatehouse_leading", "1 on the replica that runs the timers and sends the notices.", nil, func(*txn.Tx) float64 {
		if !e.Leads() {
			return 0
		}
		return 1
	})
	const warnings = "What is wrong although the bot serves: damaged records, jobs that keep failing, a store ahead of the clock."
	gauge("gatehouse_warnings", warnings, nil, func(*txn.Tx) float64 { return float64(len(e.Health.Warnings.List())) })
}
