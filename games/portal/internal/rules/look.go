package rules

import "slices"

// A Look is how a squad is drawn. It changes no rule.
type Look struct {
	// Clothes and Banner count from 0: the Tower's blue, and none.
	Clothes int `cbor:",omitempty"`
	Banner  int `cbor:",omitempty"`
	// Glory is how often the squad's standard has been set with pearls.
	Glory int `cbor:",omitempty"`
	// Livery, if set, counts from 1 among the Liveries, and is worn in place of Clothes and Banner.
	Livery int `cbor:",omitempty"`
}

// A Livery is colours with a banner, which stars buy. Its ID names it in saves and in the locale files.
type Livery struct {
	ID string
	// Season, if set, is the only one in which it is sold.
	Stars, Season int
}

// Liveries lists them. Raids store one by its place, so new ones go last.
var Liveries = [...]Livery{
	{"tide", 10, 0}, {"spore", 15, 0}, {"dune", 20, 0}, {"rose", 25, 0}, {"owl", 40, 0}, {"king", 60, 0},
	{"frost", 30, 1}, {"surf", 30, 2}, {"bloom", 30, 3}, {"ember", 30, 4},
}

// LiveryNamed returns the Look.Livery that a player owns under a name, or 0 if there is none.
func LiveryNamed(name string) int {
	return 1 + slices.IndexFunc(Liveries[:], func(l Livery) bool { return "portal."+l.ID == name })
}
