package raid

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// A moveVerb is a verb whose arguments start with a Slot, and what it does to a raid.
type moveVerb struct {
	verb games.Verb
	play func(*rules.Raid, games.Command) error
}

// moveOf returns a moveVerb. late tells play that the button stood on an earlier screen.
func moveOf[A any](verb args.Verb[A], play func(r *rules.Raid, in A, late bool) error) moveVerb {
	return moveVerb{verb.Verb(), func(r *rules.Raid, c games.Command) error { return play(r, args.Decode[A](c.Args), c.Late) }}
}

var moveVerbs = []moveVerb{
	moveOf(route.Step, step),
	moveOf(route.Order, order),
	moveOf(route.GoTo, func(r *rules.Raid, in route.GoToArgs, _ bool) error { return r.GoTo(in.Spot) }),
	moveOf(route.Use, func(r *rules.Raid, in route.UseArgs, _ bool) error { return r.Use(in.Pocket, in.Tool) }),
	moveOf(route.Decide, func(r *rules.Raid, in route.DecideArgs, _ bool) error { return r.Decide(in.Open) }),
	moveOf(route.OpenChest, func(r *rules.Raid, in route.ChestArgs, _ bool) error { return r.OpenChest(in.Chest) }),
	moveOf(route.Answer, func(r *rules.Raid, in route.AnswerArgs, _ bool) error { return r.Choose(in.Choice) }),
	moveOf(route.PickRelic, func(r *rules.Raid, in route.PickArgs, _ bool) error { return r.Pick(in.Relic, in.Drop) }),
	moveOf(route.Sweep, func(r *rules.Raid, _ route.Slot, _ bool) error { return r.Sweep() }),
	moveOf(route.Decline, func(r *rules.Raid, _ route.Slot, _ bool) error { return r.Decline() }),
	moveOf(route.Redraw, func(r *rules.Raid, _ route.Slot, _ bool) error { return r.Redraw() }),
	moveOf(route.Settle, func(r *rules.Raid, _ route.Slot, _ bool) error { return r.Settle() }),
	moveOf(route.Leave, func(r *rules.Raid, _ route.Slot, _ bool) error { return r.Leave() }),
}

func registerMoves(rt *args.Router) {
	for _, m := range moveVerbs {
		args.Handle(rt, args.Verb[route.Slot](m.verb), func(w games.World, c games.Command, at route.Slot) (games.Outcome, error) {
			return move(w, at, func(r *rules.Raid) error { return m.play(r, c) })
		})
	}
}

// step refuses a late step that the present screen warns of, or that has become or ceased to be an attack or the way down.
func step(r *rules.Raid, in route.WalkArgs, late bool) error {
	if late && r.Walking() {
		now := r.View().Outlook(in.Direction)
		changed := now != in.Outlook && max(now, in.Outlook) >= dungeon.Descends
		becameSafe := now == dungeon.Clear && in.Outlook.Warns()
		if now.Warns() || changed && !becameSafe {
			return games.Refuse(games.T("portal.dungeon.look"))
		}
	}
	return r.Step(in.Direction)
}

// order refuses a late order into a trick that it does not foil.
func order(r *rules.Raid, in route.OrderArgs, late bool) error {
	if late && r.Fight != nil && in.Order >= 0 && in.Order < combat.OrderCount {
		if trick, announced := r.Fight.Trick(r.Fight.Intent); announced && !trick.FoiledBy(in.Order) {
			return games.Refuse(games.T("portal.combat.look"))
		}
	}
	return r.Command(in.Order)
}

// A scene is what a row of fast taps stays within: a walk, a fight or a question.
type scene struct {
	cleared, bands            int
	fighting, asked, choosing bool
}

func sceneOf(r *rules.Raid) scene {
	s := scene{cleared: r.Cleared, fighting: r.Fight != nil, asked: r.Before != nil, choosing: r.Picking()}
	if s.fighting {
		s.bands = r.Bands
	}
	return s
}

// move makes one move of a raid.
func move(w games.World, at route.Slot, play func(*rules.Raid) error) (outcome games.Outcome, err error) {
	e, found := Find(w, at)
	if !found {
		return outcome, games.ErrOutdated
	}
	if e.Helm != w.Player() {
		return outcome, games.RefuseAt(e.card(), games.T("portal.helm.lost"))
	}
	r := e.Raid
	before := sceneOf(r)
	news, err := playMove(w, r, at, play)
	if err != nil {
		return outcome, err
	}
	// Moves that were tapped ahead must not run on into another fight, question or level.
	outcome = games.Outcome{Place: route.Raid.At(at), NewScene: sceneOf(r) != before}
	if at.Side == route.Hall {
		e.steered(w, news > 0 || outcome.NewScene)
	}
	if r.Ending != 0 {
		return outcome, finish(w, e)
	}
	e.record().Put(w, *e)
	return outcome, nil
}

// playMove plays a move, reports what it has achieved, and returns how many bands and chests it took.
func playMove(w games.World, r *rules.Raid, at route.Slot, play func(*rules.Raid) error) (taken int, err error) {
	level, cleared := r.Level(), r.Cleared
	r.Begin(state.Today(w))
	if err := play(r); err != nil {
		if refusal, refused := errors.AsType[*games.Refusal](err); refused {
			err = games.RefuseAt(route.Raid.At(at), refusal.Why)
		}
		return 0, err
	}
	// How deep a lent Rush goes is no feat of the player's own squads.
	feat := r.Kind != rules.Rush
	for _, n := range r.News {
		switch n.What {
		case rules.Beaten:
			state.Emit(w, w.Player(), "band", 1)
			if feat && combat.Led(level, dungeon.Band(n.N)) {
				state.Emit(w, w.Player(), "chief", int(dungeon.RegionOf(level))+1)
			}
		case rules.Opened:
			state.Emit(w, w.Player(), "chest", 1)
		default:
			continue
		}
		taken++
	}
	if feat && r.Cleared > cleared {
		state.Emit(w, w.Player(), "level", min(level+1, rules.Levels))
	}
	noteInJournal(w, r.Met(level))
	return taken, nil
}
