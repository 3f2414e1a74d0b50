package bottest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
)

type (
	sound      struct{ Ear }
	misspelt   struct{ Ear }
	lengthened struct{ Ear }
	mistyped   struct{ Ear }
	halved     struct{ Ear }
	pointed    struct{ Ear }
	shadowed   struct{ sound }
)

func (sound) Forget(games.World) error            { return nil }
func (sound) Wake(games.World, games.Timer) error { return nil }
func (sound) Pay(games.World) error               { return nil }
func (sound) Forge() int                          { return 0 }
func (misspelt) Froget(games.World) error         { return nil }
func (lengthened) ForgetPlayer(games.World) error { return nil }
func (mistyped) Forget(games.World)               {}
func (halved) Exclude(games.World) error          { return nil }
func (*pointed) Forget(games.World) error         { return nil }
func (shadowed) Forgett(games.World) error        { return nil }

// A listener keeps the errors of a test, in place of failing it.
type listener struct {
	testing.TB
	errors []string
}

func (l *listener) Errorf(format string, args ...any) {
	l.errors = append(l.errors, fmt.Sprintf(format, args...))
}

func TestAMethodThatNearlyMatchesAnOptionalInterfaceFailsTheTest(t *testing.T) {
	for game, want := range map[games.Game]string{
		misspelt{}:   "Froget does not count for games.Forgetter: it must be named Forget",
		lengthened{}: "it must be named Forget",
		shadowed{}:   "Forgett does not count",
		mistyped{}:   "it must be a func(games.World) error",
		halved{}:     "games.Excluder: another method",
		pointed{}:    "pointer receiver",
		&pointed{}:   "",
		sound{}:      "",
	} {
		t.Run(fmt.Sprintf("%T", game), func(t *testing.T) {
			heard := &listener{TB: t}
			Open(heard, Setup{Games: []games.Game{game}})
			if want == "" {
				assert.Empty(t, heard.errors)
				return
			}
			require.Len(t, heard.errors, 1)
			assert.Contains(t, heard.errors[0], want)
		})
	}
}

func TestEveryOptionalInterfaceIsListed(t *testing.T) {
	// These are the game itself, and what the engine hands to it.
	listed := []string{"Game", "Reader", "World", "Repair", "AccountReader", "ContestReader", "LanguageReader"}
	for _, known := range optional {
		listed = append(listed, known.Name())
	}
	files, err := filepath.Glob("../../games/*.go")
	require.NoError(t, err)
	files = append(files, "../../games/kit/ledger/ledger.go")
	var declared []string
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, found := range regexp.MustCompile(`(?m)^type ([A-Z]\w*) interface`).FindAllSubmatch(source, -1) {
			declared = append(declared, string(found[1]))
		}
	}
	assert.ElementsMatch(t, declared, listed)
}
