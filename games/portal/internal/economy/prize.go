package economy

import (
	"math/bits"

	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// weightScale keeps the fractions of a weight.
const weightScale = 1 << 16

// Places returns how many squads are paid when so many have scored.
func Places(scored int) int {
	return min(scored, max(FewestPlaces, min(MostPlaces, scored/squadsPerPlace)))
}

// Prizes divides a fund among the paid squads, given their crystals from the first place down.
func Prizes(fund rules.Coins, crystals []int) []rules.Coins {
	weights := make([]int, len(crystals))
	for i, n := range crystals {
		weights[i] = n * weightScale / (i + 1)
	}
	return Split(fund, weights)
}

// Split divides a total by weights, of which one at least is above zero.
// What rounding leaves over goes to the first, one each.
func Split[N ~int](total N, weights []int) []N {
	var sum uint64
	for _, weight := range weights {
		sum += uint64(weight)
	}
	parts, rest := make([]N, len(weights)), total
	for i, weight := range weights {
		high, low := bits.Mul64(uint64(total), uint64(weight))
		part, _ := bits.Div64(high, low, sum)
		parts[i] = N(part)
		rest -= parts[i]
	}
	for i := range min(int(rest), len(parts)) {
		parts[i]++
	}
	return parts
}

// RivalCrystals returns the score of one of the Tower's own squads.
func RivalCrystals(size rules.Size, rival int) int {
	depth := RivalLevels[rival]
	return int(dungeon.BandCount) * rules.Portals[size].Most * depth * (depth + 1) / 2
}

// The Tower's prize is towerFares of a full squad for each rival that the champion had, up to towerRivals.
const towerFares, towerRivals = 2, 20

// MostTowerSquads is how many squads make the Tower's prize as large as it gets.
const MostTowerSquads = towerRivals + 1

// TowerPrizes returns what the Tower adds for the first three places, at a percent of the usual. squads counts those
// who have passed the Tower's weakest, so that a spare account adds less to the prize than its own raids have earned.
func TowerPrizes(size rules.Size, squads, percent int) []rules.Coins {
	fares := towerFares * rules.Portals[size].Most * min(max(0, squads-1), towerRivals)
	return Split(rules.Fare.Worth()*rules.Coins(fares*percent)/100, []int{3, 2, 1})
}
