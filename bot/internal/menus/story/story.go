// Package story has the world's characters and scenes, and the chronicle that a whole server moves by playing. It names no game.
package story

import (
	"math"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/board"
)

// Name is that of the chronicle's menu.
const Name = "story"

const (
	pick        args.Verb[choice]    = "pick"
	turn        args.Verb[args.None] = "turn"
	pagePlace   args.Place[episode]  = "page"
	endingPlace args.Place[episode]  = "ending"
)

// Menu returns the chronicle, which the play of some games moves.
func Menu(hosted []games.Game) menu.Menu {
	var rt menu.Router
	args.Handle(&rt, pick, pickGoal)
	args.Plain(&rt, "", weekScreen)
	args.View(&rt, pagePlace, pageScreen)
	args.View(&rt, endingPlace, endingScreen)
	args.Wake(&rt, turn, func(w menu.World, _ args.None) error { turnWeek(w); return nil })
	return menu.Menu{
		Info: games.Info{
			Name: Name, Colour: menu.Colour, Entries: []games.Entry{{Command: "story", About: games.T("story.about")}},
			Schedule: []games.Cron{{Spec: "0 0 * * SUN", Verb: turn.Verb()}},
		},
		Handle: rt.Handle, View: rt.View, Wake: rt.Wake, Hear: blowsOf(hosted).hear, Awards: awards,
		Records: []games.Claim{
			games.Holds[week](string(running)).Rebuilt(func(w games.World, _ string) error { begin(w); return nil }),
			games.Holds[result](PagePrefix + "*"),
			games.Holds[share]("player/*/story"),
		},
		Export:  func(w menu.World) any { return shareOf(w.Player()).Value(w) },
		Forget:  inEachTable(func(w menu.World, t board.Table[games.PlayerID]) { t.Remove(w, w.Player()) }),
		Exclude: inEachTable(func(w menu.World, t board.Table[games.PlayerID]) { t.Hide(w, w.Player()) }),
		Readmit: inEachTable(func(w menu.World, t board.Table[games.PlayerID]) { t.Unhide(w, w.Player()) }),
		Prune: func(w menu.World, before time.Time, cursor string) string {
			return board.Prune(w, before, cursor, board.Rounds(Name, board.Everyone()))
		},
		Privileges: menu.Privileges{Start: func(w menu.World) { begin(w) }},
	}
}

func inEachTable(change func(menu.World, board.Table[games.PlayerID])) func(menu.World) error {
	return func(w menu.World) error {
		for _, e := range shareOf(w.Player()).Value(w).Tables {
			change(w, e.table())
		}
		return nil
	}
}

func awards() games.Awards {
	return games.Awards{Missions: []games.Mission{{
		Name: Name + ".pick", Chapter: 2, Order: math.MaxInt, Event: pickEvent, Goal: 1, Open: Setting.On,
		About: games.T("story.mission.about"), Label: games.T("story.mission.label"),
	}}}
}
