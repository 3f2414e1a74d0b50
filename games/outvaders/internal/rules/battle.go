package rules

import "slices"

// A Side is one of the two wings of a battle.
type Side int

// The sides.
const (
	Ours Side = iota
	Theirs
)

// Other returns the opposite side.
func (s Side) Other() Side { return 1 - s }

// An Act is something that happens in a battle. A leader chooses among the first three.
type Act int

// The acts. They are stored, so their order stays.
const (
	Attack Act = iota + 1
	Retreat
	Special
	PartingShot
	Swap
	Snipe
	Guard
	Mend
	Torpedoes
	Repairs
	Volley
	Launch
	Drag
	Destroyed
	Revived
	// These are an omen's, and their side is the one that they befall.
	Scorched
	Patched
	Swept
)

// A Move is a leader's choice. Target is the place of a special's ship, in whichever wing it applies to.
type Move struct {
	Act    Act
	Target int
}

// A Beat is one line of a turn's story.
type Beat struct {
	Side   Side `cbor:"1,keyasint,omitempty"`
	Act    Act  `cbor:"2,keyasint"`
	Actor  Kind `cbor:"3,keyasint,omitempty"`
	Target Kind `cbor:"4,keyasint,omitempty"`
	Amount int  `cbor:"5,keyasint,omitempty"`
}

// A Battle is two wings that take turns.
type Battle struct {
	Wings [2]Wing
	// Turn is the one about to be played, counted from 1.
	Turn  int
	Level int
	Scrap int `cbor:",omitempty"`
	// Falls counts the times that one of our ships was shot down, revived or not.
	Falls int `cbor:",omitempty"`
	// Story tells the last turn.
	Story []Beat `cbor:",omitempty"`
	// Omen holds for the whole run. Heat counts our attacks in a row under Overheating.
	Omen Omen `cbor:",omitempty"`
	Heat int  `cbor:",omitempty"`
}

// Clone returns a battle that can be played without changing this one.
func (b Battle) Clone() Battle {
	b.Wings, b.Story = [2]Wing{slices.Clone(b.Wings[Ours]), slices.Clone(b.Wings[Theirs])}, nil
	return b
}

// CopyTo is Clone into a battle whose memory is used again.
func (b *Battle) CopyTo(trial *Battle) {
	wings, story := trial.Wings, trial.Story
	*trial = *b
	trial.Wings = [2]Wing{append(wings[Ours][:0], b.Wings[Ours]...), append(wings[Theirs][:0], b.Wings[Theirs]...)}
	trial.Story = story[:0]
}

// Over reports whether only one wing is left.
func (b *Battle) Over() bool { return len(b.Wings[Ours]) == 0 || len(b.Wings[Theirs]) == 0 }

// Moves returns all that a side's leader can do.
func (b *Battle) Moves(side Side) []Move {
	own, foes := b.Wings[side], b.Wings[side.Other()]
	moves := []Move{{Act: Attack}}
	if len(own) > 1 {
		moves = append(moves, Move{Act: Retreat})
	}
	for target := range max(len(own), len(foes)) {
		if b.canSpecial(side, target) {
			moves = append(moves, Move{Special, target})
		}
	}
	return moves
}

func (b *Battle) canSpecial(side Side, target int) bool {
	own, foes := b.Wings[side], b.Wings[side.Other()]
	switch own[0].Kind {
	case Interceptor:
		return target > 0 && target < len(foes)
	case Bomber:
		return target < len(foes)
	case Destroyer:
		return target == 0 && len(own) > 1
	case Support:
		return target < len(own) && own[target].Missing() > 0
	default:
		return false
	}
}

// rawDamage returns an attack's damage before armour.
func (b *Battle) rawDamage(attacker, target *Ship) int {
	return attacker.Stats().Attack * (Multiplier(b.Turn) + count(prey[attacker.Kind] == target.Kind))
}

// Forecast returns which enemy a side's attack would hit now, and how hard.
func (b *Battle) Forecast(side Side) (target, damage int) {
	foes := b.Wings[side.Other()]
	target = foes.target()
	return target, max(1, b.rawDamage(&b.Wings[side][0], &foes[target])-foes[target].Armour())
}

// Play plays a turn: our move, which must be one of Moves, and then theirs. heads is their coin toss.
func (b *Battle) Play(move Move, heads bool) {
	b.Story = b.Story[:0]
	b.act(Ours, move)
	if b.Omen == Overheating {
		b.warmUp(move)
	}
	b.passives(Ours)
	if !b.Over() {
		b.enemyActs(heads)
		b.passives(Theirs)
	}
	if b.OmenIn() == 1 && !b.Over() {
		b.omenStrikes()
	}
	b.Turn++
}

func (b *Battle) tell(side Side, act Act, actor, target Kind, amount int) {
	b.Story = append(b.Story, Beat{side, act, actor, target, amount})
}

func (b *Battle) act(side Side, move Move) {
	own, foes := b.Wings[side], b.Wings[side.Other()]
	leader := own[0]
	power := leader.Stats().Power
	switch {
	case move.Act == Attack:
		target, damage := b.Forecast(side)
		foes[target].Guarding = false
		b.hurt(side, Attack, leader.Kind, target, damage)
	case move.Act == Retreat:
		own.rotate()
		b.tell(side, Retreat, leader.Kind, own[0].Kind, 0)
		if b.Omen == Slipstream && leader.Missing() > 0 {
			b.tell(side, Patched, leader.Kind, 0, own[len(own)-1].repair(SlipstreamRepair))
		}
		if leader.Kind == Interceptor {
			b.strike(side, PartingShot, leader.Kind, 0, power)
		}
	case leader.Kind == Interceptor:
		foes[0], foes[move.Target] = foes[move.Target], foes[0]
		b.tell(side, Swap, leader.Kind, foes[0].Kind, 0)
	case leader.Kind == Bomber:
		b.strike(side, Snipe, leader.Kind, move.Target, power)
	case leader.Kind == Destroyer:
		leader.Guarding = true
		own[0], own[1] = own[1], leader
		b.tell(side, Guard, leader.Kind, own[0].Kind, 0)
	default:
		b.tell(side, Mend, leader.Kind, own[move.Target].Kind, own[move.Target].repair(power))
	}
}

func (b *Battle) passives(side Side) {
	if b.Over() {
		return
	}
	if salvo := b.Working(side).Torpedoes(); salvo > 0 {
		b.strike(side, Torpedoes, 0, 0, salvo)
	}
	if repaired := b.Wings[side].repair(b.Working(side).Repairs()); repaired > 0 {
		b.tell(side, Repairs, 0, 0, repaired)
	}
}

// strike deals damage that is no attack: it has no multiplier, and armour can stop all of it.
func (b *Battle) strike(side Side, act Act, actor Kind, target, rawDamage int) {
	b.hurt(side, act, actor, target, max(0, rawDamage-b.Wings[side.Other()][target].Armour()))
}

func (b *Battle) hurt(side Side, act Act, actor Kind, target, damage int) {
	b.tell(side, act, actor, b.Wings[side.Other()][target].Kind, damage)
	b.wound(side.Other(), target, damage)
}

func (b *Battle) wound(side Side, target, damage int) {
	ship := &b.Wings[side][target]
	ship.Health -= damage
	if ship.Health > 0 {
		return
	}
	b.Falls += count(side == Ours)
	if slot := slices.Index(ship.Mods[:], REB); slot >= 0 {
		ship.Mods[slot], ship.Health = 0, ship.Stats().Health
		b.Scrap += ModScrap // the spent mod still counts, so that a wing's scrap does not depend on revivals
		b.tell(side, Revived, ship.Kind, 0, 0)
		return
	}
	b.Scrap += ship.scrap()
	b.tell(side, Destroyed, ship.Kind, 0, 0)
	b.Wings[side] = slices.Delete(b.Wings[side], target, target+1)
	if b.Omen == Shrapnel {
		b.scorch(side.Other(), ShrapnelDamage)
	}
}
