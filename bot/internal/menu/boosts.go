package menu

import (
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
