package story

import (
	"slices"
	"strconv"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ranking"
	"gatehouse/store"
)

const (
	// A goal is sparksEach for each player who earned any last week, and leastGoal at least. Half of them reach it in three days,
	// even when they split between the two goals.
	sparksEach, leastGoal = 32, 2 * DailySparks
	// boonPercent is what a reached goal adds to its boosts for a week.
	boonPercent = 20
	// lastStart is the last day of a week on which an episode can begin and still end that week.
	lastStart = time.Wednesday

	// PagePrefix starts the keys of the episodes that are over. Each is written once.
	PagePrefix = "story/page/"
	running    = games.Record[week]("story/now")

	pickEvent = Name + ".picked"
)

// Setting switches the chronicle. While it is off, the episode waits.
var Setting = games.Setting{Name: "chronicle", Label: games.T("story.setting.name"),
	About: games.T("story.setting.about"), Default: 1, Max: 1}

// A week is the episode under way.
type week struct {
	Episode episode
	// Goal is the sparks that either side needs by the end of the week Last.
	Goal int
	Last games.Week
}

// A result is how an episode ended.
type result struct {
	Week games.Week
	Won  side
	// Ending is set on the story's last episode.
	Ending side `cbor:",omitempty"`
}

func (e episode) page() games.Record[result] {
	return games.Record[result](PagePrefix + games.Ordered(int(e)))
}

func (e episode) counter(s side) string {
	return "story/sparks/" + strconv.Itoa(int(e)) + "/" + s.String()
}

// sparks returns what each side has gathered.
func (e episode) sparks(r store.Reader) [3]int {
	counts := r.Count(e.counter(tower), e.counter(clans))
	return [3]int{tower: int(counts[0]), clans: int(counts[1])}
}

func (e episode) table() board.Table[games.PlayerID] {
	return board.Of[games.PlayerID](Name, board.Everyone(), board.Round(e))
}

// activeIn names the counter of the players who earned a spark in a week.
func activeIn(w games.Week) string { return "story/active/" + strconv.Itoa(int(w)) }

// A share is a player's part in the chronicle.
type share struct {
	// Active is the last week in which they earned a spark.
	Active games.Week
	// Sparks were earned in Episode, and count for Side once that is picked.
	Episode episode
	Sparks  int
	Side    side
	// Tables lists the episodes in whose table they stand.
	Tables []episode `cbor:",omitempty"`
}

func shareOf(p games.PlayerID) games.Record[share] { return games.Record[share](p.Key("story")) }

// shareIn returns a player's share, begun anew if it was of an earlier episode. Sparks wait for a goal only within their week.
func shareIn(r games.Reader, p games.PlayerID, e episode) share {
	own := shareOf(p).Value(r)
	if own.Episode != e || own.Side == neither && own.Active != games.WeekOf(r.Now()) {
		own.Episode, own.Sparks, own.Side = e, 0, neither
	}
	return own
}

func addSparks(w menu.World, p games.PlayerID, earned int) {
	own := shareIn(w, p, running.Value(w).Episode)
	if this := games.WeekOf(w.Now()); own.Active != this {
		own.Active = this
		w.Add(activeIn(this), 1)
	}
	if Setting.On(w) {
		own.Sparks += earned
		own.give(w, p, earned)
	}
	shareOf(p).Put(w, own)
}

// give adds sparks to the player's goal, if they have picked one.
func (own *share) give(w menu.World, p games.PlayerID, sparks int) {
	if own.Side == neither || sparks == 0 {
		return
	}
	w.Add(own.Episode.counter(own.Side), int64(sparks))
	own.Episode.table().Set(w, ranking.Row[games.PlayerID]{Member: p, Score: own.Sparks, At: w.Now()})
	if !w.Denied(p, games.Ranking).IsZero() {
		own.Episode.table().Hide(w, p)
	}
	if !slices.Contains(own.Tables, own.Episode) {
		own.Tables = append(own.Tables, own.Episode)
	}
}

// A choice is a goal of one episode, so that last week's button picks nothing.
type choice struct {
	Episode episode
	Side    side
}

// pickGoal also gives the goal what the player has earned this week.
func pickGoal(w menu.World, _ games.Command, c choice) (games.Outcome, error) {
	own := shareIn(w, w.Player(), c.Episode)
	switch {
	case c.Episode != running.Value(w).Episode || !slices.Contains(sides, c.Side) || !Setting.On(w):
		return games.Outcome{}, games.ErrOutdated
	case own.Side != neither:
		return games.Outcome{}, games.RefuseAt(games.At(""), games.T("story.settled"))
	}
	own.Side = c.Side
	own.give(w, w.Player(), own.Sparks)
	shareOf(w.Player()).Put(w, own)
	w.Emit(games.Event{Name: pickEvent, Player: w.Player(), Amount: 1})
	return games.Outcome{Toast: games.T("story.picked")}, nil
}

// begin opens the episode after the last page, unless one is under way.
func begin(w games.World) {
	if _, found := running.Get(w); found {
		return
	}
	var next episode
	for w.Get(string(next.page())) != nil {
		next++
	}
	// Before the first sparks, the busiest day of the last seven stands for the week.
	this, heads := games.WeekOf(w.Now()), int64(0)
	for back := range games.Day(7) {
		heads = max(heads, w.Count(menu.Counter(games.DayOf(w.Now())-back-1, menu.Active))[0])
	}
	if w.Now().Weekday() > lastStart {
		this++
	}
	running.Put(w, week{next, goalFor(heads), this})
}

func goalFor(heads int64) int { return max(leastGoal, sparksEach*int(heads)) }

// turnWeek ends the episode that is due and opens the next. One for which nobody has played waits another week.
func turnWeek(w menu.World) {
	now, this := running.Value(w), games.WeekOf(w.Now())
	if now.Last >= this {
		return
	}
	if sparks := now.Episode.sparks(w); sparks != [3]int{} && Setting.On(w) {
		now.end(w, sparks, this)
		now.Episode++
	}
	running.Put(w, week{now.Episode, goalFor(w.Count(activeIn(this - 1))[0]), this})
}

// end writes the episode's page and casts its boon. Of two reached goals the fuller wins, and a tie goes to the clans.
func (now week) end(w menu.World, sparks [3]int, next games.Week) {
	r := result{Week: next - 1, Won: clans}
	if sparks[tower] > sparks[clans] {
		r.Won = tower
	}
	if sparks[r.Won] < now.Goal {
		r.Won = neither
	}
	if now.Episode.part() == len(scripts) {
		r.Ending = endingAfter(w, now.Episode, r.Won)
	}
	now.Episode.page().Put(w, r)
	for _, boost := range now.Episode.boon(w, r.Won) {
		menu.Cast(w, games.Spell{Boost: boost.Name, Percent: boonPercent, From: next.Start(w.Zone()), To: (next + 1).Start(w.Zone())})
	}
}

// endingAfter returns the side that has won more of the story's episodes. A tie goes to the one that won last.
func endingAfter(r store.Reader, last episode, won side) side {
	var wins [3]int
	latest := clans
	for e := last - episode(len(scripts)) + 1; e <= last; e++ {
		s := won
		if e < last {
			s = e.page().Value(r).Won
		}
		if wins[s]++; s != neither {
			latest = s
		}
	}
	switch {
	case wins[tower] > wins[clans]:
		return tower
	case wins[clans] > wins[tower]:
		return clans
	}
	return latest
}

// boon returns the boosts that a side's win raises.
func (e episode) boon(w menu.World, s side) []games.Boost {
	return slices.DeleteFunc(menu.Boosts(w.Hosted()),
		func(b games.Boost) bool { return s == neither || b.Theme != e.script().boons[s] })
}

// Reached counts the episodes in which a goal was reached.
func Reached(r store.Reader) (count int) {
	for _, ended := range games.Scan[result](r, store.Range{Prefix: PagePrefix}) {
		if ended.Value.Won != neither {
			count++
		}
	}
	return count
}
