package tournament

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

const weekDays = 7

var rivalIDs = [len(economy.RivalLevels)]string{"novices", "adepts", "archmages"}

// RivalText names one of the Tower's own squads.
func RivalText(rival int) games.Text { return games.T("portal.rival." + rivalIDs[rival]) }

// paced returns how much of its week's crystals one of the Tower's squads has with so much time left.
// It hands in a seventh each day.
func paced(total int, left time.Duration) int {
	return total * max(1, weekDays-int(max(0, left-1)/state.Day)) / weekDays
}

func weekLeft(r games.Reader, week games.Week) time.Duration {
	return (week + 1).Sunday().Start(r.Zone()).Sub(r.Now())
}

// benchmark is the line of one of the Tower's squads: its crystals so far, and those that it will end on.
func benchmark(rival int, size rules.Size, left time.Duration) board.Benchmark {
	total := economy.RivalCrystals(size, rival)
	now := paced(total, left)
	score := games.Join(" ", games.Sym("💎"), games.Num(now))
	if now < total {
		score = games.Join(" ", score, games.T("portal.table.final").N("n", total))
	}
	return board.Rival(RivalText(rival), now, score)
}

// rivals returns the Tower's squads in a tournament, the best first.
func (s Standing) rivals(r games.Reader) (all []board.Benchmark) {
	var left time.Duration
	if s.open {
		left = state.Series(s.Size).Open(r).Left(r.Now())
	}
	for rival := range slices.Backward(rivalIDs[:]) {
		all = append(all, benchmark(rival, s.Size, left))
	}
	return all
}

// guildRivals returns the Tower's squads in the table of guilds, where the weakest is Small, the next Medium and the best Large.
func guildRivals(r games.Reader, week games.Week) (all []board.Benchmark) {
	for rival := range slices.Backward(rivalIDs[:]) {
		all = append(all, benchmark(rival, rules.Small+rules.Size(rival), weekLeft(r, week)))
	}
	return all
}

// beatNobody reports whether a winner was alone in its tournament, and passed none of the Tower's squads.
func (id ID) beatNobody(r games.Reader, won winner) bool {
	return won.Crystals <= economy.RivalCrystals(id.Size, 0) && len(id.Table().Top(r, 2)) == 1
}
