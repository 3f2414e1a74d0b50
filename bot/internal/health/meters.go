package health

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"gatehouse/store"
)

// Meters are the metrics that count what happens.
type Meters struct {
	Registry                              *prometheus.Registry
	Taps, Commits, Timers, platformErrors *prometheus.CounterVec
	Latency                               prometheus.Histogram
}

func newMeters(db store.Store) Meters {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	made := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return made.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	if shared, replicated := db.(store.Shared); replicated {
		trips := prometheus.CounterOpts{Name: "gatehouse_store_round_trips_total", Help: "Calls to the database."}
		reruns := prometheus.CounterOpts{
			Name: "gatehouse_store_reruns_total", Help: "Transactions that ran again because another came between.",
		}
		made.NewCounterFunc(trips, func() float64 { return float64(shared.Stats().RoundTrips) })
		made.NewCounterFunc(reruns, func() float64 { return float64(shared.Stats().Reruns) })
	}
	return Meters{
		Registry: registry,
		Taps: counter("gatehouse_taps_total",
			"Taps, by result: done, refused, double, failed, flood or crowd.", "platform", "result"),
		Commits:        counter("gatehouse_commits_total", "Transactions, by result: done or failed.", "result"),
		Timers:         counter("gatehouse_timers_total", "Timers that fired, by result: done or failed.", "result"),
		platformErrors: counter("gatehouse_platform_errors_total", "Failed calls and lost connections.", "platform"),
		Latency: made.NewHistogram(prometheus.HistogramOpts{
			Name: "gatehouse_tap_seconds", Help: "Time from a tap's arrival to its worded screen.",
			Buckets: prometheus.ExponentialBuckets(0.001, 2, 13),
		}),
	}
}

// ResultOf returns the label of a result.
func ResultOf(err error) string {
	if err != nil {
		return "failed"
	}
	return "done"
}
