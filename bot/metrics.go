package bot

import (
	"context"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"gatehouse/games"
	"gatehouse/store"
)

type meters struct {
	registry                              *prometheus.Registry
	taps, commits, timers, platformErrors *prometheus.CounterVec
	latency                               prometheus.Histogram
}

func newMeters(e *Engine) meters {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	made := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return made.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	gauge := func(name, help string, labels prometheus.Labels, read func(*transaction) float64) {
		made.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: labels}, func() float64 {
			ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
			defer cancel()
			var value float64
			if e.view(ctx, func(t *transaction) error { value = read(t); return nil }) != nil {
				return math.NaN()
			}
			return value
		})
	}
	for _, name := range e.platformNames {
		gauge("gatehouse_outbox_letters", "Stored sends that wait, counted up to 1000.", prometheus.Labels{"platform": string(name)}, func(t *transaction) float64 {
			return float64(len(t.Scan(store.Range{Prefix: outboxOf(name)})))
		})
	}
	gauge("gatehouse_timer_lag_seconds", "How long the oldest due timer has waited.", nil, func(t *transaction) (lag float64) {
		for _, queue := range []string{calendarQueue, turnQueue} {
			for _, first := range games.Scan[storedTimer](t, store.Range{Prefix: queue, Limit: 1}) {
				lag = max(lag, t.now.Sub(first.Value.Fires).Seconds())
			}
		}
		return lag
	})
	gauge("gatehouse_leading", "1 on the replica that runs the timers and sends the notices.", nil, func(*transaction) float64 {
		if !e.Leads() {
			return 0
		}
		return 1
	})
	gauge("gatehouse_warnings", "What is wrong although the bot serves: damaged records, jobs that keep failing, a store ahead of the clock.", nil, func(*transaction) float64 {
		return float64(len(e.warnings.list()))
	})
	if shared, replicated := e.store.(store.Shared); replicated {
		made.NewCounterFunc(prometheus.CounterOpts{Name: "gatehouse_store_round_trips_total", Help: "Calls to the database."},
			func() float64 { return float64(shared.Stats().RoundTrips) })
		made.NewCounterFunc(prometheus.CounterOpts{Name: "gatehouse_store_reruns_total", Help: "Transactions that ran again because another came between."},
			func() float64 { return float64(shared.Stats().Reruns) })
	}
	return meters{
		registry:       registry,
		taps:           counter("gatehouse_taps_total", "Taps, by result: done, refused, double, failed, flood or crowd.", "platform", "result"),
		commits:        counter("gatehouse_commits_total", "Transactions, by result: done or failed.", "result"),
		timers:         counter("gatehouse_timers_total", "Timers that fired, by result: done or failed.", "result"),
		platformErrors: counter("gatehouse_platform_errors_total", "Failed calls and lost connections.", "platform"),
		latency: made.NewHistogram(prometheus.HistogramOpts{
			Name: "gatehouse_tap_seconds", Help: "Time from a tap's arrival to its worded screen.", Buckets: prometheus.ExponentialBuckets(0.001, 2, 13),
		}),
	}
}

func resultOf(err error) string {
	if err != nil {
		return "failed"
	}
	return "done"
}

func (r Reply) result() string {
	switch {
	case r.Failed:
		return "failed"
	case r.Ignored:
		return "double"
	case r.Refused:
		return "refused"
	}
	return "done"
}

// A countingHandler counts the warnings that it logs.
type countingHandler struct {
	slog.Handler
	warnings prometheus.Counter
}

func (h countingHandler) Handle(ctx context.Context, record slog.Record) error {
	if record.Level >= slog.LevelWarn {
		h.warnings.Inc()
	}
	return h.Handler.Handle(ctx, record)
}

// Ops returns the handler of /healthz and /metrics.
func (e *Engine) Ops() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(e.meters.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		faults, warnings := e.health(r.Context())
		switch {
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
