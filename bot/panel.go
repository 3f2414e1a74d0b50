package bot

import (
	"context"
	"slices"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

const (
	topicPrefix = "topic/"
	// maxPanels is how many messages follow one topic; the oldest stops being redrawn.
	maxPanels = 16
	// topicLife is how many days an unused topic and its panels are kept.
	topicLife = 90
)

// A panel is a message and what it shows. It is stored only while it has a topic.
type panel struct {
	Viewer games.PlayerID
	Chat   games.Chat
	Place  games.Place
	At     Address
	Topic  games.Record[topic]
	// first marks the first screen that a player ever sees, and tapped one that answers a tap.
	first, tapped bool
}

func (p panel) account() people.Account {
	return people.Account{Platform: p.Chat.Platform, User: p.At.User}
}

// A topic counts its changes, and knows the panels that show it.
type topic struct {
	Version int
	Panels  []games.Record[panel]
	// Used is when it last changed or gained a panel.
	Used games.Day
}

func topicOf(game string, id games.Topic) games.Record[topic] {
	return games.Record[topic](topicPrefix + game + "/" + games.Ordered(id))
}

func panelAt(platform games.Platform, at Address, user string) games.Record[panel] {
	chat := at.Chat
	if chat == "" {
		chat = "@" + user
	}
	return games.Record[panel]("panel/" + string(platform) + "/" + chat + "/" + at.Message)
}

func (p panel) key() games.Record[panel] { return panelAt(p.Chat.Platform, p.At, p.At.User) }

func (t *transaction) redrawTopic(key games.Record[topic], except games.Record[panel]) {
	subject := key.Value(t)
	subject.Version++
	subject.Used = games.DayOf(t.now)
	key.Put(t, subject)
	for _, shown := range subject.Panels {
		if p, found := shown.Get(t); found && shown != except {
			t.redraw(shown, p.Chat.Platform)
		}
	}
}

// movePanel makes sure that a redraw does not take a player back to where they were.
func (t *transaction) movePanel(tap Tap, to games.Place) {
	key := panelAt(tap.Platform, tap.At, tap.From.ID)
	if p, found := key.Get(t); found && p.Viewer != games.Nobody {
		p.Place = to
		key.Put(t, p)
	}
}

// keepPass stores what a tap lends a bot that is no member of its group, so that any replica can post and redraw there.
// The tapped card may have missed changes since the last such loan ran out. A tap that brings a question lends nothing.
func (s *tapStep) keepPass() {
	if !s.chat.Group() || s.repeated || !s.question.IsZero() {
		return
	}
	if group := people.GroupOf(s.chat.ID).Value(s); group.Pass != s.tap.Pass {
		group.Pass = s.tap.Pass
		people.GroupOf(s.chat.ID).Put(s, group)
	}
	if s.tap.At.Grant == "" {
		return
	}
	key := panelAt(s.tap.Platform, s.tap.At, s.tap.From.ID)
	if p, found := key.Get(s); found {
		p.At.Grant = s.tap.At.Grant
		key.Put(s, p)
		if p.Viewer == games.Nobody {
			s.redraw(key, s.tap.Platform)
		}
	}
}

// track has a message stored as a panel once it is sent, or dropped if it shows a topic no longer.
func (t *transaction) track(m *Message, p panel, id games.Topic) {
	var old games.Record[panel]
	before, stored := p.key().Get(t)
	if stored && m.To.Message != "" {
		old = p.key()
	}
	m.Live = id != 0
	if !m.Live && old == "" {
		if m.Secret != nil && m.To.Message == "" {
			m.done = func(sent Address, _ error) { t.e.dropNamesake(p.Chat.Platform, sent) }
		}
		return
	}
	drawn := 0
	p.Topic = ""
	if m.Live {
		p.Topic = topicOf(p.Place.Game, id)
		drawn = p.Topic.Value(t).Version
	}
	e := t.e
	m.done = func(sent Address, err error) {
		unchanged := old != "" && before.Topic == p.Topic && before.At == sent
		if err != nil || unchanged || m.Secret != nil && !sent.Hidden {
			return
		}
		p.At = sent
		if err := e.update(context.Background(), func(t *transaction) error { t.keepPanel(old, p, drawn); return nil }); err != nil {
			e.log.Error("a panel was not stored", "cause", err)
		}
	}
}

// dropNamesake stops the redraws of a hidden message that has vanished, and whose id the platform has given to a new one.
func (e *Engine) dropNamesake(platform games.Platform, sent Address) {
	if !sent.Hidden || sent.Message == "" {
		return
	}
	key, found := panelAt(platform, sent, sent.User), false
	// The engine alerts of a store that fails.
	_ = e.view(context.Background(), func(t *transaction) error { _, found = key.Get(t); return nil })
	if found {
		_ = e.update(context.Background(), func(t *transaction) error { t.dropPanel(key); return nil })
	}
}

func (t *transaction) keepPanel(old games.Record[panel], p panel, drawn int) {
	before, found := old.Get(t)
	unmoved := found && old == p.key() && before.Topic == p.Topic
	if found && !unmoved {
		t.dropPanel(old)
	}
	if p.Topic == "" || p.At.Message == "" {
		return
	}
	if unmoved {
		p.Place = before.Place // a later tap may have moved it on
	}
	if !unmoved || before.At != p.At {
		p.key().Put(t, p)
	}
	subject := p.Topic.Value(t)
	if slices.Contains(subject.Panels, p.key()) {
		return
	}
	subject.Panels = append(subject.Panels, p.key())
	if len(subject.Panels) > maxPanels {
		// A group's board outlasts its players' own old messages.
		oldest := max(0, slices.IndexFunc(subject.Panels, func(key games.Record[panel]) bool { return key.Value(t).Viewer != games.Nobody }))
		subject.Panels[oldest].Delete(t)
		subject.Panels = slices.Delete(subject.Panels, oldest, oldest+1)
	}
	subject.Used = games.DayOf(t.now)
	p.Topic.Put(t, subject)
	// The topic may have changed while the message was on its way.
	if subject.Version != drawn {
		t.redraw(p.key(), p.Chat.Platform)
	}
}

func (t *transaction) dropPanel(key games.Record[panel]) {
	p, found := key.Get(t)
	if !found {
		return
	}
	key.Delete(t)
	subject := p.Topic.Value(t)
	subject.Panels = slices.DeleteFunc(subject.Panels, func(other games.Record[panel]) bool { return other == key })
	p.Topic.Put(t, subject)
}
