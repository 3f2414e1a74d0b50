package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
)

// startMode begins a match, a challenge or a search on the player's chosen terms.
func startMode(w games.World, how mode) (games.Outcome, error) {
	p := profileOf(w.Player()).Value(w)
	if how < 0 || how >= modes {
		return games.Outcome{}, games.ErrOutdated
	}
	if how == randomMode {
		return startSearch(w, p)
	}
	return startMatch(w, how, p.Setup, p.Setup.terms(w, how))
}

func startMatch(w games.World, how mode, chosen setup, terms rules.Terms) (games.Outcome, error) {
	p := profileOf(w.Player()).Value(w)
	if err := p.checkOpenLimit(); err != nil {
		return games.Outcome{}, err
	}
	if p.Search != nil && p.Search.Pace != byPost {
		stopSearch(w, w.Player()) // they could not answer it in time
	}
	m, side := newMatch(w, how, chosen.Pace, terms), chosen.Side
	m.assignSide(w, side, w.Player())
	m.join(w, side)
	switch how {
	case friendMode:
		m.wakeIn(w, expire, paces[m.Pace].invite)
		m.postChallenge(w, w.Chat())
		if m.Chat.Group() {
			return games.Show("posted", int(m.ID)), nil
		}
		return m.show(), nil
	case botMode:
		m.Seats[side.Other()].Bot = chosen.level()
	default:
		m.Seats[side.Other()] = m.Seats[side]
	}
	m.beginTurn(w)
	return m.show(), nil
}

// postChallenge stores a new challenge, and puts its board up if the chat is a group.
func (m *match) postChallenge(w games.World, chat games.Chat) {
	if chat.Group() {
		m.Chat = chat
		w.Post(chat, games.At("board", int(m.ID)))
	}
	m.publish(w)
}

// host returns the side of whoever made a challenge that is still open.
func (m *match) host() rules.Side {
	if m.Seats[rules.Defender].Player == games.Nobody {
		return rules.Attacker
	}
	return rules.Defender
}

func (m *match) accept(w games.World) error {
	_, inMatch := m.sideOf(w.Player())
	switch {
	case m.Stage == calledOff:
		return games.Refuse(games.T("defence.refuse.gone"))
	case m.Stage != inviting:
		return games.Refuse(games.T("defence.refuse.taken"))
	case inMatch:
		return games.Refuse(games.T("defence.refuse.self"))
	}
	if err := profileOf(w.Player()).Value(w).checkOpenLimit(); err != nil {
		return err
	}
	side := m.host().Other()
	m.assignSide(w, side, w.Player())
	m.join(w, side)
	m.Seats[side].Ready = true
	m.askReady(w)
	return nil
}

// askReady asks whoever is not ready yet. A match by post starts at once.
func (m *match) askReady(w games.World) {
	if m.Pace == byPost {
		m.beginTurn(w)
		return
	}
	m.Stage = gathering
	m.wakeIn(w, expire, paces[m.Pace].ready)
	for side, s := range m.Seats {
		if !s.Ready {
			m.tell(w, rules.Side(side), games.T("defence.notice.found").With("left", games.Span(paces[m.Pace].ready)))
		}
	}
	m.publish(w)
}

func (m *match) ready(w games.World, side rules.Side) error {
	if m.Stage != gathering {
		return games.RefuseAt(m.place(), games.T("defence.refuse.idle"))
	}
	p := profileOf(w.Player()).Value(w)
	p.Open = without(p.Open, m.ID)
	if err := p.checkOpenLimit(); err != nil {
		return err
	}
	m.join(w, side)
	m.Seats[side].Ready = true
	if m.Seats[side.Other()].Ready {
		m.beginTurn(w)
	} else {
		m.publish(w)
	}
	return nil
}

// leave resigns a match, or calls off one that has not begun.
func (m *match) leave(w games.World, side rules.Side) error {
	switch {
	case m.ended():
		return games.RefuseAt(m.place(), games.T("defence.refuse.idle"))
	case m.Stage == playing:
		return m.finish(w, side.Other(), resigned)
	}
	m.callOff(w, withdrawn)
	return nil
}

func (m *match) callOff(w games.World, why cause) {
	for _, side := range m.people() {
		if m.Seats[side].Player != w.Player() {
			m.tell(w, side, games.T("defence.notice.off"))
		}
	}
	if m.Counted != 0 {
		m.addMeetings(w, m.Counted, -1)
	}
	m.close(w, calledOff, why)
}
