package portal

import (
	"errors"
	"strings"

	"gatehouse/games"
	"gatehouse/games/portal/internal/guild"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/games/portal/internal/war"
	"gatehouse/store"
)

// Check proves what the ledger cannot: that escrow matches the lots, each fund
// is paid to the coin, guilds and their members agree, and every raid has its squad.
func (game) Check(r store.Reader) error {
	a := &state.Audit{Reader: r}
	store.Walk(r, "player/", func(stored store.Entry) bool {
		id, _, _ := strings.Cut(strings.TrimPrefix(stored.Key, "player/"), "/")
		if p := games.ParsePlayerID(id); stored.Key == string(state.SaveOf(p)) {
			market.CheckSeller(a, p)
			guild.CheckMember(a, p)
			raid.Check(a, state.Owner(p))
		}
		return true
	})
	guild.Check(a)
	tournament.Check(a)
	market.CheckLots(a)
	storm.Check(a)
	war.Check(a)
	return errors.Join(a.Err(), raid.Rushes.Check(r, (*rules.Raid).CheckRush))
}
