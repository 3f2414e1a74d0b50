package bot

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// A class is the start of an outbox item's key. Each has its own places in flight, so one that is slow holds up no other.
type class string

const (
	// redraws are those of a player's own messages, and cards those of a message that a whole group sees.
	redraws class = "0/"
	cards   class = "6/"
	// ordinary is what one player waits for, and posts what a group does.
	ordinary class = "1/"
	posts    class = "4/"
	// news comes to many at one moment, by the calendar, and loses nothing by a minute's wait.
	news class = "5/"
	// bulk is a broadcast, and rollCall asks who is still in a group.
	bulk     class = "2/"
	rollCall class = "3/"
)

// places returns how many items of a class are with the adapter at once.
func (c class) places() int {
	switch c {
	case cards: // most of them only wait for their group's budget
		return 1024
	case bulk, rollCall:
		return 8
	default:
		return 64
	}
}

// unhurried reports whether a class gives way to the others at a platform's limits.
func (c class) unhurried() bool { return c == cards || c == news || c == bulk }

// groupClass returns the class of a new message in a group: people wait for what their tap has brought about.
func (t *transaction) groupClass() class {
	if t.tapped {
		return posts
	}
	return news
}

// noticeClass returns the class of a notice to a player.
func (t *transaction) noticeClass(n games.Notice) class {
	if !t.tapped && (n.Kind == games.WeekNotice || n.Kind == games.AwardNotice || n.Unhurried) {
		return news
	}
	return ordinary
}

// An outboxItem is a stored send: a notice or a place for a player or a chat, a panel to redraw, or a role to change.
type outboxItem struct {
	Player games.PlayerID `cbor:",omitempty"`
	// User is the player's account on the outbox's platform.
	User   string              `cbor:",omitempty"`
	Chat   games.Chat          `cbor:",omitempty"`
	Notice *games.Notice       `cbor:",omitempty"`
	Place  games.Place         `cbor:",omitempty"`
	Panel  games.Record[panel] `cbor:",omitempty"`
	Role   *RoleChange         `cbor:",omitempty"`
	// MemberOf is a group or a server, whose platform is to be asked whether the player is in it.
	MemberOf games.ChatID `cbor:",omitempty"`
	// Nonce tells a redraw from a later one under the same key.
	Nonce int
	Since time.Time
}

// receiver names the chat or message whose items of one class go one at a time.
func (item outboxItem) receiver() string {
	if item.MemberOf != 0 {
		return fmt.Sprint("members of ", item.MemberOf)
	}
	return fmt.Sprint(item.Player, item.Chat.ID, item.Panel)
}

func outboxOf(platform games.Platform) string { return "outbox/" + string(platform) + "/" }

func (c class) prefix(platform games.Platform) string { return outboxOf(platform) + string(c) }

// classOf returns the class in an item's key.
func classOf(platform games.Platform, key string) class {
	digit, _, _ := strings.Cut(strings.TrimPrefix(key, outboxOf(platform)), "/")
	return class(digit + "/")
}

func (t *transaction) enqueue(platform games.Platform, in class, item outboxItem) {
	t.queued++
	item.Chat.Platform = platform
	if item.Chat.Group() {
		t.groups = append(t.groups, item.Chat.ID)
	}
	t.post(platform, fmt.Sprintf("%s%s/%06x", in, games.OrderedTime(t.e.now()), t.queued)+games.Ordered(t.NewID()), item)
}

// redraw queues a panel. A panel waits only once.
func (t *transaction) redraw(key games.Record[panel], platform games.Platform) {
	in := redraws
	if shown := key.Value(t); shown.Chat.Group() && !shown.At.Hidden {
		in = cards
	}
	t.post(platform, string(in)+string(key), outboxItem{Panel: key})
}

func (t *transaction) post(platform games.Platform, name string, item outboxItem) {
	if t.e.platforms != nil && t.e.platforms[platform] == nil {
		return // it has lost its token, and its outbox would only grow
	}
	item.Nonce, item.Since = t.NewID(), t.e.now()
	games.Record[outboxItem](outboxOf(platform)+name).Put(t, item)
	if !slices.Contains(t.outbox, platform) {
		t.outbox = append(t.outbox, platform)
	}
}

// compose returns an item's message, or nil if there is nobody to send it to.
func (t *transaction) compose(item outboxItem) (*Message, error) {
	p := panel{Viewer: item.Player, Chat: item.Chat, Place: item.Place, At: Address{User: item.User}}
	if item.Panel != "" {
		var found bool
		p, found = item.Panel.Get(t)
		if !found {
			return nil, nil
		}
	}
	viewer := people.Of(p.Viewer).Value(t)
	switch {
	case p.Chat.Group():
		group := people.GroupOf(p.Chat.ID).Value(t)
		if group.Unreachable || p.Viewer != games.Nobody && viewer.Contact(p.account()) < 0 {
			return nil, nil
		}
		if item.Panel == "" {
			p.At = Address{Chat: group.Address, Thread: p.Chat.Thread}
		}
	case !viewer.Reachable(p.account()):
		return nil, nil
	default:
		p.At.Channel = viewer.Contacts[viewer.Contact(p.account())].Channel
	}
	speaker := t.speaker(p.Viewer, p.Chat)
	if item.Notice == nil {
		return t.draw(p, speaker)
	}
	p.Place = item.Notice.Place
	open := games.Go(item.Notice.Label, item.Notice.Place).Open()
	m, err := t.word(games.Screen{Lines: []games.Text{item.Notice.Text}, Rows: [][]games.Button{{open}}}, p, speaker)
	m.Card, m.shows = nil, nil
	return m, err
}
