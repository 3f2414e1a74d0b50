package tables

import (
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

// scoresOfFormat2 named only this week, the one before and the best, beside the season's sum.
type scoresOfFormat2 struct {
	Week, PreviousWeek            games.Week
	Score, Previous, Season, Best int
	At, BestAt                    time.Time
}

// Migration lists each player's weeks, so that one can be struck.
func Migration() games.Migration {
	return games.Migrate("list the weeks behind each player's scores", "player/*/scores/*",
		func(w games.World, key string, old scoresOfFormat2) error {
			results := []Result{{Week: old.Week, Score: old.Score, At: old.At}}
			bestWeek := games.WeekOf(old.BestAt.In(w.Zone()))
			if old.PreviousWeek != 0 {
				results = append(results, Result{Week: old.PreviousWeek, Score: old.Previous, At: old.At})
			}
			i := slices.IndexFunc(results, func(r Result) bool { return r.Week == bestWeek && r.Score == old.Best })
			if i >= 0 && old.Best > 0 {
				results[i].At = old.BestAt
			} else if old.Best > 0 {
				results = append(results, Result{Week: bestWeek, Score: old.Best, At: old.BestAt})
			}
			if rest := old.Season - scoresFrom(results).Season; rest != 0 {
				results = append(results, Result{Week: menu.SeasonOf(old.Week).FirstWeek(), Score: rest, Sum: true})
			}
			games.Record[Scores](key).Put(w, scoresFrom(results))
			return nil
		})
}
