// Package holding has the home screen, the buildings and workshops, and the Den.
package holding

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

// Register adds the commands, screens and timer of the holding and the Den.
func Register(rt *args.Router) {
	args.Handle(rt, route.Collect, state.Act(collectGoods))
	args.Handle(rt, route.DoWork, state.Act(doWork))
	args.Handle(rt, route.TakeJob, state.Act(startJob))

	args.View(rt, route.Home, state.OnSide(homeScreen))
	args.View(rt, route.Portals, state.OnSide(portalsScreen))
	args.View(rt, route.Holding, state.OnSide(holdingScreen))
	args.View(rt, route.Plots, state.OnSide(plotsScreen))
	args.View(rt, route.Shop, state.OnSide(shopScreen))
	args.View(rt, route.Work, state.OnSide(workScreen))
	args.View(rt, route.Den, state.OnOwnBase(denScreen))
	args.View(rt, route.Landmarks, state.OnOwnBase(landmarksScreen))

	args.Wake(rt, jobTimer, finishJob)
}

const jobTimer args.Verb[games.PlayerID] = "job"
