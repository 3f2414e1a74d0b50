package all_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence"
	"gatehouse/games/outvaders"
	"gatehouse/games/portal"
	"gatehouse/games/slash"
)

// next picks a button as a player in a hurry does: the highlighted one or another move,
// and from the last row only if there is no other.
func next(screen bottest.Message, luck *rand.Rand) bottest.Button {
	unusable := func(b bottest.Button) bool { return b.Disabled || b.Danger || b.URL != "" || b.Copy != "" }
	moves := slices.DeleteFunc(slices.Concat(screen.Rows[:len(screen.Rows)-1]...), unusable)
	if len(moves) == 0 {
		return slices.DeleteFunc(screen.Buttons(), unusable)[0]
	}
	obvious := slices.DeleteFunc(slices.Clone(moves), func(b bottest.Button) bool { return !b.Primary })
	if len(obvious) > 0 && luck.IntN(3) > 0 {
		moves = obvious
	}
	return moves[luck.IntN(len(moves))]
}

// With a delay of 300 ms each way, a tap's screen arrives after the next tap has left, so each tap is on the screen before last.
func TestAPlayerWhoTapsFastIsNotToldThatTheScreenIsOutOfDate(t *testing.T) {
	const taps, pause = 1000, 400 * time.Millisecond
	for _, game := range []games.Game{outvaders.New(), slash.New(), defence.New(""), portal.New()} {
		for behind, delay := range []string{"no delay", "300 ms each way"} {
			t.Run(game.Info().Name+"/"+delay, func(t *testing.T) {
				bottest.Run(t, bottest.Setup{Games: []games.Game{game}, TapsPerSecond: 10}, func(w *bottest.World) {
					p, luck := w.Player(bottest.Direct, "Ann", "en"), rand.New(rand.NewPCG(1, 2))
					p.Say("/" + game.Info().Name)
					seen := slices.Repeat([]bottest.Message{p.Screen()}, behind+1)
					var told, warned, ignored int
					for range taps {
						w.Pass(pause)
						before := p.Screen()
						seen = append(seen[1:], before)
						button := next(seen[0], luck)
						p.Press(seen[0], button)
						switch toast := p.Toast(); {
						case strings.Contains(toast, "out of date"):
							told++
						case strings.Contains(toast, "Things have changed"):
							warned++
						case toast == "" && assert.ObjectsAreEqual(before, p.Screen()):
							ignored++
						}
					}
					w.T.Logf("of %d taps: %d told out of date, %d refused with a warning, %d ignored in silence", taps, told, warned, ignored)
					assert.Less(w.T, float64(told)/taps, 0.02)
					if behind == 0 {
						assert.Less(w.T, float64(ignored)/taps, 0.03)
					}
				})
			})
		}
	}
}
