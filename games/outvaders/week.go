package outvaders

import (
	"strconv"

	"gatehouse/games"
	"gatehouse/games/kit/ranking"
)

// tableRows is how many places a table shows, and how many hear of the week's end.
const tableRows = 10

func tableOf(week games.Week) ranking.Table[games.PlayerID] {
	return ranking.Table[games.PlayerID]("outvaders/" + strconv.Itoa(int(week)))
}

func enter(w games.World, week games.Week, score int) {
	tableOf(week).Set(w, ranking.Row[games.PlayerID]{Member: w.Player(), Score: score, At: w.Now()})
}

// Wake tells the best of the week that has just ended.
func (game) Wake(w games.World, _ games.Timer) error {
	ended := games.WeekOf(w.Now()) - 1
	for i, row := range tableOf(ended).Top(w, tableRows) {
		w.Notify(row.Member, games.Notice{
			Text:  games.T("outvaders.week.result").N("place", i+1).N("score", row.Score),
			Label: games.T("outvaders.button.top"), Place: games.At("top", int(ended)),
		})
	}
	return nil
}

func weeklyButton(r games.Reader, s save) games.Button {
	switch {
	case s.flying():
		return games.Button{}
	case s.Attempted < games.WeekOf(r.Now()):
		return games.Do(games.T("outvaders.button.weekly"), weekly)
	}
	return games.Do(games.T("outvaders.button.practice"), weekly)
}

func ownPlace(r games.Reader, week games.Week) games.Text {
	row, place := tableOf(week).Place(r, r.Player())
	if place == 0 {
		return games.Text{}
	}
	return games.T("outvaders.week.own").N("place", place).N("of", tableOf(week).Size(r)).N("score", row.Score)
}

// tableScreen shows a past week, or else the current one.
func tableScreen(r games.Reader, s save, asked int) (screen games.Screen) {
	current := games.WeekOf(r.Now())
	week := current
	if asked > 0 {
		week = min(games.Week(asked), current)
	}
	screen.Say(games.T("outvaders.week.title").With("from", games.Date(week.Sunday())))
	if week == current {
		screen.Say(games.T("outvaders.week.rules").With("left", games.Span(week.Left(r.Now()))))
	}
	screen.Say(games.Gap())
	rows := tableOf(week).Top(r, tableRows)
	for i, row := range rows {
		place := strconv.Itoa(i+1) + "."
		if medals := []string{"🥇", "🥈", "🥉"}; i < len(medals) {
			place = medals[i]
		}
		screen.Say(games.Join(" ", games.Sym(place), games.Who(row.Member), games.Sym("·"), games.Bold(games.Num(row.Score))))
	}
	if len(rows) == 0 {
		screen.Say(games.T("outvaders.week.empty"))
	}
	screen.Say(ownPlace(r, week))
	if week == current {
		screen.Row(weeklyButton(r, s).Primary())
	}
	var weeks []games.Button
	if tableOf(week-1).Size(r) > 0 {
		weeks = append(weeks, games.Go(games.T("outvaders.button.earlier"), games.At("top", int(week-1))))
	}
	if week < current {
		weeks = append(weeks, games.Go(games.T("outvaders.button.current"), games.At("top")))
	}
	screen.Row(weeks...)
	screen.Row(backButton(), menuButton())
	return screen
}
