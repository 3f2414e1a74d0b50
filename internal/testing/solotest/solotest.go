// Package solotest holds the steps and checks that the tests of Outvaders and Hack & Slash have in common.
package solotest

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/omen"
)

// ChooseOmen sets the omen of a table's open week.
func ChooseOmen(p *bottest.Player, table board.Weekly, id omen.ID) {
	p.As(table.Name, func(w games.World) error {
		omen.Choose(w, table.Name, table.Week(w), id)
		return nil
	})
}

// LooksDiffer has a player whose run is over share it in the plain look and in each that is sold,
// and checks that no two pictures are alike.
// shared returns the scene of the player's last shared result.
func LooksDiffer(p *bottest.Player, game games.Game, shared func() []byte) {
	t, name := p.World().T, game.Info().Name
	t.Helper()
	_, sold := game.(games.LookSeller).Looks()
	seen := map[string]string{}
	for _, look := range append(sold, games.Look{}) {
		p.As(name, func(w games.World) error {
			looks.Wear(w, w.Player(), name, look.Name)
			return nil
		})
		p.Say("/" + name)
		p.Tap("Share")
		pixels := string(game.(games.Sharer).SharedPicture(shared()).Paint(nil).Pix)
		if other, alike := seen[pixels]; alike {
			t.Errorf("the look %q is painted as %q is", look.Name, other)
		}
		seen[pixels] = look.Name
	}
}

var (
	emoji = regexp.MustCompile(`[\x{1F000}-\x{1FAFF}\x{2190}-\x{21FF}\x{2300}-\x{23FF}\x{2600}-\x{27BF}\x{2B00}-\x{2BFF}]` +
		`|.\x{FE0F}?\x{20E3}`) // the second are keycaps
	number = regexp.MustCompile(`\d+(?:[.,\s\x{202F}/]\d+)*`)
)

// AreCalm checks that nineteen screens in twenty have at most 22 emoji and 12 numbers with their buttons, and 8 lines.
func AreCalm(tb testing.TB, what string, screens []bottest.Message) {
	tb.Helper()
	require.GreaterOrEqual(tb, len(screens), 100, "the screens of %s", what)
	var emojis, numbers, lines []int
	for _, screen := range screens {
		parts := []string{screen.Text}
		for _, b := range screen.Buttons() {
			parts = append(parts, b.Label)
		}
		words := strings.Join(parts, " | ")
		emojis = append(emojis, len(emoji.FindAllString(words, -1)))
		numbers = append(numbers, len(number.FindAllString(emoji.ReplaceAllString(words, "|"), -1)))
		lines = append(lines, 1+strings.Count(screen.Text, "\n"))
	}
	most := func(counts []int) int { return slices.Sorted(slices.Values(counts))[len(counts)*19/20] }
	tb.Logf("%s, %d screens: %d emoji, %d numbers, %d lines", what, len(screens), most(emojis), most(numbers), most(lines))
	assert.LessOrEqual(tb, most(emojis), 22, "the emoji of %s", what)
	assert.LessOrEqual(tb, most(numbers), 12, "the numbers of %s", what)
	assert.LessOrEqual(tb, most(lines), 8, "the lines of %s", what)
}

// Pilot has a player give the command that a game's pilot would.
func Pilot(p *bottest.Player, game games.Game) {
	name := game.Info().Name
	p.World().T.Helper()
	p.As(name, func(w games.World) error {
		_, err := game.Handle(w, game.(games.Piloted).Pilot(w))
		return err
	})
}

// Blows returns what a way of playing deals in ten minutes at three seconds a tap, as a mean over some hours.
// play makes one or more taps, and returns how many.
func Blows(w *bottest.World, game games.Game, play func(*bottest.Player) int) float64 {
	const tenMinutes, played = 200, 2400
	p, taps, dealt := w.Player(bottest.Direct, "Ann", "en"), 0, 0
	for p.Say("/" + game.Info().Name); taps < played; {
		taps += play(p)
	}
	for event, wound := range game.(games.Communal).Activity().Blows {
		dealt += wound * len(p.Events(event))
	}
	return float64(dealt) * tenMinutes / float64(taps)
}

// MissionsAreDone checks that each of a game's missions is worded and leads to a screen, that none is done
// before play is called, and that play emits the events that do each.
func MissionsAreDone(p *bottest.Player, game games.Game, play func()) {
	tb, missions := p.World().T, game.(games.Awarder).Awards().Missions
	tb.Helper()
	for _, m := range missions {
		p.Visit(m.Place.Game, m.Place.Name, m.Place.Args...)
		assert.Empty(tb, p.Toast(), m.Name)
		p.As(m.Place.Game, func(w games.World) error {
			assert.False(tb, m.Done(w), m.Name)
			w.Notify(w.Player(), games.Notice{Text: m.About.N("n", m.Goal), Label: m.Label, Place: m.Place})
			return nil
		})
	}
	play()
	for _, m := range missions {
		reached := len(p.Events(m.Event))
		if m.Measure == games.Highest {
			reached = slices.Max(append(p.Events(m.Event), 0))
		}
		assert.GreaterOrEqual(tb, reached, m.Goal, m.Name)
		p.As(m.Place.Game, func(w games.World) error {
			assert.True(tb, m.Done(w), m.Name)
			return nil
		})
	}
}
