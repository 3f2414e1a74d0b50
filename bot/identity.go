package bot

import (
	"context"
	"errors"
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/locales"
	"gatehouse/store"
)

// playerBits keeps a player's id to eight characters of a button's data.
const playerBits = 40

// identify finds out who tapped and where, and stores them at first sight.
func (s *tapStep) identify() {
	account := s.tap.account()
	id, known := account.Owner().Get(s)
	s.newcomer = !known
	for !known {
		id = games.PlayerID(s.NewID() >> (idBits - playerBits))
		known = s.Get(string(people.Of(id))) == nil
	}
	player, today, changed := people.Of(id).Value(s), games.DayOf(s.now), false
	if s.newcomer {
		account.Owner().Put(s, id)
		s.Add(menu.Players, 1)
		s.Add(menu.Counter(today, menu.Joined), 1)
		s.Add(menu.Counter(today, menu.CameBack(0)), 1)
		player.Start, player.Contacts, player.Joined = &people.Start{Day: today}, []people.Contact{{Account: account}}, s.now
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
	if raw := strings.TrimSpace(s.tap.From.Name); !player.NameChosen && !player.Linked() && raw != player.Name {
		if name := typed.Clean(raw); name != player.Name {
			player.Rename(s, id, name)
			changed = true
		}
	}
	lang, spoken := s.e.options.Catalog.Match(s.tap.From.Language)
	if follows := spoken && !player.LangChosen && !player.Linked(); lang != player.Lang && (follows || s.newcomer) {
		player.Lang, changed = lang, true
	}
	if changed {
		people.Of(id).Put(s, player)
	}
	s.player, s.profile, s.chat = id, player, games.Chat{Platform: s.tap.Platform}
	if s.tap.At.Chat != "" {
		s.chat.ID, s.chat.Thread = s.meetGroup(s.tap, player.Lang), s.tap.At.Thread
	}
}

// greetReturn shows a player who has long been away what has changed: in place of the menu, or else in a message of its own.
func (s *tapStep) greetReturn() {
	if s.away < menu.ReturnDays || s.e.games[menu.SeasonMenu] == nil || s.profile.Banned(s.now) {
		return
	}
	at := games.Place{Game: menu.SeasonMenu, Name: menu.ReturnPlace, Args: games.Args{s.away}}
	if s.show.Game == games.Home().Game && s.show.Name == "" {
		s.show = at
	} else if !s.chat.Group() {
		s.enqueue(s.tap.Platform, ordinary, outboxItem{Player: s.player, User: s.tap.From.ID, Place: at})
	}
}

// askLanguage puts the choice of a language before a newcomer's first screen, if the bot lacks
// theirs and its speakers are as likely to want Russian as English.
func (s *tapStep) askLanguage() {
	if !s.newcomer || s.show.Game == "" || !s.question.IsZero() {
		return
	}
	_, spoken := s.e.options.Catalog.Match(s.tap.From.Language)
	if !spoken && slices.Contains([]locales.Lang{"uk", "be", "kk"}, locales.Lang(s.tap.From.Language).Base()) {
		menu.AfterLanguage(s.player).Put(s, s.show)
		s.show = games.Place{Game: games.Home().Game, Name: menu.FirstLanguagePlace}
	}
}

// meetGroup returns a group's id. A new group speaks its first player's language.
func (t *transaction) meetGroup(tap Tap, lang locales.Lang) games.ChatID {
	address := people.GroupAt(tap.Platform, tap.At.Chat)
	_, known := address.Get(t)
	id := t.groupAt(address, tap.At.Chat, lang)
	if group := people.GroupOf(id).Value(t); tap.Server != "" && group.Server == 0 {
		group.Server = t.groupAt(people.ServerAt(tap.Platform, tap.Server), tap.Server, group.Lang)
		// A channel that was set up by itself keeps its settings.
		untouched := len(group.Barred) == 0 && !group.Quiet && !group.ShowsPlay
		group.Inherits = !known || untouched && group.Lang == people.GroupOf(group.Server).Value(t).Lang
		people.GroupOf(id).Put(t, group)
	}
	t.reachGroup(id, true)
	if tap.GroupName != "" {
		t.nameGroup(people.RootOf(t, id), tap.GroupName)
	}
	if tap.NoPictures {
		t.barPictures(id)
	}
	return id
}

// groupAt returns the id that an address stands for, and stores a group for a new one.
func (t *transaction) groupAt(key games.Record[games.ChatID], address string, lang locales.Lang) games.ChatID {
	id, known := key.Get(t)
	if !known {
		id = games.ChatID(t.NewID())
		key.Put(t, id)
		people.GroupOf(id).Put(t, people.Group{Address: address, Settings: people.Settings{Lang: lang}, Met: games.DayOf(t.now)})
	}
	return id
}

// nameGroup runs at each tap in a server, so it cleans only a name that is not the stored one.
func (t *transaction) nameGroup(id games.ChatID, raw string) {
	group := people.GroupOf(id).Value(t)
	if group.Name == raw {
		return
	}
	if name := typed.Clean(raw); group.Name != name {
		group.Name = name
		people.GroupOf(id).Put(t, group)
	}
}

// barPictures has a group get the text form for the rest of the day.
func (t *transaction) barPictures(id games.ChatID) {
	tomorrow := games.DayOf(t.now) + 1
	if group, found := people.GroupOf(id).Get(t); found && group.TextUntil != tomorrow {
		group.TextUntil = tomorrow
		people.GroupOf(id).Put(t, group)
	}
}

func (t *transaction) reachGroup(id games.ChatID, reachable bool) {
	if group, found := people.GroupOf(id).Get(t); found && group.Unreachable == reachable {
		group.Unreachable = !reachable
		people.GroupOf(id).Put(t, group)
	}
}

func (t *transaction) reach(platform games.Platform, at Address, reachable bool) {
	switch {
	case at.Chat == "":
		t.changeContact(people.Account{Platform: platform, User: at.User}, func(c *people.Contact) { c.Unreachable = !reachable })
	case reachable:
		t.reachGroup(people.GroupAt(platform, at.Chat).Value(t), true)
	default:
		t.loseGroup(games.Chat{Platform: platform, ID: people.GroupAt(platform, at.Chat).Value(t)})
	}
}

func (t *transaction) changeContact(account people.Account, change func(*people.Contact)) {
	key := people.Of(account.Owner().Value(t))
	player := key.Value(t)
	i := player.Contact(account)
	if i < 0 {
		return
	}
	before := player.Contacts[i]
	change(&player.Contacts[i])
	if player.Contacts[i] != before {
		key.Put(t, player)
	}
}

// SetReachable records that a user or group has blocked the bot, or let it back in.
func (e *Engine) SetReachable(ctx context.Context, platform games.Platform, at Address, reachable bool) error {
	return e.update(ctx, func(t *transaction) error {
		t.reach(platform, at, reachable)
		return nil
	})
}

// MoveGroup records that a platform has given a group a new id. Told twice, it moves it once.
func (e *Engine) MoveGroup(ctx context.Context, platform games.Platform, from, to string) error {
	return e.update(ctx, func(t *transaction) error {
		id, known := people.GroupAt(platform, from).Get(t)
		if group := people.GroupOf(id).Value(t); known && group.Address == from {
			group.Address, group.Unreachable = to, false
			people.GroupOf(id).Put(t, group)
			people.GroupAt(platform, to).Put(t, id)
		}
		return nil
	})
}
