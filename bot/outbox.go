package bot

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// The classes of letter, in the order in which they are sent.
const (
	redraws  = "0/"
	ordinary = "1/"
	bulk     = "2/"
)

// A letter is a stored send: a notice or a place for a player or a chat, or a panel to redraw.
type letter struct {
	Player games.PlayerID `cbor:",omitempty"`
	// User is the player's account on the outbox's platform.
	User   string              `cbor:",omitempty"`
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

func (t *turn) mail(platform games.Platform, class string, l letter) {
	t.letters++
	l.Chat.Platform = platform
	t.post(platform, fmt.Sprintf("%s%s/%06x", class, games.OrderedTime(t.e.now()), t.letters)+games.Ordered(t.NewID()), l)
}

// redraw queues a panel. A panel waits only once.
func (t *turn) redraw(key games.Record[panel], platform games.Platform) {
	t.post(platform, redraws+string(key), letter{Panel: key})
}

func (t *turn) post(platform games.Platform, name string, l letter) {
	if t.e.platforms[platform] == nil {
		return // it has lost its token, and its outbox would only grow
	}
	l.Nonce, l.Since = t.NewID(), t.e.now()
	games.Record[letter](outboxOf(platform)+name).Put(t, l)
	if !slices.Contains(t.outbox, platform) {
		t.outbox = append(t.outbox, platform)
	}
}

// compose returns a letter's message, or nil if there is nobody to send it to.
func (t *turn) compose(l letter) (*Message, error) {
	p := panel{Viewer: l.Player, Chat: l.Chat, Place: l.Place, At: Address{User: l.User}}
	if l.Panel != "" {
		var found bool
		if p, found = l.Panel.Get(t); !found {
			return nil, nil
		}
	}
	viewer := people.Of(p.Viewer).Value(t)
	if p.Chat.Group() {
		group := people.GroupOf(p.Chat.ID).Value(t)
		if group.Unreachable || p.Viewer != games.Nobody && viewer.Contact(p.account()) < 0 {
			return nil, nil
		}
		if l.Panel == "" {
			p.At = Address{Chat: group.Address, Thread: p.Chat.Thread}
		}
	} else if !viewer.Reachable(p.account()) {
		return nil, nil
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
