package tournament

import (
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
		if score := economy.RivalCrystals(id.Size, rival); total > score && total-crystals <= score {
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
