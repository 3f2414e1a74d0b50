package app

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/menus"
	"gatehouse/internal/config"
)

// listed returns the lines of a list in testdata, without its comments.
func listed(name string) []string {
	lines := strings.FieldsFunc(string(must(os.ReadFile("testdata/"+name))), func(r rune) bool { return r == '\n' || r == '\r' })
	return slices.DeleteFunc(lines, func(line string) bool { return line[0] == '#' })
}

func commandLineSurface() (surface []string) {
	root := commands(hosted)
	root.PersistentFlags().VisitAll(func(f *pflag.Flag) { surface = append(surface, "flag --"+f.Name) })
	for _, command := range root.Commands() {
		surface = append(surface, "subcommand "+command.Name())
		for _, argument := range command.ValidArgs {
			surface = append(surface, "subcommand "+command.Name()+" "+argument)
		}
		command.Flags().VisitAll(func(f *pflag.Flag) { surface = append(surface, "flag "+command.Name()+" --"+f.Name) })
	}
	for line := range strings.Lines(config.Help()) {
		surface = append(surface, "setting "+strings.Join(strings.Fields(line), " "))
	}
	return surface
}

// routeSurface reads the patterns from the source, since a ServeMux does not list its own.
func routeSurface(t *testing.T) (surface []string) {
	t.Helper()
	route, sources := regexp.MustCompile(`\.Handle(?:Func)?\("([^"]+)"`), os.DirFS("..")
	require.NoError(t, fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !strings.HasPrefix(name, "bottest/") {
			for _, found := range route.FindAllSubmatch(must(fs.ReadFile(sources, name)), -1) {
				surface = append(surface, "route "+string(found[1]))
			}
		}
		return err
	}))
	return surface
}

func TestNothingThatAReleaseOffersIsLost(t *testing.T) {
	released, today := listed("surface.txt"), slices.Concat(commandLineSurface(), routeSurface(t))
	for _, game := range menus.With(hosted.with(config.Config{})...) {
		for _, entry := range game.Entries {
			today = append(today, "command /"+entry.Command)
		}
	}
	withAllGames(t, func(w *bottest.World) {
		boss := w.Admin(bottest.Direct, "en")
		boss.Say("/admin nonsense")
		unknown := boss.Toast()
		require.NotEmpty(w.T, unknown)
		for _, line := range released {
			if !strings.HasPrefix(line, "admin ") {
				continue
			}
			boss.Say("/" + line)
			if boss.Toast() != unknown {
				today = append(today, line)
			}
		}
	})
	assert.Empty(t, slices.DeleteFunc(released, func(line string) bool { return slices.Contains(today, line) }), "these are lost")
}
