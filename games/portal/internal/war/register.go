// Package war runs the weekly wars of guilds: enlisting, pairing, forts and storms, the garrison, the card and the pay.
package war

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
)

// Referee keeps all storms, and enters those that belong to a war.
var Referee = storm.Referee{WarStormEnded: enterStorm, WarFortProved: offerFort}

const (
	weekTimer     args.PlainVerb         = "warweek"
	musterTimer   args.Verb[musterArgs]  = "warmuster"
	pairTimer     args.Verb[musterArgs]  = "warpair"
	stageTimer    args.Verb[route.WarID] = "warstage"
	newsTimer     args.Verb[route.WarID] = "warnews"
	garrisonTimer args.Verb[route.WarID] = "wargarrison"
)

// Schedule pairs the guilds at Sunday midnight. It also looks every six hours, for a midnight that a new time zone has skipped.
func Schedule() games.Cron { return games.Cron{Spec: "0 */6 * * *", Verb: weekTimer.Verb()} }

// Register adds the commands, screens and timers of wars.
func Register(rt *args.Router) {
	args.Handle(rt, route.SwitchWars, state.InGuild(economy.Officer, switchWars))
	args.Handle(rt, route.ChooseTier, state.InGuild(economy.Officer, chooseTier))
	args.Handle(rt, route.PickChampion, state.InGuild(economy.Officer, onSeat(pickChampion)))
	args.Handle(rt, route.PickFort, state.InGuild(economy.Officer, onSeat(pickFort)))
	args.Handle(rt, route.Enlist, state.InGuild(economy.Member, enlist))
	args.Handle(rt, route.TakeSeat, state.InGuild(economy.Member, onSeat(takeSeat)))
	warOfFort := func(in route.WarFortArgs) route.WarID { return in.Side.War }
	args.Handle(rt, route.StormInWar, state.InGuild(economy.Member, inWar(warOfFort, stormInWar)))

	args.View(rt, route.War, forMember(func(v *view, _ args.None) games.Screen { return v.home() }))
	args.View(rt, route.WarOrders, forMember(func(v *view, _ args.None) games.Screen { return v.orders() }))
	args.View(rt, route.Champions, forMember((*view).champions))
	args.View(rt, route.Builders, forMember((*view).builders))
	args.View(rt, route.Builder, forMember((*view).builder))
	args.View(rt, route.WarResult, forMember((*view).result))
	args.View(rt, route.WarForts, forMember((*view).forts))
	args.View(rt, route.WarFort, forMember((*view).fort))
	args.View(rt, route.WarReplay, forMember((*view).replay))
	args.Show(rt, route.WarCard, cardScreen)
	args.Show(rt, route.WarTable, tableScreen)
	args.Plain(rt, route.WarRules, rulesScreen)

	args.Wake(rt, weekTimer, turnWeek)
	args.Wake(rt, musterTimer, muster)
	args.Wake(rt, pairTimer, pair)
	args.Wake(rt, stageTimer, onWar(advance))
	args.Wake(rt, newsTimer, onWar(tellStage))
}

// onWar serves a timer of a war that is still stored.
func onWar(wake func(games.World, *War) error) func(games.World, route.WarID) error {
	return func(world games.World, id route.WarID) error {
		if w, found := Record(id).Get(world); found {
			return wake(world, &w)
		}
		return nil
	}
}
