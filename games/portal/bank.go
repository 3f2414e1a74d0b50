package portal

import (
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Amount implements ledger.Bank.
func (game) Amount(n ledger.Amount) games.Text { return display.Coins(rules.Coins(n)) }

// Stake implements ledger.Bank. A stake counts as passed on, whoever wins it.
func (game) Stake(w games.World, into ledger.Account, amount ledger.Amount, reason games.Text) error {
	if err := games.Require(w, games.Trade); err != nil {
		return err
	}
	base, coins := state.OpenBase(w, state.Owner(w.Player())), rules.Coins(amount)
	if missing := int(coins) - base.Stock[rules.Coin]; missing > 0 {
		return games.Refuse(state.ReasonText(rules.Reason{Name: "coins", N: missing}))
	}
	if err := base.CountPassedOn(coins); err != nil {
		return games.Refuse(state.ReasonText(err))
	}
	if err := base.Store(w, games.Text{}); err != nil {
		return err
	}
	return state.Transfer(w, base.Owner.Account(), into, state.Coins(coins), reason)
}
