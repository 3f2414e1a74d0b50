package bot

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/people"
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
	// outboxLife is how long an item is tried. A notice also waits in the inbox.
	outboxLife = 24 * time.Hour
	// senderRest is how often the outbox looks for items to try again.
	senderRest = 5 * time.Second
)

// A sender hands one platform's outbox to its adapter.
type sender struct {
	e       *Engine
	adapter *platform

	mu       sync.Mutex
	inFlight map[string]bool
	// finished holds receivers to free before the next snapshot, which then shows their item gone.
	finished []string
	resting  map[string]rest
}

type rest struct {
	failures int
	until    time.Time
}

func newSender(e *Engine, adapter *platform) *sender {
	return &sender{e: e, adapter: adapter, inFlight: map[string]bool{}, resting: map[string]rest{}}
}

func (p *sender) run(ctx context.Context) error {
	for {
		again := time.After(longestWait) // a replica may die between its commit and its nudge
		if left, err := p.pass(ctx); left || err != nil {
			again = time.After(senderRest)
			if err != nil && ctx.Err() == nil {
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
func (p *sender) pass(ctx context.Context) (left bool, err error) {
	p.mu.Lock()
	for _, receiver := range p.finished {
		delete(p.inFlight, receiver)
	}
	p.finished = nil
	p.mu.Unlock()

	var starting []func()
	err = p.e.view(ctx, func(t *transaction) error {
		page := store.Range{Prefix: outboxOf(p.adapter.Platform()), Limit: 2 * maxInFlight}
		for looked := 0; looked < maxPass; looked += page.Limit {
			queued := t.Scan(page)
			for _, stored := range queued {
				left, page.After = true, stored.Key
				if sending := len(p.inFlight); sending == maxInFlight || sending >= bulkInFlight && strings.HasPrefix(stored.Key, page.Prefix+bulk) {
					return nil
				}
				l := games.Stored[outboxItem]{Key: games.Record[outboxItem](stored.Key)}
				l.Value, _ = l.Key.Decode(t, stored.Value)
				if p.claim(l.Value.receiver()) {
					starting = append(starting, p.starter(ctx, t, l))
				}
			}
			if len(queued) < page.Limit {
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

func (p *sender) claim(receiver string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.inFlight[receiver] || time.Now().Before(p.resting[receiver].until) {
		return false
	}
	p.inFlight[receiver] = true
	return true
}

// starter returns what sends an item. A player's panel is drawn in the lane of
// their taps, so that it cannot overtake the screen of a later tap.
func (p *sender) starter(ctx context.Context, t *transaction, l games.Stored[outboxItem]) func() {
	key := l.Value.receiver()
	if shown, found := l.Value.Panel.Get(t); found && shown.Viewer != games.Nobody {
		key = shown.account().String()
	}
	return func() {
		if _, fate := p.e.lanes.Push(key, "", func() { p.send(ctx, l) }); fate == lane.Refused {
			p.release(l.Value.receiver(), errors.New("the player is flooding"))
		}
	}
}

func (p *sender) send(ctx context.Context, l games.Stored[outboxItem]) {
	if giver, gives := p.adapter.Adapter.(RoleGiver); gives && l.Value.Role != nil {
		giver.ChangeRole(*l.Value.Role, func(err error) { p.finish(l, Address{}, err) })
		return
	}
	var m *Message
	var fault error
	err := p.e.view(ctx, func(t *transaction) error {
		fault = store.NewBuffer(t).Run(func(store.Tx) (err error) {
			m, err = t.compose(l.Value)
			return err
		})
		return nil
	})
	switch {
	case err != nil:
		p.release(l.Value.receiver(), err)
	case m == nil || fault != nil:
		if fault != nil && !errors.Is(fault, games.ErrOutdated) {
			p.e.log.Error("an outbox item failed", "key", string(l.Key), "cause", fault)
		}
		p.finish(l, Address{}, ErrRejected)
	default:
		tracked := m.done
		m.done = func(sent Address, err error) {
			if tracked != nil {
				tracked(sent, err)
			}
			to := m.To
			to.Channel = sent.Channel
			p.finish(l, to, err)
		}
		p.adapter.Send(m)
	}
}

// finish removes an item that was sent or never can be. Any other stays, to be tried again.
func (p *sender) finish(l games.Stored[outboxItem], to Address, result error) {
	lost := errors.Is(result, ErrUnreachable) || errors.Is(result, ErrRejected)
	if result == nil || lost || errors.Is(result, ErrSuperseded) || p.e.now().Sub(l.Value.Since) > outboxLife {
		unreachable := errors.Is(result, ErrUnreachable)
		result = p.e.update(context.Background(), func(t *transaction) error {
			if l.Key.Value(t).Nonce == l.Value.Nonce {
				l.Key.Delete(t)
			}
			if to.Channel != "" {
				t.changeContact(people.Account{Platform: p.adapter.Platform(), User: to.User}, func(c *people.Contact) { c.Channel = to.Channel })
			}
			if unreachable {
				t.reach(p.adapter.Platform(), to, false)
			} else if lost {
				t.dropPanel(l.Value.Panel)
			}
			return nil
		})
	}
	p.release(l.Value.receiver(), result)
}

func (p *sender) release(receiver string, failure error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if failures := p.resting[receiver].failures + 1; failure != nil {
		p.resting[receiver] = rest{failures, time.Now().Add(pace.Backoff(failures, senderRest, 10*time.Minute))}
	} else {
		delete(p.resting, receiver)
	}
	p.finished = append(p.finished, receiver)
	p.adapter.outboxChanged.raise()
}
