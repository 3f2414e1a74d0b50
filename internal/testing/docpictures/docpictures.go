// Package docpictures makes the pictures of docs/images from screens that tests play to:
//
//	go test ./bot/app ./games/portal/internal/scenarios -run DocsPicture -pictures
package docpictures

import (
	"bytes"
	"flag"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
)

var write = flag.Bool("pictures", false, "write the pictures of docs/images anew")

// Keep checks that a screen has a picture, and with -pictures writes it to docs/images.
func Keep(tb testing.TB, name string, m bottest.Message) {
	tb.Helper()
	_, err := png.DecodeConfig(bytes.NewReader(m.Picture))
	require.NoError(tb, err, "%s:\n%s", name, m)
	if *write {
		module, err := exec.CommandContext(tb.Context(), "go", "env", "GOMOD").Output()
		require.NoError(tb, err)
		require.NoError(tb, os.WriteFile(filepath.Join(filepath.Dir(string(module)), "docs", "images", name+".png"), m.Picture, 0o600))
	}
}
