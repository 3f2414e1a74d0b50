// Package rules is a raid of Portal squads without a store, a clock or words: goods, clones, the walk, fights,
// relics and encounters. A Raid needs no base. The general numbers are in this file.
package rules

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
	StarterElixirs = 3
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
	// MemberAuthority is what each clone needs under a robber. The Den vouches for the rest at a coin a point.
	MemberAuthority = 500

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
)
