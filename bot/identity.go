package bot

import (
	"context"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/locales"
)

// playerBits keeps a player's id to eight characters of a button's data.
const playerBits = 40

// identify returns who tapped and where, and stores them at first sight.
func (t *turn) identify(tap Tap) (games.PlayerID, games.Chat) {
	id, known := tap.account().Owner().Get(t)
	for !known {
		id = games.PlayerID(t.NewID() >> (idBits - playerBits))
		if known = t.Get(string(people.Of(id))) == nil; known {
			tap.account().Owner().Put(t, id)
		}
	}
	before := people.Of(id).Value(t)
	player := before
	player.Name, player.Account = typed.Clean(tap.From.Name), tap.account()
	if lang, spoken := locales.Match(tap.From.Language); spoken && !player.LangChosen || player.Lang == "" {
		player.Lang = lang
	}
	if player.Joined.IsZero() {
		player.Joined = t.now
	}
	chat := games.Chat{Platform: tap.Platform}
	if tap.At.Chat == "" {
		player.Unreachable = false
	} else {
		chat.ID, chat.Thread = t.meetGroup(tap, player.Lang), tap.At.Thread
	}
	if player != before {
		people.Of(id).Put(t, player)
	}
	return id, chat
}

// meetGroup returns a group's id. A new group speaks its first player's language.
func (t *turn) meetGroup(tap Tap, lang locales.Lang) games.ChatID {
	address := people.GroupAt(tap.Platform, tap.At.Chat)
	id, known := address.Get(t)
	if !known {
		id = games.ChatID(t.NewID())
		address.Put(t, id)
		people.GroupOf(id).Put(t, people.Group{Address: tap.At.Chat, Lang: lang})
	}
	t.reachGroup(id, true)
	return id
}

func (t *turn) reachGroup(id games.ChatID, reachable bool) {
	if group, found := people.GroupOf(id).Get(t); found && group.Unreachable == reachable {
		group.Unreachable = !reachable
		people.GroupOf(id).Put(t, group)
	}
}

func (t *turn) reach(platform games.Platform, at Address, reachable bool) {
	if at.Chat != "" {
		t.reachGroup(people.GroupAt(platform, at.Chat).Value(t), reachable)
		return
	}
	key := people.Of(people.Account{Platform: platform, User: at.User}.Owner().Value(t))
	if player, found := key.Get(t); found && player.Unreachable == reachable {
		player.Unreachable = !reachable
		key.Put(t, player)
	}
}

// SetReachable records that a user or group has blocked the bot, or let it back in.
func (e *Engine) SetReachable(ctx context.Context, platform games.Platform, at Address, reachable bool) error {
	return e.update(ctx, func(t *turn) error {
		t.reach(platform, at, reachable)
		return nil
	})
}

// MoveGroup records that a platform has given a group a new id. Told twice, it moves it once.
func (e *Engine) MoveGroup(ctx context.Context, platform games.Platform, from, to string) error {
	return e.update(ctx, func(t *turn) error {
		id, known := people.GroupAt(platform, from).Get(t)
		if group := people.GroupOf(id).Value(t); known && group.Address == from {
			group.Address, group.Unreachable = to, false
			people.GroupOf(id).Put(t, group)
			people.GroupAt(platform, to).Put(t, id)
		}
		return nil
	})
}
