package bot

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

// standing is what only the platform knows about a tap.
type standing struct {
	// manages tells that the user runs the group.
	manages bool
	role    Role
	// presence holds what the platforms have just said of the user in some groups and servers.
	presence map[games.ChatID]Presence
}

func (e *Engine) communities() menu.Communities {
	communities, _ := e.gameNamed(menu.EventMenu).(menu.Communities)
	return communities
}

// standingOf asks the platform, before the transaction and only where it matters. A typed line may answer any question.
func (e *Engine) standingOf(tap Tap) (s standing) {
	button, _ := wire.Parse(tap.Button)
	if button.Game == menu.EventMenu && button.Kind != wire.Go && e.communities() != nil {
		s.presence = e.presenceFor(tap, button)
	}
	if tap.Manages == nil || tap.Command != "" {
		return s
	}
	managed := button.Game == menu.EventMenu && e.communities() != nil && e.communities().Managed(games.Verb(button.Name))
	if tap.Button == "" || button.Kind != wire.Go && (button.Game == menu.GroupMenu || managed) {
		s.manages = tap.Manages()
	}
	if s.manages && managed && tap.Answered && tap.Role != nil {
		s.role = tap.Role(tap.Text)
	}
	return s
}

// tellCommunities runs code of the menu of communities, if that is hosted.
func (t *transaction) tellCommunities(scope world, tell func(menu.Communities, *world) error) error {
	communities := t.e.communities()
	if communities == nil {
		return nil
	}
	scope.game = menu.EventMenu
	return t.attempt(scope, func(w *world) error { return tell(communities, w) })
}

// visit tells the menu of communities of a tap in a group, and then of what the platforms have said, which overrules it.
func (s *tapStep) visit() {
	if s.repeated || s.profile.Banned(s.now) {
		return
	}
	if s.chat.Group() {
		s.fault = s.tellCommunities(world{player: s.player, chat: s.chat}, func(c menu.Communities, w *world) error { return c.Visit(w) })
	}
	for _, root := range slices.Sorted(maps.Keys(s.presence)) {
		s.fault = errors.Join(s.fault, s.notePresence(root, s.player, s.presence[root]))
	}
}

// loseGroup stops the posts to a group, and has the menu of communities find them another place.
func (t *transaction) loseGroup(chat games.Chat) {
	if group, found := people.GroupOf(chat.ID).Get(t); !found || group.Unreachable {
		return
	}
	t.reachGroup(chat.ID, false)
	if err := t.tellCommunities(world{chat: chat}, func(c menu.Communities, w *world) error { c.Lost(w); return nil }); err != nil {
		t.e.log.Error("the cards of a lost chat were not moved", "cause", err)
	}
}

// Welcome greets a group to which the bot was added, once. The tap names the place, and the language of whoever added it.
func (e *Engine) Welcome(ctx context.Context, added Tap) error {
	communities := e.communities()
	if communities == nil {
		return nil
	}
	lang, _ := e.options.Catalog.Match(added.From.Language)
	return e.update(ctx, func(t *transaction) error {
		t.tapped = true
		chat := games.Chat{Platform: added.Platform, ID: t.meetGroup(added, lang)}
		return t.attempt(world{game: menu.EventMenu, chat: chat}, func(w *world) error {
			communities.Welcome(w)
			return nil
		})
	})
}

// Inline returns the shared result that a Key's Inline names, or else the user's last, as a message
// whose buttons are all links. It is nil if there is none.
func (e *Engine) Inline(ctx context.Context, query Tap) (m *Message, err error) {
	asked, _ := wire.ParseStart(query.Text)
	err = e.view(ctx, func(t *transaction) error {
		p, chat := query.account().Owner().Value(t), games.Chat{Platform: query.Platform}
		if p == games.Nobody || people.Of(p).Value(t).Banned(t.now) {
			return nil
		}
		m, err = t.draw(panel{Viewer: p, Chat: chat, Place: games.Place{Game: menu.EventMenu, Name: menu.InlinePlace, Args: asked.Args}}, t.speaker(p, chat))
		return err
	})
	if errors.Is(err, games.ErrOutdated) {
		return nil, nil
	}
	return m, err
}

func (w *world) Communities() menu.Communities { return w.e.communities() }

func (w *world) Role() (menu.Role, games.Text) {
	if w.role.ID == "" && w.role.Refusal.IsZero() {
		return menu.Role{}, games.T("bot.role.none")
	}
	return menu.Role{ID: w.role.ID, Name: w.role.Name}, w.role.Refusal
}

func (w *world) GiveRole(server games.Chat, p games.PlayerID, role string, give bool) {
	if user := people.Of(p).Value(w).UserOn(server.Platform); user != "" {
		change := RoleChange{Server: people.GroupOf(server.ID).Value(w).Address, User: user, Role: role, Give: give}
		w.enqueue(server.Platform, ordinary, outboxItem{Player: p, Role: &change})
	}
}

func (w *world) Clock() time.Time { return w.e.now() }

func (w *world) ContestClosed(a games.Attempt) games.Text {
	if communities := w.e.communities(); communities != nil {
		return communities.Closed(menu.Of(w.As(menu.EventMenu, w.player)), a)
	}
	return games.Text{}
}

func (w *world) Repost(to games.Chat, t games.Topic, at games.Place) {
	for _, key := range topicOf(w.game, t).Value(w).Panels {
		if shown := key.Value(w); shown.Viewer == games.Nobody && shown.Chat.ID == to.ID {
			w.dropPanel(key)
		}
	}
	w.Post(to, at)
}
