package app

import (
	"flag"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"gatehouse/internal/backup"
	"gatehouse/internal/testing/pgtest"
	"gatehouse/internal/testing/rig"
	"gatehouse/store"
	"gatehouse/store/postgres"
)

var upgradeKills = flag.Int("upgrade.kills", 6, "at how many moments an upgrade is killed")

// layFormat1 puts the released sample at a location, as that release stores it.
func (h *host) layFormat1(location string) {
	if !postgres.IsURL(location) {
		h.must(os.WriteFile(location, unzipped("testdata/format1.db.gz"), 0o600))
		return
	}
	pgtest.Exec(h, location, `
		DROP TABLE IF EXISTS gatehouse_format, gatehouse_values, gatehouse_counters;
		CREATE TABLE gatehouse_format (version integer NOT NULL);
		CREATE TABLE gatehouse_values (key bytea PRIMARY KEY, value bytea NOT NULL) WITH (fillfactor = 70);
		CREATE TABLE gatehouse_counters (key bytea PRIMARY KEY, total bigint NOT NULL) WITH (fillfactor = 50);
		INSERT INTO gatehouse_format VALUES (1)`)
	var rows pgx.Batch
	h.must(backup.Read("testdata/format1.backup")(func(item store.Item) error {
		if item.Value != nil {
			rows.Queue(`INSERT INTO gatehouse_values VALUES ($1, $2)`, []byte(item.Key), item.Value)
		} else {
			rows.Queue(`INSERT INTO gatehouse_counters VALUES ($1, $2)`, []byte(item.Key), item.Total)
		}
		return nil
	}))
	conn := must(pgx.Connect(h.Context(), location))
	defer conn.Close(h.Context())
	h.must(conn.SendBatch(h.Context(), &rows).Close())
}

func TestAnUpgradeBacksUpFirstAndOutlastsAKill(t *testing.T) {
	t.Parallel()
	eachStore(t, func(h *host, location string) {
		var released, whole store.Digest
		ignore := func(store.Item) error { return nil }
		h.must(released.Tee(backup.Read("testdata/format1.backup"))(ignore))
		// The page's port is taken, so a server ends right after its upgrade, before it plays.
		taken := must(net.Listen("tcp", "127.0.0.1:0"))
		defer taken.Close()
		h.env = append(h.env, h.Env(rig.Telegram)...)
		h.env = append(h.env, "GATEHOUSE_WEB_LISTEN="+taken.Addr().String())
		var took time.Duration
		for kill := range *upgradeKills + 1 {
			h.layFormat1(location)
			if kill > 0 {
				server := h.command("serve")
				h.must(server.Start())
				time.Sleep(took * time.Duration(kill) / time.Duration(*upgradeKills))
				_ = server.Process.Kill() // it may have ended
				_ = server.Wait()
			}
			if readLive(h.Context(), location, released.Verify) != nil {
				require.NoError(h, readLive(h.Context(), location, whole.Verify), "after kill %d it is neither old nor new", kill)
			}
			began := time.Now()
			output := h.run(1, "cannot serve the page", "serve")
			if kill == 0 {
				took = time.Since(began)
				require.Contains(h, output, "upgraded the store")
				h.must(readLive(h.Context(), location, func(s store.Source) error { return whole.Tee(s)(ignore) }))
			}
			require.NoError(h, readLive(h.Context(), location, whole.Verify), "the upgraded store")
			kept := must(filepath.Glob(h.path("backups/*.backup*")))
			require.Len(h, kept, 1)
			require.NoError(h, released.Verify(backup.Read(kept[0])), "the backup")
			require.Empty(h, must(filepath.Glob(h.path("*partial*"))))
			h.must(os.Remove(kept[0]))
		}
		h.run(0, "the books balance", "check")
		h.run(0, "Restored", "restore", must(filepath.Abs("testdata/format1.backup")))
	})
}
