package bottest

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gatehouse/store"
)

// logs keeps what the bot logged.
type logs struct {
	mu       sync.Mutex
	lines    []string
	expected []string
}

func (l *logs) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines, string(line))
	return len(line), nil
}

func (l *logs) unexpected() (lines []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, line := range l.lines {
		alarming := strings.Contains(line, "level=ERROR") || strings.Contains(line, "cut short")
		excused := slices.ContainsFunc(l.expected, func(part string) bool { return strings.Contains(line, part) })
		if alarming && !excused || strings.Contains(line, secret) {
			lines = append(lines, line)
		}
	}
	return lines
}

// Log returns all that the bot has logged.
func (w *World) Log() string {
	w.logs.mu.Lock()
	defer w.logs.mu.Unlock()
	return strings.Join(w.logs.lines, "")
}

// Logged fails the test unless the bot has logged a text, and excuses the errors that hold it.
func (w *World) Logged(text string) {
	w.T.Helper()
	if log := w.Log(); !strings.Contains(log, text) {
		w.T.Errorf("the log lacks %q:\n%s", text, log)
	}
	w.logs.expected = append(w.logs.expected, text)
}

// A faultyStore is a real store whose commits can be made to fail or to take long.
type faultyStore struct {
	store.Store
	failing atomic.Bool
	delay   atomic.Int64
}

func (s *faultyStore) Update(ctx context.Context, fn func(store.Tx) error) error {
	time.Sleep(time.Duration(s.delay.Load()))
	return s.Store.Update(ctx, func(tx store.Tx) error {
		if err := fn(tx); err != nil || !s.failing.Load() {
			return err
		}
		return errors.New("no space left on device")
	})
}

// FailCommits makes every transaction run and then roll back, as on a full disk, or ends that, as a restart does.
func (w *World) FailCommits(failing bool) { w.store.failing.Store(failing) }

// SlowCommits makes every transaction take so long, also after a restart.
func (w *World) SlowCommits(d time.Duration) { w.store.delay.Store(int64(d)) }

// secret is part of every token of the stand-ins. No log may hold it.
const secret = "s3cr3t"

// A Call is a request that reached a stand-in.
type Call struct {
	// Method is Telegram's method, or Discord's verb and path.
	Method string
	// Chat is the chat or channel that it names, if any.
	Chat string
	At   time.Time
}

// A Fault is what a stand-in does in place of answering a call.
type Fault struct {
	// Stall holds the call first. With nothing else set, it is then answered as usual.
	Stall time.Duration
	// Cut closes the connection.
	Cut    bool
	Status int
	Header map[string]string
	// Body is the answer; %s in it stands for the request's path.
	Body string
}

// faults is the part of a stand-in that records calls and spoils some.
type faults struct {
	callsMu sync.Mutex
	calls   []Call
	spoil   func(Call) *Fault
}

// Spoil has each later call shown to a function, which may return a fault for it. nil ends that.
func (f *faults) Spoil(spoil func(Call) *Fault) {
	f.callsMu.Lock()
	defer f.callsMu.Unlock()
	f.spoil = spoil
}

// Calls returns the calls so far whose method holds a text.
func (f *faults) Calls(method string) (calls []Call) {
	f.callsMu.Lock()
	defer f.callsMu.Unlock()
	for _, call := range f.calls {
		if strings.Contains(call.Method, method) {
			calls = append(calls, call)
		}
	}
	return calls
}

// spoiled records a call, and reports whether a fault has dealt with it.
func (f *faults) spoiled(w http.ResponseWriter, r *http.Request, call Call) bool {
	var fault *Fault
	f.callsMu.Lock()
	f.calls = append(f.calls, call)
	if f.spoil != nil {
		fault = f.spoil(call)
	}
	f.callsMu.Unlock()
	if fault == nil {
		return false
	}
	select {
	case <-time.After(fault.Stall):
	case <-r.Context().Done():
		return true
	}
	if fault.Cut {
		panic(http.ErrAbortHandler)
	}
	if fault.Status == 0 {
		return false
	}
	for name, value := range fault.Header {
		w.Header().Set(name, value)
	}
	w.WriteHeader(fault.Status)
	_, _ = io.WriteString(w, strings.ReplaceAll(fault.Body, "%s", r.URL.Path))
	return true
}
