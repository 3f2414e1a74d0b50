// Package bracket holds the rules of a knockout: seeding, byes, walkovers and the final of two matches.
package bracket

import (
	"math/bits"
	"slices"
	"time"

	"gatehouse/games"
)

// A Way is how a pair was decided. It is stored, so the numbers stay.
type Way int

// The ways.
const (
	Undecided Way = iota
	Played
	Bye
	// Walkover goes to the one who came, and BothAway to the higher seed.
	Walkover
	BothAway
	// ByMargin decides a final that stands at one win each, and OnTime a match that ran too long.
	ByMargin
	OnTime
	// Withdrawn goes to the one whose opponent was taken out of the cup.
	Withdrawn
)

// A Pair is two players' place in the bracket. Either is Nobody in a bye.
type Pair struct {
	// Players has the higher seed first.
	Players [2]games.PlayerID
	Ready   [2]bool
	// Side is the one that the higher seed plays in the present match.
	Side int
	// Play and Watch are the places of the match, while one is being played.
	Play, Watch games.Place `cbor:",omitzero"`
	// Until is the deadline for getting ready, or for the match.
	Until time.Time `cbor:",omitzero"`
	// Wins and Margins add up a final's matches.
	Wins, Margins [2]int
	Winner        games.PlayerID
	Way           Way
}

// Live reports whether a match is being played.
func (p *Pair) Live() bool { return p.Play.Game != "" }

// Seat returns a player's place in Players, or -1.
func (p *Pair) Seat(player games.PlayerID) int { return slices.Index(p.Players[:], player) }

// Loser returns whoever of a decided pair did not go on.
func (p *Pair) Loser() games.PlayerID { return p.Players[0] + p.Players[1] - p.Winner }

// Decide ends a pair.
func (p *Pair) Decide(winner games.PlayerID, way Way) {
	p.Winner, p.Way = winner, way
	p.Play, p.Watch = games.Place{}, games.Place{}
}

// Await has a pair get ready for a match by a time.
func (p *Pair) Await(until time.Time) {
	p.Play, p.Watch = games.Place{}, games.Place{}
	p.Ready, p.Until = [2]bool{}, until
}

// A Bracket is a knockout's players, the best first, and its rounds so far.
type Bracket struct {
	Seeds  []games.PlayerID `cbor:",omitempty"`
	Rounds [][]Pair         `cbor:",omitempty"`
}

// Depth returns how many rounds so many players need.
func Depth(players int) int { return bits.Len(uint(max(players, 2) - 1)) }

// Round returns the pairs of the present round.
func (b *Bracket) Round() []Pair {
	if len(b.Rounds) == 0 {
		return nil
	}
	return b.Rounds[len(b.Rounds)-1]
}

// InFinal reports whether the present round is the last.
func (b *Bracket) InFinal() bool { return len(b.Round()) == 1 }

// PairOf returns a player's undecided pair, or nil.
func (b *Bracket) PairOf(player games.PlayerID) *Pair {
	round := b.Round()
	i := slices.IndexFunc(round, func(p Pair) bool { return p.Way == Undecided && p.Seat(player) >= 0 })
	if i >= 0 && player != games.Nobody {
		return &round[i]
	}
	return nil
}

// Next returns the first deadline of the present round, and false once all its pairs are decided.
func (b *Bracket) Next() (first time.Time, waits bool) {
	for _, p := range b.Round() {
		if p.Way == Undecided && (!waits || p.Until.Before(first)) {
			first, waits = p.Until, true
		}
	}
	return first, waits
}

// Postpone moves the present round's deadlines by a span, and to a moment at least.
func (b *Bracket) Postpone(by time.Duration, least time.Time) {
	for i := range b.Round() {
		p := &b.Round()[i]
		if p.Until = p.Until.Add(by); p.Until.Before(least) {
			p.Until = least
		}
	}
}

// Replace puts one player in all the places of another.
func (b *Bracket) Replace(old, by games.PlayerID) {
	if i := slices.Index(b.Seeds, old); i >= 0 {
		b.Seeds[i] = by
	}
	for _, round := range b.Rounds {
		for i := range round {
			if seat := round[i].Seat(old); seat >= 0 {
				round[i].Players[seat] = by
			}
			if round[i].Winner == old {
				round[i].Winner = by
			}
		}
	}
}

// Lines returns the players of a round from top to bottom, so that each stands level with the pair that they came from.
func (b *Bracket) Lines(round int) (lines []games.PlayerID) {
	from := b.entering(round)
	for i, p := range b.Rounds[round] {
		for _, player := range from[2*i : 2*i+2] {
			if p.Seat(player) < 0 {
				player = games.Nobody
			}
			lines = append(lines, player)
		}
	}
	return lines
}

// entering returns those who come into a round, in the order of their lines.
func (b *Bracket) entering(round int) (players []games.PlayerID) {
	if round == 0 {
		return b.firstRound()
	}
	for _, p := range b.Rounds[round-1] {
		players = append(players, p.Winner)
	}
	return players
}

// firstRound places the seeds so that the best meet last, and get the byes.
func (b *Bracket) firstRound() []games.PlayerID {
	order := []int{0}
	for range Depth(len(b.Seeds)) {
		var doubled []int
		for _, seed := range order {
			doubled = append(doubled, seed, 2*len(order)-1-seed)
		}
		order = doubled
	}
	players := make([]games.PlayerID, len(order))
	for i, seed := range order {
		if seed < len(b.Seeds) {
			players[i] = b.Seeds[seed]
		}
	}
	return players
}

// Draw adds the next round, whose pairs must get ready by a time. A player who is no longer in gives their opponent a bye.
func (b *Bracket) Draw(until time.Time, in func(games.PlayerID) bool) {
	var round []Pair
	for two := range slices.Chunk(b.entering(len(b.Rounds)), 2) {
		two = slices.DeleteFunc(two, func(p games.PlayerID) bool { return p == games.Nobody || !in(p) })
		slices.SortFunc(two, func(x, y games.PlayerID) int { return slices.Index(b.Seeds, x) - slices.Index(b.Seeds, y) })
		pair := Pair{Until: until}
		if copy(pair.Players[:], two) < 2 {
			pair.Decide(pair.Players[0], Bye)
		}
		round = append(round, pair)
	}
	b.Rounds = append(b.Rounds, round)
}

// Win notes a match's result. The first of a final leaves the pair to get ready by a time for the second, with sides swapped.
func (b *Bracket) Win(p *Pair, winner games.PlayerID, margin int, way Way, until time.Time) {
	seat := p.Seat(winner)
	p.Wins[seat]++
	p.Margins[seat] += margin
	switch {
	case !b.InFinal(), p.Wins[seat] == 2:
		p.Decide(winner, way)
	case p.Wins[1-seat] == 0:
		p.Side = 1 - p.Side
		p.Await(until)
	case p.Margins[1] > p.Margins[0]:
		p.Decide(p.Players[1], ByMargin)
	default:
		p.Decide(p.Players[0], ByMargin)
	}
}

// came reports whether a player has got ready for any match.
func (b *Bracket) came(player games.PlayerID) bool {
	return slices.ContainsFunc(slices.Concat(b.Rounds...), func(p Pair) bool {
		return p.Seat(player) >= 0 && (p.Ready[p.Seat(player)] || p.Wins != [2]int{})
	})
}

// Absentee reports whether a player has missed a match, and come to none.
func (b *Bracket) Absentee(player games.PlayerID) bool {
	return !b.came(player) && slices.ContainsFunc(slices.Concat(b.Rounds...), func(p Pair) bool {
		return p.Seat(player) >= 0 && (p.Way == BothAway || p.Way == Walkover && p.Winner != player)
	})
}

// NoShow decides a pair that did not get ready in time. If both stay away, whoever won the first match of
// a final goes on, then the only one who came to an earlier round, and else the higher seed.
func (b *Bracket) NoShow(p *Pair) {
	switch {
	case p.Ready[0]:
		p.Decide(p.Players[0], Walkover)
	case p.Ready[1]:
		p.Decide(p.Players[1], Walkover)
	case p.Wins[1] > p.Wins[0], b.came(p.Players[1]) && !b.came(p.Players[0]):
		p.Decide(p.Players[1], BothAway)
	default:
		p.Decide(p.Players[0], BothAway)
	}
}
