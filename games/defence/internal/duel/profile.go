package duel

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/kit/ledger"
)

// MaxOpen is how many unfinished matches a player can start; their list fills one screen.
const MaxOpen = 8

// A Profile is what a player keeps between matches. Their doubloons are in the ledger.
type Profile struct {
	// Current is the latest match. The game's command reopens it until it ends, unless the player is Editing a map.
	Current route.MatchID   `cbor:",omitempty"`
	Editing bool            `cbor:",omitempty"`
	Open    []route.MatchID `cbor:",omitempty"`
	Search  *Ticket         `cbor:",omitempty"`
	Setup   Setup

	Experience int `cbor:",omitempty"`
	Won        int `cbor:",omitempty"`
	// Played counts the matches on each side, and so tells who still needs hints.
	Played [2]int
	// Gained is the rating minus the starting rating.
	Gained int      `cbor:",omitempty"`
	Bought []int    `cbor:",omitempty"`
	Look   art.Look `cbor:",omitempty"`
	// Still switches off the animation that follows each wave.
	Still bool `cbor:",omitempty"`

	// Beaten is the strongest bot that was beaten on one Day.
	Beaten int       `cbor:",omitempty"`
	Day    games.Day `cbor:",omitempty"`
}

// ProfileOf holds a player's profile.
func ProfileOf(p games.PlayerID) games.Record[Profile] {
	return games.Record[Profile](p.Key("defence"))
}

// ChangeProfile reads, changes and stores a player's profile.
func ChangeProfile(w games.World, player games.PlayerID, change func(*Profile)) {
	p := ProfileOf(player).Value(w)
	change(&p)
	ProfileOf(player).Put(w, p)
}

// Rating returns the player's Elo rating.
func (p Profile) Rating() int { return career.FirstRating + p.Gained }

// Rank returns an index of career.Ranks.
func (p Profile) Rank() int { return career.RankOf(p.Experience) }

// Matches returns how many matches the player has played, on either side.
func (p Profile) Matches() int { return p.Played[0] + p.Played[1] }

// Owns reports whether an index of career.Wares is open to the player.
func (p Profile) Owns(ware int) bool {
	return p.Rank() >= career.Wares[ware].Rank || slices.Contains(p.Bought, ware)
}

// Lacks returns the shop's entry for a map or look that the player does not own.
func (p Profile) Lacks(look bool, index int) (career.Ware, bool) {
	for i, ware := range career.Wares {
		if ware.Look == look && ware.Index == index {
			return ware, !p.Owns(i)
		}
	}
	return career.Ware{}, false
}

// checkOpenLimit refuses a player who cannot take on another match.
func (p Profile) checkOpenLimit() error {
	if len(p.Open) >= MaxOpen {
		return games.RefuseAt(route.ListPlace.At(), games.T("defence.refuse.busy").N("max", MaxOpen))
	}
	return nil
}

// Without removes an item from a list, in place.
func Without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}

// OpenMatches returns the matches of Profile.Open.
func OpenMatches(r games.Reader, p Profile) (open []*Match) {
	for _, id := range p.Open {
		if m, found := RecordOf(id).Get(r); found {
			open = append(open, &m)
		}
	}
	return open
}

// Status says what waits for r.Player().
func Status(r games.Reader) (lines []games.Text) {
	p := ProfileOf(r.Player()).Value(r)
	var turns, running, gathered int
	for _, m := range OpenMatches(r, p) {
		switch {
		case m.Awaits(r.Player()):
			turns++
		case m.Stage == Playing:
			running++
		default:
			gathered++
		}
	}
	switch {
	case turns > 0:
		lines = append(lines, games.T("defence.status.turn").N("count", turns))
	case running > 0:
		lines = append(lines, games.T("defence.status.running").N("count", running))
	case gathered > 0:
		lines = append(lines, games.T("defence.status.open").N("count", gathered))
	}
	if p.Search != nil {
		lines = append(lines, games.T("defence.status.search"))
	}
	return lines
}

// Doubloons returns how many r.Player() has.
func Doubloons(r games.Reader) int { return int(ledger.Balance(r, ledger.Of(r.Player()))[Doubloon]) }
