package bot_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/upkeep"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/internal/testing/duel"
	"gatehouse/store"
)

// variablePart matches the parts of a key that look like an id or a number.
var variablePart = regexp.MustCompile(`/[^/]*\d[^/]*`)

// A witness counts the weekly results that each player gets.
type witness struct{ duel.Game }

func (witness) Info() games.Info { return games.Info{Name: "witness"} }

func (witness) Hear(w games.World, e games.Event) error {
	if strings.HasSuffix(e.Name, ".placed") {
		w.Add(fmt.Sprint("witness/", e.Name, "/", games.WeekOf(w.Now()), "/", e.Player), 1)
	} else if e.Name == "portal.prize" { // one player can have several, so Portal's own Check proves each fund paid to the coin
		w.Add("prizes", 1)
	}
	return nil
}

// isPlay reports whether a key is part of a game, and not of the engine's bookkeeping around a tap.
func isPlay(key string) bool {
	// Any tap in a group makes its player a member, and plans a roll call.
	if key == "world/clock" || strings.HasPrefix(key, "community/") || strings.Contains(key, "/event/roll/") {
		return false
	}
	area, rest, _ := strings.Cut(key, "/")
	if area == "player" {
		_, rest, _ = strings.Cut(rest, "/")
		return !slices.Contains([]string{"profile", "shown", "asked", "belonging"}, rest)
	}
	return !slices.Contains([]string{"seen", "outbox", "panel", "stats", "account", "name", "namesake", "group", "address"}, area)
}

func (s *simulation) view(read func(store.Reader)) {
	s.must(s.store.View(s.Context(), func(r store.Reader) error { read(r); return nil }))
}

func turnOf(r store.Reader, p games.PlayerID, game string) int {
	return games.Record[struct{ Turn int }](p.Key("seat/" + game)).Value(r).Turn
}

// deliver hands the engine a tap, and checks its reply against what was written.
func (s *simulation) deliver(tap bot.Tap, again bool) bot.Reply {
	s.step++
	s.store.written, s.store.failing = nil, s.chance(1)
	told := fmt.Sprintf("%s:%s in %q: /%s %s %.40q", tap.Platform, tap.From.ID, tap.At.Chat, tap.Command, tap.Button, tap.Text)
	s.recent = append(s.recent[max(0, len(s.recent)-7):], told)
	clear(s.store.debits)
	checkRole := s.watchStaff(tap)
	reply, failed := s.engine.Reply(tap), s.store.failing
	s.store.failing = false
	checkRole(reply)
	s.checkDebits(tap, s.store.debits)
	fmt.Fprint(s.trace, reply.Toast)
	play := slices.DeleteFunc(s.store.written, func(key string) bool { return !isPlay(key) })
	button, _ := wire.Parse(tap.Button)
	moves := tap.Button != "" && button.Kind != wire.Go && reply.Question == nil && button.Owner != games.Nobody
	switch {
	case failed != reply.Failed:
		s.failf("a tap was answered although its commit failed, or the reverse: %+v", reply)
	case failed:
		s.counts["failed commits"]++
	case again && len(play) > 0:
		s.failf("a second delivery wrote %v", play)
	case reply.Refused && len(play) > 0:
		s.failf("a refused tap wrote %v", play)
	case moves && !again && !reply.Refused && len(play) == 0:
		s.failf("an accepted move wrote nothing")
	case reply.Message == nil && reply.Question == nil && reply.Toast == "" && !reply.Shunned &&
		!reply.Ignored && !again && (tap.Command != "" || button.Owner != games.Nobody):
		s.failf("a tap got no answer")
	case len(play) > 0:
		s.counts["moves in "+button.Game]++
	}
	if m := reply.Message; m != nil {
		if len(m.Rows) == 0 {
			s.failf("a dead end: %s", words.Plain(m.Text))
		}
		s.show(tap.Platform, m)
	}
	return reply
}

// checkFit holds a message to the tighter platform. A text that the engine had to cut is in its log.
func (s *simulation) checkFit(m *bot.Message) {
	limit := games.MaxText
	if m.Picture != nil {
		limit = games.MaxCaption
		if s.chance(1) && m.Picture.Data() == nil {
			s.failf("a picture cannot be painted")
		}
	}
	text := words.Plain(m.Text)
	fits := text != "" && words.Units(text) <= limit && len(m.Rows) <= games.MaxRows
	for _, row := range m.Rows {
		unfit := func(k bot.Key) bool { return k.Label == "" || len(k.Data) > wire.MaxData }
		fits = fits && len(row) <= games.MaxColumns && !slices.ContainsFunc(row, unfit)
	}
	if !fits {
		s.failf("a screen does not fit:\n%s\n%v", text, m.Rows)
	}
}

// checkNothingIsLost proves, after a restart, that every move whose screen stands in a chat is stored.
func (s *simulation) checkNothingIsLost() {
	s.view(func(r store.Reader) {
		for _, messages := range s.rooms {
			for _, m := range messages {
				for _, key := range slices.Concat(m.rows...) {
					b, _ := wire.Parse(key.Data)
					if b.Topic == 0 && b.Stamp > turnOf(r, b.Owner, b.Game) && r.Get(string(people.Of(b.Owner))) != nil {
						s.failf("the move before %s is lost", key.Data)
					}
				}
			}
		}
	})
}

func (s *simulation) checkStore() {
	s.view(func(r store.Reader) {
		unclaimed, faults := upkeep.CheckRecords(r, menus.With(s.hosted...))
		if len(unclaimed) > 0 {
			s.failf("nothing says what %q holds, so `gatehouse check` cannot decode it. "+
				"Add to Records() in its owner's records.go:\n\tgames.Holds[ITS_TYPE](%q),",
				unclaimed[0], variablePart.ReplaceAllString(unclaimed[0], "/*"))
		}
		faults = errors.Join(faults, ledger.Check(r))
		for _, game := range s.hosted {
			if checker, checks := game.(games.Checker); checks {
				faults = errors.Join(faults, checker.Check(r))
			}
		}
		store.WalkCounters(r, "witness/", func(c store.Counter) bool {
			if c.Total > 1 {
				faults = errors.Join(faults, fmt.Errorf("%s was paid %d times", c.Key, c.Total))
			}
			return true
		})
		if faults != nil {
			s.failf("the store is not sound: %v", faults)
		}
	})
}

// conclude lets the last week close, and checks that each closed once and that everybody can play on.
func (s *simulation) conclude() {
	if s.Failed() {
		return
	}
	s.now = s.latest
	s.pass(8 * 24 * time.Hour)
	s.work(true)
	s.checkStore()
	s.checkNothingIsLost()
	s.view(func(r store.Reader) {
		var weeks, want []games.Week
		for _, at := range duel.Sundays.Value(r) {
			weeks = append(weeks, games.WeekOf(at.In(s.began.Location())))
		}
		for week := games.WeekOf(s.began) + 1; week <= games.WeekOf(s.now.Add(-3*time.Hour)); week++ {
			want = append(want, week)
		}
		if len(weeks) < len(want) || len(weeks) > len(want)+1 || !slices.Equal(weeks[:len(want)], want) {
			s.failf("the weeks %v closed, want %v", weeks, want)
		}
		s.counts["prizes"] = int(r.Count("prizes")[0])
		s.counts["weeks closed"], s.counts["weekly results"] = len(weeks), len(r.Counters(store.Range{Prefix: "witness/"}))
	})
	for _, p := range s.people {
		// The story has no move for somebody who has picked their goal.
		if !slices.Contains([]string{"start", "guild", "story"}, p.favourite) && !s.Failed() {
			s.checkWayOn(p)
		}
	}
}

// checkWayOn searches a person's game from its command, screen by screen, for a move that it accepts.
func (s *simulation) checkWayOn(p *person) {
	opening := s.tapOf(p, "")
	opening.Command = p.favourite
	tried := map[string]bool{}
	for screens := []bot.Reply{s.insist(opening)}; len(screens) > 0 && len(tried) < 300; screens = screens[1:] {
		if screens[0].Message == nil {
			continue
		}
		for _, key := range slices.Concat(screens[0].Message.Rows...) {
			b, _ := wire.Parse(key.Data)
			if tried[key.Data] || b.Game != p.favourite || b.Kind == wire.Ask || b.Name == "essay" {
				continue
			}
			tried[key.Data] = true
			reply := s.insist(s.pressOf(p, &message{}, key.Data))
			screens = append(screens, reply)
			if b.Kind != wire.Go && !reply.Refused {
				return
			}
		}
	}
	s.failf("%s:%s has no way on in %s", p.platform, p.ID, p.favourite)
}

// checkChronicle proves that the episodes ended in order, each once.
func (s *simulation) checkChronicle() {
	s.counts["episodes"] = len(s.pages)
	for i, key := range s.pages {
		if key != story.PagePrefix+games.Ordered(i) {
			s.failf("the episodes did not end once each: %v", s.pages)
		}
	}
	if len(s.pages) == 0 && s.step >= 10_000 {
		s.failf("no episode ended")
	}
}
