package rules

// A tally sums up one round or several.
type tally struct {
	kills, lost, drunk, fell int
	over                     bool
}

// round has the quick clones strike, then the enemies who are left, then the other clones.
func (r *Raid) round(o Option, sum tally) tally {
	f := r.Fight
	deals, takes := r.effect(o.Order, o.shooting)
	before := r.Enemies()
	f.Used |= 1 << o.Order
	if o.shooting {
		f.Used |= 1 << Volley
	}
	var late []*Clone
	start := r.Dice.Below(len(r.Roster))
	for n := range r.Roster {
		c := &r.Roster[(start+n)%len(r.Roster)]
		if c.Fallen {
			continue
		}
		if o.Order == Rally {
			c.heal(RallyPercent)
		}
		if r.Dice.Chance(c.firstPercent(r.Level())) {
			r.strike(c, deals, o.shooting, true)
		} else {
			late = append(late, c)
		}
	}
	alive := r.suffer(takes, &sum)
	for _, c := range late {
		r.strike(c, deals, o.shooting, false)
	}
	kills := before - r.Enemies()
	sum.kills += kills
	r.Floor().Killed[f.Band] += kills
	r.Crystals += kills * r.Level()
	sum.over = !alive || f.Health == 0 || f.Round == MaxRounds
	if !sum.over {
		r.announce()
	}
	return sum
}

func (r *Raid) strike(c *Clone, percent int, shooting, first bool) {
	f := r.Fight
	if c.Fallen || f.Health == 0 {
		return
	}
	training := MissTraining
	if r.Dice.Chance(c.hitPercent()) {
		f.Health = max(0, f.Health-c.damage(shooting)*percent/100)
		training = HitTraining
	}
	if shooting && c.shoots() {
		c.Rounds--
	}
	if f.Round <= TrainedRounds {
		c.Accuracy += training
		if first {
			c.Initiative++
		}
	}
}

// suffer has each enemy strike the next standing clone, and reports whether any is left.
func (r *Raid) suffer(percent int, sum *tally) (alive bool) {
	damage := enemyDamage(r.Level(), r.Fight.Band) * percent
	standing := r.Roster.Muster().Standing
	target := r.Dice.Below(len(r.Roster))
	for enemies := r.Enemies(); enemies > 0 && standing > 0; enemies-- {
		for target = (target + 1) % len(r.Roster); r.Roster[target].Fallen; {
			target = (target + 1) % len(r.Roster)
		}
		if c := &r.Roster[target]; r.Dice.Chance(enemyHitPercent) {
			blow := (damage*c.exposure() + 5_000) / 10_000
			sum.lost += blow
			sum.drunk += r.Roster.wound(target, blow)
			if c.Fallen {
				sum.fell++
				standing--
			}
		}
	}
	return standing > 0
}

// report puts a tally into the news, and ends the fight if it is over.
func (r *Raid) report(sum tally) {
	r.News = append(r.News, News{Exchanged, sum.kills, sum.lost})
	for _, news := range []News{{What: Scored, N: sum.kills * r.Level()}, {What: Drank, N: sum.drunk}, {What: Fell, N: sum.fell}} {
		if news.N > 0 {
			r.News = append(r.News, news)
		}
	}
	if !sum.over {
		return
	}
	f, m := r.Fight, r.Roster.Muster()
	switch {
	case f.Health == 0:
		r.Bands++
		r.Floor().put(f.Spot, Bones)
		r.stand(f.Spot)
		r.tell(Beaten, int(f.Band))
	case m.Standing == 0:
		r.Ending = Defeated
	default:
		r.tell(BrokeOff, MaxRounds)
	}
	if m.Rank > f.Rank {
		r.tell(Promoted, m.Rank)
	}
	r.wear()
	r.Fight = nil
}

// wear uses up the gear after a fight, the more the deeper it was.
func (r *Raid) wear() {
	gone := 0
	use := func(left *int) {
		if *left > 0 && r.Dice.Chance(wearPercent+wearPercentPerLevel*r.Level()) {
			*left--
			if *left == 0 {
				gone++
			}
		}
	}
	shot := r.Fight.Used&(1<<Volley) != 0
	for i := range r.Roster {
		c := &r.Roster[i]
		if c.Fallen {
			continue
		}
		if shot {
			use(&c.Gun.Left)
		}
		if !shot || r.Fight.Used&(1<<Charge) != 0 {
			use(&c.Melee.Left)
		}
		use(&c.Clothes)
		c.Authority += authorityPerFight
	}
	if gone > 0 {
		r.tell(WornOut, gone)
	}
}
