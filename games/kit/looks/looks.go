// Package looks keeps the looks that a player has bought and wears. The profile sells them.
package looks

import (
	"slices"

	"gatehouse/games"
	"gatehouse/store"
)

// Owned is what one player has.
type Owned struct {
	// Names lists their games.Look names, and Worn holds one of those for each game.
	Names []string          `cbor:",omitempty"`
	Worn  map[string]string `cbor:",omitempty"`
}

// Of is the record of a player's looks.
func Of(p games.PlayerID) games.Record[Owned] { return games.Record[Owned](p.Key("looks")) }

// Has reports whether a look was bought.
func (o Owned) Has(name string) bool { return slices.Contains(o.Names, name) }

// Worn returns the name of the look that a player wears in a game, or "" for the plain one.
func Worn(r store.Reader, p games.PlayerID, game string) string { return Of(p).Value(r).Worn[game] }

// Give adds a look to those that a player owns.
func Give(tx store.Tx, p games.PlayerID, name string) {
	if o := Of(p).Value(tx); !o.Has(name) {
		o.Names = append(o.Names, name)
		Of(p).Put(tx, o)
	}
}

// Wear puts on a look, which the player then owns. The name "" takes it off.
func Wear(tx store.Tx, p games.PlayerID, game, name string) {
	o := Of(p).Value(tx)
	if name != "" && !o.Has(name) {
		o.Names = append(o.Names, name)
	}
	if o.Worn == nil {
		o.Worn = map[string]string{}
	}
	o.Worn[game] = name
	Of(p).Put(tx, o)
}
