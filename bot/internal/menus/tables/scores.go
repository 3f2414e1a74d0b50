package tables

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/store"
)

type period int

// The periods of a table.
const (
	ThisWeek period = iota
	thisSeason
	allTime
	periods
)

// Scores is a player's results in one game: this week's and the one before, the season's sum, and their best week.
type Scores struct {
	Week, PreviousWeek games.Week
	Score, Previous    int
	Season, Best       int
	At, BestAt         time.Time
	// Results is what all that follows from: the last keptWeeks and the keptBest, the latest first.
	Results []Result
}

// A Result is a score in one week.
type Result struct {
	Week   games.Week
	Score  int
	At     time.Time
	Struck bool `cbor:",omitempty"`
	// Sum marks one that stands for several weeks of a season, and so is no best week.
	Sum bool `cbor:",omitempty" json:",omitempty"`
}

const keptWeeks, keptBest = 2 * games.SeasonWeeks, 3

// scoresFrom drops the results that are no longer kept, and sums up the others.
func scoresFrom(results []Result) (sc Scores) {
	best := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Struck || r.Sum })
	slices.SortStableFunc(best, func(a, b Result) int { return cmp.Or(cmp.Compare(b.Score, a.Score), a.At.Compare(b.At)) })
	if best = best[:min(len(best), keptBest)]; len(best) > 0 {
		sc.Best, sc.BestAt = best[0].Score, best[0].At
	}
	slices.SortStableFunc(results, func(a, b Result) int { return cmp.Compare(b.Week, a.Week) })
	sc.Week, sc.At = results[0].Week, results[0].At
	for i, r := range results {
		if r.Week > sc.Week-keptWeeks || r.Struck || slices.Contains(best, r) {
			sc.Results = append(sc.Results, r)
		}
		if r.Struck {
			r.Score = 0
		}
		if menu.SeasonOf(r.Week) == menu.SeasonOf(sc.Week) {
			sc.Season += r.Score
		}
		if i == 0 {
			sc.Score = r.Score
		} else if i == 1 && !r.Sum {
			sc.PreviousWeek, sc.Previous = r.Week, r.Score
		}
	}
	return sc
}

func (sc Scores) find(week games.Week) int {
	return slices.IndexFunc(sc.Results, func(r Result) bool { return r.Week == week && !r.Sum })
}

// ScoresOf returns the record of a player's scores in a game.
func ScoresOf(p games.PlayerID, game string) games.Record[Scores] {
	return games.Record[Scores](p.Key("scores/" + game))
}

// in returns the result of the period that a week lies in, which is 0 for none.
func (sc Scores) in(period period, week games.Week) (score int, at time.Time) {
	switch {
	case period == allTime:
		return sc.Best, sc.BestAt
	case period == thisSeason && menu.SeasonOf(sc.Week) == menu.SeasonOf(week):
		return sc.Season, sc.At
	case period == ThisWeek && sc.Week == week:
		return sc.Score, sc.At
	case period == ThisWeek && sc.PreviousWeek == week:
		return sc.Previous, sc.At
	}
	return 0, at
}

// Everyone returns the whole server's table of the period that a week lies in.
func Everyone(game string, period period, week games.Week) board.Table[games.PlayerID] {
	spans := [periods]board.Period{board.Week(week), board.Season(menu.SeasonOf(week)), board.AllTime()}
	return board.Of[games.PlayerID]("scores/"+game, board.Everyone(), spans[period])
}

// List makes the server's tables agree with a player's scores.
// A past week's table is emptied as the season counts it, and stays so.
func (s World) List(p games.PlayerID, game string, sc Scores) {
	for period := range periods {
		table := Everyone(game, period, sc.Week)
		if score, at := sc.in(period, sc.Week); score == 0 {
			table.Remove(s, p)
		} else if period != ThisWeek || sc.Week == games.WeekOf(s.Now()) {
			table.Set(s, community.Row{Member: p, Score: score, At: at})
		}
	}
}

// Unlist takes a player out of the server's tables.
func (s World) Unlist(p games.PlayerID, game string, sc Scores) {
	for period := range periods {
		Everyone(game, period, sc.Week).Remove(s, p)
	}
	Everyone(game, ThisWeek, sc.PreviousWeek).Remove(s, p)
}

// HearScore takes a player's result of this week.
func (s World) HearScore(h community.Game, heard games.Event) {
	p, week := heard.Player, games.WeekOf(s.Now())
	old := ScoresOf(p, h.Name).Value(s)
	results, latest := slices.Clone(old.Results), Result{Week: week, Score: heard.Amount, At: s.Now()}
	switch i := old.find(week); {
	case s.Joined(p).IsZero(), i >= 0 && (results[i].Struck || results[i].Score == heard.Amount):
		return
	case i >= 0:
		results[i] = latest
	default:
		results = slices.Insert(results, 0, latest)
	}
	if menu.SeasonOf(old.Week) != menu.SeasonOf(week) {
		Everyone(h.Name, thisSeason, old.Week).Remove(s, p)
	}
	sc, ranks := scoresFrom(results), s.Ranks(p)
	if ranks && sc.Best > old.Best {
		s.hearRecord(h, community.Best{Player: p, Score: sc.Best})
	}
	ScoresOf(p, h.Name).Put(s, sc)
	if ranks {
		s.List(p, h.Name, sc)
		s.AskAbout(p)
	}
}

// Strike takes a player's result of a week out of the tables and the communities' records, or puts it back.
// It reports whether that has changed anything.
func (s World) Strike(p games.PlayerID, game string, week games.Week, struck bool) bool {
	sc := ScoresOf(p, game).Value(s)
	i := sc.find(week)
	if i < 0 || sc.Results[i].Struck == struck {
		return false
	}
	sc.Results[i].Struck = struck
	sc = scoresFrom(sc.Results)
	ScoresOf(p, game).Put(s, sc)
	Everyone(game, ThisWeek, week).Remove(s, p)
	if s.Ranks(p) {
		s.List(p, game, sc)
	}
	for _, id := range s.CommunitiesOf(p, false) {
		if c := community.SharedOf(id).Value(s); c.Records != nil {
			c.Records[game] = s.bestIn(id, game)
			community.SharedOf(id).Put(s, c)
		}
	}
	return true
}

// ranked returns the results of some players, the best first. It reads theirs alone, so its cost does not grow with the server.
func (s World) ranked(players []games.PlayerID, game string, period period, week games.Week) []community.Row {
	rows := []community.Row{}
	for batch := range slices.Chunk(players, store.MaxRange) {
		keys := make([]string, len(batch))
		for i, p := range batch {
			keys[i] = string(ScoresOf(p, game))
		}
		var standing []string
		for i, stored := range s.GetMany(keys...) {
			sc, _ := games.Record[Scores](keys[i]).Decode(s, stored)
			if score, at := sc.in(period, week); score > 0 {
				rows = append(rows, community.Row{Member: batch[i], Score: score, At: at})
				standing = append(standing, string(people.Of(batch[i])), string(people.SanctionsOf(batch[i])))
			}
		}
		s.GetMany(standing...) // on PostgreSQL, Ranks then needs no round trips of its own
	}
	rows = slices.DeleteFunc(rows, func(row community.Row) bool { return !s.Ranks(row.Member) })
	slices.SortFunc(rows, community.CompareRows)
	return rows
}
