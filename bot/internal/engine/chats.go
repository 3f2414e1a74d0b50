package engine

import (
	"context"
	"errors"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
)

// Welcome implements bot.Chats.
func (e *Engine) Welcome(ctx context.Context, added bot.Tap) error {
	lang, _ := e.Host.Catalog.Match(added.From.Language)
	return e.Update(ctx, func(t *txn.Tx) error {
		t.Tapped = true
		chat := games.Chat{Platform: added.Platform, ID: world.MeetGroup(t, added, lang)}
		return world.TellCommunities(t, world.Scope{Chat: chat}, func(c menu.Communities, w *world.World) error {
			c.Welcome(w)
			return nil
		})
	})
}

// Inline implements bot.Chats.
func (e *Engine) Inline(ctx context.Context, query bot.Tap) (m *bot.Message, err error) {
	asked, _ := wire.ParseStart(query.Text)
	err = e.View(ctx, func(t *txn.Tx) error {
		p, chat := query.Account().Owner().Value(t), games.Chat{Platform: query.Platform}
		if e.Host.Communities == nil || p == games.Nobody || people.Of(p).Value(t).Banned(t.Now()) {
			return nil
		}
		at := games.Place{Game: e.Host.Communities.Name, Name: menu.InlinePlace, Args: asked.Args}
		m, err = e.renderer.Draw(t, outbox.Panel{Viewer: p, Chat: chat, Place: at}, world.Speaker(t, p, chat))
		return err
	})
	if errors.Is(err, games.ErrOutdated) {
		return nil, nil
	}
	return m, err
}

// SetReachable implements bot.Chats.
func (e *Engine) SetReachable(ctx context.Context, platform games.Platform, at bot.Address, reachable bool) error {
	return e.Update(ctx, func(t *txn.Tx) error {
		world.Reach(t, platform, at, reachable)
		return nil
	})
}

// MoveGroup implements bot.Chats.
func (e *Engine) MoveGroup(ctx context.Context, platform games.Platform, from, to string) error {
	return e.Update(ctx, func(t *txn.Tx) error {
		id, known := people.GroupAt(platform, from).Get(t)
		if group := people.GroupOf(id).Value(t); known && group.Address == from {
			group.Address, group.Unreachable = to, false
			people.GroupOf(id).Put(t, group)
			people.GroupAt(platform, to).Put(t, id)
		}
		return nil
	})
}

// MemberLeft implements bot.Chats.
func (e *Engine) MemberLeft(ctx context.Context, platform games.Platform, chat, user string) error {
	return e.Update(ctx, func(t *txn.Tx) error {
		p := people.Account{Platform: platform, User: user}.Owner().Value(t)
		return world.NotePresence(t, people.GroupAt(platform, chat).Value(t), p, bot.Absent)
	})
}
