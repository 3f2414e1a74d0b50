// Package rules is Tower Defence without screens, store or clock: boards,
// cards, turns and the wave that runs by itself.
package rules

// Gold is the defender's money inside one match.
type Gold int

// The numbers of a match.
const (
	FirstTowers = 3
	FirstHand   = 5

	// Hand is how many cards the attacker draws up to after a wave, and MaxHand how many prizes can make it.
	Hand    = 7
	MaxHand = 10
	// The budget climbs from FirstBudget to LastBudget over a match of any length.
	FirstBudget = 10
	LastBudget  = 21
	// The last wave has FinalBudget more to spend, and FinalPercent more health.
	FinalBudget  = 2
	FinalPercent = 35
	SpendPercent = 80
	// Every ThroughPerPrize units that get through, or part of that, earn a card and a point of budget.
	ThroughPerPrize = 3

	Income Gold = 10
	Bounty Gold = 1

	KillsPerTower = 8
	KillsPerHero  = 30
	// MaxCopies is how many cards of one kind the defender can hold.
	MaxCopies = 3

	// TwinMarkup is added to a tower's price for each of its family on the board.
	TwinMarkup   Gold = 2
	HeroPrice    Gold = 14
	SlowPrice    Gold = 5
	MinePrice    Gold = 6
	RepairPrice  Gold = 7
	RebuildPrice Gold = 4

	RepairHealth = 1
	// MineDamage grows with the attack's might, as a troop's does.
	MineDamage = 7
	// A wave that sprints swims three cells in two ticks, and has SprintPercent less health.
	SprintPercent = 27

	// ArmourPercent is what armour takes off a hit that does not pierce.
	ArmourPercent = 34
	HealPercent   = 50
	// MaxSpells is how many spells of one kind the attacker can keep for the next turn.
	MaxSpells = 2

	// EndlessPercent compounds the attack's health, and EndlessIncomePercent the defender's income.
	EndlessPercent       = 15
	EndlessIncomePercent = 8
	// SurgePercent is how much tougher a missed or skipped shot makes an endless attack.
	SurgePercent = 8
	// EndlessWaves ends even a perfect endless run, which keeps its numbers in bounds.
	EndlessWaves = 99
)

// A Length is how long the defender must last.
type Length struct{ Waves, Base int }

// Lengths stand for 3, 5, 7.5, 10 and 15 minutes, at half a minute a wave.
var Lengths = [...]Length{{6, 20}, {10, 25}, {15, 30}, {20, 35}, {30, 45}}

// A Unit is a kind of attacker. Its card sends one squad.
type Unit int

// The attacker's units.
const (
	Melee Unit = iota
	Ranged
	Mage
	Tank
	Ram //nolint:revive // a battering ram, not memory
	Champion
	UnitKinds
)

// UnitStats describe a unit at a might of 100.
type UnitStats struct {
	Squad, Cost, Health int
	// Hit is dealt to troops, and by ranged units and rams to towers, every Period ticks. A mage heals by it.
	Hit, Period int
	// Breach is what the base loses to each unit that gets through.
	Breach   int
	Armoured bool
	// Drawn and Won are the card's weights in the deck and among the prizes.
	Drawn, Won int
}

// Units holds each unit's numbers.
var Units = [UnitKinds]UnitStats{
	Melee:    {Squad: 3, Cost: 3, Health: 10, Hit: 2, Period: 1, Breach: 1, Drawn: 32},
	Ranged:   {Squad: 2, Cost: 3, Health: 9, Hit: 3, Period: 2, Breach: 2, Drawn: 17, Won: 2},
	Mage:     {Squad: 1, Cost: 2, Health: 12, Hit: 3, Period: 1, Drawn: 13},
	Tank:     {Squad: 1, Cost: 4, Health: 40, Hit: 2, Period: 1, Breach: 1, Armoured: true, Drawn: 20, Won: 3},
	Ram:      {Squad: 1, Cost: 3, Health: 14, Hit: 9, Period: 3, Breach: 3, Drawn: 14, Won: 3},
	Champion: {Squad: 1, Cost: 5, Health: 28, Hit: 8, Period: 1, Breach: 4, Drawn: 4, Won: 2},
}

// A Weapon is how a tower or a troop strikes.
type Weapon struct {
	Damage, Period, Range int
	// Pierces ignores armour, and Area also hits the target's cell and the next ones along the road.
	Pierces, Area bool
}

// A Model is a kind of tower.
type Model int

// The towers.
const (
	Archers Model = iota
	Cannon
	Mages
	Artillery
	Models
)

// A Tier is a model at one level. The zero Tier is no tower.
type Tier int

// The tiers, each family in the order of its upgrades.
const (
	Archers1 Tier = iota + 1
	Archers2
	Cannon1
	Cannon2
	Mages1
	Mages2
	Mages3
	Artillery1
	Artillery2
	Artillery3
	tierCount
)

// TierStats describe a tower.
type TierStats struct {
	Weapon
	Model Model
	// Family is the card that the tower was built from.
	Family        Card
	Level, Health int
	// Price builds the tier, or upgrades to it.
	Price  Gold
	Next   Tier
	Mobile bool
}

// Tiers holds each tower's numbers.
var Tiers = [tierCount]TierStats{
	Archers1:   {Weapon{3, 1, 2, false, false}, Archers, ArchersCard, 1, 50, 7, Archers2, false},
	Archers2:   {Weapon{5, 1, 2, false, false}, Archers, ArchersCard, 2, 60, 8, Cannon1, false},
	Cannon1:    {Weapon{16, 2, 2, true, false}, Cannon, ArchersCard, 1, 70, 14, Cannon2, false},
	Cannon2:    {Weapon{24, 2, 2, true, false}, Cannon, ArchersCard, 2, 80, 20, 0, false},
	Mages1:     {Weapon{10, 3, 2, true, false}, Mages, MagesCard, 1, 45, 9, Mages2, true},
	Mages2:     {Weapon{17, 3, 2, true, false}, Mages, MagesCard, 2, 55, 11, Mages3, true},
	Mages3:     {Weapon{27, 3, 2, true, false}, Mages, MagesCard, 3, 65, 17, 0, true},
	Artillery1: {Weapon{4, 5, 3, false, true}, Artillery, ArtilleryCard, 1, 50, 10, Artillery2, false},
	Artillery2: {Weapon{7, 5, 3, false, true}, Artillery, ArtilleryCard, 2, 60, 13, Artillery3, false},
	Artillery3: {Weapon{11, 5, 3, false, true}, Artillery, ArtilleryCard, 3, 70, 19, 0, false},
}

// A Card is one of the defender's: a tower or a troop.
type Card int

// The defender's cards.
const (
	ArchersCard Card = iota
	MagesCard
	ArtilleryCard
	SoldiersCard
	BowmenCard
	SorcerersCard
	HeroCard
	CardKinds
)

// CardStats describe a card. It builds a Tower, or else posts a troop with the other numbers.
type CardStats struct {
	Tower Tier
	// A troop's damage grows with the attack's might, so that it matters in any wave.
	Weapon
	Health, Waves int
	Price         Gold
	// Drawn and Won are the card's weights in the deck and among the prizes for kills.
	Drawn, Won int
}

// Cards holds each card's numbers.
var Cards = [CardKinds]CardStats{
	ArchersCard:   {Tower: Archers1, Drawn: 3, Won: 1},
	MagesCard:     {Tower: Mages1, Drawn: 3, Won: 1},
	ArtilleryCard: {Tower: Artillery1, Drawn: 2, Won: 1},
	SoldiersCard:  {Weapon: Weapon{Damage: 2, Period: 1, Range: 1}, Health: 20, Waves: 1, Price: 3, Drawn: 4},
	BowmenCard:    {Weapon: Weapon{Damage: 3, Period: 1, Range: 2}, Health: 6, Waves: 1, Price: 3, Drawn: 3},
	SorcerersCard: {Weapon: sorcery, Health: 6, Waves: 1, Price: 4, Drawn: 3},
	HeroCard:      {Weapon: Weapon{Damage: 4, Period: 1, Range: 1, Pierces: true}, Health: 30, Waves: 3},
}

var sorcery = Weapon{Damage: 3, Period: 3, Range: 2, Pierces: true, Area: true}
