package economy

import "gatehouse/games/portal/internal/rules"

// A Perk is what a landmark does besides making goods. None of them changes a raid's moves or its crystals.
type Perk int

// The perks, and what a landmark's N is for each.
const (
	NoPerk     Perk = iota
	Infirmary       // percent off the price of healing
	Granary         // more hours for which goods wait
	Irrigation      // percent more from the plots
	Renown          // percent more authority
	Waystation      // more levels in an expedition
)

// A Landmark is a building that takes no plot. Landmarks open and are built in their order.
type Landmark struct {
	ID    string
	Price rules.Coins
	Perk  Perk
	N     int
	// Daily is what it makes in a day.
	Daily rules.Goods
}

// Landmarks lists them. A base holds how many it has, so never move or remove a row.
var Landmarks = [...]Landmark{
	{ID: "well", Price: 200, Daily: rules.Goods{rules.Water: 6}},
	{ID: "herbs", Price: 500, Daily: rules.Goods{rules.Elixir: 2}},
	{ID: "tent", Price: 1_000, Perk: Infirmary, N: 15},
	{ID: "barn", Price: 2_000, Perk: Granary, N: 24},
	{ID: "pans", Price: 4_000, Daily: rules.Goods{rules.Salt: 50}},
	{ID: "tavern", Price: 8_000, Perk: Renown, N: 5},
	{ID: "mill", Price: 12_000, Perk: Irrigation, N: 15},
	{ID: "still", Price: 16_000, Daily: rules.Goods{rules.Portalin: 10}},
	{ID: "tannery", Price: 20_000, Daily: rules.Goods{rules.Leather: 600}},
	{ID: "baths", Price: 25_000, Perk: Infirmary, N: 15},
	{ID: "furnace", Price: 30_000, Daily: rules.Goods{rules.Iron: 80}},
	{ID: "maps", Price: 50_000, Perk: Waystation, N: 1},
	{ID: "aqueduct", Price: 70_000, Perk: Irrigation, N: 15},
	{ID: "greenhouse", Price: 90_000, Daily: rules.Goods{rules.Elixir: 40}},
	{ID: "arena", Price: 110_000, Perk: Renown, N: 5},
	{ID: "lighthouse", Price: 130_000, Daily: rules.Goods{rules.Pass: 10}},
	{ID: "icehouse", Price: 150_000, Perk: Granary, N: 48},
	{ID: "quarry", Price: 180_000, Daily: rules.Goods{rules.Chrome: 50, rules.Nickel: 50}},
	{ID: "hospital", Price: 210_000, Perk: Infirmary, N: 20},
	{ID: "pond", Price: 240_000, Daily: rules.Goods{rules.Pearl: 500}},
	{ID: "clock", Price: 280_000, Perk: Irrigation, N: 20},
	{ID: "statue", Price: 320_000, Perk: Renown, N: 10},
	{ID: "observatory", Price: 360_000, Daily: rules.Goods{rules.Pass: 15}},
	{ID: "airship", Price: 400_000, Perk: Waystation, N: 1},
}

// DaysFor returns on how many days an owner must have raided for a landmark to open: the first on the first, then two in five.
// Days count, and not hours of play, so that a short visit is worth as much as a long one.
func DaysFor(landmark int) int { return 1 + landmark*5/2 }

// OpenLandmarks returns how many landmarks have opened, built or not.
func (b *Base) OpenLandmarks() (open int) {
	for open < len(Landmarks) && b.RaidDays >= DaysFor(open) {
		open++
	}
	return open
}

// Perk returns the sum of the N of the base's landmarks that have a perk.
func (b *Base) Perk(perk Perk) (n int) {
	for i := range b.Landmarks {
		if Landmarks[i].Perk == perk {
			n += Landmarks[i].N
		}
	}
	return n
}

// KeepsHours returns for how long goods wait to be collected.
func (b *Base) KeepsHours() int { return AccrualHours + b.Perk(Granary) }
