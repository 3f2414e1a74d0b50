package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
)

// rematch swaps the sides. Between people the first to ask offers it, and the second thereby accepts.
func (m *match) rematch(w games.World, side rules.Side) (games.Outcome, error) {
	other := m.Seats[side.Other()]
	switch next, offered := m.Rematch.record().Get(w); {
	case m.Stage != finished, m.Cup != nil:
		return games.Outcome{}, games.ErrOutdated
	case !m.versus():
		return startMatch(w, m.Mode, setup{Side: side.Other(), Level: other.Bot}, m.State.Terms)
	case other.Player == games.Nobody:
		return games.Outcome{}, games.Refuse(games.T("defence.refuse.left"))
	case offered && next.Stage == gathering:
		return next.show(), next.ready(w, side.Other())
	case offered && next.Stage != calledOff:
		return next.show(), nil
	}
	if err := profileOf(w.Player()).Value(w).checkOpenLimit(); err != nil {
		return games.Outcome{}, err
	}
	next := newMatch(w, friendMode, m.Pace, m.State.Terms)
	next.assignSide(w, side, other.Player)
	next.assignSide(w, side.Other(), w.Player())
	next.join(w, side.Other())
	next.Stage, next.Seats[side.Other()].Ready = gathering, true
	next.wakeIn(w, expire, paces[m.Pace].ready)
	next.postChallenge(w, m.Chat)
	if m.Rematch == 0 { // an offer that was turned down sends no second notice
		next.tell(w, side, games.T("defence.notice.rematch"))
	}
	m.Rematch = next.ID
	m.publish(w)
	return next.show(), nil
}
