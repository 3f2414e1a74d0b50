package rules

import "gatehouse/games/kit/dice"

// robotsAct is the robots' half of a beat: blasts, then blows, then steps and new threats.
// They hurt as was announced: by the charge that the fighter had before the move.
func (f *Fight) robotsAct(before *Fighter) {
	p := &f.Fighter
	f.burnFuses(before)
	active, _ := f.Lane.Robots()
	for at := range active.All() {
		f.swing(at, before)
	}
	if f.Last.Hurt > 0 {
		f.land()
		f.Style.Flow /= 2
	}
	// The nearest go first, so that a queue moves up together.
	for distance := Cell(1); distance < LaneCells; distance++ {
		for _, at := range [...]Cell{p.At - distance, p.At + distance} {
			if at.onLane() && active.Has(at) {
				f.advance(at)
			}
		}
	}
	f.reinforce()
	p.Recovering, p.Winded = max(p.Recovering-1, 0), max(p.Winded-1, 0)
}

// burnFuses shortens the fuses. With nothing left but bombs, and the fighter clear of them, there is no need to wait.
func (f *Fight) burnFuses(before *Fighter) {
	active, bombs := f.Lane.Robots()
	if bombs == 0 {
		return
	}
	_, covered := f.Lane.Due(f.Fighter.At)
	over := active == 0 && len(f.Waiting) == 0 && !covered
	for at := range bombs.All() {
		if f.Lane[at].Fuse == 1 || over {
			f.explode(at, before)
		} else {
			f.Lane[at].Fuse--
		}
	}
}

func (f *Fight) explode(at Cell, before *Fighter) {
	p, blast := &f.Fighter, f.Lane[at].Threat(at)
	f.Lane[at] = Robot{}
	active, _ := f.Lane.Robots()
	total, kills := 0, 0
	for victim := range (blast & active).All() {
		dealt, killed := f.damage(victim, BlastDamage+p.Upgrades.give(Powder, PowderDamage))
		total += dealt
		if killed {
			kills++
		}
	}
	f.Last.Blasts |= only(at)
	f.Last.BlastKills[at] = int8(kills)
	f.award(total + BlastPoints*kills*kills)
	if blast.Has(p.At) {
		f.hurt(before.BlastHurt(), 0)
	}
}

func (f *Fight) hurt(damage int, by Kind) {
	f.Fighter.Health = max(f.Fighter.Health-damage, 0)
	f.Last.Hurt, f.Last.HurtBy = f.Last.Hurt+damage, by
	f.Last.Wounds++
}

// swing brings a robot's blow a beat nearer, or lands it.
func (f *Fight) swing(at Cell, before *Fighter) {
	p, r := &f.Fighter, &f.Lane[at]
	if r.Blow == 0 {
		return
	}
	r.In--
	if r.In > 0 {
		return
	}
	blow, cells := r.Blow.Stats(), r.Threat(at)
	f.Last.Struck |= cells
	r.daze(0)
	switch {
	case f.Last.Move == Backlash && f.Last.Hit.Has(at) && (cells.Has(p.At) || cells.Has(f.Last.From)):
		f.Last.Parried = true
		r.daze(DazeBeats + 1)
	case cells.Has(p.At) && (p.Aloft == 0 || blow.High):
		f.hurt(before.Suffers(blow.Damage), r.Kind)
	}
}

// advance has an idle robot walk up to the fighter, and announce a blow once that can reach.
func (f *Fight) advance(at Cell) {
	p, r := &f.Fighter, &f.Lane[at]
	r.Steady = max(r.Steady-1, 0)
	if r.Dazed > 0 {
		r.Dazed--
		return
	}
	blows := r.Kind.Stats().Blows
	if r.Blow != 0 || r.Aloft || len(blows) == 0 {
		return
	}
	blow := dice.Pick(&f.Dice, blows)
	r.Facing = at.Towards(p.At)
	if at.Distance(p.At) > blow.Stats().Reach {
		at = f.slide(at, r.Facing, 1)
		r = &f.Lane[at]
	}
	if at.Distance(p.At) <= blow.Stats().Reach {
		r.Blow, r.In, r.Aim = blow, int8(blow.Stats().Windup), p.At
	}
}

// reinforce lets one waiting robot in by a free door. It does nothing until the next beat.
func (f *Fight) reinforce() {
	if active, bombs := f.Lane.Robots(); len(f.Waiting) == 0 || (active|bombs).Count() >= f.Crowd {
		return
	}
	door := Cell(f.Dice.Below(2) * (LaneCells - 1))
	if !f.free(door) {
		door = LaneCells - 1 - door
	}
	if f.free(door) {
		f.enter(door)
	}
}

func (f *Fight) enter(at Cell) {
	f.Lane[at], f.Waiting = newRobot(f.Waiting[0]), f.Waiting[1:]
	f.Lane[at].Facing = at.Towards(f.Fighter.At)
}
