package rules

import (
	"slices"

	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// engage starts a fight. held tells that the band came to the squad.
func (r *Raid) engage(band dungeon.Band, opening dungeon.Opening, held bool) {
	floor, most := r.Floor(), Portals[r.Size].Most
	foe := &floor.Foes[band]
	foe.Spotted = true
	f := &combat.Fight{
		Band: band, Spot: foe.At, Rank: r.Roster.Muster().Rank, Opening: opening, Held: held, Narrow: floor.Narrow(r.At) && !r.Outgrown,
	}
	if helper, comes := floor.Helper(r.party(), band, opening); comes {
		f.Helper = helper + 1
	}
	f.Start(r.Level(), most-floor.Killed[band], most, foe.Hurt, &r.Dice)
	if r.Kind == Guided && r.Bands == 1 {
		// The second fight teaches a trick, so the skill that foils it must be ready.
		f.Intent, f.Next, r.Rests = combat.FirstTrick, combat.Strike, combat.Rests{}
	}
	r.Fight = f
	r.News = append(r.News, News{Engaged, int(band), int(opening)})
	switch opening {
	case dungeon.Ambush:
		r.Ambushes++
	case dungeon.Caught:
		var sum tally
		r.suffer(f.PlainStrike(f.Health, r.Setting())*combat.CaughtPercent/100, r.Enemies(), &sum)
		r.tell(CaughtOut, sum.lost)
		r.tellAny(Drank, sum.drunk)
		r.tellAny(Fell, sum.fell)
		if r.Roster.weakest() == nil {
			r.endFight()
		}
	}
}

// Setting reckons up the squad as it stands, for a round.
func (r *Raid) Setting() *combat.Setting {
	s := &combat.Setting{Level: r.Level(), Most: Portals[r.Size].Most, Surface: r.Surface(), Perks: r.Progress.Relics.fightPerks()}
	r.Omen.inFight(&s.Perks)
	s.Alarmed = r.Floor().Alarm == dungeon.FullAlarm
	standing, armed := 0, false
	for i := range r.Roster {
		c := &r.Roster[i]
		if c.Fallen {
			continue
		}
		standing++
		s.Melee += c.damage(false) * c.hitPercent()
		if s.Surface {
			s.Guns += c.damage(true) * c.hitPercent()
			armed = armed || c.shoots()
		}
		s.First += c.firstPercent(s.Level)
		s.Exposure += c.exposure()
		s.FullHealth += c.MaxHealth()
		s.Wounds += c.Wounds
	}
	if !armed {
		s.Guns = 0
	}
	s.Melee, s.Guns = s.Melee/100, s.Guns/100
	s.First, s.Exposure = s.First/max(1, standing), s.Exposure/max(1, standing)
	return s
}

// Enemies returns how many of the band still stand.
func (r *Raid) Enemies() int { return r.Fight.Enemies() }

// An Option is one of the squad's orders, with exactly what it would do in this round.
type Option struct {
	combat.Result
	// Rests is for how many more rounds it cannot be given.
	Rests int
	// Unarmed marks a volley that nobody can fire.
	Unarmed bool
	// toll is the round's loss, and what finishing the band should cost after it.
	toll int
}

// Ready reports whether the order can be given.
func (o Option) Ready() bool { return o.Rests == 0 && !o.Unarmed }

// Orders returns the plain orders and the squad's skills.
func (r *Raid) Orders() []combat.Order {
	orders := []combat.Order{combat.Charge, combat.Guard, combat.Volley}
	if !r.Surface() {
		orders = orders[:2]
	}
	return append(orders, r.Roster.Mix().Skills()...)
}

// Options returns the Orders, each played on a copy of the fight.
func (r *Raid) Options() []Option {
	s, orders := r.Setting(), r.Orders()
	options := make([]Option, len(orders))
	for i, o := range orders {
		trial, rests := *r.Fight, r.Rests
		result := trial.Resolve(o, s, &rests)
		options[i] = Option{result, int(r.Rests[o]), o == combat.Volley && s.Guns == 0, result.Loss - result.Heal + trial.Toll(s)}
	}
	return options
}

// Best returns the ready option with the best forecast. It looks no further than this round's figures.
func Best(options []Option) Option {
	best := options[0]
	for _, o := range options {
		if o.Ready() && o.toll < best.toll {
			best = o
		}
	}
	return best
}

// Teaching reports whether the guided raid is still at its first two fights, which are fought order by order.
func (r *Raid) Teaching() bool { return r.Kind == Guided && r.Bands < 2 }

// Safe reports whether the fight can be settled in one move, and what exactly that costs.
func (r *Raid) Safe() (loss int, safe bool) {
	s := r.Setting()
	limit := s.FullHealth * safePercent / 100
	if r.Teaching() || r.Fight.Helper > 0 || Best(r.Options()).toll > limit {
		return 0, false
	}
	trial := r.Copy()
	trial.settle()
	loss = trial.Lost - r.Lost
	return loss, loss <= limit && trial.Bands > r.Bands
}

// Command fights one round under an order.
func (r *Raid) Command(o combat.Order) error {
	if r.Fight == nil || r.Ending != 0 {
		return ErrNotNow
	}
	if !slices.Contains(r.Orders(), o) || o == combat.Volley && r.Setting().Guns == 0 {
		return ErrNotNow
	}
	if r.Rests[o] > 0 {
		return Reason{"resting", int(r.Rests[o])}
	}
	var sum tally
	phase := r.Fight.Phase
	result := r.round(o, &sum)
	if result.Foiled {
		r.tell(Answered, int(o))
	}
	r.report(sum)
	if result.Suffered != 0 && result.Suffered != combat.Steal {
		r.tell(Suffered, int(result.Suffered))
	}
	if r.Fight.Phase > phase && !sum.over {
		r.tell(Enraged, int(r.Region()))
	}
	if sum.over {
		r.endFight()
	}
	return nil
}

// Settle fights a safe fight to its end, with the best forecast in each round.
func (r *Raid) Settle() error {
	if r.Fight == nil || r.Ending != 0 {
		return ErrNotNow
	}
	if _, safe := r.Safe(); !safe {
		return Reason{Name: "risky"}
	}
	r.settle()
	return nil
}

func (r *Raid) settle() {
	var sum tally
	for !sum.over {
		r.round(Best(r.Options()).Order, &sum)
	}
	r.report(sum)
	r.endFight()
}

// Engage starts a fight with a band wherever it stands, if the squad is free to.
func (r *Raid) Engage(band dungeon.Band, opening dungeon.Opening) {
	if r.free() && r.Floor().Foes[band].Stands() {
		r.engage(band, opening, true)
	}
}
