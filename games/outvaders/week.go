package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/omen"
	"gatehouse/games/kit/quota"
	"gatehouse/games/kit/solo"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/games/outvaders/internal/sim"
)

var table = board.Weekly{Name: "outvaders", Title: games.T("outvaders.title"), Rules: games.T("outvaders.week")}

// variedFrom is the first week whose sector has the rules.Varied layout.
const variedFrom games.Record[games.Week] = "outvaders/varied"

// firstVaried returns variedFrom. Until that is stored, an open week in which others have flown keeps their chart.
func firstVaried(r games.Reader) games.Week {
	if week, stored := variedFrom.Get(r); stored {
		return week
	}
	open := table.Week(r)
	if len(table.Table(open).Top(r, 1)) > 0 {
		return open + 1
	}
	return open
}

// A course is all that a week's flights have in common.
type course struct {
	chart dice.Dice
	terms rules.Terms
}

func courseOf(r games.Reader, week games.Week) course {
	terms := rules.Standard(1)
	terms.Omen = rules.Omen(omen.Of(r, table.Name, rules.Omens, week))
	if week < firstVaried(r) {
		terms.Layout = rules.Plain
	}
	return course{dice.Dice(r.Salt() ^ uint64(week)<<32), terms}
}

// rivals returns what the game's bots score on a week's course.
var rivals = solo.Rivals(
	[...]games.Text{games.T("outvaders.rival.cadet"), games.T("outvaders.rival.ensign"), games.T("outvaders.rival.captain"), games.T("outvaders.rival.admiral")},
	courseOf, func(c course) [solo.RivalCount]int { return sim.Rivals(c.chart, c.terms) })

func topScreen(r games.Reader, s save, at games.Place) games.Screen {
	shown := table
	shown.Rules = games.Join("\n", table.Rules, omenLine(courseOf(r, table.Week(r)).terms.Omen))
	return shown.Screen(r, at, rivals, weeklyButton(r, s).Primary())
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
