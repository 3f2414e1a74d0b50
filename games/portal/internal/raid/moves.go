package raid

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/internal/args"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// handleMove serves a verb whose arguments start with a Slot. late tells that its button stood on an earlier screen.
func handleMove[A any](rt *args.Router, verb args.Verb[A], play func(r *rules.Raid, in A, late bool) error) {
	args.Handle(rt, verb, func(w games.World, c games.Command, in A) (games.Outcome, error) {
		return move(w, args.Decode[route.Slot](c.Args), func(r *rules.Raid) error { return play(r, in, c.Late) })
	})
}

func registerMoves(rt *args.Router) {
	handleMove(rt, route.Step, step)
	handleMove(rt, route.Order, order)
	handleMove(rt, route.Run, func(r *rules.Raid, in route.WalkArgs, _ bool) error { return r.Run(in.Direction) })
	handleMove(rt, route.GoTo, func(r *rules.Raid, in route.GoToArgs, _ bool) error { return r.GoTo(in.Spot) })
	handleMove(rt, route.Use, func(r *rules.Raid, in route.UseArgs, _ bool) error { return r.Use(in.Pocket, in.Tool) })
	handleMove(rt, route.Decide, func(r *rules.Raid, in route.DecideArgs, _ bool) error { return r.Decide(in.Open) })
	handleMove(rt, route.OpenChest, func(r *rules.Raid, in route.ChestArgs, _ bool) error { return r.OpenChest(in.Chest) })
	handleMove(rt, route.Answer, func(r *rules.Raid, in route.AnswerArgs, _ bool) error { return r.Choose(in.Choice) })
	handleMove(rt, route.PickRelic, func(r *rules.Raid, in route.PickArgs, _ bool) error { return r.Pick(in.Relic, in.Drop) })
	handleMove(rt, route.Sweep, func(r *rules.Raid, _ route.Slot, _ bool) error { return r.Sweep() })
	handleMove(rt, route.Decline, func(r *rules.Raid, _ route.Slot, _ bool) error { return r.Decline() })
	handleMove(rt, route.Redraw, func(r *rules.Raid, _ route.Slot, _ bool) error { return r.Redraw() })
	handleMove(rt, route.Settle, func(r *rules.Raid, _ route.Slot, _ bool) error { return r.Settle() })
	handleMove(rt, route.Leave, func(r *rules.Raid, _ route.Slot, _ bool) error { return r.Leave() })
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
	level, cleared, before, news := r.Level(), r.Cleared, sceneOf(r), 0
	r.Begin(state.Today(w))
	if err := play(r); err != nil {
		if refusal, refused := errors.AsType[*games.Refusal](err); refused {
			err = games.RefuseAt(route.Raid.At(at), refusal.Why)
		}
		return outcome, err
	}
	for _, n := range r.News {
		switch n.What {
		case rules.Beaten:
			state.Emit(w, w.Player(), "band", 1)
		case rules.Opened:
			state.Emit(w, w.Player(), "chest", 1)
		default:
			continue
		}
		news++
	}
	if r.Cleared > cleared {
		state.Emit(w, w.Player(), "level", min(level+1, rules.Levels))
	}
	noteInJournal(w, r.Met(level))
	// Moves that were tapped ahead must not run on into another fight, question or level.
	outcome = games.Outcome{Place: route.Raid.At(at), NewScene: sceneOf(r) != before}
	if r.Ending != 0 {
		return outcome, finish(w, e)
	}
	if at.Side == route.Hall {
		// A group takes few edits a minute, so its card is redrawn for a beaten band, a chest or a level, and not for each step.
		e.Touched = w.Now()
		if news > 0 || r.Cleared > cleared {
			w.Refresh(games.Topic(e.ID))
		}
	}
	e.record().Put(w, *e)
	return outcome, nil
}
