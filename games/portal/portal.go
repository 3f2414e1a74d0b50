// Package portal is Portal squads: clones raid dungeons for pearls and crystals,
// their owners build, trade and form guilds, and each week the Tower pays the best.
//
// This package joins the jobs under internal into one game. See docs/built-in-games.md for their map.
package portal

import (
	"context"
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/race"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/fortsim"
	"gatehouse/games/portal/internal/guild"
	"gatehouse/games/portal/internal/holding"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/squad"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/games/portal/internal/war"
)

type game struct{ *args.Router }

// The optional interfaces that the game has.
var (
	_ games.Aborter      = game{}
	_ games.Awarder      = game{}
	_ games.Boosted      = game{}
	_ games.Configurable = game{}
	_ games.Challenger   = game{}
	_ games.Checker      = game{}
	_ games.Communal     = game{}
	_ games.Excluder     = game{}
	_ games.Exporter     = game{}
	_ games.Forgetter    = game{}
	_ games.Listener     = game{}
	_ games.LookSeller   = game{}
	_ games.Managed      = game{}
	_ games.Migrator     = game{}
	_ games.Omened       = game{}
	_ games.Piloted      = game{}
	_ games.Pruner       = game{}
	_ games.Racer        = game{}
	_ games.RecordOwner  = game{}
	_ games.Reminder     = game{}
	_ games.Repairer     = game{}
	_ games.Sharer       = game{}
	_ games.Simulator    = game{}
	_ games.Striker      = game{}
	_ games.Teamed       = game{}
	_ games.Thinker      = game{}
	_ games.Waker        = game{}
	_ ledger.Bank        = game{}
	_ ledger.Issuer      = game{}
)

// New returns the game.
func New() games.Game {
	rt := new(args.Router)
	args.View(rt, route.Current, currentScreen)
	args.View(rt, route.Help, helpScreen)
	raid.Register(rt)
	squad.Register(rt)
	holding.Register(rt)
	market.Register(rt)
	guild.Register(rt)
	tournament.Register(rt, raid.Recall)
	war.Referee.Register(rt)
	war.Register(rt)
	return game{rt}
}

func (game) Info() games.Info {
	amount := games.T("portal.ask.amount")
	notice := games.T("portal.hall.ask.notice").N("most", guild.MaxNotice)
	return games.Info{
		Name: state.Game, Title: games.T("portal.title"), Pitch: games.T("portal.pitch"),
		Entries: []games.Entry{
			{Command: "portal", About: games.T("portal.about")},
			{Command: "guild", About: games.T("portal.guild.about"), Place: string(route.Guild), Verb: route.EnterCode.Verb()},
		},
		Help: string(route.Help), Top: string(route.Table), Colour: 0x2E9E5B,
		Banner: games.Picture{Key: state.Game, Paint: art.Banner},
		Questions: map[games.Verb]games.Text{
			route.BuyTyped.Verb(): amount, route.SellTyped.Verb(): amount, route.OfferTyped.Verb(): amount,
			route.GiveTyped.Verb(): amount, route.TakeTyped.Verb(): amount,
			route.ListTyped.Verb(): games.T("portal.ask.price"), route.Found.Verb(): games.T("portal.ask.name"),
			route.EnterCode.Verb(): games.T("portal.ask.code"),
			route.Rename.Verb():    games.T("portal.ask.name"), route.SetNotice.Verb(): notice,
			route.DedicateTyped.Verb(): amount, route.CallRaidTyped.Verb(): games.T("portal.hall.ask.time"),
		},
		Schedule: append(tournament.Schedule(), war.Schedule()),
	}
}

func (g game) Handle(w games.World, c games.Command) (games.Outcome, error) {
	handle := g.Router.Handle
	if race.Commands(c) {
		handle = raid.HandleRush
	} else if storm.Commands(c) {
		handle = war.Referee.Handle
	}
	outcome, err := handle(w, c)
	return outcome, explain(err)
}

func (g game) View(r games.Reader, at games.Place) (games.Screen, error) {
	if race.Shows(at) {
		return raid.ViewRush(r, at, g.Router.View)
	}
	if storm.Shows(at) {
		return storm.View(r, at)
	}
	return g.Router.View(r, at)
}

// explain turns the rules' refusals into the engine's.
func explain(err error) error {
	if why := state.ReasonText(err); !why.IsZero() {
		return games.Refuse(why)
	}
	if errors.Is(err, rules.ErrNotNow) {
		return games.ErrOutdated
	}
	return err
}

func (g game) Simulate(ctx context.Context) ([]games.Figure, error) {
	scale, fortScale := sim.Usual, fortsim.Usual
	if games.FullSamples(ctx) {
		scale, fortScale = sim.Full, fortsim.Full
	}
	figures, profits, err := sim.Figures(ctx, g, scale)
	if err != nil {
		return nil, err
	}
	forts, err := fortsim.Figures(ctx, fortScale, profits)
	return append(figures, forts...), err
}

func (game) Hear(w games.World, e games.Event) error { return holding.PayForPit(w, e) }

func (game) Goods() (kinds []ledger.Kind) {
	for good := range rules.GoodCount {
		kinds = append(kinds, ledger.Kind{Good: state.LedgerGoods[good], Name: display.Good(good), Places: good.Places()})
	}
	return kinds
}

func (game) Tools() []games.Tool { return append(tournament.Tools(), guild.RenameTool()) }

// TeamOf implements games.Teamed.
func (game) TeamOf(r games.Reader, p games.PlayerID) (games.Team, bool) { return guild.TeamOf(r, p) }
