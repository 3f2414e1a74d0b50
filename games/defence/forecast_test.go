package defence

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
)

// numberIn returns the number that a pattern's group finds in a text.
func numberIn(t testing.TB, text, pattern string) int {
	t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(text)
	require.NotNil(t, found, "%s in:\n%s", pattern, text)
	n, err := strconv.Atoi(found[1])
	require.NoError(t, err)
	return n
}

// drafted returns the player's match with the moves of the turn so far.
func drafted(p *bottest.Player) rules.State {
	m := currentMatch(p)
	s, err := m.Drafted()
	require.NoError(p.World().T, err)
	return s
}

// secondWave returns a player on one device, who is to defend against the second wave.
func secondWave(w *bottest.World) *bottest.Player {
	ann := inLobby(w, "Ann")
	ann.Taps("One device", "Start", "Place them", "End turn", "I play", "Launch", "I play")
	return ann
}

func TestEachPurchaseTakesTheGoldOnItsButton(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		const purse = 500
		ann := secondWave(w)
		for _, path := range [][]string{
			{"Archers"}, {"Mages"}, {"Artillery"}, {"Soldiers"}, {"Bowmen"}, {"Sorcerers"}, {"Upgrade", "💰"},
			{"spells", "Slow current"}, {"spells", "Mine"}, {"spells", "Repair"}, {"spells", "Hero"},
		} {
			changeMatch(ann, func(s *rules.State) {
				s.Gold, s.Base = purse, 1
				for card := range rules.HeroCard {
					s.Cards[card] = 1
				}
			})
			ann.Say("/defence")
			ann.Taps(path[:len(path)-1]...)
			button, _ := ann.Screen().Find(path[len(path)-1])
			ann.Press(ann.Screen(), button)
			if len(currentMatch(ann).Draft) == 0 { // it asks where
				ann.Press(ann.Screen(), ann.Screen().Rows[0][0])
			}
			assert.Equal(w.T, numberIn(w.T, button.Label, `(\d+)💰`), purse-int(drafted(ann).Gold), "the gold that %q took", button.Label)
			ann.Say("/defence")
			ann.Tap("Undo")
		}
	})
}

func TestAnUpgradeGivesTheDamageThatItNames(t *testing.T) {
	for seed := range uint64(12) { // the first wave wrecks a tower under some of these
		run(t, bottest.Setup{Seed: seed}, func(w *bottest.World) {
			ann, upgrades := secondWave(w), 0
			changeMatch(ann, func(s *rules.State) { s.Gold = 500 })
			for ann.Tap("Upgrade"); ann.Offers("Back"); {
				text := ann.Screen().Text
				button, _ := ann.Screen().Find("💰")
				letter := regexp.MustCompile(`[A-O]`).FindString(button.Label)
				tower := func() rules.Tower { return drafted(ann).Battle.Towers[letter[0]-'A'] }
				wrecked := tower().Wrecked()
				ann.Press(ann.Screen(), button)
				require.False(w.T, tower().Wrecked())
				if !wrecked {
					named := numberIn(w.T, text, letter+` becomes .*: damage (\d+)`)
					require.Equal(w.T, named, tower().Stats().Damage, "after %q", button.Label)
					upgrades++
				}
			}
			require.GreaterOrEqual(w.T, upgrades, 2*rules.FirstTowers)
		})
	}
}

func TestAWaveIsAsAnnouncedAndPaysAsTold(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, waves := secondWave(w), 0
		for ; ann.Offers("End turn"); waves++ {
			told := ann.Screen().Text
			ann.Taps("End turn", "I play")
			assert.Equal(w.T, numberIn(w.T, told, `budget: (\d+)`), numberIn(w.T, ann.Screen().Text, `Budget left: (\d+)`))
			assert.Equal(w.T, numberIn(w.T, told, `health: (\d+)%`), drafted(ann).Battle.Might)
			for !ann.Offers("🌊 Launch") {
				sendFirstCard(ann)
			}
			before := drafted(ann)
			ann.Tap("Launch")
			after := currentMatch(ann).State
			if after.Ending != 0 {
				break
			}
			assert.Equal(w.T, numberIn(w.T, ann.Screen().Text, `earned (\d+) gold`), int(after.Gold-before.Gold))
			if lost := before.Base - after.Base; lost > 0 {
				ann.Sees("base lost " + strconv.Itoa(lost) + " health")
			}
			ann.Tap("I play")
		}
		require.Positive(w.T, waves)
	})
}

// sendFirstCard taps the first card that can be sent, and checks its cost.
func sendFirstCard(p *bottest.Player) {
	t := p.World().T
	for _, b := range p.Screen().Buttons() {
		if before := drafted(p); !b.Disabled && strings.Contains(b.Label, " · ") {
			p.Press(p.Screen(), b)
			after := drafted(p)
			assert.Equal(t, numberIn(t, b.Label, `(\d+)`), after.Battle.Spent()-before.Battle.Spent(), "the cost of %q", b.Label)
			return
		}
	}
	t.Fatalf("no card can be sent:\n%s", p.Screen())
}

func TestAShotHitsAsOftenAsItsButtonSays(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		const shots = 2000
		ann := secondWave(w)
		ann.Taps("End turn", "I play", "Free spell shot")
		for spell, button := range ann.Screen().Buttons()[:rules.SpellKinds] {
			hits, state := 0, drafted(ann)
			cell, _ := state.Strip.BestAim(rules.Spell(spell))
			for seed := range dice.Dice(shots) {
				s := state
				s.Dice = seed
				require.NoError(w.T, s.Apply(rules.Attacker, rules.Move{Act: rules.Aim, A: cell}))
				if shot := s.Strip.Shot; shot.Hit && strings.Contains(button.Label, names.Spells[shot.Spell].Icon) {
					hits++
				}
			}
			assert.InDelta(w.T, numberIn(w.T, button.Label, `(\d+)%`), 100*hits/shots, 4, "the hits of %q", button.Label)
		}
		aim, _ := drafted(ann).Strip.BestAim(rules.Shield)
		ann.Tap("Shield")
		assert.Equal(w.T, aim, drafted(ann).Strip.Aimed)
	})
}
