package screens

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/ui"
)

func topScreen(r games.Reader, a route.TopArgs) (games.Screen, error) {
	endless := games.Go(games.T("defence.button.endless"), route.RecordsPlace.At(route.RecordsArgs{}))
	return duel.Table.Screen(r, route.TopPlace.At(a), duel.Rivals, setupButton(route.RandomMode).Primary(), endless), nil
}

func recordsScreen(r games.Reader, a route.RecordsArgs) (screen games.Screen, _ error) {
	mapIndex := min(max(a.Map, 0), len(rules.Maps)-1)
	view := board.Players(r, duel.RecordsOf(mapIndex))
	waves := func(n int) games.Text { return games.T("defence.records.waves").N("waves", n) }
	view.Score = func(row ranking.Row[games.PlayerID]) games.Text { return waves(row.Score) }
	for _, rival := range duel.EndlessRivals(mapIndex) {
		view.Benchmarks = append(view.Benchmarks, board.Rival(rival.Name, rival.Score, waves(rival.Score)))
	}
	lines, pager := view.Render(r, route.RecordsPlace.Pages(route.RecordsArgs{Map: mapIndex}), a.Page)
	screen.Say(games.T("defence.records.title").With("map", names.Map(mapIndex)))
	screen.Say(lines...)
	screen.Say(view.Table.Standing(r, r.Player()))
	var tabs []games.Button
	for i := range rules.Maps {
		tabs = append(tabs, games.Go(ui.Ticked(names.Map(i), i == mapIndex), route.RecordsPlace.At(route.RecordsArgs{Map: i})))
	}
	screen.Row(games.Go(games.T("defence.button.run"), route.SetupPlace.At(route.EndlessMode)).Primary())
	screen.Row(pager...)
	screen.Grid(3, tabs...)
	screen.Row(lobbyButton(), ui.Top(), ui.Menu())
	return screen, nil
}
