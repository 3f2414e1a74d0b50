package bottest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"

	"gatehouse/bot"
	"gatehouse/games"
)

// A Button is one key under a message.
type Button struct{ Label, Data, URL string }

// A Message is one of the bot's messages as it stood at some moment.
type Message struct {
	ID string
	// Text is what a reader sees, and Markup what was sent.
	Text, Markup string
	Rows         [][]Button
	// Picture is a PNG or GIF file, or nil.
	Picture []byte
	File    *games.File
	// OnlyFor is the user who alone sees the message.
	OnlyFor string
	Thread  string

	revision int
}

// Buttons returns all rows as one.
func (m Message) Buttons() []Button { return slices.Concat(m.Rows...) }

// Find returns the button with a label, or else the first whose label holds it.
func (m Message) Find(label string) (Button, bool) {
	buttons := m.Buttons()
	i := slices.IndexFunc(buttons, func(b Button) bool { return b.Label == label })
	if i < 0 {
		i = slices.IndexFunc(buttons, func(b Button) bool { return strings.Contains(b.Label, label) })
	}
	if i < 0 {
		return Button{}, false
	}
	return buttons[i], true
}

// Has reports whether the text or a button's label holds a text.
func (m Message) Has(text string) bool { return strings.Contains(m.String(), text) }

// String returns the text, and each row as "[One] [Two]".
func (m Message) String() string {
	lines := []string{m.Text}
	for _, row := range m.Rows {
		var labels []string
		for _, b := range row {
			labels = append(labels, "["+b.Label+"]")
		}
		lines = append(lines, strings.Join(labels, " "))
	}
	return strings.Join(lines, "\n")
}

// A room is a group, or a user's private chat, which has the user's id.
type room struct {
	platform games.Platform
	id       string
}

// chats is every message on every platform, and each user's latest toast and question.
type chats struct {
	mu       sync.Mutex
	rooms    map[room][]Message
	toasts   map[room]string
	asked    map[room]string
	revision int
	changed  chan struct{} // closed and replaced at each change
}

func newChats() *chats {
	return &chats{rooms: map[room][]Message{}, toasts: map[room]string{}, asked: map[room]string{}, changed: make(chan struct{})}
}

func (c *chats) touch() {
	c.revision++
	close(c.changed)
	c.changed = make(chan struct{})
}

// put adds a message, or replaces the one with its id.
func (c *chats) put(in room, m Message) Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.touch()
	m.revision, m.ID = c.revision, cmp.Or(m.ID, strconv.Itoa(c.revision))
	c.rooms[in] = append(slices.DeleteFunc(c.rooms[in], func(old Message) bool { return old.ID == m.ID }), m)
	return m
}

func (c *chats) remove(in room, id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.rooms[in] = slices.DeleteFunc(c.rooms[in], func(m Message) bool { return m.ID == id })
}

// all returns a room's messages, the last changed first.
func (c *chats) all(in room) []Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	messages := slices.Clone(c.rooms[in])
	slices.Reverse(messages)
	return messages
}

func (c *chats) find(in room, id string) (Message, bool) {
	for _, m := range c.all(in) {
		if m.ID == id {
			return m, true
		}
	}
	return Message{}, false
}

// note sets a user's toast or question.
func (c *chats) note(notes map[room]string, user room, text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.touch()
	notes[user] = text
}

func (c *chats) noted(notes map[room]string, user room) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return notes[user]
}

func units(text string) int { return len(utf16.Encode([]rune(text))) }

// misfit returns how a message breaks the limits that hold on every platform, or nil.
func (m Message) misfit(maxText int) error {
	if n := units(m.Text); n > maxText || n == 0 && m.Picture == nil && m.File == nil {
		return fmt.Errorf("a text of %d units", n)
	}
	if len(m.Rows) > games.MaxRows {
		return fmt.Errorf("%d rows", len(m.Rows))
	}
	for _, row := range m.Rows {
		if len(row) == 0 || len(row) > games.MaxColumns {
			return fmt.Errorf("a row of %d buttons", len(row))
		}
		for _, b := range row {
			if b.Label == "" || units(b.Label) > 80 || (b.Data == "") == (b.URL == "") {
				return fmt.Errorf("the button %+v", b)
			}
		}
	}
	return nil
}

func messageOf(spans []bot.Span, rows [][]bot.Key) (m Message) {
	for _, span := range spans {
		m.Text += span.Text
	}
	for _, keys := range rows {
		var row []Button
		for _, key := range keys {
			row = append(row, Button{key.Label, key.Data, key.URL})
		}
		m.Rows = append(m.Rows, row)
	}
	return m
}
