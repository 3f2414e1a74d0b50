// Package storm keeps players' forts and the storms of them: the editor, a storm's moves, its replay, and each fort's page.
package storm

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

// A Referee ends storms, and tells the wars of those that concern them.
type Referee struct {
	// WarStormEnded hears of each storm in a war.
	WarStormEnded func(games.World, *Storm)
	// WarFortProved hears of each war fort that w.Player() has cleared.
	WarFortProved func(games.World, fort.Plan)
}

const (
	clockTimer args.Verb[games.PlayerID] = "stormclock"
	newsTimer  args.Verb[games.PlayerID] = "fortnews"
)

// Register adds the commands, screens and timers of forts. A storm's own moves and screens go through Handle and View.
func (ref Referee) Register(rt *args.Router) {
	args.Handle(rt, route.ChangeFort, state.Act(changeFort))
	args.Handle(rt, route.BuildForMe, state.Act(buildForMe))
	args.Handle(rt, route.UndoFort, state.Act(undoChange))
	args.Handle(rt, route.CopyFort, state.Act(ref.copyOpenFort))
	args.Handle(rt, route.ProveFort, state.Act(proveFort))
	args.Handle(rt, route.StormFort, state.Act(stormOpenFort))
	args.Handle(rt, route.Practise, state.Act(practise))
	args.Handle(rt, route.PostFort, state.Act(postFort))

	args.Plain(rt, route.OwnFort, ownFortScreen)
	args.Show(rt, route.Fort, fortScreen)
	args.Plain(rt, route.ShareFort, shareScreen)
	args.Plain(rt, route.Practice, practiceScreen)
	args.View(rt, route.Stormed, stormedScreen)
	args.View(rt, route.OwnReplay, ownReplayScreen)
	args.View(rt, route.Editor, onSite(editor.home))
	args.View(rt, route.EditTraps, onSite(editor.traps))
	args.View(rt, route.EditGates, onSite(editor.gates))
	args.View(rt, route.EditLayout, onSite(editor.layouts))
	args.View(rt, route.EditBand, onBand(editor.band))
	args.View(rt, route.MoveBand, onBand(editor.posts))

	args.Wake(rt, clockTimer, func(w games.World, p games.PlayerID) error {
		ref.End(w, p)
		return nil
	})
	args.Wake(rt, newsTimer, func(w games.World, builder games.PlayerID) error {
		if open, found := OpenFortOf(builder).Get(w); found {
			open.tell(w, builder)
			OpenFortOf(builder).Put(w, open)
		}
		return nil
	})
}
