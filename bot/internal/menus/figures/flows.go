package figures

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
)

const flowWeeks, shownFlows = 4, 8

// An inflow is what young accounts have passed to one player.
type inflow struct {
	value  ledger.Amount
	givers map[games.PlayerID]ledger.Amount
}

// largestGiver returns who gave most.
func (in inflow) largestGiver() games.PlayerID {
	return slices.MaxFunc(slices.Collect(maps.Keys(in.givers)), func(a, b games.PlayerID) int {
		return cmp.Or(cmp.Compare(in.givers[a], in.givers[b]), cmp.Compare(b, a))
	})
}

func inflows(d menu.World) map[games.PlayerID]inflow {
	all, now := map[games.PlayerID]inflow{}, games.WeekOf(d.Now())
	for week := now - flowWeeks + 1; week <= now; week++ {
		for _, flow := range ledger.Flows(d, week) {
			in := all[flow.To]
			if in.givers == nil {
				in.givers = map[games.PlayerID]ledger.Amount{}
			}
			in.value += flow.Value
			in.givers[flow.From] += flow.Value
			all[flow.To] = in
		}
	}
	maps.DeleteFunc(all, func(p games.PlayerID, _ inflow) bool { return d.Joined(p).IsZero() })
	return all
}

// Flows names the players who have gained most from young accounts.
func Flows(d menu.World) (s games.Screen) {
	s.Say(games.T("admin.flows.title").N("weeks", flowWeeks).N("days", int(ledger.YoungAge/(24*time.Hour))), games.Gap())
	all, kinds := inflows(d), menu.Kinds(d)
	if len(all) == 0 || len(kinds) == 0 {
		s.Say(games.T("admin.flows.none"))
		return s
	}
	takers := slices.SortedFunc(maps.Keys(all), func(a, b games.PlayerID) int {
		return cmp.Or(cmp.Compare(all[b].value, all[a].value), cmp.Compare(a, b))
	})
	var cards []games.Button
	for _, p := range takers[:min(len(takers), shownFlows)] {
		in := all[p]
		s.Say(games.T("admin.flows.row").With("name", games.Who(p)).With("goods", menu.AmountOf(kinds[0], in.value)).
			N("givers", len(in.givers)).With("giver", games.Who(in.largestGiver())))
		cards = append(cards, games.Go(games.Who(p), games.At("player", int(p))))
	}
	s.Grid(2, cards...)
	return s
}
