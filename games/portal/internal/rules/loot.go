package rules

import (
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
)

func lootBit(t dungeon.Thing) uint8 { return 1 << (min(t, dungeon.Find+1) - dungeon.Chest) }

func remains(loot dungeon.Thing) dungeon.Thing {
	if loot >= dungeon.Deposit {
		return dungeon.Ground
	}
	return dungeon.Emptied
}

// price returns so many pearls for each level and clone.
func (r *Raid) price(each int) int { return each * r.Level() * len(r.Roster) }

// Yield returns what the dungeon gives up of so many pearls for each level and clone.
func (r *Raid) Yield(each int) int { return r.price(each) * (100 - r.Depleted) / 100 }

// PearlsIn returns what a chest, a deposit or a secret on this level holds for this squad.
func (r *Raid) PearlsIn(t dungeon.Thing) int {
	switch relic, enriched := r.Progress.Relics.with(EnrichesDeposits); {
	case t == dungeon.BladeChest:
		return r.Yield(BladeChestPearls)
	case t == dungeon.Deposit && enriched:
		return r.Yield(DepositPearls * (100 + relic.N) / 100)
	case t == dungeon.Deposit:
		return r.Yield(DepositPearls)
	case t == dungeon.Secret:
		return r.Yield(SecretPearls)
	}
	return r.Yield(ChestPearls)
}

func (r *Raid) take(s dungeon.Spot) {
	thing := r.Floor().Thing(s)
	r.Floor().Put(s, remains(thing))
	r.Looted.Levels[r.Progress.Passed] |= lootBit(thing)
	if thing == dungeon.Find {
		r.takeFind()
	} else {
		r.Pearls += r.PearlsIn(thing)
	}
	switch thing {
	case dungeon.Find:
	case dungeon.Deposit:
		r.tell(Dug, r.PearlsIn(thing))
	case dungeon.Secret:
		r.tell(FoundSecret, r.PearlsIn(thing))
	default:
		r.tell(Opened, r.PearlsIn(thing))
	}
	if thing == dungeon.Find || thing == dungeon.Secret {
		r.giveTool(dice.Pick(&r.Dice, []Tool{Pebble, Pebble, Flare, Snare}))
	}
}

func (r *Raid) takeFind() {
	if r.Kind == Rush {
		return
	}
	if !r.Borrowed() && r.Dice.Chance(findPercent*(100-r.Depleted)/100) {
		// Every three levels a better weapon can turn up, as far as the pistol.
		weapon := Treated(min(Pistol, Knuckles+Good(r.Dice.Between(0, (r.Level()+1)/3))))
		r.Finds = append(r.Finds, weapon)
		r.tell(FoundWeapon, int(weapon))
		return
	}
	iron := r.Level() + len(r.Roster)
	r.Iron += iron
	r.tell(FoundIron, iron)
}

// A Toll is what a trap takes.
type Toll int

// The tolls.
const (
	NoToll Toll = iota
	ElixirToll
	CloneToll
)

// TollOf returns what a trap or a trapped chest would take now. Darts take a clone when there is no elixir.
func (r *Raid) TollOf(trap dungeon.Thing) Toll {
	blades := trap == dungeon.BladeChest || trap == dungeon.HiddenBlades
	relic, held := r.Progress.Relics.with(StopsDarts)
	gloved := held && r.Floor().Alarm < relic.Limit
	elixirs := r.Roster.Muster().Elixirs > 0
	switch {
	case gloved && !blades:
		return NoToll
	case elixirs && !blades:
		return ElixirToll
	}
	return CloneToll
}

func (r *Raid) spring(trap dungeon.Thing) {
	switch r.TollOf(trap) {
	case NoToll:
		r.tell(Dodged, 0)
	case ElixirToll:
		r.Roster.takeElixir(0)
		r.tell(LostElixir, 1)
	case CloneToll:
		victim := r.Roster.weakest()
		victim.fall()
		r.tell(LostClone, victim.Number)
		r.endIfFallen()
	}
}

func (r *Raid) endIfFallen() {
	if r.Roster.weakest() == nil {
		r.Ending = Defeated
	}
}

// Decide pays the price of the trap before a chest and opens it, or steps back from whatever the squad stands before.
func (r *Raid) Decide(pay bool) error {
	if r.Before == nil || r.Ending != 0 || pay && !r.Floor().Thing(*r.Before).Is(dungeon.TrappedChests) {
		return ErrNotNow
	}
	if pay {
		r.spring(r.Floor().Thing(*r.Before))
		r.take(*r.Before)
	}
	r.Before = nil
	return nil
}

// A Tool is found, carried and used up; 0 is none.
type Tool int

// The tools. They are stored, so their order stays.
const (
	// Pebble makes the nearest band look away.
	Pebble Tool = iota + 1
	// Flare shows the whole level with its traps.
	Flare
	// Snare is a trap for bands, laid where the squad stands.
	Snare
	ToolCount
)

// ToolSlots is how many tools a squad carries.
const ToolSlots = 2

func (r *Raid) freeToolSlot() (int, bool) {
	for slot, held := range r.Progress.Tools {
		if held == 0 {
			return slot, true
		}
	}
	return 0, false
}

// giveTool adds a tool, if there is room for it.
func (r *Raid) giveTool(t Tool) {
	if slot, room := r.freeToolSlot(); room {
		r.Progress.Tools[slot] = t
		r.tell(FoundTool, int(t))
	}
}

// CanUse reports whether a tool would do anything now.
func (r *Raid) CanUse(t Tool) bool {
	f := r.Floor()
	switch t {
	case Pebble:
		_, found := f.PebbleTarget(r.At)
		return found
	case Flare:
		return !f.Scouted
	}
	const bare = 1<<dungeon.Ground | 1<<dungeon.Bones | 1<<dungeon.Sprung | 1<<dungeon.Emptied
	return t == Snare && f.Thing(r.At).Is(bare) && f.BandsLeft() > 0
}

// Use uses up the tool in a slot. It takes no beat.
func (r *Raid) Use(slot int, t Tool) error {
	if !r.Walking() || slot < 0 || slot >= ToolSlots || r.Progress.Tools[slot] != t || !r.CanUse(t) {
		return ErrNotNow
	}
	f, news := r.Floor(), News{What: UsedTool, N: int(t)}
	switch t {
	case Pebble:
		band, _ := f.PebbleTarget(r.At)
		f.Foes[band].Dazed, news.M = dungeon.PebbleBeats, int(band)
	case Flare:
		f.Scout()
	case Snare:
		f.Put(r.At, dungeon.Snare)
	}
	r.Progress.Tools[slot] = 0
	r.News = append(r.News, news)
	return nil
}
