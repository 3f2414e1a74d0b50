package slash

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games/kit/dice"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/games/slash/internal/sim"
)

// announced returns what a screen says of an attack: on its button, and for a stinger or a special also in the line of forecasts.
func announced(screen bottest.Message, in rules.Input) string {
	button, _ := screen.Find(inputEmoji[in])
	line := regexp.MustCompile(`Damage:.*?` + inputEmoji[in] + `(\d+\+\d+)`).FindStringSubmatch(screen.Text)
	if line == nil {
		return button.Label
	}
	return strings.TrimPrefix(line[1], "0+") + "⚡ " + button.Label
}

// robotHealth adds up the health of the robots on the lane and at the doors.
func robotHealth(f *rules.Fight) (total int) {
	for _, r := range f.Lane {
		total += r.Health
	}
	for _, kind := range f.Waiting {
		total += kind.Stats().Health
	}
	return total
}

func TestEveryAttackDoesWhatItsForecastSays(t *testing.T) {
	attacks := []rules.Input{rules.Light, rules.Heavy, rules.LightStinger, rules.HeavyStinger, rules.Parry, rules.CastBolt, rules.CastPulse, rules.CastStorm}
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, damage, checked := fighting(w), regexp.MustCompile(`(?:(\d+)\+)?\d+⚡`), map[rules.Input]int{}
		for i, run := range positions(12 * len(attacks)) {
			in, before := attacks[i%len(attacks)], run.Fight
			if before.Allows(in) != nil {
				continue
			}
			setRun(ann, run)
			said := announced(ann.Screen(), in)
			play(ann, in)
			after := saved(ann).Run.Fight
			assert.Equal(w.T, strings.Contains(said, "💔"), after.Last.Hurt > 0, "whether %q hurt the fighter", said)
			dealt := damage.FindStringSubmatch(said)
			require.Equal(w.T, dealt != nil, after.Last.Landed(), "whether %q landed", said)
			if dealt == nil {
				continue
			}
			ann.Sees(": " + dealt[0] + ".")
			assert.Equal(w.T, strings.Contains(said, "💣"), after.Last.Overloaded > 0, "whether %q overloaded a robot", said)
			if physical, _ := strconv.Atoi(dealt[1]); after.Last.Blasts == 0 {
				assert.Equal(w.T, physical, robotHealth(&before)-robotHealth(&after), "the health that %q took", said)
			}
			checked[in]++
		}
		for _, in := range attacks {
			assert.GreaterOrEqual(w.T, checked[in], 3, "the hits of %s", inputEmoji[in])
		}
	})
}

// positions returns fights of the thinking player's before the boss, under each omen and none, with the charge for any special.
func positions(count int) (runs []*rules.Run) {
	for seed := dice.Dice(0); len(runs) < count; seed++ {
		run, player := rules.NewRun(rules.Seeds{Rooms: seed, Dice: seed}).Under(rules.Omen(int(seed)%(rules.Omens+1))), sim.LookingAhead(1, seed)
		for !run.Over() && run.Room < rules.Rooms && len(runs) < count {
			if run.Phase == rules.Choosing {
				_ = run.Choose(0)
				continue
			}
			if run.Beats%7 == 3 {
				charged := *run
				charged.Fight.Fighter.Sparks = 3 * rules.SparksPerLevel
				runs = append(runs, &charged)
			}
			_ = run.Play(player(&run.Fight))
		}
	}
	return runs
}
