package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"gatehouse/internal/checksum"
	"gatehouse/store"
)

// loadBatch is how many items go into one COPY.
const loadBatch = 5000

// ErrInUse means that a Gatehouse is serving from the database.
var ErrInUse = errors.New("a Gatehouse is serving from it: stop every replica first")

// Alone is a database that no other Gatehouse uses or can begin to use, inside one transaction.
type Alone struct {
	ctx context.Context
	tx  pgx.Tx
	// format changes with Replace.
	format *int
}

var _ store.Stopped = Alone{}

// valueColumns names the column of the values in each format.
var valueColumns = map[int]string{1: "value", 2: "data", 3: "stored"}

// Exclusively runs work on the database at a URL, and commits unless it fails.
func Exclusively(ctx context.Context, location string, work func(Alone) error) error {
	config, err := parse(location)
	entered := false
	if err == nil {
		err = withConn(ctx, config, func(conn *pgx.Conn) error {
			return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
				// The wait outlasts the stop of a previous process.
				_, err := tx.Exec(ctx, fmt.Sprintf(`SET LOCAL lock_timeout = '2s'; SELECT pg_advisory_xact_lock(%d); `+
					`SET LOCAL lock_timeout = 0`, useLock))
				if err != nil {
					return ErrInUse
				}
				format, err := lay(ctx, tx)
				if err != nil {
					return err
				}
				// A replica that was cut off holds no lock, and must not write meanwhile.
				if _, err := tx.Exec(ctx, `LOCK gatehouse_values, gatehouse_counters IN EXCLUSIVE MODE`); err != nil {
					return err
				}
				entered = true
				return work(Alone{ctx, tx, &format})
			})
		})
	}
	if err != nil && !entered {
		return fmt.Errorf("cannot open the store %s: %w", Describe(location), explain(err))
	}
	return err
}

// Snapshot returns a source that reads the database at a URL, of this format or an older one, while it may be served.
func Snapshot(ctx context.Context, location string) (store.Source, error) {
	config, err := parse(location)
	if err == nil {
		_, err = formatOf(ctx, config)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the store %s: %w", Describe(location), explain(err))
	}
	return func(visit func(store.Item) error) error {
		return withConn(ctx, config, func(conn *pgx.Conn) error {
			return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{IsoLevel: pgx.RepeatableRead}, func(tx pgx.Tx) error {
				// TRUNCATE shows through a snapshot, so a restore must wait, or be over before the first read.
				if _, err := tx.Exec(ctx, `LOCK gatehouse_values, gatehouse_counters IN ACCESS SHARE MODE`); err != nil {
					return err
				}
				format, err := lay(ctx, tx)
				if err != nil {
					return err
				}
				return Alone{ctx, tx, &format}.Dump(visit)
			})
		})
	}, nil
}

// Empty reports whether the store holds nothing.
func (a Alone) Empty() (empty bool, err error) {
	const query = `SELECT NOT EXISTS (SELECT FROM gatehouse_values) AND NOT EXISTS (SELECT FROM gatehouse_counters)`
	err = a.tx.QueryRow(a.ctx, query).Scan(&empty)
	return empty, err
}

// Format implements store.Stopped.
func (a Alone) Format() int { return *a.format }

// Salvage implements store.Stopped. The database itself keeps its keys in order, and its counters carry no checksum.
func (a Alone) Salvage(visit func(store.Item) error) error { return a.Dump(visit) }

// Dump implements store.Stopped.
func (a Alone) Dump(visit func(store.Item) error) error {
	checked, column := *a.format >= checksum.Since, valueColumns[*a.format]
	for _, query := range []string{
		`SELECT key, ` + column + `, 0::bigint FROM gatehouse_values ORDER BY key`,
		`SELECT key, NULL::bytea, total FROM gatehouse_counters WHERE total <> 0 ORDER BY key`,
	} {
		var key []byte
		var item store.Item
		rows, _ := a.tx.Query(a.ctx, query) // its error comes with the rows
		_, err := pgx.ForEachRow(rows, []any{&key, &item.Value, &item.Total}, func() error {
			item.Key = string(key)
			if checked && item.Value != nil {
				item.Value = checksum.Salvage(item.Key, item.Value)
			}
			return visit(item)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Replace implements store.Stopped. The tables stay, with their owner and grants.
func (a Alone) Replace(source store.Source) error {
	statements := `TRUNCATE gatehouse_values, gatehouse_counters;`
	if *a.format < store.Format {
		statements += fmt.Sprintf(`ALTER TABLE gatehouse_values RENAME %s TO stored;
			ALTER TABLE gatehouse_format ADD generation integer NOT NULL DEFAULT 0;`, valueColumns[*a.format])
	}
	statements += fmt.Sprint(`UPDATE gatehouse_format SET generation = generation + 1, version = `, store.Format)
	if _, err := a.tx.Exec(a.ctx, statements); err != nil {
		return err
	}
	*a.format = store.Format
	var digest store.Digest
	if err := a.fill(digest.Tee(source)); err != nil {
		return err
	}
	return digest.Verify(a.Dump)
}

func (a Alone) fill(source store.Source) error {
	var values, counters [][]any
	flush := func() error {
		_, err := a.tx.CopyFrom(a.ctx, pgx.Identifier{"gatehouse_values"}, []string{"key", "stored"}, pgx.CopyFromRows(values))
		if err == nil {
			_, err = a.tx.CopyFrom(a.ctx, pgx.Identifier{"gatehouse_counters"}, []string{"key", "total"}, pgx.CopyFromRows(counters))
		}
		values, counters = values[:0], counters[:0]
		return err
	}
	err := source(func(item store.Item) error {
		if item.Value != nil {
			values = append(values, []any{[]byte(item.Key), checksum.Append(item.Key, item.Value)})
		} else {
			counters = append(counters, []any{[]byte(item.Key), item.Total})
		}
		if len(values)+len(counters) < loadBatch {
			return nil
		}
		return flush()
	})
	if err != nil {
		return err
	}
	return flush()
}

// InTurn runs work while no other process does so on the database. Replicas that start together wait here for the first.
func InTurn(ctx context.Context, location string, work func() error) error {
	config, err := parse(location)
	if err != nil {
		return err
	}
	return withConn(ctx, config, func(conn *pgx.Conn) error {
		if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock($1)`, upgradeLock); err != nil {
			return err
		}
		return work()
	})
}

// Compact gives the free room of a stopped store's tables back to the system.
func Compact(ctx context.Context, location string) error {
	if err := Exclusively(ctx, location, func(Alone) error { return nil }); err != nil {
		return err
	}
	config, _ := parse(location) // it has just been read
	return withConn(ctx, config, func(conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, `VACUUM (FULL, ANALYZE) gatehouse_values, gatehouse_counters`)
		return err
	})
}
