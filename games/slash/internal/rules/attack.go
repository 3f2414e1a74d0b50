package rules

// A strike is a move with the damage that charge and upgrades give it.
type strike struct {
	*MoveStats
	move                 Move
	damage, shock, knock int
}

func (p *Fighter) strike(move Move) strike {
	stats, has := move.Stats(), p.Upgrades
	s := strike{stats, move, stats.Damage, stats.Shock + has.give(Coil, CoilShock), stats.Knock}
	switch {
	case stats.Cost > 0:
		surge := has.give(Surge, SurgePercent)
		s.damage, s.shock = raise(s.damage, surge), raise(s.shock, surge)
	case stats.Aerial:
		s.damage += has.give(Wings, WingsDamage)
	case move == Backlash:
		s.damage += has.give(Riposte, RiposteDamage)
	case move == Pierce || move == Rush:
		s.damage += has.give(Piston, PistonDamage)
	case stats.Heavy:
		s.damage += has.give(Weight, WeightDamage)
	default:
		s.damage += has.give(Edge, EdgeDamage)
	}
	s.shock = raise(s.shock, ShockPercent*p.Level())
	return s
}

func (f *Fight) attack(in Input) {
	p := &f.Fighter
	move, continues := p.Next(in)
	s := f.Omen.modify(p.strike(move))
	f.Last.Move = move
	targets := f.approach(s, continues)
	// The farthest go first, so that those knocked back have room.
	for distance := Cell(LaneCells - 1); distance > 0 && targets != 0; distance-- {
		for _, at := range [...]Cell{p.At - distance, p.At + distance} {
			if at.onLane() && targets.Has(at) {
				f.hit(at, s)
			}
		}
	}
	landed := f.Last.Landed()
	p.Combo = 0
	if landed && (s.light != 0 || s.heavy != 0) {
		p.Combo = move
	}
	if s.Cost > 0 {
		p.Sparks -= s.Cost * SparksPerLevel
	} else if landed {
		f.chain(s.shock)
		p.charge(s.Sparks + p.Upgrades.give(Magnet, MagnetSparks))
	}
	if landed {
		f.score(move)
	}
	f.follow(s, landed)
}

// approach moves the fighter up to the target, and returns the cells that the strike covers.
func (f *Fight) approach(s strike, continues bool) Cells {
	p := &f.Fighter
	active, bombs := f.Lane.Robots()
	switch {
	case s.move == Bolt && p.Facing == Left:
		return active & span(0, p.At)
	case s.move == Bolt:
		return active & span(p.At, LaneCells)
	case s.move == Storm:
		return active
	case s.move == Pulse:
		return active | bombs
	case s.move == Backlash:
		at, _ := f.target(ParryReach)
		return only(at)
	}
	cells := Lunge
	if at, found := f.target(1 + Follow); s.move == Pierce || s.move == Rush || continues && found && f.Lane[at].active() {
		cells = Follow
	}
	// A sweep does not move the fighter if a robot is already in reach.
	around := func() Cells { return (active | bombs) & span(p.At-Cell(s.Around), p.At+Cell(s.Around)) }
	for ; cells > 0 && f.free(p.At.Next(p.Facing)) && around()&active == 0; cells-- {
		p.At = p.At.Next(p.Facing)
	}
	if at, found := f.target(1); found {
		return only(at) | around()
	}
	return around()
}

// follow is where a strike leaves the fighter.
func (f *Fight) follow(s strike, landed bool) {
	p := &f.Fighter
	if s.move == Pierce || s.move == Rush {
		p.Winded = StingerRecover + 1
	}
	switch ahead := p.At.Next(p.Facing); {
	case s.Launches && landed:
		p.Aloft = 1
	case p.Aloft > 0 && p.Aloft < AirBeats && landed && s.move != Slam && s.move != Comet:
		p.Aloft++
	case p.Aloft > 0:
		f.land()
	case s.move == Pierce && landed && f.free(ahead.Next(p.Facing)):
		p.At, p.Facing = ahead.Next(p.Facing), -p.Facing
	case s.move == Backlash:
		p.Recovering = ParryRecover + 1
		if f.free(p.At.Next(-p.Facing)) {
			p.At = p.At.Next(-p.Facing)
		}
	}
}

// land brings down the fighter and whatever they had launched.
func (f *Fight) land() {
	f.Fighter.Aloft, f.Fighter.Combo = 0, 0
	for at := range f.Lane {
		f.Lane[at].Aloft = false
	}
}

func (f *Fight) hit(at Cell, s strike) {
	r, away := &f.Lane[at], f.Fighter.At.Towards(at)
	if r.Bomb() {
		f.kick(at, away, s.Heavy)
		return
	}
	damage, boss := s.damage, r.Kind.Stats().Boss
	if r.Aloft {
		damage = raise(damage, JugglePercent)
	}
	// Electricity comes first: a blow that would do both overloads.
	f.shock(at, s.shock)
	f.wound(at, damage)
	if r.active() {
		if s.Heavy && r.Blow != 0 && r.Steady == 0 && s.move != Backlash && f.Omen != IronWill {
			r.daze(1)
			r.Steady, f.Last.Interrupted = SteadyBeats+1, true
		}
		if s.Launches && !boss {
			r.daze(1)
			r.Aloft = true
		} else if s.move == Slam && !boss {
			r.daze(DazeBeats)
		}
	}
	if boss {
		at = f.knock(at, away, min(s.knock, 1))
	} else if r.Kind != 0 {
		at = f.knock(at, away, s.knock)
	}
	f.Last.Hit |= only(at)
}

func (f *Fight) shock(at Cell, shock int) {
	r := &f.Lane[at]
	room := r.Kind.Stats().Capacity - r.Overload
	r.Overload += min(shock, room)
	f.Last.Shock += min(shock, room)
	if shock >= room {
		// The fuse burns at the end of this beat too.
		*r = Robot{Kind: r.Kind, Health: r.Health, Overload: r.Overload, Facing: r.Facing, Fuse: FuseBeats + 1}
		f.Last.Overloaded++
		f.defeated(r.Kind)
	}
}

// wound deals a move's physical damage.
func (f *Fight) wound(at Cell, damage int) {
	if r := &f.Lane[at]; r.active() {
		dealt, killed := f.damage(at, max(1, damage-r.Kind.Stats().Armour))
		f.Last.Damage += dealt
		if killed {
			f.Last.Wrecks |= only(at)
		}
	}
}

func (f *Fight) damage(at Cell, damage int) (dealt int, killed bool) {
	r := &f.Lane[at]
	dealt = min(damage, r.Health)
	r.Health -= dealt
	if r.Health == 0 {
		f.defeated(r.Kind)
		*r = Robot{}
	}
	return dealt, r.Kind == 0
}

// defeated pays for a robot that is destroyed or overloaded.
// When a boss falls, the robots that wait at the doors are removed too.
func (f *Fight) defeated(kind Kind) {
	if !f.Lost() {
		f.Fighter.heal(f.Fighter.Upgrades.give(Leech, LeechHealth))
	}
	if kind.Stats().Boss {
		f.Waiting = nil
		f.award(BossPoints)
	}
}

// slide moves a robot so many cells, or until it meets something, and returns where it stops.
func (f *Fight) slide(from Cell, side Side, cells int) Cell {
	to := from
	for ; cells > 0 && f.free(to.Next(side)); cells-- {
		to = to.Next(side)
	}
	f.Lane[from], f.Lane[to] = f.Lane[to], f.Lane[from]
	return to
}

func (f *Fight) knock(from Cell, side Side, cells int) Cell {
	to := f.slide(from, side, cells)
	if to.Distance(from) < cells {
		f.wound(to, CrashDamage+f.Fighter.Upgrades.give(Bumper, BumperDamage))
	}
	return to
}

// kick sends a bomb down the lane. The robot that it meets is dazed until the
// blast, and after a heavy kick the bomb rolls on past it, into the crowd.
func (f *Fight) kick(from Cell, side Side, heavy bool) {
	at := f.slide(from, side, LaneCells)
	if met := at.Next(side); met.onLane() && f.Lane[met].active() {
		if f.Lane[met].Kind.Stats().Boss {
			heavy = false
		} else {
			awake := f.Lane[met]
			f.Lane[met].daze(f.Lane[at].Fuse)
			f.Last.Kicked = f.Last.Kicked || f.Lane[met] != awake
		}
		if heavy {
			f.Lane[at], f.Lane[met] = f.Lane[met], f.Lane[at]
			at = met
		}
	}
	f.Last.Kicked = f.Last.Kicked || at != from
	f.Last.Hit |= only(at)
}

// chain sends lightning on from the robots hit, each jump to the nearest that it has not touched.
func (f *Fight) chain(shock int) {
	extra := f.Fighter.Level() - ChainLevel
	for range extra + 1 {
		active, _ := f.Lane.Robots()
		touched := f.Last.Hit | f.Last.Arcs
		near := touched
		for reach := 0; reach < ChainReach+extra && near&active&^touched == 0; reach++ {
			near |= near<<1 | near>>1
		}
		near &= active &^ touched
		if near == 0 {
			return
		}
		next, _ := near.Ends()
		f.Last.Arcs |= only(next)
		f.shock(next, shock)
	}
}
