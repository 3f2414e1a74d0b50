package community

import (
	"fmt"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

// honourKey names the title that an event's winner holds until the next of its kind for the same people.
func (e *event) honourKey() string {
	switch {
	case e.Community != 0:
		return fmt.Sprint(kinds[e.Kind].name, "/community/", e.Community)
	case e.Team != 0:
		return fmt.Sprint(kinds[e.Kind].name, "/guild/", e.Team)
	case e.Everyone:
		return kinds[e.Kind].name + "/everyone"
	}
	return fmt.Sprint(kinds[e.Kind].name, "/friends/", e.Host)
}

func championOf(key string) games.Record[games.PlayerID] {
	return games.Record[games.PlayerID]("champion/" + key)
}

// passHonour takes a title from its holder, and gives it to a winner.
func (s world) passHonour(honour menu.Honour, winner games.PlayerID) {
	last := championOf(honour.Key).Value(s)
	if held, found := menu.HonoursOf(last).Get(s); found {
		menu.HonoursOf(last).Put(s, slices.DeleteFunc(held, func(h menu.Honour) bool { return h.Key == honour.Key }))
	}
	championOf(honour.Key).Put(s, winner)
	menu.HonoursOf(winner).Put(s, append(menu.HonoursOf(winner).Value(s), honour))
}

func (s world) rewardWinner(e *event, winner games.PlayerID) {
	s.passHonour(menu.Honour{Key: e.honourKey(), Text: e.Kind.text("honour")}, winner)
	s.Emit(games.Event{Name: wonEvent, Player: winner, Amount: e.Entrants})
	for _, id := range s.roots(e.Community) {
		if r := rootOf(id).Value(s); r.Role.ID != "" {
			s.passRole(id, &r, winner)
			rootOf(id).Put(s, r)
		}
	}
}
