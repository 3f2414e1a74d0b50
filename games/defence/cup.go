package defence

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
)

const (
	// A cup's match has the fewest waves, at the common pace.
	cupLength = 0
	cupPace   = duel.Common
)

// Cup implements games.Duelist.
func (game) Cup() games.Cup {
	turns := 2 * (rules.Lengths[cupLength].Waves + duel.SetUpFactor - 1)
	return games.Cup{
		Sides:   [2]games.Text{names.Sides[rules.Defender].Name(), names.Sides[rules.Attacker].Name()},
		Margin:  games.T("defence.cup.margin"),
		Longest: time.Duration(turns) * duel.Paces[cupPace].Turn,
	}
}

// Rating implements games.Duelist.
func (game) Rating(r games.Reader, p games.PlayerID) int { return duel.ProfileOf(p).Value(r).Rating() }

// StartMatch implements games.Duelist. The match does not count against the limit of open ones,
// and becomes a player's current one only with their first move.
func (game) StartMatch(w games.World, pairing games.Pairing) (played, watched games.Place, err error) {
	terms := rules.Terms{Map: int(pairing.Seed % uint64(len(rules.Maps))), Length: cupLength}
	m := duel.NewMatch(w, route.FriendMode, cupPace, terms)
	m.Cup = &pairing
	for side, player := range pairing.Players {
		m.AssignSide(w, rules.Side(side), player)
		duel.ChangeProfile(w, player, func(p *duel.Profile) { p.Open = append(p.Open, m.ID) })
	}
	m.BeginTurn(w)
	played, watched = m.Place(), route.BoardPlace.At(m.ID)
	played.Game, watched.Game = "defence", "defence"
	return played, watched, nil
}

// StopMatch implements games.Duelist.
func (game) StopMatch(w games.World, played games.Place) (games.PlayerID, error) {
	m, found := duel.RecordOf(args.Decode[route.MatchID](played.Args)).Get(w)
	switch {
	case !found, m.Cup == nil, m.Stage == duel.CalledOff:
		return games.Nobody, nil
	case m.Stage == duel.Finished:
		return m.Seats[m.Winner].Player, nil
	}
	m.Close(w, duel.CalledOff, duel.Stopped)
	return leader(&m), nil
}

// leader returns who is ahead: the attacker if the base has lost a greater share of its health
// than the share of the waves that have run.
func leader(m *duel.Match) games.PlayerID {
	s := &m.State
	switch lead := s.Fought()*s.FullBase() - (s.FullBase()-s.Base)*s.Waves(); {
	case lead > 0:
		return m.Seats[rules.Defender].Player
	case lead < 0:
		return m.Seats[rules.Attacker].Player
	}
	return games.Nobody
}
