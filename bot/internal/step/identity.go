package step

import (
	"errors"
	"hash/crc32"
	"slices"

	"gatehouse/bot/internal/decency"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/store"
)

// playerBits keeps a player's id to eight characters of a button's data.
const playerBits = 40

// identify finds out who tapped and where, and stores them at first sight.
func (s *tapStep) identify() {
	account := s.tap.Account()
	id, known := account.Owner().Get(s.Tx)
	s.newcomer = !known
	for !known {
		id = games.PlayerID(s.NewID() >> (txn.IDBits - playerBits))
		known = s.Get(string(people.Of(id))) == nil
	}
	player, today, changed := txn.Read(s.Tx, people.Of(id)), games.DayOf(s.Now()), false
	player.Contacts = slices.Clone(player.Contacts)
	if s.newcomer {
		account.Owner().Put(s.Tx, id)
		s.Add(menu.Players, 1)
		s.Add(menu.Counter(today, menu.Joined), 1)
		s.Add(menu.Counter(today, menu.CameBack(0)), 1)
		player.Start, player.Contacts, player.Joined = &people.Start{Day: today}, []people.Contact{{Account: account}}, s.Now()
	} else if len(player.Contacts) == 0 {
		s.Fail(&store.DamageError{Key: string(people.Of(id)), Cause: errors.New("it is missing")})
		player.Contacts = []people.Contact{{Account: account}}
	}
	if player.Seen < today {
		if player.Seen != 0 {
			s.away = int(today - player.Seen)
		}
		s.countReturn(player, today)
		player.Seen, changed = today, true
		s.Add(menu.Counter(today, menu.Active), 1)
	}
	if player.Contacts[0].Account != account {
		slices.Reverse(player.Contacts)
		changed = true
	}
	if player.Contacts[0].Unreachable && s.tap.At.Chat == "" {
		player.Contacts[0].Unreachable, changed = false, true
	}
	if channel := s.tap.At.Channel; channel != "" && channel != player.Contacts[0].Channel {
		player.Contacts[0].Channel, changed = channel, true
	}
	// With two platforms, neither has the say in the name or the language.
	if !player.NameChosen && !player.Linked() {
		changed = s.takeName(id, &player) || changed
	}
	lang, spoken := s.Host.Catalog.Match(s.tap.From.Language)
	if follows := spoken && !player.LangChosen && !player.Linked(); lang != player.Lang && (follows || s.newcomer) {
		player.Lang, changed = lang, true
	}
	if changed {
		people.Of(id).Put(s.Tx, player)
	}
	s.player, s.profile, s.chat = id, player, games.Chat{Platform: s.tap.Platform}
	if s.tap.At.Chat != "" {
		s.chat.ID, s.chat.Thread = world.MeetGroup(s.Tx, s.tap, player.Lang), s.tap.At.Thread
	}
}

// takeName gives a player their platform's name, or none if that fails the filter. It reports whether it has changed their
// record, which it does only after the name or the filter has changed.
func (s *tapStep) takeName(id games.PlayerID, player *people.Player) bool {
	source := crc32.Update(uint32(menu.ReadSwitches(s.Tx).Edition), crc32.IEEETable, []byte(s.tap.From.Name)) | 1
	if source == player.Source {
		return false
	}
	// Somebody who may not write keeps the name that they have.
	if _, silenced := people.Denial(s.Tx, id, games.FreeText, s.Now()); silenced {
		return false
	}
	name := typed.Clean(s.tap.From.Name)
	if world.FaultIn(s.Tx, s.tap.Account(), name) != decency.None {
		name = ""
	}
	if player.Source = source; name != player.Name {
		player.Rename(s.Tx, id, name)
	}
	return true
}

// keepPass stores what a tap lends a bot that is no member of its group, so that any replica can post and redraw there.
// The tapped card may have missed changes since the last such loan ran out. A tap that brings a question lends nothing.
func (s *tapStep) keepPass() {
	if !s.chat.Group() || s.repeated || !s.question.IsZero() {
		return
	}
	if group := people.GroupOf(s.chat.ID).Value(s.Tx); group.Pass != s.tap.Pass {
		group.Pass = s.tap.Pass
		people.GroupOf(s.chat.ID).Put(s.Tx, group)
	}
	if s.tap.At.Grant == "" {
		return
	}
	key := outbox.PanelAt(s.tap.Platform, s.tap.At, s.tap.From.ID)
	if p, found := key.Get(s.Tx); found {
		p.At.Grant = s.tap.At.Grant
		key.Put(s.Tx, p)
		if p.Viewer == games.Nobody {
			outbox.Redraw(s.Tx, key, s.tap.Platform)
		}
	}
}
