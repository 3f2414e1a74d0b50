package slash

import (
	"cmp"
	"regexp"
	"slices"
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
	attacks := slices.Concat(controlRows[0], controlRows[1], controlRows[3])
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, damage, checked := fighting(w), regexp.MustCompile(`(?:(\d+)\+)?\d+⚡`), map[rules.Input]int{}
		for i, run := range positions(12 * len(attacks)) {
			in, before := attacks[i%len(attacks)], run.Fight
			if !optionsOf(&before)[in].offered() {
				continue
			}
			setRun(ann, run)
			label, said := announced(ann, &before, in)
			play(ann, in)
			after := saved(ann).Run.Fight
			assert.Equal(w.T, strings.Contains(label, "💔"), after.Last.Hurt > 0, "whether %q hurt the fighter", label)
			dealt := damage.FindStringSubmatch(said)
			require.Equal(w.T, dealt != nil, after.Last.Landed(), "whether %q landed", said)
			if dealt == nil {
				continue
			}
			if !saved(ann).Run.Over() {
				ann.Sees("It deals " + dealt[0] + ".")
			}
			if in <= rules.Heavy {
				assert.Contains(w.T, label, " "+dealt[0])
			}
			if after.Last.Hurt > 0 {
				assert.Contains(w.T, said, "you lose "+strconv.Itoa(after.Last.Hurt)+" health")
			}
			assert.Equal(w.T, strings.Contains(label, "💣"), after.Last.Overloaded > 0, "whether %q overloaded a robot", label)
			if physical, _ := strconv.Atoi(dealt[1]); after.Last.Blasts == 0 {
				assert.Equal(w.T, physical, robotHealth(&before)-robotHealth(&after), "the health that %q took", said)
			}
			checked[in]++
		}
		for _, in := range attacks {
			assert.GreaterOrEqual(w.T, checked[in], 3, "the hits of input %d", in)
		}
	})
}

// positions returns fights of the thinking player's before the boss, under each omen and none, with the charge for any special.
func positions(count int) (runs []*rules.Run) {
	for seed := dice.Dice(0); len(runs) < count; seed++ {
		run := rules.NewRun(rules.Seeds{Rooms: seed, Dice: seed}).Under(rules.Omen(int(seed) % (rules.Omens + 1)))
		player := sim.LookingAhead(1, seed)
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

// announced returns what the player is told of an attack: by its button, and by its line of the forecast.
func announced(p *bottest.Player, f *rules.Fight, in rules.Input) (label, line string) {
	p.World().T.Helper()
	label = control(p.Screen(), in).Label
	beat, _ := f.Preview(in)
	name := map[rules.Move]string{rules.Pierce: "Dash through", rules.Rush: "Dash ram", rules.Backlash: "Parry"}[beat.Move]
	p.Tap("What moves do")
	line = regexp.MustCompile(`(?im)^` + cmp.Or(name, moveIDs[beat.Move]) + `: .*$`).FindString(p.Screen().Text)
	p.Tap("Back")
	return label, line
}
