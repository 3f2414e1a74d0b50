package fortsim

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/sim"
)

var writeTower = flag.Bool("tower", false, "search for the Tower's forts anew, and write their files")

// towerTolls holds the least and the most of its health that each tier's forts cost Careful, in percent.
var towerTolls = [fort.TierCount][2]float64{{20, 34}, {42, 54}, {66, 100}}

// tidy reports whether a fort looks meant: no guard stares at a wall, and nothing is in a patrol's way.
func tidy(plan fort.Plan) bool {
	f := plan.Floor()
	for band := range dungeon.BandCount {
		foe := &f.Foes[band]
		others := f.Occupied().Without(dungeon.SetOf(foe.At)).Or(f.Where(dungeon.HiddenTraps | 1<<dungeon.Vent))
		stares := foe.Habit != dungeon.Sleeper && f.Watched(band, dungeon.Perks{}).Len() < 2 && foe.Habit != dungeon.Patrol
		if stares || !foe.Loop().And(others).Empty() {
			return false
		}
	}
	return plan.Points() >= fort.Budget-1
}

func searchTower(tier fort.Tier) string {
	const forts, storms = 90, 8
	var lines strings.Builder
	luck := dice.Dice(1000 + tier)
	for found := 0; found < forts; {
		plan := randomFort(&luck)
		if !tidy(plan) || plan.Layout != fort.Layout(found)%fort.LayoutCount {
			continue
		}
		cost := toll(sim.Careful, plan, luck, storms)
		fits := cost >= towerTolls[tier][0] && cost <= towerTolls[tier][1]
		if fits && clears(plan, luck, storms) == storms {
			lines.WriteString(plan.String() + "\n")
			found++
		}
	}
	return lines.String()
}

func TestTheTowersFortsAreSoundCanBeClearedAndGetHarderByTier(t *testing.T) {
	if *writeTower {
		for tier := range fort.TierCount {
			require.NoError(t, os.WriteFile(filepath.Join("..", "fort", fort.TierFiles[tier]), []byte(searchTower(tier)), 0o600))
		}
		return
	}
	var easier float64
	for tier, plans := range fort.TowerForts {
		var cost float64
		for i, plan := range plans {
			require.Equal(t, fort.Flaw{}, plan.Flaw(), plan)
			assert.Equal(t, plan, fort.MustParse(plan.String()))
			assert.True(t, clears(plan, dice.Dice(i), 1) > 0 || clears(plan, dice.Dice(i), 4) > 0, plan)
			cost += toll(sim.Careful, plan, dice.Dice(i), 1) / float64(len(plans))
		}
		assert.Greater(t, cost, easier+15, "tier %d", tier)
		easier = cost
	}
}
