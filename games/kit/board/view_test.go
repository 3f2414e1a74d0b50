package board_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ranking"
)

// field enters P1 with 100 points, P2 with 99, and so on.
func field(w *bottest.World, size int) (players []*bottest.Player) {
	for i := range size {
		players = append(players, scoring(w, "P"+strconv.Itoa(i+1), 100-i))
	}
	return players
}

func TestScopeAndPeriodKeyATable(t *testing.T) {
	for want, table := range map[ranking.Table[int]]board.Table[int]{
		"darts":                  board.Of[int]("darts", board.Everyone(), board.AllTime()),
		"darts/2923":             board.Of[int]("darts", board.Everyone(), board.Week(2923)),
		"darts/3":                board.Of[int]("darts", board.Everyone(), board.Round(3)),
		"darts/season/3":         board.Of[int]("darts", board.Everyone(), board.Season(3)),
		"darts/here/7":           board.Of[int]("darts", board.Here(games.ChatID(7)), board.AllTime()),
		"darts/guild/7/2923":     board.Of[int]("darts", board.Guild(7), board.Week(2923)),
		"darts/guild/7/season/3": board.Of[int]("darts", board.Guild(7), board.Season(3)),
	} {
		assert.Equal(t, want, table.Table)
	}
}

func TestEveryPageNamesItselfAndHasTheViewersRow(t *testing.T) {
	run(t, func(w *bottest.World) {
		viewer := field(w, 23)[14]
		viewer.Say("/darts")
		viewer.Sees("Page 1 of 3", "🥇 P1 · 100\n", "10. P10 · 91\n⋯\n15. P15 · 86 👈\n", "Your place: 15 of 23")
		viewer.FitsPhone()
		viewer.Tap("2 ▶️")
		viewer.Sees("Page 2 of 3", "14. P14 · 87\n15. P15 · 86 👈\n16. P16")
		viewer.Lacks("⋯", "P10", "P21")
		viewer.Tap("3 ▶️")
		viewer.Sees("Page 3 of 3", "15. P15 · 86 👈\n⋯\n21. P21", "23. P23")
		viewer.Visit("darts", "top", 0, 1<<40)
		viewer.Sees("Page 3 of 3")
	})
}

func TestAPastWeeksPagerStaysInThatWeek(t *testing.T) {
	run(t, func(w *bottest.World) {
		viewer := field(w, 11)[0]
		w.Skip(3 * day)
		viewer.Say("/darts")
		viewer.Sees("Nobody has a result")
		viewer.Taps("Week before", "2 ▶️")
		viewer.Sees("4 Jan", "Page 2 of 2", "11. P11")
	})
}

func TestUnderThePeopleStandsTheOneBenchmarkThatTheViewerHasYetToPass(t *testing.T) {
	run(t, func(w *bottest.World) {
		players, newcomer := field(w, 5), w.Player(bottest.Direct, "Ann", "en")
		newcomer.Say("/darts")
		for viewer, want := range map[*bottest.Player]string{newcomer: "1", players[4]: "98", players[2]: "98", players[1]: "200"} {
			viewer.Visit("darts", "par", 0)
			text := viewer.Screen().Text
			assert.True(w.T, strings.HasPrefix(text, "🥇 P1 · 100\n🥈 P2 · 99"), text)
			assert.True(w.T, strings.HasSuffix(text, "\nTo beat: par "+want), text)
			assert.Equal(w.T, 1, strings.Count(text, "par "), text)
		}
		champion := scoring(w, "Zed", 201)
		champion.Visit("darts", "par", 0)
		champion.Lacks("par ")

		newcomer.As("darts", func(w games.World) error {
			games.RivalsSetting.Record().Put(w, games.Chosen{})
			return nil
		})
		newcomer.Visit("darts", "par", 0)
		newcomer.Lacks("par ")
	})
}
