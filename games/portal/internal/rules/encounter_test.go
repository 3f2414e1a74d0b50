package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// before returns a raid on level 1 that stands before an encounter, where every outcome would do something.
// Its four clones of rank 5 have every role and sabres. A fifth has fallen.
func before(t *testing.T, encounter int) *Raid {
	t.Helper()
	row := "@E#1"
	if encounter == Shrine {
		row = "@S#1"
	}
	r := &Raid{Pearls: 1_000, Progress: Progress{Floor: dungeon.Drawn([]string{row}, looksAway)}}
	for number := range 5 {
		r.Roster = append(r.Roster, Clone{
			Number: number + 1, Accuracy: accuracyFor(5), Melee: NewArm(Treated(Sabre)), Rig: RigUses, Elixirs: 2, Wounds: 100,
		})
	}
	r.Roster[4].fall()
	r.Floor().Alarm, r.Rests[combat.Smoke] = 15, 3
	must(t, r.Step(right))
	for met, _ := r.Encounter(); met != encounter; met, _ = r.Encounter() {
		r.Atlas.Seed++
	}
	return r
}

// reading returns what each kind of change is measured by.
func reading(r *Raid) [ChangeCount]int {
	m, f := r.Roster.Muster(), r.Floor()
	return [ChangeCount]int{
		Health: -r.Roster.wounds(), Elixirs: m.Elixirs, Pearls: r.Pearls, Alarm: f.Alarm, Training: r.Roster[0].Accuracy,
		Wounding: f.Foes[0].Hurt, Lulling: oneIf(f.Foes[0].Asleep()),
		Revealing: oneIf(f.Scouted), Readying: oneIf(r.Rests == combat.Rests{}),
		Raising: m.Standing, Equipping: int(r.Progress.Tools[0]), Gifting: len(r.Progress.Offer) / OfferedRelics,
	}
}

func TestEachChoiceOfEachEncounterDoesWhatItShowsAndNothingElse(t *testing.T) {
	for i, encounter := range Encounters {
		for n, choice := range encounter.Choices {
			r := before(t, i)
			r.Progress.Relics = choice.Need.Relics
			want := reading(r)
			for _, o := range choice.Outcomes {
				require.Positive(t, r.Amount(o)*o.N, "%s, choice %d shows nothing, or the opposite", encounter.ID, n)
				want[o.Change] += r.Amount(o)
			}
			require.NoError(t, r.Choose(n), encounter.ID)
			assert.Equal(t, want, reading(r), "%s, choice %d", encounter.ID, n)
			assert.Equal(t, dungeon.Ground, r.Floor().Thing(1), "%s stays on the map", encounter.ID)
		}
	}
}

func TestAChoiceIsShutToASquadThatLacksItsNeedOrItsPrice(t *testing.T) {
	for i, encounter := range Encounters {
		for n, choice := range encounter.Choices {
			r := before(t, i)
			r.Roster, r.Pearls = Roster{{Rig: RigUses}}, 0
			need, first := choice.Need, choice.Outcomes[0]
			lacks := need.Role > combat.Vanguard || need.Relics != nil || need.Weapon != 0 // the one clone is a vanguard
			shut := lacks || first.N < 0 && (first.Change == Pearls || first.Change == Elixirs)
			assert.Equal(t, shut, r.Choose(n) != nil, "%s, choice %d", encounter.ID, n)
		}
	}
}
