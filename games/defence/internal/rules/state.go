package rules

import (
	"fmt"

	"gatehouse/games/kit/dice"
)

// A Side is one of the two players.
type Side int

// The sides, in the order of their turns.
const (
	Defender Side = iota
	Attacker
)

// Other returns the opposite side.
func (s Side) Other() Side { return 1 - s }

// An Ending is how a match ended. The zero Ending is a match under way.
type Ending int

// The endings.
const (
	Razed Ending = iota + 1
	Held
	// Fizzled ends an endless run whose attack died before the road's last third.
	Fizzled
)

// Terms are what a match is played on.
type Terms struct {
	// Map is an index of Maps, unless the board is Custom.
	Map    int    `cbor:",omitempty"`
	Custom *Board `cbor:",omitempty"`
	// Length is an index of Lengths.
	Length  int  `cbor:",omitempty"`
	Endless bool `cbor:",omitempty"`
}

// Board returns the map.
func (t Terms) Board() *Board {
	if t.Custom != nil {
		return t.Custom
	}
	return Maps[t.Map].Board
}

// Waves returns how many waves the match has at most.
func (t Terms) Waves() int {
	if t.Endless {
		return EndlessWaves
	}
	return Lengths[t.Length].Waves
}

// FullBase returns the base's health at the start.
func (t Terms) FullBase() int { return Lengths[t.Length].Base }

// Might returns the fish's health in a wave, in percent. The map and the length fix it, and nothing that a side does
// changes it. Only the deal can give the first wave another, and an endless run has its own rule.
func (t Terms) Might(wave int) int {
	growth, first := customGrowth, t.Board().firstMight()
	if t.Custom == nil {
		growth = Maps[t.Map].Growth
	}
	might := first + first*growth[t.Length]*(wave-1)/1000
	if wave == t.Waves() {
		might += might * FinalPercent / 100
	}
	return might
}

// A State is a match between two moves. A copy can be played on without changing the original.
type State struct {
	Terms
	Dice   dice.Dice
	Wave   int
	Turn   Side   `cbor:",omitempty"`
	Ending Ending `cbor:",omitempty"`
	Base   int
	// Battle is the coming wave, as far as it has been prepared, and Last the one before as it began.
	Battle Battle
	Last   *Battle `cbor:",omitempty"`
	// LastBase is the base's health before the Last wave.
	LastBase int `cbor:",omitempty"`

	Gold     Gold `cbor:",omitempty"`
	Kills    int  `cbor:",omitempty"`
	Cards    [CardKinds]int
	Repaired bool `cbor:",omitempty"`
	// Moved has a bit for each pad whose tower has moved this turn.
	Moved uint16 `cbor:",omitempty"`

	Hand   [UnitKinds]int
	Budget int
	Spells [SpellKinds]int
	Strip  Strip
}

// A Tower stands on a pad. One without health is a wreck, which is silent until it is rebuilt.
type Tower struct {
	_      struct{} `cbor:",toarray"`
	Tier   Tier
	Health int
}

// Stats returns the tower's numbers.
func (t Tower) Stats() *TierStats { return &Tiers[t.Tier] }

// Wrecked reports whether the tower has been destroyed.
func (t Tower) Wrecked() bool { return t.Tier != 0 && t.Health <= 0 }

func newTower(t Tier) Tower { return Tower{Tier: t, Health: Tiers[t].Health} }

// A Troop holds a post for so many more waves. A post with none left is free.
type Troop struct {
	_     struct{} `cbor:",toarray"`
	Card  Card
	Waves int
}

// An Act is a kind of move.
type Act int

// The acts, with their arguments. They stand in buttons and saves, so their order stays.
const (
	End     Act = iota // ends the defender's turn, or launches the wave
	Play               // card, pad or post
	Upgrade            // pad; it rebuilds a wreck
	Shift              // pad, pad
	Slow               // post
	Repair
	Send   // unit
	Steer  // road
	Cast   // spell, pad or squad or post
	Aim    // cell of the strip
	Mine   // post
	Sprint // 1 for a sprint, 0 for the usual pace
)

// A Move is one step of a turn.
type Move struct {
	_    struct{} `cbor:",toarray"`
	Act  Act
	A, B int
}

// A Foul is the rule that a move breaks.
type Foul string

// The fouls.
const (
	// Senseless is a move that no screen offers.
	Senseless  Foul = "senseless"
	OutOfTurn  Foul = "turn"
	NoCard     Foul = "card"
	NoGold     Foul = "gold"
	NoBudget   Foul = "budget"
	NoSpell    Foul = "spell"
	NoTower    Foul = "tower"
	Taken      Foul = "taken"
	Topped     Foul = "topped"
	Rooted     Foul = "rooted"
	Spent      Foul = "spent"
	Whole      Foul = "whole"
	Unplaced   Foul = "unplaced"
	Underspent Foul = "underspent"
	TooEarly   Foul = "early"
)

// A Refusal is the error of a move, with how much is missing where that is the cause.
type Refusal struct {
	Foul    Foul
	Missing int
}

func (r Refusal) Error() string { return fmt.Sprintf("foul: %s (%d missing)", r.Foul, r.Missing) }

func foul(f Foul) error { return Refusal{Foul: f} }

func within[N ~int](n, count N) bool { return n >= 0 && n < count }

// Apply makes a side's move, or returns a Refusal and changes nothing.
func (s *State) Apply(side Side, m Move) error {
	switch {
	case s.Ending != 0:
		return foul(Senseless)
	case side != s.Turn:
		return foul(OutOfTurn)
	case side == Defender:
		return s.defend(m)
	}
	return s.attack(m)
}

// Opening reports whether this is the first wave, which has no upgrades or spells.
func (s *State) Opening() bool { return s.Wave == 1 }

// Serial counts the turns, so that a move can name the one that it was meant for.
func (s *State) Serial() int { return 2*s.Wave + int(s.Turn) }

// Mights returns the fish's health in every wave, with the coming one's as it stands.
func (s *State) Mights() []int {
	mights := make([]int, s.Waves())
	for i := range mights {
		mights[i] = s.Might(i + 1)
	}
	mights[s.Wave-1] = s.Battle.Might
	return mights
}

// Fought returns how many waves have run.
func (s *State) Fought() int {
	if s.Ending != 0 {
		return s.Wave
	}
	return s.Wave - 1
}

// Survived returns how many waves neither side lost: the score of an endless run.
func (s *State) Survived() int {
	if s.Ending == Held {
		return s.Wave
	}
	return s.Wave - 1
}

// SeenBy returns the state without the dice and the other side's cards and spells.
func (s State) SeenBy(side Side) State {
	s.Dice = 0
	if side == Defender {
		s.Hand, s.Spells, s.Strip, s.Battle.Orders = [UnitKinds]int{}, [SpellKinds]int{}, Strip{}, Orders{}
	} else {
		s.Cards = [CardKinds]int{}
	}
	return s
}

// draw picks one of so many kinds by its weight.
func draw[K ~int](d *dice.Dice, kinds K, weight func(K) int) (kind K) {
	total := 0
	for k := K(0); k < kinds; k++ {
		total += weight(k)
	}
	for roll := d.Below(total); roll >= weight(kind); kind++ {
		roll -= weight(kind)
	}
	return kind
}

func count(cards []int) (total int) {
	for _, n := range cards {
		total += n
	}
	return total
}
