package community

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

// attempt begins or resumes the player's attempt in a game.
func (s world) attempt(game string, a games.Attempt) (games.Outcome, error) {
	racer, races := s.hosted.racer(game)
	if !races || !s.playable(game) {
		return games.Outcome{}, games.Refuse(games.T("event.refusal.closed"))
	}
	at, err := racer.Attempt(s.As(game, s.Player()), a)
	at.Game = game
	return games.Outcome{Place: at}, err
}

func (s world) race(e *event) (games.Outcome, error) {
	if e.entrant(s.Player()).Value(s).Over {
		return games.Outcome{Place: e.card(), Toast: games.T("event.refusal.once")}, nil
	}
	if !s.entered(e, s.Player()) {
		if err := s.enter(e); err != nil {
			return games.Outcome{}, err
		}
		e.standings().Set(s, row{Member: s.Player(), At: s.Now()}) // an attempt counts from its start, before it has scored
	}
	return s.attempt(e.Game, games.Attempt{Contest: e.ID, Seed: e.Seed, Title: e.Title, Back: e.card()})
}

func (e *event) isRace() bool { return e.Kind == raceKind || e.Kind == rushKind }

// whyNotFinish returns what keeps the host from closing a race before its time, if anything.
func (s world) whyNotFinish(e *event) games.Text {
	if fewest := kinds[e.Kind].fewest; e.Entrants < fewest {
		return games.T("event.host.unplayed").N("n", fewest)
	}
	for _, p := range s.entrants(e) {
		if !e.entrant(p).Value(s).Over && s.counts(e, p) {
			return games.T("event.host.playing").With("name", games.Who(p))
		}
	}
	return games.Text{}
}

func (s world) hearAttempt(heard games.Event) {
	over := heard.Name == games.FinishEvent
	e, found := eventOf(heard.Contest).Get(s)
	switch {
	case !found && over:
		s.hearChallenge(heard)
	case found && e.inPlay() && s.counts(&e, heard.Player) && !e.entrant(heard.Player).Value(s).Over:
		s.scoreRace(&e, heard, over)
	}
}

// Closed implements menu.Communities. A try at a shared result has no end.
func (m events) Closed(w menu.World, a games.Attempt) games.Text {
	s, p := m.in(w), w.Player()
	e, found := eventOf(a.Contest).Get(s)
	switch {
	case a.Back.Name != e.card().Name:
		return games.Text{}
	case !found:
		return games.T("event.refusal.gone")
	case e.entrant(p).Value(s).Removed:
		return games.T("event.refusal.removed")
	case !s.entered(&e, p) || e.inPlay() && !s.belongs(&e, p):
		return games.T("event.attempt.out")
	case e.Phase == calledOff:
		return e.Why
	case !e.inPlay():
		result, _ := e.standings().Result(s, p)
		return games.T("event.attempt.over").With("score", s.scoreText(e.Game, result.Score))
	}
	return games.Text{}
}

// scoreRace leaves the event's own record alone, so that the players of a race do not wait for each other.
func (s world) scoreRace(e *event, heard games.Event, over bool) {
	if old, has := e.standings().Result(s, heard.Player); !has || old.Score != heard.Amount {
		e.standings().Set(s, row{Member: heard.Player, Score: heard.Amount, At: s.Now()})
		s.redrawSoon(e)
	}
	if over {
		e.entrant(heard.Player).Put(s, entrant{Player: heard.Player, Over: true})
	}
}

// scoreText words a score of a game's races.
func (s world) scoreText(game string, score int) games.Text {
	if racer, races := s.hosted.racer(game); races && racer.Race().Score != nil {
		return racer.Race().Score(score)
	}
	return games.Bold(games.Num(score))
}
