package war

import (
	"math"
	"time"

	"gatehouse/games"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/state"
)

// Setting switches wars for the whole server. A war that has begun is fought to its end.
var Setting = games.Setting{
	Name: "wars", Label: games.T("portal.war.setting.name"), About: games.T("portal.war.setting.about"), Default: 1, Max: 1,
}

// Boost raises the pearls that wars pay.
var Boost = games.Boost{Name: "wars", Label: games.T("portal.war.setting.boost"), Theme: games.Plunder}

// The shape of a war.
const (
	FewestForts = 2
	MostForts   = 12
	// StormsEach is how many storms a seat has.
	StormsEach = 3
	// mostSeats is how many seats one member can hold: their own, and one that somebody has left.
	mostSeats = 2
	// buildingDays are Sunday to Tuesday.
	buildingDays = 3
	// idleWars is after how many wars without a storm a member is no longer enlisted.
	idleWars = 2
	// afterResults is how long the news of a new war waits, so that a chat gets the last war's result first.
	afterResults = 15 * time.Minute
	// keptFor is how long after its close a war and its replays stay.
	keptFor = 14 * state.Day
)

// What a war pays.
const (
	// SealPearls is what a winner gets for each seal broken, for each clone that their largest portal takes.
	SealPearls = 20
	// The percent of that which a draw and a defeat pay.
	drawPercent = 80
	LossPercent = 60
	// winPoints is what a win over a guild brings in the season's table.
	winPoints = 3
)

// Pearls returns what so many seals pay the owner of a portal, at a percent of a winner's pay.
func Pearls(largest rules.Size, seals, percent int) int {
	return seals * SealPearls * rules.Portals[largest].Most * percent / 100
}

// A garrison is the numbers of one tier.
type garrison struct {
	pilot sim.Pilot
	// payPercent is of what a war with a guild pays, and points are those of a win in the season's table.
	payPercent, points, rating int
}

var garrisons = [fort.TierCount]garrison{
	fort.Novices:   {sim.Labels, 60, 1, 800},
	fort.Adepts:    {sim.Careful, 80, 2, 1_000},
	fort.Archmages: {sim.Planner, 100, 3, 1_200},
}

// A guild's rating starts at firstRating, and moves by at most ratingStep in a war.
const firstRating, ratingStep = 1_000, 40

// An Outcome is how a war has ended for a side.
type Outcome int

// The outcomes.
const (
	Lost Outcome = iota
	Drawn
	Won
)

// ratingGain is Elo's: the less expected an outcome, the more it moves a rating.
func ratingGain(own, rival int, outcome Outcome) int {
	expected := 1 / (1 + math.Pow(10, float64(rival-own)/400))
	return int(math.Round(ratingStep * (float64(outcome)/2 - expected)))
}
