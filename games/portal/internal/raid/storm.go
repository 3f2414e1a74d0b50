package raid

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// A storm of a fort has a raid's moves and screens. Package storm keeps it, and borrows them here.

// IsMove reports whether a verb is a move of a raid. Its arguments then start with a Slot.
func IsMove(verb games.Verb) bool {
	return slices.ContainsFunc(moveVerbs, func(m moveVerb) bool { return m.verb == verb })
}

// PlayInStorm makes the move of a command, and reports whether that has ended a scene. It emits no event and notes nothing.
func PlayInStorm(r *rules.Raid, c games.Command) (newScene bool, err error) {
	i := slices.IndexFunc(moveVerbs, func(m moveVerb) bool { return m.verb == c.Verb })
	if i < 0 {
		return false, games.ErrOutdated
	}
	before := sceneOf(r)
	r.Begin(r.Looted.Day)
	err = moveVerbs[i].play(r, c)
	if refusal, refused := errors.AsType[*games.Refusal](err); refused {
		err = games.RefuseAt(route.Raid.At(route.StormSlot), refusal.Why)
	}
	return sceneOf(r) != before || r.Ending != 0, err
}

// StormScreen shows a storm's map or fight.
func StormScreen(r *rules.Raid) games.Screen { return steeringScreen(&Ongoing{Raid: r}) }

// StormKit shows a page of a storm's kit.
func StormKit(r *rules.Raid, in route.KitArgs) (games.Screen, error) { return kitOf(r, in) }

// MapText returns the text form of what a squad knows of its floor, with some signs in place of the cells' own.
func MapText(r *rules.Raid, signs map[dungeon.Spot]string) games.Text {
	return games.Unpictured(games.Sym(mapTextWith(r, r.View(), func(s dungeon.Spot) string { return signs[s] })))
}

// Legend explains at most so many signs of that text form.
func Legend(r *rules.Raid, most int) games.Text { return legend(r, r.View(), most) }
