package portal

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/war"
)

// Portal's missions open and close a chapter, with the other games' between them.
const opening, late, closing = 10, 45, 50

// A mission is one row of the journey. Its texts are portal.mission.ID.about and .label.
type mission struct {
	id             string
	chapter, order int
	place          games.Place
	// It is done when the event has once come with an amount of at least goal, or when done says so.
	event string
	goal  int
	done  func(*state.Base) bool
}

func grown(b *state.Base) bool { return b.Largest() > rules.Small }

func hasPortal(size rules.Size) func(*state.Base) bool {
	return func(b *state.Base) bool { return b.Largest() >= size }
}

func hasCleared(level int) func(*state.Base) bool {
	return func(b *state.Base) bool {
		return slices.ContainsFunc(b.Squads[:], func(s economy.Squad) bool { return s.Record() >= level })
	}
}

func beatChief(region int) func(*state.Base) bool { return hasCleared(region * dungeon.RegionLevels) }

func missionTable() []mission {
	home, holding, portals := route.Home.At(route.Own), route.Holding.At(route.Own), route.Portals.At(route.Own)
	return []mission{
		{"guide", 1, opening, home, "guided", 1, func(b *state.Base) bool { return b.Save.Stage != state.Arriving }},
		{"clear", 1, closing, home, "cleared", 1, func(b *state.Base) bool { return b.Save.Cleared }},
		{"job", 2, opening, route.Den.At(), "job", 1, func(b *state.Base) bool { return b.Save.Habit > 0 || grown(b) }},
		{"landmark", 2, closing, route.Landmarks.At(), "landmark", 1, func(b *state.Base) bool { return b.Landmarks > 0 }},
		{"sell", 3, opening, route.Stores.At(route.Own), "sold", 1, grown},
		{"chief", 3, closing, home, "chief", 1, beatChief(1)},
		{"expedition", 4, opening, route.Expedition.At(route.ExpeditionArgs{}), "expedition", 1, nil},
		{"storm", 4, late, route.Practice.At(), "storm", 1, nil},
		{"medium", 4, closing, portals, "portal", int(rules.Medium), hasPortal(rules.Medium)},
		{"guild", 5, opening, route.Guild.At(), "guild", 1, func(b *state.Base) bool { return b.Save.Guild != 0 }},
		{"fort", 5, late, route.OwnFort.At(), "fort", 1, nil},
		{"craft", 5, closing, holding, "crafted", 1, func(b *state.Base) bool { return b.Batches != [rules.BuildingCount]int{} }},
		{"lot", 6, opening, route.Stores.At(route.Own), "listed", 1, func(b *state.Base) bool { return len(b.Save.Lots) > 0 }},
		{"enlist", 6, late, route.War.At(), "enlisted", 1, nil},
		{"second", 6, closing, home, "chief", 2, beatChief(2)},
		{"large", 7, opening, portals, "portal", int(rules.Large), hasPortal(rules.Large)},
		{"third", 7, closing, home, "chief", 3, beatChief(3)},
		{"lighthouse", 8, opening, route.Landmarks.At(), "landmark", 16, func(b *state.Base) bool { return b.Landmarks >= 16 }},
		{"last", 8, closing, home, "chief", 4, beatChief(4)},
	}
}

func missions() (all []games.Mission) {
	for _, row := range missionTable() {
		m := games.Mission{
			Name: state.Game + "." + row.id, Chapter: row.chapter, Order: row.order, Place: row.place,
			About: games.T("portal.mission." + row.id + ".about"), Label: games.T("portal.mission." + row.id + ".label"),
			Event: state.Game + "." + row.event, Measure: games.Highest, Goal: row.goal,
		}
		m.Place.Game = state.Game
		if row.done != nil {
			m.Done = func(r games.Reader) bool {
				base := state.ReadBase(r, state.Owner(r.Player()))
				base.Save = state.SaveOf(r.Player()).Value(r)
				return row.done(base)
			}
		}
		switch row.event {
		case "listed":
			m.Open = state.MayTrade
		case "enlisted":
			m.Open = war.Setting.On
		}
		all = append(all, m)
	}
	return all
}
