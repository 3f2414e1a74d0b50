package events

import (
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
)

func (s World) race(e *Event) (games.Outcome, error) {
	if e.Entry(s.Player()).Value(s).Over {
		return games.Outcome{Place: e.Card(), Toast: games.T("event.refusal.once")}, nil
	}
	if !s.Entered(e, s.Player()) {
		if err := s.enter(e); err != nil {
			return games.Outcome{}, err
		}
		e.Standings().Set(s, community.Row{Member: s.Player(), At: s.Now()}) // an attempt counts from its start, before it has scored
	}
	return s.Attempt(e.Game, games.Attempt{Contest: e.ID, Seed: e.Seed, Title: e.Title, Back: e.Card()})
}

func (e *Event) isRace() bool { return e.Kind == RaceKind || e.Kind == RushKind }

// whyNotFinish returns what keeps the host from closing a race before its time, if anything.
func (s World) whyNotFinish(e *Event) games.Text {
	if fewest := Kinds[e.Kind].fewest; e.Entrants < fewest {
		return games.T("event.host.unplayed").N("n", fewest)
	}
	for _, p := range s.entrants(e) {
		if !e.Entry(p).Value(s).Over && s.counts(e, p) {
			return games.T("event.host.playing").With("name", games.Who(p))
		}
	}
	return games.Text{}
}

// Closed says why the player's attempt counts no longer, if it does not. A try at a shared result has no end.
func (s World) Closed(a games.Attempt) games.Text {
	p := s.Player()
	e, found := EventOf(a.Contest).Get(s)
	switch {
	case a.Back.Name != e.Card().Name:
		return games.Text{}
	case !found:
		return games.T("event.refusal.gone")
	case e.Entry(p).Value(s).Removed:
		return games.T("event.refusal.removed")
	case !s.Entered(&e, p) || e.inPlay() && !s.Belongs(&e, p):
		return games.T("event.attempt.out")
	case e.Phase == CalledOff:
		return e.Why
	case !e.inPlay():
		result, _ := e.Standings().Result(s, p)
		return games.T("event.attempt.over").With("score", s.ScoreText(e.Game, result.Score))
	}
	return games.Text{}
}

// HearAttempt takes the score of an attempt, and reports whether it is for an event.
func (s World) HearAttempt(heard games.Event) bool {
	e, found := EventOf(heard.Contest).Get(s)
	if found && e.inPlay() && s.counts(&e, heard.Player) && !e.Entry(heard.Player).Value(s).Over {
		s.scoreRace(&e, heard, heard.Name == games.FinishEvent)
	}
	return found
}

// scoreRace leaves the event's own record alone, so that the players of a race do not wait for each other.
func (s World) scoreRace(e *Event, heard games.Event, over bool) {
	if old, has := e.Standings().Result(s, heard.Player); !has || old.Score != heard.Amount {
		e.Standings().Set(s, community.Row{Member: heard.Player, Score: heard.Amount, At: s.Now()})
		s.RedrawSoon(e)
	}
	if over {
		e.Entry(heard.Player).Put(s, Entrant{Player: heard.Player, Over: true})
	}
}
