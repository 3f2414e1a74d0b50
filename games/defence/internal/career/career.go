// Package career holds what lasts between matches: pay, ranks, what they open, and the rating.
package career

import "math"

// The numbers of a career.
const (
	// A wave fought pays WavePay, and a win WinPay more for each wave and LevelPay for each level of the bot.
	WavePay  = 2
	WinPay   = 3
	LevelPay = 5
	// PersonLevel is the level that a person counts as.
	PersonLevel = 2
	// FriendlyShare divides the pay of matches that friends could arrange.
	FriendlyShare = 4
	// PaidWaves is how many waves make a match count, so that resigning at once earns nothing.
	PaidWaves         = 2
	ExperiencePerCoin = 2

	FirstRating = 1000
	// RatedMeetings is how many matches a week between the same two people are rated.
	RatedMeetings = 2
	// WinPoints and LossPoints go into the weekly table for a rated match.
	WinPoints  = 5
	LossPoints = 1

	eloFactor = 32
	eloScale  = 400
)

// Pay returns the doubloons for a match.
func Pay(waves int, won bool, level int, friendly bool) int {
	if waves < PaidWaves {
		return 0
	}
	pay := waves * WavePay
	if won {
		pay += waves*WinPay + level*LevelPay
	}
	if friendly {
		return max(1, pay/FriendlyShare)
	}
	return pay
}

// MaxFares is the most that a day's best result is worth, in the salt and water of one clone's fare in Portal squads.
const MaxFares = 4

// Fares returns what a match is worth in fares: one, and for a win one more for each of the opponent's levels.
func Fares(won bool, level int) int {
	if won {
		return 1 + level
	}
	return 1
}

// EndlessFares is Fares for an endless run that held so many waves.
func EndlessFares(held int) int {
	const wavesPerFare = 4
	return min(1+held/wavesPerFare, MaxFares)
}

// Stake returns the rating that passes from the loser to the winner.
func Stake(winner, loser int) int {
	expected := 1 / (1 + math.Pow(10, float64(loser-winner)/eloScale))
	return max(1, int(math.Round(eloFactor*(1-expected))))
}

// Sides counts the rated matches that each side has won on one map.
type Sides struct{ Held, Razed int }

const (
	// evenWins are added to both sides, so that a few matches do not count as an edge.
	evenWins = 50
	// countedMatches is when the counts are halved, so that the edge follows how people play now.
	countedMatches = 2000
)

// After returns the counts with one more match.
func (s Sides) After(razed bool) Sides {
	if s.Held+s.Razed >= countedMatches {
		s = Sides{s.Held / 2, s.Razed / 2}
	}
	if razed {
		s.Razed++
	} else {
		s.Held++
	}
	return s
}

// AttackersEdge returns the rating that attacking is worth on the map. It is below 0 where defending is easier.
// Sides are drawn by lot, so their share of wins says nothing of the players.
func (s Sides) AttackersEdge() int {
	return int(math.Round(eloScale * math.Log10(float64(s.Razed+evenWins)/float64(s.Held+evenWins))))
}

// A Rank is a title, and the experience that earns it.
type Rank struct {
	Name       string
	Experience int
}

// Ranks rise.
var Ranks = []Rank{
	{"fry", 0}, {"diver", 120}, {"bosun", 400}, {"skipper", 900}, {"captain", 1800}, {"admiral", 4000}, {"kraken", 9000},
}

// RankOf returns the index of the highest rank that some experience earns.
func RankOf(experience int) (rank int) {
	for rank+1 < len(Ranks) && Ranks[rank+1].Experience <= experience {
		rank++
	}
	return rank
}

// A Ware is a map or a look. It opens at a rank, or earlier for a price; none makes a side stronger.
type Ware struct {
	Name string
	// Look tells a look from a map. Index is its place among those.
	Look               bool
	Index, Rank, Price int
}

// Wares lists all that is not open from the start. Saves hold their places, so new ones go last.
var Wares = []Ware{
	{Name: "whirlpool", Index: 3, Rank: 1, Price: 60},
	{Name: "trench", Index: 4, Rank: 2, Price: 120},
	{Name: "harbour", Index: 5, Rank: 3, Price: 200},
	{Name: "lagoon", Look: true, Index: 1, Rank: 4, Price: 100},
	{Name: "magma", Look: true, Index: 2, Rank: 5, Price: 250},
	{Name: "sonar", Look: true, Index: 3, Rank: 6, Price: 500},
}
