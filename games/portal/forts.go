package portal

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/storm"
	"gatehouse/games/portal/internal/war"
)

// Challenges implements games.Challenger.
func (game) Challenges(r games.Reader, other games.PlayerID) []games.Button {
	if !storm.HasOpenFort(r, other) {
		return nil
	}
	return []games.Button{games.Go(games.T("portal.fort.button.theirs"), route.Fort.At(other))}
}

// Think implements games.Thinker. Only the Tower's garrison thinks.
func (game) Think(r games.Reader, t games.Timer) (games.Args, error) { return war.Think(r, t), nil }

// Wake implements games.Waker.
func (g game) Wake(w games.World, t games.Timer) error {
	if war.Thinks(t) {
		war.WakeGarrison(w, t)
		return nil
	}
	return g.Router.Wake(w, t)
}
