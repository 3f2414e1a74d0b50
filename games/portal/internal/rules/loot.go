package rules

import "slices"

// PearlsIn returns what a chest or a deposit on this level holds for this squad.
func (r *Raid) PearlsIn(t Thing) int {
	each := ChestPearls
	switch t {
	case BladeChest:
		each = BladeChestPearls
	case Deposit:
		each = DepositPearls
	}
	return each * r.Level() * len(r.Roster)
}

func (r *Raid) take(s Spot) {
	thing := r.Floor().thing(s)
	r.Floor().put(s, remains(thing))
	r.Looted.Levels[r.Progress.Passed] |= lootBit(thing)
	switch {
	case thing == Deposit:
		r.Pearls += r.PearlsIn(thing)
		r.tell(Dug, r.PearlsIn(thing))
	case thing != Find:
		r.Pearls += r.PearlsIn(thing)
		r.tell(Opened, r.PearlsIn(thing))
	case !r.Borrowed() && r.Dice.Chance(findPercent):
		// Every three levels a better weapon can turn up, as far as the pistol.
		weapon := Treated(min(Pistol, Knuckles+Good(r.Dice.Between(0, (r.Level()+1)/3))))
		r.Finds = append(r.Finds, weapon)
		r.tell(FoundWeapon, int(weapon))
	default:
		iron := r.Level() + len(r.Roster)
		r.Iron += iron
		r.tell(FoundIron, iron)
	}
}

// spring pays a trap's price. Darts take a clone when there is no elixir.
func (r *Raid) spring(blades bool) {
	if !blades && r.Roster.takeElixir(0) {
		r.tell(LostElixir, 1)
		return
	}
	victim := r.Roster.weakest()
	victim.fall()
	r.tell(LostClone, victim.Number)
	if r.Roster.weakest() == nil {
		r.Ending = Defeated
	}
}

// SnareTakesClone reports whether the chest that the squad stands before costs a clone, not an elixir.
func (r *Raid) SnareTakesClone() bool {
	return r.Floor().thing(*r.Snare) == BladeChest || r.Roster.Muster().Elixirs == 0
}

// Decide pays the price of the trap before a chest and opens it, or steps back.
func (r *Raid) Decide(pay bool) error {
	if r.Snare == nil || r.Ending != 0 {
		return ErrNotNow
	}
	if pay {
		r.spring(r.SnareTakesClone())
		r.stand(*r.Snare)
		r.take(*r.Snare)
	}
	r.Snare = nil
	return nil
}

// An Aid is what a guild's member can do for a raid that another steers.
type Aid int

// The aids.
const (
	Scout Aid = iota
	SendElixir
	Raise
	AidCount
)

// Help gives the squad an aid, and names the helper in its news.
func (r *Raid) Help(aid Aid, helper Sponsor) error {
	switch aid {
	case Scout:
		f := r.Floor()
		if f.Scouted {
			return Reason{Name: "scouted"}
		}
		f.Scouted = true
		for s := range f.Cells {
			f.Cells[s] |= seenBit
		}
	case SendElixir:
		i := slices.IndexFunc(r.Roster, func(c Clone) bool { return c.Elixirs < min(RigElixirs, c.Rig) })
		if i < 0 {
			return Reason{Name: "rigs"}
		}
		r.Roster[i].Elixirs++
	case Raise:
		i := slices.IndexFunc(r.Roster, func(c Clone) bool { return c.Fallen })
		if i < 0 {
			return Reason{Name: "standing"}
		}
		r.Roster[i].Fallen = false
	default:
		return ErrNotNow
	}
	// The latest helper stands for all: the news must fit a screen however many help between two moves.
	r.News = slices.DeleteFunc(r.News, func(n News) bool { return n.What >= Scouted })
	r.tell(Scouted+Happening(aid), int(helper))
	return nil
}

// Repayment returns the pearls of the haul that repay the raid's fare to a guild's chest.
func (r *Raid) Repayment() int {
	fare, each := Fare.Worth()*Coins(r.Fares), Pearl.Face(1)
	return min(r.Pearls, int((fare+each-1)/each))
}
