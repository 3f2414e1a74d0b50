// Package fort is the rules of forts without a store, a clock or words: the layouts, the pieces with their prices,
// the checks that a fort must pass, and the score of a storm.
package fort

import (
	"strings"

	"gatehouse/games/portal/internal/dungeon"
)

// A Layout is the walls of a fort. Layouts are stored, so their order and their drawings stay.
type Layout uint8

// The layouts.
const (
	Halls Layout = iota
	Keep
	Yards
	LayoutCount
)

// Every layout has so many posts for bands and traps, and so many gates.
const (
	Posts = 20
	Gates = 5
)

// A Post is a lettered cell, from A.
type Post uint8

// Letter returns the post's letter.
func (p Post) Letter() string { return string(rune('A' + p)) }

// A site is a layout as it is built on.
type site struct {
	floor dungeon.Floor
	posts [Posts]dungeon.Spot
	gates [Gates]dungeon.Spot
	// patches take the ground of the fort's region.
	patches dungeon.Set
	// rounds holds the opposite corners of each room. Every post lies on the edge of one, where a patrol walks.
	rounds [][2]dungeon.Spot
}

// In a drawing, @ is the entry, a letter a post, a digit a gate, and ~ a patch of the region's ground.
var sites = [LayoutCount]site{
	Halls: drawn(`
		@.#A.B#.C
		...~D.1E.
		#.##2###.
		F.#G.H#I.
		~J3~#.~.K
		L.#M.N#..
		.###4###5
		.O..P~.Q.
		R.#S..#.T`,
		room(3, 0, 5, 1), room(7, 0, 8, 1), room(0, 3, 1, 5), room(3, 3, 5, 5), room(7, 3, 8, 5),
		room(0, 7, 1, 8), room(3, 7, 5, 8), room(7, 7, 8, 8)),
	Keep: drawn(`
		A.B.#.C.D
		.E~.1.~F.
		.###2###.
		G.#H.I#.J
		.~3.#.4~.
		K.#L.M#.N
		.###5###.
		O~P...Q~R
		.S.#@#.T.`,
		room(0, 0, 3, 1), room(5, 0, 8, 1), room(0, 3, 1, 5), room(3, 3, 5, 5), room(7, 3, 8, 5),
		room(0, 7, 2, 8), room(6, 7, 8, 8)),
	Yards: drawn(`
		A.B.#C.D.
		.##E1.##F
		G##.#~H..
		.~I.#2##3
		4##.#.J.K
		L.M~.N#~.
		.O..#P..Q
		.##5#.~#R
		@....S.T.`,
		room(0, 0, 3, 3), room(5, 0, 8, 2), room(0, 5, 3, 6), room(5, 4, 8, 8)),
}

func room(left, top, right, bottom int) [2]dungeon.Spot {
	return [2]dungeon.Spot{dungeon.SpotAt(left, top), dungeon.SpotAt(right, bottom)}
}

func drawn(rows string, rounds ...[2]dungeon.Spot) site {
	s := site{rounds: rounds}
	for i, sign := range strings.Join(strings.Fields(rows), "") {
		at := dungeon.Spot(i)
		if sign != '#' {
			s.floor.Put(at, dungeon.Ground)
		}
		switch {
		case sign == '@':
			s.floor.Entry = at
		case sign == '~':
			s.patches.Add(at)
		case sign >= '1' && sign <= '9':
			s.gates[sign-'1'] = at
		case sign >= 'A' && sign <= 'Z':
			s.posts[sign-'A'] = at
		}
	}
	return s
}

// PostSpots returns where the posts lie.
func (l Layout) PostSpots() [Posts]dungeon.Spot { return sites[l].posts }

// GateSpots returns where the gates lie.
func (l Layout) GateSpots() [Gates]dungeon.Spot { return sites[l].gates }

// patrolAt returns a patrol on a post, which has yet to be faced.
func (l Layout) patrolAt(post Post) dungeon.Foe {
	foe := dungeon.Foe{Habit: dungeon.Patrol, At: sites[l].posts[post]}
	for _, round := range sites[l].rounds {
		if foe.From, foe.To = round[0], round[1]; foe.Loop().Has(foe.At) {
			break
		}
	}
	return foe
}

// leadsRound reports whether a patrol on a post can set out in a direction: along the edge of its room.
func (l Layout) leadsRound(post Post, d dungeon.Direction) bool {
	foe := l.patrolAt(post)
	next, inside := foe.At.Next(d)
	along := foe.At.X() == foe.From.X() || foe.At.X() == foe.To.X()
	if d == dungeon.Left || d == dungeon.Right {
		along = foe.At.Y() == foe.From.Y() || foe.At.Y() == foe.To.Y()
	}
	return inside && along && foe.Loop().Has(next)
}
