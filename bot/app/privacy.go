package app

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/bot/internal/doctor"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/internal/config"
)

func retentionOf(c config.Config) time.Duration {
	return time.Duration(c.RetentionWeeks) * 7 * 24 * time.Hour
}

func privacyOf(c config.Config) menu.Privacy {
	privacy := menu.Privacy{URL: c.PrivacyURL}
	if c.Backups.Dir != "" {
		privacy.Backups = c.Backups.Span()
	}
	return privacy
}

// printPolicy prints what /privacy shows, so that the published text and the bot's say the same.
func (hosted gameList) printPolicy(cmd *cobra.Command, c config.Config, _ []string) error {
	catalog, _, err := hosted.catalog(c)
	if err != nil {
		return err
	}
	policy := games.Join("\n\n", games.T("privacy.title"), privacyOf(c).Text(retentionOf(c)))
	for _, lang := range catalog.Langs() {
		speaker := words.Speaker{Catalog: catalog, Lang: lang, Log: slog.Default()}
		fmt.Fprintf(cmd.OutOrStdout(), "%s\n\n", speaker.String(policy))
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "Add your name and a way to reach you, publish the text, and put its address into privacy_url.")
	return nil
}

func examinePolicy(ctx context.Context, c config.Config, r *doctor.Report) {
	r.Section("Privacy")
	if c.PrivacyURL == "" {
		r.Note("Both platforms require a published privacy policy. Publish what `gatehouse privacy` prints, and set privacy_url.")
	} else if err := openPage(ctx, c.PrivacyURL); err != nil {
		r.Fault("The privacy policy cannot be opened: %v\nPublish what `gatehouse privacy` prints there, or change privacy_url.", err)
	} else {
		r.OK("The privacy policy's address opens.")
	}
	r.Note("The platforms ask for stored data to be encrypted.\n" +
		"Gatehouse cannot check that: keep the store and its backups on encrypted disks.")
}

func openPage(ctx context.Context, address string) error {
	ctx, cancel := context.WithTimeout(ctx, remote.CallTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("its server answers %s", response.Status)
	}
	return nil
}
