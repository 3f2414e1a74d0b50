package rules

import "slices"

// Marching is a sound order for a wave: armour in front, the healer behind it, and what hurts the base last.
var Marching = [UnitKinds]Unit{Tank, Melee, Mage, Champion, Ranged, Ram}

func (s *State) attack(m Move) error {
	switch {
	case m.Act == End:
		return s.launch()
	case m.Act == Send && within(Unit(m.A), UnitKinds):
		return s.send(Unit(m.A))
	case m.Act == Steer && within(m.A, len(s.Board().Roads)):
		s.Battle.Road = m.A
		return nil
	case m.Act != Cast && m.Act != Aim && m.Act != Sprint:
		return foul(Senseless)
	case s.Opening():
		return foul(TooEarly)
	case m.Act == Sprint:
		s.Battle.Sprint = m.A != 0
		return nil
	case m.Act == Aim:
		return s.shoot(m.A)
	}
	return s.cast(Spell(m.A), m.B)
}

// Spent returns the budget that the wave's squads take.
func (o Orders) Spent() (points int) {
	for _, unit := range o.Squads {
		points += Units[unit].Cost
	}
	return points
}

// canSend reports whether a card is held and fits what is left of the budget.
func (s *State) canSend(unit Unit) bool {
	return s.Hand[unit] > 0 && s.Battle.Spent()+Units[unit].Cost <= s.Budget
}

func (s *State) send(unit Unit) error {
	switch {
	case s.Hand[unit] == 0:
		return foul(NoCard)
	case !s.canSend(unit):
		return Refusal{NoBudget, s.Battle.Spent() + Units[unit].Cost - s.Budget}
	}
	s.Hand[unit]--
	s.Battle.Squads = append(slices.Clip(s.Battle.Squads), unit)
	return nil
}

// Owed returns how much more must be spent before the launch. Nothing is owed once no card in hand fits.
func (s *State) Owed() int {
	if s.Opening() || !slices.ContainsFunc(Marching[:], s.canSend) {
		return 0
	}
	return max(0, (s.Budget*SpendPercent+99)/100-s.Battle.Spent())
}

func (s *State) cast(spell Spell, target int) error {
	switch {
	case !within(spell, SpellKinds),
		spell == Shield && !within(target, len(s.Battle.Squads)),
		spell == Heal && !within(target, len(s.Board().Posts)):
		return foul(Senseless)
	case s.Battle.Casts[spell] != 0:
		return foul(Spent)
	case s.Spells[spell] == 0:
		return foul(NoSpell)
	case spell == Blast && (!within(target, MaxPads) || s.Battle.Towers[target].Health <= 0):
		return foul(NoTower)
	}
	s.Spells[spell]--
	s.Battle.Casts[spell] = Mark(target + 1)
	return nil
}

// Again returns the moves that repeat the last wave: its road, pace and aim, and its
// squads as far as they are held, with others to fill the budget.
func (s State) Again() (moves []Move) {
	if s.Last == nil {
		return nil
	}
	try := func(m Move) bool {
		done := s.Apply(Attacker, m) == nil
		if done {
			moves = append(moves, m)
		}
		return done
	}
	try(Move{Act: Steer, A: s.Last.Road})
	if s.Last.Sprint {
		try(Move{Act: Sprint, A: 1})
	}
	for _, unit := range s.Last.Squads {
		try(Move{Act: Send, A: int(unit)})
	}
	for _, unit := range Marching {
		for sent := true; sent; {
			sent = try(Move{Act: Send, A: int(unit)})
		}
	}
	try(Move{Act: Aim, A: s.Strip.Aimed})
	return append(moves, Move{Act: End})
}

func (s *State) launch() error {
	if owed := s.Owed(); owed > 0 {
		return Refusal{Underspent, owed}
	}
	if s.Opening() {
		s.Battle.Squads, s.Hand = slices.Concat(s.Battle.Squads, s.Followers()), [UnitKinds]int{}
	}
	fought := s.Battle
	report := fought.Run(s.Board(), nil)
	s.Last, s.Battle = &fought, Battle{Towers: report.Towers, Troops: report.Troops, Might: fought.Might}
	s.LastBase = s.Base
	s.Base = max(0, s.Base-report.Breach)
	if s.Opening() {
		s.Base = max(1, s.Base)
	}
	switch {
	case s.Base == 0:
		s.Ending = Razed
	case s.Endless && !report.Deep():
		s.Ending = Fizzled
	case s.Wave == s.Waves():
		s.Ending = Held
	default:
		s.Wave, s.Turn = s.Wave+1, Defender
		s.payDefender(&report)
		s.payAttacker(&report)
	}
	return nil
}

// Followers returns the cards that join the first wave by themselves, behind those that were sent.
func (s *State) Followers() []Unit {
	if !s.Opening() {
		return nil
	}
	return marched(s.Hand)
}

// marched returns a hand's squads in the Marching order.
func marched(hand [UnitKinds]int) []Unit {
	squads := make([]Unit, 0, FirstHand)
	for _, unit := range Marching {
		for range hand[unit] {
			squads = append(squads, unit)
		}
	}
	return squads
}

// Earned returns the defender's gold for the wave before this one.
func (s *State) Earned(r *Report) Gold {
	income := Income * 100
	for wave := 2; s.Endless && wave < s.Wave; wave++ {
		income += income * EndlessIncomePercent / 100
	}
	return income/100 + Bounty*Gold(r.Killed())
}

func (s *State) payDefender(r *Report) {
	take := func(card Card) { s.Cards[card] = min(s.Cards[card]+1, MaxCopies) }
	before := s.Kills
	s.Kills += r.Killed()
	s.Gold += s.Earned(r)
	take(draw(&s.Dice, CardKinds, func(c Card) int { return Cards[c].Drawn }))
	for range s.Kills/KillsPerTower - before/KillsPerTower {
		take(draw(&s.Dice, CardKinds, func(c Card) int { return Cards[c].Won }))
	}
	if s.Kills/KillsPerHero > before/KillsPerHero {
		take(HeroCard)
	}
}

// Prizes returns how many cards the units that got through have earned.
func (r *Report) Prizes() int { return (r.Arrived() + ThroughPerPrize - 1) / ThroughPerPrize }

func (s *State) payAttacker(r *Report) {
	for count(s.Hand[:]) < Hand {
		s.Hand[drawUnit(&s.Dice)]++
	}
	for range min(r.Prizes(), MaxHand-count(s.Hand[:])) {
		s.Hand[draw(&s.Dice, UnitKinds, func(u Unit) int { return Units[u].Won })]++
	}
	saved := min(s.Budget-s.Last.Spent(), s.Budget*(100-SpendPercent)/100)
	climb := min((LastBudget-FirstBudget)*(s.Wave-2)/(Lengths[s.Length].Waves-2), LastBudget-FirstBudget)
	s.Budget = FirstBudget + climb + max(0, saved) + r.Prizes()
	if s.Wave == s.Waves() {
		s.Budget += FinalBudget
	}
	s.toughen()
	s.Strip.Shot = nil
	for spell, held := range s.Spells { // capped after the turn, so that the order of its cast and its shot does not matter
		s.Spells[spell] = min(held, MaxSpells)
	}
}

func (s *State) toughen() {
	might := &s.Battle.Might
	if !s.Endless {
		*might = s.Might(s.Wave)
		return
	}
	if s.Wave == 2 { // the deal may have given the first wave another might
		*might = s.Board().firstMight()
	}
	*might += *might * EndlessPercent / 100
	if s.Wave > 2 && (s.Strip.Shot == nil || !s.Strip.Shot.Hit) {
		*might += *might * SurgePercent / 100
	}
}
