package app

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/internal/config"
)

func TestWhateverReplacesTheStoreLeavesItAsItWasSetUp(t *testing.T) {
	t.Parallel()
	service, volume := os.Geteuid(), t.TempDir()
	if service == 0 {
		service = 65532
	}
	file, link := filepath.Join(volume, "world.db"), filepath.Join(t.TempDir(), "gatehouse.db")
	require.NoError(t, errors.Join(os.Rename(sampleFile(t, "midplay2"), file), os.Symlink(file, link)))
	require.NoError(t, errors.Join(os.Chown(volume, service, -1), os.Chown(file, service, -1), os.Chmod(file, 0o640)))
	settings := settingsAt(t, link, eventsSnapshot().Left)
	settings.Backups.Dir = filepath.Join(volume, "backups")
	ownerOf := func(path string) int { return int(must(os.Stat(path)).Sys().(*syscall.Stat_t).Uid) }
	after := func(step string, mode fs.FileMode, run func(*cobra.Command, config.Config, []string) error) {
		_, err := quietly(t, func(cmd *cobra.Command) error { return run(cmd, settings, []string{"testdata/format2.backup"}) })
		require.NoError(t, err, step)
		assert.Equal(t, file, must(os.Readlink(link)), step)
		assert.Equal(t, mode, must(os.Stat(file)).Mode(), step)
		for _, path := range slices.Concat([]string{file, settings.Backups.Dir}, must(filepath.Glob(settings.Backups.Dir+"/*"))) {
			assert.Equal(t, service, ownerOf(path), "%s: %s", step, path)
		}
	}
	after("an upgrade", 0o640, hosted.compact)
	after("compact", 0o640, hosted.compact)
	after("restore", 0o640, hosted.restore)
	require.NoError(t, os.Remove(file))
	after("the restore of a lost file", 0o600, hosted.restore)
}
