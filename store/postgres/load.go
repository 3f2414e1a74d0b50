package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"gatehouse/store"
	"gatehouse/store/internal/checksum"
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

// Exclusively runs work on the database at a URL, and commits unless it fails.
func Exclusively(ctx context.Context, location string, work func(Alone) error) error {
	config, err := parse(location)
	entered := false
	if err == nil {
		err = withConn(ctx, config, func(conn *pgx.Conn) error {
			return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
				// The wait outlasts the stop of a previous process.
				if _, err := tx.Exec(ctx, fmt.Sprintf(`SET LOCAL lock_timeout = '2s'; SELECT pg_advisory_xact_lock(%d); SET LOCAL lock_timeout = 0`, useLock)); err != nil {
					return ErrInUse
				}
				format, err := lay(ctx, tx)
				if err != nil {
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
	err = a.tx.QueryRow(a.ctx, `SELECT NOT EXISTS (SELECT FROM gatehouse_values) AND NOT EXISTS (SELECT FROM gatehouse_counters)`).Scan(&empty)
	return empty, err
}

// Dump is a store.Source of what the store holds now.
func (a Alone) Dump(visit func(store.Item) error) error { return a.dump(visit, false) }

// Salvage is Dump for a store that may be damaged. A value that fails its checksum is handed over as it is stored.
func (a Alone) Salvage(visit func(store.Item) error) error { return a.dump(visit, true) }

func (a Alone) dump(visit func(store.Item) error, salvage bool) error {
	checked, column := *a.format >= checksum.Since, "value"
	if checked {
		column = "data"
	}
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
				value, err := checksum.Strip(item.Key, item.Value)
				if err == nil {
					item.Value = value
				} else if !salvage {
					return err
				}
			}
			return visit(item)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Replace makes the store hold a source and nothing else, in this build's format.
func (a Alone) Replace(source store.Source) error {
	if _, err := a.tx.Exec(a.ctx, `TRUNCATE gatehouse_values, gatehouse_counters`); err != nil {
		return err
	}
	if *a.format < checksum.Since {
		if _, err := a.tx.Exec(a.ctx, fmt.Sprint(`ALTER TABLE gatehouse_values RENAME value TO data; UPDATE gatehouse_format SET version = `, store.Format)); err != nil {
			return err
		}
		*a.format = store.Format
	}
	var values, counters [][]any
	flush := func() error {
		_, err := a.tx.CopyFrom(a.ctx, pgx.Identifier{"gatehouse_values"}, []string{"key", "data"}, pgx.CopyFromRows(values))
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
