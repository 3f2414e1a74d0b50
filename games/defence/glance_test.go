package defence

import (
	"bytes"
	"image/gif"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/rules"
)

// followHighlight taps the highlighted button of a match under way, and reports whether the match was under way.
func followHighlight(p *bottest.Player) bool {
	if m := currentMatch(p); m.Ended() {
		return false
	}
	buttons := p.Screen().Buttons()
	i := slices.IndexFunc(buttons, func(b bottest.Button) bool { return b.Primary })
	if i < 0 {
		i = slices.IndexFunc(buttons, func(b bottest.Button) bool { return strings.Contains(b.Label, "Back") })
	}
	require.GreaterOrEqual(p.World().T, i, 0, "nothing is highlighted:\n%s", p.Screen())
	p.Press(p.Screen(), buttons[i])
	return true
}

func TestWhoeverFollowsTheHighlightBeatsTheEasyBot(t *testing.T) {
	const matches, mostTaps = 12, 100
	for _, side := range []string{"Defence", "Attack"} {
		run(t, bottest.Setup{}, func(w *bottest.World) {
			won, taps := 0, 0
			for range matches {
				ann := inLobby(w, "Ann")
				ann.Taps("A bot", side, "Start")
				for ; followHighlight(ann); taps++ {
					require.Less(w.T, taps, matches*mostTaps, "the highlights go round in a circle:\n%s", ann.Screen())
				}
				if ann.Screen().Has("You win") {
					won++
				}
			}
			w.T.Logf("%s: %d of %d won, with %d taps a match", side, won, matches, taps/matches)
			assert.GreaterOrEqual(w.T, 4*won, 3*matches, side)
		})
	}
}

var (
	emoji  = regexp.MustCompile(`.\x{fe0f}?\x{20e3}|[\x{1F000}-\x{1FAFF}\x{2190}-\x{21FF}\x{2300}-\x{23FF}\x{2600}-\x{2BFF}]`)
	number = regexp.MustCompile(`\d+(?:[.,/]\d+)*`)
)

// Hints make a screen fuller, and the easy bot keeps them on. Bars count as emoji here.
func TestScreensStayCalmToTheEndOfALongMatch(t *testing.T) {
	run(t, bottest.Setup{Pictures: true}, func(w *bottest.World) {
		var emojis, numbers, lines []int
		for _, side := range []string{"Defence", "Attack"} {
			ann := inLobby(w, "Ann")
			ann.Taps("A bot", side, "30", "Pick a map", "Atoll", "Start", "Menu", "Animate", "Back")
			for followHighlight(ann) {
				screen := ann.Screen()
				all := screen.Text
				for _, b := range screen.Buttons() {
					all += "\n" + b.Label
				}
				emojis, numbers = append(emojis, len(emoji.FindAllString(all, -1))), append(numbers, len(number.FindAllString(all, -1)))
				lines = append(lines, strings.Count(screen.Text, "\n")+1)
				ann.FitsPhone()
			}
		}
		most := func(counts []int) int { return slices.Sorted(slices.Values(counts))[len(counts)*19/20] }
		w.T.Logf("19 in 20 of %d screens: %d emoji, %d numbers, %d lines", len(lines), most(emojis), most(numbers), most(lines))
		assert.LessOrEqual(w.T, most(emojis), 22)
		assert.LessOrEqual(w.T, most(numbers), 12)
		assert.LessOrEqual(w.T, most(lines), 8)
	})
}

func moves(p *bottest.Player) bool { return bytes.HasPrefix(p.Screen().Picture, []byte("GIF")) }

func TestEachWavePlaysOnceOnAScreenThatTakesTheNextMove(t *testing.T) {
	run(t, bottest.Setup{Pictures: true}, func(w *bottest.World) {
		ann, boris := friends(w)
		takeTurn(ann)
		require.False(w.T, moves(boris), "no wave has run")
		takeTurn(boris)
		require.True(w.T, moves(ann) && moves(boris), "both see the wave")
		film, err := gif.DecodeAll(bytes.NewReader(ann.Screen().Picture))
		require.NoError(w.T, err)
		assert.Greater(w.T, len(film.Image), 10)
		ann.Tap("End turn")
		assert.False(w.T, moves(ann) || moves(boris), "both have seen it")

		cleo := inLobby(w, "Cleo")
		cleo.Taps("A bot", "Attack", "Start", "Launch")
		require.True(w.T, moves(cleo) && cleo.Offers("Resend wave"), "a bot's quick turn does not hide the wave")
		cleo.Tap("Faster")
		assert.False(w.T, moves(cleo), "a move shows the board at once")
	})
}

func TestTheAnimationCanBeSwitchedOff(t *testing.T) {
	run(t, bottest.Setup{Pictures: true}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Taps("Quick match", "Menu", "✅ Animate", "Back", "Place them", "End turn")
		require.NotEmpty(w.T, ann.Screen().Picture)
		require.False(w.T, moves(ann))
		ann.Tap("Replay")
		require.True(w.T, moves(ann), "a replay is still played when it is asked for")
		ann.Taps("Back", "Menu", "⬜ Animate", "Back")
		require.True(w.T, moves(ann))
	})
}

func TestTheCommandReopensAMatchButNotAResult(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Tap("Quick match")
		ann.Say("/defence")
		ann.Sees("Place your towers")
		playOut(ann)
		ann.Say("/defence")
		ann.Sees("Quick match", "Endless")
		ann.Taps("Last result", "Turret's-eye replay: +")
		ann.Sees("Doubled")
	})
}

func TestAWinOnTheEasierSideEarnsLessRating(t *testing.T) {
	gained := map[rules.Side]int{}
	for _, winning := range []rules.Side{rules.Defender, rules.Attacker} {
		run(t, bottest.Setup{}, func(w *bottest.World) {
			players := []*bottest.Player{inLobby(w, "Ann"), inLobby(w, "Boris")}
			seek(players[0])
			seek(players[1])
			players[0].Tap("Ready")
			m := currentMatch(players[0])
			if m.Seats[rules.Defender].Player != players[0].ID() {
				slices.Reverse(players)
			}
			sides := games.Record[career.Sides](duel.SidesPrefix + rules.Maps[m.State.Map].Name)
			players[0].As("defence", func(w games.World) error { sides.Put(w, career.Sides{Held: 250, Razed: 650}); return nil })
			takeTurn(players[rules.Defender])
			takeTurn(players[rules.Attacker])
			changeMatch(players[0], func(s *rules.State) {
				s.Wave, s.Base, s.Battle.Might = s.Waves(), s.FullBase(), 1
				if winning == rules.Attacker {
					s.Base, s.Battle.Might = 1, 5000
				}
			})
			playOut(players...)
			gained[winning] = storedProfile(players[winning]).Gained
			after := bottest.Stored(w, sides)
			assert.Equal(w.T, career.Sides{Held: 251 - int(winning), Razed: 650 + int(winning)}, after)
		})
	}
	assert.Equal(t, map[rules.Side]int{rules.Defender: 22, rules.Attacker: 10}, gained, "of 32 points, at odds of 3 to 7")
}

// BenchmarkTheScreenAfterAWave reports what the animation adds to that screen, from the tap to the finished file.
func BenchmarkTheScreenAfterAWave(b *testing.B) {
	w := bottest.Open(b, bottest.Setup{Games: []games.Game{New("")}, Pictures: true})
	ann, _ := friends(w)
	changeMatch(ann, func(s *rules.State) {
		for _, move := range append(s.SoundOpening(), rules.Move{Act: rules.End}, rules.Move{Act: rules.End}) {
			require.NoError(b, s.Apply(s.Turn, move))
		}
	})
	took, size := map[bool]time.Duration{}, map[bool]int{}
	for b.Loop() {
		for _, still := range []bool{false, true} {
			ann.As("defence", func(w games.World) error {
				duel.ChangeProfile(w, w.Player(), func(p *duel.Profile) { p.Still = still })
				return nil
			})
			began := time.Now()
			ann.Say("/defence")
			took[still], size[still] = took[still]+time.Since(began), len(ann.Screen().Picture)
			require.Equal(b, !still, moves(ann))
		}
	}
	b.ReportMetric(float64(took[false])/float64(took[true]), "animated/still")
	b.ReportMetric(float64((took[false]-took[true]).Microseconds())/1000/float64(b.N), "ms-added")
	b.ReportMetric(float64(size[false])/1000, "kB-animated")
	b.ReportMetric(float64(size[true])/1000, "kB-still")
}
