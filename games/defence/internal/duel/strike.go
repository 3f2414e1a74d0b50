package duel

import (
	"maps"

	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ranking"
)

// Strikes holds, for each week that staff have struck, the endless records that were made in it, by map.
type Strikes map[games.Week]map[int]ranking.Row[games.PlayerID]

func strikesOf(p games.PlayerID) games.Record[Strikes] {
	return games.Record[Strikes](p.Key("defence/struck"))
}

// mayRank reports whether a player's results enter the tables now.
func mayRank(r games.Reader, p games.PlayerID) bool {
	_, struck := strikesOf(p).Value(r)[Table.Week(r)]
	return !struck && r.Denied(p, games.Ranking).IsZero()
}

// Strike takes w.Player()'s points of a week, and the endless records that they made in it, out of the tables, or puts them back.
// A record of a later week counts as usual.
func Strike(w games.World, week games.Week, struck bool) {
	Table.Strike(w, week, struck)
	p, strikes := w.Player(), Strikes{}
	maps.Copy(strikes, strikesOf(p).Value(w))
	if strikes[week] == nil {
		strikes[week] = map[int]ranking.Row[games.PlayerID]{}
	}
	for mapIndex := range rules.Maps {
		records := RecordsOf(mapIndex)
		records.Unhide(w, p) // so that a record which a sanction hides is struck too
		best, found := records.Result(w, p)
		if struck && found && games.WeekOf(best.At.In(w.Zone())) == week {
			strikes[week][mapIndex] = best
			records.Remove(w, p)
		} else if old := strikes[week][mapIndex]; !struck && old.Score > best.Score {
			records.Set(w, old)
		}
		if !w.Denied(p, games.Ranking).IsZero() {
			records.Hide(w, p)
		}
	}
	if !struck {
		delete(strikes, week)
	}
	strikesOf(p).Put(w, strikes)
}
