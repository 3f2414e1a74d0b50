package defence

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/career"
)

// maxOpen is how many unfinished matches a player can start; their list fills one screen.
const maxOpen = 8

// A profile is what a player keeps between matches. Their doubloons are in the ledger.
type profile struct {
	// Current is the match that the game's command reopens, unless the player is Editing a map.
	Current matchID   `cbor:",omitempty"`
	Editing bool      `cbor:",omitempty"`
	Open    []matchID `cbor:",omitempty"`
	Search  *ticket   `cbor:",omitempty"`
	Setup   setup

	Experience int `cbor:",omitempty"`
	Won        int `cbor:",omitempty"`
	// Played counts the matches on each side, and so tells who still needs hints.
	Played [2]int
	// Gained is the rating minus the starting rating.
	Gained int      `cbor:",omitempty"`
	Bought []int    `cbor:",omitempty"`
	Look   art.Look `cbor:",omitempty"`

	// Met lists the opponent of each rated match of one Week.
	Met  []games.PlayerID `cbor:",omitempty"`
	Week games.Week       `cbor:",omitempty"`
	// Beaten is the strongest bot that was beaten on one Day.
	Beaten int       `cbor:",omitempty"`
	Day    games.Day `cbor:",omitempty"`
}

func profileOf(p games.PlayerID) games.Record[profile] {
	return games.Record[profile](p.Key("defence"))
}

func changeProfile(w games.World, player games.PlayerID, change func(*profile)) {
	p := profileOf(player).Value(w)
	change(&p)
	profileOf(player).Put(w, p)
}

func (p profile) rating() int { return career.FirstRating + p.Gained }

func (p profile) rank() int { return career.RankOf(p.Experience) }

func (p profile) played() int { return p.Played[0] + p.Played[1] }

func (p profile) owns(ware int) bool {
	return p.rank() >= career.Wares[ware].Rank || slices.Contains(p.Bought, ware)
}

// lacks returns the shop's entry for a map or look that the player does not own.
func (p profile) lacks(look bool, index int) (career.Ware, bool) {
	for i, ware := range career.Wares {
		if ware.Look == look && ware.Index == index {
			return ware, !p.owns(i)
		}
	}
	return career.Ware{}, false
}

// checkOpenLimit refuses a player who cannot take on another match.
func (p profile) checkOpenLimit() error {
	if len(p.Open) >= maxOpen {
		return games.RefuseAt(games.At("list"), games.T("defence.refuse.busy").N("max", maxOpen))
	}
	return nil
}

func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}
