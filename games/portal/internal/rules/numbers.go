// Package rules is Portal squads without a store, a clock or words: goods,
// holdings, clones, raids, relics, encounters and prizes. Its general numbers are in this file.
package rules

import "time"

// Money and trade.
const (
	Gold Coins = 10_000
	// TraderPercent of the face value is what the trader pays.
	TraderPercent = 60
	// A lot's price lies between these percents of its face value. The lowest is
	// above the trader's, so that nothing can be bought and sold on at a profit.
	LowestPercent    = 70
	HighestPercent   = 150
	MarketFeePercent = 5
	MaxLots          = 8
	LotDays          = 7
	// MaxTrade bounds one trade, in a good's smallest units.
	MaxTrade = 1_000_000
	// YoungLimit is the worth of goods that a young account can pass on in a day.
	YoungLimit Coins = 3_000
	// RuinedBelow is the worth of stores under which the Tower lends a raid to whoever cannot pay for one.
	RuinedBelow Coins = 2 * Gold
)

// faces holds the face value of the smallest unit of each good that is not made in a workshop.
var faces = [GoodCount]Coins{
	Coin: 1, Pearl: 10, Salt: 20, Water: 7, Portalin: 300, Leather: 5, Iron: 20, Chrome: 150, Nickel: 120,
	Powder: 30, Elixir: 50, Round: 5, Vest: 300,
	Knuckles: Gold / 10, Knife: Gold / 5, Club: Gold * 2 / 5, Axe: Gold * 7 / 10, Sabre: Gold,
	Pistol: Gold, Revolver: 3 * Gold, Shotgun: 7 * Gold, Rifle: 14 * Gold, MachineGun: 25 * Gold,
}

// Fare is what one clone uses up in a squad's first transfer of a day.
var Fare = Goods{Salt: 5, Water: 1, Portalin: 1, Pearl: 10}

// Basics are the treated goods of which the trader has a daily stock.
var Basics = []Good{Treated(Knuckles), Treated(Knife), Treated(Pistol), Clothes, Pouch, Rig}

// A Portal is the numbers of one size.
type Portal struct {
	Fewest, Most int // clones; a band has Most enemies
	Tier         Tier
	Authority    int
	FundPercent  int
	Cost         Goods
}

// Portals holds each size's numbers.
var Portals = [SizeCount]Portal{
	Small:  {1, 3, Estate, 3_000, 30, Goods{Iron: 5, Water: 10, Portalin: 3, Chrome: 3, Nickel: 3, Pearl: 50}},
	Medium: {4, 10, Village, 10_000, 40, Goods{Iron: 30, Water: 50, Portalin: 20, Chrome: 20, Nickel: 20, Pearl: 1_200}},
	Large:  {11, 25, Town, 25_000, 50, Goods{Iron: 500, Water: 800, Portalin: 400, Chrome: 400, Nickel: 400, Pearl: 24_000}},
	Great:  {26, 50, Megapolis, 50_000, 60, Goods{Iron: 10_000, Water: 15_000, Portalin: 20_000, Chrome: 20_000, Nickel: 20_000, Pearl: 800_000}},
}

// A Holding is the numbers of one tier.
type Holding struct {
	Plots int
	// Yield multiplies what its plots produce.
	Yield int
	// Members is how many a guild needs for a hall of this tier.
	Members int
	Cost    Goods
}

// Holdings holds each tier's numbers.
var Holdings = [Megapolis + 1]Holding{
	Estate:    {3, 1, 1, Goods{Coin: 2_000, Iron: 20, Pearl: 150}},
	Village:   {6, 2, 3, Goods{Coin: 5_000, Iron: 50, Pearl: 600}},
	Town:      {10, 4, 6, Goods{Coin: 300_000, Iron: 1_000, Pearl: 30_000}},
	Megapolis: {14, 8, 10, Goods{Coin: 2_000_000, Iron: 20_000, Pearl: 300_000}},
}

// A Plan is the numbers of one building.
type Plan struct {
	From Tier
	Cost Goods
	// Daily is what a plot of an estate produces in a day.
	Daily Goods
	// Limit is the value of the weapons that a workshop treats in a day; 0 is none.
	Limit Coins
	// Mending is what a workshop takes after every BatchesPerMending.
	Mending Goods
}

// Plans holds each building's numbers.
var Plans = [BuildingCount]Plan{
	Farm:       {From: Estate, Cost: Goods{Coin: 1_000, Iron: 10}, Daily: Goods{Water: 20, Leather: 80}},
	Mine:       {From: Estate, Cost: Goods{Coin: 1_500, Water: 20}, Daily: Goods{Iron: 10, Chrome: 2, Nickel: 2}},
	Saltworks:  {From: Estate, Cost: Goods{Coin: 1_000, Iron: 15}, Daily: Goods{Salt: 30}},
	Laboratory: {From: Estate, Cost: Goods{Coin: 1_500, Chrome: 3}, Daily: Goods{Portalin: 2, Elixir: 4, Powder: 2}},
	Forge: {
		From: Village, Cost: Goods{Iron: 40, Water: 30, Chrome: 10, Nickel: 10},
		Limit: Gold, Mending: Goods{Iron: 20, Chrome: 5, Nickel: 5},
	},
	GunShop: {
		From: Town, Cost: Goods{Iron: 400, Water: 100, Chrome: 100, Nickel: 100},
		Limit: 25 * Gold, Mending: Goods{Iron: 200, Chrome: 50, Nickel: 50},
	},
	SewingShop: {From: Town, Cost: Goods{Iron: 100, Leather: 1_000, Nickel: 20}},
}

// Home.
const (
	AccrualHours      = 48
	BatchesPerMending = 100
	// MaxBatch is the most times that a recipe is made in one batch.
	MaxBatch = 50
	// MaxClones fills all four squads, with a dozen to spare.
	MaxClones        = 100
	ClonePrice Coins = 1_500
	// MemberAuthority is what each clone needs under a robber. The Den vouches for the rest at a coin a point.
	MemberAuthority = 500
	StarterPasses   = 12
	StarterElixirs  = 3
)

// Recipes lists what the workshops make. A made good's face value is that of what went into it.
var Recipes = append(treatments(),
	Recipe{SewingShop, Pouch, 1, Goods{Leather: 10, Portalin: 1, Pearl: 10}},
	Recipe{SewingShop, Rig, 1, Goods{Vest: 2, Portalin: 2, Pearl: 20}},
	Recipe{SewingShop, Clothes, 1, Goods{Vest: 1, Portalin: 1, Pearl: 10}},
	Recipe{GunShop, Round, 100, Goods{Iron: 10, Powder: 10}},
)

// Treating a weapon takes pearlsPerStep pearls and one portalin for each step of its value.
const (
	pearlsPerStep = 10
	meleeStep     = Gold / 10
	firearmStep   = Gold
)

// A Weapon is the numbers of an untreated weapon.
type Weapon struct{ Damage, Durability int }

var weapons = [WeaponCount]Weapon{
	{14, 600}, {18, 1_000}, {24, 1_600}, {31, 2_400}, {40, 3_000},
	{48, 1_600}, {58, 2_400}, {70, 3_600}, {84, 4_800}, {100, 6_000},
}

// Gear and training.
const (
	fistDamage     = 9
	PouchRounds    = 100
	PouchTransfers = 100
	RigElixirs     = 10
	RigUses        = 100
	ClothesWear    = 200
	ClothesPercent = 25 // of damage stopped
	ElixirPercent  = 30 // of health restored
	thirstPercent  = 25 // of health, below which a clone drinks

	MaxRank           = 20
	accuracyPerRank   = 20 // times the rank squared
	initiativePerStep = 8
	baseHealth        = 100
	healthPerRank     = 12
	damagePerRank     = 8 // percent
	baseHitPercent    = 75
	HitTraining       = 2
	MissTraining      = 1
	TrainedRounds     = 3
	authorityPerFight = 5

	// A fight wears each thing that was used by one point, with this chance.
	wearPercent, wearPercentPerLevel = 30, 3
	healthPerCoin                    = 2
	revivalPerRank                   = 20
)

// The dungeon.
const (
	Levels = 20
	// FirstGoldLevel is where the squad comes to the surface.
	FirstGoldLevel = 11
	// Pearls for each level and clone.
	ChestPearls      = 12
	BladeChestPearls = 16
	DepositPearls    = 6
	SecretPearls     = 4
	// RedrawPearls is the price of a new draw of relics, which doubles with each.
	RedrawPearls = 4

	findPercent = 25
	// VentPercent of its health is what an eruption costs the squad.
	VentPercent = 12
	// A fight is safe if it should cost less than this percent of the squad's full health.
	safePercent = 10
	// A level is outgrown if plain orders beat a band for less than this percent.
	outgrownPercent = 8
	// roleAccuracy is where a clone learns its role: after about two fights.
	roleAccuracy = 8
)

// Yields holds the percent of its pearls that a dungeon gives up to a squad's first, second and later transfers of a day.
var Yields = [...]int{100, 100, 50, 5}

// A Job is timed work for the Den.
type Job struct {
	Takes       time.Duration
	Authority   int
	Pay         Coins
	RiskPercent int
}

// Jobs lists what the Den offers.
var Jobs = []Job{{time.Hour, 100, 100, 5}, {4 * time.Hour, 400, 300, 15}, {16 * time.Hour, 1_600, 900, 25}}

// The Den.
const (
	// Authority is gained in full up to fullGainUpTo, and then ever more slowly.
	fullGainUpTo, gainEase = 8_000, 6_000
	pitPointsPerAuthority  = 20
	PitCap                 = 400
)

// Tournaments.
const (
	FewestPlaces   = 10
	MostPlaces     = 100
	squadsPerPlace = 5
)

// RivalLevels holds how deep each of the Tower's own squads goes in a week.
var RivalLevels = [...]int{3, 7, 12}

// Guilds.
const (
	MaxMembers          = 30
	FoundingPrice Coins = 1_000
	FreeClones          = 2
	MaxSponsored        = 10
	// HallPercent of the usual cost is what a hall's tiers and portals take.
	// Its village and its Medium portal take YoungHallPercent, so that newcomers can pool for them.
	HallPercent      = 30
	YoungHallPercent = 10
	HelmIdle         = 5 * time.Minute
	AbsentDays       = 14
)

// An Allowance is the face value that a guild's member may draw from its chest in a day.
type Allowance struct{ Withdrawals, Spending Coins }

// The allowances. The leader has no limit.
var (
	MemberAllowance  = Allowance{Withdrawals: 2_000, Spending: 60_000}
	OfficerAllowance = Allowance{Withdrawals: 20_000, Spending: 500_000}
)
