package bot

import (
	"context"
	"errors"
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

func (s *sender) run(ctx context.Context) error {
	for {
		again := time.After(longestWait) // a replica may die between its commit and its nudge
		if left, err := s.pass(ctx); left || err != nil {
			again = time.After(senderRest)
			if err != nil && ctx.Err() == nil {
				s.e.log.Error("cannot read the outbox", "cause", err)
			}
		}
		select {
		case <-ctx.Done():
			return nil
		case <-s.adapter.outboxChanged:
		case <-again:
		}
	}
}

// pass starts what can be sent now, and reports whether the outbox held anything.
func (s *sender) pass(ctx context.Context) (left bool, err error) {
	s.mu.Lock()
	for _, receiver := range s.finished {
		delete(s.inFlight, receiver)
	}
	s.finished = nil
	s.mu.Unlock()

	var starting []func()
	err = s.e.view(ctx, func(t *transaction) error {
		page := store.Range{Prefix: outboxOf(s.adapter.Platform()), Limit: 2 * maxInFlight}
		for looked := 0; looked < maxPass; looked += page.Limit {
			queued := t.Scan(page)
			for _, stored := range queued {
				left = true
				page.After = stored.Key
				if sending := len(s.inFlight); sending == maxInFlight || sending >= bulkInFlight && stored.Key >= page.Prefix+bulk {
					return nil
				}
				item := games.Stored[outboxItem]{Key: games.Record[outboxItem](stored.Key)}
				item.Value, _ = item.Key.Decode(t, stored.Value)
				if s.claim(item.Value.receiver()) {
					starting = append(starting, s.starter(ctx, t, item))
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

func (s *sender) claim(receiver string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.inFlight[receiver] || time.Now().Before(s.resting[receiver].until) {
		return false
	}
	s.inFlight[receiver] = true
	return true
}

// starter returns what sends an item. A player's panel is drawn in the lane of
// their taps, so that it cannot overtake the screen of a later tap.
func (s *sender) starter(ctx context.Context, t *transaction, item games.Stored[outboxItem]) func() {
	key := item.Value.receiver()
	if shown, found := item.Value.Panel.Get(t); found && shown.Viewer != games.Nobody {
		key = shown.account().String()
	}
	return func() {
		if _, fate := s.e.lanes.Push(key, "", func() { s.send(ctx, item) }); fate == lane.Refused {
			s.release(item.Value.receiver(), errors.New("the player is flooding"))
		}
	}
}

func (s *sender) send(ctx context.Context, item games.Stored[outboxItem]) {
	if giver, gives := s.adapter.Adapter.(RoleGiver); gives && item.Value.Role != nil {
		giver.ChangeRole(*item.Value.Role, func(err error) { s.finish(item, Address{}, err) })
		return
	}
	if item.Value.MemberOf != 0 {
		s.finish(item, Address{}, s.e.askMember(ctx, item.Value))
		return
	}
	var m *Message
	var fault error
	err := s.e.view(ctx, func(t *transaction) error {
		fault = store.NewBuffer(t).Run(func(store.Tx) (err error) {
			m, err = t.compose(item.Value)
			return err
		})
		return nil
	})
	switch {
	case err != nil:
		s.release(item.Value.receiver(), err)
	case m == nil || fault != nil:
		if fault != nil && !errors.Is(fault, games.ErrOutdated) {
			s.e.log.Error("an outbox item failed", "key", string(item.Key), "cause", fault)
		}
		s.finish(item, Address{}, ErrRejected)
	default:
		tracked := m.done
		m.done = func(sent Address, err error) {
			if tracked != nil {
				tracked(sent, err)
			}
			to := m.To
			to.Channel = sent.Channel
			s.finish(item, to, err)
		}
		s.adapter.Send(m)
	}
}

// finish removes an item that was sent or never can be. Any other stays, to be tried again.
func (s *sender) finish(item games.Stored[outboxItem], to Address, result error) {
	lost := errors.Is(result, ErrUnreachable) || errors.Is(result, ErrRejected)
	if result == nil || lost || errors.Is(result, ErrSuperseded) || s.e.now().Sub(item.Value.Since) > outboxLife {
		unreachable := errors.Is(result, ErrUnreachable)
		result = s.e.update(context.Background(), func(t *transaction) error {
			if item.Key.Value(t).Nonce == item.Value.Nonce {
				item.Key.Delete(t)
			}
			if to.Channel != "" {
				t.changeContact(people.Account{Platform: s.adapter.Platform(), User: to.User}, func(c *people.Contact) { c.Channel = to.Channel })
			}
			if unreachable {
				t.reach(s.adapter.Platform(), to, false)
			} else if lost {
				t.dropPanel(item.Value.Panel)
			}
			return nil
		})
	}
	s.release(item.Value.receiver(), result)
}

func (s *sender) release(receiver string, failure error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if failures := s.resting[receiver].failures + 1; failure != nil {
		s.resting[receiver] = rest{failures, time.Now().Add(pace.Backoff(failures, senderRest, 10*time.Minute))}
	} else {
		delete(s.resting, receiver)
	}
	s.finished = append(s.finished, receiver)
	s.adapter.outboxChanged.raise()
}
