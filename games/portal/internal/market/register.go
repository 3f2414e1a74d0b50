// Package market has the stores, the trader, and the lots that players offer each other.
package market

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

// Register adds the commands, screens and timer of the stores, the trader and the market.
func Register(rt *args.Router) {
	args.Handle(rt, route.Buy, state.Act(buyGood))
	args.Handle(rt, route.Sell, state.Act(sellGood))
	args.Handle(rt, route.BuyTyped, state.Act(state.WithTypedAmount(buyGood, nil)))
	args.Handle(rt, route.SellTyped, state.Act(state.WithTypedAmount(sellGood, (*state.Action).OwnStock)))
	args.Handle(rt, route.OfferTyped, state.Act(state.WithTypedAmount(onMarket(sizeLot), (*state.Action).OwnStock)))
	args.Handle(rt, route.ListLot, state.Act(onMarket(listLot)))
	args.Handle(rt, route.ListTyped, state.Act(onMarket(listAtTypedPrice)))
	args.Handle(rt, route.BuyLot, state.Act(onMarket(buyLot)))
	args.Handle(rt, route.WithdrawLot, state.Act(withdrawLot))

	args.View(rt, route.Stores, state.OnSide(storesScreen))
	args.View(rt, route.Shelf, state.OnSide(shelfScreen))
	args.View(rt, route.Good, state.OnSide(goodScreen))
	args.View(rt, route.History, state.OnSide(historyScreen))
	args.View(rt, route.Market, state.OnOwnBase(marketScreen))
	args.View(rt, route.Lots, state.OnOwnBase(lotsScreen))
	args.View(rt, route.Lot, state.OnOwnBase(lotScreen))
	args.View(rt, route.Offer, state.OnOwnBase(offerScreen))
	args.View(rt, route.OwnLots, state.OnOwnBase(ownLotsScreen))

	args.Wake(rt, lotTimer, expireLot)
}

const lotTimer args.Verb[route.LotKey] = "lot"

// onMarket serves a command that needs the market to be open, and the right to trade. A lot can be withdrawn without either.
func onMarket[A any](do state.ActionHandler[A]) state.ActionHandler[A] {
	return state.Trading(func(a *state.Action, in A) (games.Outcome, error) {
		if !state.Market.On(a) {
			return games.Outcome{}, games.Refuse(games.T("portal.market.closed"))
		}
		return do(a, in)
	})
}
