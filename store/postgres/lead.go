package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// A leader proves itself alive every leadPulse, and steps down if that takes as long again.
	leadPulse = 2 * time.Second
	// leadTimeout is when the server drops a silent leader, which has stepped down by then.
	leadTimeout = "6s"
)

// TryLead implements store.Shared, by an advisory lock on a connection of its own.
func (s *Store) TryLead(ctx context.Context, nudged func()) (context.Context, error) {
	asking, cancel := s.call()
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()
	// Asking through the pool first spares a follower a new connection each time.
	var free bool
	if err := s.writing.QueryRow(asking, `SELECT pg_try_advisory_xact_lock($1)`, leadLock).Scan(&free); err != nil || !free {
		return nil, err
	}
	conn, err := pgx.ConnectConfig(asking, s.config.ConnConfig)
	if err != nil {
		return nil, err
	}
	err = conn.QueryRow(asking, `SELECT pg_try_advisory_lock($1), set_config('idle_session_timeout', $2, false)`,
		leadLock, leadTimeout).Scan(&free, nil)
	if err == nil && free {
		_, err = conn.Exec(asking, `LISTEN gatehouse`)
	}
	if err != nil || !free {
		hangUp(conn)
		return nil, err
	}
	term, end := context.WithCancel(ctx)
	s.loops.Go(func() {
		defer context.AfterFunc(s.life, end)()
		defer hangUp(conn)
		defer end()
		for listen(term, conn, nudged) {
		}
	})
	return term, nil
}

// listen passes on nudges for one pulse, and reports whether the connection is still good.
func listen(term context.Context, conn *pgx.Conn, nudged func()) bool {
	pulse, cancel := context.WithTimeout(term, leadPulse)
	defer cancel()
	for {
		if _, err := conn.WaitForNotification(pulse); err == nil {
			nudged()
		} else if errors.Is(pulse.Err(), context.DeadlineExceeded) {
			break
		} else {
			return false
		}
	}
	ping, cancel := context.WithTimeout(term, leadPulse)
	defer cancel()
	return conn.Ping(ping) == nil
}

// Nudge implements store.Shared.
func (s *Store) Nudge() {
	select {
	case s.nudges <- struct{}{}:
	default:
	}
}

func (s *Store) sendNudges() {
	for {
		select {
		case <-s.nudges:
			ctx, cancel := s.call()
			s.roundTrips.Add(1)
			_, _ = s.writing.Exec(ctx, `NOTIFY gatehouse`) // the leader also looks by itself
			cancel()
		case <-s.life.Done():
			return
		}
	}
}
