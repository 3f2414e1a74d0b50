package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/ui"
	"gatehouse/games/kit/weekly"
)

const recordRows = 10

var table = weekly.Table{
	Name: "defence", Title: games.T("defence.title"),
	Rules: games.T("defence.week").N("win", career.WinPoints).N("loss", career.LossPoints),
}

// recordsOf is a map's table of endless runs, for all time.
func recordsOf(board int) ranking.Table[games.PlayerID] {
	return ranking.Table[games.PlayerID]("defence-endless-" + rules.Maps[board].Name)
}

// enterRecord keeps a run if it is the player's best on its map, and reports whether it is.
func enterRecord(w games.World, board int, p games.PlayerID, waves int) bool {
	best, _ := recordsOf(board).Result(w, p)
	if waves > best.Score {
		recordsOf(board).Set(w, ranking.Row[games.PlayerID]{Member: p, Score: waves, At: w.Now()})
	}
	return waves > best.Score
}

func recordsScreen(r games.Reader, board int) (screen games.Screen) {
	board = min(max(board, 0), len(rules.Maps)-1)
	screen.Say(games.T("defence.records.title").With("map", mapName(board)), games.Gap())
	best := recordsOf(board).Top(r, recordRows)
	for i, row := range best {
		screen.Say(games.T("defence.records.row").With("rank", ui.Rank(i+1)).With("name", games.Who(row.Member)).N("waves", row.Score))
	}
	if own, place := recordsOf(board).Place(r, r.Player()); place > 0 {
		screen.Say(games.T("kit.week.own").N("place", place).N("of", recordsOf(board).Size(r)).N("score", own.Score))
	} else if len(best) == 0 {
		screen.Say(games.T("kit.week.empty"))
	}
	var tabs []games.Button
	for i := range rules.Maps {
		tabs = append(tabs, games.Go(ui.Ticked(mapName(i), i == board), games.At("records", i)))
	}
	screen.Row(games.Go(games.T("defence.button.run"), games.At("setup", int(endlessMode))).Primary())
	screen.Grid(3, tabs...)
	screen.Row(lobbyButton(), ui.Top(), ui.Menu())
	return screen
}
