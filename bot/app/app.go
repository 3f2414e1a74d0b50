// Package app is the whole program but for its list of games: the subcommands, the settings and the wiring.
package app

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/upkeep"
	"gatehouse/games"
	"gatehouse/internal/config"
	"gatehouse/store"
)

// Settings are those of the operator's settings that a game may need when it is made.
type Settings struct {
	// DonateURL is the donate_url setting, or empty.
	DonateURL string
}

// A gameList makes the games that a program hosts.
type gameList func(Settings) []games.Game

func (hosted gameList) with(c config.Config) []games.Game {
	return hosted(Settings{DonateURL: c.DonateURL})
}

// Main runs the subcommand of the command line, with the games that hosted returns beside the menus.
// After an error it prints that and exits with 1. hosted may be called more than once.
func Main(hosted func(Settings) []games.Game) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	if err := commands(hosted).ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "gatehouse:", err)
		os.Exit(1)
	}
}

func commands(hosted gameList) *cobra.Command {
	var file, target string
	configured := func(run func(*cobra.Command, config.Config, []string) error) func(*cobra.Command, []string) error {
		return func(cmd *cobra.Command, args []string) error {
			settings, err := config.Load(file, os.Environ())
			if err != nil {
				return err
			}
			return run(cmd, settings, args)
		}
	}
	oneFile := func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("give one file: %s", cmd.UseLine())
		}
		return nil
	}
	root := &cobra.Command{
		Use: "gatehouse", Short: "A game bot for Telegram, Discord and a local chat page",
		Long: "Gatehouse is a game bot for Telegram, Discord and a local chat page.\n" +
			"Without a command it serves; without a token, on the page alone.\n\n" +
			"Settings come from config.yaml and from variables, which win:\n" + config.Help(),
		RunE: configured(hosted.serve), SilenceUsage: true, SilenceErrors: true,
	}
	root.PersistentFlags().StringVar(&file, "config", "", "the settings `FILE` (default config.yaml, if there is one)")
	_ = root.MarkPersistentFlagFilename("config", "yaml", "yml") // the flag exists
	mover := &cobra.Command{
		Use:   "migrate --to LOCATION",
		Short: "Copy the stopped store to an empty file or PostgreSQL database, and verify the copy", Args: cobra.NoArgs,
		RunE: configured(func(cmd *cobra.Command, c config.Config, _ []string) error { return migrate(cmd, c, target) }),
	}
	mover.Flags().StringVar(&target, "to", "", "the new store's `LOCATION`: a file, or a postgres:// URL")
	var send bool
	examine := &cobra.Command{
		Use: "doctor", Short: "Check the set-up with Telegram and Discord, and say how to mend it", Args: cobra.NoArgs,
		RunE: configured(func(cmd *cobra.Command, c config.Config, _ []string) error { return hosted.doctor(cmd, c, send) }),
	}
	examine.Flags().BoolVar(&send, "send", false, "also send an admin one of each kind of message and edit")
	var revoked string
	owner := &cobra.Command{
		Use: "owner", Short: "Print a link and a code that make their first user an admin", Args: cobra.NoArgs,
		RunE: configured(func(cmd *cobra.Command, c config.Config, _ []string) error {
			if cmd.Flags().Changed("revoke") {
				return hosted.revokeAdmin(cmd, c, revoked)
			}
			return hosted.inviteAdmin(cmd, c)
		}),
	}
	owner.Flags().StringVar(&revoked, "revoke", "", "take the rights of an `ACCOUNT` instead, such as telegram:42")
	var dryRun bool
	mender := &cobra.Command{
		Use: "repair", Short: "Mend the stopped store's damaged records, from its other records and from backups", Args: cobra.NoArgs,
		RunE: configured(func(cmd *cobra.Command, c config.Config, _ []string) error { return hosted.repair(cmd, c, dryRun) }),
	}
	mender.Flags().BoolVar(&dryRun, "dry-run", false, "only say what it would do")
	root.AddCommand(
		mender,
		&cobra.Command{Use: "health", Short: "Ask the running server for its health", Args: cobra.NoArgs, RunE: configured(health)},
		mover, examine, owner,
		&cobra.Command{
			Use: "privacy", Short: "Print this server's privacy policy in each language, to publish", Args: cobra.NoArgs,
			RunE: configured(hosted.printPolicy),
		},
		&cobra.Command{
			Use: "compact", Short: "Give the stopped store's free room back to the disk",
			Args: cobra.NoArgs, RunE: configured(hosted.compact),
		},
		&cobra.Command{
			Use: "backup FILE", Short: "Write a verified backup of the store, also while it is served",
			Args: oneFile, RunE: configured(backUp),
		},
		&cobra.Command{
			Use: "restore FILE", Short: "Put a backup in place of the stopped store, which is kept",
			Args: oneFile, RunE: configured(hosted.restore),
		},
		&cobra.Command{Use: "serve", Short: "Run the bot until it is stopped", Args: cobra.NoArgs, RunE: configured(hosted.serve)},
		&cobra.Command{
			Use: "check", Short: "Check the settings, the languages and the store, without contacting a platform",
			Args: cobra.NoArgs, RunE: configured(hosted.check),
		},
		&cobra.Command{
			Use: "new-world", Short: "Begin an empty world where an earlier one's store is gone", Args: cobra.NoArgs,
			RunE: configured(hosted.newWorld),
		},
		simulateCommand(hosted.with(config.Config{})),
		&cobra.Command{Use: "version", Short: "Print the version", Args: cobra.NoArgs, Run: func(cmd *cobra.Command, _ []string) {
			fmt.Fprintf(cmd.OutOrStdout(), "gatehouse %s, store format %d with %d migrations, %s\n",
				version(), store.Format, upkeep.CountMigrations(menus.With(hosted.with(config.Config{})...)), runtime.Version())
		}},
	)
	for _, command := range root.Commands() {
		if !strings.Contains(command.Use, " FILE") && command.ValidArgs == nil {
			command.ValidArgsFunction = cobra.NoFileCompletions
		}
	}
	return root
}

// release is set when a release is built.
var release string

func version() string {
	if release != "" {
		return release
	}
	if build, found := debug.ReadBuildInfo(); found && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
