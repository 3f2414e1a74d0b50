package economy

import "gatehouse/games/portal/internal/rules"

// Capacity returns how many times a recipe can still be made today, in one batch.
func (b *Base) Capacity(r rules.Recipe) int {
	if r.Load() == 0 {
		return MaxBatch
	}
	return min(MaxBatch, int(b.LimitLeft(r.Shop)/r.Load()))
}

// LimitLeft returns the value of the weapons that a workshop can still treat today.
func (b *Base) LimitLeft(shop rules.Building) rules.Coins {
	return Plans[shop].Limit - b.Today.Treated[shop]
}

// Blunt reports whether a workshop must be mended before its next batch.
func (b *Base) Blunt(shop rules.Building) bool {
	return Plans[shop].Mending != rules.Goods{} && b.Batches[shop] >= BatchesPerMending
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
	Raise                  // the next landmark
)

// A Work is something to pay for at home.
type Work struct {
	Task           Task
	Subject, Count int
}

// Needs returns what a work takes, or why it cannot be done.
func (b *Base) Needs(w Work) (need rules.Goods, err error) {
	building := rules.Building(w.Subject)
	switch {
	case w.Task == Expand && rules.Tier(w.Subject) == b.Tier+1 && b.Tier < rules.Megapolis:
		next := Holdings[b.Tier+1]
		if b.Members > 0 && b.Members < next.Members {
			err = rules.Reason{Name: "members", N: next.Members}
		}
		return b.discounted(next.Cost, b.Tier+1), err
	case w.Task == OpenPortal && rules.Size(w.Subject).Valid() && !b.Portals[w.Subject]:
		if !b.Leads(rules.Size(w.Subject)) {
			err = rules.Reason{Name: "lead", N: rules.Portals[w.Subject].Authority}
		}
		return b.discounted(rules.Portals[w.Subject].Cost, rules.Portals[w.Subject].Tier), err
	case w.Task == Build && building.Valid() && (!building.Workshop() || b.Buildings[building] == 0):
		if b.Tier < Plans[building].From {
			err = rules.Reason{Name: "tier"}
		} else if b.FreePlots() <= 0 {
			err = rules.Reason{Name: "plots"}
		}
		if b.FreeBuilding && !building.Workshop() {
			return need, err
		}
		return Plans[building].Cost, err
	case w.Task == Raze && building.Valid() && b.Buildings[building] > 0:
		return need, nil
	case w.Task == Mend && building.Valid() && b.Blunt(building):
		return Plans[building].Mending, nil
	case w.Task == Raise && w.Subject == b.Landmarks && w.Subject < b.OpenLandmarks() && b.Members == 0:
		return rules.Of(rules.Coin, int(Landmarks[w.Subject].Price)), nil
	case w.Count < 1 || w.Count > MaxBatch:
	case w.Task == Craft && w.Subject >= 0 && w.Subject < len(rules.Recipes) && b.Buildings[rules.Recipes[w.Subject].Shop] > 0:
		recipe := rules.Recipes[w.Subject]
		need.Add(recipe.Takes, w.Count)
		if b.Blunt(recipe.Shop) {
			err = rules.Reason{Name: "blunt", N: BatchesPerMending}
		} else if w.Count > b.Capacity(recipe) {
			err = rules.Reason{Name: "limit", N: int(b.LimitLeft(recipe.Shop))}
		}
		return need, err
	case w.Task == Grow && rules.Size(w.Subject).Valid() && b.Members == 0:
		if len(b.Clones)+w.Count > MaxClones {
			err = rules.Reason{Name: "barracks", N: MaxClones}
		}
		return rules.Of(rules.Coin, int(ClonePrice)*w.Count), err
	}
	return need, rules.ErrNotNow
}

// discounted returns what a tier, or the portal that goes with it, costs this owner.
func (b *Base) discounted(cost rules.Goods, tier rules.Tier) rules.Goods {
	cost = AtPace(cost, b.World.Pace)
	switch {
	case b.Members == 0:
		return cost
	case tier <= rules.Village:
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
		b.FreeBuilding = b.FreeBuilding && rules.Building(w.Subject).Workshop()
		b.Buildings[w.Subject]++
		b.Batches[w.Subject] = 0
	case Raze:
		b.Collect()
		b.Buildings[w.Subject]--
		b.Batches[w.Subject] = 0
	case Raise:
		b.Collect()
		b.Landmarks++
	case Mend:
		b.Batches[w.Subject] = 0
	case Craft:
		recipe := rules.Recipes[w.Subject]
		if b.Today.Treated == nil {
			b.Today.Treated = map[rules.Building]rules.Coins{}
		}
		b.Today.Treated[recipe.Shop] += recipe.Load() * rules.Coins(w.Count)
		b.Batches[recipe.Shop]++
		b.Gain(rules.Of(recipe.Makes, recipe.Count*w.Count))
	case Grow:
		for range w.Count {
			b.Admit(rules.Recruit(), rules.Size(w.Subject))
		}
	}
	return nil
}
