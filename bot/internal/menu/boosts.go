package menu

import (
	"errors"
	"slices"
	"time"

	"gatehouse/games"
)

// keptSpells is how long a spell is kept after its end, for what is collected later.
const keptSpells = 30 * 24 * time.Hour

// Boosts returns those of all games.
func Boosts(hosted []games.Game) (all []games.Boost) {
	for _, game := range hosted {
		if boosted, is := game.(games.Boosted); is {
			all = append(all, boosted.Boosts()...)
		}
	}
	return all
}

// Cast adds a spell, gives it an id, and forgets those that are long over.
func Cast(w World, spell games.Spell) int {
	all := slices.DeleteFunc(games.Spells.Value(w), func(s games.Spell) bool { return w.Now().Sub(s.To) > keptSpells })
	spell.ID = w.NewID()
	games.Spells.Put(w, append(all, spell))
	return spell.ID
}

// Settings returns those of all games.
func Settings(hosted []games.Game) (all []games.Setting) {
	for _, game := range hosted {
		if configurable, is := game.(games.Configurable); is {
			all = append(all, configurable.Settings()...)
		}
	}
	return append(all, games.RivalsSetting)
}

// CheckNames fails if two settings or two boosts have one name, since they would share a value.
func CheckNames(hosted []Menu) error {
	var all []games.Game
	for _, m := range hosted {
		all = append(all, m.Game)
	}
	var names []string
	for _, s := range Settings(all) {
		names = append(names, "settings are named "+s.Name)
	}
	for _, b := range Boosts(all) {
		names = append(names, "boosts are named "+b.Name)
	}
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			return errors.New("two " + name)
		}
	}
	return nil
}
