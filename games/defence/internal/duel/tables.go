package duel

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ranking"
)

// Table is the weekly one.
var Table = board.Weekly{
	Name: "defence", Title: games.T("defence.title"),
	Rules: games.T("defence.week").N("win", career.WinPoints).N("loss", career.LossPoints),
}

// RecordsOf is a map's table of endless runs.
func RecordsOf(mapIndex int) board.Table[games.PlayerID] {
	return board.Of[games.PlayerID]("defence-endless-"+rules.Maps[mapIndex].Name, board.Everyone(), board.AllTime())
}

// EnterRecord keeps a run if it is the player's best on its map, and reports whether it is.
func EnterRecord(w games.World, mapIndex int, p games.PlayerID, waves int) bool {
	best, _ := RecordsOf(mapIndex).Result(w, p)
	if waves > best.Score {
		RecordsOf(mapIndex).Set(w, ranking.Row[games.PlayerID]{Member: p, Score: waves, At: w.Now()})
	}
	return waves > best.Score
}
