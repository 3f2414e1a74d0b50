package bottest

import (
	"gatehouse/games"
	"gatehouse/store"
)

// An Ear is a game for Setup.Games that notes every event, for Player.Events.
type Ear struct{}

func heardOf(p games.PlayerID, event string) games.Record[[]int] {
	return games.Record[[]int](p.Key("ear/" + event))
}

// Info implements games.Game.
func (Ear) Info() games.Info { return games.Info{Name: "ear"} }

// Handle implements games.Game.
func (Ear) Handle(games.World, games.Command) (games.Outcome, error) {
	return games.Outcome{}, games.ErrOutdated
}

// View implements games.Game.
func (Ear) View(games.Reader, games.Place) (games.Screen, error) {
	return games.Screen{}, games.ErrOutdated
}

// Hear implements games.Listener.
func (Ear) Hear(w games.World, e games.Event) error {
	heardOf(e.Player, e.Name).Put(w, append(heardOf(e.Player, e.Name).Value(w), e.Amount))
	return nil
}

// Events returns the amounts of the player's events of one name, as the world's Ear heard them.
func (p *Player) Events(name string) (amounts []int) {
	id := p.ID()
	p.w.View(func(r store.Reader) { amounts = heardOf(id, name).Value(r) })
	return amounts
}
