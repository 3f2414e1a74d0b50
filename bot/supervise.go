package bot

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// steadyAfter is how long a restarted loop must run to count as back.
const steadyAfter = 10 * time.Second

// troubles holds what is wrong now, by subject.
type troubles struct {
	mu    sync.Mutex
	texts map[string]string
}

// set reports whether the trouble is new.
func (t *troubles) set(subject, text string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.texts == nil {
		t.texts = map[string]string{}
	}
	_, known := t.texts[subject]
	t.texts[subject] = text
	return !known
}

func (t *troubles) clear(subject string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.texts, subject)
}

func (t *troubles) list() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Sorted(maps.Values(t.texts))
}

func causeOf(err error) games.Text { return games.Typed(words.Cut(err.Error(), maxToast)) }

// supervise runs a loop until it returns, and again after each panic. Until it runs steadily, the health check fails.
func (e *Engine) supervise(ctx context.Context, name string, loop func(context.Context)) {
	defer e.troubles.clear(name)
	for failures := 1; ; failures++ {
		steady := time.AfterFunc(steadyAfter, func() { e.troubles.clear(name) })
		err := e.recovering(ctx, name, loop)
		steady.Stop()
		if err == nil {
			return
		}
		e.stopped(name, err)
		if !pace.Sleep(ctx, pace.Backoff(failures, time.Second, time.Minute)) {
			return
		}
	}
}

func (e *Engine) recovering(ctx context.Context, name string, loop func(context.Context)) (err error) {
	// What the loop has started ends with it.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
			e.log.Error("a loop has stopped, and will be started again", "loop", name, "cause", err, "stack", string(debug.Stack()))
		}
	}()
	loop(ctx)
	return nil
}

// stopped makes it known that a part of the bot does not run.
func (e *Engine) stopped(name string, cause error) {
	e.troubles.set(name, fmt.Sprintf("%s has stopped: %v", name, cause))
	e.alert(name, games.T("bot.alert.stopped").With("part", games.Sym(name)).With("cause", causeOf(cause)))
}
