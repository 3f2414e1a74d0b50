// Package sharing shows a player's result to others, and lets them try to beat it.
package sharing

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/args"
)

// A World is a community.World with this package's work.
type World struct{ community.World }

// In returns that World.
func In(w community.World) World { return World{w} }

const (
	postResult args.Verb[ResultID] = "post"
	tryResult  args.Verb[try]      = "try"
)

// A try names a result, and tells whether the button offered the one attempt at it.
type try struct {
	Result  ResultID
	Offered bool
}

// Route adds shared results to a menu.
func Route(rt *community.Router) {
	args.Handle(rt, postResult, func(_ community.World, _ games.Command, r ResultID) (games.Outcome, error) {
		return games.Outcome{Place: r.Place("posted")}, nil
	})
	args.Handle(rt, tryResult, func(w community.World, _ games.Command, t try) (games.Outcome, error) {
		return In(w).tryResult(t.Result, t.Offered)
	})
	for _, place := range []args.Place[ResultID]{"share", "result", "posted", menu.InlinePlace} {
		args.View(rt, place, func(w community.World, r ResultID) (games.Screen, error) { return In(w).resultScreen(string(place), r) })
	}
}
