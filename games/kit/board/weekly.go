package board

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/tournament"
	"gatehouse/games/kit/ui"
)

// The timers of WeeklySchedule.
const (
	// CloseVerb comes at Sunday midnight.
	CloseVerb games.Verb = "close"
	// CatchUpVerb comes every few hours, for a midnight that a new time zone has skipped.
	CatchUpVerb games.Verb = "catchup"
)

const (
	// toldPlaces is how many players hear of a week's end.
	toldPlaces = 10
	// zoneSpread is more than any two time zones differ.
	zoneSpread = 48 * time.Hour
)

// WeeklySchedule belongs in the Info.Schedule of a game with a Weekly. Its Wake hands these timers to Weekly.Wake.
func WeeklySchedule() []games.Cron {
	return []games.Cron{{Spec: "0 0 * * SUN", Verb: CloseVerb}, {Spec: "15 */4 * * *", Verb: CatchUpVerb}}
}

// A Weekly is a game's table of all players for each week. It is shown at the game's
// place "top", whose arguments are a past week, or 0 for the open one, and a page.
type Weekly struct {
	// Name is the game's name.
	Name string
	// Title names the table, on its screen and in notices.
	Title games.Text
	// Rules says in a line how to get into it.
	Rules games.Text
}

const topPlace args.Place[weekPage] = "top"

type weekPage struct {
	Week games.Week
	Page int
}

// A Result is a player's score in one week.
type Result struct {
	Week  games.Week
	Score int
}

// Table returns one week's table.
func (t Weekly) Table(week games.Week) Table[games.PlayerID] {
	return Of[games.PlayerID](t.Name, Everyone(), Week(week))
}

func (t Weekly) weeks() tournament.Weeks { return tournament.Weeks("closed/" + t.Name) }

func (t Weekly) weeksOf(p games.PlayerID) games.Record[[]games.Week] {
	return games.Record[[]games.Week](p.Key("weeks/" + t.Name))
}

// Week returns the open week. Use it in place of games.WeekOf, which can go back into a closed one.
func (t Weekly) Week(r games.Reader) games.Week { return t.weeks().Open(r) }

// Enter sets a player's score in the open week.
func (t Weekly) Enter(w games.World, p games.PlayerID, score int) {
	week := t.Week(w)
	t.Table(week).Set(w, ranking.Row[games.PlayerID]{Member: p, Score: score, At: w.Now()})
	if !w.Denied(p, games.Ranking).IsZero() {
		t.Table(week).Hide(w, p)
	}
	if weeks := t.weeksOf(p).Value(w); !slices.Contains(weeks, week) {
		t.weeksOf(p).Put(w, append(weeks, week))
	}
}

// Score returns a player's score in the open week, and whether they have one.
func (t Weekly) Score(r games.Reader, p games.PlayerID) (int, bool) {
	row, found := t.Table(t.Week(r)).Result(r, p)
	return row.Score, found
}

// Results returns all of r.Player()'s results, for an export.
func (t Weekly) Results(r games.Reader) (results []Result) {
	for _, week := range t.weeksOf(r.Player()).Value(r) {
		row, _ := t.Table(week).Result(r, r.Player())
		results = append(results, Result{week, row.Score})
	}
	return results
}

// Forget takes w.Player() out of every week.
func (t Weekly) Forget(w games.World) {
	for _, week := range t.weeksOf(w.Player()).Value(w) {
		t.Table(week).Remove(w, w.Player())
	}
}

// Exclude hides w.Player()'s results of every week, for games.Excluder.
func (t Weekly) Exclude(w games.World) {
	for _, week := range t.weeksOf(w.Player()).Value(w) {
		t.Table(week).Hide(w, w.Player())
	}
}

// Readmit undoes Exclude.
func (t Weekly) Readmit(w games.World) {
	for _, week := range t.weeksOf(w.Player()).Value(w) {
		t.Table(week).Unhide(w, w.Player())
	}
}

// Strike is games.Striker for the weekly table.
func (t Weekly) Strike(w games.World, week games.Week, struck bool) {
	t.Table(week).Strike(w, w.Player(), struck)
}

// Wake handles a timer of WeeklySchedule, and ignores any other. It closes each week that has
// ended, once: it tells the best ten, and emits NAME.placed with each one's place.
func (t Weekly) Wake(w games.World, timer games.Timer) {
	if timer.Verb != CloseVerb && timer.Verb != CatchUpVerb {
		return
	}
	if !t.weeks().Started(w) {
		// The timer may be from another time zone, so the week whose end is nearest is the first to close.
		t.weeks().Start(w, games.WeekOf(w.Now().Add(-zoneSpread)))
	}
	for _, week := range t.weeks().CloseDue(w) {
		t.tellBest(w, week)
	}
}

func (t Weekly) tellBest(w games.World, week games.Week) {
	for i, row := range t.Table(week).Top(w, toldPlaces) {
		w.Notify(row.Member, games.Notice{
			Kind: games.WeekNotice, Text: games.T("kit.week.result").With("table", t.Title).N("place", i+1).N("score", row.Score),
			Label: ui.Top().Label, Place: topPlace.At(weekPage{Week: week}),
		})
		w.Emit(games.Event{Name: t.Name + ".placed", Player: row.Member, Amount: i + 1})
	}
}

// Rivals returns a week's scores of the Tower's own players, as in games.Activity.
type Rivals = func(games.Reader, games.Week) []games.Rival

// Screen shows the past week that the place names, or else the open one, with the buttons that enter it. rivals may be nil.
func (t Weekly) Screen(r games.Reader, at games.Place, rivals Rivals, enter ...games.Button) (screen games.Screen) {
	open, asked := t.Week(r), args.Decode[weekPage](at.Args)
	week := open
	if asked.Week > 0 {
		week = min(asked.Week, open)
	}
	screen.Title = games.T("kit.week.title").With("table", t.Title).With("from", games.Date(week.Sunday()))
	if week == open {
		screen.Say(t.Rules, ui.Closes((week + 1).Start(r.Zone())))
		screen.Row(enter...)
	}
	view := Players(r, t.Table(week))
	if rivals != nil {
		view.Benchmarks = Benchmarks(rivals(r, week))
	}
	lines, pager := view.Render(r, topPlace.Pages(weekPage{Week: week}), asked.Page)
	screen.Say(lines...)
	screen.Say(t.Table(week).Standing(r, r.Player()))
	screen.Row(pager...)
	var weeks []games.Button
	if t.Table(week-1).Size(r) > 0 {
		weeks = append(weeks, games.Go(games.T("kit.button.earlier"), topPlace.At(weekPage{Week: week - 1})))
	}
	if week < open {
		weeks = append(weeks, games.Go(games.T("kit.button.current"), games.At("top")))
	}
	screen.Row(weeks...)
	screen.Row(ui.Back(games.Place{}), ui.Menu())
	return screen
}
