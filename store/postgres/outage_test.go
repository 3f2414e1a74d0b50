package postgres_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/internal/testing/pgtest"
	"gatehouse/store"
	"gatehouse/store/internal/storetest"
	"gatehouse/store/postgres"
)

func putOne(tx store.Tx) error {
	tx.Get("one")
	tx.Put("one", []byte{1})
	return nil
}

func TestPgBouncerWorksInSessionMode(t *testing.T) {
	t.Parallel()
	storetest.Run(t, func(t *testing.T) store.Store { return open(t, pgtest.Bouncer(t, pgtest.Database(t), "session")) })

	location := pgtest.Bouncer(t, pgtest.Database(t), "session")
	first, second, nudged := open(t, location), open(t, location), make(chan struct{}, 1)
	term, err := first.TryLead(t.Context(), func() { nudged <- struct{}{} })
	require.NoError(t, err)
	require.NotNil(t, term, "the first replica's lead")
	other, err := second.TryLead(t.Context(), func() {})
	require.NoError(t, err)
	require.Nil(t, other, "the second replica's lead")
	second.Nudge()
	<-nudged
	require.ErrorIs(t, postgres.Exclusively(t.Context(), location, func(postgres.Alone) error { return nil }), postgres.ErrInUse)
}

func TestPgBouncerIsRefusedInTransactionMode(t *testing.T) {
	t.Parallel()
	location := pgtest.Bouncer(t, pgtest.Database(t), "transaction")
	for range 5 { // with more and more idle connections in its pool
		_, err := postgres.Open(t.Context(), location)
		require.ErrorContains(t, err, "pool_mode = session")
	}
}

func TestADatabaseThatIsCutOffIsUnavailableUntilItIsBack(t *testing.T) {
	t.Parallel()
	cable := pgtest.NewCable(t, pgtest.Database(t))
	s := open(t, cable.URL)
	require.NoError(t, s.Update(t.Context(), putOne))
	cable.Cut.Store(true)
	require.ErrorIs(t, s.Update(t.Context(), putOne), store.ErrUnavailable)
	trips := s.Stats().RoundTrips
	require.ErrorIs(t, s.Update(t.Context(), putOne), store.ErrUnavailable)
	require.Equal(t, trips, s.Stats().RoundTrips, "a known outage is refused without a try")
	cable.Cut.Store(false)
	require.Eventually(t, func() bool { return s.Update(t.Context(), putOne) == nil }, time.Minute, 50*time.Millisecond)
}
