// Package world is a transaction as a game or a menu sees it.
package world

import (
	"errors"
	"fmt"
	"time"

	"gatehouse/bot/internal/decency"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/timers"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
)

const (
	// maxEvents stops listeners that answer each other for ever.
	maxEvents = 10_000
	// linkPlatform is the one whose links a game can hand out.
	linkPlatform games.Platform = "telegram"
)

// A Scope says whose code runs, for whom and where.
type Scope struct {
	Game   string
	Player games.PlayerID
	Chat   games.Chat
	// Account is the one that taps or looks.
	Account people.Account
	Standing
}

// A World is a transaction as one game sees it.
type World struct {
	*txn.Tx
	*Pending
	scope Scope
}

// Pending is what is done once a game's own code has returned.
type Pending struct {
	events    []games.Event
	refreshed []games.Record[outbox.Topic]
	// Answered is the panel that the reply itself redraws.
	Answered games.Record[outbox.Panel]
	// Tapper is the player who taps. Earned holds their awards, which go into their toast and so interrupt no game.
	Tapper games.PlayerID
	Earned []games.Text
}

// Of returns a world for code that only reads.
func Of(t *txn.Tx, scope Scope) *World { return &World{t, &Pending{}, scope} }

// Attempt runs a game's code, and keeps its writes only if all of it succeeds.
func Attempt(t *txn.Tx, scope Scope, fn func(*World) error) error {
	return t.Try(func(t *txn.Tx) error {
		w := Of(t, scope)
		if err := fn(w); err != nil {
			return err
		}
		return w.settle()
	})
}

func (w *World) settle() error {
	for i := 0; i < len(w.events); i++ { //nolint:intrange // listeners add events
		if i == maxEvents {
			return errors.New("listeners keep emitting events")
		}
		for _, game := range w.Host.Listeners {
			if err := game.Hear(w.For(game.Name, w.scope.Player), w.events[i]); err != nil {
				return fmt.Errorf("%s hearing %s: %w", game.Name, w.events[i].Name, err)
			}
		}
	}
	for _, key := range w.refreshed {
		outbox.RedrawTopic(w.Tx, key, w.Answered)
	}
	return nil
}

// Player implements games.World.
func (w *World) Player() games.PlayerID { return w.scope.Player }

// Chat implements games.World.
func (w *World) Chat() games.Chat { return w.scope.Chat }

// Zone implements games.World.
func (w *World) Zone() *time.Location { return w.Host.Zone }

// Salt implements games.World.
func (w *World) Salt() uint64 { return w.Host.Salt }

// Emit implements games.World.
func (w *World) Emit(e games.Event) { w.events = append(w.events, e) }

// As implements games.World.
func (w *World) As(game string, p games.PlayerID) games.World { return w.For(game, p) }

// For implements menu.World.
func (w *World) For(game string, p games.PlayerID) menu.World {
	theirs := *w
	theirs.scope.Game, theirs.scope.Player = game, p
	return &theirs
}

// Joined implements games.World.
func (w *World) Joined(p games.PlayerID) time.Time {
	return txn.Read(w.Tx, people.Of(p)).Joined.In(w.Host.Zone)
}

// Banned implements games.World.
func (w *World) Banned(p games.PlayerID) bool { return txn.Read(w.Tx, people.Of(p)).Banned(w.Now()) }

// Denied implements games.World.
func (w *World) Denied(p games.PlayerID, right games.Right) games.Text {
	if player := txn.Read(w.Tx, people.Of(p)); player.Banned(w.Now()) {
		return player.Ban.Text(w.Now())
	}
	if sanction, denied := people.Denial(w, p, right, w.Now()); denied {
		return sanction.Text(w.Now())
	}
	return games.Text{}
}

// CheckText implements games.World.
func (w *World) CheckText(text string) error {
	if err := games.Require(w, games.FreeText); err != nil {
		return err
	}
	if fault := FaultIn(w.Tx, w.scope.Account, text); fault != decency.None {
		return games.Refuse(games.T("bot.filter." + string(fault)))
	}
	return nil
}

// FaultIn returns what is wrong with a text that an account shows to others. Staff may call themselves so, and give links.
func FaultIn(t *txn.Tx, author people.Account, text string) decency.Fault {
	fault := t.Host.Custom(t).Filter().Check(text)
	if fault != decency.None && fault != decency.Obscene && t.Host.RoleOf(t, author) != people.NoRole {
		return decency.None
	}
	return fault
}

// Once implements games.World.
func (w *World) Once(gift string) bool {
	had := false
	for _, contact := range people.Of(w.scope.Player).Value(w).Contacts {
		mark := contact.Gift(w.Host.Salt, w.scope.Game+"/"+gift)
		had = had || mark.Value(w)
		mark.Put(w, true)
	}
	return !had
}

// AccountHashes implements games.World.
func (w *World) AccountHashes(p games.PlayerID) (hashes []games.AccountHash) {
	for _, contact := range txn.Read(w.Tx, people.Of(p)).Contacts {
		hashes = append(hashes, contact.Hash(w.Host.Salt))
	}
	return hashes
}

// Language implements games.World.
func (w *World) Language(p games.PlayerID) string {
	lang, _ := w.Host.Catalog.Match(string(txn.Read(w.Tx, people.Of(p)).Lang))
	return string(lang)
}

// Link implements games.World.
func (w *World) Link(to games.Place) string {
	return w.Host.Link(linkPlatform, menu.Within(w.scope.Game, to))
}

// Set implements games.World.
func (w *World) Set(timer games.Timer) {
	timers.Put(w.Tx, timers.Timer{Timer: timer, Game: w.scope.Game, SetAt: w.Now(), Fires: timer.At})
}

// Cancel implements games.World.
func (w *World) Cancel(name string) { timers.Delete(w.Tx, w.scope.Game, name) }

// Due implements games.World.
func (w *World) Due(name string) (time.Time, bool) {
	timer, set := timers.Get(w.Tx, w.scope.Game, name)
	return timers.Due(w.Tx, timer), set
}

// Outdate implements games.World.
func (w *World) Outdate(p games.PlayerID) {
	key := StampsOf(p, w.scope.Game)
	stamps := key.Value(w)
	stamps.Advance(true)
	stamps.Last = LastCommand{}
	key.Put(w, stamps)
}

// ContestClosed implements games.World.
func (w *World) ContestClosed(a games.Attempt) games.Text {
	if communities := w.Host.Communities; communities != nil {
		return communities.Communities.Closed(w.For(communities.Name, w.scope.Player), a)
	}
	return games.Text{}
}

// ScreenAt views a place.
func ScreenAt(t *txn.Tx, p outbox.Panel) (games.Screen, error) {
	game := t.Host.Menu(p.Place.Game)
	if game == nil {
		return games.Screen{}, games.ErrOutdated
	}
	return game.View(Of(t, Scope{Game: p.Place.Game, Player: p.Viewer, Chat: p.Chat, Account: p.Account()}), p.Place)
}

// Peek is ScreenAt within a write: whatever the view writes is dropped, and a panic is its error.
func Peek(t *txn.Tx, p outbox.Panel) (screen games.Screen, err error) {
	err = t.Look(func(t *txn.Tx) (err error) {
		screen, err = ScreenAt(t, p)
		return err
	})
	return screen, err
}
