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

// A course is all that a week's flights have in common.
type course struct {
	chart dice.Dice
	terms rules.Terms
}

func courseOf(r games.Reader, week games.Week) course {
	terms := rules.Standard(1)
	terms.Omen = rules.Omen(omen.Of(r, table.Name, rules.Omens, week))
	return course{dice.Dice(r.Salt() ^ uint64(week)<<32), terms}
}

// rivals returns what the game's bots score on a week's course.
var rivals = solo.Rivals(
	[...]games.Text{
		games.T("outvaders.rival.cadet"), games.T("outvaders.rival.ensign"),
		games.T("outvaders.rival.captain"), games.T("outvaders.rival.admiral"),
	},
	courseOf, func(c course) [solo.RivalCount]int { return sim.Rivals(c.chart, c.terms) })

func attempts(week games.Week) quota.Quota { return quota.Weekly("outvaders/ranked", week) }

// attempted reports whether the player has started this week's ranked attempt, also under an account since deleted.
func (s *save) attempted(r games.Reader) bool {
	week := table.Week(r)
	return s.Attempted >= week || attempts(week).Used(r, r.Player()) > 0
}

func (s *save) topScreen(r games.Reader, a solo.TopArgs) (games.Screen, error) {
	shown := table
	shown.Rules = games.Join("\n", table.Rules, omenLine(courseOf(r, table.Week(r)).terms.Omen))
	enter := s.weeklyButton(r).Primary().OffIf(s.flying(), games.T("outvaders.invite.busy"))
	return shown.Screen(r, solo.Top.At(a), rivals, enter), nil
}

// weeklyButton carries its week, so that an old offer of practice cannot spend a new week's ranked attempt.
func (s *save) weeklyButton(r games.Reader) games.Button {
	label := games.T("outvaders.button.weekly")
	if s.attempted(r) {
		label = games.T("outvaders.button.practice")
	}
	return compete.Do(label, table.Week(r))
}

// addStarts adds the buttons that start a run. The weekly sector comes first while its ranked attempt is unspent.
// A newcomer is not offered it, so as not to spend that attempt on learning the buttons.
func (s *save) addStarts(screen *games.Screen, r games.Reader, ordinary ...games.Button) {
	const columns = 3
	invited := s.Run != nil && !s.attempted(r)
	if invited {
		screen.Say(games.T("outvaders.invite.week"))
		screen.Row(s.weeklyButton(r).Primary())
	}
	ordinary[0].Stressed = !invited
	screen.Grid(columns, ordinary...)
	if s.Run != nil && !invited {
		screen.Row(s.weeklyButton(r))
	}
}
