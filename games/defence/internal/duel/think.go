package duel

import (
	"fmt"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
)

// PlanTurn plans a bot's turn, as three numbers a move.
func PlanTurn(r games.Reader, id route.MatchID) (thought games.Args, err error) {
	m, found := RecordOf(id).Get(r)
	if !found || m.Stage != Playing {
		return nil, nil
	}
	now, err := m.Drafted()
	if err != nil {
		return nil, err
	}
	level := m.Seats[now.Turn].Bot
	if m.StandIn {
		level = bots.Normal
	}
	for _, move := range bots.Turn(now, level) {
		thought = append(thought, int(move.Act), move.A, move.B)
	}
	return thought, nil
}

// PlayThought plays the moves of PlanTurn.
func PlayThought(w games.World, id route.MatchID, thought games.Args) error {
	m, found := RecordOf(id).Get(w)
	if !found {
		return nil
	}
	var moves []rules.Move
	for move := range slices.Chunk(thought, 3) {
		moves = append(moves, args.Decode[rules.Move](move))
	}
	now, err := m.Drafted()
	if err == nil {
		err = m.play(w, &now, moves)
	}
	if err != nil {
		return fmt.Errorf("the bot's turn: %w", err)
	}
	return nil
}
