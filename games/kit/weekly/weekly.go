// Package weekly is a game's table of players from Sunday to Sunday, with its screen.
// It wraps board.Weekly, which new games should use.
package weekly

import (
	"gatehouse/games"
	"gatehouse/games/kit/board"
)

// Closing belongs in the game's Info.Schedule. Its Wake then calls Table.Close.
var Closing = games.Cron{Spec: "0 0 * * SUN", Verb: board.CloseVerb}

// A Table is shown at the game's place "top", whose arguments are a past week and a page.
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

// Enter sets a player's score in the current week.
func (t Table) Enter(w games.World, p games.PlayerID, score int) { board.Weekly(t).Enter(w, p, score) }

// Score returns a player's score in the current week, and whether they have one.
func (t Table) Score(r games.Reader, p games.PlayerID) (int, bool) {
	return board.Weekly(t).Score(r, p)
}

// Results returns all of r.Player()'s results, for an export.
func (t Table) Results(r games.Reader) (results []Result) {
	for _, result := range board.Weekly(t).Results(r) {
		results = append(results, Result(result))
	}
	return results
}

// Forget takes w.Player() out of every week.
func (t Table) Forget(w games.World) { board.Weekly(t).Forget(w) }

// Close tells the best of each week that has ended and is not yet closed, and emits NAME.placed with each one's place.
func (t Table) Close(w games.World) { board.Weekly(t).Wake(w, games.Timer{Verb: board.CloseVerb}) }

// OwnPlace tells r.Player()'s place in a week, if they have one. It belongs in View.
func (t Table) OwnPlace(r games.Reader, week games.Week) games.Text {
	return board.Weekly(t).Table(week).Standing(r, r.Player())
}

// Screen shows the past week that the place names, or else the current one, with the buttons that enter it.
func (t Table) Screen(r games.Reader, at games.Place, enter ...games.Button) games.Screen {
	return board.Weekly(t).Screen(r, at, enter...)
}
