package rules

import (
	"errors"
	"fmt"

	"gatehouse/games/kit/dice"
)

// The refusals. None costs a beat.
var (
	ErrNotNow     = errors.New("not now")
	ErrWall       = errors.New("a wall is in the way")
	ErrOccupied   = errors.New("a robot is in the way")
	ErrInAir      = errors.New("a ground move in the air")
	ErrNoTarget   = errors.New("the defensive attack needs a target")
	ErrRecovering = errors.New("the defensive attack is recovering")
	ErrStuck      = errors.New("the bomb has nowhere to roll")
	ErrWinded     = errors.New("the stingers are recovering")
)

// A LowCharge is the refusal of a special, and holds the level that it needs.
type LowCharge int

func (l LowCharge) Error() string { return fmt.Sprintf("needs charge level %d", int(l)) }

// A Fighter is the player.
type Fighter struct {
	At     Cell `cbor:"1,keyasint,omitempty"`
	Facing Side `cbor:"2,keyasint,omitempty"`
	Health int  `cbor:"3,keyasint,omitempty"`
	// Sparks is the charge, SparksPerLevel to a level.
	Sparks int `cbor:"4,keyasint,omitempty"`
	// Combo is the last move of the combo under way, or 0.
	Combo Move `cbor:"5,keyasint,omitempty"`
	// Aloft counts the beats spent in the air; 0 is on the ground.
	Aloft int8 `cbor:"6,keyasint,omitempty"`
	// Recovering counts the beats until the defensive attack is ready, and Winded until the stingers are.
	Winded     int8     `cbor:"9,keyasint,omitempty"`
	Recovering int8     `cbor:"7,keyasint,omitempty"`
	Upgrades   Upgrades `cbor:"8,keyasint,omitempty"`
}

// Level returns the level of charge.
func (p *Fighter) Level() int { return p.Sparks / SparksPerLevel }

// MaxHealth returns the health of the fighter unhurt.
func (p *Fighter) MaxHealth() int { return StartHealth + p.Upgrades.give(Plating, PlatingHealth) }

// Suffers returns what a blow of so much damage takes from the fighter at their charge.
func (p *Fighter) Suffers(damage int) int { return raise(damage, RiskPercent*p.Level()) }

// BlastHurt returns what a blast takes from the fighter.
func (p *Fighter) BlastHurt() int {
	return p.Suffers(raise(BlastHurt, -p.Upgrades.give(Rubber, RubberPercent)))
}

// HurtBy returns what a robot's announced blow, or its blast, takes from the fighter.
func (p *Fighter) HurtBy(r *Robot) int {
	if r.Bomb() {
		return p.BlastHurt()
	}
	return p.Suffers(r.Blow.Stats().Damage)
}

// Next returns the move that an input would make, or 0, and whether it continues the combo.
func (p *Fighter) Next(in Input) (move Move, continues bool) {
	switch branch := p.Combo.Branch(in); {
	case branch != 0:
		return branch, true
	case p.Aloft > 0 && in == Light:
		return Swoop, false
	case p.Aloft > 0 && in == Heavy:
		return Slam, false
	}
	return in.Move(), false
}

func (p *Fighter) heal(health int) { p.Health = min(p.Health+health, p.MaxHealth()) }

func (p *Fighter) charge(sparks int) { p.Sparks = min(p.Sparks+sparks, MaxLevel*SparksPerLevel) }

func raise(amount, percent int) int { return amount * (100 + percent) / 100 }

// A Beat is what the last tap brought about.
type Beat struct {
	Input Input `cbor:"1,keyasint,omitempty"`
	Move  Move  `cbor:"2,keyasint,omitempty"`
	From  Cell  `cbor:"3,keyasint,omitempty"`
	// Damage and Shock are what the move dealt to all robots together.
	Damage int `cbor:"4,keyasint,omitempty"`
	Shock  int `cbor:"5,keyasint,omitempty"`
	// Hit is where the move's targets ended up, and Arcs where chain lightning went.
	Hit  Cells `cbor:"6,keyasint,omitempty"`
	Arcs Cells `cbor:"7,keyasint,omitempty"`
	// Wrecks is where the move destroyed robots.
	Wrecks      Cells `cbor:"8,keyasint,omitempty"`
	Overloaded  int8  `cbor:"9,keyasint,omitempty"`
	Interrupted bool  `cbor:"10,keyasint,omitempty"`
	Kicked      bool  `cbor:"11,keyasint,omitempty"`
	Parried     bool  `cbor:"12,keyasint,omitempty"`
	// Blasts is where bombs went off, and BlastKills how many robots each killed.
	Blasts     Cells           `cbor:"13,keyasint,omitempty"`
	BlastKills [LaneCells]int8 `cbor:"14,keyasint,omitzero"`
	// Struck is the cells on which robots' blows landed.
	Struck Cells `cbor:"15,keyasint,omitempty"`
	// Hurt is the damage taken in so many Wounds, the last of them from HurtBy, or from a blast if that is 0.
	Hurt   int  `cbor:"16,keyasint,omitempty"`
	HurtBy Kind `cbor:"17,keyasint,omitempty"`
	Wounds int8 `cbor:"19,keyasint,omitempty"`
	Points int  `cbor:"18,keyasint,omitempty"`
}

// Landed reports whether the move dealt damage.
func (b *Beat) Landed() bool { return b.Damage+b.Shock > 0 }

// A Fight is one room. A copy can be played without touching the original.
type Fight struct {
	Fighter Fighter `cbor:"1,keyasint"`
	Lane    Lane    `cbor:"2,keyasint"`
	// Waiting robots come in whenever fewer than Crowd are on the lane.
	Waiting []Kind    `cbor:"3,keyasint,omitempty"`
	Crowd   int       `cbor:"4,keyasint,omitempty"`
	Style   Style     `cbor:"5,keyasint"`
	Dice    dice.Dice `cbor:"6,keyasint"`
	Last    Beat      `cbor:"7,keyasint"`
	Omen    Omen      `cbor:"8,keyasint,omitempty"`
}

// Lost reports whether the fighter has fallen.
func (f *Fight) Lost() bool { return f.Fighter.Health <= 0 }

// Cleared reports whether no robot is left.
func (f *Fight) Cleared() bool {
	active, bombs := f.Lane.Robots()
	return active|bombs == 0 && len(f.Waiting) == 0
}

// Allows returns why an input is refused, or nil.
func (f *Fight) Allows(in Input) error {
	p := &f.Fighter
	switch in {
	case Turn:
		return nil
	case Light, Heavy:
		if f.stuck(in) {
			return ErrStuck
		}
		return nil
	case CastBolt, CastPulse, CastStorm:
		if cost := in.Move().Stats().Cost; p.Level() < cost {
			return LowCharge(cost)
		}
		return nil
	case LightStinger, HeavyStinger, Parry, StepLeft, StepRight, Jump:
		return f.allowsOnGround(in)
	}
	return ErrNotNow
}

// stuck reports whether a blow on the ground would only strike a bomb that cannot roll.
func (f *Fight) stuck(in Input) bool {
	if _, bombs := f.Lane.Robots(); bombs == 0 || f.Fighter.Aloft > 0 {
		return false
	}
	trial := *f
	trial.Last = Beat{}
	trial.attack(in)
	return trial.Last.Hit != 0 && !trial.Last.Landed() && !trial.Last.Kicked
}

func (f *Fight) allowsOnGround(in Input) error {
	p := &f.Fighter
	switch {
	case p.Aloft > 0:
		return ErrInAir
	case (in == LightStinger || in == HeavyStinger) && p.Winded > 0:
		return ErrWinded
	case in == Parry && p.Recovering > 0:
		return ErrRecovering
	case in == Parry:
		if _, found := f.target(ParryReach); !found {
			return ErrNoTarget
		}
	case in == StepLeft || in == StepRight:
		if to := p.At.Next(in.side()); !to.onLane() {
			return ErrWall
		} else if !f.free(to) {
			return ErrOccupied
		}
	}
	return nil
}

func (in Input) side() Side {
	if in == StepLeft {
		return Left
	}
	return Right
}

// Play makes the fighter's move and then the robots'. Turning round takes no beat.
func (f *Fight) Play(in Input) error {
	if err := f.Allows(in); err != nil {
		return err
	}
	p := &f.Fighter
	before := *p
	f.Last = Beat{Input: in, From: p.At}
	switch in {
	case Turn:
		p.Facing = -p.Facing
		return nil
	case StepLeft, StepRight:
		p.At, p.Combo = p.At.Next(in.side()), 0
	case Jump:
		p.Aloft, p.Combo = 1, 0
	default:
		f.attack(in)
	}
	f.robotsAct(&before)
	f.Omen.endBeat(p)
	f.face()
	return nil
}

// Preview returns what an input would bring about. It reveals nothing random, since the dice only decide later beats.
func (f *Fight) Preview(in Input) (Beat, error) {
	trial := *f
	err := trial.Play(in)
	return trial.Last, err
}

func (f *Fight) free(c Cell) bool { return c.onLane() && c != f.Fighter.At && f.Lane[c].Kind == 0 }

// target returns the first robot ahead, if it is within reach.
func (f *Fight) target(reach int) (Cell, bool) {
	at, found := f.Lane.First(f.Fighter.At, f.Fighter.Facing)
	return at, found && at.Distance(f.Fighter.At) <= reach
}

// face turns the fighter round when nothing ahead is worth a blow, and something behind is nearer.
func (f *Fight) face() {
	p := &f.Fighter
	behind, found := f.Lane.First(p.At, -p.Facing)
	if !found {
		return
	}
	reach := 1 + Lunge
	if p.Combo != 0 {
		reach = 1 + Follow
	}
	ahead, seen := f.target(max(reach, behind.Distance(p.At)))
	spent := seen && f.Lane[ahead].Bomb() && ahead.Distance(p.At) > 1
	if !seen || spent && f.Lane[behind].active() {
		p.Facing = -p.Facing
	}
}
