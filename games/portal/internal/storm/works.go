package storm

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

// A Work is one of a player's forts in the editor.
type Work struct {
	// Draft is the plan as it stands, and Before what Undo brings back.
	Draft  fort.Plan `cbor:",omitzero"`
	Before fort.Plan `cbor:",omitzero"`
	// Proved is the last plan that the builder has cleared.
	Proved fort.Plan `cbor:",omitzero"`
}

// Works are a player's forts in the editor, by site.
type Works [route.SiteCount]Work

func worksOf(p games.PlayerID) games.Record[Works] { return games.Record[Works](p.Key("portal/works")) }

// WarFortOf returns the last war fort that a player has cleared, or the zero plan.
func WarFortOf(r games.Reader, p games.PlayerID) fort.Plan {
	return worksOf(p).Value(r)[route.WarSite].Proved
}

func (w Work) draft() fort.Plan {
	if w.Draft.IsZero() {
		return fort.Bare()
	}
	return w.Draft
}

// redraft replaces the draft of a site with what a function makes of the work, unless that is the zero plan.
func redraft(a *state.Action, site route.Site, next func(Work) fort.Plan) error {
	switch {
	case !site.Valid():
		return games.ErrOutdated
	case !mayBuild(a):
		return games.RefuseAt(route.OwnFort.At(), games.T("portal.fort.early"))
	}
	works := worksOf(a.Player()).Value(a)
	work := &works[site]
	plan := next(*work)
	if plan.IsZero() {
		return games.ErrOutdated
	}
	if plan != work.draft() {
		work.Before, work.Draft = work.draft(), plan
		worksOf(a.Player()).Put(a, works)
	}
	return nil
}

// changeFort runs no check of the whole fort. The screen does that, outside the store's writer.
func changeFort(a *state.Action, in route.ChangeArgs) (games.Outcome, error) {
	var shown games.Place
	switch in.Change.Part {
	case fort.TrapPart:
		shown = route.EditTraps.At(in.Site)
	case fort.GatePart:
		shown = route.EditGates.At(in.Site)
	case fort.LayoutPart, fort.GroundPart:
		shown = route.EditLayout.At(in.Site)
	default:
		shown = route.EditBand.At(route.BandArgs{Site: in.Site, Band: dungeon.Band(in.Change.Piece)})
	}
	return games.Outcome{Place: shown}, redraft(a, in.Site, func(work Work) fort.Plan {
		if plan, possible := work.draft().With(in.Change); possible {
			return plan
		}
		return fort.Plan{}
	})
}

func buildForMe(a *state.Action, site route.Site) (games.Outcome, error) {
	return route.Editor.Show(site), redraft(a, site, func(work Work) fort.Plan {
		plans := fort.ReadyMade(dice.Dice(a.Seed()), 2)
		if plans[0] == work.Draft {
			return plans[1]
		}
		return plans[0]
	})
}

func undoChange(a *state.Action, site route.Site) (games.Outcome, error) {
	return route.Editor.Show(site), redraft(a, site, func(work Work) fort.Plan { return work.Before })
}

// copyOpenFort starts the war fort as a copy of the open one, which its builder has cleared already.
func (ref Referee) copyOpenFort(a *state.Action, _ args.None) (games.Outcome, error) {
	plan := OpenFortOf(a.Player()).Value(a).Plan
	if err := redraft(a, route.WarSite, func(Work) fort.Plan { return plan }); err != nil {
		return games.Outcome{}, err
	}
	ref.approve(a, route.WarSite, plan)
	return games.Outcome{Place: route.Editor.At(route.WarSite), Toast: games.T("portal.fort.copied")}, nil
}

// passOf returns what the editor puts on the button of a plan without a flaw. Nobody can work it out without the world's
// salt, so the command knows that the solver has passed the plan, and need not hold up other taps to run it again.
func passOf(r games.Reader, plan fort.Plan) int {
	const bits = 48
	sum := sha256.Sum256(fmt.Appendf(nil, "fort %d %s", r.Salt(), plan))
	return int(binary.BigEndian.Uint64(sum[:]) >> (64 - bits))
}

func proveFort(a *state.Action, in route.ProveArgs) (games.Outcome, error) {
	if !in.Site.Valid() || !mayBuild(a) {
		return games.Outcome{}, games.ErrOutdated
	}
	plan := worksOf(a.Player()).Value(a)[in.Site].draft()
	if in.Pass != passOf(a, plan) {
		return games.Outcome{}, games.RefuseAt(route.Editor.At(in.Site), games.T("portal.fort.unchecked"))
	}
	return begin(a, Aim{Purpose: Proving, Site: in.Site}, plan)
}

// approve puts into use a plan that w.Player() has cleared.
func (ref Referee) approve(w games.World, site route.Site, plan fort.Plan) {
	works := worksOf(w.Player()).Value(w)
	works[site].Proved = plan
	worksOf(w.Player()).Put(w, works)
	if site == route.WarSite {
		ref.WarFortProved(w, plan)
	} else {
		openFort(w, plan)
	}
	state.Emit(w, w.Player(), "fort", 1)
}
