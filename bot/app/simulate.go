package app

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/eventsim"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/games"
)

func simulateCommand(hosted []games.Game) *cobra.Command {
	simulators := map[string]games.Simulator{menu.EventMenu: eventsim.Simulator(hosted), story.Name: eventsim.Chronicle(hosted)}
	for _, game := range hosted {
		if simulator, simulates := game.(games.Simulator); simulates {
			simulators[game.Info().Name] = simulator
		}
	}
	names := slices.Sorted(maps.Keys(simulators))
	var full bool
	command := &cobra.Command{
		Use: "simulate GAME", Short: "Play seeded games, and print each balance figure beside its target", ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || simulators[args[0]] == nil {
				return fmt.Errorf("simulate needs one of these: %s", strings.Join(names, ", "))
			}
			ctx := cmd.Context()
			if full {
				ctx = games.WithFullSamples(ctx)
			}
			figures, err := simulators[args[0]].Simulate(ctx)
			if err != nil {
				return err
			}
			return report(cmd.OutOrStdout(), figures)
		},
	}
	command.Flags().BoolVar(&full, "full", false, "take larger samples, however long they need")
	return command
}

func report(out io.Writer, figures []games.Figure) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "FIGURE\tMEASURED\tTARGET\t")
	var missed []string
	for _, f := range figures {
		target, verdict := fmt.Sprintf("%g to %g", f.Low, f.High), "ok"
		switch {
		case math.IsInf(f.Low, -1) && math.IsInf(f.High, 1):
			target, verdict = "none", ""
		case math.IsInf(f.Low, -1):
			target = fmt.Sprintf("at most %g", f.High)
		case math.IsInf(f.High, 1):
			target = fmt.Sprintf("at least %g", f.Low)
		}
		switch {
		case f.KnownMiss && f.Met():
			verdict = "ok, though listed as a known miss"
		case f.KnownMiss:
			verdict = "known miss"
		case !f.Met():
			verdict, missed = "MISSED", append(missed, strings.TrimSpace(f.Name))
		}
		fmt.Fprintf(table, "%s\t%.1f %s\t%s\t%s\n", f.Name, f.Value, f.Unit, target, verdict)
	}
	if err := table.Flush(); err != nil || len(missed) == 0 {
		return err
	}
	return fmt.Errorf("these targets were missed: %s", strings.Join(missed, "; "))
}
