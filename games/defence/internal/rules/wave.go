package rules

import "slices"

// maxTicks ends a wave that healers and troops have brought to a standstill. Whoever is left withdraws.
const maxTicks = 90

// A Mark is the index of a pad, post or squad plus one, so that the zero Mark is none.
type Mark int

// Index returns what is marked, or -1.
func (m Mark) Index() int { return int(m) - 1 }

// Orders are the attacker's part of a wave.
type Orders struct {
	// Squads enter one a tick, the first in front.
	Squads []Unit `cbor:",omitempty"`
	Road   int    `cbor:",omitempty"`
	Casts  [SpellKinds]Mark
}

// A Battle is all that decides a wave.
type Battle struct {
	Towers [MaxPads]Tower
	Troops [MaxPosts]Troop
	// Current marks the post around which units swim at half speed.
	Current Mark `cbor:",omitempty"`
	// Might is the units' health, in percent.
	Might int
	Orders
}

// Scaled returns a number of the tables at the wave's might.
func (b *Battle) Scaled(n int) int { return max(1, (n*b.Might+50)/100) }

// A Report is what came of a wave.
type Report struct {
	Towers [MaxPads]Tower
	Troops [MaxPosts]Troop
	// Kills and Dealt are by striker: the pads, and then the posts.
	Kills   [MaxPads + MaxPosts][UnitKinds]int8
	Dealt   [MaxPads + MaxPosts]int
	Through [UnitKinds]int
	// Graves holds the cells where units fell.
	Graves       Area
	Sent, Breach int
	// Furthest is how many of the road's Steps the wave made, and Left the health that got through.
	Furthest, Steps, Left int
	killed                int
}

// Killed returns how many units fell.
func (r *Report) Killed() int { return r.killed }

// Deep reports whether the wave reached the road's last third.
func (r *Report) Deep() bool { return 3*r.Furthest >= 2*r.Steps }

// A Swimmer is one unit in a wave. Step is its place on the road, below 0 before it enters.
type Swimmer struct {
	Unit               Unit
	Step, Health, Full int
	Shielded           bool
	ready              int
	healed             bool
}

// A Strike is a shot from one cell at another.
type Strike struct {
	From, To Cell
	// Hostile marks the attacker's strikes, and Area those that hit several units.
	Hostile, Area bool
}

// A Tick is one moment of a wave, for a replay.
type Tick struct {
	// Swimmers includes those that fell in this tick, with no health.
	Swimmers []Swimmer
	Strikes  []Strike
	Report   Report
}

type wave struct {
	*Battle
	report   Report
	board    *Board
	road     Road
	tick     int
	swimmers []Swimmer
	// exposed holds the cells of the units that can be hit.
	exposed     Area
	ready       [MaxPads + MaxPosts]int
	troopHealth [MaxPosts]int
	filming     bool
	strikes     []Strike
}

// Run plays the wave, without dice. watch, if set, is shown every tick.
func (b *Battle) Run(board *Board, watch func(Tick)) Report {
	w := wave{Battle: b, board: board, road: board.Roads[b.Road], filming: watch != nil}
	w.muster()
	for ; len(w.swimmers) > 0 && w.tick < maxTicks; w.tick++ {
		w.swim()
		w.fire()
		w.fight()
		if w.filming {
			watch(Tick{slices.Clone(w.swimmers), w.strikes, w.report})
			w.strikes = nil
		}
		w.swimmers = slices.DeleteFunc(w.swimmers, func(s Swimmer) bool { return s.Health <= 0 || s.Step == w.report.Steps })
	}
	for post := range w.report.Troops {
		w.report.Troops[post].Waves = max(0, b.Troops[post].Waves-1)
	}
	return w.report
}

func (w *wave) muster() {
	w.report = Report{Towers: w.Towers, Troops: w.Troops, Steps: len(w.road) - 1}
	if pad := w.Casts[Bolt].Index(); pad >= 0 {
		w.report.Towers[pad].Health = 0
	}
	for post, troop := range w.Troops {
		if troop.Waves > 0 {
			w.troopHealth[post] = Cards[troop.Card].Health
		}
	}
	w.swimmers = make([]Swimmer, 0, len(w.Squads)*Units[Melee].Squad)
	for squad, unit := range w.Squads {
		health := w.Scaled(Units[unit].Health)
		for i := range Units[unit].Squad {
			shielded := i == 0 && squad == w.Casts[Shield].Index()
			w.swimmers = append(w.swimmers, Swimmer{Unit: unit, Step: -1 - squad, Health: health, Full: health, Shielded: shielded})
		}
	}
	w.report.Sent = len(w.swimmers)
}

// Around returns the cells that a spell on a post takes in.
func (b *Board) Around(post Mark) Area {
	if post == 0 {
		return 0
	}
	return b.Posts[post.Index()].Reach(1)
}

// afield reports whether a unit is alive, and between the gate and the base.
func (w *wave) afield(s *Swimmer) bool { return s.Health > 0 && s.Step >= 0 && s.Step < w.report.Steps }

func (w *wave) swim() {
	var held Area
	for post, cell := range w.board.Posts {
		if w.troopHealth[post] > 0 {
			held |= 1 << cell
		}
	}
	slow, healing := w.board.Around(w.Current), w.board.Around(w.Casts[Heal])
	w.exposed = 0
	for i := range w.swimmers {
		s := &w.swimmers[i]
		stopped := s.Step >= 0 && (slow.Has(w.road[s.Step]) && w.tick%2 == 1 || held.Has(w.road[s.Step+1]) && !s.Shielded)
		if !stopped {
			s.Step++
		}
		w.report.Furthest = max(w.report.Furthest, s.Step)
		switch {
		case s.Step == w.report.Steps:
			w.report.Through[s.Unit]++
			w.report.Breach += Units[s.Unit].Breach
			w.report.Left += s.Health
		case s.Step >= 0 && !s.Shielded:
			w.exposed |= 1 << w.road[s.Step]
			if !s.healed && s.Health < s.Full && healing.Has(w.road[s.Step]) {
				s.Health, s.healed = min(s.Full, s.Health+s.Full*HealPercent/100), true
			}
		}
	}
}

func (w *wave) fire() {
	for pad, cell := range w.board.Pads {
		if t := &w.report.Towers[pad]; t.Health > 0 && w.ready[pad] <= w.tick {
			w.shoot(pad, cell, t.Stats().Weapon)
		}
	}
	for post, cell := range w.board.Posts {
		if w.troopHealth[post] > 0 && w.ready[MaxPads+post] <= w.tick {
			weapon := Cards[w.Troops[post].Card].Weapon
			weapon.Damage = w.Scaled(weapon.Damage)
			w.shoot(MaxPads+post, cell, weapon)
		}
	}
}

// shoot strikes the foremost unit in range. Nobody who can be hit overtakes, so that is the first in the list.
func (w *wave) shoot(striker int, from Cell, weapon Weapon) {
	reach := from.Reach(weapon.Range)
	if reach&w.exposed == 0 {
		return
	}
	for i := range w.swimmers {
		target := &w.swimmers[i]
		if !w.afield(target) || target.Shielded || !reach.Has(w.road[target.Step]) {
			continue
		}
		w.ready[striker] = w.tick + weapon.Period
		w.film(Strike{From: from, To: w.road[target.Step], Area: weapon.Area})
		if !weapon.Area {
			w.hurt(target, striker, weapon)
			return
		}
		for j := range w.swimmers {
			if s := &w.swimmers[j]; w.afield(s) && !s.Shielded && max(s.Step-target.Step, target.Step-s.Step) <= 1 {
				w.hurt(s, striker, weapon)
			}
		}
		return
	}
}

func (w *wave) hurt(s *Swimmer, striker int, weapon Weapon) {
	damage := weapon.Damage
	if Units[s.Unit].Armoured && !weapon.Pierces {
		damage -= damage * ArmourPercent / 100
	}
	w.report.Dealt[striker] += min(damage, s.Health)
	if s.Health -= damage; s.Health <= 0 {
		w.report.Kills[striker][s.Unit]++
		w.report.killed++
		w.report.Graves |= 1 << w.road[s.Step]
	}
}

func (w *wave) film(s Strike) {
	if w.filming {
		w.strikes = append(w.strikes, s)
	}
}

// fight lets each unit that is ready heal, or strike a troop or a tower.
func (w *wave) fight() {
	for i := range w.swimmers {
		s := &w.swimmers[i]
		if !w.afield(s) || s.ready > w.tick {
			continue
		}
		var acted bool
		switch at := w.road[s.Step]; s.Unit {
		case Mage:
			acted = w.heal(s)
		case Ranged:
			afar := at.Reach(2) &^ at.Reach(1)
			acted = w.strikeTroop(s, afar) || w.strikeTower(s, afar)
		case Ram:
			acted = w.strikeTroop(s, at.Reach(1)) || w.strikeTower(s, at.Reach(1))
		default:
			acted = w.strikeTroop(s, at.Reach(1))
		}
		if acted {
			s.ready = w.tick + Units[s.Unit].Period
		}
	}
}

// heal mends the most wounded of the other units within two steps.
func (w *wave) heal(mage *Swimmer) bool {
	var patient *Swimmer
	worst := 0
	for i := range w.swimmers {
		if s := &w.swimmers[i]; s != mage && w.afield(s) && s.Full-s.Health > worst && max(s.Step-mage.Step, mage.Step-s.Step) <= 2 {
			patient, worst = s, s.Full-s.Health
		}
	}
	if patient != nil {
		patient.Health += min(worst, w.Scaled(Units[Mage].Hit))
	}
	return patient != nil
}

func (w *wave) strikeTroop(s *Swimmer, reach Area) bool {
	for post, cell := range w.board.Posts {
		if w.troopHealth[post] > 0 && reach.Has(cell) {
			if w.troopHealth[post] -= Units[s.Unit].Hit; w.troopHealth[post] <= 0 {
				w.report.Troops[post].Waves = 0 // for the replay; a hero is back for the next wave
			}
			w.film(Strike{From: w.road[s.Step], To: cell, Hostile: true})
			return true
		}
	}
	return false
}

// strikeTower hits the weakest tower in reach.
func (w *wave) strikeTower(s *Swimmer, reach Area) bool {
	towers, weakest := &w.report.Towers, -1
	for pad, cell := range w.board.Pads {
		if towers[pad].Health > 0 && reach.Has(cell) && (weakest < 0 || towers[pad].Health < towers[weakest].Health) {
			weakest = pad
		}
	}
	if weakest >= 0 {
		towers[weakest].Health = max(0, towers[weakest].Health-Units[s.Unit].Hit)
		w.film(Strike{From: w.road[s.Step], To: w.board.Pads[weakest], Hostile: true})
	}
	return weakest >= 0
}
