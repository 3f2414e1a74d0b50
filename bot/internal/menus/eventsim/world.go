package eventsim

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

func boolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Everybody plays on simPlatform. Some link an account of simOtherPlatform.
const simPlatform, simOtherPlatform games.Platform = "telegram", "discord"

// The users who take no part: a chat's admin, and the one in whose name the simulation reads and stages things.
const simAdmin, simClerk = "admin", "clerk"

const simGame = "sim"

// A simWorld is the real engine with the hosted games, on a clock that the simulation moves.
type simWorld struct {
	options hosting.Options
	engine  *engine.Engine
	hosted  community.Games
	now     time.Time
	luck    *rand.Rand
	ids     int
	// screens holds the buttons that each user was last shown, and posts when each group got a message or an edit that all see.
	screens map[string][]bot.Key
	posts   map[string][]time.Time
	// servers holds the server of each chat that is a channel, and left the users who have left their chat.
	servers map[string]string
	left    map[string]bool
	// deleted holds the channels that are gone, and carded the chats that have got an event's card.
	deleted, carded map[string]bool
	// run is what the game simGame does next, and wins counts the wins that it has heard of.
	run  func(community.World) error
	wins int
	// heard holds the events of the player who is being recorded, and recordings all such play by game.
	heard      []games.Event
	recordings map[string][]recording
	// fault is the first error, or the first thing that the engine logged.
	fault error
}

func newSimWorld(db store.Store, hosted []games.Game, seed uint64) (*simWorld, error) {
	w := &simWorld{
		hosted: community.Host(hosted), now: time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC),
		luck:    rand.New(rand.NewPCG(seed, 1)),
		screens: map[string][]bot.Key{}, posts: map[string][]time.Time{},
		servers: map[string]string{}, left: map[string]bool{}, deleted: map[string]bool{}, carded: map[string]bool{},
	}
	all := append(menus.With(hosted...), w.hook())
	catalog, err := locales.Load()
	w.options = hosting.Options{
		Store: db, Menus: all, Adapters: []bot.Adapter{w, simOther{w}}, Catalog: catalog,
		Log:   slog.New(slog.NewTextHandler(w, &slog.HandlerOptions{Level: slog.LevelError})),
		Clock: func() time.Time { return w.now }, Seed: w.luck.Uint64,
	}
	if err == nil {
		w.restart(0)
	}
	return w, errors.Join(err, w.fault)
}

func (w *simWorld) fail(err error) {
	if w.fault == nil {
		w.fault = err
	}
}

// Write takes the engine's log.
func (w *simWorld) Write(line []byte) (int, error) {
	w.fail(errors.New(string(line)))
	return len(line), nil
}

func (*simWorld) Platform() games.Platform { return simPlatform }

func (*simWorld) Run(context.Context, bot.Engine) error { return nil }

func (*simWorld) Traits() bot.Traits { return bot.Traits{HiddenMessages: true} }

// simOther is the platform of linked accounts.
type simOther struct{ *simWorld }

func (simOther) Platform() games.Platform { return simOtherPlatform }

func (simOther) Send(m *bot.Message) { m.Done(m.To, nil) }

func (w *simWorld) CheckMember(_ context.Context, q bot.MemberQuestion) (bot.Presence, error) {
	if w.left[q.User] {
		return bot.Absent, nil
	}
	return bot.Present, nil
}

func (w *simWorld) Send(m *bot.Message) {
	if w.deleted[m.To.Chat] {
		m.Done(m.To, bot.ErrUnreachable)
		return
	}
	sent := m.To
	sent.Hidden = sent.Hidden || m.Secret != nil
	if sent.Message == "" {
		sent.Message = w.newID()
	}
	if sent.Chat != "" && !sent.Hidden {
		w.posts[sent.Chat] = append(w.posts[sent.Chat], w.now)
		w.carded[sent.Chat] = w.carded[sent.Chat] || m.Live
	} else if m.Card != nil {
		w.screens[sent.User] = slices.Concat(m.Rows...)
	}
	m.Done(sent, nil)
}

func (w *simWorld) newID() string {
	w.ids++
	return strconv.Itoa(w.ids)
}

func (w *simWorld) chance(percent int) bool { return w.luck.IntN(100) < percent }

// restart drops the engine, and starts a new one on the same store after an outage.
func (w *simWorld) restart(outage time.Duration) {
	w.now = w.now.Add(outage)
	started, err := engine.New(context.Background(), w.options)
	if err != nil {
		w.fail(err)
		return
	}
	w.engine = started
	w.fail(started.Resume(context.Background()))
	w.pass(0)
}

// pass moves the clock, and does all that is due.
func (w *simWorld) pass(d time.Duration) {
	w.now = w.now.Add(d)
	for w.fault == nil {
		if !w.engine.FireNext() && !w.engine.Deliver() {
			return
		}
	}
}

// press has a user press a button in a group, or in private if that is empty.
func (w *simWorld) press(user, group, data string) bot.Reply {
	return w.tap(bot.Tap{Platform: simPlatform, From: bot.User{ID: user}, At: bot.Address{Chat: group}, Button: data})
}

// answer has a user type the answer to a button's question.
func (w *simWorld) answer(user, group, data, text string) bot.Reply {
	at := bot.Address{Chat: group}
	return w.tap(bot.Tap{Platform: simPlatform, From: bot.User{ID: user}, At: at, Button: data, Answered: true, Text: text})
}

// tap fills in a tap and gives it to the engine. Everybody runs their group.
func (w *simWorld) tap(tap bot.Tap) bot.Reply {
	tap.ID, tap.From.Name, tap.From.Language = w.newID(), "Player "+tap.From.ID, "en"
	tap.At.User, tap.Server, tap.Manages = tap.From.ID, w.servers[tap.At.Chat], func() bool { return true }
	replies := make(chan bot.Reply)
	w.engine.Tap(tap, func(reply bot.Reply) { replies <- reply })
	reply := <-replies
	if reply.Message != nil && tap.Platform == simPlatform {
		w.Send(reply.Message)
	}
	return reply
}

// label stands on the buttons that the simulation makes, which nobody sees.
var label games.Text

// command presses a button of an event's card.
func (w *simWorld) command(user, group string, b games.Button) bot.Reply {
	return w.press(user, group, wire.Button{Game: menu.EventMenu, Kind: wire.Once, Name: string(b.Verb), Args: b.Args}.String())
}

// as runs code in a transaction of a user's.
func (w *simWorld) as(user string, run func(community.World) error) {
	w.run = run
	w.press(user, "", wire.Button{Game: simGame, Kind: wire.Once, Name: "run"}.String())
}

func (w *simWorld) read(read func(store.Reader)) {
	w.fail(w.options.Store.View(context.Background(), func(r store.Reader) error { read(r); return nil }))
}

func (w *simWorld) event(id games.ContestID) (e events.Event) {
	w.read(func(r store.Reader) { e = events.EventOf(id).Value(r) })
	return e
}

func (w *simWorld) player(user string) games.PlayerID { return w.owner(simPlatform, user) }

func (w *simWorld) owner(platform games.Platform, user string) (p games.PlayerID) {
	w.read(func(r store.Reader) { p = people.Account{Platform: platform, User: user}.Owner().Value(r) })
	return p
}

// move taps a button of a user's screen: as a rule the obvious one, and now and then any, so that some give up.
// It reports whether there was one.
func (w *simWorld) move(user string) bool {
	keys := slices.DeleteFunc(slices.Clone(w.screens[user]), func(k bot.Key) bool {
		button, _ := wire.Parse(k.Data)
		_, hosted := w.hosted.Named(button.Game)
		return !hosted || k.Disabled
	})
	obvious := slices.DeleteFunc(slices.Clone(keys), func(k bot.Key) bool { return !k.Primary && !k.Danger })
	if len(obvious) > 0 && w.chance(75) {
		keys = obvious
	}
	if len(keys) > 0 {
		w.press(user, "", keys[w.luck.IntN(len(keys))].Data)
	}
	return len(keys) > 0
}

// hook returns the menu by which the simulation does what no player can, and hears of wins.
func (w *simWorld) hook() menu.Menu {
	return menu.Menu{
		Info: games.Info{Name: simGame},
		Handle: func(in menu.World, _ games.Command) (games.Outcome, error) {
			return games.Outcome{Stay: true}, w.run(w.hosted.In(in.For(menu.EventMenu, in.Player())))
		},
		Hear: func(_ menu.World, heard games.Event) error {
			if w.heard != nil {
				w.heard = append(w.heard, heard)
			}
			w.wins += boolToInt(heard.Name == events.WonEvent)
			return nil
		},
	}
}
