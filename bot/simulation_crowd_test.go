package bot_test

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

const (
	linkStart = "https://t.me/SimulatedBot?start="
	// keptMessages is how far up a chat people scroll.
	keptMessages = 12
)

var (
	code = regexp.MustCompile(`\b[0-9A-Z]{4}-[0-9A-Z]{4}\b`)
	// confirmation matches what an admin is asked to type before something that cannot be undone.
	confirmation = regexp.MustCompile(`small \d+( \w+)?$`)
	answers      = []string{
		"1", "2", "3", "5", "10", "1,5", "0.2", "1 000", "0", "-4", "99999999999999999999",
		"The Brave", "Львы Шахрисабза 🦁🦁", "", "<b>*_@x", strings.Repeat("щ", 900),
	}
	orders = []string{
		"grant %s 500 coin a gift", "grant %s 900000 coin a fortune", "grant %s 900000 coin a fortune", "grant %s 2000 pearl a fortune",
		"take %s 1 coin a tax", "ban %s 5h noise", "unban %s", "rename %s Renamed", "abort %s outvaders", "abort %s portal",
		"abort %s defence", "abort %s slash", "find %s",
	}
)

// A person is one account, with their habits.
type person struct {
	bot.User
	platform games.Platform
	// favourite is the command that they mostly open, and group the chat that they share with others.
	favourite, group string
}

type room struct {
	platform games.Platform
	id       string
}

type message struct {
	at   bot.Address
	text string
	rows [][]bot.Key
	// painted is what its picture shows, in words.
	painted string
}

// A delivery is a tap that the platform holds back, or will deliver again.
type delivery struct {
	tap   bot.Tap
	again bool
	since time.Time
}

// A platform shows the engine's own messages.
type platform struct {
	s    *simulation
	name games.Platform
}

func (p platform) Platform() games.Platform            { return p.name }
func (platform) Run(context.Context, bot.Engine) error { return nil }

func (p platform) Send(m *bot.Message) {
	// An alert is paced by the real clock, so it must leave no trace.
	if text := words.Plain(m.Text); !strings.HasPrefix(text, "🚨") {
		p.s.show(p.name, m)
	}
}

func (s *simulation) gather(size int) {
	commands := []string{"start", "event", "story"}
	for _, game := range s.hosted {
		for _, entry := range game.Info().Entries {
			commands = append(commands, entry.Command)
		}
	}
	for i := range size {
		names := []string{"Ann", "Wolfeschlegelsteinhausenbergerdorff", "👩‍👩‍👧‍👦👩‍👩‍👧‍👦👩‍👩‍👧‍👦👩‍👩‍👧‍👦", "Щ*щ_<i>"}
		p := &person{User: bot.User{ID: strconv.Itoa(i), Name: pick(s, names)}}
		favourite := commands[i/2%len(commands)]
		p.platform, p.favourite, p.group = []games.Platform{"telegram", "discord"}[i%2], favourite, "-"+strconv.Itoa(i%6)
		s.people = append(s.people, p)
	}
}

func (s *simulation) show(on games.Platform, m *bot.Message) {
	s.checkFit(m)
	shown := &message{at: m.To, text: words.Plain(m.Text), rows: m.Rows}
	if m.Picture != nil {
		shown.painted = m.Alt
	}
	shown.at.Hidden = shown.at.Hidden || m.Secret != nil
	if shown.at.Message == "" {
		s.ids++
		shown.at.Message = strconv.Itoa(s.ids)
	}
	in := room{on, cmp.Or(m.To.Chat, m.To.User)}
	others := slices.DeleteFunc(s.rooms[in], func(old *message) bool { return old.at.Message == shown.at.Message })
	s.rooms[in] = append(others[max(0, len(others)-keptMessages):], shown)
	s.words = append(s.words[max(0, len(s.words)-5):], code.FindAllString(shown.text, -1)...)
	for _, span := range m.Text {
		if value, ours := strings.CutPrefix(span.Text, linkStart); ours {
			s.links = append(s.links[max(0, len(s.links)-5):], value)
		}
	}
	fmt.Fprint(s.trace, shown.text, shown.rows)
	m.Done(shown.at, nil)
}

func (s *simulation) tapOf(p *person, chat string) bot.Tap {
	s.ids++
	p.Language = pick(s, []string{"en", "ru"})
	return bot.Tap{
		Platform: p.platform, ID: strconv.Itoa(s.ids), From: p.User,
		At: bot.Address{Chat: chat, User: p.ID}, Manages: func() bool { return len(p.ID) == 1 },
	}
}

func (s *simulation) say(p *person, chat, command, text string) bot.Reply {
	tap := s.tapOf(p, chat)
	tap.Command, tap.Text = command, text
	return s.deliver(tap, false)
}

func (s *simulation) pressOf(p *person, m *message, data string) bot.Tap {
	s.noteOffer(p, m, data)
	tap := s.tapOf(p, m.at.Chat)
	tap.Button, tap.At.Message, tap.At.Hidden = data, m.at.Message, m.at.Hidden
	return tap
}

// visit is one person's short sitting.
func (s *simulation) visit(p *person) {
	chat := ""
	if s.chance(25) {
		chat = p.group
	}
	switch {
	case s.chance(25):
		s.tryStaff()
		return
	case s.chance(6):
		order := s.order()
		if confirming := confirmation.FindString(s.say(s.people[0], "", "admin", order).Toast); confirming != "" {
			s.counts["confirmed orders"]++
			s.say(s.people[0], "", "admin", strings.Fields(order)[0]+" "+confirming)
		}
		s.say(s.people[0], "", "admin", "confirm")
	case len(s.links) > 0 && s.chance(15):
		s.say(p, "", "start", pick(s, s.links))
		chat = ""
	case s.chance(15):
		s.say(p, chat, pick(s, s.engine.Commands()).Name, "")
	case s.chance(80):
		s.say(p, chat, p.favourite, "")
	}
	for range 1 + s.luck.IntN(40) {
		if messages := s.rooms[room{p.platform, cmp.Or(chat, p.ID)}]; len(messages) > 0 && !s.Failed() {
			s.act(p, messages)
		}
		if len(s.late) > 0 && s.chance(6) {
			i := s.luck.IntN(len(s.late))
			held := s.late[i]
			// No platform delivers an update after a day.
			s.late = slices.Delete(s.late, i, i+1)
			if s.latest.Sub(held.since) < 24*time.Hour {
				s.counts["late or repeated"]++
				s.deliver(held.tap, held.again)
			}
		}
		s.work(false)
	}
}

func (s *simulation) order() string {
	if s.chance(30) {
		return pick(s, []string{
			"en News", "ru Новости", "send", "send", "cancel", "reply 1 Thanks", "fund small 5000",
			"extend small 30", "extend medium 1", "dq small 2", "tourney 1", "close small",
		})
	}
	other := s.people[s.luck.IntN(1+s.luck.IntN(len(s.people)))]
	return fmt.Sprintf(pick(s, orders), string(other.platform)+":"+other.ID)
}

// act taps a button, as a rule a move on the newest screen.
func (s *simulation) act(p *person, messages []*message) {
	m := messages[len(messages)-1]
	if len(m.rows) == 0 || s.chance(6) {
		m = pick(s, messages)
	}
	if len(m.rows) == 0 {
		return
	}
	keys := slices.Concat(m.rows...)
	primary := slices.DeleteFunc(slices.Clone(keys), func(k bot.Key) bool { return !k.Primary })
	if len(primary) > 0 && s.chance(45) {
		keys = primary
	} else if s.chance(85) {
		keys = slices.Concat(m.rows[:max(1, len(m.rows)-1)]...)
	}
	key := pick(s, keys)
	button, _ := wire.Parse(key.Data)
	if value, ours := strings.CutPrefix(key.URL, linkStart); ours {
		s.links = append(s.links, value)
	}
	// The duel's own panic and its long essay are faults by design.
	if key.URL != "" || button.Game == "duel" && (button.Name == "panic" || button.Name == "essay") ||
		button.Name == "erase" && s.chance(80) ||
		button.Game == "admin" && slices.Contains([]string{"maintenance", "game", "only"}, button.Name) {
		return
	}
	tap := s.pressOf(p, m, key.Data)
	switch {
	case s.chance(4):
		s.counts["forged"]++
		tap.Button = s.forge(button)
	case s.chance(2):
		s.late = append(s.late, delivery{tap, false, s.now})
		return
	}
	reply := s.deliver(tap, false)
	if reply.Question != nil {
		text := pick(s, answers)
		if len(s.words) > 0 && s.chance(40) {
			text = pick(s, s.words)
		}
		tap = s.pressOf(p, m, tap.Button)
		tap.Answered, tap.Text = true, text
		reply = s.deliver(tap, false)
	}
	if s.chance(3) {
		s.late = append(s.late, delivery{tap, !reply.Failed, s.now})
	}
	if s.chance(5) {
		s.counts["double"]++
		s.ids++
		tap.ID = strconv.Itoa(s.ids)
		again := s.deliver(tap, false)
		if pressed, _ := wire.Parse(tap.Button); isSpent(pressed) && !reply.Refused && !again.Refused && reply.Question == nil {
			s.failf("a spent button worked again: %s", tap.Button)
		}
	}
}

// isSpent reports whether a button is good for one accepted tap only.
func isSpent(b wire.Button) bool {
	return (b.Kind.Commits() || b.Kind == wire.Ask) && (b.Owner != games.Nobody || b.Topic != 0)
}

// forge changes a real button as a modified client could, keeping its good stamp.
func (s *simulation) forge(b wire.Button) string {
	b.Args = slices.Clone(b.Args)
	switch s.luck.IntN(5) {
	case 0:
		return pick(s, []string{"?", "-----", "portal--o----", strings.Repeat("z", 64), "\x00\xff"})
	case 1:
		b.Args = nil
	case 2:
		b.Kind = pick(s, []wire.Kind{wire.Go, wire.Once, wire.Repeat, wire.End, wire.Danger})
	default:
		b.Args = append(b.Args, 0)
		b.Args[s.luck.IntN(len(b.Args))] = pick(s, []int{-1, 0, 1, 2, 3, 7, 50, 1000, 1 << 31, 1<<63 - 1, -1 << 63})
	}
	return b.String()
}
