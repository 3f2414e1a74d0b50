package rules

import "slices"

// maxTicks ends a wave that healers and troops have brought to a standstill. Whoever is left withdraws.
const maxTicks = 90

// A gun is a tower or a troop at work.
type gun struct {
	Weapon
	striker, ready int
	at             Cell
	reach          Area
}

type wave struct {
	*Battle
	report   Report
	board    *Board
	road     Road
	tick     int
	swimmers []Swimmer
	// The bots run thousands of waves, so these areas spare most of the searching:
	// the cells of the units that can be hit, of the troops, and of the standing towers.
	exposed, held, built Area
	guns                 []gun
	// gone is set when a unit has fallen or got through in this tick.
	gone        bool
	troopHealth [MaxPosts]int
	watched     bool
	strikes     []Strike
}

// Run plays the wave, without dice. watch, if set, is shown every tick.
func (b *Battle) Run(board *Board, watch func(Tick)) Report {
	return new(Trials).run(b, board, nil, watch)
}

// Trials plays one wave after another in the same memory.
type Trials struct {
	guns     []gun
	swimmers []Swimmer
}

// Run is Battle.Run without a watcher.
func (t *Trials) Run(b *Battle, board *Board) Report { return t.run(b, board, nil, nil) }

// A goal is so many kills and so much breach. Neither ever falls during a wave.
type goal struct{ killed, breach int }

func (g *goal) metBy(r *Report) bool { return g != nil && r.killed >= g.killed && r.Breach >= g.breach }

// run stops early if there is a goal and that is met.
func (t *Trials) run(b *Battle, board *Board, enough *goal, watch func(Tick)) Report {
	t.guns = slices.Grow(t.guns[:0], len(board.Pads))
	t.swimmers = slices.Grow(t.swimmers[:0], len(b.Squads)*Units[Melee].Squad)
	w := wave{Battle: b, board: board, road: board.Roads[b.Road], watched: watch != nil, guns: t.guns, swimmers: t.swimmers}
	w.setUp()
	t.guns = w.guns
	for ; len(w.swimmers) > 0 && w.tick < maxTicks && !enough.metBy(&w.report); w.tick++ {
		w.swim()
		if w.Sprint && w.tick%2 == 1 {
			w.swim()
		}
		w.fire()
		w.fight()
		if w.watched {
			watch(Tick{slices.Clone(w.swimmers), w.strikes, w.report})
			w.strikes = nil
		}
		if w.gone {
			w.swimmers = slices.DeleteFunc(w.swimmers, func(s Swimmer) bool { return s.Health <= 0 || s.Step == w.report.Steps })
			w.gone = false
		}
	}
	for post := range w.report.Troops {
		w.report.Troops[post].Waves = max(0, b.Troops[post].Waves-1)
	}
	return w.report
}

func (w *wave) setUp() {
	w.report = Report{Towers: w.Towers, Troops: w.Troops, Steps: len(w.road) - 1}
	if pad := w.Casts[Blast].Index(); pad >= 0 {
		w.report.Towers[pad].Health = 0
	}
	for pad, cell := range w.board.Pads {
		if t := w.report.Towers[pad]; t.Health > 0 {
			w.built |= 1 << cell
			w.guns = append(w.guns, gun{Weapon: t.Stats().Weapon, striker: pad, at: cell, reach: cell.Reach(t.Stats().Range)})
		}
	}
	for post, cell := range w.board.Posts {
		if troop := w.Troops[post]; troop.Waves > 0 {
			weapon := Cards[troop.Card].Weapon
			weapon.Damage = w.Scaled(weapon.Damage)
			w.held, w.troopHealth[post] = w.held|1<<cell, Cards[troop.Card].Health
			w.guns = append(w.guns, gun{Weapon: weapon, striker: MaxPads + post, at: cell, reach: cell.Reach(weapon.Range)})
		}
	}
	for squad, unit := range w.Squads {
		health := w.Health(unit)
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

// onRoad reports whether a unit is alive, and between the gate and the base.
func (w *wave) onRoad(s *Swimmer) bool { return s.Health > 0 && s.Step >= 0 && s.Step < w.report.Steps }

func (w *wave) swim() {
	slow, healing := w.board.Around(w.Current), w.board.Around(w.Casts[Heal])
	w.exposed = 0
	for i := range w.swimmers {
		s := &w.swimmers[i]
		if s.Health <= 0 || s.Step == w.report.Steps { // it left in the first half of a sprint's tick
			continue
		}
		stopped := s.Step >= 0 && (slow.Has(w.road[s.Step]) && w.tick%2 == 1 || w.held.Has(w.road[s.Step+1]) && !s.Shielded)
		if !stopped {
			s.Step++
		}
		w.report.Furthest = max(w.report.Furthest, s.Step)
		switch {
		case s.Step == w.report.Steps:
			w.report.Through[s.Unit]++
			w.report.Breach += Units[s.Unit].Breach
			w.report.Left += s.Health
			w.gone = true
		case s.Step >= 0 && !s.Shielded:
			w.exposed |= 1 << w.road[s.Step]
			if !s.healed && s.Health < s.Full && healing.Has(w.road[s.Step]) {
				s.Health, s.healed = min(s.Full, s.Health+s.Full*HealPercent/100), true
			}
		}
	}
	if w.Mine != 0 && !w.report.MineSpent {
		w.setOffMine()
	}
}

// setOffMine explodes the mine if a unit is on it. A shielded unit does so unhurt.
func (w *wave) setOffMine() {
	at := w.board.Posts[w.Mine.Index()]
	for i := range w.swimmers {
		if s := &w.swimmers[i]; w.onRoad(s) && w.road[s.Step] == at {
			w.report.MineSpent = true
			w.recordStrike(Strike{From: at, To: at, Area: true})
			w.splash(s.Step, &gun{Weapon: Weapon{Damage: w.Scaled(MineDamage), Pierces: true}, striker: MineStriker})
			return
		}
	}
}

func (w *wave) fire() {
	for i := range w.guns {
		if g := &w.guns[i]; g.ready <= w.tick && g.reach&w.exposed != 0 && (w.built | w.held).Has(g.at) {
			w.shoot(g)
		}
	}
}

// shoot strikes the foremost unit in range. Units that can be hit keep their order, so that is the first in the list.
func (w *wave) shoot(g *gun) {
	for i := range w.swimmers {
		target := &w.swimmers[i]
		if !w.onRoad(target) || target.Shielded || !g.reach.Has(w.road[target.Step]) {
			continue
		}
		g.ready = w.tick + g.Period
		w.recordStrike(Strike{From: g.at, To: w.road[target.Step], Area: g.Area})
		if g.Area {
			w.splash(target.Step, g)
		} else {
			w.hurt(target, g)
		}
		return
	}
}

// splash hurts the units on a step of the road and on the two beside it.
func (w *wave) splash(step int, g *gun) {
	for i := range w.swimmers {
		if s := &w.swimmers[i]; w.onRoad(s) && !s.Shielded && max(s.Step-step, step-s.Step) <= 1 {
			w.hurt(s, g)
		}
	}
}

func (w *wave) hurt(s *Swimmer, g *gun) {
	damage := g.Damage
	if Units[s.Unit].Armoured && !g.Pierces {
		damage -= damage * ArmourPercent / 100
	}
	w.report.Dealt[g.striker] += min(damage, s.Health)
	s.Health -= damage
	if s.Health <= 0 {
		w.report.Kills[g.striker][s.Unit]++
		w.report.killed++
		w.gone = true
		w.report.Graves |= 1 << w.road[s.Step]
	}
}

func (w *wave) recordStrike(s Strike) {
	if w.watched {
		w.strikes = append(w.strikes, s)
	}
}

// fight lets each unit that is ready heal, or strike a troop or a tower.
func (w *wave) fight() {
	for i := range w.swimmers {
		s := &w.swimmers[i]
		if !w.onRoad(s) || s.ready > w.tick {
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
		s := &w.swimmers[i]
		if s != mage && w.onRoad(s) && s.Full-s.Health > worst && max(s.Step-mage.Step, mage.Step-s.Step) <= 2 {
			patient, worst = s, s.Full-s.Health
		}
	}
	if patient != nil {
		patient.Health += min(worst, w.Scaled(Units[Mage].Hit))
	}
	return patient != nil
}

func (w *wave) strikeTroop(s *Swimmer, reach Area) bool {
	if reach&w.held == 0 {
		return false
	}
	for post, cell := range w.board.Posts {
		if w.troopHealth[post] > 0 && reach.Has(cell) {
			w.troopHealth[post] -= Units[s.Unit].Hit
			if w.troopHealth[post] <= 0 {
				w.held &^= 1 << cell
				w.report.Troops[post].Waves = 0 // for the replay; a hero is back for the next wave
			}
			w.recordStrike(Strike{From: w.road[s.Step], To: cell, Hostile: true})
			return true
		}
	}
	return false
}

// strikeTower hits the weakest tower in reach.
func (w *wave) strikeTower(s *Swimmer, reach Area) bool {
	if reach&w.built == 0 {
		return false
	}
	towers, weakest := &w.report.Towers, -1
	for pad, cell := range w.board.Pads {
		if towers[pad].Health > 0 && reach.Has(cell) && (weakest < 0 || towers[pad].Health < towers[weakest].Health) {
			weakest = pad
		}
	}
	towers[weakest].Health = max(0, towers[weakest].Health-Units[s.Unit].Hit)
	if towers[weakest].Wrecked() {
		w.built &^= 1 << w.board.Pads[weakest]
	}
	w.recordStrike(Strike{From: w.road[s.Step], To: w.board.Pads[weakest], Hostile: true})
	return true
}
