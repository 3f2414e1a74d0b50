package rules

import "slices"

// A Band is one of a level's five, in the order of their weapons from knuckles to sabres.
type Band int

// BandCount is how many bands a level has.
const BandCount Band = 5

// An Order is what the whole squad does for a round.
type Order int

// The orders. Those from Dodge on are skills.
const (
	Charge Order = iota
	Guard
	Volley
	Dodge
	Feint
	Hamstring
	Rally
	Onslaught
	Smoke
	OrderCount
)

// An Intent is what a band announces for the next round.
type Intent int

// The intents.
const (
	Strike Intent = iota
	Trick
	Rest
)

// A Fight is the squad against one band, whose enemies fall one after another.
type Fight struct {
	Band Band
	Spot Spot
	// Health is that of all the enemies who stand.
	Health int
	Round  int
	Intent Intent
	// Used has a bit for each order given so far.
	Used uint16 `cbor:",omitempty"`
	// Rank is the squad's when the fight began.
	Rank int `cbor:",omitempty"`
}

func (r *Raid) engage(band Band, at Spot) {
	standing := Portals[r.Size].Most - r.Floor().Killed[band]
	r.Fight = &Fight{Band: band, Spot: at, Health: standing * enemyHealth(r.Level()), Rank: r.Roster.Muster().Rank}
	r.announce()
}

// announce picks the band's next move. It never does its trick twice running, nor starts with a rest.
func (r *Raid) announce() {
	f := r.Fight
	f.Round++
	switch roll := r.Dice.Below(100); {
	case roll < trickChance && f.Intent != Trick:
		f.Intent = Trick
	case roll >= 100-restChance && f.Round > 1:
		f.Intent = Rest
	default:
		f.Intent = Strike
	}
}

func (r *Raid) standing(health int) int {
	each := enemyHealth(r.Level())
	return (max(0, health) + each - 1) / each
}

// Enemies returns how many of the band still stand.
func (r *Raid) Enemies() int { return r.standing(r.Fight.Health) }

// BandHealth returns the health of a whole band on this level.
func (r *Raid) BandHealth() int { return Portals[r.Size].Most * enemyHealth(r.Level()) }

// A strength is what a squad can be expected to do in a round, before an order's percents.
type strength struct {
	Muster
	// blows and first are the damage of all clones and of those who strike first, times 100.
	blows, first int
	shooting     bool
	exposure     int
}

// strength reckons up the squad with its firearms, or with its melee weapons.
func (r *Raid) strength(shooting bool) strength {
	s := strength{Muster: r.Roster.Muster(), shooting: shooting}
	for i := range r.Roster {
		if c := &r.Roster[i]; !c.Fallen {
			blow := c.damage(shooting) * c.hitPercent()
			s.blows += blow
			s.first += blow * c.firstPercent(r.Level()) / 100
			s.exposure += c.exposure()
		}
	}
	s.exposure /= max(1, s.Standing)
	return s
}

// effect returns the percents of the usual damage that an order deals and takes in this round.
func (r *Raid) effect(o Order, shooting bool) (deals, takes int) {
	deals, takes = Drills[o].Deals, Drills[o].Takes
	switch f := r.Fight; {
	case f.Intent == Trick && Answers[f.Band] == o:
		deals, takes = answerDeals, answerTakes
	case f.Intent == Trick:
		takes = takes * trickPercent / 100
	case f.Intent == Rest:
		takes = takes * restPercent / 100
	}
	if r.Surface() && !shooting {
		takes = takes * exposedPercent / 100
	}
	return deals, takes
}

// An Option is an order that can be given now, with its forecast for the round.
type Option struct {
	Order Order
	// Loss is the health that the squad should lose, and Damage what it should deal.
	Loss, Damage, Kills int
	// shooting tells that the order is carried out with firearms.
	shooting bool
	// toll is Loss, and what finishing the band should cost after it.
	toll int
}

// Options returns the orders that the squad can give now. A skill that answers a trick is offered against its own band.
func (r *Raid) Options() []Option {
	f := r.Fight
	melee := r.strength(false)
	guns, best := melee, melee
	armed := r.Surface() && melee.Shooters > 0
	if armed {
		guns = r.strength(true)
		if guns.blows > melee.blows {
			best = guns
		}
	}
	blow := enemyDamage(r.Level(), f.Band) * enemyHitPercent * melee.exposure / 100 // times 100
	options := make([]Option, 0, OrderCount)
	for o := range OrderCount {
		drill, s := Drills[o], best
		switch {
		case melee.Rank < drill.Rank, drill.Once && f.Used&(1<<o) != 0:
			continue
		case o == Volley && !armed, o >= Dodge && !drill.Once && Answers[f.Band] != o:
			continue
		case o == Volley:
			s = guns
		case o == Charge:
			s = melee
		}
		deals, takes := r.effect(o, s.shooting)
		option := Option{Order: o, Damage: min(f.Health, s.blows*deals/10_000), shooting: s.shooting}
		left := f.Health - option.Damage
		option.Kills = r.Enemies() - r.standing(left)
		option.Loss = r.standing(f.Health-s.first*deals/10_000) * blow * takes / 10_000
		// The rest of the band falls off evenly, so on average half of it strikes in each further round.
		option.toll = option.Loss + (r.standing(left)+1)*blow*left/max(1, best.blows)*3/5
		if o == Rally {
			option.toll -= min(s.MaxHealth*RallyPercent/100, s.MaxHealth*s.Standing/len(r.Roster)-s.Health)
		}
		options = append(options, option)
	}
	return options
}

// Best returns the option that should cost the least health by the end of the fight.
func Best(options []Option) Option {
	return slices.MinFunc(options, func(a, b Option) int { return a.toll - b.toll })
}

// Safe reports whether the forecast lets the fight be settled in one move, and what that should cost.
func (r *Raid) Safe(options []Option) (loss int, safe bool) {
	m, best := r.Roster.Muster(), Best(options)
	loss = max(best.toll, best.Loss)
	reserve := m.Health + min(m.Elixirs, m.Standing)*m.MaxHealth/len(r.Roster)*ElixirPercent/100
	learning := r.Kind == Guided && r.Bands < 2
	return loss, !learning && loss*100 <= reserve*safePercent
}

// Command fights one round under an order.
func (r *Raid) Command(o Order) error {
	if r.Fight == nil || r.Ending != 0 {
		return ErrNotNow
	}
	options := r.Options()
	i := slices.IndexFunc(options, func(option Option) bool { return option.Order == o })
	if i < 0 {
		return ErrNotNow
	}
	if r.Fight.Intent == Trick && Answers[r.Fight.Band] == o {
		r.tell(Answered, int(o))
	}
	r.report(r.round(options[i], tally{}))
	return nil
}

// Settle fights a safe fight to its end, with the best order in each round.
func (r *Raid) Settle() error {
	if r.Fight == nil || r.Ending != 0 {
		return ErrNotNow
	}
	options := r.Options()
	if _, safe := r.Safe(options); !safe {
		return Reason{Name: "risky"}
	}
	sum := r.round(Best(options), tally{})
	for !sum.over {
		sum = r.round(Best(r.Options()), sum)
	}
	r.report(sum)
	return nil
}
