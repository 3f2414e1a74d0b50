package ledger_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

func inStore(t *testing.T, test func(tx store.Tx, move func(from, to ledger.Account, n ledger.Amount) error)) {
	t.Helper()
	db, err := bolt.Open(filepath.Join(t.TempDir(), "books.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	err = db.Update(t.Context(), func(tx store.Tx) error {
		test(tx, func(from, to ledger.Account, n ledger.Amount) error {
			return ledger.Transfer(tx, time.Time{}, from, to, ledger.Goods{"coin": n}, games.Text{})
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAVaultHoldsGoodsAndClosesOnlyWhenEmpty(t *testing.T) {
	inStore(t, func(tx store.Tx, move func(from, to ledger.Account, n ledger.Amount) error) {
		chest, short := ledger.Vault("chest"), new(ledger.Shortage)
		if err := errors.Join(move(ledger.Mint("game"), chest, 30), ledger.Check(tx)); err != nil {
			t.Error(err)
		}
		if err := move(chest, ledger.Of(1), 31); !errors.As(err, &short) || short.Missing != 1 {
			t.Errorf("taking too much gave %v", err)
		}
		if ledger.Close(tx, chest) == nil {
			t.Error("a vault was closed with goods in it")
		}
		if err := errors.Join(move(chest, ledger.Of(1), 30), ledger.Close(tx, chest), ledger.Check(tx)); err != nil {
			t.Error(err)
		}
		if left := tx.Scan(store.Range{Prefix: "ledger/"}); len(left) > 0 {
			t.Errorf("closing left %s behind", left[0].Key)
		}
	})
}

func TestCheckFindsALostVault(t *testing.T) {
	inStore(t, func(tx store.Tx, move func(from, to ledger.Account, n ledger.Amount) error) {
		if err := move(ledger.Mint("game"), ledger.Vault("chest"), 30); err != nil {
			t.Error(err)
		}
		tx.Delete("ledger/vault/chest/purse")
		if err := ledger.Check(tx); err == nil || !strings.Contains(err.Error(), "out by") {
			t.Errorf("Check gave %v", err)
		}
	})
}

func TestAFundSumsUpAndMustNotBeOverdrawn(t *testing.T) {
	inStore(t, func(tx store.Tx, move func(from, to ledger.Account, n ledger.Amount) error) {
		fund := ledger.Fund("week")
		err := errors.Join(move(ledger.Mint("game"), fund, 5), move(ledger.Mint("game"), fund, 7), move(fund, ledger.Of(1), 2), ledger.Check(tx))
		if total := ledger.Total(tx, fund, "coin"); err != nil || total != 10 {
			t.Errorf("the fund holds %d: %v", total, err)
		}
		if err := errors.Join(move(fund, ledger.Of(1), 11), ledger.Check(tx)); err == nil || !strings.Contains(err.Error(), "overdrawn by 1") {
			t.Errorf("Check gave %v", err)
		}
	})
}
