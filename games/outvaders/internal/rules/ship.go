package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
)

// A Ship is one of a wing.
type Ship struct {
	Kind   Kind           `cbor:"1,keyasint"`
	Tier2  bool           `cbor:"2,keyasint,omitempty"`
	Health int            `cbor:"3,keyasint"`
	Mods   [ModSlots]Item `cbor:"4,keyasint"`
	// Hull is an enemy's extra health in a harder sector.
	Hull int `cbor:"5,keyasint,omitempty"`
	// Guarding tells that the ship takes the next attack on its wing.
	Guarding bool `cbor:"6,keyasint,omitempty"`
}

// NewShip returns a ship at full health.
func NewShip(kind Kind, tier2 bool) Ship {
	s := Ship{Kind: kind, Tier2: tier2}
	s.Health = s.Stats().Health
	return s
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Has returns how many of a mod the ship carries.
func (s *Ship) Has(mod Item) int { return count(s.Mods[0] == mod) + count(s.Mods[1] == mod) }

// Stats returns the ship's numbers with its mods.
func (s *Ship) Stats() Stats {
	base := stats[s.Kind][count(s.Tier2)]
	return Stats{base.Attack + AttackMod*s.Has(ATK), s.fullHealth(), base.Power + s.Has(SP)}
}

// Armour returns how much less damage the ship takes.
func (s *Ship) Armour() int {
	if s.Kind == Destroyer {
		return s.Stats().Power + s.Has(ARM)
	}
	return s.Has(ARM)
}

// Missing returns the health that the ship has lost.
func (s *Ship) Missing() int { return s.fullHealth() - s.Health }

func (s *Ship) fullHealth() int {
	return stats[s.Kind][count(s.Tier2)].Health + s.Hull + HealthMod*s.Has(HP)
}

// FreeSlot returns the first empty slot, or -1.
func (s *Ship) FreeSlot() int { return slices.Index(s.Mods[:], 0) }

// Takes reports whether a mod or an upgrade can go on the ship. It holds no mod twice.
func (s *Ship) Takes(item Item) bool {
	return item == UPG && !s.Tier2 || item.IsMod() && s.Has(item) == 0
}

func (s *Ship) scrap() int { return tierScrap[count(s.Tier2)] + ModScrap*(ModSlots-s.Has(0)) }

func (s *Ship) underHalf() bool { return 2*s.Health < s.fullHealth() }

func (s *Ship) repair(amount int) int {
	amount = min(amount, s.Missing())
	s.Health += amount
	return amount
}

// fit adds a mod or an upgrade. Health rises by as much as its maximum does.
func (s *Ship) fit(item Item, slot int) {
	missing := s.Missing()
	if item == UPG {
		s.Tier2 = true
	} else {
		s.Mods[slot] = item
	}
	s.Health = max(1, s.Stats().Health-missing)
}

// A Wing is ships in order. The first is the leader.
type Wing []Ship

func (w Wing) sum(of func(*Ship) int) (total int) {
	for i := range w {
		total += of(&w[i])
	}
	return total
}

// Torpedoes returns what the wing deals to the enemy leader each turn.
func (w Wing) Torpedoes() int { return w.passives(Bomber, MSL) }

// Repairs returns what each ship of the wing regains each turn.
func (w Wing) Repairs() int { return w.passives(Support, SUP) }

// passives counts the ships of a kind, and the mods that lend its passive.
func (w Wing) passives(kind Kind, mod Item) (total int) {
	for i := range w {
		total += count(w[i].Kind == kind) + w[i].Has(mod)
	}
	return total
}

// Missing returns the health that the wing has lost.
func (w Wing) Missing() int { return w.sum((*Ship).Missing) }

// count returns how many ships of a kind the wing has.
func (w Wing) count(kind Kind) int { return w.sum(func(s *Ship) int { return count(s.Kind == kind) }) }

// Takes reports whether any ship can take a mod or an upgrade.
func (w Wing) Takes(item Item) bool {
	return slices.ContainsFunc(w, func(s Ship) bool { return s.Takes(item) })
}

func (w Wing) repair(amount int) (most int) {
	if amount == 0 {
		return 0
	}
	for i := range w {
		most = max(most, w[i].repair(amount))
	}
	return most
}

func (w Wing) heal() { w.repair(w.Missing()) }

// target returns who takes the next attack.
func (w Wing) target() int {
	for i := range w {
		if w[i].Guarding {
			return i
		}
	}
	return 0
}

// lowest returns the first ship with the least of a measure.
func (w Wing) lowest(measure func(*Ship) int) (found int) {
	for i := range w {
		if measure(&w[i]) < measure(&w[found]) {
			found = i
		}
	}
	return found
}

func (w Wing) mostDamaged() int { return w.lowest(func(s *Ship) int { return -s.Missing() }) }

// lead moves a ship to the front, and keeps the order of the others.
func (w Wing) lead(i int) {
	ship := w[i]
	copy(w[1:], w[:i])
	w[0] = ship
}

// rotate moves the leader to the rear.
func (w Wing) rotate() {
	leader := w[0]
	copy(w, w[1:])
	w[len(w)-1] = leader
}

// maxStack is the most ships of a kind, torpedoes or repairs in an enemy wing.
// With more, the random wing would decide the battle.
const maxStack = 2

// enemyKinds returns the kinds to draw from against a wing. Flying many of one kind brings its counter.
func enemyKinds(against Wing) []Kind {
	for _, kind := range Kinds {
		if prey[kind] != 0 && against.count(prey[kind]) >= Crowd {
			return append([]Kind{kind, kind, kind, kind}, Kinds...)
		}
	}
	return Kinds
}

func enemyWing(d *dice.Dice, level int, against Wing) (wing Wing) {
	size, kinds := levels[level], enemyKinds(against)
	for len(wing) < size.tier1+size.tier2 {
		if kind := dice.Pick(d, kinds); wing.count(kind) < maxStack {
			wing = append(wing, NewShip(kind, len(wing) < size.tier2))
		}
	}
	for fitted := 0; fitted < size.mods; {
		ship, mod := &wing[d.Below(len(wing))], dice.Pick(d, Mods)
		stacked := mod == MSL && wing.Torpedoes() >= maxStack || mod == SUP && wing.Repairs() >= maxStack
		if ship.FreeSlot() >= 0 && ship.Takes(mod) && !stacked {
			ship.fit(mod, ship.FreeSlot())
			fitted++
		}
	}
	return wing
}

func bossWing(boss Kind) Wing {
	wing := Wing{NewShip(boss, false)}
	for _, kind := range patterns[boss].escort {
		wing = append(wing, NewShip(kind, true))
	}
	return wing
}
