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
		words := screen.Text
		for _, b := range screen.Buttons() {
			words += " | " + b.Label
		}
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
