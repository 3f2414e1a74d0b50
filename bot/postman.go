package bot

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/pace"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// maxInFlight is how many chats the outbox writes to at once.
	maxInFlight = 64
	// bulkInFlight is the same for a broadcast. It leaves most of a platform's limit to taps.
	bulkInFlight = 8
	// maxPass is how far one pass looks beyond chats that are slow.
	maxPass = 2000
	// letterLife is how long a letter is tried. A notice also waits in the inbox.
	letterLife = 24 * time.Hour
	// postmanRest is how often the outbox looks for letters to try again.
	postmanRest = 5 * time.Second
)

// A postman hands one platform's letters to its adapter.
type postman struct {
	e       *Engine
	adapter *platform

	mu       sync.Mutex
	inFlight map[string]bool
	// landed holds receivers to free before the next snapshot, which then shows their letter gone.
	landed  []string
	resting map[string]rest
}

type rest struct {
	failures int
	until    time.Time
}

func newPostman(e *Engine, adapter *platform) *postman {
	return &postman{e: e, adapter: adapter, inFlight: map[string]bool{}, resting: map[string]rest{}}
}

func (p *postman) run(ctx context.Context) error {
	for {
		again := time.After(longestNap) // a replica may die between its commit and its nudge
		if left, err := p.pass(ctx); left || err != nil {
			if again = time.After(postmanRest); err != nil && ctx.Err() == nil {
				p.e.log.Error("cannot read the outbox", "cause", err)
			}
		}
		select {
		case <-ctx.Done():
			return nil
		case <-p.adapter.outboxChanged:
		case <-again:
		}
	}
}

// pass starts what can be sent now, and reports whether the outbox held anything.
func (p *postman) pass(ctx context.Context) (left bool, err error) {
	p.mu.Lock()
	for _, receiver := range p.landed {
		delete(p.inFlight, receiver)
	}
	p.landed = nil
	p.mu.Unlock()

	var starting []func()
	err = p.e.view(ctx, func(t *turn) error {
		page := store.Range{Prefix: outboxOf(p.adapter.Platform()), Limit: 2 * maxInFlight}
		for looked := 0; looked < maxPass; looked += page.Limit {
			letters := t.Scan(page)
			for _, stored := range letters {
				left, page.After = true, stored.Key
				if flying := len(p.inFlight); flying == maxInFlight || flying >= bulkInFlight && strings.HasPrefix(stored.Key, page.Prefix+bulk) {
					return nil
				}
				l := games.Stored[letter]{Key: games.Record[letter](stored.Key)}
				if l.Value, _ = l.Key.Decode(t, stored.Value); p.claim(l.Value.receiver()) {
					starting = append(starting, p.starter(ctx, t, l))
				}
			}
			if len(letters) < page.Limit {
				break
			}
		}
		return nil
	})
	for _, start := range starting {
		start()
	}
	return left, err
}

func (p *postman) claim(receiver string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.inFlight[receiver] || time.Now().Before(p.resting[receiver].until) {
		return false
	}
	p.inFlight[receiver] = true
	return true
}

// starter returns what sends a letter. A player's panel is drawn in the lane of
// their taps, so that it cannot overtake the screen of a later tap.
func (p *postman) starter(ctx context.Context, t *turn, l games.Stored[letter]) func() {
	key := l.Value.receiver()
	if shown, found := l.Value.Panel.Get(t); found && shown.Viewer != games.Nobody {
		key = shown.account().String()
	}
	return func() {
		if _, fate := p.e.lanes.Push(key, "", func() { p.send(ctx, l) }); fate == lane.Refused {
			p.land(l.Value.receiver(), errors.New("the player is flooding"))
		}
	}
}

func (p *postman) send(ctx context.Context, l games.Stored[letter]) {
	var m *Message
	var fault error
	err := p.e.view(ctx, func(t *turn) error {
		fault = store.NewBuffer(t).Run(func(store.Tx) (err error) {
			m, err = t.compose(l.Value)
			return err
		})
		return nil
	})
	switch {
	case err != nil:
		p.land(l.Value.receiver(), err)
	case m == nil || fault != nil:
		if fault != nil && !errors.Is(fault, games.ErrOutdated) {
			p.e.log.Error("a letter failed", "key", string(l.Key), "cause", fault)
		}
		p.finish(l, Address{}, ErrRejected)
	default:
		tracked := m.done
		m.done = func(sent Address, err error) {
			if tracked != nil {
				tracked(sent, err)
			}
			p.finish(l, m.To, err)
		}
		p.adapter.Send(m)
	}
}

// finish removes a letter that was sent or never can be. Any other stays, to be tried again.
func (p *postman) finish(l games.Stored[letter], to Address, result error) {
	lost := errors.Is(result, ErrUnreachable) || errors.Is(result, ErrRejected)
	if result == nil || lost || errors.Is(result, ErrSuperseded) || p.e.now().Sub(l.Value.Since) > letterLife {
		unreachable := errors.Is(result, ErrUnreachable)
		result = p.e.update(context.Background(), func(t *turn) error {
			if l.Key.Value(t).Nonce == l.Value.Nonce {
				l.Key.Delete(t)
			}
			if unreachable {
				t.reach(p.adapter.Platform(), to, false)
			} else if lost {
				t.dropPanel(l.Value.Panel)
			}
			return nil
		})
	}
	p.land(l.Value.receiver(), result)
}

func (p *postman) land(receiver string, failure error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if failures := p.resting[receiver].failures + 1; failure != nil {
		p.resting[receiver] = rest{failures, time.Now().Add(pace.Backoff(failures, postmanRest, 10*time.Minute))}
	} else {
		delete(p.resting, receiver)
	}
	p.landed = append(p.landed, receiver)
	p.adapter.outboxChanged.raise()
}
