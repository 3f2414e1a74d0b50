package bottest

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"gatehouse/bot"
	"gatehouse/games"
	"gatehouse/internal/testing/standin"
)

// direct is a platform without a network, which can hide a message as Discord does.
type direct struct {
	w       *World
	running chan struct{}
	engine  bot.Engine
	taps    atomic.Int64
	asking  sync.Map // a user's id to the action that brought their question
	groups  sync.Map // a chat's id to its *standin.Group
}

func (d *direct) Adapter(*standin.Network, bool, bool) (bot.Adapter, error) {
	d.running = make(chan struct{})
	return d, nil
}

func (d *direct) Connected() bool { return true }

func (*direct) Traits() bot.Traits { return bot.Traits{HiddenMessages: true} }

func (d *direct) Platform() games.Platform { return Direct }

func (d *direct) Run(ctx context.Context, e bot.Engine) error {
	d.engine = e
	close(d.running)
	<-ctx.Done()
	return nil
}

func (d *direct) CheckMember(_ context.Context, q bot.MemberQuestion) (bot.Presence, error) {
	known, _ := d.groups.Load(q.Chat)
	switch g, _ := known.(*standin.Group); {
	case g == nil || g.NoMembers:
		return bot.Untold, nil
	case slices.Contains(g.Left, q.User):
		return bot.Absent, nil
	}
	return bot.Present, nil
}

func (d *direct) Send(m *bot.Message) {
	sent := d.show(m)
	go m.Done(sent, nil)
}

func (d *direct) show(m *bot.Message) bot.Address {
	sent, shown, limit := m.To, standin.MessageOf(m.Text, m.Rows), games.MaxText
	shown.ID, shown.File, shown.Alt = sent.Message, m.File, m.Alt
	sent.Hidden = sent.Hidden || m.Secret != nil
	if sent.Hidden {
		shown.OnlyFor = sent.User
	}
	if m.Picture != nil {
		shown.Picture, limit = m.Picture.Data(), games.MaxCaption
	}
	if err := shown.Misfit(limit); err != nil {
		d.w.T.Errorf("no platform takes %v:\n%s", err, shown)
	}
	sent.Message = d.w.chats.Put(standin.Room{Platform: Direct, ID: cmp.Or(sent.Chat, sent.User)}, shown).ID
	return sent
}

func (d *direct) Act(a standin.Action) func() {
	tap := bot.Tap{
		Platform: Direct, ID: strconv.FormatInt(d.taps.Add(1), 10), From: bot.User{ID: a.User, Name: a.Name, Language: a.Lang},
		Text: a.Text,
	}
	if earlier, asked := d.asking.Load(a.User); asked && a.Answer {
		question, _ := earlier.(standin.Action)
		a.On, a.Button, tap.Answered = question.On, question.Button, true
	} else if line, isCommand := strings.CutPrefix(a.Text, "/"); isCommand {
		tap.Command, tap.Text, _ = strings.Cut(line, " ")
	}
	tap.Button, tap.At = a.Button, bot.Address{User: a.User, Message: a.On.ID, Hidden: a.On.OnlyFor != ""}
	if a.Group != nil {
		tap.At.Chat = a.Group.ID
		d.groups.Store(a.Group.ID, a.Group)
		tap.Manages = func() bool { return slices.Contains(a.Group.Admins, a.User) }
	}
	deliver := func() {
		<-d.running
		answered := make(chan struct{})
		d.engine.Tap(tap, func(reply bot.Reply) {
			defer close(answered)
			if reply.Toast != "" {
				d.w.chats.NoteToast(a.Private(), reply.Toast)
			}
			if reply.Question != nil {
				d.asking.Store(a.User, a)
				d.w.chats.NoteQuestion(a.Private(), reply.Question.Title+"\n"+reply.Question.Hint)
			}
			if reply.Message != nil {
				reply.Message.Done(d.show(reply.Message), nil)
			}
		})
		if !d.w.faked {
			<-answered
		}
	}
	deliver()
	return deliver
}

// probe is a game that runs a test's own code.
type probe struct {
	run func(games.World) error
	err error
}

func (*probe) Info() games.Info { return games.Info{Name: "probe"} }

func (*probe) View(games.Reader, games.Place) (games.Screen, error) {
	return games.Screen{}, games.ErrOutdated
}

func (p *probe) Handle(w games.World, _ games.Command) (games.Outcome, error) {
	p.err = p.run(w)
	if p.err != nil {
		return games.Outcome{}, games.Refuse(games.Sym("!"))
	}
	return games.Outcome{Stay: true}, nil
}

// As runs code in one transaction, as a game's Handle for a player would: to set a scene
// that would take too many taps, or to call a hook such as Forget. It commits unless it fails.
func (w *World) As(game string, p games.PlayerID, run func(games.World) error) error {
	w.probe.run = func(world games.World) error { return run(world.As(game, p)) }
	hand := &Player{person: &person{Person: standin.Person{User: "probe", Platform: Direct}, w: w}}
	hand.Press(Message{}, Button{Data: buttonData("probe", "run", "o", []int{0, 0, 0})})
	return w.probe.err
}

// Announce has a game send news to a group in which somebody has played.
func (w *World) Announce(g *Group, game string, text games.Text) error {
	return w.As(game, games.Nobody, func(world games.World) error {
		id := games.Record[games.ChatID]("address/" + string(g.platform) + "/" + g.ID).Value(world)
		world.Announce(games.Chat{Platform: g.platform, ID: id, Thread: g.Thread}, games.Notice{Text: text})
		return nil
	})
}
