package rules

import (
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// An Omen changes one rule of a week's ranked raids; 0 is none.
// None touches the count of bands, crystals, chests, traps or fares.
type Omen int

// The omens. They are stored, so their order stays.
const (
	GuardedBacks Omen = iota + 1
	StareDown
	Plague
	SecondWind
	BloodMoon
	Patience
	// OmenCount is how many there are.
	OmenCount = int(iota)
)

// OmenFury holds the percent by which bands hit harder under an omen that helps the squad, so that no week is an easy one.
var OmenFury = [OmenCount + 1]int{Plague: 90, SecondWind: 25, BloodMoon: 20, Patience: 20}

func (o Omen) onMap(p *dungeon.Perks) { p.Sidelong, p.HeadOn = o == GuardedBacks, o == StareDown }

func (o Omen) inFight(p *combat.Perks) {
	p.Plagued, p.Tireless, p.Frenzied, p.Coiled = o == Plague, o == SecondWind, o == BloodMoon, o == Patience
	p.Fury = OmenFury[o]
}

// OfFights reports whether the omen changes fights, and not the map.
func (o Omen) OfFights() bool { return o >= Plague }
