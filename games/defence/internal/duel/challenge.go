package duel

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/quota"
)

// A player can send so many challenges from profiles in a day, and so many of them to one person.
const dailyChallenges, dailyChallengesEach = 10, 2

// CanChallenge reports whether the player can challenge another by name.
func CanChallenge(r games.Reader, other games.PlayerID) bool {
	return other > games.Nobody && other != r.Player() && len(quota.Accounts(r, other)) > 0 && !r.Banned(other)
}

// challenge asks one person to a match on the player's chosen terms. Nobody else can accept it.
func challenge(w games.World, _ games.Command, in route.ChallengeArgs) (games.Outcome, error) {
	if !CanChallenge(w, in.Player) || in.Pace < 0 || in.Pace >= len(Paces) {
		return games.Outcome{}, games.ErrOutdated
	}
	p := ProfileOf(w.Player()).Value(w)
	if err := p.checkOpenLimit(); err != nil {
		return games.Outcome{}, err
	}
	if err := countChallenge(w, in.Player); err != nil {
		return games.Outcome{}, err
	}
	m, side := NewMatch(w, route.FriendMode, Pace(in.Pace), p.Setup.Terms(w, route.FriendMode)), p.Setup.Side
	if p.Search != nil && p.Search.Pace != ByPost {
		StopSearch(w, w.Player()) // they could not answer it in time
	}
	m.await(w, side, in.Player)
	m.Publish(w)
	m.tell(w, side.Other(), games.T("defence.notice.challenged").With("left", games.Span(Paces[m.Pace].Ready)))
	return m.show(), nil
}

func countChallenge(w games.World, other games.PlayerID) error {
	all := quota.Daily("defence/challenges", games.DayOf(w.Now()))
	each := all.With(quota.Accounts(w, other)[0])
	if all.Used(w, w.Player()) >= dailyChallenges || each.Used(w, w.Player()) >= dailyChallengesEach {
		return games.Refuse(games.T("defence.refuse.challenges").N("each", dailyChallengesEach).N("all", dailyChallenges))
	}
	all.Add(w, w.Player(), 1)
	each.Add(w, w.Player(), 1)
	return nil
}

// await seats w.Player() on a side, ready to play, and gives their opponent time to get ready.
func (m *Match) await(w games.World, side rules.Side, opponent games.PlayerID) {
	m.AssignSide(w, side.Other(), opponent)
	m.AssignSide(w, side, w.Player())
	m.join(w, side)
	m.Stage, m.Seats[side].Ready = Gathering, true
	m.WakeIn(w, route.Expire, Paces[m.Pace].Ready)
}
