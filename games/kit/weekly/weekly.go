// Package weekly is a game's table of players from Sunday to Sunday, with its screen.
package weekly

import (
	"slices"
	"strconv"

	"gatehouse/games"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/ui"
)

// rows is how many places a table shows, and how many hear of the week's end.
const rows = 10

// Closing belongs in the game's Info.Schedule. Its Wake then calls Table.Close.
var Closing = games.Cron{Spec: "0 0 * * SUN", Verb: "close"}

// A Table is shown at the game's place "top", whose one argument is a past week.
type Table struct {
	// Name is the game's name.
	Name string
	// Title names the table, on its screen and in notices.
	Title games.Text
	// Rules says in a line how to get into it.
	Rules games.Text
}

// A Result is a player's score in one week.
type Result struct {
	Week  games.Week
	Score int
}

func (t Table) of(week games.Week) ranking.Table[games.PlayerID] {
	return ranking.Table[games.PlayerID](t.Name + "/" + strconv.Itoa(int(week)))
}

func (t Table) weeksOf(p games.PlayerID) games.Record[[]games.Week] {
	return games.Record[[]games.Week](p.Key("weeks/" + t.Name))
}

// Enter sets a player's score in the current week.
func (t Table) Enter(w games.World, p games.PlayerID, score int) {
	week := games.WeekOf(w.Now())
	t.of(week).Set(w, ranking.Row[games.PlayerID]{Member: p, Score: score, At: w.Now()})
	if weeks := t.weeksOf(p).Value(w); !slices.Contains(weeks, week) {
		t.weeksOf(p).Put(w, append(weeks, week))
	}
}

// Score returns a player's score in the current week, and whether they have one.
func (t Table) Score(r games.Reader, p games.PlayerID) (int, bool) {
	row, found := t.of(games.WeekOf(r.Now())).Result(r, p)
	return row.Score, found
}

// Results returns all of r.Player()'s results, for an export.
func (t Table) Results(r games.Reader) (results []Result) {
	for _, week := range t.weeksOf(r.Player()).Value(r) {
		row, _ := t.of(week).Result(r, r.Player())
		results = append(results, Result{week, row.Score})
	}
	return results
}

// Forget takes w.Player() out of every week.
func (t Table) Forget(w games.World) {
	for _, week := range t.weeksOf(w.Player()).Value(w) {
		t.of(week).Remove(w, w.Player())
	}
}

// Close tells the best of the week that has just ended, and emits NAME.placed with each one's place.
func (t Table) Close(w games.World) {
	ended := games.WeekOf(w.Now()) - 1
	for i, row := range t.of(ended).Top(w, rows) {
		w.Notify(row.Member, games.Notice{
			Kind: games.WeekNotice, Text: games.T("kit.week.result").With("table", t.Title).N("place", i+1).N("score", row.Score),
			Label: ui.Top().Label, Place: games.At("top", int(ended)),
		})
		w.Emit(games.Event{Name: t.Name + ".placed", Player: row.Member, Amount: i + 1})
	}
}

// OwnPlace tells r.Player()'s place in a week, if they have one. It belongs in View.
func (t Table) OwnPlace(r games.Reader, week games.Week) games.Text {
	row, place := t.of(week).Place(r, r.Player())
	if place == 0 {
		return games.Text{}
	}
	return games.T("kit.week.own").N("place", place).N("of", t.of(week).Size(r)).N("score", row.Score)
}

// Screen shows the past week that the place names, or else the current one, with the buttons that enter it.
func (t Table) Screen(r games.Reader, at games.Place, enter ...games.Button) (screen games.Screen) {
	current := games.WeekOf(r.Now())
	week := current
	if asked := at.Args.At(0); asked > 0 {
		week = min(games.Week(asked), current)
	}
	screen.Say(games.T("kit.week.title").With("table", t.Title).With("from", games.Date(week.Sunday())))
	if week == current {
		screen.Say(t.Rules, games.T("kit.week.left").With("left", games.Span(week.Left(r.Now()))))
		screen.Row(enter...)
	}
	screen.Say(games.Gap())
	best := t.of(week).Top(r, rows)
	for i, row := range best {
		screen.Say(games.Join(" ", ui.Rank(i+1), games.Who(row.Member), games.Sym("·"), games.Bold(games.Num(row.Score))))
	}
	if len(best) == 0 {
		screen.Say(games.T("kit.week.empty"))
	}
	screen.Say(t.OwnPlace(r, week))
	var weeks []games.Button
	if t.of(week-1).Size(r) > 0 {
		weeks = append(weeks, games.Go(games.T("kit.button.earlier"), games.At("top", int(week-1))))
	}
	if week < current {
		weeks = append(weeks, games.Go(games.T("kit.button.current"), games.At("top")))
	}
	screen.Row(weeks...)
	screen.Row(ui.Back(games.Place{}), ui.Menu())
	return screen
}
