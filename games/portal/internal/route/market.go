package route

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/rules"
)

// The verbs of the stores, the trader and the market.
const (
	Buy         args.Verb[AmountArgs] = "buy"
	Sell        args.Verb[AmountArgs] = "sell"
	BuyTyped    args.Verb[GoodArgs]   = "buyn"
	SellTyped   args.Verb[GoodArgs]   = "selln"
	OfferTyped  args.Verb[GoodArgs]   = "offer"
	ListLot     args.Verb[ListArgs]   = "list"
	ListTyped   args.Verb[AmountArgs] = "listn"
	BuyLot      args.Verb[LotKey]     = "lot"
	WithdrawLot args.Verb[LotKey]     = "unlot"
)

// The places of the stores, the trader and the market.
const (
	Stores  args.Place[Side]           = "stores"
	Shelf   args.Place[ShelfArgs]      = "shelf"
	Good    args.Place[StoredGoodArgs] = "good"
	History args.Place[HistoryArgs]    = "history"
	Market  args.Place[PageArgs]       = "market"
	Lots    args.Place[LotsArgs]       = "lots"
	Lot     args.Place[LotKey]         = "lot"
	Offer   args.Place[AmountArgs]     = "offer"
	OwnLots args.PlainPlace            = "mine"
)

// GoodArgs name a good whose amount is typed.
type GoodArgs struct {
	Good rules.Good
}

// AmountArgs name an amount of a good, in its smallest unit.
type AmountArgs struct {
	Good   rules.Good
	Amount int
}

// ListArgs describe a new lot.
type ListArgs struct {
	Good   rules.Good
	Amount int
	Price  rules.Coins
}

// LotsArgs name a page of a good's lots.
type LotsArgs struct {
	Good rules.Good
	Page int
}

// ShelfArgs name a group of goods.
type ShelfArgs struct {
	Side  Side
	Shelf int
}

// StoredGoodArgs name a good in the stores or the chest.
type StoredGoodArgs struct {
	Side Side
	Good rules.Good
}

// HistoryArgs name a page of the history of the stores or the chest.
type HistoryArgs struct {
	Side Side
	Page int
}

// Valid reports whether so much of the good can change hands at once.
func (in AmountArgs) Valid() bool {
	return (in.Good.Tradable() || in.Good == rules.Coin) && in.Amount >= 1 && in.Amount <= rules.MaxTrade
}

// A LotKey orders a good's lots by price.
type LotKey struct {
	Good rules.Good
	// Rate is the price in thousandths of the face value.
	Rate int
	ID   int
}

// GoodAt returns the place of a good in a side's stores.
func GoodAt(s Side, good rules.Good) games.Place { return Good.At(StoredGoodArgs{s, good}) }
