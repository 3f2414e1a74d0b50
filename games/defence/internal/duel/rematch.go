package duel

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
)

// offerRematch swaps the sides. Between people the first to ask offers it, and the second thereby accepts.
func (m *Match) offerRematch(w games.World, side rules.Side) (games.Outcome, error) {
	other := m.Seats[side.Other()]
	switch next, offered := RecordOf(m.Rematch).Get(w); {
	case m.Stage != Finished, m.Cup != nil:
		return games.Outcome{}, games.ErrOutdated
	case !m.Versus():
		return startMatch(w, m.Mode, Setup{Side: side.Other(), Level: other.Bot}, m.State.Terms)
	case other.Player == games.Nobody:
		return games.Outcome{}, games.Refuse(games.T("defence.refuse.left"))
	case offered && next.Stage == Gathering:
		return next.show(), next.getReady(w, side.Other())
	case offered && next.Stage != CalledOff:
		return next.show(), nil
	}
	if err := ProfileOf(w.Player()).Value(w).checkOpenLimit(); err != nil {
		return games.Outcome{}, err
	}
	next := NewMatch(w, route.FriendMode, m.Pace, m.State.Terms)
	next.await(w, side.Other(), other.Player)
	next.postChallenge(w, m.Chat)
	if m.Rematch == 0 { // an offer that was turned down sends no second notice
		next.tell(w, side, games.T("defence.notice.rematch"))
	}
	m.Rematch = next.ID
	m.Publish(w)
	return next.show(), nil
}
