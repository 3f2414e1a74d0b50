// Package combat is the arithmetic of a fight in Portal squads: orders, skills, tricks and chiefs.
// A round has no dice, so its forecast is the round itself, played on a copy.
package combat

import "slices"

// A Role decides which skills a clone brings. Every clone has one; in a trick or a drill, 0 is none.
type Role int

// The roles.
const (
	Vanguard Role = iota + 1
	Marksman
	Medic
	Sapper
	RoleCount
)

// An Order is what the whole squad does for a round.
type Order int

// The orders. Those from Dodge on are skills. Buttons carry them, so their order stays.
const (
	Charge Order = iota
	Guard
	Volley
	Dodge
	Feint
	Hamstring
	Rally
	Onslaught
	Smoke
	ShieldWall
	Snipe
	Barrage
	Tonic
	Mine
	Bomb
	OrderCount
)

// A Drill is the numbers of one order. All but Rank and Rest are percents.
type Drill struct {
	Deals, Takes int
	// A skill needs clones of a Role, of a mean Rank, and rests for so many rounds after use.
	Role       Role
	Rank, Rest int
	// Heals is of the squad's full health.
	Heals int
	// In the next round the squad deals Boost more, the band deals Weakens less, and a mine goes off for Fuse.
	Boost, Weakens, Fuse int
	// First strikes before the band.
	First bool
}

// Drills holds each order's numbers.
var Drills = [OrderCount]Drill{
	Charge: {Deals: 110, Takes: 100},
	Guard:  {Deals: 55, Takes: 45},
	Volley: {Deals: 100, Takes: 85},

	Hamstring:  {Role: Vanguard, Rest: 3, Deals: 100, Takes: 90, Weakens: 60},
	ShieldWall: {Role: Vanguard, Rank: 3, Rest: 4, Deals: 80, Takes: 30},
	Onslaught:  {Role: Vanguard, Rank: 7, Rest: 5, Deals: 175, Takes: 115},

	Feint:   {Role: Marksman, Rest: 3, Deals: 80, Takes: 80, Boost: 80},
	Snipe:   {Role: Marksman, Rank: 3, Rest: 4, Deals: 135, Takes: 100, First: true},
	Barrage: {Role: Marksman, Rank: 7, Rest: 5, Deals: 130, Takes: 90, Weakens: 60},

	Dodge: {Role: Medic, Rest: 3, Deals: 85, Takes: 55},
	Rally: {Role: Medic, Rank: 3, Rest: 6, Deals: 80, Takes: 80, Heals: 8},
	Tonic: {Role: Medic, Rank: 7, Rest: 5, Deals: 90, Takes: 80, Heals: 4, Boost: 80},

	Smoke: {Role: Sapper, Rest: 4, Deals: 60, Takes: 20},
	Mine:  {Role: Sapper, Rank: 3, Rest: 4, Deals: 50, Takes: 75, Fuse: 150},
	Bomb:  {Role: Sapper, Rank: 7, Rest: 5, Deals: 150, Takes: 100, Fuse: 60},
}

// SkillSlots is how many skills a squad has at most.
const SkillSlots = 4

// A Mix holds, for each role, how many of a roster have it and their mean rank.
type Mix [RoleCount]struct{ Clones, Rank int }

// Taught returns a role's skills, from the first to be learnt.
func Taught(role Role) []Order { return taught[role] }

var taught = [RoleCount][]Order{
	Vanguard: {Hamstring, ShieldWall, Onslaught}, Marksman: {Feint, Snipe, Barrage},
	Medic: {Dodge, Rally, Tonic}, Sapper: {Smoke, Mine, Bomb},
}

// Skills shares the slots among the roles by their numbers, as seats are shared among
// parties. A role fills its slots with the latest skills that it has learnt.
func (m Mix) Skills() []Order {
	var known, slots [RoleCount]int
	for role := Vanguard; role < RoleCount; role++ {
		for _, o := range taught[role] {
			if m[role].Clones > 0 && m[role].Rank >= Drills[o].Rank {
				known[role]++
			}
		}
	}
	for range SkillSlots {
		var best Role
		for role := Vanguard; role < RoleCount; role++ {
			if slots[role] < known[role] && m[role].Clones*(2*slots[best]+1) > m[best].Clones*(2*slots[role]+1)*min(1, int(best)) {
				best = role
			}
		}
		slots[best]++
	}
	skills := make([]Order, 0, SkillSlots)
	for role := Vanguard; role < RoleCount; role++ {
		skills = append(skills, taught[role][known[role]-slots[role]:known[role]]...)
	}
	return slices.Clip(skills)
}

// Rests holds for how many more rounds each order rests.
type Rests [OrderCount]uint8

// Shorten takes rounds off every rest.
func (r *Rests) Shorten(rounds uint8) {
	for o, left := range r {
		r[o] = left - min(left, rounds)
	}
}
