package community

import (
	"gatehouse/games"
)

// An attempt is a player's try at a race, or at beating somebody's shared result.
type attempt struct {
	Contest games.ContestID
	// Sender is whose result it is, and Nobody for a race.
	Sender games.PlayerID `cbor:",omitempty"`
	Over   bool           `cbor:",omitempty"`
	Score  int            `cbor:",omitempty"`
}

// attempt begins or resumes the player's attempt in a game. A game keeps one, so another that still counts must be finished first.
func (s scene) attempt(game string, a games.Attempt, sender games.PlayerID) (games.Outcome, error) {
	racer, races := s.hosts.racer(game)
	if !races || !s.playable(game) {
		return games.Outcome{}, games.Refuse(games.T("event.refusal.closed"))
	}
	if last := belongingOf(s.Player()).Value(s).Attempts[game]; last.Contest != a.Contest {
		if open := s.openEvents([]games.ContestID{last.Contest}); !last.Over && len(open) > 0 && s.entered(open[0], s.Player()) {
			return games.Outcome{}, games.RefuseAt(open[0].card(), games.T("event.refusal.unfinished"))
		}
		s.noteAttempt(s.Player(), game, attempt{Contest: a.Contest, Sender: sender})
	}
	at, err := racer.Attempt(s.As(game, s.Player()), a)
	at.Game = game
	return games.Outcome{Place: at}, err
}

func (s scene) noteAttempt(p games.PlayerID, game string, a attempt) {
	s.changeBelonging(p, func(b *belonging) {
		if b.Attempts == nil {
			b.Attempts = map[string]attempt{}
		}
		b.Attempts[game] = a
	})
}

func (s scene) race(e *event) (games.Outcome, error) {
	if e.entrant(s.Player()).Value(s).Over {
		return games.Outcome{Place: e.card(), Toast: games.T("event.refusal.once")}, nil
	}
	if !s.entered(e, s.Player()) {
		if err := s.enter(e); err != nil {
			return games.Outcome{}, err
		}
	}
	return s.attempt(e.Game, games.Attempt{Contest: e.ID, Seed: e.Seed, Title: e.Title, Back: e.card()}, games.Nobody)
}

func (s scene) hearAttempt(heard games.Event) error {
	p, over := heard.Player, heard.Name == games.FinishEvent
	for game, a := range belongingOf(p).Value(s).Attempts { // one at most has the contest
		if a.Contest != heard.Contest || a.Over {
			continue
		}
		if over {
			a.Over, a.Score = true, heard.Amount
			s.noteAttempt(p, game, a)
		}
		if a.Sender != games.Nobody {
			s.hearChallenge(a, p)
		} else if e, found := eventOf(a.Contest).Get(s); found && e.Phase == playing && s.entered(&e, p) {
			s.scoreRace(&e, heard, over)
		}
	}
	return nil
}

// scoreRace leaves the event's own record alone, so that the players of a race do not wait for each other.
func (s scene) scoreRace(e *event, heard games.Event, over bool) {
	if old, has := e.standings().Result(s, heard.Player); !has || old.Score != heard.Amount {
		e.standings().Set(s, row{Member: heard.Player, Score: heard.Amount, At: s.Now()})
		s.redrawSoon(e)
	}
	if over {
		e.entrant(heard.Player).Put(s, entrant{Player: heard.Player, Over: true})
	}
}

// scoreText words a score of a game's races.
func (s scene) scoreText(game string, score int) games.Text {
	if racer, races := s.hosts.racer(game); races && racer.Race().Score != nil {
		return racer.Race().Score(score)
	}
	return games.Bold(games.Num(score))
}
