package ranking_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/ranking"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

func TestPagesFollowEachOtherWhileRowsLeave(t *testing.T) {
	db, err := bolt.OpenScratch(filepath.Join(t.TempDir(), "table.db"))
	require.NoError(t, err)
	defer db.Close()
	const table, members = ranking.Table[int]("test"), 23
	err = db.Update(t.Context(), func(tx store.Tx) error {
		for m := range members {
			table.Set(tx, ranking.Row[int]{Member: m, Score: 100 - m/3, At: time.Unix(1000, int64(m))})
		}
		next := 0
		for page := table.Top(tx, 5); len(page) > 0; page = table.After(tx, page[len(page)-1], 5) {
			for _, row := range page {
				assert.Equal(t, next, row.Member, "member %d stands where %d belongs", row.Member, next)
				next++
			}
			table.Remove(tx, next-1)
		}
		assert.Equal(t, members, next)
		return nil
	})
	require.NoError(t, err)
}
