package bot

import (
	"context"
	"errors"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

// standing is what only the platform knows about a tap in a group.
type standing struct {
	// manages tells that the user runs the group.
	manages bool
	role    Role
}

func (e *Engine) communities() menu.Communities {
	communities, _ := e.gameNamed(menu.EventMenu).(menu.Communities)
	return communities
}

// standingOf asks the platform, before the transaction and only where it matters. A typed line may answer any question.
func (e *Engine) standingOf(tap Tap) (s standing) {
	if tap.Manages == nil || tap.Command != "" {
		return s
	}
	button, _ := wire.Parse(tap.Button)
	managed := button.Game == menu.EventMenu && e.communities() != nil && e.communities().Managed(games.Verb(button.Name))
	if tap.Button == "" || button.Kind != wire.Go && (button.Game == menu.GroupMenu || managed) {
		s.manages = tap.Manages()
	}
	if s.manages && managed && tap.Answered && tap.Role != nil {
		s.role = tap.Role(tap.Text)
	}
	return s
}

// visit tells the menu of communities of a tap in a group.
func (s *tapStep) visit() {
	communities := s.e.communities()
	if communities == nil || !s.chat.Group() || s.repeated || s.profile.Banned(s.now) {
		return
	}
	s.fault = s.attempt(world{game: menu.EventMenu, player: s.player, chat: s.chat}, func(w *world) error {
		communities.Visit(w)
		return nil
	})
}

// Welcome greets a group to which the bot was added, once. The tap names the place, and the language of whoever added it.
func (e *Engine) Welcome(ctx context.Context, added Tap) error {
	communities := e.communities()
	if communities == nil {
		return nil
	}
	lang, _ := e.options.Catalog.Match(added.From.Language)
	return e.update(ctx, func(t *transaction) error {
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
