package app

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/internal/testing/rig"
)

// listing matches a block of the manual whose first line names its file.
var listing = regexp.MustCompile("(?s)```\\w*\n(?://|#) (\\S+)\n(.*?)```")

// guides are today's guide and that of each release.
var guides = map[string]string{"today": "../../docs/adding-a-game.md", "1d7c6dd": "testdata/adding-a-game.1d7c6dd.md"}

func TestAStrangersModuleHostsAndPlaysItsOwnGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	t.Parallel()
	for release, path := range guides {
		t.Run(release, func(t *testing.T) { buildAndPlay(t, string(must(os.ReadFile(path)))) })
	}
}

func buildAndPlay(t *testing.T, guide string) {
	root, module := must(filepath.Abs("../..")), t.TempDir()
	files := map[string]string{"go.sum": string(must(os.ReadFile(filepath.Join(root, "go.sum"))))}
	for _, block := range listing.FindAllStringSubmatch(guide, -1) {
		files[block[1]] = strings.ReplaceAll(block[2], "../gatehouse", root)
	}
	assert.Less(t, strings.Count(files["cmd/well/main.go"], "\n"), 15, "the lines of main")
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(module, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(module, name), []byte(text), 0o600))
	}
	for _, args := range [][]string{{"test", "-mod=mod", "-vet=off", "."}, {"build", "-mod=mod", "-o", "hosted", "./cmd/well"}} {
		cmd := exec.CommandContext(t.Context(), "go", args...)
		cmd.Dir = module
		output, err := cmd.CombinedOutput()
		require.NoError(t, err, "go %v:\n%s", args, output)
	}

	h, program := newHost(t), filepath.Join(module, "hosted")
	process, err := rig.Start(h.dir, h.Env(rig.Telegram), program)
	require.NoError(t, err)
	t.Cleanup(process.Kill)
	user := h.User(rig.Telegram, 1)
	require.NoError(t, user.Say(t.Context(), "/start"))
	assert.Contains(t, user.Screen().Text, "Outvaders")
	for _, label := range []string{"The well", "Draw water"} {
		key, _ := user.Screen().Find(label)
		require.NoError(t, user.Press(t.Context(), key))
	}
	assert.Contains(t, user.Screen().Text, "1 bucket.")
	check := exec.CommandContext(t.Context(), program, "check")
	check.Dir, check.Env = h.dir, rig.Environ()
	output, err := check.CombinedOutput()
	assert.NoError(t, err, "%s", output)
}
