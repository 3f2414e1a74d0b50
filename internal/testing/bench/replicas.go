package main

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"gatehouse/internal/testing/pgtest"
)

// sizeReplicas measures what a tap costs with two replicas behind webhooks, beside one, with text and with pictures.
func sizeReplicas(ctx context.Context, ours subject) error {
	const bots, database = "replicas' processor time a tap, ms", "PostgreSQL's, ms"
	const trips, reruns, ids = "round trips a tap", "transactions run again, %", "a tap's id in the table, bytes"
	if ours.server = os.Getenv(pgtest.Variable); ours.server == "" {
		return errNoServer
	}
	for _, ours.pictures = range []bool{false, true} {
		pair := [2]subject{ours, ours}
		pair[0].replicas, pair[1].replicas = 2, 1
		all, err := alternate(ctx, pair, func(s *session, note func(string, float64)) error {
			sum := func(metric string) (total float64) {
				for _, replica := range s.all {
					total += replica.Metric(metric)
				}
				return total
			}
			idle := sum("process_cpu_seconds_total")
			peak, err := s.measure(ctx, 0)
			if err != nil {
				return err
			}
			taps := sum("gatehouse_taps_total")
			note(tapRate, peak.rate)
			note(bots, 1000*(sum("process_cpu_seconds_total")-idle)/taps)
			note(trips, sum("gatehouse_store_round_trips_total")/taps)
			note(reruns, 100*sum("gatehouse_store_reruns_total")/sum("gatehouse_commits_total"))
			seconds, size, err := databaseCosts(ctx, s.location)
			note(database, 1000*seconds/taps)
			note(ids, size)
			return err
		})
		if err != nil {
			return err
		}
		all.print(fmt.Sprint("replicas, pictures: ", ours.pictures), "two", "one", tapRate, bots, database, trips, reruns, ids)
	}
	return nil
}

// databaseCosts returns the processor time of a database's connections, which is 0 unless it runs on this machine under
// Linux, and how many bytes the id of a tap takes with its index.
func databaseCosts(ctx context.Context, location string) (seconds, idSize float64, err error) {
	conn, err := pgx.Connect(ctx, location)
	if err != nil {
		return 0, 0, err
	}
	defer conn.Close(ctx)
	var pids []int
	err = conn.QueryRow(ctx, `SELECT array_agg(pid) FROM pg_stat_activity WHERE datname = current_database()`).Scan(&pids)
	if err != nil {
		return 0, 0, err
	}
	for _, pid := range pids {
		stat, _ := os.ReadFile(fmt.Sprint("/proc/", pid, "/schedstat"))
		running, _, _ := strings.Cut(string(stat), " ")
		nanoseconds, _ := strconv.ParseFloat(running, 64)
		seconds += nanoseconds / 1e9
	}
	_, err = conn.Exec(ctx, `CREATE TEMP TABLE ids (LIKE gatehouse_values INCLUDING ALL);
		INSERT INTO ids SELECT * FROM gatehouse_values WHERE key > 'seen/' AND key < 'seen0'`)
	if err == nil {
		err = conn.QueryRow(ctx, `SELECT pg_total_relation_size('ids')::float / count(*) FROM ids`).Scan(&idSize)
	}
	return seconds, idSize, err
}
