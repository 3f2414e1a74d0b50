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
	// maxPass is how far one pass looks in a class, beyond chats that are slow, and passPage how much it reads at a time.
	maxPass, passPage = 2000, 128
	// outboxLife is how long an item is tried. A notice also waits in the inbox.
	outboxLife = 24 * time.Hour
	// senderRest is how often the outbox looks for items to try again.
	senderRest = 5 * time.Second
)

// A sender hands one platform's outbox to its adapter.
type sender struct {
	e       *Engine
	adapter *platform

	// inFlight holds the key of each line's item that is with the adapter, and taken those keys by class. Only pass uses them.
	inFlight map[line]string
	taken    map[class]map[string]bool

	mu sync.Mutex
	// finished holds lines to free before the next snapshot, which then shows their item gone.
	finished []line
	resting  map[line]rest
}

// A line is the items of one class for one receiver, which go one at a time and in order.
type line struct {
	class    class
	receiver string
}

func (s *sender) lineOf(item games.Stored[outboxItem]) line {
	return line{classOf(s.adapter.Platform(), string(item.Key)), item.Value.receiver()}
}

type rest struct {
	failures int
	until    time.Time
}

func newSender(e *Engine, adapter *platform) *sender {
	return &sender{
		e: e, adapter: adapter, inFlight: map[line]string{}, taken: map[class]map[string]bool{}, resting: map[line]rest{},
	}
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
	for _, done := range s.finished {
		delete(s.taken[done.class], s.inFlight[done])
		delete(s.inFlight, done)
	}
	s.finished = nil
	s.mu.Unlock()

	var starting []func()
	err = s.e.view(ctx, func(t *transaction) error {
		page, looked := store.Range{Prefix: outboxOf(s.adapter.Platform()), Limit: passPage}, map[class]int{}
		for more := true; more; {
			queued := t.Scan(page)
			more = len(queued) == page.Limit
			for _, stored := range queued {
				in := classOf(s.adapter.Platform(), stored.Key)
				left, page.After = true, stored.Key
				looked[in]++
				if len(s.taken[in]) == in.places() || looked[in] > maxPass {
					page.After = in.prefix(s.adapter.Platform()) + "~" // past all of the class
					continue
				}
				if s.taken[in][stored.Key] {
					continue
				}
				item := games.Stored[outboxItem]{Key: games.Record[outboxItem](stored.Key)}
				item.Value, _ = item.Key.Decode(t, stored.Value)
				if s.claim(item) {
					starting = append(starting, s.starter(ctx, t, item))
				}
			}
		}
		return nil
	})
	for _, start := range starting {
		start()
	}
	return left, err
}

func (s *sender) claim(item games.Stored[outboxItem]) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := s.lineOf(item)
	if s.inFlight[l] != "" || time.Now().Before(s.resting[l].until) {
		return false
	}
	if s.taken[l.class] == nil {
		s.taken[l.class] = map[string]bool{}
	}
	s.inFlight[l], s.taken[l.class][string(item.Key)] = string(item.Key), true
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
			s.release(s.lineOf(item), errors.New("the player is flooding"))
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
		s.release(s.lineOf(item), err)
	case m == nil || fault != nil:
		if fault != nil && !errors.Is(fault, games.ErrOutdated) {
			s.e.log.Error("an outbox item failed", "key", string(item.Key), "cause", fault)
		}
		s.finish(item, Address{}, ErrRejected)
	default:
		m.Unhurried = s.lineOf(item).class.unhurried()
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
	needless := errors.Is(result, ErrSuperseded) || errors.Is(result, ErrNoPass)
	if result == nil || lost || needless || s.e.now().Sub(item.Value.Since) > outboxLife {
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
	s.release(s.lineOf(item), result)
}

func (s *sender) release(l line, failure error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if failures := s.resting[l].failures + 1; failure != nil {
		s.resting[l] = rest{failures, time.Now().Add(pace.Backoff(failures, senderRest, 10*time.Minute))}
	} else {
		delete(s.resting, l)
	}
	s.finished = append(s.finished, l)
	s.adapter.outboxChanged.raise()
}
