package postgres_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/internal/testing/pgtest"
	"gatehouse/store"
	"gatehouse/store/postgres"
)

func TestAReplicaThatWasCutOffCannotWriteToAReplacedStore(t *testing.T) {
	location := pgtest.Database(t)
	replica, err := postgres.Open(t.Context(), location)
	require.NoError(t, err)
	defer replica.Close()
	write := func() error {
		return replica.Update(t.Context(), func(tx store.Tx) error { tx.Put("key", []byte{1}); return nil })
	}
	require.NoError(t, write())
	pgtest.Exec(t, location, `UPDATE gatehouse_format SET generation = generation + 1;
		SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	// The first tries use up the connections that were cut.
	for range 20 {
		err = write()
		require.Error(t, err)
	}
	require.ErrorContains(t, err, "restart it")
}
