package step

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
)

// admits reports whether the player may use a game or menu here and now, and otherwise refuses the tap.
func (s *tapStep) admits(game string) bool {
	if game == s.admitted || s.Host.Menu(game).OpenToAll && !s.chat.Group() {
		return true
	}
	switches := menu.ReadSwitches(s.Tx)
	staff := func() bool { return s.Host.RoleOf(s.Tx, s.tap.Account()) != people.NoRole }
	name := s.Host.Menu(game).Title
	s.show, s.question = games.Place{}, games.Text{}
	switch {
	case s.profile.Banned(s.Now()) && !staff():
		s.tellBan()
	case switches.Maintenance && !staff():
		s.refuse(games.T("bot.maintenance"))
	case switches.Closed(game) && !staff():
		s.refuse(games.T("bot.off").With("game", name))
		if !s.chat.Group() {
			s.show = games.Home()
		}
	case len(switches.Only) > 0 && !s.Host.Menu(game).OpenToStrangers && !s.belongs(switches.Only) && !staff():
		s.refuse(games.T("bot.members").With("chats", people.NamesOf(s.Tx, switches.Only...)))
	case people.Rules(s.Tx, s.chat).Bars(game):
		s.refuse(games.T("bot.barred").With("game", name))
	default:
		s.admitted = game
		return true
	}
	return false
}

// belongs reports whether the player is a member of one of some communities.
func (s *tapStep) belongs(communities []games.ChatID) bool {
	return s.Host.Communities != nil &&
		s.Host.Communities.Communities.Belongs(world.Of(s.Tx, s.scope(s.Host.Communities.Name)), communities)
}

// open shows a place, if the player is admitted to its game.
func (s *tapStep) open(at games.Place) {
	if s.Host.Menu(at.Game) == nil || s.admits(at.Game) {
		s.show = at
	}
}

// tellBan gives the reason once. After that a button only stops spinning.
func (s *tapStep) tellBan() {
	ban := &s.profile.Ban
	s.refused, s.shunned = true, ban.Told
	if ban.Told {
		return
	}
	s.refuse(ban.Text(s.Now()))
	ban.Told = true
	people.Of(s.player).Put(s.Tx, s.profile)
}
