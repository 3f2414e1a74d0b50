// Bench measures the real binary over loopback, with fsync on, beside a baseline in the same run.
//
//	go run ./internal/testing/bench [flags] [people] [text] [pictures] [scale] [postgres] [replicas]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gatehouse/internal/testing/pgtest"
)

var (
	players = flag.Int("players", 256, "players who tap at once; a quarter of them with pictures")
	span    = flag.Duration("for", 4*time.Second, "the length of one measurement")
	rounds  = flag.Int("rounds", 5, "how many measurements each median is taken from")
	played  = flag.String("games", "outvaders,portal,defence,slash", "the games that the players spread over")
	stored  = flag.Int("stored", 100_000, "the players of the larger store in scale, a multiple of 10,000")
	settle  = flag.Duration("settle", 0, "how long scale waits after each start, to let the scan of the file end")
	folder  = flag.String("dir", "", "the folder whose disk is measured (default: the temporary one)")
)

func main() {
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, parts []string) error {
	if slices.Equal(parts, []string{"plain"}) {
		return servePlain(ctx)
	}
	work, err := os.MkdirTemp(*folder, "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	self, err := os.Executable()
	if err != nil {
		return err
	}
	ours := subject{program: filepath.Join(work, "gatehouse"), games: strings.Split(*played, ",")}
	plain := subject{program: self, args: []string{"plain"}, games: []string{"plain"}}
	output, err := exec.CommandContext(ctx, "go", "build", "-o", ours.program, "gatehouse/cmd/gatehouse").CombinedOutput()
	if err != nil {
		return fmt.Errorf("cannot build the bot: %w\n%s", err, output)
	}
	if len(parts) == 0 {
		parts = []string{"people", "text", "pictures", "scale"}
	}
	for _, part := range parts {
		ours.pictures, plain.pictures = part == "pictures", part == "pictures"
		switch part {
		case "text", "pictures":
			err = comparePlain(ctx, part, ours, plain)
		case "people":
			err = asPeoplePlay(ctx, ours)
		case "scale":
			err = compareSizes(ctx, ours, work)
		case "postgres":
			err = compareStores(ctx, ours)
		case "replicas":
			err = sizeReplicas(ctx, ours)
		default:
			err = fmt.Errorf("%q is none of people, text, pictures, scale, postgres and replicas", part)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// figures holds the measurements of each figure, for each of two subjects.
type figures map[string]*[2][]float64

// alternate measures two subjects in turn, so that a change in the machine's mood hits both.
func alternate(
	ctx context.Context, pair [2]subject, measure func(s *session, note func(figure string, value float64)) error,
) (figures, error) {
	all := figures{}
	for i := range 2 * *rounds {
		note := func(figure string, value float64) {
			if all[figure] == nil {
				all[figure] = &[2][]float64{}
			}
			all[figure][i%2] = append(all[figure][i%2], value)
		}
		if err := pair[i%2].run(ctx, func(s *session) error { return measure(s, note) }); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func (f figures) print(title, subject, baseline string, names ...string) {
	fmt.Printf("\n%-36s %12s %12s %8s\n", title, subject, baseline, "ratio")
	for _, name := range names {
		if ours, theirs := median(f[name][0]), median(f[name][1]); theirs == 0 {
			fmt.Printf("%-36s %12.2f\n", name, ours)
		} else {
			fmt.Printf("%-36s %12.2f %12.2f %8.2f\n", name, ours, theirs, ours/theirs)
		}
	}
}

var errNoServer = errors.New("set " + pgtest.Variable + " to a postgres:// URL whose user can create databases")

const tapRate = "taps a second"

func comparePlain(ctx context.Context, title string, ours, plain subject) error {
	const sameLoad, ownLoad = "p99 at half the plain peak, ms", "p99 at half its own peak, ms"
	var plainPeak float64
	all, err := alternate(ctx, [2]subject{plain, ours}, func(s *session, note func(string, float64)) error {
		peak, err := s.measure(ctx, 0)
		if err != nil {
			return err
		}
		note(tapRate, peak.rate)
		if s.program == plain.program {
			plainPeak = peak.rate
		}
		half, err := s.measureRested(ctx, peak.rate/2)
		note(ownLoad, half.p99)
		if err == nil && s.program != plain.program {
			half, err = s.measureRested(ctx, plainPeak/2)
		}
		note(sameLoad, half.p99)
		return err
	})
	if err != nil {
		return err
	}
	for _, pair := range all {
		slices.Reverse(pair[:]) // the plain bot went first, to set the load
	}
	all.print(title, "Gatehouse", "plain bot", tapRate, sameLoad, ownLoad)
	return nil
}

func compareStores(ctx context.Context, ours subject) error {
	const trips, reruns, cost = "round trips a tap", "transactions run again, %", "the bot's processor time a tap, ms"
	pair := [2]subject{ours, ours}
	if pair[0].server = os.Getenv(pgtest.Variable); pair[0].server == "" {
		return errNoServer
	}
	all, err := alternate(ctx, pair, func(s *session, note func(string, float64)) error {
		peak, err := s.measure(ctx, 0)
		taps := s.process.Metric("gatehouse_taps_total")
		note(tapRate, peak.rate)
		note(trips, s.process.Metric("gatehouse_store_round_trips_total")/taps)
		note(reruns, 100*s.process.Metric("gatehouse_store_reruns_total")/s.process.Metric("gatehouse_commits_total"))
		note(cost, 1000*s.process.Metric("process_cpu_seconds_total")/taps)
		return err
	})
	if err == nil {
		all.print("stores", "PostgreSQL", "bbolt", tapRate, trips, reruns, cost)
	}
	return err
}
