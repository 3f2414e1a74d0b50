package fort

import "gatehouse/games/portal/internal/dungeon"

// Level is the level of the dungeon as whose bands those of every fort fight.
const Level = 7

// Elixirs is how many each lent clone carries. With fewer, so many storms are lost that good and poor forts cost the same.
const Elixirs = 7

// Budget is the points that every builder has.
const Budget = 12

// Habits lists the habits from the cheapest.
var Habits = [...]dungeon.Habit{dungeon.Sleeper, dungeon.Patrol, dungeon.Sentry, dungeon.Hunter, dungeon.Keeper}

// The price of each piece, in points.
var (
	HabitPrices = [dungeon.Keeper + 1]int{dungeon.Patrol: 1, dungeon.Sentry: 2, dungeon.Hunter: 3, dungeon.Keeper: 3}
	TrapPrices  = [TrapCount]int{Darts: 1, Blades: 2}
	GatePrices  = [GateCount]int{Bricked: 1}
	// Plates that ring the alarm would otherwise be every builder's choice.
	GroundPrices = [dungeon.RegionCount]int{dungeon.Citadel: 1}
)

// MostAlike is how many bands can have one habit. Any number can sleep.
const MostAlike = 2

// A storm scores BandPoints for each band beaten. If it beats all, the health that is left brings up to HealthPoints.
const (
	BandPoints   = 10
	HealthPoints = MaxScore - BandPoints*int(dungeon.BandCount)
	MaxScore     = 100
)

// SealScores are the scores that break the first, second and third seal.
var SealScores = [...]int{30, 70, 85}

// MostMoves is after how many moves a storm has run out of time. A careful one takes about 60.
const MostMoves = 300
