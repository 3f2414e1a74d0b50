package slash

import (
	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
)

// Migrations implements games.Migrator.
func (game) Migrations() []games.Migration {
	return []games.Migration{races.Rescore(func(r *rules.Run) int { return r.Fight.Style.Score })}
}
