package raid

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// A Rush is a player's attempt at a contest. It has a raid's moves and screens, and needs no save or base.
type Rush = race.Entry[rules.Raid]

// Rushes keeps them.
var Rushes = race.Attempts[rules.Raid]{Game: state.Game, GiveUp: func(r *rules.Raid) int {
	r.Ending = rules.Recalled
	return r.RushScore()
}}

// rushSlot is what the buttons of a Rush carry. Its contest tells it from other raids.
var rushSlot route.Slot

// RushAbout says what a Rush is.
func RushAbout() games.Text {
	return games.T("portal.rush.about").N("from", rules.RushFrom).N("to", rules.RushTo)
}

// RushScore words a score. Health is part of it only from the first crystal on.
func RushScore(score int) games.Text {
	crystals, health := rules.SplitRushScore(score)
	if crystals == 0 {
		return crystalsText(0)
	}
	return games.Join(", ", crystalsText(crystals), games.T("portal.raid.health").N("n", health))
}

// BeginRush returns the place of the player's attempt at a contest, and begins it unless they have.
func BeginRush(w games.World, a games.Attempt) (games.Place, error) {
	return Rushes.Begin(w, a, func() *rules.Raid {
		r, o := rules.NewRush(dice.Dice(a.Seed), dice.Dice(w.Seed())), state.Owner(w.Player())
		r.Look = state.Dressed(w, o, o.Base().Value(w).Wardrobe.Look)
		return r
	})
}

// HandleRush serves a command of a Rush.
func HandleRush(w games.World, c games.Command) (games.Outcome, error) {
	return Rushes.Handle(w, c, func(e *Rush, c games.Command) (games.Outcome, error) {
		r := e.Run
		if c.Verb == route.ShareRaid.Verb() && r.Ending != 0 {
			return share.Post(w, rushResult(w, e)), nil
		}
		i := slices.IndexFunc(moveVerbs, func(m moveVerb) bool { return m.verb == c.Verb })
		if i < 0 || r.Ending != 0 {
			return games.Outcome{}, games.ErrOutdated
		}
		before := sceneOf(r)
		if _, err := playMove(w, r, rushSlot, func(r *rules.Raid) error { return moveVerbs[i].play(r, c) }); err != nil {
			return games.Outcome{}, err
		}
		e.Report(w, r.RushScore(), r.Ending != 0)
		return games.Outcome{NewScene: sceneOf(r) != before || r.Ending != 0}, nil
	})
}

// ViewRush describes a place of a Rush. The help and the journal come from others.
func ViewRush(r games.Reader, at games.Place, others args.Viewer[games.Place]) (games.Screen, error) {
	return Rushes.View(r, at, func(e *Rush, at games.Place) (games.Screen, error) {
		run, pick := e.Run, args.Decode[route.PickArgs](at.Args)
		switch {
		case at.Name == string(route.Help), at.Name == string(route.Journal):
			return others(r, at)
		case run.Ending != 0:
			return rushReport(e), nil
		case at.Name == string(route.Kit):
			return kitOf(run, route.KitArgs{Part: args.Decode[route.KitArgs](at.Args).Part})
		case at.Name == string(route.SwapRelic) && run.Picking() && run.Progress.Offer.Has(pick.Relic):
			return swapOf(run, route.PickArgs{Relic: pick.Relic}), nil
		case at.Name == string(route.ConfirmLeave) && run.Fight == nil:
			return leaveRushScreen(e), nil
		}
		return steeringScreen(&Ongoing{Raid: run}), nil
	})
}

func leaveRushScreen(e *Rush) (screen games.Screen) {
	screen.Title = games.T("portal.rush.leave.title")
	screen.Say(games.T("portal.rush.leave.counts").With("score", RushScore(e.Run.RushScore())))
	screen.Row(route.Leave.Do(games.T("portal.rush.leave.yes"), rushSlot).Danger())
	screen.Row(ui.Back(route.Raid.At(rushSlot)), race.BackButton(e.Attempt))
	return screen
}

func rushScene(r *rules.Raid) sharedScene {
	return sharedScene{
		Level: min(r.Level(), rules.RushTo), Ending: r.Ending, Crystals: r.Crystals, Health: r.Reserve(), Look: r.Look,
	}
}

func rushReport(e *Rush) (screen games.Screen) {
	r, shown := e.Run, rushScene(e.Run)
	screen.Title = games.T("portal.rush.ended."+endingIDs[r.Ending]).N("level", shown.Level)
	screen.Say(deedsText(r.Cleared, r.Bands, r.Ambushes))
	crystals := games.Labelled(games.T("portal.rush.crystals"), games.Num(shown.Crystals))
	screen.FieldRow(crystals, games.Labelled(games.T("portal.rush.health"), games.Num(shown.Health)))
	screen.Picture = shown.picture()
	screen.Row(race.BackButton(e.Attempt).Primary(), share.Button(route.ShareRaid.Verb()))
	screen.Row(games.Go(games.T("portal.rush.own"), games.Place{Game: state.Game}), ui.Menu())
	return screen
}

func rushResult(w games.World, e *Rush) share.Result {
	score := e.Run.RushScore()
	return share.Result{
		Game: state.Game, Seed: e.Attempt.Seed, Score: score, Contest: e.Attempt.Contest, Scene: share.Pack(w, rushScene(e.Run)),
		Text: games.T("portal.shared.rush").With("name", games.Who(w.Player())).With("score", RushScore(score)),
	}
}
