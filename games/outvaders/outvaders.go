// Package outvaders is Super Space Outvaders ZX: a wing of ships jumps from
// beacon to beacon to the gate out of a hostile sector.
package outvaders

import (
	"context"

	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/solo"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/games/outvaders/internal/sim"
)

const (
	// simulatedRuns for each habit take about 15 seconds on two cores. No rule was tuned to the seeds.
	simulatedRuns, simulatedSeed = 240, 2028
	fullRuns, fullSeed           = 600, 2029
)

// A save is all that a player has in this game.
type save struct {
	Run *rules.Run `cbor:",omitempty"`
	// Week is set on a run through the weekly sector, and Ranked if it is the first attempt.
	Week   games.Week `cbor:",omitempty"`
	Ranked bool       `cbor:",omitempty"`
	// Late tells that the ranked attempt ended after its week.
	Late bool `cbor:",omitempty"`
	// Attempted is the last week whose ranked attempt was started.
	Attempted games.Week `cbor:",omitempty"`
	Best      int        `cbor:",omitempty"`
	// Record tells that the ended run set Best.
	Record bool `cbor:",omitempty"`
	// Cleared is the hardest sector won.
	Cleared int `cbor:",omitempty"`
	Wins    int `cbor:",omitempty"`
	// Squadron is the wing that the next ordinary run starts with.
	Squadron rules.Squadron `cbor:",omitempty"`

	// contest is set on a save that stands in for an attempt, and is never stored.
	contest *raceEntry
}

const (
	saveName  = "outvaders"
	savesKeys = "player/*/" + saveName
)

func saveOf(p games.PlayerID) games.Record[save] { return games.Record[save](p.Key(saveName)) }

func (s *save) flying() bool { return s.Run != nil && !s.Run.Over() }

func (s *save) openSectors() int { return min(s.Cleared+1, rules.Sectors) }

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
		Name: "outvaders", Title: games.T("outvaders.title"), Pitch: games.T("outvaders.pitch"),
		Entries: []games.Entry{{Command: "outvaders", About: games.T("outvaders.about")}},
		Help:    "help", Top: "top", Colour: 0x6C5CE7,
		Banner:   games.Picture{Key: "outvaders", Paint: art.Banner},
		Schedule: board.WeeklySchedule(),
	}
}

func (game) Simulate(ctx context.Context) ([]games.Figure, error) {
	if games.FullSamples(ctx) {
		return sim.Figures(ctx, fullRuns, fullSeed)
	}
	return sim.Figures(ctx, simulatedRuns, simulatedSeed)
}
