package app

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/store/postgres"
)

// healthLimit outlasts the server's own look at a store that is away.
const healthLimit = 5 * time.Second

// health prints the /healthz of the server on this machine. A store file's socket has it too, so that needs no open port.
func health(cmd *cobra.Command, c config.Config, _ []string) error {
	client, host := &http.Client{Transport: &http.Transport{}}, c.OpsListen // never through a proxy
	switch {
	case c.OpsListen != config.Off:
	case postgres.IsURL(c.StoreLocation):
		return errors.New("a server on PostgreSQL is asked on ops.listen: set that, such as to 127.0.0.1:9090")
	default:
		client, host = backup.Client(c.StoreLocation), "gatehouse"
	}
	client.Timeout = healthLimit
	request, err := http.NewRequestWithContext(cmd.Context(), http.MethodGet, "http://"+host+"/healthz", nil)
	if err != nil {
		return err
	}
	answer, err := fetch(client, request)
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "%s", answer)
	}
	return err
}
