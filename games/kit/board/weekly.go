package board

import (
	"slices"
	"time"

	"gatehouse/games"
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

// Wake handles a timer of WeeklySchedule, and ignores any other. It closes each week that has
// ended, once: it tells the best ten, and emits NAME.placed with each one's place.
func (t Weekly) Wake(w games.World, timer games.Timer) {
	if timer.Verb != CloseVerb && timer.Verb != CatchUpVerb {
		return
	}
	if !t.weeks().Started(w) {
		t.weeks().Start(w, t.firstUnclosed(w, timer.Verb))
	}
	for _, week := range t.weeks().CloseDue(w) {
		t.tellBest(w, week)
	}
}

// firstUnclosed works out where closing stands in a store that has no mark of it.
func (t Weekly) firstUnclosed(r games.Reader, verb games.Verb) games.Week {
	week := games.WeekOf(r.Now())
	if verb == CloseVerb {
		// The timer may be from another time zone. It was set for the week whose end is nearest.
		week = games.WeekOf(r.Now().Add(-zoneSpread))
	} else if closes, set := r.Due("cron/" + string(CloseVerb)); set {
		// The engine keeps a waiting event through a change of the zone, so the week that it ends is still to close.
		week = games.WeekOf(closes.Add(-zoneSpread))
	}
	// A result in the next week that is older than this week's end shows that the calendar went back after a close.
	end := (week + 1).Start(r.Zone())
	early := func(row ranking.Row[games.PlayerID]) bool { return row.At.Before(end) }
	if slices.ContainsFunc(t.Table(week+1).Top(r, defaultLimit), early) {
		return week + 1
	}
	return week
}

func (t Weekly) tellBest(w games.World, week games.Week) {
	for i, row := range t.Table(week).Top(w, toldPlaces) {
		w.Notify(row.Member, games.Notice{
			Kind: games.WeekNotice, Text: games.T("kit.week.result").With("table", t.Title).N("place", i+1).N("score", row.Score),
			Label: ui.Top().Label, Place: games.At("top", int(week)),
		})
		w.Emit(games.Event{Name: t.Name + ".placed", Player: row.Member, Amount: i + 1})
	}
}

// Rivals returns a week's scores of the Tower's own players, as in games.Activity.
type Rivals = func(games.Reader, games.Week) []games.Rival

// Screen shows the past week that the place names, or else the open one, with the buttons that enter it. rivals may be nil.
func (t Weekly) Screen(r games.Reader, at games.Place, rivals Rivals, enter ...games.Button) (screen games.Screen) {
	open := t.Week(r)
	week := open
	if asked := at.Args.At(0); asked > 0 {
		week = min(games.Week(asked), open)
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
	lines, pager := view.Render(r, games.At("top", int(week)), at.Args.At(1))
	screen.Say(games.Gap())
	screen.Say(lines...)
	if len(view.Benchmarks) > 0 && view.Table.Listed(r) == 0 {
		screen.Say(games.T("kit.week.unchallenged"))
	}
	screen.Say(t.Table(week).Standing(r, r.Player()))
	screen.Row(pager...)
	var weeks []games.Button
	if t.Table(week-1).Size(r) > 0 {
		weeks = append(weeks, games.Go(games.T("kit.button.earlier"), games.At("top", int(week-1))))
	}
	if week < open {
		weeks = append(weeks, games.Go(games.T("kit.button.current"), games.At("top")))
	}
	screen.Row(weeks...)
	screen.Row(ui.Back(games.Place{}), ui.Menu())
	return screen
}
