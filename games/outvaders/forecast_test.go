package outvaders

import (
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games/outvaders/internal/rules"
)

func TestAnAttackDealsWhatItsButtonSays(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, label, checked := flying(w, winnable(rules.Hunter)), regexp.MustCompile(`(?:Attack for|Finish it with) (\d+)`), 0
		for run := saved(ann).Run; !run.Over(); run = saved(ann).Run {
			said, move := label.FindStringSubmatch(ann.Screen().String()), advice(run)
			follow(ann, run)
			if move.Verb == fight.Verb() && rules.Act(move.Args[0]) == rules.Attack {
				after := saved(ann).Run
				require.Equal(w.T, said[1], strconv.Itoa(after.Battle.Story[0].Amount))
				if after.Phase == rules.Fighting {
					require.Regexp(w.T, `Your \w+ hits their \w+ for `+said[1]+`\b`, ann.Screen().Text)
				}
				checked++
			}
		}
		require.Greater(w.T, checked, 10)
	})
}

func TestLastWeeksPracticeButtonSpendsNoRankedAttempt(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		ann.Taps("Table", "ranked")
		giveUp(ann)
		w.Skip(7 * 24 * time.Hour)
		ann.Tap("practice")
		ann.Told("A new week has begun")
		ann.Sees("Weekly sector · ranked")
	})
}
