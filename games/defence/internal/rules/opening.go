package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
)

// Redraws bounds the search for a first hand, and mightSteps the fitting of the spare one.
const (
	Redraws    = 60
	mightSteps = 40
	// maxMightChange is the most points of might that the first launch adds or takes away.
	maxMightChange = 200
)

// spareHand is sent when no drawn hand fits. It leaks a little at a time, so on every
// built-in map, against any three towers, there is a might that makes it a near miss.
var spareHand = [UnitKinds]int{Melee: 1, Mage: 1, Tank: 3}

// New deals a match. The attacker's first hand is tried against the defender's
// towers on the best pads, so it does not depend on where the defender puts them.
func New(terms Terms, seed dice.Dice) State {
	s := State{Terms: terms, Dice: seed, Wave: 1, Base: terms.FullBase(), Strip: newStrip()}
	for range FirstTowers {
		s.Cards[draw(&s.Dice, CardKinds, func(c Card) int { return Cards[c].Won })]++
	}
	trial := Battle{Might: s.Board().firstMight(), Towers: s.soundTowers(s.Cards)}
	s.Hand = balance(&s.Dice, s.Board(), &trial, Redraws)
	s.Battle.Might, s.Budget = trial.Might, Orders{Squads: marched(s.Hand)}.Spent()
	return s
}

// soundTowers returns the first towers on the best pads of an empty board.
func (t Terms) soundTowers(cards [CardKinds]int) (towers [MaxPads]Tower) {
	for _, m := range (State{Terms: t, Wave: 1, Cards: cards}).SoundOpening() {
		towers[m.B] = newTower(Cards[m.A].Tower)
	}
	return towers
}

// fitFirstWave changes the first wave's might just enough that well-placed towers would kill some of it, but not all.
// New tried only one order and road, and the attacker may have chosen others. It then does the same
// for the towers as they stand, unless that would spare the base more than sound towers would have.
func (s *State) fitFirstWave() {
	var dealt [CardKinds]int
	for _, t := range s.Battle.Towers {
		if t.Tier != 0 {
			dealt[t.Stats().Family]++
		}
	}
	sound := s.Battle
	sound.Towers = s.soundTowers(dealt)
	leastBreach := sound.evenOut(s.Board(), 1)
	s.Battle.Might = sound.Might
	if s.Battle.Towers != sound.Towers {
		s.Battle.evenOut(s.Board(), leastBreach)
	}
}

// evenOut moves the might to the nearest at which some units fall and some get through, if there is one, and returns the breach.
// A wave that is made weaker must still take leastBreach.
func (b *Battle) evenOut(board *Board, leastBreach int) (breach int) {
	trial, way := *b, 0
	for n := 0; n < maxMightChange && trial.Might > 0; n++ {
		r := trial.Run(board, nil)
		if r.Breach > 0 && r.Killed() > 0 && (way >= 0 || r.Breach >= leastBreach) {
			b.Might = trial.Might
			return r.Breach
		}
		if way == 0 { // the direction is chosen once: the result is not monotonic in might, so the search could oscillate
			way = 1
			if r.Breach > 0 {
				way = -1
			}
		}
		trial.Might += way
	}
	return 0
}

func drawUnit(d *dice.Dice) Unit {
	return draw(d, UnitKinds, func(u Unit) int { return Units[u].Drawn })
}

// balance returns a hand that makes a near miss. For the spare hand it also sets the trial's might.
func balance(d *dice.Dice, board *Board, trial *Battle, redraws int) [UnitKinds]int {
	for range redraws {
		var hand [UnitKinds]int
		for range FirstHand {
			hand[drawUnit(d)]++
		}
		// Two mages in front heal each other, and then either all fall or none does.
		if hand[Mage] < 2 && trial.imbalance(board, hand) == 0 {
			return hand
		}
	}
	for range mightSteps {
		imbalance := trial.imbalance(board, spareHand)
		if imbalance == 0 {
			break
		}
		trial.Might -= imbalance * max(1, trial.Might/25)
	}
	return spareHand
}

// imbalance is below 0 for a hand that is too weak and above for one that is too
// strong. On the weakest road, something must get through and half must fall.
func (b Battle) imbalance(board *Board, hand [UnitKinds]int) int {
	b.Squads, b.Road = marched(hand), b.WeakestRoad(board)
	switch r := b.Run(board, nil); {
	case r.Breach == 0:
		return -1
	case 2*r.Killed() < r.Sent || 5*r.Breach > Lengths[0].Base:
		return 1
	}
	return 0
}

// WeakestRoad returns the road that is under the least fire.
func (b *Battle) WeakestRoad(board *Board) int {
	if len(board.Roads) > 1 && b.fire(board, 1) < b.fire(board, 0) {
		return 1
	}
	return 0
}

// firstMight fits the attack to a board, by how long its best pads keep a wave under fire.
func (b *Board) firstMight() int {
	const waveCells, tenthsPerCell = 4, 25
	least := Cells * FirstTowers
	for _, road := range b.Roads {
		var covers [MaxPads]int
		for pad, cell := range b.Pads {
			covers[pad] = (road.Open() & cell.Reach(Tiers[Archers1].Range)).Count()
		}
		slices.Sort(covers[:])
		least = min(least, count(covers[MaxPads-FirstTowers:]))
	}
	return (least + FirstTowers*waveCells) * tenthsPerCell / 10
}
