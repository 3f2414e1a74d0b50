package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"gatehouse/store"
)

const (
	// The server is pinged every pingEvery, and is away once it has not answered for pingTimeout.
	// Together they leave time to tell a player within five seconds.
	pingEvery, pingTimeout = 500 * time.Millisecond, 2500 * time.Millisecond

	// planning is set by statements, since a pooler refuses these as start-up parameters.
	// The statements are simple, and a plan made while a table was small must not scan it later.
	planning = `SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan; SET jit = off`
)

var errPooled = errors.New("a pooler such as PgBouncer is in transaction mode, which breaks the locks: " +
	"set pool_mode = session, or connect directly")

var errReplaced = errors.New("the store was upgraded, restored or repaired after this process started: restart it")

const askGeneration = `SELECT max(generation) FROM gatehouse_format`

// joining prepares a pool's new connection, and refuses it if the records have been replaced.
func joining(generation int, statements string) func(context.Context, *pgx.Conn) error {
	return func(ctx context.Context, conn *pgx.Conn) error {
		var current int
		_, err := conn.Exec(ctx, statements)
		if err == nil {
			err = conn.QueryRow(ctx, askGeneration).Scan(&current)
		}
		if err == nil && current != generation {
			return errReplaced
		}
		return err
	}
}

// withConn runs use on a connection that is a session of its own.
func withConn(ctx context.Context, config *pgxpool.Config, use func(*pgx.Conn) error) error {
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return err
	}
	defer hangUp(conn)
	if err := checkSession(ctx, config, conn); err != nil {
		return err
	}
	return use(conn)
}

// checkSession finds a transaction pooler: while another client holds a transaction open,
// either that one has got this connection's server process, or this one gets another.
func checkSession(ctx context.Context, config *pgxpool.Config, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	other, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return err
	}
	defer hangUp(other)
	ask := func(conn *pgx.Conn, process *int) error {
		return conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeSimpleProtocol).Scan(process)
	}
	var before, others, after int
	if err := ask(conn, &before); err != nil {
		return err
	}
	return pgx.BeginFunc(ctx, other, func(pgx.Tx) error {
		err := ask(other, &others)
		if err == nil && others != before {
			err = ask(conn, &after)
		}
		if err == nil && after != before {
			return errPooled
		}
		return err
	})
}

func hangUp(conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = conn.Close(ctx) // the server notices by itself
}

// A link lasts while the server answers. Its end breaks off every call, and its cause refuses new ones at once.
type link struct {
	context.Context
	cut context.CancelCauseFunc
}

func (s *Store) newLink() {
	ctx, cut := context.WithCancelCause(s.life)
	s.link.Store(&link{ctx, cut})
}

// call returns the context of one round trip.
func (s *Store) call() (context.Context, context.CancelFunc) {
	return context.WithTimeout(s.link.Load(), callTimeout)
}

// watch pings the server, so that no transaction has to wait out a timeout to learn that it is away.
func (s *Store) watch() {
	var conn *pgx.Conn
	for {
		select {
		case <-time.After(pingEvery):
		case <-s.life.Done():
			if conn != nil {
				hangUp(conn)
			}
			return
		}
		var err error
		conn, err = s.ping(conn)
		if current := s.link.Load(); err != nil {
			current.cut(fmt.Errorf("%w: %w", store.ErrUnavailable, err))
		} else if current.Err() != nil {
			s.newLink()
		}
	}
}

// ping returns a connection that has just answered: the given one, or else a new one.
func (s *Store) ping(conn *pgx.Conn) (*pgx.Conn, error) {
	ctx, cancel := context.WithTimeout(s.life, pingTimeout)
	defer cancel()
	if conn != nil {
		if conn.Ping(ctx) == nil {
			return conn, nil
		}
		go hangUp(conn)
		// Whatever broke it has broken the pools' connections too.
		s.reading.Reset()
		s.writing.Reset()
	}
	conn, err := pgx.ConnectConfig(ctx, s.config.ConnConfig)
	if err != nil {
		return nil, err
	}
	// A pooler accepts clients without its server.
	if err := conn.Ping(ctx); err != nil {
		go hangUp(conn)
		return nil, err
	}
	return conn, nil
}
