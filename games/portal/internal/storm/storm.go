package storm

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Time is how long a storm can take.
const Time = time.Hour

// A Purpose is why a fort is stormed. Purposes are stored, so their order stays.
type Purpose int

// The purposes.
const (
	// Proving is a builder's own storm, which opens the fort if it beats every band.
	Proving Purpose = iota
	// Visiting is a storm of another player's open fort, and Practising of one of the Tower's.
	Visiting
	Practising
	Warring
)

// An Aim is the fort that a storm is aimed at. Each purpose has its own fields.
type Aim struct {
	Purpose Purpose    `cbor:",omitempty"`
	Site    route.Site `cbor:",omitempty"`
	// Builder is Nobody for a fort of the Tower's. Version is that of their open fort.
	Builder games.PlayerID `cbor:",omitempty"`
	Version int            `cbor:",omitempty"`
	Tier    fort.Tier      `cbor:",omitempty"`
	// Fort counts among the rival's in War, and Entry among that war's storms.
	War   route.WarID `cbor:",omitempty"`
	Fort  int         `cbor:",omitempty"`
	Entry int         `cbor:",omitempty"`
}

// A Storm is a player's latest storm, under way or over.
type Storm struct {
	Aim  Aim
	Tape Tape
	Raid *rules.Raid
}

// Of returns where a player's latest storm is stored.
func Of(p games.PlayerID) games.Record[Storm] { return games.Record[Storm](p.Key("portal/storm")) }

// Place shows the player's latest storm, or its report.
var Place = route.Raid.At(route.StormSlot)

// UnderWay reports whether there is a storm that has not ended.
func (s *Storm) UnderWay() bool { return s.Raid != nil && s.Raid.Ending == 0 }

// Busy reports whether the player has a storm under way.
func Busy(r games.Reader) bool { return new(Of(r.Player()).Value(r)).UnderWay() }

// ResumeButton leads to the player's storm. Without one under way it is left out.
func ResumeButton(r games.Reader) games.Button {
	if !Busy(r) {
		return games.Button{}
	}
	return games.Go(games.T("portal.storm.button.resume"), Place).Primary()
}

func clockName(p games.PlayerID) string { return "storm/" + p.String() }

// begin starts a storm that has its full Time, of a fort that is all under fog.
func begin(w games.World, aim Aim, plan fort.Plan) (games.Outcome, error) {
	return Begin(w, aim, plan, dungeon.Chart{}, Time)
}

// Begin starts the player's storm of a fort, unless they have one under way. It ends after Time, or within less if need be.
func Begin(w games.World, aim Aim, plan fort.Plan, known dungeon.Chart, within time.Duration) (games.Outcome, error) {
	if Busy(w) {
		return games.Outcome{}, games.RefuseAt(Place, games.T("portal.storm.busy"))
	}
	p, o := w.Player(), state.Owner(w.Player())
	look := state.Dressed(w, o, o.Base().Value(w).Wardrobe.Look)
	tape := Tape{By: p, Began: w.Now(), Plan: plan, Known: known, Dice: dice.Dice(w.Seed()), Look: look}
	Of(p).Put(w, Storm{aim, tape, tape.Start()})
	clock := clockTimer.Timer(clockName(p), p, w.Now().Add(min(Time, within)))
	clock.Deadline = true
	w.Set(clock)
	return games.Outcome{Place: Place, NewScene: true}, nil
}

func practise(a *state.Action, tier fort.Tier) (games.Outcome, error) {
	if !tier.Valid() {
		return games.Outcome{}, games.ErrOutdated
	}
	return begin(a, Aim{Purpose: Practising, Tier: tier}, tier.Forts(dice.Dice(a.Seed()), 1)[0])
}

// Commands reports whether a command is a move of a storm.
func Commands(c games.Command) bool {
	return raid.IsMove(c.Verb) && args.Decode[route.Slot](c.Args) == route.StormSlot
}

// Handle makes a move of the player's storm.
func (ref Referee) Handle(w games.World, c games.Command) (games.Outcome, error) {
	s, outcome := Of(w.Player()).Value(w), games.Outcome{Place: Place, NewScene: true}
	if !s.UnderWay() {
		return outcome, games.RefuseAt(Place, games.T("portal.storm.over"))
	}
	var err error
	if outcome.NewScene, err = s.Tape.Play(s.Raid, c); err != nil {
		return outcome, err
	}
	if !s.UnderWay() {
		ref.finish(w, &s)
	}
	Of(w.Player()).Put(w, s)
	return outcome, nil
}

// End ends a player's storm where it is, and reports whether they had one under way. It keeps its bands.
func (ref Referee) End(w games.World, p games.PlayerID) bool {
	s := Of(p).Value(w)
	if !s.UnderWay() {
		return false
	}
	s.Raid.Ending, s.Tape.Ending = rules.Recalled, rules.Recalled
	ref.finish(w.As(state.Game, p), &s)
	Of(p).Put(w, s)
	return true
}

// finish hands in the storm of w.Player(), which has just ended.
func (ref Referee) finish(w games.World, s *Storm) {
	w.Cancel(clockName(w.Player()))
	switch s.Aim.Purpose {
	case Proving:
		if s.Tape.Ending == rules.Finished {
			ref.approve(w, s.Aim.Site, s.Tape.Plan)
		}
		return
	case Visiting:
		enterVisit(w, s)
	case Warring:
		ref.WarStormEnded(w, s)
	case Practising:
	}
	if seals := fort.Seals(s.Tape.Score); seals > 0 {
		state.Emit(w, w.Player(), "storm", seals)
	}
}

var stormPlaces = []args.Place[route.Slot]{route.Raid, route.ConfirmLeave, args.Place[route.Slot](route.Kit)}

// Shows reports whether a place belongs to a storm.
func Shows(at games.Place) bool {
	return slices.Contains(stormPlaces, args.Place[route.Slot](at.Name)) && args.Decode[route.Slot](at.Args) == route.StormSlot
}

// View describes a place of the player's storm. Nobody else may see what they have uncovered, so it is secret.
func View(r games.Reader, at games.Place) (screen games.Screen, err error) {
	s, found := Of(r.Player()).Get(r)
	switch {
	case !found:
		return ownFortScreen(r), nil
	case !s.UnderWay():
		screen = reportScreen(r, &s)
	case at.Name == string(route.Kit):
		screen, err = raid.StormKit(s.Raid, args.Decode[route.KitArgs](at.Args))
	case at.Name == string(route.ConfirmLeave) && s.Raid.Fight == nil:
		screen = giveUpScreen(r, &s)
	default:
		screen = playScreen(r, &s)
	}
	screen.Secret = true
	return screen, err
}
