// Gatehouse is a game bot for Telegram, Discord and a local chat page.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"gatehouse/games"
	"gatehouse/games/outvaders"
	"gatehouse/games/slash"
	"gatehouse/internal/config"
	"gatehouse/store"
)

// hosted is the one list of the games.
func hosted(c config.Config) []games.Game {
	return []games.Game{
		outvaders.New(),
		slash.New(),
	}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	if err := commands().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "gatehouse:", err)
		os.Exit(1)
	}
}

func commands() *cobra.Command {
	var file string
	configured := func(run func(*cobra.Command, config.Config) error) func(*cobra.Command, []string) error {
		return func(cmd *cobra.Command, _ []string) error {
			settings, err := config.Load(file, os.Environ())
			if err != nil {
				return err
			}
			return run(cmd, settings)
		}
	}
	root := &cobra.Command{
		Use: "gatehouse", Short: "A game bot for Telegram, Discord and a local chat page",
		Long: "Gatehouse is a game bot for Telegram, Discord and a local chat page.\nWithout a command it serves; without a token, on the page alone.",
		RunE: configured(serve), SilenceUsage: true, SilenceErrors: true,
	}
	root.PersistentFlags().StringVar(&file, "config", "", "the settings `FILE` (default config.yaml, if there is one)")
	root.AddCommand(
		&cobra.Command{Use: "serve", Short: "Run the bot until it is stopped", Args: cobra.NoArgs, RunE: configured(serve)},
		&cobra.Command{Use: "check", Short: "Check the settings and the store, without contacting a platform", Args: cobra.NoArgs, RunE: configured(check)},
		simulateCommand(),
		&cobra.Command{Use: "version", Short: "Print the version", Args: cobra.NoArgs, Run: func(cmd *cobra.Command, _ []string) {
			fmt.Fprintf(cmd.OutOrStdout(), "gatehouse %s, store format %d, %s\n", version(), store.Format, runtime.Version())
		}},
	)
	return root
}

func version() string {
	if build, found := debug.ReadBuildInfo(); found && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
