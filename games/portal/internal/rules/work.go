package rules

// A Recipe is what a workshop makes of what.
type Recipe struct {
	Shop  Building
	Makes Good
	Count int
	Takes Goods
}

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

// load is what making the recipe once counts against its workshop's daily limit.
func (r Recipe) load() Coins {
	if raw := r.Makes.Untreated(); raw != r.Makes {
		return raw.Face(1)
	}
	return 0
}

// Capacity returns how many times a recipe can still be made today, in one batch.
func (b *Base) Capacity(r Recipe) int {
	if r.load() == 0 {
		return MaxBatch
	}
	return min(MaxBatch, int(b.LimitLeft(r.Shop)/r.load()))
}

// LimitLeft returns the value of the weapons that a workshop can still treat today.
func (b *Base) LimitLeft(shop Building) Coins { return Plans[shop].Limit - b.Today.Treated[shop] }

// Blunt reports whether a workshop must be mended before its next batch.
func (b *Base) Blunt(shop Building) bool {
	return Plans[shop].Mending != Goods{} && b.Batches[shop] >= BatchesPerMending
}

// A Task is a kind of work at home.
type Task int

// The tasks, and what a Work's subject is for each.
const (
	Expand     Task = iota // the next tier
	OpenPortal             // a size
	Build                  // a building
	Raze                   // a building
	Mend                   // a workshop
	Craft                  // a recipe's index, with a count
	Grow                   // the size of the squad to join, with a count
)

// A Work is something to pay for at home.
type Work struct {
	Task           Task
	Subject, Count int
}

// Needs returns what a work takes, or why it cannot be done.
func (b *Base) Needs(w Work) (need Goods, err error) {
	building := Building(w.Subject)
	switch {
	case w.Task == Expand && Tier(w.Subject) == b.Tier+1 && b.Tier < Megapolis:
		next := Holdings[b.Tier+1]
		if b.Members > 0 && b.Members < next.Members {
			err = Reason{"members", next.Members}
		}
		return b.discounted(next.Cost, b.Tier+1), err
	case w.Task == OpenPortal && Size(w.Subject).Valid() && !b.Portals[w.Subject]:
		if !b.Leads(Size(w.Subject)) {
			err = Reason{"lead", Portals[w.Subject].Authority}
		}
		return b.discounted(Portals[w.Subject].Cost, Portals[w.Subject].Tier), err
	case w.Task == Build && building.Valid() && (!building.Workshop() || b.Buildings[building] == 0):
		if b.Tier < Plans[building].From {
			err = Reason{Name: "tier"}
		} else if b.FreePlots() <= 0 {
			err = Reason{Name: "plots"}
		}
		if b.FreeBuilding && !building.Workshop() {
			return need, err
		}
		return Plans[building].Cost, err
	case w.Task == Raze && building.Valid() && b.Buildings[building] > 0:
		return need, nil
	case w.Task == Mend && building.Valid() && b.Blunt(building):
		return Plans[building].Mending, nil
	case w.Count < 1 || w.Count > MaxBatch:
	case w.Task == Craft && w.Subject >= 0 && w.Subject < len(Recipes) && b.Buildings[Recipes[w.Subject].Shop] > 0:
		recipe := Recipes[w.Subject]
		need.Add(recipe.Takes, w.Count)
		if b.Blunt(recipe.Shop) {
			err = Reason{"blunt", BatchesPerMending}
		} else if w.Count > b.Capacity(recipe) {
			err = Reason{"limit", int(b.LimitLeft(recipe.Shop))}
		}
		return need, err
	case w.Task == Grow && Size(w.Subject).Valid() && b.Members == 0:
		if len(b.Clones)+w.Count > MaxClones {
			err = Reason{"barracks", MaxClones}
		}
		return Of(Coin, int(ClonePrice)*w.Count), err
	}
	return need, ErrNotNow
}

// discounted returns what a tier, or the portal that goes with it, costs this owner.
func (b *Base) discounted(cost Goods, tier Tier) Goods {
	switch {
	case b.Members == 0:
		return cost
	case tier <= Village:
		return cost.Percent(YoungHallPercent)
	}
	return cost.Percent(HallPercent)
}

// Do pays for a work and does it.
func (b *Base) Do(w Work) error {
	need, err := b.Needs(w)
	if err == nil {
		err = b.Pay(need)
	}
	if err != nil {
		return err
	}
	switch w.Task {
	case Expand:
		b.Collect() // what has accrued did so at the old rate
		b.Tier++
	case OpenPortal:
		b.Portals[w.Subject] = true
	case Build:
		b.Collect()
		b.FreeBuilding = b.FreeBuilding && Building(w.Subject).Workshop()
		b.Buildings[w.Subject]++
		b.Batches[w.Subject] = 0
	case Raze:
		b.Collect()
		b.Buildings[w.Subject]--
		b.Batches[w.Subject] = 0
	case Mend:
		b.Batches[w.Subject] = 0
	case Craft:
		recipe := Recipes[w.Subject]
		if b.Today.Treated == nil {
			b.Today.Treated = map[Building]Coins{}
		}
		b.Today.Treated[recipe.Shop] += recipe.load() * Coins(w.Count)
		b.Batches[recipe.Shop]++
		b.Gain(Of(recipe.Makes, recipe.Count*w.Count))
	case Grow:
		for range w.Count {
			b.Admit(Recruit(), Size(w.Subject))
		}
	}
	return nil
}
