package tables

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/store"
)

type period int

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
	// Earlier is the best week before this one, which counts again if this week's result is taken away.
	Earlier   int       `cbor:",omitempty" json:",omitzero"`
	EarlierAt time.Time `cbor:",omitzero" json:",omitzero"`
}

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

// List puts a player's scores into the server's tables. A past week's table is emptied as the season counts it, and stays so.
func (s World) List(p games.PlayerID, game string, sc Scores) {
	for period := range periods {
		if score, at := sc.in(period, sc.Week); score > 0 && (period != ThisWeek || sc.Week == games.WeekOf(s.Now())) {
			Everyone(game, period, sc.Week).Set(s, community.Row{Member: p, Score: score, At: at})
		}
	}
}

func (s World) Unlist(p games.PlayerID, game string, sc Scores) {
	for period := range periods {
		Everyone(game, period, sc.Week).Remove(s, p)
	}
	Everyone(game, ThisWeek, sc.PreviousWeek).Remove(s, p)
}

func (s World) HearScore(h community.Game, heard games.Event) {
	key, week := ScoresOf(heard.Player, h.Name), games.WeekOf(s.Now())
	sc := key.Value(s)
	if s.Joined(heard.Player).IsZero() || sc.Week == week && sc.Score == heard.Amount {
		return
	}
	if sc.Week == week && heard.Amount < sc.Score {
		for period := range periods {
			Everyone(h.Name, period, week).Remove(s, heard.Player)
		}
		if games.WeekOf(sc.BestAt.In(s.Zone())) == week {
			sc.Best, sc.BestAt = max(sc.Earlier, sc.Previous), cmp.Or(sc.EarlierAt, sc.At)
		}
	}
	if menu.SeasonOf(sc.Week) != menu.SeasonOf(week) {
		Everyone(h.Name, thisSeason, sc.Week).Remove(s, heard.Player)
	}
	if sc.Week != week {
		sc.Season, _ = sc.in(thisSeason, week)
		sc.PreviousWeek, sc.Previous = sc.Week, sc.Score
		sc.Earlier, sc.EarlierAt = sc.Best, sc.BestAt
		sc.Week, sc.Score = week, 0
	}
	sc.Season += heard.Amount - sc.Score
	sc.Score, sc.At = heard.Amount, s.Now()
	ranks := s.Ranks(heard.Player)
	if sc.Score > sc.Best {
		sc.Best, sc.BestAt = sc.Score, s.Now()
		if ranks {
			s.hearRecord(h, community.Best{Player: heard.Player, Score: sc.Best})
		}
	}
	key.Put(s, sc)
	if ranks {
		s.List(heard.Player, h.Name, sc)
		s.AskAbout(heard.Player)
	}
}

// ranked returns the results of some players, the best first. It reads theirs alone, so its cost does not grow with the server.
func (s World) ranked(players []games.PlayerID, game string, period period, week games.Week) []community.Row {
	rows := []community.Row{}
	for batch := range slices.Chunk(players, store.MaxRange) {
		keys := make([]string, len(batch))
		for i, p := range batch {
			keys[i] = string(ScoresOf(p, game))
		}
		for i, stored := range s.GetMany(keys...) {
			sc, _ := games.Record[Scores](keys[i]).Decode(s, stored)
			if score, at := sc.in(period, week); score > 0 && s.Ranks(batch[i]) {
				rows = append(rows, community.Row{Member: batch[i], Score: score, At: at})
			}
		}
	}
	slices.SortFunc(rows, community.CompareRows)
	return rows
}
