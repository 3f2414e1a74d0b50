package guild

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

func deposit(a *state.Action, in route.AmountArgs) (outcome games.Outcome, err error) {
	good, n := in.Good, in.Amount
	if !in.Valid() {
		return outcome, games.ErrOutdated
	}
	base := a.OwnBase()
	if n > base.Stock[good] {
		return outcome, rules.Reason{Name: "held"}
	}
	if err := base.CountPassedOn(good.Face(n)); err != nil {
		return outcome, err
	}
	credit(a, state.Gifts{Goods: good.Face(n)})
	// The leader decides how the chest is spent, so a gift counts as theirs until somebody else takes it out.
	ledger.NoteFlow(a, ledger.Flow{From: a.Player(), To: a.Guild.Leader(), Value: ledger.Amount(good.Face(n))})
	why := games.T("portal.why.deposit").With("who", games.Who(a.Player()))
	given := games.T("portal.chest.given").With("goods", display.GoodAmount(good, n))
	return games.Outcome{Place: route.GoodAt(route.Hall, good), Toast: given},
		errors.Join(base.Store(a, why), state.Transfer(a, base.Owner.Account(), a.Guild.ID.Owner().Account(), rules.Of(good, n), why))
}

func chestStock(a *state.Action, good rules.Good) int {
	return state.Balance(a, a.Guild.ID.Owner().Account())[good]
}

func withdraw(a *state.Action, in route.AmountArgs) (outcome games.Outcome, err error) {
	good, n := in.Good, in.Amount
	chest := a.Guild.ID.Owner().Account()
	if held := state.Balance(a, chest)[good]; n > held {
		lacks := games.T("portal.chest.lacks").With("goods", display.GoodAmount(good, held))
		return outcome, games.RefuseAt(route.GoodAt(route.Hall, good), lacks)
	}
	if err := a.UseAllowance(a.Guild, economy.Allowance{Withdrawals: good.Face(n)}); err != nil {
		return outcome, err
	}
	noteTaken(a, a.Guild, a.Player(), good.Face(n))
	credit(a, state.Gifts{Goods: -good.Face(n)})
	why := games.T("portal.why.withdrawal").With("who", games.Who(a.Player()))
	taken := games.T("portal.chest.taken").With("goods", display.GoodAmount(good, n))
	return games.Outcome{Place: route.GoodAt(route.Hall, good), Toast: taken},
		state.Transfer(a, chest, state.Owner(a.Player()).Account(), rules.Of(good, n), why)
}

// coverTrip is a deposit that leads back to the bill of a trip.
func coverTrip(a *state.Action, in route.CoverArgs) (games.Outcome, error) {
	outcome, err := deposit(a, route.AmountArgs{Good: in.Good, Amount: in.Amount})
	outcome.Place = route.Squad.At(route.SquadArgs{Slot: route.Slot{Side: route.Hall, Size: in.Size}, Forage: in.Forage})
	return outcome, err
}

// noteTaken counts what a member takes out of the chest as their gain from young accounts' gifts, and no longer the leader's.
// Their own gifts are taken back first, and are nobody's gain.
func noteTaken(w games.World, g *state.Guild, taker games.PlayerID, value rules.Coins) {
	own := min(value, max(0, g.Find(taker).Ever.Goods))
	ledger.RedirectFlow(w, ledger.Flow{From: taker, To: g.Leader(), Value: ledger.Amount(own)}, taker)
	left := ledger.Amount(value - own)
	for _, m := range g.Members {
		if m.Player != taker && m.Ever.Goods > 0 && left > 0 {
			flow := ledger.Flow{From: m.Player, To: g.Leader(), Value: min(left, ledger.Amount(m.Ever.Goods))}
			left -= ledger.RedirectFlow(w, flow, taker)
		}
	}
}
