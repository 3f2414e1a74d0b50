package rules

// An Input is a button of the fight.
type Input int

// The inputs. Buttons carry their numbers, so their order stays.
const (
	Light Input = iota + 1
	Heavy
	LightStinger
	HeavyStinger
	Parry
	StepLeft
	StepRight
	Jump
	Turn
	CastBolt
	CastPulse
	CastStorm
)

// A Move is one attack: a node of the combo tree, a stinger, the defensive attack or a special.
type Move uint8

// The moves. They are stored, so their order stays.
const (
	Cut Move = iota + 1
	Backcut
	Cross
	Uppercut
	Whirl
	Pommel
	Flurry
	Smash
	Crush
	Batter
	Geyser
	Jab
	Prod
	Short
	Chase
	Rend
	Breaker
	Thunder
	Swoop
	Spin
	Comet
	Slam
	Pierce
	Rush
	Backlash
	Bolt
	Pulse
	Storm
)

// MoveStats are a move's numbers, before charge and upgrades.
type MoveStats struct {
	// Damage is physical, and Shock electric.
	Damage, Shock int
	// Sparks is the charge that a hit gives, and Cost the levels that a special takes.
	Sparks, Cost int
	// Knock is how many cells the target is thrown.
	Knock int
	// Around is how many cells the move reaches on both sides, if it has no single target.
	Around int
	// Heavy moves interrupt.
	Heavy, Launches, Aerial bool

	// light and heavy are the branches of the combo tree.
	light, heavy Move
}

// Stats returns the move's numbers.
func (m Move) Stats() *MoveStats { return &moves[m] }

// Branch returns the move that continues a combo with an input, or 0.
func (m Move) Branch(in Input) Move {
	switch in {
	case Light:
		return moves[m].light
	case Heavy:
		return moves[m].heavy
	}
	return 0
}

// A Combo is one of the thirteen things that the training room ticks off.
type Combo struct {
	Inputs   []Input
	Finisher Move
}

// Combos lists them: four light, four heavy, two in the air, the stingers and the defensive attack.
var Combos = [...]Combo{
	{[]Input{Light, Light, Light}, Cross},
	{[]Input{Light, Light, Light, Heavy}, Uppercut},
	{[]Input{Light, Light, Heavy}, Whirl},
	{[]Input{Light, Heavy, Light}, Flurry},
	{[]Input{Heavy, Heavy, Heavy}, Batter},
	{[]Input{Heavy, Heavy, Heavy, Heavy}, Geyser},
	{[]Input{Heavy, Light, Light, Heavy}, Short},
	{[]Input{Heavy, Heavy, Heavy, Light, Light, Heavy, Heavy}, Thunder},
	{[]Input{Light, Light, Light}, Comet},
	{[]Input{Heavy}, Slam},
	{[]Input{LightStinger}, Pierce},
	{[]Input{HeavyStinger}, Rush},
	{[]Input{Parry}, Backlash},
}

// Finishes returns the place in Combos of the combo that the move ends, if it ends one.
func (m Move) Finishes() (combo int, finishes bool) {
	for i := range Combos {
		if Combos[i].Finisher == m {
			return i, true
		}
	}
	return 0, false
}

var inputMoves = [CastStorm + 1]Move{
	Light: Cut, Heavy: Smash, LightStinger: Pierce, HeavyStinger: Rush, Parry: Backlash,
	CastBolt: Bolt, CastPulse: Pulse, CastStorm: Storm,
}

// Move returns the move that an input makes on the ground outside a combo, or 0 if it is no attack.
func (in Input) Move() Move { return inputMoves[in] }

// Trail returns the inputs that lead to a move from the root of its tree.
func (m Move) Trail() []Input {
	for parent := Cut; parent < m; parent++ {
		for _, in := range [...]Input{Light, Heavy} {
			if parent.Branch(in) == m {
				return append(parent.Trail(), in)
			}
		}
	}
	switch {
	case m == Rush:
		return []Input{HeavyStinger}
	case m.Stats().Heavy:
		return []Input{Heavy}
	}
	return []Input{Light}
}
