package lead

import (
	"context"
	"sync"
)

// terms holds the present one of a series of contexts.
type terms struct {
	mu   sync.Mutex
	term context.Context
	// changed is closed when the next term begins.
	changed chan struct{}
}

func (l *terms) begin(term context.Context) {
	l.mu.Lock()
	defer l.mu.Unlock()
	close(l.changed)
	l.term, l.changed = term, make(chan struct{})
}

// current returns the term, or nil if it has ended.
func (l *terms) current() (term context.Context, changed <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.term != nil && l.term.Err() == nil {
		term = l.term
	}
	return term, l.changed
}

// joined returns a context that ends with either of two.
func joined(a, b context.Context) (context.Context, context.CancelFunc) {
	both, cancel := context.WithCancel(a)
	detach := context.AfterFunc(b, cancel)
	return both, func() { detach(); cancel() }
}
