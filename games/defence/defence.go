// Package defence is Tower Defence JRM: a duel by turns in which one side
// sends android fish down a road and the other builds towers along it.
package defence

import (
	"context"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/screens"
	"gatehouse/games/defence/internal/sim"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ledger"
)

var (
	_ games.Aborter     = game{}
	_ games.Awarder     = game{}
	_ games.Boosted     = game{}
	_ games.Challenger  = game{}
	_ games.Checker     = game{}
	_ games.Communal    = game{}
	_ games.Duelist     = game{}
	_ games.Excluder    = game{}
	_ games.Exporter    = game{}
	_ games.Forgetter   = game{}
	_ games.LookSeller  = game{}
	_ games.Migrator    = game{}
	_ games.Piloted     = game{}
	_ games.Pruner      = game{}
	_ games.Recognizer  = game{}
	_ games.RecordOwner = game{}
	_ games.Reminder    = game{}
	_ games.Repairer    = game{}
	_ games.Sharer      = game{}
	_ games.Simulator   = game{}
	_ games.Striker     = game{}
	_ games.Thinker     = game{}
	_ ledger.Issuer     = game{}
)

type game struct{ *args.Router }

// New returns the game. The shop shows donateURL as a button, unless it is empty.
func New(donateURL string) games.Game {
	rt := new(args.Router)
	duel.AddCommands(rt)
	duel.AddTimers(rt)
	screens.Add(rt, donateURL)
	args.Handle(rt, route.Publish, duel.ForSide(shareResult))
	return game{rt}
}

func (game) Info() games.Info {
	return games.Info{
		Name: "defence", Title: games.T("defence.title"), Pitch: games.T("defence.pitch"),
		Entries: []games.Entry{{Command: "defence", About: games.T("defence.about"), Verb: route.Enter.Verb()}},
		Help:    string(route.HelpPlace), Top: string(route.TopPlace), Colour: 0x00A8B5,
		Banner:    banner(0),
		Questions: map[games.Verb]games.Text{route.Enter.Verb(): games.T("defence.question")},
		Schedule:  board.WeeklySchedule(),
	}
}

// View gives a screen without a picture the banner, in the viewer's look.
func (g game) View(r games.Reader, at games.Place) (games.Screen, error) {
	screen, err := g.Router.View(r, at)
	if screen.Picture.Paint == nil && screen.Picture.Animate == nil {
		screen.Picture = banner(duel.ProfileOf(r.Player()).Value(r).Look)
	}
	return screen, err
}

func banner(look art.Look) games.Picture {
	return games.Picture{Key: "defence/" + names.Looks[look], Paint: look.Banner}
}

func (g game) Wake(w games.World, t games.Timer) error {
	duel.Table.Wake(w, t)
	if t.Verb == route.Think.Verb() {
		return duel.PlayThought(w, args.Decode[route.MatchID](t.Args), t.Thought)
	}
	return g.Router.Wake(w, t)
}

func (game) Think(r games.Reader, t games.Timer) (games.Args, error) {
	return duel.PlanTurn(r, args.Decode[route.MatchID](t.Args))
}

func (game) Status(r games.Reader) []games.Text { return duel.Status(r) }

func (game) Recognize(r games.Reader, line string) (games.Place, bool) {
	return duel.Recognize(r, line)
}

func (game) Boosts() []games.Boost { return []games.Boost{duel.Supplies} }

func (game) Goods() []ledger.Kind {
	return []ledger.Kind{{Good: duel.Doubloon, Name: games.T("defence.doubloons")}}
}

func (game) Simulate(ctx context.Context) ([]games.Figure, error) {
	if games.FullSamples(ctx) {
		return sim.Figures(ctx, sim.Full)
	}
	return sim.Figures(ctx, sim.Usual)
}

// Challenges implements games.Challenger.
func (game) Challenges(r games.Reader, other games.PlayerID) []games.Button {
	if !duel.CanChallenge(r, other) {
		return nil
	}
	return []games.Button{games.Go(games.T("defence.challenge.button.dare"), route.ChallengePlace.At(other))}
}
