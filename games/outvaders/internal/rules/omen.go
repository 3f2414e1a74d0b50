package rules

// An Omen is one more rule for every battle of a run.
type Omen int

// The omens. They are stored, so their order stays. Their damage leaves a ship at least 1 health.
const (
	// IonStorm hits both leaders every StormPeriod turns.
	IonStorm Omen = iota + 1
	// Riptide sends both leaders to the rear every TidePeriod turns.
	Riptide
	// Slipstream repairs a ship that retreats.
	Slipstream
	// Overheating hurts our leader with each attack in a row after the first HeatLimit.
	Overheating
	// Static lets torpedoes and repairs work only from the first StaticPlaces of a wing.
	Static
	// Shrapnel from a ship that is shot down hits the other wing's leader.
	Shrapnel

	Omens = int(Shrapnel)
)

// The omens' numbers.
const (
	StormPeriod      = 3
	StormDamage      = 3
	TidePeriod       = 3
	SlipstreamRepair = 3
	HeatLimit        = 2
	HeatDamage       = 2
	StaticPlaces     = 2
	ShrapnelDamage   = 3
)

// OmenIn returns in how many turns a periodic omen strikes: 1 is at the end of this turn, and 0 never.
func (b *Battle) OmenIn() int {
	switch b.Omen {
	case IonStorm:
		return StormPeriod - (b.Turn-1)%StormPeriod
	case Riptide:
		return TidePeriod - (b.Turn-1)%TidePeriod
	default:
		return 0
	}
}

// Overheats reports whether an attack now would hurt our leader.
func (b *Battle) Overheats() bool { return b.Omen == Overheating && b.Heat >= HeatLimit }

// Working returns the ships of a side whose torpedoes and repairs work.
func (b *Battle) Working(side Side) Wing {
	if b.Omen == Static {
		return b.Wings[side][:min(len(b.Wings[side]), StaticPlaces)]
	}
	return b.Wings[side]
}

// scorch deals an omen's damage to a side's leader.
func (b *Battle) scorch(side Side, damage int) {
	if len(b.Wings[side]) == 0 {
		return
	}
	leader := &b.Wings[side][0]
	damage = min(damage, leader.Health-1)
	if damage > 0 {
		leader.Health -= damage
		b.tell(side, Scorched, leader.Kind, 0, damage)
	}
}

// warmUp counts our attacks in a row, under Overheating.
func (b *Battle) warmUp(move Move) {
	if move.Act != Attack {
		b.Heat = 0
		return
	}
	if b.Overheats() {
		b.scorch(Ours, HeatDamage)
	}
	b.Heat++
}

// omenStrikes ends a turn on which a periodic omen is due.
func (b *Battle) omenStrikes() {
	for side, wing := range b.Wings {
		if b.Omen == IonStorm {
			b.scorch(Side(side), StormDamage)
		} else if len(wing) > 1 {
			wing.rotate()
			b.tell(Side(side), Swept, wing[len(wing)-1].Kind, wing[0].Kind, 0)
		}
	}
}
