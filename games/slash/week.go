package slash

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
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
	rooms, luck := dice.Dice(source.Next()), dice.Dice(source.Next())
	return course{rooms, luck, rules.Omen(omen.Of(r, table.Name, rules.Omens, week))}
}

// compete starts the weekly run. A player's dice last the week, so another try is no reroll.
func (s *save) compete(w games.World, _ games.Command, _ args.None) (games.Outcome, error) {
	if s.running() {
		return games.Outcome{}, games.ErrOutdated
	}
	week := table.Week(w)
	c := courseOf(w, week)
	own := c.luck ^ dice.Dice(w.Player())
	s.Run, s.Week, s.Training = rules.NewRun(rules.Seeds{Rooms: c.rooms, Dice: dice.Dice(own.Next())}).Under(c.omen), week, nil
	return newScene, nil
}

// rivals returns what the game's bots score on a week's course.
var rivals = solo.Rivals(
	[...]games.Text{
		games.T("slash.rival.masher"), games.T("slash.rival.brawler"), games.T("slash.rival.duellist"), games.T("slash.rival.master"),
	},
	courseOf, func(c course) [solo.RivalCount]int { return sim.Rivals(c.rooms, c.omen) })

func (s *save) topScreen(r games.Reader, a solo.TopArgs) (games.Screen, error) {
	shown, enter := table, weeklyButton()
	shown.Rules = games.Join("\n", table.Rules, omenLine(courseOf(r, table.Week(r)).omen))
	if s.running() {
		enter = enter.Off(games.T("slash.invite.busy"))
	} else {
		enter = enter.Primary()
	}
	return shown.Screen(r, solo.Top.At(a), rivals, enter), nil
}

func weeklyButton() games.Button { return compete.Do(games.T("slash.button.weekly")) }

// addStarts adds the buttons that start a run. For one who has played and is not in the table, the run of the week comes first.
func (s *save) addStarts(screen *games.Screen, r games.Reader, label games.Text) {
	if _, listed := table.Score(r, r.Player()); listed || s.Run == nil && s.Best == 0 {
		screen.Row(begin.Do(label).Primary(), weeklyButton())
		return
	}
	screen.Say(games.T("slash.invite.week"))
	screen.Row(weeklyButton().Primary(), begin.Do(label))
}
