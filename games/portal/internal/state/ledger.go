package state

import (
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

// Mint is where the game's goods come from, and Sink where they go.
var (
	Mint = ledger.Mint(Game)
	Sink = ledger.Sink(Game)
)

// GoodIDs names the goods in the ledger and in the locale files. A treated weapon takes its twin's.
var GoodIDs = map[rules.Good]string{
	rules.Coin: "coin", rules.Authority: "authority", rules.Pass: "pass", rules.Pearl: "pearl", rules.Salt: "salt",
	rules.Water: "water", rules.Portalin: "portalin", rules.Leather: "leather", rules.Iron: "iron", rules.Chrome: "chrome",
	rules.Nickel: "nickel", rules.Powder: "powder", rules.Elixir: "elixir", rules.Round: "round", rules.Vest: "vest",
	rules.Knuckles: "knuckles", rules.Knife: "knife", rules.Club: "club", rules.Axe: "axe", rules.Sabre: "sabre",
	rules.Pistol: "pistol", rules.Revolver: "revolver", rules.Shotgun: "shotgun",
	rules.Rifle: "rifle", rules.MachineGun: "machinegun",
	rules.Clothes: "clothes", rules.Pouch: "pouch", rules.Rig: "rig",
}

// LedgerGoods holds each good's name in the ledger.
var LedgerGoods = func() (all [rules.GoodCount]ledger.Good) {
	for good := range rules.GoodCount {
		all[good] = ledger.Good(GoodIDs[good.Untreated()])
		if good != good.Untreated() {
			all[good] = "treated-" + all[good]
		}
	}
	return all
}()

// FromLedger returns this game's part of an account's goods.
func FromLedger(held ledger.Goods) (goods rules.Goods) {
	for good := range goods {
		goods[good] = int(held[LedgerGoods[good]])
	}
	return goods
}

// Balance returns the game's goods in an account.
func Balance(r store.Reader, a ledger.Account) rules.Goods { return FromLedger(ledger.Balance(r, a)) }

// Transfer moves goods, if there are any. What an account has no room for goes
// to the sink, so that a purse filled by an admin cannot stall a raid's end or a payout.
func Transfer(w games.World, from, to ledger.Account, goods rules.Goods, why games.Text) error {
	if goods == (rules.Goods{}) {
		return nil
	}
	var held, spilt rules.Goods
	if to != Sink {
		held = Balance(w, to)
	}
	fits := ledger.Goods{}
	for good, n := range goods.All() {
		spilt[good] = max(0, n+held[good]-int(ledger.MaxAmount))
		if spilt[good] < n {
			fits[LedgerGoods[good]] = ledger.Amount(n - spilt[good])
		}
	}
	if len(fits) > 0 {
		if err := ledger.Transfer(w, w.Now(), from, to, fits, why); err != nil {
			return err
		}
	}
	return Transfer(w, from, Sink, spilt, why)
}

// Coins returns money as goods.
func Coins(n rules.Coins) rules.Goods { return rules.Of(rules.Coin, int(n)) }
