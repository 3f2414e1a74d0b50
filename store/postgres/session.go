package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"gatehouse/store"
)

// A session is an open transaction on one connection. It is not safe for concurrent use.
type session struct {
	s    *Store
	conn *pgxpool.Conn
	// ahead holds statements that go with the next round trip.
	ahead pgx.Batch
}

func (s *Store) begin(pool *pgxpool.Pool, statement string) (*session, error) {
	ctx, cancel := s.call()
	defer cancel()
	conn, err := pool.Acquire(ctx)
	if err != nil {
		return nil, unavailable(ctx, err)
	}
	c := &session{s: s, conn: conn}
	c.ahead.Queue(statement)
	return c, nil
}

// send makes one round trip with all that is queued.
func (c *session) send() error {
	ctx, cancel := c.s.call()
	defer cancel()
	batch := c.ahead
	c.ahead = pgx.Batch{}
	c.s.roundTrips.Add(1)
	err := c.conn.SendBatch(ctx, &batch).Close()
	if err != nil && (ctx.Err() != nil || c.conn.Conn().IsClosed()) {
		return unavailable(ctx, err)
	}
	return err
}

// unavailable returns the error of a call that did not get through.
func unavailable(call context.Context, err error) error {
	if cause := context.Cause(call); errors.Is(cause, store.ErrUnavailable) {
		return cause
	}
	return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
}

// end rolls back whatever is open. The pool drops a connection on which that fails.
func (c *session) end() {
	if c.conn.Conn().PgConn().TxStatus() != 'I' && !c.conn.Conn().IsClosed() {
		c.ahead = pgx.Batch{}
		c.ahead.Queue(`ROLLBACK`)
		_ = c.send()
	}
	c.conn.Release()
}

func bytesOf(keys []string) [][]byte {
	raw := make([][]byte, len(keys))
	for i, key := range keys {
		raw[i] = []byte(key)
	}
	return raw
}

// queueRows queues a query for keys with a value each.
func queueRows[V any](c *session, visit func(key string, value V), query string, args ...any) {
	c.ahead.Queue(query, args...).Query(func(rows pgx.Rows) error {
		for rows.Next() {
			var key []byte
			var value V
			if err := rows.Scan(&key, &value); err != nil {
				return err
			}
			visit(string(key), value)
		}
		return rows.Err()
	})
}

// get reads keys into a map, with nil for those that are missing.
func (c *session) get(keys []string, into map[string][]byte) error {
	for _, key := range keys {
		into[key] = nil
	}
	keep := func(key string, value []byte) { into[key] = value }
	queueRows(c, keep, `SELECT key, stored FROM gatehouse_values WHERE key = ANY($1)`, bytesOf(keys))
	return c.send()
}

func (c *session) count(keys []string) ([]int64, error) {
	found, totals := map[string]int64{}, make([]int64, len(keys))
	keep := func(key string, total int64) { found[key] = total }
	queueRows(c, keep, `SELECT key, total FROM gatehouse_counters WHERE key = ANY($1)`, bytesOf(keys))
	err := c.send()
	for i, key := range keys {
		totals[i] = found[key]
	}
	return totals, err
}

func queueRange[V any](c *session, r store.Range, query string, visit func(string, V)) {
	from, to := r.Bounds()
	order := ` key >= $1 AND key < $2 ORDER BY key LIMIT $3`
	if r.Reverse {
		order = ` key >= $1 AND key < $2 ORDER BY key DESC LIMIT $3`
	}
	queueRows(c, visit, query+order, []byte(from), []byte(to), r.Size())
}

func (c *session) scan(r store.Range) (entries []store.Entry, err error) {
	queueRange(c, r, `SELECT key, stored FROM gatehouse_values WHERE`, func(key string, value []byte) {
		entries = append(entries, store.Entry{Key: key, Value: value})
	})
	err = c.send()
	return entries, err
}

func (c *session) counters(r store.Range) (counters []store.Counter, err error) {
	queueRange(c, r, `SELECT key, total FROM gatehouse_counters WHERE total <> 0 AND`, func(key string, total int64) {
		counters = append(counters, store.Counter{Key: key, Total: total})
	})
	err = c.send()
	return counters, err
}
