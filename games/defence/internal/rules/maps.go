package rules

import "strings"

// A Map is a built-in board.
type Map struct {
	Name  string
	Board *Board
	// Growth is how fast the attack toughens at each of the Lengths, in tenths of
	// a percent of its first might a wave. After a change of the numbers, fit it to the normal bots again:
	//
	//	go test ./games/defence/internal/sim -run Fit -fit 1500 -v
	Growth [len(Lengths)]int
}

// customGrowth serves the maps that players draw. It is about the mean of the built-in ones.
var customGrowth = [len(Lengths)]int{110, 147, 161, 166, 167}

// Maps are the built-in boards. In the drawings G is the gate and o a pad.
var Maps = []Map{
	{"reef", drawn(`
		. . o . o . .
		G # # # # # .
		. o . o . # o
		o # # # # # .
		. # o . o . .
		. # # # # # B
		. . o . . o .`, "RRRRRDDLLLLDDRRRRR"), [...]int{88, 128, 147, 152, 155}},
	{"strait", drawn(`
		G # # o . . .
		. o # . o . .
		o . # # # o .
		. o . o # . o
		. . o . # # #
		. . . o . o #
		. . . . o . B`, "RRDDRRDDRRDD"), [...]int{145, 182, 194, 199, 202}},
	{"atoll", drawn(`
		. . o . o . .
		. # # # # # .
		o # . o . # o
		G # o o o # B
		o # . o . # o
		. # # # # # .
		. . o . o . .`, "RUURRRRDDR", "RDDRRRRUUR"), [...]int{90, 128, 144, 150, 149}},
	{"whirlpool", drawn(`
		G # # # # # #
		. o . . o . #
		. # # # # . #
		o # . o # o #
		. # o B # . #
		. # . . o . #
		o # # # # # #`, "RRRRRRDDDDDDLLLLLUUUURRRDDL"), [...]int{104, 147, 152, 155, 154}},
	{"trench", drawn(`
		. o G # # # #
		. # # o . o #
		o # o . # # #
		. # # o # o .
		. o # o # # #
		o # # . o . #
		. # # B # # #`, "DLDDRDDLDRR", "RRRRDDLLDDRRDDLLL"), [...]int{72, 105, 125, 134, 139}},
	{"harbour", drawn(`
		G # # # # # #
		. . . . . . #
		. o o o o . #
		o # # # # # #
		o # o o o o .
		o # # # B o .
		. o o o . . .`, "RRRRRRDDDLLLLLDDRRR"), [...]int{158, 192, 203, 205, 200}},
}

// drawn builds a board from its drawing and each road's steps from the gate.
func drawn(drawing string, steps ...string) *Board {
	var gate Cell
	var pads []Cell
	for i, mark := range strings.Fields(drawing) {
		switch mark {
		case "G":
			gate = Cell(i)
		case "o":
			pads = append(pads, Cell(i))
		}
	}
	roads := make([]Road, len(steps))
	for i, letters := range steps {
		roads[i] = Road{gate}
		for n, letter := range letters {
			next, _ := roads[i][n].Step(Way(strings.IndexRune(wayLetters, letter)))
			roads[i] = append(roads[i], next)
		}
	}
	board, err := newBoard(roads, pads)
	if err != nil {
		panic(err)
	}
	return board
}
