package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// maxDown outlasts a reconnect and a hung poll.
	maxDown = 3 * time.Minute
	// watchEvery is how often the platforms' state is looked at.
	watchEvery = 15 * time.Second
	// alertGap keeps one lasting fault from flooding the admins.
	alertGap = time.Hour
	// probeTimeout bounds a look at a store that may be away.
	probeTimeout = 2 * time.Second
)

// A platform is an adapter with the engine's state about it.
type platform struct {
	Adapter
	traits        Traits
	outboxChanged signal
	downSince     atomic.Pointer[time.Time]
}

func newPlatform(adapter Adapter) *platform {
	p := &platform{Adapter: adapter, outboxChanged: make(signal, 1)}
	if described, has := adapter.(Described); has {
		p.traits = described.Traits()
	}
	return p
}

func (e *Engine) traitsOf(name games.Platform) Traits {
	if p := e.platforms[name]; p != nil {
		return p.traits
	}
	return Traits{}
}

func (p *platform) downFor() time.Duration {
	if since := p.downSince.Load(); since != nil {
		return time.Since(*since)
	}
	return 0
}

// SetHearing records whether taps from a platform can reach the engine now.
func (e *Engine) SetHearing(name games.Platform, hearing bool) {
	if p := e.platforms[name]; hearing {
		p.downSince.Store(nil)
	} else {
		p.downSince.CompareAndSwap(nil, new(time.Now()))
	}
}

// Log returns the logger for a platform's adapter. Its warnings count as that platform's errors.
func (e *Engine) Log(name games.Platform) *slog.Logger {
	return slog.New(countingHandler{e.log.With("platform", name).Handler(), e.meters.platformErrors.WithLabelValues(string(name))})
}

// health returns what keeps the bot from serving, if anything.
func (e *Engine) health(ctx context.Context) error {
	var faults []error
	for _, name := range e.platformNames {
		if down := e.platforms[name].downFor(); down > maxDown {
			faults = append(faults, fmt.Errorf("%s has not been heard for %v", name, down.Round(time.Second)))
		}
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	if e.store.View(ctx, func(r store.Reader) error { saltRecord.Get(r); return nil }) != nil {
		faults = append(faults, errors.New("the store cannot be read"))
	}
	return errors.Join(faults...)
}

// watch tells the admins of a platform's outage, and of its end, which is all that an admin on that platform can learn.
func (e *Engine) watch(ctx context.Context) {
	outages := map[games.Platform]time.Duration{}
	for pace.Sleep(ctx, watchEvery) {
		for _, name := range e.platformNames {
			down, known := e.platforms[name].downFor(), outages[name]
			switch {
			case down > maxDown && known == 0:
				e.alert(string(name), games.T("bot.alert.down").With("platform", games.Sym(string(name))).With("span", games.Span(down)))
			case down <= maxDown && known > 0:
				e.alert(string(name), games.T("bot.alert.back").With("platform", games.Sym(string(name))).With("span", games.Span(known)))
			}
			outages[name] = 0
			if down > maxDown {
				outages[name] = down
			}
		}
	}
}

// Alert sends the admins a message, at most one an hour for each message id.
// It needs no commit, so it works on a full disk.
func (e *Engine) Alert(text games.Text) { e.alert("", text) }

func (e *Engine) alert(about string, text games.Text) {
	if !e.alerts.Of(about + text.Value).Allow() {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	for _, admin := range e.admins {
		if p := e.platforms[admin.Platform]; p != nil && p.downFor() <= maxDown {
			var profile people.Player
			_ = e.store.View(ctx, func(r store.Reader) error { // without the store, in the default language
				profile = people.Of(admin.Owner().Value(r)).Value(r)
				return nil
			})
			p.Send(&Message{To: Address{User: admin.User}, Text: []Span{{Text: e.Say(string(profile.Lang), text), Typed: true}}})
		}
	}
}
