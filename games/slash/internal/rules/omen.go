package rules

// An Omen changes one rule for a whole run.
type Omen uint8

// The omens. They are stored, so their order stays.
const (
	// LiveAir charges the fighter with every beat.
	LiveAir Omen = iota + 1
	// Ice makes every blow on the ground knock its target further back.
	Ice
	// IronWill keeps heavy blows from interrupting.
	IronWill
	// Whetstone strengthens the light blows.
	Whetstone
	// SecondWind lets the stingers and the defensive attack go without rest, and strengthens them.
	SecondWind
	// Damp raises all electric damage.
	Damp

	Omens = int(Damp)
)

// The omens' numbers.
const (
	LiveAirSparks     = 3
	IceCells          = 1
	WhetstonePercent  = 100
	SecondWindPercent = 100
	DampPercent       = 100
)

// modify applies the omen to a strike.
func (o Omen) modify(s strike) strike {
	switch {
	case o == Ice && !s.Aerial && !s.Launches && s.Cost == 0:
		s.knock += IceCells
	case o == Whetstone && !s.Heavy && s.Cost == 0 && s.move != Pierce:
		s.damage = raise(s.damage, WhetstonePercent)
	case o == SecondWind && (s.move == Pierce || s.move == Rush || s.move == Backlash):
		s.damage = raise(s.damage, SecondWindPercent)
	case o == Damp:
		s.shock = raise(s.shock, DampPercent)
	}
	return s
}

// endBeat is what the omen does once the robots have moved.
func (o Omen) endBeat(p *Fighter) {
	switch o {
	case LiveAir:
		p.charge(LiveAirSparks)
	case SecondWind:
		p.Recovering, p.Winded = 0, 0
	default:
	}
}
