// Package slash is Hack & Slash: a fighter charged with lightning cuts through
// rooms of robots, one beat a tap.
package slash

import (
	"context"

	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/solo"
	"gatehouse/games/slash/internal/art"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/games/slash/internal/sim"
)

const (
	// The simulation takes about 10 seconds on two cores. No rule was tuned to the seeds.
	simulatedRuns, simulatedOmenRuns, simulatedSeed = 1000, 80, 2028
	fullRuns, fullOmenRuns, fullSeed                = 2000, 240, 2029
)

// A save is all that a player has in this game.
type save struct {
	Run *rules.Run `cbor:",omitempty"`
	// Week is set on a weekly run.
	Week games.Week `cbor:",omitempty"`
	// Unplayed holds the seeds of an ordinary run that was given up. The next one has them again.
	Unplayed *rules.Seeds `cbor:",omitempty"`
	Best     int          `cbor:",omitempty"`
	Wins     int          `cbor:",omitempty"`
	// Record tells that the ended run set Best, and Ranked that it ended in time for its week's table.
	Record bool `cbor:",omitempty"`
	Ranked bool `cbor:",omitempty"`
	// Training is set while the player is in the training room. A run waits meanwhile.
	Training *rules.Fight    `cbor:",omitempty"`
	Learnt   rules.Checklist `cbor:",omitempty"`

	// contest is set on a save that stands in for an attempt, and is never stored.
	contest *raceEntry
}

const saveName = "slash"

func saveOf(p games.PlayerID) games.Record[save] { return games.Record[save](p.Key(saveName)) }

func (s *save) running() bool { return s.Run != nil && !s.Run.Over() }

// A game has its Handle and View from Saves, and the methods that concern its weekly table from Hooks.
type game struct {
	*solo.Saves[save, rules.Run]
	solo.Hooks
}

var (
	_ games.Aborter     = game{}
	_ games.Awarder     = game{}
	_ games.Boosted     = game{}
	_ games.Checker     = game{}
	_ games.Communal    = game{}
	_ games.Excluder    = game{}
	_ games.Exporter    = game{}
	_ games.Forgetter   = game{}
	_ games.LookSeller  = game{}
	_ games.Migrator    = game{}
	_ games.Omened      = game{}
	_ games.Piloted     = game{}
	_ games.Pruner      = game{}
	_ games.Racer       = game{}
	_ games.RecordOwner = game{}
	_ games.Reminder    = game{}
	_ games.Sharer      = game{}
	_ games.Simulator   = game{}
	_ games.Striker     = game{}
	_ games.Waker       = game{}
)

// New returns the game.
func New() games.Game { return game{newSaves(), solo.Hooks{Table: table}} }

func (game) Info() games.Info {
	return games.Info{
		Name: "slash", Title: games.T("slash.title"), Pitch: games.T("slash.pitch"),
		Entries: []games.Entry{{Command: "slash", About: games.T("slash.about")}},
		Help:    "help", Top: "top", Colour: 0xF2B705,
		Banner:   games.Picture{Key: "slash", Paint: art.Banner},
		Schedule: board.WeeklySchedule(),
	}
}

func (game) Simulate(ctx context.Context) ([]games.Figure, error) {
	runs, omenRuns, seed := simulatedRuns, simulatedOmenRuns, dice.Dice(simulatedSeed)
	if games.FullSamples(ctx) {
		runs, omenRuns, seed = fullRuns, fullOmenRuns, fullSeed
	}
	figures, err := sim.Figures(ctx, runs, seed)
	if err != nil {
		return nil, err
	}
	omened, err := sim.OmenFigures(ctx, omenRuns, seed)
	return append(figures, omened...), err
}
