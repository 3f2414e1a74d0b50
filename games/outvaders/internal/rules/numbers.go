// Package rules is Outvaders without screens, store or clock: a run and a move
// go in, and a changed run or a named refusal comes out.
package rules

// Credits are what stations take.
type Credits int

// A Kind is a type of ship. Kinds and Items are stored, so their order stays.
type Kind int

// The player flies the first four kinds.
const (
	Interceptor Kind = iota + 1
	Bomber
	Destroyer
	Support
	Fighter
	Dreadnought
	Carrier
	Hunter
)

// An Item is a mod or a service.
type Item int

// Mods come first.
const (
	ATK Item = iota + 1
	HP
	SP
	MSL
	SUP
	ARM
	REB
	HEAL
	UPG
	NEW
)

// Stats are a ship's attack, health and special power.
type Stats struct{ Attack, Health, Power int }

// The numbers of the game. Help screens read them from here.
const (
	MaxShips           = 5
	ModSlots           = 2
	AttackMod          = 2
	HealthMod          = 3
	TurnsPerMultiplier = 10
	VictoryRepair      = 5
	ModScrap           = 3
	ScrapPerDie        = 20
	MaxDice            = 3
	Columns            = 12
	BossLevel          = 9
	// Gates is how many ways lead out of a sector, each past another boss.
	Gates = 2
	// EliteLevel is the first level that pays a mod of the player's choice.
	EliteLevel = 6
	// SectorHull is the health that enemies gain with each harder sector.
	SectorHull = 1
	Sectors    = 5
	// VolleyDamage is what the Dreadnought deals to every ship.
	VolleyDamage = 4
	// Crowd is how many ships of one kind make the enemy send that kind's counter.
	Crowd = 3

	// Discount is what a station takes off the wares of its trade.
	Discount    Credits = 1
	ScrapRefund Credits = 1
	// TorpedoMarkup is added to the price of MSL for each one that the wing has.
	TorpedoMarkup Credits = 2

	BeaconPoints = 50
	GatePoints   = 1000
	ShipPoints   = 100
	CreditPoints = 10
	TurnPoints   = 2
	// SectorPercent is what each harder sector adds to a score.
	SectorPercent = 25
)

// The tables of the game. Nothing changes them.
var (
	Kinds  = []Kind{Interceptor, Bomber, Destroyer, Support}
	Bosses = []Kind{Dreadnought, Carrier, Hunter}
	Mods   = []Item{ATK, HP, SP, MSL, SUP, ARM, REB}

	// stats is by kind, and then by tier.
	stats = [...][2]Stats{
		Interceptor: {{3, 10, 1}, {4, 15, 2}},
		Bomber:      {{2, 8, 3}, {3, 12, 4}},
		Destroyer:   {{2, 12, 1}, {3, 18, 1}},
		Support:     {{1, 8, 2}, {2, 12, 3}},
		Fighter:     {{3, 6, 0}},
		Dreadnought: {{4, 50, 0}},
		Carrier:     {{4, 50, 0}},
		Hunter:      {{5, 50, 0}},
	}
	// prey is the kind that each kind is strong against.
	prey      = [Hunter + 1]Kind{Interceptor: Bomber, Bomber: Destroyer, Destroyer: Interceptor}
	tierScrap = [2]int{7, 13}
	prices    = [...]Credits{ATK: 3, HP: 2, SP: 3, MSL: 4, SUP: 3, ARM: 3, REB: 3, HEAL: 2, UPG: 4, NEW: 3}

	// levels is the make-up of each level's wing.
	levels = [BossLevel]struct{ tier1, tier2, mods int }{
		{2, 0, 0}, {2, 0, 2}, {3, 0, 2}, {0, 2, 3}, {4, 1, 0}, {5, 0, 4}, {5, 0, 7}, {3, 2, 5}, {0, 4, 5},
	}
	// wingLevels is the range of the weaker wing and of the stronger one in each hostile column after the opening.
	// The two never have the same skulls.
	wingLevels = map[int][2][2]int{
		4: {{2, 2}, {3, 4}}, 5: {{2, 2}, {4, 5}}, 6: {{3, 5}, {6, 6}},
		8: {{4, 5}, {6, 7}}, 9: {{5, 5}, {6, 7}}, 10: {{5, 5}, {7, 8}},
	}
	// ambushLevels is the level of the wing that an event can bring, by its column.
	ambushLevels = map[int]int{1: 0, 2: 1, 4: 3, 5: 4, 6: 5, 8: 6, 9: 7, 10: 8}

	// loot is by the sum of the dice.
	loot = [4*MaxDice + 1]struct {
		credits Credits
		items   []Item
	}{
		1: {2, nil}, 2: {0, []Item{HP}}, 3: {0, []Item{SP}}, 4: {2, []Item{HEAL}}, 5: {0, []Item{ATK}}, 6: {0, []Item{MSL}},
		7: {0, []Item{ARM}}, 8: {0, []Item{SUP}}, 9: {0, []Item{REB, HEAL}}, 10: {0, []Item{UPG}},
		11: {0, []Item{UPG, HEAL}}, 12: {0, []Item{UPG, UPG, HEAL}},
	}

	// patterns is how often each boss plays its trick, and who flies with it.
	patterns = [...]struct {
		period int
		escort []Kind
	}{
		Dreadnought: {4, []Kind{Destroyer, Bomber}},
		Carrier:     {3, []Kind{Support, Bomber}},
		Hunter:      {3, []Kind{Interceptor, Bomber}},
	}
)

// Period returns every how many turns a boss plays its trick.
func (k Kind) Period() int { return patterns[k].period }

// IsBoss reports whether the kind guards a gate.
func (k Kind) IsBoss() bool { return k >= Dreadnought }

// IsMod reports whether the item takes a ship's slot.
func (i Item) IsMod() bool { return i >= ATK && i <= REB }

// Skulls returns the rough strength that the chart shows for a level, from 1 to 4.
func Skulls(level int) int { return level/3 + 1 }

// Multiplier returns what attacks are multiplied by on a turn, counted from 1.
func Multiplier(turn int) int { return 1 + (turn-1)/TurnsPerMultiplier }

// String returns the item's code in the rulebook.
func (i Item) String() string {
	return [...]string{"", "ATK", "HP", "SP", "MSL", "SUP", "ARM", "REB", "HEAL", "UPG", "NEW"}[i]
}
