package defence

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
)

const (
	// A cup's match has the fewest waves, at the common pace.
	cupLength = 0
	cupPace   = common
	// cupTitleUnits keeps a cup's name to a line or two.
	cupTitleUnits = 60
)

// Cup implements games.Duelist.
func (game) Cup() games.Cup {
	turns := 2 * (rules.Lengths[cupLength].Waves + setUpFactor - 1)
	return games.Cup{
		Sides:   [2]games.Text{sideLabels[rules.Defender].name(), sideLabels[rules.Attacker].name()},
		Margin:  games.T("defence.cup.margin"),
		Longest: time.Duration(turns) * paces[cupPace].turn,
	}
}

// Rating implements games.Duelist.
func (game) Rating(r games.Reader, p games.PlayerID) int { return profileOf(p).Value(r).rating() }

// StartMatch implements games.Duelist. The match does not count against the limit of open ones,
// and becomes a player's current one only with their first move.
func (game) StartMatch(w games.World, pairing games.Pairing) (play, watch games.Place, err error) {
	m := newMatch(w, friendMode, cupPace, rules.Terms{Map: int(pairing.Seed % uint64(len(rules.Maps))), Length: cupLength})
	m.Cup = &pairing
	for side, player := range pairing.Players {
		m.assignSide(w, rules.Side(side), player)
		changeProfile(w, player, func(p *profile) { p.Open = append(p.Open, m.ID) })
	}
	m.beginTurn(w)
	id := games.Args{int(m.ID)}
	return games.Place{Game: "defence", Name: "match", Args: id}, games.Place{Game: "defence", Name: "board", Args: id}, nil
}

// StopMatch implements games.Duelist.
func (game) StopMatch(w games.World, play games.Place) (games.PlayerID, error) {
	m, found := matchID(play.Args.At(0)).record().Get(w)
	switch {
	case !found, m.Cup == nil, m.Stage == calledOff:
		return games.Nobody, nil
	case m.Stage == finished:
		return m.Seats[m.Winner].Player, nil
	}
	m.close(w, calledOff, stopped)
	return m.leader(), nil
}

// leader returns who is ahead: the attacker if the base has lost a greater share of its health than the share of the waves that have run.
func (m *match) leader() games.PlayerID {
	s := &m.State
	switch lead := s.Fought()*s.FullBase() - (s.FullBase()-s.Base)*s.Waves(); {
	case lead > 0:
		return m.Seats[rules.Defender].Player
	case lead < 0:
		return m.Seats[rules.Attacker].Player
	}
	return games.Nobody
}

// margin measures a win. A final at one win each has both by the same side, so the sides need no common scale.
// An earlier fall of the base is better, then a base that was nearer to it, and an opponent who left is best of all.
func (m *match) margin() int {
	s := &m.State
	switch {
	case m.Cause != playedOut:
		return s.Waves() * s.FullBase()
	case m.Winner == rules.Defender:
		return s.Base
	}
	return (s.Waves()-s.Wave)*s.FullBase() + s.FullBase() - s.LastBase
}

func (m *match) cupLine() games.Text {
	if m.Cup == nil {
		return games.Text{}
	}
	return games.Clip(m.Cup.Title, cupTitleUnits)
}

func (m *match) cupButton() games.Button { return games.Go(games.T("defence.button.cup"), m.Cup.Back) }
