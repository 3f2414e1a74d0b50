package bottest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/internal/testing/standin"
	"gatehouse/store"
)

// A Player is a person in one chat: their private one, or a group by In.
type Player struct {
	*person
	group *Group
}

type person struct {
	standin.Person
	w     *World
	again func()
}

// A Group is a group chat or a channel.
type Group struct {
	standin.Group
	w        *World
	platform games.Platform
}

type (
	// A Message is one of the bot's messages as it stood at some moment.
	Message = standin.Message
	// A Button is one key under a message.
	Button = standin.Button
)

// Player returns a new person. On Web they are the page's own Ann, Boris or Cleo.
func (w *World) Player(platform games.Platform, name, lang string) *Player {
	w.T.Helper()
	if w.platforms[platform] == nil {
		w.T.Fatalf("Setup.Platforms lacks %s", platform)
	}
	w.ids++
	user := strconv.Itoa(1000 + w.ids)
	if platform == Web {
		user = strings.ToLower(name)
	}
	return &Player{person: &person{Person: standin.Person{User: user, Name: name, Lang: lang, Platform: platform}, w: w}}
}

// Admin returns the bot's admin on a platform.
func (w *World) Admin(platform games.Platform, lang string) *Player {
	admin := w.Player(platform, "Admin", lang)
	if platform != Web {
		admin.User = "1"
	}
	return admin
}

// Group returns a new group. Web has only one.
func (w *World) Group(platform games.Platform) *Group {
	w.ids++
	id := map[games.Platform]string{Telegram: strconv.Itoa(-w.ids), Web: "group"}[platform]
	return &Group{Group: standin.Group{ID: cmp.Or(id, strconv.Itoa(900_000+w.ids))}, w: w, platform: platform}
}

// Messages returns what everybody in the group sees, the last changed first.
func (g *Group) Messages() []Message {
	hidden := func(m Message) bool { return m.OnlyFor != "" }
	return slices.DeleteFunc(g.w.chats.All(standin.Room{Platform: g.platform, ID: g.ID}), hidden)
}

// Heard reports whether any message that the whole group sees holds a text.
func (g *Group) Heard(text string) bool {
	return slices.ContainsFunc(g.Messages(), func(m Message) bool { return m.Has(text) })
}

// EverSaw reports whether all of a Telegram group has seen a text, if only for a moment.
func (g *Group) EverSaw(text string) bool {
	return g.w.chats.EverShown(standin.Room{Platform: g.platform, ID: g.ID}, text)
}

// In returns the same person in a group, or in private for nil.
func (p *Player) In(g *Group) *Player { return &Player{p.person, g} }

// Line returns the action of typing a line here, for a test to hand to a stand-in.
func (p *Player) Line(text string) standin.Action { return p.here(standin.Action{Text: text}) }

func (p *Player) here(a standin.Action) standin.Action {
	a.Person = p.Person
	if p.group != nil {
		a.Group = &p.group.Group
	}
	return a
}

func (p *Player) room() standin.Room { return p.Line("").Room() }

// Delete removes a message from the player's chat.
func (p *Player) Delete(m Message) { p.w.chats.Remove(p.room(), m.ID) }

// ID returns the bot's own id of the player, or Nobody before their first tap.
func (p *Player) ID() (id games.PlayerID) {
	p.w.View(func(r store.Reader) {
		id = games.Record[games.PlayerID]("account/" + string(p.Platform) + "/" + p.User).Value(r)
	})
	return id
}

// Messages returns all that the player sees in this chat, the last changed first.
func (p *Player) Messages() []Message {
	return slices.DeleteFunc(p.w.chats.All(p.room()), func(m Message) bool { return m.OnlyFor != "" && m.OnlyFor != p.User })
}

// ownerOf returns whose a button is, or "" if it is open to all.
func ownerOf(b Button) string {
	if fields := strings.Split(b.Data, "-"); len(fields) > 3 {
		return fields[3]
	}
	return ""
}

// Screen returns the last changed message with a button of the player's own, which
// a notice has not; failing that, the last changed of all.
func (p *Player) Screen() Message {
	messages := p.Messages()
	own := func(b Button) bool { return ownerOf(b) != "" }
	if p.group != nil && p.w.stop != nil {
		id := p.ID().String()
		own = func(b Button) bool { return ownerOf(b) == id }
	}
	if len(messages) == 0 {
		return Message{}
	}
	return messages[max(0, slices.IndexFunc(messages, func(m Message) bool { return slices.ContainsFunc(m.Buttons(), own) }))]
}

// Toast returns the remark that the player's last action brought. Telegram sends
// the remark on typed text as a message, which Told finds too.
func (p *Player) Toast() string { return p.w.chats.Toast(p.Private()) }

// Asked returns the question that the player's last action brought.
func (p *Player) Asked() string { return p.w.chats.Question(p.Private()) }

// Heard reports whether any message in this chat holds a text.
func (p *Player) Heard(text string) bool {
	return slices.ContainsFunc(p.Messages(), func(m Message) bool { return m.Has(text) })
}

// Sees fails the test unless the player's screen holds each text.
func (p *Player) Sees(texts ...string) {
	p.w.T.Helper()
	screen := p.Screen()
	for _, text := range texts {
		if !screen.Has(text) {
			p.w.T.Fatalf("%s does not see %q (toast %q):\n%s", p.Name, text, p.Toast(), screen)
		}
	}
}

// Offers reports whether the player's screen has a button with a label that is not greyed.
func (p *Player) Offers(label string) bool {
	b, found := p.Screen().Find(label)
	return found && !b.Disabled
}

// Lacks fails the test if the player's screen holds one of the texts.
func (p *Player) Lacks(texts ...string) {
	p.w.T.Helper()
	screen := p.Screen()
	for _, text := range texts {
		if screen.Has(text) {
			p.w.T.Fatalf("%s sees %q:\n%s", p.Name, text, screen)
		}
	}
}

// World returns the world that the player is in.
func (p *Player) World() *World { return p.w }

// As is World.As for this player, and fails the test if the code does.
func (p *Player) As(game string, run func(games.World) error) {
	p.w.T.Helper()
	p.w.must(p.w.As(game, p.ID(), run))
}

// Told fails the test unless the toast, or a new remark or question, holds a text.
func (p *Player) Told(text string) {
	p.w.T.Helper()
	messages := p.Messages()
	remarked := slices.ContainsFunc(messages[:min(2, len(messages))], func(m Message) bool {
		return (len(m.Rows) == 0 || m.Asks) && m.Has(text)
	})
	if !remarked && !strings.Contains(p.Toast(), text) {
		p.w.T.Fatalf("%s was not told %q (toast %q):\n%s", p.Name, text, p.Toast(), p.Screen())
	}
}

func (p *Player) act(a standin.Action) {
	p.w.chats.NoteToast(p.Private(), "")
	p.w.chats.NoteQuestion(p.Private(), "")
	send := func() { p.again = p.w.platforms[p.Platform].Act(p.here(a)) }
	if p.w.together {
		p.w.held = append(p.w.held, send)
		return
	}
	send()
	p.w.settle()
}

// Say sends a command or a line of text. Discord has only commands.
func (p *Player) Say(text string) { p.act(standin.Action{Text: text}) }

// Type answers the question that the bot has asked.
func (p *Player) Type(text string) {
	p.w.T.Helper()
	if p.Asked() == "" {
		p.w.T.Fatalf("%s was asked nothing (toast %q):\n%s", p.Name, p.Toast(), p.Screen())
	}
	p.act(standin.Action{Text: text, Answer: true})
}

// ReplyTo types a line as a reply to a message, which only Telegram can.
func (p *Player) ReplyTo(m Message, text string) {
	p.act(standin.Action{Text: text, On: m, Answer: true})
}

// Answer taps a button that asks, and types the answer.
func (p *Player) Answer(label, text string) {
	p.w.T.Helper()
	p.Tap(label)
	p.Type(text)
}

// Tap presses a button on the player's screen, or else an open one on a notice or a board.
func (p *Player) Tap(label string) {
	p.w.T.Helper()
	screen := p.Screen()
	for i, m := range append([]Message{screen}, p.Messages()...) {
		if b, found := m.Find(label); found && (i == 0 || ownerOf(b) == "") {
			p.Press(m, b)
			return
		}
	}
	p.w.T.Fatalf("%s has no button %q (toast %q):\n%s", p.Name, label, p.Toast(), screen)
}

// Taps is Tap for each label in turn.
func (p *Player) Taps(labels ...string) {
	p.w.T.Helper()
	for _, label := range labels {
		p.Tap(label)
	}
}

// TapOn presses a button of a given message, however old or whoever's it is.
func (p *Player) TapOn(m Message, label string) {
	p.w.T.Helper()
	b, found := m.Find(label)
	if !found {
		p.w.T.Fatalf("no button %q on:\n%s", label, m)
	}
	p.Press(m, b)
}

// Press presses a button, which may be made up. A link into the bot is followed, and any other does nothing.
// A greyed button is pressed as on an old screen, except on Telegram, where it has no data.
func (p *Player) Press(m Message, b Button) {
	switch {
	case b.Disabled && b.Data == "":
		p.w.T.Fatalf("%s cannot press the greyed %q:\n%s", p.Name, b.Label, m)
	case b.URL != "", b.Copy != "":
		p.Follow(b.URL)
	default:
		p.act(standin.Action{On: m, Button: b.Data})
	}
}

// Follow opens a start link, which leads to the private chat.
func (p *Player) Follow(link string) {
	if _, value, ours := strings.Cut(link, "?start="); ours {
		p.In(nil).Say("/start " + value)
	}
}

// Redeliver has the platform deliver the player's last update again.
func (p *Player) Redeliver() {
	p.again()
	p.w.settle()
}

// Forge presses a made-up button with a good stamp, as a changed client could.
func (p *Player) Forge(game string, verb games.Verb, args ...int) {
	var seat struct{ Turn int }
	key := games.Record[struct{ Turn int }](p.ID().Key("seat/" + game))
	p.w.View(func(r store.Reader) { seat = key.Value(r) })
	p.Press(p.Screen(), Button{Data: buttonData(game, string(verb), "o", append([]int{int(p.ID()), 0, seat.Turn}, args...))})
}

// Visit presses a made-up button that leads to a place.
func (p *Player) Visit(game, place string, args ...int) {
	p.Press(p.Screen(), Button{Data: buttonData(game, place, "g", append([]int{int(p.ID()), 0, 0}, args...))})
}

func buttonData(game, name, kind string, numbers []int) string {
	fields := []string{game, name, kind}
	for _, n := range numbers {
		fields = append(fields, strings.TrimLeft(strings.Replace(strconv.FormatInt(int64(n), 36), "-", "_", 1), "0"))
	}
	return strings.Join(fields, "-")
}
