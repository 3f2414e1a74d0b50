package slash

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games/kit/dice"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/internal/testing/solotest"
)

func pictured() bottest.Setup {
	setup := hosting()
	setup.Pictures = true
	return setup
}

func TestScreensAreCalmEarlyAndLateInARun(t *testing.T) {
	bottest.Run(t, pictured(), func(w *bottest.World) {
		var early, late []bottest.Message
		for i, lang := range []string{"en", "ru", "en", "ru"} {
			p, seed := arrive(w, bottest.Direct, "Ann", lang), dice.Dice(40+i)
			setRun(p, rules.NewRun(rules.Seeds{Rooms: seed, Dice: seed}).Under(rules.Omen(i)))
			finishRun(p, func(p *bottest.Player) *rules.Run {
				run := saved(p).Run
				if run.Room < rules.Rooms-1 {
					early = append(early, p.Screen())
				} else {
					late = append(late, p.Screen())
				}
				return run
			})
		}
		solotest.AreCalm(w.T, "the first four rooms", early)
		solotest.AreCalm(w.T, "the last room and the boss", late)
	})
}

func TestNoTwoButtonsDoTheSameToABomb(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		play(ann, rules.Light, rules.Light)
		ann.Sees("[🗡️ Kick the bomb]", "[💪 Bowl the bomb]", "(Dash through)", "(Dash ram)")

		far := saved(ann).Run
		far.Fight.Lane = rules.Lane{4: far.Fight.Lane[2]} // only a dash reaches the bomb there
		setRun(ann, far)
		ann.Sees("· miss", "[Dash & kick")
	})
}

func TestAFightExplainsWhatItsButtonsCannot(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		ann.Sees("[Parry+back")
		ann.Tap("What moves do")
		ann.Sees("Parry: strikes, parries, steps back", "With more charge: Bolt hits everybody ahead, Pulse throws everybody back")
		ann.Tap("Back")

		cornered, following := 0, 0
		for _, run := range positions(600) {
			f := &run.Fight
			if all := optionsOf(f); all.cornered() {
				setRun(ann, run)
				ann.Sees("Turning round is free, but dodges nothing")
				cornered++
			} else if f.Fighter.Combo != 0 && all[rules.Light].travels > rules.Lunge {
				setRun(ann, run)
				ann.Lacks("dodges nothing")
				following += strings.Count(ann.Screen().Text, "carries you up to the robot")
			}
		}
		assert.Positive(w.T, cornered)
		assert.Positive(w.T, following)
	})
}

func TestTheWarningIsWhatAFighterWhoStaysLoses(t *testing.T) {
	checked := 0
	for _, run := range positions(300) {
		f := run.Fight
		if dangerIn(&f).beats == 1 && f.Fighter.Aloft == 0 {
			// A bolt that hits nobody leaves everybody where they are.
			warned := dangerIn(&f).damage
			f.Fighter.Facing = -f.Fighter.Facing
			if beat, err := f.Preview(rules.CastBolt); err == nil && !beat.Landed() && beat.Blasts == 0 {
				assert.Equal(t, warned, beat.Hurt)
				checked++
			}
		}
	}
	assert.Greater(t, checked, 10)
}

func TestANewcomerIsLedFromTheirFirstRunIntoTheTable(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		for range 2 {
			play(ann, rules.Light)
			giveUp(ann)
			if first := ann.Screen().Rows[0][0]; strings.Contains(first.Label, "Run of the week") {
				assert.True(w.T, first.Primary)
				ann.Sees("You are not in the table yet")
				ann.Press(ann.Screen(), first)
			}
		}
		ann.Lacks("not in the table yet")
		ann.Tap("Table")
		ann.Sees("🥇 Ann")
	})
}
