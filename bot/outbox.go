package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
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
	// maxPass is how far one pass looks beyond chats that are slow.
	maxPass = 2000
	// letterLife is how long a letter is tried. A notice also waits in the inbox.
	letterLife = 24 * time.Hour
	// postmanRest is how often the outbox looks for letters to try again.
	postmanRest = 5 * time.Second
)

// A letter is a stored send: a notice or a place for a player or a chat, or a panel to redraw.
type letter struct {
	Player games.PlayerID      `cbor:",omitempty"`
	Chat   games.Chat          `cbor:",omitempty"`
	Notice *games.Notice       `cbor:",omitempty"`
	Place  games.Place         `cbor:",omitempty"`
	Panel  games.Record[panel] `cbor:",omitempty"`
	// Nonce tells a redraw from a later one under the same key.
	Nonce int
	Since time.Time
}

// receiver names the chat or message whose letters go one at a time.
func (l letter) receiver() string { return fmt.Sprint(l.Player, l.Chat.ID, l.Panel) }

func outboxOf(platform games.Platform) string { return "outbox/" + string(platform) + "/" }

func (t *turn) mail(platform games.Platform, l letter) {
	t.letters++
	t.post(platform, fmt.Sprintf("1/%s/%06x", games.OrderedTime(t.e.now()), t.letters)+games.Ordered(t.NewID()), l)
}

// redraw queues a panel. Redraws sort before notices, and a panel waits only once.
func (t *turn) redraw(key games.Record[panel], platform games.Platform) {
	t.post(platform, "0/"+string(key), letter{Panel: key})
}

func (t *turn) post(platform games.Platform, name string, l letter) {
	l.Nonce, l.Since = t.NewID(), t.e.now()
	games.Record[letter](outboxOf(platform)+name).Put(t, l)
	if !slices.Contains(t.outbox, platform) {
		t.outbox = append(t.outbox, platform)
	}
}

// A postman hands one platform's letters to its adapter.
type postman struct {
	e       *Engine
	adapter Adapter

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

func newPostman(e *Engine, adapter Adapter) *postman {
	return &postman{e: e, adapter: adapter, inFlight: map[string]bool{}, resting: map[string]rest{}}
}

func (p *postman) run(ctx context.Context) {
	for {
		var again <-chan time.Time
		if left, err := p.pass(ctx); left || err != nil {
			if again = time.After(postmanRest); err != nil && ctx.Err() == nil {
				p.e.Log.Error("cannot read the outbox", "cause", err)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-p.e.outboxChanged[p.adapter.Platform()]:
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
		for looked := 0; looked < maxPass && len(p.inFlight) < maxInFlight; looked += page.Limit {
			letters := games.Scan[letter](t, page)
			for _, l := range letters {
				if left, page.After = true, string(l.Key); p.claim(l.Value.receiver()) {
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
	if p.inFlight[receiver] || len(p.inFlight) == maxInFlight || time.Now().Before(p.resting[receiver].until) {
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
		key = people.Account{Platform: shown.Chat.Platform, User: shown.At.User}.String()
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
			p.e.Log.Error("a letter failed", "key", string(l.Key), "cause", fault)
		}
		go p.finish(l, Address{}, ErrRejected)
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

// compose returns a letter's message, or nil if there is nobody to send it to.
func (t *turn) compose(l letter) (*Message, error) {
	p := panel{Viewer: l.Player, Chat: l.Chat, Place: l.Place}
	if l.Panel != "" {
		var found bool
		if p, found = l.Panel.Get(t); !found {
			return nil, nil
		}
	}
	if p.Chat.Group() {
		group := people.GroupOf(p.Chat.ID).Value(t)
		if group.Unreachable {
			return nil, nil
		}
		if l.Panel == "" {
			p.At = Address{Chat: group.Address, Thread: p.Chat.Thread}
		}
	} else {
		player, found := people.Of(p.Viewer).Get(t)
		if !found || player.Unreachable {
			return nil, nil
		}
		p.Chat.Platform, p.At.User = player.Account.Platform, player.Account.User
	}
	speaker := t.speaker(p.Viewer, p.Chat)
	if l.Notice == nil {
		return t.draw(p, speaker)
	}
	p.Place = l.Notice.Place
	open := games.Go(l.Notice.Label, l.Notice.Place).Open()
	m, err := t.word(games.Screen{Lines: []games.Text{l.Notice.Text}, Rows: [][]games.Button{{open}}}, p, speaker)
	return m, errors.Join(err, speaker.Err)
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
	p.e.outboxChanged[p.adapter.Platform()].raise()
}
