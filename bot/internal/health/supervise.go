package health

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"gatehouse/bot/internal/pace"
	"gatehouse/games"
)

// steadyAfter is how long a restarted loop must run to count as back.
const steadyAfter = 10 * time.Second

// Troubles holds what is wrong now, by subject.
type Troubles struct {
	mu    sync.Mutex
	texts map[string]string
}

// Set notes a trouble, and reports whether it is new.
func (t *Troubles) Set(subject, text string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.texts == nil {
		t.texts = map[string]string{}
	}
	_, known := t.texts[subject]
	t.texts[subject] = text
	return !known
}

// Clear ends a trouble.
func (t *Troubles) Clear(subject string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.texts, subject)
}

// List returns the troubles in order.
func (t *Troubles) List() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Sorted(maps.Values(t.texts))
}

// Supervise runs a loop until it returns, and again after each panic. Until it runs steadily, the health check fails.
func (m *Monitor) Supervise(ctx context.Context, name string, loop func(context.Context)) {
	defer m.Faults.Clear(name)
	for failures := 1; ; failures++ {
		steady := time.AfterFunc(steadyAfter, func() { m.Faults.Clear(name) })
		err := m.recovering(ctx, name, loop)
		steady.Stop()
		if err == nil {
			return
		}
		m.Stopped(name, err)
		if !pace.Sleep(ctx, pace.Backoff(failures, time.Second, time.Minute)) {
			return
		}
	}
}

func (m *Monitor) recovering(ctx context.Context, name string, loop func(context.Context)) (err error) {
	// What the loop has started ends with it.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
			m.Host.Log.Error("a loop has stopped, and will be started again", "loop", name, "cause", err, "stack", string(debug.Stack()))
		}
	}()
	loop(ctx)
	return nil
}

// Stopped makes it known that a part of the bot does not run.
func (m *Monitor) Stopped(name string, cause error) {
	m.Faults.Set(name, fmt.Sprintf("%s has stopped: %v", name, cause))
	m.AlertAbout(name, games.T("bot.alert.stopped").With("part", games.Sym(name)).With("cause", CauseOf(cause)))
}
