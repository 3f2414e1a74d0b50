package defence

import (
	"fmt"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/rules"
)

// Think plans a bot's turn, as three numbers a move.
func (game) Think(r games.Reader, t games.Timer) (thought games.Args, err error) {
	m, found := matchID(t.Args.At(0)).record().Get(r)
	if !found || m.Stage != playing {
		return nil, nil
	}
	now, err := m.drafted()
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

func (m *match) playThought(w games.World, thought games.Args) error {
	var moves []rules.Move
	for move := range slices.Chunk(thought, 3) {
		moves = append(moves, rules.Move{Act: rules.Act(move.At(0)), A: move.At(1), B: move.At(2)})
	}
	now, err := m.drafted()
	if err == nil {
		err = m.play(w, &now, moves)
	}
	if err != nil {
		return fmt.Errorf("the bot's turn: %w", err)
	}
	return nil
}
