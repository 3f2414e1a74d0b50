package standin

import (
	"math"
	"net/http"
	"slices"
	"strings"
	"time"
)

// Limits says which send limits Telegram's stand-in enforces with a 429. The real ones are not published.
type Limits struct {
	// Chat is a strict one a second in a private chat, and in one member's hidden messages.
	Chat bool
	// Group is 20 a minute in a group, edits included.
	Group bool
	// Overall is 30 a second.
	Overall bool
}

// Enforce sets the limits from now on.
func (s *TelegramServer) Enforce(limits Limits) { s.locked(func() { s.limits = limits }) }

// Limited returns how many calls have got a 429.
func (s *TelegramServer) Limited() (n int) {
	s.locked(func() { n = s.limited })
	return n
}

// admit counts a send, or refuses it.
func (s *TelegramServer) admit(chat, onlyFor string) *rejection {
	type limit struct {
		on     bool
		key    string
		most   int
		window time.Duration
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	public := strings.HasPrefix(chat, "-") && onlyFor == ""
	limits := slices.DeleteFunc([]limit{
		{s.limits.Chat && !public, chat + "/" + onlyFor, 1, time.Second},
		{s.limits.Group && public, chat, 20, time.Minute},
		{s.limits.Overall, "", 30, time.Second},
	}, func(l limit) bool { return !l.on })
	for _, l := range limits {
		s.sends[l.key] = slices.DeleteFunc(s.sends[l.key], func(at time.Time) bool { return time.Since(at) >= l.window })
		if recent := s.sends[l.key]; len(recent) >= l.most {
			s.limited++
			wait := int(math.Ceil((l.window - time.Since(recent[0])).Seconds()))
			return &rejection{http.StatusTooManyRequests, "Too Many Requests", wait}
		}
	}
	for _, l := range limits {
		s.sends[l.key] = append(s.sends[l.key], time.Now())
	}
	return nil
}
