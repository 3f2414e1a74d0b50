package standin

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
type Button struct {
	Label, Data, URL, Copy, Inline string
	Primary, Danger, Disabled      bool
	// Option marks an entry of a select menu.
	Option bool
}

// A Message is one of the bot's messages as it stood at some moment.
type Message struct {
	ID string
	// Text is what a reader sees, and Markup what was sent.
	Text, Markup string
	Rows         [][]Button
	// Picture is a PNG or GIF file, or nil.
	Picture []byte
	File    *games.File
	// Asks tells that it opens the reply box.
	Asks bool
	// OnlyFor is the user who alone sees the message.
	OnlyFor string
	Thread  string
	// Mentions lists the users whom it alerts.
	Mentions []string
	// Alt describes the picture, and Colour marks the card, where the platform has those.
	Alt    string
	Colour games.Colour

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

// String returns the text, and each row as "[One] [Two]", with a greyed button as "(Three)".
func (m Message) String() string {
	lines := []string{m.Text}
	for _, row := range m.Rows {
		var labels []string
		for _, b := range row {
			if b.Disabled {
				labels = append(labels, "("+b.Label+")")
			} else {
				labels = append(labels, "["+b.Label+"]")
			}
		}
		lines = append(lines, strings.Join(labels, " "))
	}
	return strings.Join(lines, "\n")
}

// A Room is a group, or a user's private chat, which has the user's id.
type Room struct {
	Platform games.Platform
	ID       string
}

// Chats is every message on every platform, and each user's latest toast and question.
type Chats struct {
	mu       sync.Mutex
	rooms    map[Room][]Message
	toasts   map[Room]string
	asked    map[Room]string
	revision int
	// public holds every text that a whole room has ever seen.
	public map[Room][]string
}

// NewChats returns chats without a message.
func NewChats() *Chats {
	return &Chats{rooms: map[Room][]Message{}, toasts: map[Room]string{}, asked: map[Room]string{}, public: map[Room][]string{}}
}

// Put adds a message, or replaces the one with its id.
func (c *Chats) Put(in Room, m Message) Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	if m.OnlyFor == "" && strings.HasPrefix(in.ID, "-") {
		c.public[in] = append(c.public[in], m.Text)
	}
	c.revision++
	m.revision, m.ID = c.revision, cmp.Or(m.ID, strconv.Itoa(c.revision))
	c.rooms[in] = append(slices.DeleteFunc(c.rooms[in], func(old Message) bool { return old.ID == m.ID }), m)
	return m
}

// EverShown reports whether a whole group on Telegram has seen a text, even in a message that has changed or gone since.
func (c *Chats) EverShown(in Room, text string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.ContainsFunc(c.public[in], func(shown string) bool { return strings.Contains(shown, text) })
}

// Remove deletes a message.
func (c *Chats) Remove(in Room, id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.rooms[in] = slices.DeleteFunc(c.rooms[in], func(m Message) bool { return m.ID == id })
}

// All returns a room's messages, the last changed first.
func (c *Chats) All(in Room) []Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	messages := slices.Clone(c.rooms[in])
	slices.Reverse(messages)
	return messages
}

func (c *Chats) find(in Room, id string) (Message, bool) {
	for _, m := range c.All(in) {
		if m.ID == id {
			return m, true
		}
	}
	return Message{}, false
}

// NoteToast sets a user's latest toast, which is empty for none.
func (c *Chats) NoteToast(user Room, text string) { c.note(c.toasts, user, text) }

// NoteQuestion is NoteToast for the question that they were last asked.
func (c *Chats) NoteQuestion(user Room, text string) { c.note(c.asked, user, text) }

// Toast returns a user's latest toast.
func (c *Chats) Toast(user Room) string { return c.noted(c.toasts, user) }

// Question returns a user's latest question.
func (c *Chats) Question(user Room) string { return c.noted(c.asked, user) }

func (c *Chats) note(notes map[Room]string, user Room, text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	notes[user] = text
}

func (c *Chats) noted(notes map[Room]string, user Room) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return notes[user]
}

func units(text string) int { return len(utf16.Encode([]rune(text))) }

// Misfit returns how a message breaks the limits that hold on every platform, or nil.
func (m Message) Misfit(maxText int) error {
	if n := units(m.Text); n > maxText || n == 0 && m.Picture == nil && m.File == nil {
		return fmt.Errorf("a text of %d units", n)
	}
	if len(m.Rows) > games.MaxRows {
		return fmt.Errorf("%d rows", len(m.Rows))
	}
	for _, row := range m.Rows {
		if len(row) == 0 || len(row) > games.MaxColumns && !row[0].Option || len(row) > games.MaxOptions {
			return fmt.Errorf("a row of %d buttons", len(row))
		}
		for _, b := range row {
			if b.Label == "" || units(b.Label) > 80 || (b.Data == "") == (b.URL == "") && !b.Disabled && b.Copy+b.Inline == "" {
				return fmt.Errorf("the button %+v", b)
			}
		}
	}
	return nil
}

// MessageOf returns a message in its plain form.
func MessageOf(spans []bot.Span, rows [][]bot.Key) (m Message) {
	for _, span := range spans {
		m.Text += span.Text
	}
	for _, keys := range rows {
		var row []Button
		for _, key := range keys {
			row = append(row, Button{
				Label: key.Label, Data: key.Data, URL: key.URL, Copy: key.Copy,
				Primary: key.Primary, Danger: key.Danger, Disabled: key.Disabled,
			})
		}
		m.Rows = append(m.Rows, row)
	}
	return m
}
