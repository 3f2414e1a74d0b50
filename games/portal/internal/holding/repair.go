package holding

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// RepairSaves gives each player with a base a save, and takes from an old copy what has happened since.
// The market and the guilds mend their own parts of it.
func RepairSaves(w games.World, r games.Repair) {
	for _, base := range games.All[economy.Base](w, "player/*/portal/base") {
		if base.Value.Portals[rules.Small] {
			r.Need(string(state.SaveOf(games.PlayerOf(string(base.Key)))))
		}
	}
	for _, loss := range r.Losses(state.Saves) {
		p := games.PlayerOf(loss.Key)
		s := state.SaveOf(p).Value(w)
		if state.Owner(p).Base().Value(w).Portals[rules.Small] {
			s.Stage = state.Settled
		}
		if ends, working := w.Due(jobTimerOf(p)); s.Job != nil && (!working || !ends.Equal(s.Job.Ends)) {
			s.Job = nil // it has been paid
		}
		s.Seen = games.DayOf(w.Now())
		state.SaveOf(p).Put(w, s)
	}
}
