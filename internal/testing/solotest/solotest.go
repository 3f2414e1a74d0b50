// Package solotest holds the steps and checks that the tests of Outvaders and Hack & Slash have in common.
package solotest

import (
	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/omen"
)

// ChooseOmen sets the omen of a table's open week.
func ChooseOmen(p *bottest.Player, table board.Weekly, id omen.ID) {
	p.As(table.Name, func(w games.World) error {
		omen.Choose(w, table.Name, table.Week(w), id)
		return nil
	})
}

// LooksDiffer has a player whose run is over share it in the plain look and in each that is sold, and checks that no two pictures are alike.
// shared returns the scene of the player's last shared result.
func LooksDiffer(p *bottest.Player, game games.Game, shared func() []byte) {
	t, name := p.World().T, game.Info().Name
	t.Helper()
	_, sold := game.(games.LookSeller).Looks()
	seen := map[string]string{}
	for _, look := range append(sold, games.Look{}) {
		p.As(name, func(w games.World) error {
			looks.Wear(w, w.Player(), name, look.Name)
			return nil
		})
		p.Say("/" + name)
		p.Tap("Share")
		pixels := string(game.(games.Sharer).SharedPicture(shared()).Paint(nil).Pix)
		if other, alike := seen[pixels]; alike {
			t.Errorf("the look %q is painted as %q is", look.Name, other)
		}
		seen[pixels] = look.Name
	}
}
