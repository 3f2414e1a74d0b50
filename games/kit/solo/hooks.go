package solo

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/board"
)

// Hooks gives a game that embeds it the methods that concern only its weekly table.
type Hooks struct{ Table board.Weekly }

var (
	_ games.Excluder  = Hooks{}
	_ games.Forgetter = Hooks{}
	_ games.Waker     = Hooks{}
	_ games.Striker   = Hooks{}
	_ games.Pruner    = Hooks{}
)

// Exclude takes the player off the table.
func (h Hooks) Exclude(w games.World) error {
	h.Table.Exclude(w)
	return nil
}

// Readmit undoes Exclude.
func (h Hooks) Readmit(w games.World) error {
	h.Table.Readmit(w)
	return nil
}

// Strike takes the player's result of a week off the table, or puts it back.
func (h Hooks) Strike(w games.World, week games.Week, struck bool) error {
	h.Table.Strike(w, week, struck)
	return nil
}

// Forget removes the player's results.
func (h Hooks) Forget(w games.World) error {
	h.Table.Forget(w)
	return nil
}

// Wake closes a week.
func (h Hooks) Wake(w games.World, t games.Timer) error {
	h.Table.Wake(w, t)
	return nil
}

// Prune implements games.Pruner.
func (h Hooks) Prune(w games.World, before time.Time, cursor string) string {
	return h.Table.Prune(w, before, cursor)
}
