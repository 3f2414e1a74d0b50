package ledger_test

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

func inStore(t *testing.T, test func(tx store.Tx, move func(from, to ledger.Account, n ledger.Amount) error)) {
	t.Helper()
	db, err := bolt.Open(filepath.Join(t.TempDir(), "books.db"))
	require.NoError(t, err)
	defer db.Close()
	err = db.Update(t.Context(), func(tx store.Tx) error {
		test(tx, func(from, to ledger.Account, n ledger.Amount) error {
			return ledger.Transfer(tx, time.Time{}, from, to, ledger.Goods{"coin": n}, games.Text{})
		})
		return nil
	})
	require.NoError(t, err)
}

func TestAVaultHoldsGoodsAndClosesOnlyWhenEmpty(t *testing.T) {
	inStore(t, func(tx store.Tx, move func(from, to ledger.Account, n ledger.Amount) error) {
		chest, short := ledger.Vault("chest"), new(ledger.Shortage)
		require.NoError(t, errors.Join(move(ledger.Mint("game"), chest, 30), ledger.Check(tx)))
		err := move(chest, ledger.Of(1), 31)
		require.ErrorAs(t, err, &short)
		assert.Equal(t, ledger.Amount(1), short.Missing)
		require.Error(t, ledger.Close(tx, chest), "a vault was closed with goods in it")
		require.NoError(t, errors.Join(move(chest, ledger.Of(1), 30), ledger.Close(tx, chest), ledger.Check(tx)))
		assert.LessOrEqual(t, len(tx.Scan(store.Range{Prefix: "ledger/"})), 0)
	})
}

func TestCheckFindsALostVault(t *testing.T) {
	inStore(t, func(tx store.Tx, move func(from, to ledger.Account, n ledger.Amount) error) {
		require.NoError(t, move(ledger.Mint("game"), ledger.Vault("chest"), 30))
		tx.Delete("ledger/vault/chest/purse")
		err := ledger.Check(tx)
		require.Error(t, err)
		assert.Contains(t, err.Error(), "out by")
	})
}

func TestAFundSumsUpAndMustNotBeOverdrawn(t *testing.T) {
	inStore(t, func(tx store.Tx, move func(from, to ledger.Account, n ledger.Amount) error) {
		fund := ledger.Fund("week")
		err := errors.Join(
			move(ledger.Mint("game"), fund, 5), move(ledger.Mint("game"), fund, 7), move(fund, ledger.Of(1), 2), ledger.Check(tx),
		)
		total := ledger.Total(tx, fund, "coin")
		require.NoError(t, err)
		assert.Equal(t, ledger.Amount(10), total)
		err = errors.Join(move(fund, ledger.Of(1), 11), ledger.Check(tx))
		require.Error(t, err)
		assert.Contains(t, err.Error(), "overdrawn by 1")
	})
}
