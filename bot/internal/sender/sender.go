// Package sender hands the outbox to the adapters.
package sender

import (
	"context"
	"errors"
	"sync"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/render"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// maxPass is how far one pass looks in a class, beyond chats that are slow, and passPage how much it reads at a time.
	maxPass, passPage = 2000, 128
	// outboxLife is how long an item is tried. A notice also waits in the inbox.
	outboxLife = 24 * time.Hour
	// senderRest is how often the outbox looks for items to try again, and longestRest how often for new ones.
	senderRest, longestRest = 5 * time.Second, time.Minute
)

// A Sender hands one platform's outbox to its adapter.
type Sender struct {
	*render.Renderer
	adapter bot.Adapter
	// lanes are those of the taps.
	lanes   *lane.Lanes[func()]
	changed pace.Signal

	// inFlight holds the key of each line's item that is with the adapter, and taken those keys by class. Only pass uses them.
	inFlight map[line]string
	taken    map[outbox.Class]map[string]bool

	mu sync.Mutex
	// finished holds lines to free before the next snapshot, which then shows their item gone.
	finished []line
	resting  map[line]rest
}

// A line is the items of one class for one receiver, which go one at a time and in order.
type line struct {
	class    outbox.Class
	receiver string
}

func (s *Sender) lineOf(item games.Stored[outbox.Item]) line {
	return line{outbox.ClassOf(s.adapter.Platform(), string(item.Key)), item.Value.Receiver()}
}

type rest struct {
	failures int
	until    time.Time
}

// New returns the sender of an adapter's outbox.
func New(renderer *render.Renderer, adapter bot.Adapter, lanes *lane.Lanes[func()]) *Sender {
	return &Sender{
		Renderer: renderer, adapter: adapter, lanes: lanes, changed: make(pace.Signal, 1),
		inFlight: map[line]string{}, taken: map[outbox.Class]map[string]bool{}, resting: map[line]rest{},
	}
}

// Wake has it look at the outbox again.
func (s *Sender) Wake() { s.changed.Raise() }

// SendAll hands the adapter all that waits, on the caller's goroutine, and reports whether anything did.
func (s *Sender) SendAll() bool {
	var queued []games.Stored[outbox.Item]
	_ = s.View(context.Background(), func(t *txn.Tx) error { // if the store fails, they wait
		queued = games.Scan[outbox.Item](t, store.Range{Prefix: outbox.Prefix(s.adapter.Platform())})
		return nil
	})
	for _, item := range queued {
		New(s.Renderer, s.adapter, s.lanes).send(context.Background(), item)
	}
	return len(queued) > 0
}

// Run sends until ctx ends. It never fails.
func (s *Sender) Run(ctx context.Context) error {
	for {
		again := time.After(longestRest) // a replica may die between its commit and its nudge
		if left, err := s.pass(ctx); left || err != nil {
			again = time.After(senderRest)
			if err != nil && ctx.Err() == nil {
				s.Host.Log.Error("cannot read the outbox", "cause", err)
			}
		}
		select {
		case <-ctx.Done():
			return nil
		case <-s.changed:
		case <-again:
		}
	}
}

// pass starts what can be sent now, and reports whether the outbox held anything.
func (s *Sender) pass(ctx context.Context) (left bool, err error) {
	s.mu.Lock()
	for _, done := range s.finished {
		delete(s.taken[done.class], s.inFlight[done])
		delete(s.inFlight, done)
	}
	s.finished = nil
	s.mu.Unlock()

	var starting []func()
	err = s.View(ctx, func(t *txn.Tx) error {
		page, looked := store.Range{Prefix: outbox.Prefix(s.adapter.Platform()), Limit: passPage}, map[outbox.Class]int{}
		for more := true; more; {
			queued := t.Scan(page)
			more = len(queued) == page.Limit
			for _, stored := range queued {
				in := outbox.ClassOf(s.adapter.Platform(), stored.Key)
				left, page.After = true, stored.Key
				looked[in]++
				if len(s.taken[in]) == in.Places() || looked[in] > maxPass {
					page.After = in.Prefix(s.adapter.Platform()) + "~" // past all of the class
					continue
				}
				if s.taken[in][stored.Key] {
					continue
				}
				item := games.Stored[outbox.Item]{Key: games.Record[outbox.Item](stored.Key)}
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

func (s *Sender) claim(item games.Stored[outbox.Item]) bool {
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
func (s *Sender) starter(ctx context.Context, t *txn.Tx, item games.Stored[outbox.Item]) func() {
	key := item.Value.Receiver()
	if shown, found := item.Value.Panel.Get(t); found && shown.Viewer != games.Nobody {
		key = shown.Account().String()
	}
	return func() {
		if _, fate := s.lanes.Push(key, "", func() { s.send(ctx, item) }); fate == lane.Refused {
			s.release(s.lineOf(item), errors.New("the player is flooding"))
		}
	}
}

func (s *Sender) send(ctx context.Context, item games.Stored[outbox.Item]) {
	if giver, gives := s.adapter.(bot.RoleGiver); gives && item.Value.Role != nil {
		giver.ChangeRole(*item.Value.Role, func(err error) { s.finish(item, bot.Address{}, err) })
		return
	}
	if item.Value.MemberOf != 0 {
		s.finish(item, bot.Address{}, s.askMember(ctx, item.Value))
		return
	}
	var m *bot.Message
	var fault error
	err := s.View(ctx, func(t *txn.Tx) error {
		fault = store.NewBuffer(t).Run(func(store.Tx) (err error) {
			m, err = s.compose(t, item.Value)
			return err
		})
		return nil
	})
	switch {
	case err != nil:
		s.release(s.lineOf(item), err)
	case m == nil || fault != nil:
		if fault != nil && !errors.Is(fault, games.ErrOutdated) {
			s.Host.Log.Error("an outbox item failed", "key", string(item.Key), "cause", fault)
		}
		s.finish(item, bot.Address{}, bot.ErrRejected)
	default:
		m.Unhurried = s.lineOf(item).class.Unhurried()
		m.OnDone(func(sent bot.Address, err error) {
			to := m.To
			to.Channel = sent.Channel
			s.finish(item, to, err)
		})
		s.adapter.Send(m)
	}
}

// finish removes an item that was sent or never can be. Any other stays, to be tried again.
func (s *Sender) finish(item games.Stored[outbox.Item], to bot.Address, result error) {
	lost := errors.Is(result, bot.ErrUnreachable) || errors.Is(result, bot.ErrRejected)
	needless := errors.Is(result, bot.ErrSuperseded) || errors.Is(result, bot.ErrNoPass)
	if result == nil || lost || needless || s.Host.Now().Sub(item.Value.Since) > outboxLife {
		unreachable := errors.Is(result, bot.ErrUnreachable)
		result = s.Update(context.Background(), func(t *txn.Tx) error {
			if item.Key.Value(t).Nonce == item.Value.Nonce {
				item.Key.Delete(t)
			}
			if to.Channel != "" {
				account := people.Account{Platform: s.adapter.Platform(), User: to.User}
				world.ChangeContact(t, account, func(c *people.Contact) { c.Channel = to.Channel })
			}
			if unreachable {
				world.Reach(t, s.adapter.Platform(), to, false)
			} else if lost {
				outbox.DropPanel(t, item.Value.Panel)
			}
			return nil
		})
	}
	s.release(s.lineOf(item), result)
}

func (s *Sender) release(l line, failure error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if failures := s.resting[l].failures + 1; failure != nil {
		s.resting[l] = rest{failures, time.Now().Add(pace.Backoff(failures, senderRest, 10*time.Minute))}
	} else {
		delete(s.resting, l)
	}
	s.finished = append(s.finished, l)
	s.changed.Raise()
}
