package dungeon

import (
	"slices"
	"sync"
)

// visitsPerCell bounds a search: it stands on a cell at so many different beats at most.
const visitsPerCell = 3

type searchNode struct {
	floor  Floor
	party  Party
	parent int
	move   Direction
	depth  int
}

// A searchBuffer has room for the start, every visit, and the move that is being tried.
type searchBuffer [Spots*visitsPerCell + 2]searchNode

// searchBuffers are too large to make anew for each search.
var searchBuffers = sync.Pool{New: func() any { return new(searchBuffer) }}

// Search returns the fewest moves, at most depth, that start a fight which the caller wants. They cross
// no cell to avoid, spring no trap and are not caught. Steps are tried before waiting.
func (f *Floor) Search(p Party, depth int, avoid Set, wanted func(*Floor, Event) bool) []Direction {
	buffer := searchBuffers.Get().(*searchBuffer)
	defer searchBuffers.Put(buffer)
	buffer[0] = searchNode{floor: *f, party: p}
	nodes := buffer[:1]
	arrows := f.arrows()
	moves := append(arrows[:], Stay)
	var visits, lastDepth [Spots]int
	for i := 0; i < len(nodes) && nodes[i].depth < depth; i++ {
		for _, d := range moves {
			from := &nodes[i]
			next, inside := from.party.At.Next(d)
			if !inside || from.floor.Thing(next).Is(solid|traps) {
				continue
			}
			_, hostile := from.floor.FoeAt(next)
			if !hostile && (avoid.Has(next) || visits[next] == visitsPerCell || lastDepth[next] > from.depth) {
				continue
			}
			// A floor is large, so the move is tried where its node would stay.
			node := &buffer[len(nodes)]
			node.floor = from.floor
			node.party, node.parent, node.move, node.depth = from.party, i, d, from.depth+1
			e := node.floor.Step(&node.party, d, false)
			if hostile && wanted(&node.floor, e) {
				return movesTo(nodes, node)
			}
			if !e.Fight && !e.Blocked && !e.Scalded {
				visits[next]++
				lastDepth[next] = node.depth
				nodes = buffer[:len(nodes)+1]
			}
		}
	}
	return nil
}

func movesTo(nodes []searchNode, last *searchNode) (moves []Direction) {
	for ; last.depth > 0; last = &nodes[last.parent] {
		moves = append(moves, last.move)
	}
	slices.Reverse(moves)
	return moves
}

// Solve returns moves from the entry that take on every band without a trap or being caught, if it finds any.
// It counts each fight as won, and knows no help from a second band.
func (f *Floor) Solve() (moves []Direction, solved bool) {
	moves, unreached := f.solve()
	return moves, unreached == 0
}

// Unreached returns the bands to which Solve finds no way.
func (f *Floor) Unreached() Bands {
	_, unreached := f.solve()
	return unreached
}

func (f *Floor) solve() (moves []Direction, unreached Bands) {
	const depth = 24
	trial, party := *f, Party{At: f.Entry}
	trial.Cells[f.Entry] |= trodBit
	for trial.BandsLeft() > 0 {
		way := trial.Search(party, depth, Set{}, func(*Floor, Event) bool { return true })
		if way == nil {
			return nil, trial.bandsThat((*Foe).Stands)
		}
		var e Event
		for _, d := range way {
			e = trial.Step(&party, d, false)
		}
		trial.Defeat(&party, e.Band, true)
		moves = append(moves, way...)
	}
	return moves, 0
}

// Fair reports whether the counts of hidden traps lead a party to every cell without a guess.
func (f *Floor) Fair() bool {
	hidden, plain := f.Where(HiddenTraps), f.Where(1<<Ground|HiddenTraps)
	// The chest may be locked and the way out open, so neither is counted on as a passage.
	open := f.Where(^(solid | traps | 1<<Chest | 1<<Stairs))
	trodden := SetOf(f.Entry)
	for before := (Set{}); before != trodden; {
		before = trodden
		doubtful, _ := suspects(hidden, trodden, plain)
		trodden = trodden.Or(trodden.Beside().And(open).Without(doubtful))
	}
	return trodden == open && f.Where(^(Walls | traps)).Without(trodden.Or(trodden.Beside())).Empty()
}
