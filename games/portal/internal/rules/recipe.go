package rules

// A Building stands on one plot.
type Building int

// The buildings. The last three are workshops, of which a holding has one each.
const (
	Farm Building = iota
	Mine
	Saltworks
	Laboratory
	Forge
	GunShop
	SewingShop
	BuildingCount
)

// Valid reports whether there is such a building.
func (b Building) Valid() bool { return b >= Farm && b < BuildingCount }

// Workshop reports whether the building makes things to order.
func (b Building) Workshop() bool { return b >= Forge }

// A Recipe is what a workshop makes of what.
type Recipe struct {
	Shop  Building
	Makes Good
	Count int
	Takes Goods
}

// Recipes lists what the workshops make. A made good's face value is that of what went into it.
var Recipes = append(treatments(),
	Recipe{SewingShop, Pouch, 1, Goods{Leather: 10, Portalin: 1, Pearl: 10}},
	Recipe{SewingShop, Rig, 1, Goods{Vest: 2, Portalin: 2, Pearl: 20}},
	Recipe{SewingShop, Clothes, 1, Goods{Vest: 1, Portalin: 1, Pearl: 10}},
	Recipe{GunShop, Round, 100, Goods{Iron: 10, Powder: 10}},
)

// Treating a weapon takes pearlsPerStep pearls and one portalin for each step of its value.
const (
	pearlsPerStep = 10
	meleeStep     = Gold / 10
	firearmStep   = Gold
)

func treatments() (recipes []Recipe) {
	for weapon := Knuckles; weapon <= MachineGun; weapon++ {
		shop, step := Forge, meleeStep
		if weapon >= Pistol {
			shop, step = GunShop, firearmStep
		}
		steps := int(faces[weapon] / step)
		takes := Goods{Pearl: pearlsPerStep * steps, Portalin: steps}
		takes[weapon] = 1
		recipes = append(recipes, Recipe{shop, Treated(weapon), 1, takes})
	}
	return recipes
}

// Load is what making the recipe once counts against its workshop's daily limit.
func (r Recipe) Load() Coins {
	if raw := r.Makes.Untreated(); raw != r.Makes {
		return raw.Face(1)
	}
	return 0
}
