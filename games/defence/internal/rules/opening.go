package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
)

const (
	// Redraws bounds the search for a first hand. Some sets of towers suit no hand, so after
	// plainDraws each hand that is too weak or too strong also moves the first wave's might.
	Redraws    = 80
	plainDraws = 20
	// orderTrials bounds the waves that are run to try the hands in every order.
	orderTrials = 170
	// mightSteps bounds the fitting of each spare hand.
	mightSteps = 30
)

// One of the spareHands is sent when no drawn hand fits. Each has only one order, and on every
// built-in map, against any three towers, there is a might that makes one of them a near miss.
var spareHands = [...][UnitKinds]int{{Tank: FirstHand}, {Melee: FirstHand}}

// New deals a match. The attacker's first hand is tried against the defender's
// towers on the best pads. Nothing is adjusted afterwards, wherever the defender puts them.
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

func drawUnit(d *dice.Dice) Unit {
	return draw(d, UnitKinds, func(u Unit) int { return Units[u].Drawn })
}

// balance returns a hand that makes a near miss. It may change the trial's might.
func balance(d *dice.Dice, board *Board, trial *Battle, redraws int) [UnitKinds]int {
	trial.Road = trial.WeakestRoad(board)
	orders := orderCheck{board: board, weakest: trial.Road, left: orderTrials}
	for draw := 0; draw < redraws && orders.left > 0; draw++ {
		var hand [UnitKinds]int
		for range FirstHand {
			hand[drawUnit(d)]++
		}
		imbalance := orders.imbalance(*trial, board, hand)
		if imbalance == 0 && orders.passes(*trial, hand) {
			return hand
		}
		if draw >= plainDraws {
			trial.Might -= imbalance * max(1, trial.Might/50)
		}
	}
	for _, spare := range spareHands {
		for range mightSteps {
			imbalance := orders.imbalance(*trial, board, spare)
			if imbalance == 0 {
				return spare
			}
			trial.Might -= imbalance * max(1, trial.Might/20)
		}
	}
	return spareHands[len(spareHands)-1]
}

// imbalance is below 0 for a hand that is too weak and above for one that is too
// strong. On the road that is set, something must get through and half must fall.
func (t *Trials) imbalance(b Battle, board *Board, hand [UnitKinds]int) int {
	b.Squads = marched(hand)
	tooStrong := goal{breach: Lengths[0].Base/5 + 1}
	switch r := t.run(&b, board, &tooStrong, nil); {
	case r.Breach == 0:
		return -1
	case 2*r.Killed() < r.Sent || tooStrong.metBy(&r):
		return 1
	}
	return 0
}

// An orderCheck tries hands in every order, until it has no trials left.
type orderCheck struct {
	Trials
	board         *Board
	weakest, left int
}

// passesInOrder reports whether some units fall on every road, and some get through on the weakest.
func (c *orderCheck) passesInOrder(trial *Battle) bool {
	for road := range c.board.Roads {
		trial.Road, c.left = road, c.left-1
		enough := goal{killed: 1}
		if road == c.weakest {
			enough.breach = 1
		}
		if r := c.run(trial, c.board, &enough, nil); c.left < 0 || !enough.metBy(&r) {
			return false
		}
	}
	return true
}

// passes reports whether a hand is no total defeat in any order.
func (c *orderCheck) passes(trial Battle, hand [UnitKinds]int) bool {
	// The orders least like the marching one are the likeliest to fail, so they are tried first.
	var try func(front []Unit, rest [UnitKinds]int) bool
	try = func(front []Unit, rest [UnitKinds]int) bool {
		if count(rest[:]) == 0 {
			trial.Squads = front
			return c.passesInOrder(&trial)
		}
		for _, unit := range slices.Backward(Marching[:]) {
			behind := rest
			if behind[unit]--; behind[unit] >= 0 && !try(append(front, unit), behind) {
				return false
			}
		}
		return true
	}
	return try(make([]Unit, 0, FirstHand), hand)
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
