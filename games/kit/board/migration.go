package board

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ranking"
)

// MarkClosed is the migration of format 1, which did not store how far the weeks were closed. The waiting timer tells that.
func (t Weekly) MarkClosed(w games.World) {
	closes, set := w.Due("cron/" + string(CloseVerb))
	if !set || t.weeks().Started(w) {
		return
	}
	week := games.WeekOf(closes.Add(-zoneSpread))
	// A result in the next week that is older than this week's end shows that the calendar went back after a close.
	end := (week + 1).Start(w.Zone())
	early := func(row ranking.Row[games.PlayerID]) bool { return row.At.Before(end) }
	if slices.ContainsFunc(t.Table(week+1).Top(w, defaultLimit), early) {
		week++
	}
	t.weeks().Start(w, week)
}
