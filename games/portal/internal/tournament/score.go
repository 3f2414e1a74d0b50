package tournament

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// HandIn enters a squad's new total, and returns the Tower's squads that this raid has passed.
// It adds to shared counters and reads none.
func HandIn(w games.World, id ID, o state.Owner, week games.Week, crystals, total int) (passed []int) {
	entered := id.entryOf(o).Value(w)
	id.ScorelessMark(o).Delete(w)
	if entered.Barred {
		return nil
	}
	id.Table().Set(w, ranking.Row[state.Owner]{Member: o, Score: total, At: w.Now()})
	state.ScoreWeek(w, week, total-crystals, total, entered.Shares)
	if guildID, hall := o.Guild(); hall {
		addGuildScore(guildID, w, week, crystals)
	}
	for rival := range economy.RivalLevels {
		score := economy.RivalCrystals(id.Size, rival)
		if total > score && total-crystals <= score && games.RivalsSetting.On(w) {
			passed = append(passed, rival)
			for _, share := range entered.Shares {
				awardBadge(w, games.PlayerID(share.Sponsor), badge(id.Size, rival))
			}
		}
	}
	return passed
}

func badge(size rules.Size, rival int) uint16 {
	return 1 << (int(size)*len(economy.RivalLevels) + rival)
}

func awardBadge(w games.World, p games.PlayerID, badge uint16) {
	if s, found := state.SaveOf(p).Get(w); found && s.Badges&badge == 0 {
		state.UpdateSave(w, p, func(s *state.Save) { s.Badges |= badge })
		state.Emit(w, p, "badge", 1)
	}
}

// GuildTable ranks the guilds by their crystals of one week.
func GuildTable(week games.Week) board.Table[state.GuildID] {
	return board.Of[state.GuildID]("portal/guilds", board.Everyone(), board.Week(week))
}

// addGuildScore adds crystals to a guild's week, or takes them off.
func addGuildScore(guildID state.GuildID, w games.World, week games.Week, crystals int) {
	table := GuildTable(week)
	if row, _ := table.Result(w, guildID); row.Score+crystals > 0 {
		table.Set(w, ranking.Row[state.GuildID]{Member: guildID, Score: row.Score + crystals, At: w.Now()})
	} else {
		table.Remove(w, guildID)
	}
}

// Tables returns the series of the guilds' weeks, and of each size's rounds.
func Tables() []board.Series {
	all := []board.Series{board.Weeks("portal/guilds", board.Everyone())}
	for _, size := range state.SizeIDs {
		all = append(all, board.Rounds("portal/"+size, board.Everyone()))
	}
	return all
}

// crystalsOf returns what an owner's squad has brought home in a tournament that it has not yet left for a later one.
func (id ID) crystalsOf(r games.Reader, o state.Owner) int {
	if squad := o.Base().Value(r).Squads[id.Size]; squad.Season == id.Season {
		return squad.Crystals
	}
	return 0
}

// opened returns the day on which the tournament opened.
func (id ID) opened(r games.Reader) games.Day {
	if res, closed := id.ResultRecord().Get(r); closed {
		return res.Opened
	}
	return state.Series(id.Size).Open(r).Opened
}

func weekOf(r games.Reader, day games.Day) games.Week { return games.WeekOf(day.Start(r.Zone())) }

// Strike takes an owner's squads out of a week's tables and lets none in, or undoes that. Prizes that were paid stay paid.
func Strike(w games.World, o state.Owner, week games.Week, struck bool) {
	var ids []ID
	for _, e := range EntriesOf(o, w) {
		if weekOf(w, e.Contest.opened(w)) == week {
			ids = append(ids, e.Contest)
		}
	}
	for size := range rules.SizeCount {
		if id := Current(w, size); week == games.WeekOf(w.Now()) && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	for _, id := range ids {
		id.Table().Strike(w, o, struck)
	}
}
