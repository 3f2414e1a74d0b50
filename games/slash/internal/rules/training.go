package rules

import (
	"math/bits"
	"slices"
)

// A Checklist is a set of Combos.
type Checklist uint16

// Has reports whether the combo at a place in Combos is ticked off.
func (c Checklist) Has(combo int) bool { return c&(1<<combo) != 0 }

// Count returns how many are ticked off.
func (c Checklist) Count() int { return bits.OnesCount16(uint16(c)) }

// Next returns the first combo that is not ticked off, if there is one.
func (c Checklist) Next() (combo int, found bool) {
	combo = bits.TrailingZeros16(^uint16(c))
	return combo, combo < len(Combos)
}

// Tick ticks off the combo that a beat finished, if it landed.
func (c *Checklist) Tick(b *Beat) {
	if combo, finishes := b.Move.Finishes(); finishes && b.Landed() {
		*c |= 1 << combo
	}
}

// Route returns the inputs that lead from where the fighter is to a combo's finisher.
func (p *Fighter) Route(combo Combo) []Input {
	aerial, aloft := combo.Finisher.Stats().Aerial, p.Aloft > 0
	var made []Input
	if p.Combo != 0 {
		made = p.Combo.Trail()
	}
	switch {
	case aerial == aloft && len(made) < len(combo.Inputs) && slices.Equal(made, combo.Inputs[:len(made)]):
		return combo.Inputs[len(made):]
	case aloft: // a slam is the way down
		return append([]Input{Heavy}, new(Fighter).Route(combo)...)
	case aerial:
		return append([]Input{Jump}, combo.Inputs...)
	case p.Combo.Branch(combo.Inputs[0]) != 0 && p.Combo != Rush: // a jump ends the wrong combo
		return append([]Input{Jump, Heavy}, combo.Inputs...)
	}
	return combo.Inputs
}

// NewTraining returns the training room: two dummies that never strike back.
func NewTraining() *Fight {
	f := &Fight{Fighter: Fighter{At: 3, Facing: Right, Health: StartHealth}, Waiting: []Kind{Dummy, Dummy}}
	f.enter(4)
	f.enter(1)
	return f
}

// Train plays a beat in the training room, where the dummies mend at once.
func (f *Fight) Train(in Input) error {
	if err := f.Play(in); err != nil {
		return err
	}
	dummies, _ := f.Lane.Robots()
	for at := range dummies.All() {
		f.Lane[at].Health, f.Lane[at].Overload = Dummy.Stats().Health, 0
	}
	return nil
}
