package postgres_test

import (
	"context"
	"errors"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"

	"gatehouse/internal/testing/pgtest"
	"gatehouse/store"
	"gatehouse/store/internal/storetest"
	"gatehouse/store/postgres"
)

func open(t *testing.T, location string) *postgres.Store {
	t.Helper()
	s, err := postgres.Open(t.Context(), location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestTheStoreSuite(t *testing.T) {
	storetest.Run(t, func(t *testing.T) store.Store { return open(t, pgtest.Database(t)) })
}

func TestReplicasSeeOneOrderOfTransactions(t *testing.T) {
	const racers, rounds = 8, 20
	location := pgtest.Database(t)
	replicas := []*postgres.Store{open(t, location), open(t, location)}
	// Each reads in another way, and takes the number after the last one that it sees.
	last := []func(store.Tx) int{
		func(tx store.Tx) int { n, _ := strconv.Atoi(string(tx.Get("last"))); return n },
		func(tx store.Tx) int { return len(tx.Scan(store.Range{Prefix: "taken/"})) },
		func(tx store.Tx) int { return int(tx.Count("count")[0]) },
		func(tx store.Tx) int { return len(tx.Counters(store.Range{Prefix: "each/"})) },
	}
	var racing sync.WaitGroup
	for racer := range racers {
		racing.Go(func() {
			for range rounds {
				err := replicas[racer/len(last)].Update(t.Context(), func(tx store.Tx) error {
					next := strconv.Itoa(last[racer%len(last)](tx) + 1)
					tx.Put("last", []byte(next))
					tx.Put("taken/"+next, []byte{1})
					tx.Add("each/"+next, 1)
					tx.Add("count", 1)
					return nil
				})
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	racing.Wait()
	err := replicas[0].Update(t.Context(), func(tx store.Tx) error {
		for way, read := range last {
			if got := read(tx); got != racers*rounds {
				t.Errorf("way %d finds %d numbers, want %d", way, got, racers*rounds)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestOneReplicaLeadsAndHearsTheOthers(t *testing.T) {
	location := pgtest.Database(t)
	first, second := open(t, location), open(t, location)
	nudged := make(chan struct{}, 1)
	holding, release := context.WithCancel(t.Context())
	defer release()
	term, err := first.TryLead(holding, func() { nudged <- struct{}{} })
	if term == nil {
		t.Fatal("the first replica does not lead:", err)
	}
	if other, err := second.TryLead(t.Context(), func() {}); other != nil || err != nil {
		t.Fatal("the second replica leads too:", err)
	}
	second.Nudge()
	<-nudged
	pgtest.Exec(t, location, `SELECT pg_terminate_backend(pid, `+
		`5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	<-term.Done()
	// Each pooled connection fails at most once.
	for tries := 0; ; tries++ {
		term, err = second.TryLead(t.Context(), func() {})
		if term != nil {
			break
		} else if tries == 5 {
			t.Fatal("the second replica does not take over:", err)
		}
	}
}

func TestAFaultyLocationIsExplainedWithoutItsPassword(t *testing.T) {
	good := pgtest.Database(t)
	changed := func(change func(*url.URL)) string {
		u, _ := url.Parse(good)
		change(u)
		return u.String()
	}
	newer := pgtest.Database(t)
	open(t, newer)
	pgtest.Exec(t, newer, `UPDATE gatehouse_format SET version = 999`)
	for location, want := range map[string]string{
		changed(func(u *url.URL) { u.User = url.UserPassword("nobody", "hunter2") }): "check the user and the password",
		changed(func(u *url.URL) { u.Path = "/missing" }):                            "create it first",
		"postgres://ann:hun%ter2@127.0.0.1:port/db":                                  "percent-encoded",
		"postgres://ann:hunter2@/db?host=" + t.TempDir():                             "that the server runs",
		newer: "newer Gatehouse",
	} {
		_, err := postgres.Open(t.Context(), location)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "ter2") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestADatabaseInUseCannotBeTaken(t *testing.T) {
	location := pgtest.Database(t)
	serving := open(t, location)
	if err := serving.Update(t.Context(), func(tx store.Tx) error { tx.Put("k", []byte{1}); return nil }); err != nil {
		t.Fatal(err)
	}
	err := postgres.Exclusively(t.Context(), location, func(postgres.Alone) error { return nil })
	if !errors.Is(err, postgres.ErrInUse) {
		t.Errorf("got %v", err)
	}
}
