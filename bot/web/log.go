package web

import (
	"cmp"
	"slices"
	"strconv"
	"sync"
	"time"

	"gatehouse/bot"
	"gatehouse/games"
)

// keptMessages is how far back the page scrolls, over all rooms.
const keptMessages = 200

// groupRoom is the one group. Every other room is a player's private chat, and has their id.
const groupRoom = "group"

// A message is one bubble on the page.
type message struct {
	ID   string `json:"id"`
	Room string `json:"room"`
	// Revision orders all changes.
	Revision int64       `json:"revision"`
	From     string      `json:"from,omitempty"` // the player who typed it
	OnlyFor  string      `json:"onlyFor,omitempty"`
	Text     []bot.Span  `json:"text"`
	Rows     [][]bot.Key `json:"rows,omitempty"`
	Card     *bot.Card   `json:"card,omitempty"`
	Choice   *bot.Choice `json:"choice,omitempty"`
	Alt      string      `json:"alt,omitempty"`
	// Born is the revision at which it came.
	Born    int64  `json:"born"`
	Picture bool   `json:"picture,omitempty"`
	File    string `json:"file,omitempty"`

	picture *bot.Picture
	file    *games.File
}

// A chatLog is the recent messages of all rooms.
type chatLog struct {
	mu       sync.Mutex
	messages []message
	// first is the revision of the start, which the stored messages get.
	first, revision int64
	// dropped holds the ids of the messages that have scrolled out since the last save.
	dropped []string
	changed chan struct{} // closed and replaced at each change
}

func newChatLog() *chatLog {
	// Counting from the clock keeps the ids of a page that outlived a restart apart from new ones.
	now := time.Now().UnixMicro()
	return &chatLog{first: now, revision: now, changed: make(chan struct{})}
}

func (l *chatLog) show(m *bot.Message) bot.Address {
	sent := m.To
	bubble := message{
		ID: sent.Message, Room: cmp.Or(sent.Chat, sent.User), Text: m.Text, Rows: m.Rows,
		Card: m.Card, Choice: m.Choice, Alt: m.Alt, picture: m.Picture, file: m.File,
	}
	sent.Hidden = sent.Hidden || m.Secret != nil
	if sent.Hidden {
		bubble.OnlyFor = sent.User
	}
	bubble.Picture = m.Picture != nil
	if m.File != nil {
		bubble.File = m.File.Name
	}
	sent.Message = l.put(bubble)
	return sent
}

// put adds a message, or replaces the one with its id, and returns the id.
func (l *chatLog) put(m message) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.revision++
	m.Revision, m.ID = l.revision, cmp.Or(m.ID, strconv.FormatInt(l.revision, 10))
	m.Born = m.Revision
	if i := l.index(m.ID); i >= 0 {
		m.Born = l.messages[i].Born
		l.messages[i] = m
	} else {
		l.messages = append(l.messages, m)
	}
	if len(l.messages) > keptMessages {
		l.dropped = append(l.dropped, l.messages[0].ID)
		l.messages = slices.Delete(l.messages, 0, 1)
	}
	close(l.changed)
	l.changed = make(chan struct{})
	return m.ID
}

func (l *chatLog) index(id string) int {
	return slices.IndexFunc(l.messages, func(m message) bool { return m.ID == id })
}

func (l *chatLog) find(id string) (m message) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := l.index(id); i >= 0 {
		m = l.messages[i]
	}
	return m
}

// since returns what changed after a revision, the latest revision, and a channel that closes at the next change.
func (l *chatLog) since(revision int64) (changes []message, latest int64, changed <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, m := range l.messages {
		if m.Revision > revision {
			changes = append(changes, m)
		}
	}
	return changes, l.revision, l.changed
}
