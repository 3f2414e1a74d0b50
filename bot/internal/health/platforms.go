package health

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"gatehouse/games"
)

type platform struct {
	downSince atomic.Pointer[time.Time]
	// told is the length of the outage that the admins know of. Only WatchPlatforms uses it.
	told time.Duration
}

func (p *platform) downFor() time.Duration {
	if since := p.downSince.Load(); since != nil {
		return time.Since(*since)
	}
	return 0
}

// WatchPlatforms tells of a platform's outage, and of its end, which is all that an admin on that platform can learn.
func (m *Monitor) WatchPlatforms() {
	for _, name := range m.Host.Platforms {
		tell := func(news games.Text, span time.Duration) {
			m.AlertAbout(string(name), news.With("platform", games.Sym(string(name))).With("span", games.Span(span)))
		}
		p := m.platforms[name]
		switch down := p.downFor(); {
		case down > maxDown:
			if p.told == 0 {
				tell(games.T("bot.alert.down"), down)
			}
			p.told = down
		case p.told > 0:
			tell(games.T("bot.alert.back"), p.told)
			p.told = 0
		}
	}
}

// SilentPlatforms names each platform that has been down for too long.
func (m *Monitor) SilentPlatforms() (faults []string) {
	for _, name := range m.Host.Platforms {
		if down := m.platforms[name].downFor(); down > maxDown {
			faults = append(faults, fmt.Sprintf("%s has not been heard for %v", name, down.Round(time.Second)))
		}
	}
	return faults
}

// SetHearing records whether taps from a platform can reach the engine now.
func (m *Monitor) SetHearing(name games.Platform, hearing bool) {
	if p := m.platforms[name]; hearing {
		p.downSince.Store(nil)
	} else {
		p.downSince.CompareAndSwap(nil, new(time.Now()))
	}
}

// Log returns the logger for a platform's adapter. Its warnings count as that platform's errors.
func (m *Monitor) Log(name games.Platform) *slog.Logger {
	warnings := m.Meters.platformErrors.WithLabelValues(string(name))
	return slog.New(countingHandler{m.Host.Log.With("platform", name).Handler(), warnings})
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
