package duel

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
)

// startMode begins a match, a challenge or a search on the player's chosen terms.
func startMode(w games.World, _ games.Command, how route.Mode) (games.Outcome, error) {
	p := ProfileOf(w.Player()).Value(w)
	if how < 0 || how >= route.Modes {
		return games.Outcome{}, games.ErrOutdated
	}
	if how == route.RandomMode {
		return startSearch(w, p)
	}
	return startMatch(w, how, p.Setup, p.Setup.Terms(w, how))
}

func startMatch(w games.World, how route.Mode, chosen Setup, terms rules.Terms) (games.Outcome, error) {
	p := ProfileOf(w.Player()).Value(w)
	if err := p.checkOpenLimit(); err != nil {
		return games.Outcome{}, err
	}
	if p.Search != nil && p.Search.Pace != ByPost {
		StopSearch(w, w.Player()) // they could not answer it in time
	}
	m, side := NewMatch(w, how, chosen.Pace, terms), chosen.Side
	m.AssignSide(w, side, w.Player())
	m.join(w, side)
	switch how {
	case route.FriendMode:
		m.WakeIn(w, route.Expire, Paces[m.Pace].Invite)
		m.postChallenge(w, w.Chat())
		if m.Chat.Group() {
			return route.PostedPlace.Show(m.ID), nil
		}
		return m.show(), nil
	case route.BotMode:
		m.Seats[side.Other()].Bot = chosen.BotLevel()
	default:
		m.Seats[side.Other()] = m.Seats[side]
	}
	m.BeginTurn(w)
	return m.show(), nil
}

// postChallenge stores a new challenge, and puts its board up if the chat is a group.
func (m *Match) postChallenge(w games.World, chat games.Chat) {
	if chat.Group() {
		m.Chat = chat
		w.Post(chat, route.BoardPlace.At(m.ID))
	}
	m.Publish(w)
}

// Host returns the side of whoever made a challenge that is still open.
func (m *Match) Host() rules.Side {
	if m.Seats[rules.Defender].Player == games.Nobody {
		return rules.Attacker
	}
	return rules.Defender
}

func (m *Match) accept(w games.World) error {
	_, inMatch := m.SideOf(w.Player())
	switch {
	case m.Stage == CalledOff:
		return games.Refuse(games.T("defence.refuse.gone"))
	case m.Stage != Inviting:
		return games.Refuse(games.T("defence.refuse.taken"))
	case inMatch:
		return games.Refuse(games.T("defence.refuse.self"))
	}
	if err := ProfileOf(w.Player()).Value(w).checkOpenLimit(); err != nil {
		return err
	}
	side := m.Host().Other()
	m.AssignSide(w, side, w.Player())
	m.join(w, side)
	m.Seats[side].Ready = true
	m.askReady(w)
	return nil
}

// askReady asks whoever is not ready yet. A match by post starts at once.
func (m *Match) askReady(w games.World) {
	if m.Pace == ByPost {
		m.BeginTurn(w)
		return
	}
	m.Stage = Gathering
	m.WakeIn(w, route.Expire, Paces[m.Pace].Ready)
	for side, s := range m.Seats {
		if !s.Ready {
			m.tell(w, rules.Side(side), games.T("defence.notice.found").With("left", games.Span(Paces[m.Pace].Ready)))
		}
	}
	m.Publish(w)
}

func (m *Match) getReady(w games.World, side rules.Side) error {
	if m.Stage != Gathering {
		return games.RefuseAt(m.Place(), games.T("defence.refuse.idle"))
	}
	p := ProfileOf(w.Player()).Value(w)
	p.Open = Without(p.Open, m.ID)
	if err := p.checkOpenLimit(); err != nil {
		return err
	}
	m.join(w, side)
	m.Seats[side].Ready = true
	if m.Seats[side.Other()].Ready {
		m.BeginTurn(w)
	} else {
		m.Publish(w)
	}
	return nil
}

// Leave resigns a match, or calls off one that has not begun.
func (m *Match) Leave(w games.World, side rules.Side) error {
	switch {
	case m.Ended():
		return games.RefuseAt(m.Place(), games.T("defence.refuse.idle"))
	case m.Stage == Playing:
		return m.finish(w, side.Other(), Resigned)
	}
	m.callOff(w, Withdrawn)
	return nil
}

func (m *Match) callOff(w games.World, why Cause) {
	for _, side := range m.People() {
		if m.Seats[side].Player != w.Player() {
			m.tell(w, side, games.T("defence.notice.off"))
		}
	}
	if m.Counted != 0 {
		m.addMeetings(w, m.Counted, -1)
	}
	m.Close(w, CalledOff, why)
}
