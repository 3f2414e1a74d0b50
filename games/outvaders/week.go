package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/quota"
)

var table = board.Weekly{Name: "outvaders", Title: games.T("outvaders.title"), Rules: games.T("outvaders.week")}

func (game) Wake(w games.World, t games.Timer) error {
	switch t.Verb {
	case board.CloseVerb, board.CatchUpVerb:
		table.Wake(w, t)
	}
	return nil
}

func attempts(week games.Week) quota.Quota { return quota.Weekly("outvaders/ranked", week) }

// attempted reports whether the player has started this week's ranked attempt, also under an account since deleted.
func (s save) attempted(r games.Reader) bool {
	week := table.Week(r)
	return s.Attempted >= week || attempts(week).Used(r, r.Player()) > 0
}

// weeklyButton carries its week, so that an old offer of practice cannot spend a new week's ranked attempt.
func weeklyButton(r games.Reader, s save) games.Button {
	if s.flying() {
		return games.Button{}
	}
	label := games.T("outvaders.button.weekly")
	if s.attempted(r) {
		label = games.T("outvaders.button.practice")
	}
	return games.Do(label, compete, int(table.Week(r)))
}
