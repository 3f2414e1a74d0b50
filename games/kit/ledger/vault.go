package ledger

import (
	"fmt"

	"gatehouse/store"
)

const (
	vaultPrefix = poolPrefix + "vault/"
	fundPrefix  = poolPrefix + "fund/"
)

// Vault returns an account that belongs to no one player, such as a guild's
// chest or goods in escrow. Like a player's, it has a balance and a history.
func Vault(name string) Account { return Account{key: vaultPrefix + name + "/" + purseName} }

// Fund returns an account that many pay into at once without a conflict.
// Transfer does not read it, so whoever pays out must ask Total first.
func Fund(name string) Account { return Account{fundPrefix + name, true} }

// Total returns how much of a good a fund holds. It reads a shared counter, so it is for View and for timers.
func Total(r store.Reader, fund Account, good Good) Amount {
	return Amount(r.Count(fund.key + "/" + string(good))[0])
}

// Close removes an empty vault with its history.
func Close(tx store.Tx, vault Account) error {
	p := vault.purse().Value(tx)
	if len(p.Goods) > 0 {
		return fmt.Errorf("%s still holds %v", vault.key, p.Goods)
	}
	for n := range min(p.Entries, keptEntries) {
		vault.entry(n).Delete(tx)
	}
	vault.purse().Delete(tx)
	return nil
}
