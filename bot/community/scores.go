package community

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ranking"
	"gatehouse/store"
)

type period int

const (
	thisWeek period = iota
	thisSeason
	allTime
	periods
)

type row = ranking.Row[games.PlayerID]

// scores is a player's results in one game: this week's and the one before, the season's sum, and their best week.
type scores struct {
	Week, PreviousWeek games.Week
	Score, Previous    int
	Season, Best       int
	At, BestAt         time.Time
	// Earlier is the best week before this one, which counts again if this week's result is taken away.
	Earlier   int       `cbor:",omitempty" json:",omitzero"`
	EarlierAt time.Time `cbor:",omitzero" json:",omitzero"`
}

func scoresOf(p games.PlayerID, game string) games.Record[scores] {
	return games.Record[scores](p.Key("scores/" + game))
}

// in returns the result of the period that a week lies in, which is 0 for none.
func (sc scores) in(period period, week games.Week) (score int, at time.Time) {
	switch {
	case period == allTime:
		return sc.Best, sc.BestAt
	case period == thisSeason && menu.SeasonOf(sc.Week) == menu.SeasonOf(week):
		return sc.Season, sc.At
	case period == thisWeek && sc.Week == week:
		return sc.Score, sc.At
	case period == thisWeek && sc.PreviousWeek == week:
		return sc.Previous, sc.At
	}
	return 0, at
}

// everyone returns the whole server's table of the period that a week lies in.
func everyone(game string, period period, week games.Week) board.Table[games.PlayerID] {
	spans := [periods]board.Period{board.Week(week), board.Season(menu.SeasonOf(week)), board.AllTime()}
	return board.Of[games.PlayerID]("scores/"+game, board.Everyone(), spans[period])
}

// list puts a player's scores into the server's tables. A past week's table is emptied as the season counts it, and stays so.
func (s world) list(p games.PlayerID, game string, sc scores) {
	for period := range periods {
		if score, at := sc.in(period, sc.Week); score > 0 && (period != thisWeek || sc.Week == games.WeekOf(s.Now())) {
			everyone(game, period, sc.Week).Set(s, row{Member: p, Score: score, At: at})
		}
	}
}

func (s world) unlist(p games.PlayerID, game string, sc scores) {
	for period := range periods {
		everyone(game, period, sc.Week).Remove(s, p)
	}
	everyone(game, thisWeek, sc.PreviousWeek).Remove(s, p)
}

func (s world) hearScore(h hostedGame, heard games.Event) {
	key, week := scoresOf(heard.Player, h.name), games.WeekOf(s.Now())
	sc := key.Value(s)
	if s.Joined(heard.Player).IsZero() || sc.Week == week && sc.Score == heard.Amount {
		return
	}
	if sc.Week == week && heard.Amount < sc.Score {
		for period := range periods {
			everyone(h.name, period, week).Remove(s, heard.Player)
		}
		if games.WeekOf(sc.BestAt.In(s.Zone())) == week {
			sc.Best, sc.BestAt = max(sc.Earlier, sc.Previous), cmp.Or(sc.EarlierAt, sc.At)
		}
	}
	if menu.SeasonOf(sc.Week) != menu.SeasonOf(week) {
		everyone(h.name, thisSeason, sc.Week).Remove(s, heard.Player)
	}
	if sc.Week != week {
		sc.Season, _ = sc.in(thisSeason, week)
		sc.PreviousWeek, sc.Previous = sc.Week, sc.Score
		sc.Earlier, sc.EarlierAt = sc.Best, sc.BestAt
		sc.Week, sc.Score = week, 0
	}
	sc.Season += heard.Amount - sc.Score
	sc.Score, sc.At = heard.Amount, s.Now()
	ranks := s.ranks(heard.Player)
	if sc.Score > sc.Best {
		sc.Best, sc.BestAt = sc.Score, s.Now()
		if ranks {
			s.hearRecord(h, best{heard.Player, sc.Best})
		}
	}
	key.Put(s, sc)
	if ranks {
		s.list(heard.Player, h.name, sc)
		s.askAbout(heard.Player)
	}
}

// ranked returns the results of some players, the best first. It reads theirs alone, so its cost does not grow with the server.
func (s world) ranked(players []games.PlayerID, game string, period period, week games.Week) []row {
	rows := []row{}
	for batch := range slices.Chunk(players, store.MaxRange) {
		keys := make([]string, len(batch))
		for i, p := range batch {
			keys[i] = string(scoresOf(p, game))
		}
		for i, stored := range s.GetMany(keys...) {
			sc, _ := games.Record[scores](keys[i]).Decode(s, stored)
			if score, at := sc.in(period, week); score > 0 && s.ranks(batch[i]) {
				rows = append(rows, row{Member: batch[i], Score: score, At: at})
			}
		}
	}
	slices.SortFunc(rows, compareRows)
	return rows
}

// compareRows orders results as a stored table does.
func compareRows(a, b row) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), a.At.Compare(b.At), cmp.Compare(a.Member, b.Member))
}

// shown returns the members of a community who do not hide from its tables.
func (s world) shown(id games.ChatID) (players []games.PlayerID) {
	for _, m := range s.members(id) {
		if !m.Hidden {
			players = append(players, m.Player)
		}
	}
	return players
}
