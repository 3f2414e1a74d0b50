package combat

// Perks are the rules of a fight that a relic or an omen can change.
type Perks struct {
	// Honed rests no skill in an ambush's free round, and Fanged heals in it.
	Honed, Fanged bool
	// Drummed shortens every rest when a trick is foiled.
	Drummed bool
	// Thorned makes Guard strike as hard as a volley.
	Thorned bool
	// Bannered strikes first when face to face.
	Bannered bool
	// Piked strikes harder in a corridor, Horned while the alarm is full, and Versatile with an order that is new to the fight.
	Piked, Horned, Versatile bool
	// Venomous costs the band some health in every round but the first.
	Venomous bool
	// Reaping finishes off a band that has little left.
	Reaping bool
	// Warded takes no heavier blow from a trick than from a strike and a half.
	Warded bool
	// Tireless rests no skill after use.
	Tireless bool
	// Frenzied charges harder, and Coiled strikes harder in the round after Guard.
	Frenzied, Coiled bool
	// Plagued costs the band much of its health in every round.
	Plagued bool
	// Fury is the percent by which all of the band's blows are heavier.
	Fury int
}

// What the perks come to, in percents.
const (
	FangPercent      = 2
	PikePercent      = 30
	HornPercent      = 50
	VersatilePercent = 10
	VenomPercent     = 4
	ReapPercent      = 10
	WardPercent      = 150
	PlaguePercent    = 20
	FrenzyPercent    = 220
	CoiledPercent    = 200
)
