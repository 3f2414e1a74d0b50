package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/ui"
)

var table = board.Weekly{
	Name: "defence", Title: games.T("defence.title"),
	Rules: games.T("defence.week").N("win", career.WinPoints).N("loss", career.LossPoints),
}

// recordsOf is a map's table of endless runs.
func recordsOf(mapIndex int) board.Table[games.PlayerID] {
	return board.Of[games.PlayerID]("defence-endless-"+rules.Maps[mapIndex].Name, board.Everyone(), board.AllTime())
}

// enterRecord keeps a run if it is the player's best on its map, and reports whether it is.
func enterRecord(w games.World, mapIndex int, p games.PlayerID, waves int) bool {
	best, _ := recordsOf(mapIndex).Result(w, p)
	if waves > best.Score {
		recordsOf(mapIndex).Set(w, ranking.Row[games.PlayerID]{Member: p, Score: waves, At: w.Now()})
	}
	return waves > best.Score
}

func recordsScreen(r games.Reader, mapIndex, page int) (screen games.Screen) {
	mapIndex = min(max(mapIndex, 0), len(rules.Maps)-1)
	view := board.Players(r, recordsOf(mapIndex))
	waves := func(n int) games.Text { return games.T("defence.records.waves").N("waves", n) }
	view.Score = func(row ranking.Row[games.PlayerID]) games.Text { return waves(row.Score) }
	for _, rival := range endlessRivals(mapIndex) {
		view.Benchmarks = append(view.Benchmarks, board.Rival(rival.Name, rival.Score, waves(rival.Score)))
	}
	lines, pager := view.Render(r, games.At("records", mapIndex), page)
	screen.Say(games.T("defence.records.title").With("map", mapName(mapIndex)))
	screen.Say(lines...)
	screen.Say(view.Table.Standing(r, r.Player()))
	var tabs []games.Button
	for i := range rules.Maps {
		tabs = append(tabs, games.Go(ui.Ticked(mapName(i), i == mapIndex), games.At("records", i)))
	}
	screen.Row(games.Go(games.T("defence.button.run"), games.At("setup", int(endlessMode))).Primary())
	screen.Row(pager...)
	screen.Grid(3, tabs...)
	screen.Row(lobbyButton(), ui.Top(), ui.Menu())
	return screen
}
