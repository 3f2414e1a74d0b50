package upgrade_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/upgrade"
	"gatehouse/store"
)

// fields is a record as an earlier release stored it.
type fields map[string]any

// migrated stores old records, runs every migration and hands the result to check. Then it rolls all back.
func migrated(t *testing.T, old func(w games.World) map[string]fields, check func(w games.World)) {
	bottest.Run(t, bottest.Setup{Games: []games.Game{portal.New()}}, func(world *bottest.World) {
		ann := world.Player(bottest.Direct, "Ann", "en")
		ann.Say("/portal")
		err := world.As(state.Game, ann.ID(), func(w games.World) error {
			for key, record := range old(w) {
				games.Record[fields](key).Put(w, record)
			}
			for _, m := range upgrade.Migrations() {
				var entries []store.Entry
				m.Keys.Walk(w, func(e store.Entry) { entries = append(entries, e) })
				for _, e := range entries {
					require.NoError(world.T, m.Run(w, e), m.About)
				}
			}
			check(w)
			return assert.AnError
		})
		require.ErrorIs(world.T, err, assert.AnError)
	})
}

const guild state.GuildID = 9

// oldFloor is a level of format 1 with the ogres, who have been seen, in cell 7.
func oldFloor() fields {
	const ogres, seen = 15, 0x20
	cells := dungeon.Drawn([]string{"@........"}).Cells
	cells[7] = ogres | seen
	return fields{"Cells": cells}
}

func TestLimitsThatWereUsedStayUsed(t *testing.T) {
	migrated(t, func(w games.World) map[string]fields {
		today := games.DayOf(w.Now())
		drawn := fields{"Day": today, "Used": fields{"Withdrawals": 700, "Spending": 900}}
		return map[string]fields{
			string(state.SaveOf(w.Player())):       {"Cleared": true, "Free": 2, "FreeWeek": games.WeekOf(w.Now()), "Drawn": drawn},
			string(state.Owner(w.Player()).Base()): {"Today": fields{"Day": today, "Borrowed": true}},
		}
	}, func(w games.World) {
		assert.True(t, state.SaveOf(w.Player()).Value(w).Cleared)
		assert.Equal(t, 2, state.FreeClones(games.WeekOf(w.Now())).Used(w, w.Player()))
		for limit, used := range map[state.DailyLimit]int{state.Withdrawn: 700, state.Spent: 900, state.Loans: 1} {
			assert.Equal(t, used, limit.Today(w).Used(w, w.Player()), limit)
		}
	})
}

func TestAGuildOfTheFirstFormatGetsWhatItLacked(t *testing.T) {
	migrated(t, func(w games.World) map[string]fields {
		member := fields{"Player": w.Player(), "Joined": games.DayOf(w.Now()) - 1}
		clone := rules.Clone{Sponsor: rules.Sponsor(w.Player())}
		squads := []fields{{"Progress": fields{"Floor": oldFloor()}}}
		return map[string]fields{
			string(guild.Record()): {
				"ID": guild, "Members": []fields{member}, "Expelled": []games.PlayerID{w.Player()},
			},
			string(guild.Owner().Base()):                      {"Clones": []rules.Clone{clone, clone}, "Squads": squads},
			string(raid.ReportOf(guild.Owner(), rules.Small)): {"Pearls": 50, "Helpers": []games.PlayerID{w.Player()}},
		}
	}, func(w games.World) {
		g := guild.Record().Value(w)
		assert.Equal(t, time.Date(2026, time.January, 4, 0, 0, 0, 0, time.UTC), g.Members[0].Since)
		assert.Equal(t, 2, g.Members[0].Ever.Clones)
		assert.Len(t, g.ExpelledAccounts, 1)

		floor := guild.Owner().Base().Value(w).Squads[rules.Small].Progress.Floor
		assert.Equal(t, dungeon.Foe{Habit: dungeon.Sleeper, At: 7, Spotted: true}, floor.Foes[dungeon.Ogres])
		assert.Equal(t, dungeon.Ground, floor.Thing(7))

		report := raid.ReportOf(guild.Owner(), rules.Small).Value(w)
		assert.Equal(t, 50, report.Pearls)
		assert.Equal(t, []party.Work{{Who: party.Member(w.Player()), Supports: 1}}, report.Party.Crew)
	})
}

func TestAGuildsFightOfTheFirstFormatGoesOnWithAParty(t *testing.T) {
	record := raid.Record(guild.Owner(), rules.Small)
	migrated(t, func(w games.World) map[string]fields {
		const sentElixir = 18
		fighting := fields{
			"Roster": rules.Roster{rules.Recruit()}, "Progress": fields{"Floor": oldFloor()},
			"Fight": combat.Fight{Band: dungeon.Ogres, Health: 2 * 29}, "News": []rules.News{{What: sentElixir}},
		}
		return map[string]fields{
			string(record):               {"ID": 77, "Owner": guild.Owner(), "Raid": fighting, "Helpers": []games.PlayerID{w.Player()}},
			string(guild.Owner().Base()): {},
		}
	}, func(w games.World) {
		e := record.Value(w)
		assert.Equal(t, 2, e.Raid.Enemies())
		assert.Empty(t, e.Raid.News)
		assert.True(t, e.Raid.Floor().Foes[dungeon.Ogres].Stands())
		assert.True(t, e.Party.HasHelped(party.Member(w.Player())))
		assert.Equal(t, 77, guild.Owner().Base().Value(w).Squads[rules.Small].Raid)
	})
}

func TestALotEndsWhenItsTimerFires(t *testing.T) {
	key := route.LotKey{Good: rules.Iron, ID: 5}
	migrated(t, func(w games.World) map[string]fields {
		w.Set(games.Timer{Name: market.LotTimerName(key), At: w.Now().Add(time.Hour)})
		return map[string]fields{string(market.LotRecord(key)): {"Key": key}}
	}, func(w games.World) {
		assert.WithinDuration(t, w.Now().Add(time.Hour), market.LotRecord(key).Value(w).Ends, 0)
	})
}

func TestAPlateThatWasHeldStaysPressed(t *testing.T) {
	record := raid.Record(guild.Owner(), rules.Small)
	migrated(t, func(w games.World) map[string]fields {
		const holding, cheered = 1, 16
		old := party.Party{Log: []party.Entry{{What: cheered}, {What: party.Raised}}}
		old.Level.Vault.Plates = [2]dungeon.Spot{2, 3}
		old.Level.Scouts = []party.Scout{{Who: party.Member(w.Player()), At: 3, Status: holding}}
		walking := fields{"Progress": fields{"Floor": oldFloor()}}
		return map[string]fields{string(record): {"Owner": guild.Owner(), "Raid": walking, "Party": old}}
	}, func(w games.World) {
		p := record.Value(w).Party
		assert.Equal(t, dungeon.SetOf(2), p.Level.Vault.Unpressed())
		assert.Len(t, p.OnMap(), 1)
		assert.Equal(t, []party.Entry{{What: party.Raised}}, p.Log)
		assert.Equal(t, party.FirstSteps+4*party.WinSteps, p.StepsLeft(p.OnMap()[0]))
	})
}
