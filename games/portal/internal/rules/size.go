package rules

// A Tier is how far a holding has grown.
type Tier int

// The tiers.
const (
	Landless Tier = iota
	Estate
	Village
	Town
	Megapolis
)

// A Size is a kind of portal, of squad and of tournament.
type Size int

// The sizes.
const (
	Small Size = iota
	Medium
	Large
	Great
	SizeCount
)

// Valid reports whether there is such a size.
func (s Size) Valid() bool { return s >= Small && s < SizeCount }

// A Portal is the numbers of one size.
type Portal struct {
	Fewest, Most int // clones; a band has Most enemies
	Tier         Tier
	Authority    int
	FundPercent  int
	Cost         Goods
}

// Portals holds each size's numbers.
var Portals = [SizeCount]Portal{
	Small:  {1, 3, Estate, 3_000, 30, Goods{Iron: 5, Water: 10, Portalin: 3, Chrome: 3, Nickel: 3, Pearl: 50}},
	Medium: {4, 10, Village, 10_000, 40, Goods{Iron: 30, Water: 50, Portalin: 20, Chrome: 20, Nickel: 20, Pearl: 1_200}},
	Large:  {11, 25, Town, 25_000, 50, Goods{Iron: 500, Water: 800, Portalin: 400, Chrome: 400, Nickel: 400, Pearl: 24_000}},
	Great: {
		26, 50, Megapolis,
		50_000, 60, Goods{Iron: 10_000, Water: 15_000, Portalin: 20_000, Chrome: 20_000, Nickel: 20_000, Pearl: 800_000},
	},
}
