package bottest

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gatehouse/internal/testing/standin"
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
		if alarming && !excused || strings.Contains(line, standin.Secret) {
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
	// barred is the prefix of the keys that cannot be written, if any.
	barred atomic.Pointer[string]
	delay  atomic.Int64
}

func (s *faultyStore) Update(ctx context.Context, fn func(store.Tx) error) error {
	time.Sleep(time.Duration(s.delay.Load()))
	return s.Store.Update(ctx, func(tx store.Tx) error {
		if barred := s.barred.Load(); barred != nil {
			tx = barredTx{tx, *barred}
		}
		if err := fn(tx); err != nil || !s.failing.Load() {
			return err
		}
		return errFull
	})
}

var errFull = errors.New("no space left on device")

type barredTx struct {
	store.Tx
	prefix string
}

func (tx barredTx) Put(key string, value []byte) {
	if strings.HasPrefix(key, tx.prefix) {
		tx.Fail(errFull)
	}
	tx.Tx.Put(key, value)
}

// FailWrites fails every transaction that writes a key with a prefix, until a restart.
func (w *World) FailWrites(prefix string) { w.store.barred.Store(&prefix) }

// FailCommits makes every transaction run and then roll back, as on a full disk, or ends that, as a restart does.
func (w *World) FailCommits(failing bool) { w.store.failing.Store(failing) }

// SlowCommits makes every transaction take so long, also after a restart.
func (w *World) SlowCommits(d time.Duration) { w.store.delay.Store(int64(d)) }
