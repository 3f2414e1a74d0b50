package rules

import (
	"math"

	"gatehouse/games/portal/internal/combat"
)

// A Sponsor is the id of the player who gave a clone to a guild.
type Sponsor int

// An Arm is a weapon in a clone's hands. It is gone once nothing is Left.
type Arm struct {
	Kind Good `cbor:"1,keyasint,omitempty"`
	Left int  `cbor:"2,keyasint,omitempty"`
}

// NewArm returns a treated weapon that has no wear.
func NewArm(kind Good) Arm {
	weapon, _ := kind.Weapon()
	return Arm{kind, weapon.Durability}
}

func (a Arm) damage() int {
	if a.Left == 0 {
		return 0
	}
	return weapons[a.Kind-firstTreated].Damage
}

// A Clone is one fighter. Its fields are stored by number, since a raid saves up to fifty at every step.
type Clone struct {
	Number int `cbor:"1,keyasint"`
	// Post is the size of the squad that the clone serves in, plus one; 0 is the reserve.
	Post       int     `cbor:"2,keyasint,omitempty"`
	Sponsor    Sponsor `cbor:"3,keyasint,omitempty"`
	Accuracy   int     `cbor:"4,keyasint,omitempty"`
	Initiative int     `cbor:"5,keyasint,omitempty"`
	Authority  int     `cbor:"6,keyasint,omitempty"`
	Wounds     int     `cbor:"7,keyasint,omitempty"`
	Fallen     bool    `cbor:"8,keyasint,omitempty"`
	Melee      Arm     `cbor:"9,keyasint,omitzero"`
	Gun        Arm     `cbor:"10,keyasint,omitzero"`
	// Clothes, Pouch and Rig are the wear, transfers and uses that each has left.
	Clothes int `cbor:"11,keyasint,omitempty"`
	Pouch   int `cbor:"12,keyasint,omitempty"`
	Rig     int `cbor:"13,keyasint,omitempty"`
	Rounds  int `cbor:"14,keyasint,omitempty"`
	Elixirs int `cbor:"15,keyasint,omitempty"`
}

// Recruit returns a new clone with the simple gear that the Tower gives it, which cannot be taken off and sold.
func Recruit() Clone {
	return Clone{Melee: NewArm(Treated(Knuckles)), Clothes: ClothesWear, Rig: RigUses, Elixirs: StarterElixirs}
}

// Cadet returns a clone of the guided raid. The Tower's gift is three of the same.
func Cadet() Clone {
	c := Recruit()
	c.Accuracy, c.Elixirs = accuracyFor(1), RigElixirs
	return c
}

// Veteran returns a clone with all training and the best gear.
func Veteran() Clone {
	return Clone{
		Accuracy: accuracyFor(MaxRank), Initiative: initiativePerStep * MaxRank * MaxRank, Authority: MemberAuthority,
		Melee: NewArm(Treated(Sabre)), Gun: NewArm(Treated(MachineGun)),
		Clothes: ClothesWear, Pouch: PouchTransfers, Rig: RigUses, Rounds: PouchRounds, Elixirs: RigElixirs,
	}
}

func steps(points, perStep int) int { return min(MaxRank, int(math.Sqrt(float64(points/perStep)))) }

// accuracyFor returns the accuracy at which a clone reaches a rank.
func accuracyFor(rank int) int { return accuracyPerRank * rank * rank }

// Rank grows with accuracy, and brings health, damage and skills.
func (c *Clone) Rank() int { return steps(c.Accuracy, accuracyPerRank) }

// Role returns the clone's role. The Tower grows them in turn.
func (c *Clone) Role() combat.Role {
	return combat.Vanguard + combat.Role(max(0, c.Number-1))%(combat.RoleCount-combat.Vanguard)
}

// MaxHealth returns the clone's health without wounds.
func (c *Clone) MaxHealth() int { return baseHealth + healthPerRank*c.Rank() }

// Health returns what the clone has left.
func (c *Clone) Health() int {
	if c.Fallen {
		return 0
	}
	return c.MaxHealth() - c.Wounds
}

// Serves reports whether the clone is on the roster of a size.
func (c *Clone) Serves(size Size) bool { return c.Post == int(size)+1 }

func (c *Clone) hitPercent() int { return baseHitPercent + c.Rank() }

// firstPercent is the chance to strike before the enemy.
func (c *Clone) firstPercent(level int) int {
	return min(90, max(10, 45+3*steps(c.Initiative, initiativePerStep)-2*level))
}

func (c *Clone) shoots() bool { return c.Gun.Left > 0 && c.Rounds > 0 }

// damage is that of one hit. In a volley, a clone who cannot shoot throws stones.
func (c *Clone) damage(shooting bool) int {
	base := max(fistDamage, c.Melee.damage())
	if shooting && c.shoots() {
		base = c.Gun.damage()
	} else if shooting {
		base = fistDamage
	}
	return base * (100 + damagePerRank*c.Rank()) / 100
}

// exposure is the percent of a blow that gets through the clone's clothes.
func (c *Clone) exposure() int {
	if c.Clothes > 0 {
		return 100 - ClothesPercent
	}
	return 100
}

func (c *Clone) heal(percent int) { c.Wounds = max(0, c.Wounds-c.MaxHealth()*percent/100) }

// A Roster is the clones of one squad.
type Roster []Clone

// A Muster sums up a roster.
type Muster struct {
	Standing, Health, MaxHealth int
	Elixirs, Rounds, Shooters   int
	// Rank is the mean of all, the fallen too.
	Rank int
}

// Muster counts the roster. The elixirs of the fallen count, since the others take them.
func (r Roster) Muster() (m Muster) {
	for i := range r {
		c := &r[i]
		m.Health += c.Health()
		m.MaxHealth += c.MaxHealth()
		m.Elixirs += c.Elixirs
		m.Rank += c.Rank()
		if !c.Fallen {
			m.Standing++
			m.Rounds += c.Rounds
			if c.shoots() {
				m.Shooters++
			}
		}
	}
	m.Rank /= max(1, len(r))
	return m
}

// Mix counts the roster's roles. The fallen count, so that a squad's skills stay in their places.
func (r Roster) Mix() (mix combat.Mix) {
	for i := range r {
		role := &mix[r[i].Role()]
		role.Clones++
		role.Rank += r[i].Rank()
	}
	for role := range mix {
		mix[role].Rank /= max(1, mix[role].Clones)
	}
	return mix
}

// wounds returns what the standing clones lack of their health.
func (r Roster) wounds() (wounds int) {
	for i := range r {
		wounds += r[i].Wounds
	}
	return wounds
}

// mend heals so much of the clones' wounds, each in proportion to its own.
func (r Roster) mend(health int) {
	for i, left := 0, r.wounds(); health > 0 && left > 0; i++ {
		part := min(r[i].Wounds, (health*r[i].Wounds+left-1)/left)
		left -= r[i].Wounds
		r[i].Wounds -= part
		health -= part
	}
}

// raise puts up to so many fallen clones back on their feet, and returns how many.
func (r Roster) raise(most int) (raised int) {
	for i := range r {
		if r[i].Fallen && raised < most {
			r[i].Fallen = false
			raised++
		}
	}
	return raised
}

// takeElixir uses up an elixir of clone i, or else of the next who has one.
func (r Roster) takeElixir(i int) bool {
	for n := range r {
		if c := &r[(i+n)%len(r)]; c.Elixirs > 0 {
			c.Elixirs--
			c.Rig = max(0, c.Rig-1)
			return true
		}
	}
	return false
}

// wound hurts clone i, who drinks as needed and falls only when the squad has nothing left to drink.
func (r Roster) wound(i, damage, elixirPercent int) (drunk int) {
	c := &r[i]
	c.Wounds += damage
	for c.Health()*100 < c.MaxHealth()*thirstPercent && r.takeElixir(i) {
		c.heal(elixirPercent)
		drunk++
	}
	if c.Health() <= 0 {
		c.fall()
	}
	return drunk
}

func (c *Clone) fall() { c.Fallen, c.Wounds = true, 0 }

// weakest returns the standing clone with the least health.
func (r Roster) weakest() (weakest *Clone) {
	for i := range r {
		if c := &r[i]; !c.Fallen && (weakest == nil || c.Health() < weakest.Health()) {
			weakest = c
		}
	}
	return weakest
}

// A Share is how many of a roster's clones one player sponsors.
type Share struct {
	Sponsor Sponsor
	Clones  int
}

// Shares returns the sponsors, in the order of their first clones.
func (r Roster) Shares() (shares []Share) {
	index := map[Sponsor]int{}
	for _, c := range r {
		if _, known := index[c.Sponsor]; !known {
			index[c.Sponsor] = len(shares)
			shares = append(shares, Share{Sponsor: c.Sponsor})
		}
		shares[index[c.Sponsor]].Clones++
	}
	return shares
}

// HealingPrice returns what it costs to make the clone whole at home.
func (c *Clone) HealingPrice() Coins {
	if c.Fallen {
		return Coins(c.MaxHealth()/healthPerCoin + revivalPerRank*c.Rank())
	}
	return Coins(c.Wounds / healthPerCoin)
}

// Of returns how many of the roster's clones a player sponsors.
func (r Roster) Of(s Sponsor) (clones int) {
	for i := range r {
		if r[i].Sponsor == s {
			clones++
		}
	}
	return clones
}
