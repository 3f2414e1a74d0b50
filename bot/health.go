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
	// An outage of the store is told each time, unless it comes and goes more than outageBurst times in as many outageGaps.
	outageGap, outageBurst = time.Minute, 20
	// probeEvery is how often a shared store is looked at.
	probeEvery = time.Second
	// probeTimeout bounds a look at a store that may be away.
	probeTimeout = 2 * time.Second
)

// A platform is an adapter with the engine's state about it.
type platform struct {
	Adapter
	traits        Traits
	outboxChanged signal
	downSince     atomic.Pointer[time.Time]
	// arriving counts the commands that Crowded is about.
	arriving atomic.Int64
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

// health returns what keeps the bot from serving, and what is wrong although it serves.
func (e *Engine) health(ctx context.Context) (faults, warnings []string) {
	faults, warnings = e.troubles.list(), e.warnings.list()
	for _, name := range e.platformNames {
		if down := e.platforms[name].downFor(); down > maxDown {
			faults = append(faults, fmt.Sprintf("%s has not been heard for %v", name, down.Round(time.Second)))
		}
	}
	if e.Leads() && (e.calendar.stuck() || e.turns.stuck()) {
		faults = append(faults, "the timers are held up")
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	err := e.view(ctx, func(t *transaction) error {
		store.Peek(t, string(saltRecord))
		return nil
	})
	// Without taps, only a write of its own can show that there is room again.
	rewrite := func(t *transaction) error {
		saltRecord.Put(t, e.salt)
		return nil
	}
	if err != nil {
		faults = append(faults, "the store cannot be read")
	} else if e.unsaved.Load() && e.update(ctx, rewrite) != nil {
		faults = append(faults, "the store cannot be written")
	}
	return faults, warnings
}

// watch tells the admins of what goes wrong without a tap to show it.
func (e *Engine) watch(ctx context.Context) {
	outages := map[games.Platform]time.Duration{}
	_, replicated := e.store.(store.Shared)
	every := watchEvery
	if replicated {
		every = probeEvery
	}
	for alive := true; alive; alive = pace.Sleep(ctx, every) {
		if replicated {
			e.watchStore(ctx)
			e.RereadAdmins(ctx) // another replica may have changed them
		}
		e.watchClock()
		for _, name := range e.platformNames {
			outages[name] = e.watchPlatform(name, outages[name])
		}
	}
}

// watchPlatform tells of a platform's outage, and of its end, which is all that an admin on that platform can learn.
// It takes and returns the length of the outage that has been told.
func (e *Engine) watchPlatform(name games.Platform, known time.Duration) time.Duration {
	down := e.platforms[name].downFor()
	switch {
	case down > maxDown && known == 0:
		e.alert(string(name), games.T("bot.alert.down").With("platform", games.Sym(string(name))).With("span", games.Span(down)))
	case down <= maxDown && known > 0:
		e.alert(string(name), games.T("bot.alert.back").With("platform", games.Sym(string(name))).With("span", games.Span(known)))
	}
	if down <= maxDown {
		return 0
	}
	return down
}

// watchStore notices an outage and its end, and learns how far the other replicas' clocks have come.
func (e *Engine) watchStore(ctx context.Context) {
	err := e.view(ctx, func(t *transaction) error {
		e.learnMark(clockRecord.Value(t))
		return nil
	})
	if errors.Is(err, store.ErrUnavailable) {
		e.noteOutage(err)
	}
	if err != nil {
		return
	}
	if since := e.awaySince.Swap(nil); since != nil {
		away := time.Since(*since).Round(time.Second) + time.Second
		e.log.Info("the database is back", "after", away)
		e.wakeLoops()
		e.alertOfOutage(games.T("bot.alert.back").With("platform", games.Sym("PostgreSQL")).With("span", games.Span(away)))
	}
}

func (e *Engine) noteOutage(cause error) {
	first := e.awaySince.CompareAndSwap(nil, new(time.Now()))
	if first {
		e.log.Error("the database is away", "cause", cause)
		e.alertOfOutage(games.T("bot.alert.away").With("cause", causeOf(cause)))
	}
}

func (e *Engine) noteCommit(err error) {
	e.meters.commits.WithLabelValues(resultOf(err)).Inc()
	e.unsaved.Store(err != nil)
	if errors.Is(err, store.ErrUnavailable) {
		e.noteOutage(err)
	} else if err != nil {
		e.Alert(games.T("bot.alert.store").With("cause", causeOf(err)))
	}
}

func (e *Engine) watchClock() {
	lead := e.mark.Load().ahead(e.now())
	if lead == 0 {
		e.warnings.clear("clock")
		return
	}
	fresh := e.warnings.set("clock", aheadError(lead).Error())
	if fresh {
		e.log.Warn(aheadError(lead).Error())
		e.Alert(games.T("bot.alert.ahead").With("span", games.Span(lead)).With("offset", games.Sym(lead.String())))
	}
}

// Alert sends the admins a message, at most one an hour for each message id.
// It needs no commit, so it works on a full disk.
func (e *Engine) Alert(text games.Text) { e.alert("", text) }

func (e *Engine) alert(about string, text games.Text) {
	if e.alerts.Of(about + text.Value).Allow() {
		e.tellAdmins(text)
	}
}

func (e *Engine) alertOfOutage(text games.Text) {
	if e.outageAlerts.Of(text.Value).Allow() {
		e.tellAdmins(text)
	}
}

func (e *Engine) tellAdmins(text games.Text) {
	// A player may be waiting behind this.
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout/4)
	defer cancel()
	for _, admin := range e.admins.Load().accounts {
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
