package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"gatehouse/internal/backup"
	"gatehouse/store"
)

var errOlder = errors.New("it has an older format")

// Upgrade brings a store of an older format to this build's in one transaction, after writing a backup that the
// older build can restore. It reports whether there was anything to do. Open does the same by itself.
func Upgrade(ctx context.Context, location, backupPath string) (upgraded bool, err error) {
	config, err := parse(location)
	if err != nil {
		return false, err
	}
	err = withConn(ctx, config, func(queue *pgx.Conn) error {
		// Replicas that start together wait here for the first, and then find nothing to do.
		if _, err := queue.Exec(ctx, `SELECT pg_advisory_lock($1)`, upgradeLock); err != nil {
			return err
		}
		if format, err := formatOf(ctx, config); err != nil || format == store.Format {
			return err
		}
		upgraded = true
		return Exclusively(ctx, location, func(db Alone) error { return db.upgrade(backupPath) })
	})
	switch {
	case err != nil && upgraded:
		return false, fmt.Errorf("cannot upgrade the store %s, which is as it was: %w", Describe(location), err)
	case err != nil:
		return false, fmt.Errorf("cannot open the store %s: %w", Describe(location), explain(err))
	}
	return upgraded, nil
}

func (a Alone) upgrade(backupPath string) error {
	// An old replica that was cut off holds no lock, and must not write between the backup and the copy.
	if _, err := a.tx.Exec(a.ctx, `LOCK gatehouse_values, gatehouse_counters`); err != nil {
		return err
	}
	var digest store.Digest
	if _, err := backup.SaveFormat(backupPath, *a.format, digest.Tee(a.Dump)); err != nil {
		return err
	}
	if err := a.Replace(backup.Read(backupPath)); err != nil {
		return err
	}
	return digest.Verify(a.Dump)
}

// Compact gives the free room of a stopped store's tables back to the system, and drops the keys under a prefix, if one is given.
func Compact(ctx context.Context, location, drop string) error {
	err := Exclusively(ctx, location, func(db Alone) error {
		if drop == "" {
			return nil
		}
		from, to := store.Range{Prefix: drop}.Bounds()
		_, err := db.tx.Exec(ctx, `WITH gone AS (DELETE FROM gatehouse_values WHERE key >= $1 AND key < $2)
			DELETE FROM gatehouse_counters WHERE key >= $1 AND key < $2`, []byte(from), []byte(to))
		return err
	})
	if err != nil {
		return err
	}
	config, _ := parse(location) // it has just been read
	return withConn(ctx, config, func(conn *pgx.Conn) error {
		return running(`VACUUM (FULL, ANALYZE) gatehouse_values, gatehouse_counters`)(ctx, conn)
	})
}
