package slash

import (
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/omen"
	"gatehouse/games/kit/solo"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/games/slash/internal/sim"
)

var table = board.Weekly{Name: "slash", Title: games.T("slash.title"), Rules: games.T("slash.week")}

// A course is all that a week's runs have in common. Each player's dice are made from luck.
type course struct {
	rooms, luck dice.Dice
	omen        rules.Omen
}

func courseOf(r games.Reader, week games.Week) course {
	source := dice.Dice(r.Salt() ^ uint64(week)<<32)
	return course{dice.Dice(source.Next()), dice.Dice(source.Next()), rules.Omen(omen.Of(r, table.Name, rules.Omens, week))}
}

// compete starts the weekly run. A player's dice last the week, so another try is no reroll.
func (s *save) compete(w games.World) {
	week := table.Week(w)
	c := courseOf(w, week)
	own := c.luck ^ dice.Dice(w.Player())
	s.Run, s.Week, s.Training = rules.NewRun(rules.Seeds{Rooms: c.rooms, Dice: dice.Dice(own.Next())}).Under(c.omen), week, nil
}

// rivals returns what the game's bots score on a week's course.
var rivals = solo.Rivals(
	[...]games.Text{games.T("slash.rival.masher"), games.T("slash.rival.brawler"), games.T("slash.rival.duellist"), games.T("slash.rival.master")},
	courseOf, func(c course) [solo.RivalCount]int { return sim.Rivals(c.rooms, c.omen) })

func (s *save) topScreen(r games.Reader, at games.Place) games.Screen {
	shown := table
	shown.Rules = games.Join("\n", table.Rules, omenLine(courseOf(r, table.Week(r)).omen))
	return shown.Screen(r, at, rivals, s.weeklyButton().Primary())
}
