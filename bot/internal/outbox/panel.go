package outbox

import (
	"slices"

	"gatehouse/bot"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
)

const (
	// TopicPrefix starts the keys of all topics.
	TopicPrefix = "topic/"
	// maxPanels is how many messages follow one topic; the oldest stops being redrawn.
	maxPanels = 16
	// TopicLife is how many days an unused topic and its panels are kept.
	TopicLife = 90
)

// A Panel is a message and what it shows. It is stored only while it has a topic.
type Panel struct {
	Viewer games.PlayerID
	Chat   games.Chat
	Place  games.Place
	At     bot.Address
	Topic  games.Record[Topic]
	// First marks the first screen that a player ever sees, and Tapped one that answers a tap.
	First, Tapped bool `cbor:"-"`
}

// Account returns the account that sees the panel.
func (p Panel) Account() people.Account {
	return people.Account{Platform: p.Chat.Platform, User: p.At.User}
}

// A Topic counts its changes, and knows the panels that show it.
type Topic struct {
	Version int
	Panels  []games.Record[Panel]
	// Used is when it last changed or gained a panel.
	Used games.Day
}

// TopicOf returns the record of a game's topic.
func TopicOf(game string, id games.Topic) games.Record[Topic] {
	return games.Record[Topic](TopicPrefix + game + "/" + games.Ordered(id))
}

// PanelAt returns the record of a message.
func PanelAt(platform games.Platform, at bot.Address, user string) games.Record[Panel] {
	chat := at.Chat
	if chat == "" {
		chat = "@" + user
	}
	return games.Record[Panel]("panel/" + string(platform) + "/" + chat + "/" + at.Message)
}

// Key returns the panel's record.
func (p Panel) Key() games.Record[Panel] { return PanelAt(p.Chat.Platform, p.At, p.At.User) }

// RedrawTopic counts a change of a topic, and queues all its panels but one.
func RedrawTopic(t *txn.Tx, key games.Record[Topic], except games.Record[Panel]) {
	subject := key.Value(t)
	subject.Version++
	subject.Used = games.DayOf(t.Now())
	key.Put(t, subject)
	for _, shown := range subject.Panels {
		if p, found := shown.Get(t); found && shown != except {
			Redraw(t, shown, p.Chat.Platform)
		}
	}
}

// MovePanel makes sure that a redraw does not take a player back to where they were.
func MovePanel(t *txn.Tx, tap bot.Tap, to games.Place) {
	key := PanelAt(tap.Platform, tap.At, tap.From.ID)
	if p, found := key.Get(t); found && p.Viewer != games.Nobody {
		p.Place = to
		key.Put(t, p)
	}
}

// KeepPanel stores a message that was sent, in place of an old panel. drawn is the version of the topic that it shows.
func KeepPanel(t *txn.Tx, old games.Record[Panel], p Panel, drawn int) {
	before, found := old.Get(t)
	unmoved := found && old == p.Key() && before.Topic == p.Topic
	if found && !unmoved {
		DropPanel(t, old)
	}
	if p.Topic == "" || p.At.Message == "" {
		return
	}
	if unmoved {
		p.Place = before.Place // a later tap may have moved it on
	}
	if !unmoved || before.At != p.At {
		p.Key().Put(t, p)
	}
	subject := p.Topic.Value(t)
	if slices.Contains(subject.Panels, p.Key()) {
		return
	}
	subject.Panels = append(subject.Panels, p.Key())
	if len(subject.Panels) > maxPanels {
		// A group's board outlasts its players' own old messages.
		personal := func(key games.Record[Panel]) bool { return key.Value(t).Viewer != games.Nobody }
		oldest := max(0, slices.IndexFunc(subject.Panels, personal))
		subject.Panels[oldest].Delete(t)
		subject.Panels = slices.Delete(subject.Panels, oldest, oldest+1)
	}
	subject.Used = games.DayOf(t.Now())
	p.Topic.Put(t, subject)
	// The topic may have changed while the message was on its way.
	if subject.Version != drawn {
		Redraw(t, p.Key(), p.Chat.Platform)
	}
}

// DropPanel stops the redraws of a message.
func DropPanel(t *txn.Tx, key games.Record[Panel]) {
	p, found := key.Get(t)
	if !found {
		return
	}
	key.Delete(t)
	subject := p.Topic.Value(t)
	subject.Panels = slices.DeleteFunc(subject.Panels, func(other games.Record[Panel]) bool { return other == key })
	p.Topic.Put(t, subject)
}
