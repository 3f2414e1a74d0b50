package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// A Change is a kind of thing that a choice does.
type Change int

// The changes, and what the N of each is. A negative N is a loss.
const (
	Health    Change = iota // percent of the squad's; a loss fells nobody
	Elixirs                 // for each three clones
	Pearls                  // for each level and clone
	Alarm                   // points
	Training                // accuracy for each clone
	Wounding                // percent of each band's health
	Lulling                 // the nearest band that is awake falls asleep
	Revealing               // the level is scouted
	Readying                // no skill rests
	Raising                 // a third of the squad rises
	Equipping               // the tool
	Gifting                 // a relic to pick
	ChangeCount
)

// An Outcome is one thing that a choice does.
type Outcome struct {
	Change Change
	N      int
}

// A Need is what opens a choice: a role, a relic, or a melee weapon at least as good as one. The zero Need is none.
type Need struct {
	Role   combat.Role
	Relics Relics
	Weapon Good
}

// A Choice is one answer to an encounter.
type Choice struct {
	Need     Need
	Outcomes []Outcome
}

// An Encounter is a short story on the map. Its ID names its text.
type Encounter struct {
	ID      string
	Choices []Choice
}

func anyone(outcomes ...Outcome) Choice { return Choice{Outcomes: outcomes} }

func byRole(role combat.Role, outcomes ...Outcome) Choice { return Choice{Need{Role: role}, outcomes} }

func byRelic(id string, outcomes ...Outcome) Choice {
	return Choice{Need{Relics: Relics{RelicNamed(id)}}, outcomes}
}

func byWeapon(weapon Good, outcomes ...Outcome) Choice { return Choice{Need{Weapon: weapon}, outcomes} }

// Encounters lists them all, and the shrine last. Journals store their places, so their order stays.
var Encounters = func() []Encounter {
	type o = Outcome
	lull, reveal, ready, raise, gift := o{Lulling, 1}, o{Revealing, 1}, o{Readying, 1}, o{Raising, 1}, o{Gifting, 1}
	pebble, flare, snare := o{Equipping, int(Pebble)}, o{Equipping, int(Flare)}, o{Equipping, int(Snare)}
	return []Encounter{
		{"spring", []Choice{anyone(o{Health, 25}), anyone(o{Pearls, 5}, o{Alarm, 4}), byRole(combat.Medic, o{Elixirs, 2})}},
		{"prisoner", []Choice{anyone(reveal, o{Alarm, 4}), anyone(o{Pearls, 4}), byWeapon(Axe, reveal, o{Pearls, 4})}},
		{"cook", []Choice{anyone(o{Health, 20}, o{Alarm, 3}), anyone(o{Elixirs, -1}, lull), byRole(combat.Medic, o{Wounding, 12})}},
		{"gong", []Choice{anyone(o{Alarm, -8}, o{Health, -8}), anyone(o{Pearls, 7}, o{Alarm, 9}), byRelic("gag", o{Pearls, 7})}},
		{"pedlar", []Choice{anyone(o{Pearls, -6}, o{Elixirs, 3}), anyone(o{Pearls, -3}, pebble), anyone(o{Pearls, 3}, o{Alarm, 6})}},
		{"skeleton", []Choice{anyone(reveal), anyone(o{Elixirs, 1}), byRole(combat.Sapper, snare, o{Elixirs, 1})}},
		{"oyster", []Choice{anyone(o{Pearls, 8}, o{Health, -20}), anyone(o{Health, 12}), byWeapon(Knife, o{Pearls, 6})}},
		{"dummy", []Choice{anyone(o{Training, 12}, o{Alarm, 6}), anyone(o{Alarm, -5}), byRole(combat.Vanguard, ready, o{Training, 6})}},
		{"keg", []Choice{anyone(o{Wounding, 15}, o{Alarm, 10}), anyone(flare), byRole(combat.Sapper, o{Wounding, 15}, o{Alarm, 3})}},
		{"dice", []Choice{anyone(o{Pearls, -8}, gift), anyone(o{Pearls, 5}, o{Alarm, 7}), byRelic("mask", gift)}},
		{
			"twin",
			[]Choice{
				anyone(o{Elixirs, -1}, raise, o{Training, 6}), anyone(o{Elixirs, 2}, o{Alarm, 3}), byRole(combat.Medic, raise, o{Health, 15}),
			},
		},
		{"bats", []Choice{anyone(o{Alarm, -4}), anyone(o{Wounding, 8}, o{Alarm, 5}), byRole(combat.Marksman, o{Pearls, 5})}},
		{"mushrooms", []Choice{anyone(o{Health, -12}, o{Training, 16}), anyone(lull, o{Alarm, 3}), byRelic("kettle", o{Health, 40})}},
		{"idol", []Choice{anyone(o{Health, -25}, gift), anyone(o{Pearls, 6}, o{Alarm, 6}), byRelic("mirror", gift)}},
		{
			"deserter",
			[]Choice{anyone(o{Pearls, -4}, reveal, o{Alarm, -4}), anyone(pebble, o{Alarm, 3}), byRole(combat.Vanguard, reveal, pebble)},
		},
		{"well", []Choice{anyone(o{Pearls, -3}, o{Health, 35}), anyone(o{Pearls, 6}, o{Health, -12}), byRelic("thread", o{Pearls, 7})}},
		{"bard", []Choice{anyone(o{Pearls, -4}, lull), anyone(ready, o{Alarm, 4}), byRelic("drum", ready, o{Health, 20})}},
		{"armoury", []Choice{anyone(snare, o{Alarm, 2}), anyone(o{Wounding, 10}, o{Alarm, 5}), byWeapon(Club, o{Wounding, 15})}},
		{"cub", []Choice{anyone(o{Elixirs, -1}, reveal, pebble), anyone(o{Alarm, -6}), byRelic("fang", o{Wounding, 15})}},
		{"apprentice", []Choice{anyone(o{Health, 30}, o{Alarm, 6}), anyone(flare), byRole(combat.Marksman, o{Training, 14})}},
		{
			"scales",
			[]Choice{anyone(o{Elixirs, -2}, o{Pearls, 9}), anyone(o{Pearls, -5}, o{Elixirs, 2}), anyone(o{Pearls, 3}, o{Alarm, 4})},
		},
		{"laundry", []Choice{anyone(o{Alarm, -10}), anyone(o{Health, 18}), byRelic("cloak", o{Alarm, -10}, o{Pearls, 4})}},
		{"echo", []Choice{anyone(reveal, o{Alarm, 5}), anyone(pebble), byRelic("horn", o{Wounding, 20}, o{Alarm, dungeon.FullAlarm})}},
		{"grave", []Choice{anyone(ready, o{Alarm, -3}), anyone(o{Pearls, 7}, o{Health, -15}), byWeapon(Sabre, o{Training, 20}, ready)}},
		{
			"shrine",
			[]Choice{
				anyone(o{Pearls, -8}, o{Health, 50}, raise), anyone(o{Pearls, -6}, o{Alarm, -12}, ready), anyone(o{Pearls, -14}, gift),
			},
		},
	}
}()

// Shrine is the shrine's place among the Encounters.
var Shrine = len(Encounters) - 1

// Encounter returns the place among the Encounters of what the squad stands before, if it is one.
// All squads of an atlas meet the same on a level, and none twice in a lap.
func (r *Raid) Encounter() (int, bool) {
	if r.Before == nil || r.Floor().Thing(*r.Before).Is(dungeon.TrappedChests) {
		return 0, false
	}
	if r.Floor().Thing(*r.Before) == dungeon.Shrine {
		return Shrine, true
	}
	order, luck := make([]int, Shrine), r.Atlas.Seed^dice.Dice(r.Progress.Lap+1)<<40
	for i := range order {
		order[i] = i
	}
	dice.Shuffle(&luck, order)
	return order[r.Progress.Passed], true
}

// Amount returns exactly what an outcome comes to now: health, elixirs, pearls, clones, or else its N.
func (r *Raid) Amount(o Outcome) int {
	switch m := r.Roster.Muster(); {
	case o.Change == Health && o.N > 0:
		return r.healing(o.N)
	case o.Change == Health:
		lost := 0
		for i := range r.Roster {
			lost += r.Roster[i].scratch(-o.N)
		}
		return -lost
	case o.Change == Elixirs && o.N > 0:
		return min(o.N*r.thirds(), r.Roster.rigRoom())
	case o.Change == Elixirs:
		return o.N * r.thirds()
	case o.Change == Pearls && o.N > 0:
		return r.Yield(o.N)
	case o.Change == Pearls:
		return r.price(o.N)
	case o.Change == Raising:
		return min(r.thirds(), len(r.Roster)-m.Standing)
	case o.Change == Alarm && r.Floor().Alarm == dungeon.FullAlarm, o.Change == Alarm && r.Floor().BandsLeft() == 0:
		return 0
	case o.Change == Alarm:
		return max(-r.Floor().Alarm, min(o.N, dungeon.FullAlarm-r.Floor().Alarm))
	case o.Change == Equipping:
		_, room := r.freeToolSlot()
		if !room {
			return 0
		}
	case (o.Change == Wounding || o.Change == Lulling) && r.Floor().BandsLeft() == 0:
		return 0
	}
	return o.N
}

// scratch returns a percent of the clone's health, as far as losing it leaves the clone standing.
func (c *Clone) scratch(percent int) int { return max(0, min(c.Health()-1, c.MaxHealth()*percent/100)) }

func (c *Clone) rigRoom() int { return max(0, min(RigElixirs, c.Rig)-c.Elixirs) }

func (r Roster) rigRoom() (room int) {
	for i := range r {
		room += r[i].rigRoom()
	}
	return room
}

// Meets reports whether the squad has what opens a choice.
func (r *Raid) Meets(n Need) bool {
	if len(n.Relics) > 0 {
		return r.Progress.Relics.Has(n.Relics[0])
	}
	return slices.ContainsFunc(r.Roster, func(c Clone) bool {
		armed := n.Weapon == 0 || c.Melee.Left > 0 && c.Melee.Kind >= Treated(n.Weapon)
		return !c.Fallen && armed && (n.Role == 0 || c.Role() == n.Role)
	})
}

// CanChoose reports whether a choice is open, and the squad can pay for it.
func (r *Raid) CanChoose(c Choice) bool {
	return r.Meets(c.Need) && !slices.ContainsFunc(c.Outcomes, func(o Outcome) bool {
		return o.Change == Pearls && r.Pearls+r.Amount(o) < 0 || o.Change == Elixirs && r.Roster.Muster().Elixirs+r.Amount(o) < 0
	})
}

// Choose answers the encounter that the squad stands before, which then is gone.
func (r *Raid) Choose(choice int) error {
	i, met := r.Encounter()
	if !met || r.Ending != 0 || choice < 0 || choice >= len(Encounters[i].Choices) || !r.CanChoose(Encounters[i].Choices[choice]) {
		return ErrNotNow
	}
	r.Floor().Put(*r.Before, dungeon.Ground)
	r.Before = nil
	r.News = append(r.News, News{Chose, i, choice})
	outcomes := Encounters[i].Choices[choice].Outcomes
	amounts := make([]int, len(outcomes))
	for n, o := range outcomes {
		amounts[n] = r.Amount(o)
	}
	for n, o := range outcomes {
		if amounts[n] != 0 {
			r.apply(o, amounts[n])
		}
	}
	r.stand(r.At)
	return nil
}

func (r *Raid) apply(o Outcome, amount int) {
	f := r.Floor()
	switch o.Change {
	case Health, Elixirs, Training:
		r.applyToClones(o, amount)
	case Pearls:
		r.Pearls += amount
	case Alarm:
		r.raiseAlarm(amount)
	case Wounding:
		for band := range f.Foes {
			if f.Foes[band].Stands() {
				f.Foes[band].Wound(amount)
			}
		}
	case Lulling:
		if band, found := f.Nearest(r.At, func(foe *dungeon.Foe) bool { return !foe.Asleep() }); found {
			f.Foes[band].Lull()
		}
	case Revealing:
		f.Scout()
	case Readying:
		r.Rests = combat.Rests{}
	case Raising:
		r.tellAny(Revived, r.Roster.raise(amount))
	case Equipping:
		r.giveTool(Tool(amount))
	case Gifting:
		r.Progress.Owed++
		r.offerRelics()
	}
}

func (r *Raid) applyToClones(o Outcome, amount int) {
	switch {
	case o.Change == Health && amount > 0:
		r.Roster.mend(amount)
		return
	case o.Change == Elixirs && amount < 0:
		r.takeElixirs(-amount)
		return
	}
	for i := range r.Roster {
		switch c := &r.Roster[i]; {
		case o.Change == Health:
			c.Wounds += c.scratch(-o.N)
		case o.Change == Elixirs:
			given := min(amount, c.rigRoom())
			c.Elixirs += given
			amount -= given
		case !c.Fallen:
			c.Accuracy += amount
		}
	}
}
