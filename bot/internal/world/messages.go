package world

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/store"
)

// Refresh implements games.World.
func (w *World) Refresh(t games.Topic) {
	if key := outbox.TopicOf(w.scope.Game, t); !slices.Contains(w.refreshed, key) {
		w.refreshed = append(w.refreshed, key)
	}
}

// Notify implements games.World.
func (w *World) Notify(p games.PlayerID, n games.Notice) {
	n.Place = menu.Within(w.scope.Game, n.Place)
	player, found := people.Of(p).Get(w)
	if !found {
		return
	}
	to, reachable := player.Reach()
	unread := true
	switch {
	case slices.Contains(player.Muted, n.Kind), player.Banned(w.Now()):
	case n.Kind == games.AwardNotice && p == w.Tapper:
		w.Earned = append(w.Earned, n.Text)
	case reachable && !n.Quiet:
		unread = false
		outbox.Enqueue(w.Tx, to.Platform, outbox.NoticeClass(w.Tx, n), outbox.Item{Player: p, User: to.User, Notice: &n})
	}
	people.Keep(w, p, people.InboxItem{At: w.Now(), Notice: n, Unread: unread})
}

// Send implements games.World.
func (w *World) Send(p games.PlayerID, at games.Place) {
	player := people.Of(p).Value(w)
	// A screen belongs where the player is playing, wherever their notices go.
	player.NoticesTo = people.Account{}
	if to, reachable := player.Reach(); reachable && !player.Banned(w.Now()) {
		w.SendTo(to, at)
	}
}

// SendTo implements menu.World.
func (w *World) SendTo(to people.Account, at games.Place) {
	if p, known := to.Owner().Get(w); known {
		outbox.Enqueue(w.Tx, to.Platform, outbox.Ordinary, outbox.Item{Player: p, User: to.User, Place: menu.Within(w.scope.Game, at)})
	}
}

// Announce implements games.World.
func (w *World) Announce(to games.Chat, n games.Notice) {
	n.Place = menu.Within(w.scope.Game, n.Place)
	if to.Group() {
		if rules := people.Rules(w, to); !rules.Quiet && !rules.Bars(w.scope.Game) {
			outbox.Enqueue(w.Tx, to.Platform, outbox.GroupClass(w.Tx), outbox.Item{Chat: to, Notice: &n})
		}
	}
}

// Post implements games.World.
func (w *World) Post(to games.Chat, at games.Place) { w.postAs(outbox.GroupClass(w.Tx), to, at) }

// Call implements menu.World.
func (w *World) Call(to games.Chat, at games.Place) { w.postAs(outbox.Posts, to, at) }

func (w *World) postAs(in outbox.Class, to games.Chat, at games.Place) {
	if to.Group() && !people.Rules(w, to).Bars(w.scope.Game) {
		outbox.Enqueue(w.Tx, to.Platform, in, outbox.Item{Chat: to, Place: menu.Within(w.scope.Game, at)})
	}
}

// Turn implements menu.World.
func (w *World) Turn(p games.PlayerID, t games.Topic, to games.Place) (turned bool) {
	for _, key := range outbox.TopicOf(w.scope.Game, t).Value(w).Panels {
		if shown, found := key.Get(w); found && shown.Viewer == p && shown.At.Hidden {
			shown.Place, turned = menu.Within(w.scope.Game, to), true
			key.Put(w, shown)
			outbox.Redraw(w.Tx, key, shown.Chat.Platform)
		}
	}
	return turned
}

// Repost implements menu.World.
func (w *World) Repost(to games.Chat, t games.Topic, at games.Place) {
	for _, key := range outbox.TopicOf(w.scope.Game, t).Value(w).Panels {
		if shown := key.Value(w); shown.Viewer == games.Nobody && shown.Chat.ID == to.ID {
			outbox.DropPanel(w.Tx, key)
		}
	}
	w.Post(to, at)
}

// Broadcast implements menu.World.
func (w *World) Broadcast(p games.PlayerID, to people.Account, n games.Notice) {
	n.Place = menu.Within(w.scope.Game, n.Place)
	outbox.Enqueue(w.Tx, to.Platform, outbox.Bulk, outbox.Item{Player: p, User: to.User, Notice: &n})
}

// BroadcastTo implements menu.World.
func (w *World) BroadcastTo(group games.Chat, n games.Notice) {
	n.Place = menu.Within(w.scope.Game, n.Place)
	outbox.Enqueue(w.Tx, group.Platform, outbox.Bulk, outbox.Item{Chat: group, Notice: &n})
}

// NoBulkMessages implements menu.World.
func (w *World) NoBulkMessages(platform games.Platform) bool {
	return w.Host.Traits(platform).NoBulkMessages
}

func (w *World) backlog(platform games.Platform) []store.Entry {
	return w.Scan(store.Range{Prefix: outbox.Bulk.Prefix(platform)})
}

// Backlog implements menu.World.
func (w *World) Backlog(platform games.Platform) int { return len(w.backlog(platform)) }

// Recall implements menu.World.
func (w *World) Recall(platform games.Platform) {
	for _, waiting := range w.backlog(platform) {
		w.Delete(waiting.Key)
	}
}

// Speaker returns the voice for a player, or for a whole group if the player is Nobody.
func Speaker(t *txn.Tx, p games.PlayerID, chat games.Chat) *words.Speaker {
	s := &words.Speaker{
		Catalog: t.Host.Custom(t).Catalog, Pictures: t.Host.Pictures, Log: t.Host.Log, Now: t.Now(), Shift: t.Host.ClockShift,
		Name: func(p games.PlayerID) (name, tag string) {
			player := txn.Read(t, people.Of(p))
			return player.Name, player.Tag(p)
		},
		Deleted: func(p games.PlayerID) bool { return t.Get(string(people.Of(p))) == nil },
		User:    func(p games.PlayerID) string { return txn.Read(t, people.Of(p)).UserOn(chat.Platform) },
	}
	if chat.Platform == menu.Page { // it counts by the games' own clock
		s.Shift = 0
	}
	if p == games.Nobody {
		s.Lang = people.Rules(t, chat).Lang
	} else {
		player := txn.Read(t, people.Of(p))
		s.Lang, s.Pictures = player.Lang, player.SeesPictures(t.Host.Pictures)
	}
	if chat.Group() && people.GroupOf(chat.ID).Value(t).TextUntil > games.DayOf(t.Now()) {
		s.Pictures = false
	}
	s.Lang, _ = s.Catalog.Match(string(s.Lang))
	return s
}
