// Package postgres keeps a store in PostgreSQL, for several processes at once.
//
// A transaction first runs on a snapshot, side by side with all others. Each
// process then commits its waiting transactions as one group, under an advisory
// lock: one whose reads still hold is taken as it is, and any other runs again
// there. So transactions are serializable, none fails for a conflict, and a
// group shares two round trips and one flush.
package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"gatehouse/store"
)

const (
	// callTimeout ends a round trip to a server that has gone silent.
	callTimeout = 10 * time.Second
	// readers is how many snapshots a process holds at most. More transactions share them.
	readers = 8

	// The advisory locks. They hold within one database, so each world needs its own.
	commitLock = 0x6761746501
	leadLock   = 0x6761746502
	// useLock is held shared by every connection of a serving process.
	useLock     = 0x6761746503
	upgradeLock = 0x6761746504
)

// Keys are bytea, which sorts by bytes in any locale. The column of the values has another name in each format,
// so a replica of an older one which comes back can neither read nor write. generation counts how often
// all records were replaced, and shuts out the replicas that started before in the same way.
const schema = `
	CREATE TABLE IF NOT EXISTS gatehouse_format (version integer NOT NULL, generation integer NOT NULL DEFAULT 0);
	CREATE TABLE IF NOT EXISTS gatehouse_values (key bytea PRIMARY KEY, stored bytea NOT NULL) WITH (fillfactor = 70);
	CREATE TABLE IF NOT EXISTS gatehouse_counters (key bytea PRIMARY KEY, total bigint NOT NULL) WITH (fillfactor = 50)`

// handOver gives tables that a superuser has made to the database's owner, who is the one to serve from them.
const handOver = `DO $$ BEGIN IF current_setting('is_superuser') = 'on' THEN
	EXECUTE format('ALTER TABLE gatehouse_format OWNER TO %1$s; ALTER TABLE gatehouse_values OWNER TO %1$s;
		ALTER TABLE gatehouse_counters OWNER TO %1$s', (SELECT datdba::regrole FROM pg_database WHERE datname = current_database()));
	END IF; END $$`

// A Store is a pool of connections to one database.
type Store struct {
	config *pgxpool.Config
	// reading serves snapshots, and writing the commits and nudges, which must never wait for those.
	reading, writing *pgxpool.Pool
	viewers          chan chan *snapshot
	waiting          chan *update
	nudges           chan struct{}

	mu      sync.Mutex
	closed  bool
	running sync.WaitGroup // transactions
	loops   sync.WaitGroup
	life    context.Context
	end     context.CancelFunc
	link    atomic.Pointer[link]

	roundTrips, reruns atomic.Int64
}

// Stats implements store.Shared.
func (s *Store) Stats() store.Stats {
	return store.Stats{RoundTrips: s.roundTrips.Load(), Reruns: s.reruns.Load()}
}

// IsURL reports whether a store's location names a PostgreSQL database.
func IsURL(location string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(location), "://")
	return found && (scheme == "postgres" || scheme == "postgresql")
}

// Describe returns a URL without its password or parameters, for messages.
func Describe(location string) string {
	u, err := url.Parse(location)
	if err != nil || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
		return "postgres://…"
	}
	described := url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}
	if u.User != nil {
		described.User = url.User(u.User.Username())
	}
	return described.String()
}

// CheckURL returns an error, without the password in it, unless a URL can be read.
func CheckURL(location string) error {
	_, err := parse(location)
	return err
}

func parse(location string) (*pgxpool.Config, error) {
	scheme, rest, _ := strings.Cut(location, "://")
	config, err := pgxpool.ParseConfig(strings.ToLower(scheme) + "://" + rest)
	if err != nil || strings.Contains(config.ConnConfig.Database, "@") { // its own text may quote the password
		return nil, errors.New("it must look like postgres://user:password@host:5432/database, " +
			"with any of @ / : # % ? in the password percent-encoded")
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = callTimeout / 2
	}
	config.ConnConfig.RuntimeParams["application_name"] = "gatehouse"
	return config, nil
}

// Open connects to the database at a postgres:// URL, and makes the tables if there are none.
func Open(ctx context.Context, location string) (*Store, error) {
	s, err := open(ctx, location)
	if err != nil {
		return nil, fmt.Errorf("cannot open the store %s: %w", Describe(location), explain(err))
	}
	return s, nil
}

func open(ctx context.Context, location string) (*Store, error) {
	config, err := parse(location)
	if err != nil {
		return nil, err
	}
	if format, err := formatOf(ctx, config); err != nil || format < store.Format {
		return nil, cmp.Or(err, store.ErrOlder)
	}
	var generation int
	err = withConn(ctx, config, func(conn *pgx.Conn) error { return conn.QueryRow(ctx, askGeneration).Scan(&generation) })
	if err != nil {
		return nil, err
	}
	s := &Store{
		config: config, viewers: make(chan chan *snapshot, maxGroup),
		waiting: make(chan *update, maxGroup), nudges: make(chan struct{}, 1),
	}
	s.life, s.end = context.WithCancel(context.Background())
	reading, writing := config.Copy(), config.Copy()
	reading.MaxConns, writing.MaxConns = readers, 2
	writing.MinConns, reading.AfterConnect = 1, joining(generation, planning)
	// A process that freezes or is cut off in mid-commit must not hold up the others.
	const limited = `%s; SET idle_in_transaction_session_timeout = '5s'; SELECT pg_advisory_lock_shared(%d)`
	writing.AfterConnect = joining(generation, fmt.Sprintf(limited, planning, useLock))
	s.newLink()
	s.reading, err = pgxpool.NewWithConfig(s.life, reading)
	if err == nil {
		s.writing, err = pgxpool.NewWithConfig(s.life, writing)
	}
	if err != nil {
		s.end()
		return nil, err
	}
	s.loops.Go(s.openSnapshots)
	s.loops.Go(s.write)
	s.loops.Go(s.watch)
	s.loops.Go(s.sendNudges)
	return s, nil
}

// formatOf returns the format of a database's store, which it makes if there is none.
func formatOf(ctx context.Context, config *pgxpool.Config) (format int, err error) {
	err = withConn(ctx, config, func(conn *pgx.Conn) error {
		return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) (err error) {
			format, err = lay(ctx, tx)
			return err
		})
	})
	return format, err
}

// lay makes the tables if there are none, and returns their format. The lock keeps two new replicas from both making them.
func lay(ctx context.Context, tx pgx.Tx) (format int, err error) {
	var laid bool
	if err := tx.QueryRow(ctx, `SELECT to_regclass('gatehouse_format') IS NOT NULL`).Scan(&laid); err != nil {
		return 0, err
	}
	if !laid {
		_, err := tx.Exec(ctx, fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d); %s; `+
			`INSERT INTO gatehouse_format SELECT %d WHERE NOT EXISTS (SELECT FROM gatehouse_format)`,
			commitLock, schema, store.Format))
		if err == nil {
			_, err = tx.Exec(ctx, handOver)
		}
		if err != nil {
			return 0, err
		}
	}
	if err := tx.QueryRow(ctx, `SELECT coalesce(max(version), 0) FROM gatehouse_format`).Scan(&format); err != nil {
		return 0, err
	}
	return format, store.CheckFormat(format)
}

// explain adds the likely fix to the errors that an operator meets first.
func explain(err error) error {
	refusal, refused := errors.AsType[*pgconn.PgError](err)
	_, unreached := errors.AsType[*pgconn.ConnectError](err)
	switch {
	case refused && strings.HasPrefix(refusal.Code, "28"):
		return fmt.Errorf("%s: check the user and the password in store.location", refusal.Message)
	case refused && refusal.Code == "3D000":
		return fmt.Errorf("%s: create it first, such as with createdb", refusal.Message)
	case refused && refusal.Code == "42501":
		return fmt.Errorf("%s: make the user the database's owner", refusal.Message)
	case unreached && !refused:
		return fmt.Errorf("%w: check the host and the port, and that the server runs", err)
	}
	return err
}

// enter counts a transaction in, unless the store is closed.
func (s *Store) enter() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return store.ErrClosed
	}
	s.running.Add(1)
	return nil
}

// Close implements store.Store.
func (s *Store) Close() error {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	s.running.Wait()
	s.end()
	s.loops.Wait()
	s.reading.Close()
	s.writing.Close()
	return nil
}
