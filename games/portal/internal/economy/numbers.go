// Package economy is the rules of all that happens at home in Portal squads: holdings, workshops, trade, rosters,
// the bill of a raid, the Den and prizes. Like package rules it has no store, clock or words. Its numbers are in this file.
package economy

import (
	"time"

	"gatehouse/games/portal/internal/rules"
)

// Basics are the treated goods of which the trader has a daily stock.
var Basics = []rules.Good{
	rules.Treated(rules.Knuckles), rules.Treated(rules.Knife), rules.Treated(rules.Pistol), rules.Clothes, rules.Pouch, rules.Rig,
}

// A Holding is the numbers of one tier.
type Holding struct {
	Plots int
	// Yield multiplies what its plots produce.
	Yield int
	// Members is how many a guild needs for a hall of this tier.
	Members int
	Cost    rules.Goods
}

// Holdings holds each tier's numbers.
var Holdings = [rules.Megapolis + 1]Holding{
	rules.Estate:    {3, 1, 1, rules.Goods{rules.Coin: 2_000, rules.Iron: 20, rules.Pearl: 150}},
	rules.Village:   {6, 2, 3, rules.Goods{rules.Coin: 5_000, rules.Iron: 50, rules.Pearl: 800}},
	rules.Town:      {10, 4, 6, rules.Goods{rules.Coin: 600_000, rules.Iron: 1_000, rules.Pearl: 50_000}},
	rules.Megapolis: {14, 8, 10, rules.Goods{rules.Coin: 2_000_000, rules.Iron: 20_000, rules.Pearl: 300_000}},
}

// A Plan is the numbers of one building.
type Plan struct {
	From rules.Tier
	Cost rules.Goods
	// Daily is what a plot of an estate produces in a day.
	Daily rules.Goods
	// Limit is the value of the weapons that a workshop treats in a day; 0 is none.
	Limit rules.Coins
	// Mending is what a workshop takes after every BatchesPerMending.
	Mending rules.Goods
}

// Plans holds each building's numbers.
var Plans = [rules.BuildingCount]Plan{
	rules.Farm: {
		From: rules.Estate, Cost: rules.Goods{rules.Coin: 1_000, rules.Iron: 10},
		Daily: rules.Goods{rules.Water: 20, rules.Leather: 80},
	},
	rules.Mine: {
		From: rules.Estate, Cost: rules.Goods{rules.Coin: 1_500, rules.Water: 20},
		Daily: rules.Goods{rules.Iron: 10, rules.Chrome: 2, rules.Nickel: 2},
	},
	rules.Saltworks: {From: rules.Estate, Cost: rules.Goods{rules.Coin: 1_000, rules.Iron: 15}, Daily: rules.Goods{rules.Salt: 30}},
	rules.Laboratory: {
		From: rules.Estate, Cost: rules.Goods{rules.Coin: 1_500, rules.Chrome: 3},
		Daily: rules.Goods{rules.Portalin: 2, rules.Elixir: 4, rules.Powder: 2},
	},
	rules.Forge: {
		From: rules.Village, Cost: rules.Goods{rules.Iron: 40, rules.Water: 30, rules.Chrome: 10, rules.Nickel: 10},
		Limit: rules.Gold, Mending: rules.Goods{rules.Iron: 20, rules.Chrome: 5, rules.Nickel: 5},
	},
	rules.GunShop: {
		From: rules.Town, Cost: rules.Goods{rules.Iron: 400, rules.Water: 100, rules.Chrome: 100, rules.Nickel: 100},
		Limit: 25 * rules.Gold, Mending: rules.Goods{rules.Iron: 200, rules.Chrome: 50, rules.Nickel: 50},
	},
	rules.SewingShop: {From: rules.Town, Cost: rules.Goods{rules.Iron: 100, rules.Leather: 1_000, rules.Nickel: 20}},
}

// Yields holds the percent of its pearls that a dungeon gives up to a squad's first, second and later transfers of a day.
var Yields = [...]int{100, 100, 50, 5}

// A Job is timed work for the Den.
type Job struct {
	Takes       time.Duration
	Authority   int
	Pay         rules.Coins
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

// An Allowance is the face value that a guild's member may draw from its chest in a day.
type Allowance struct{ Withdrawals, Spending rules.Coins }

// The allowances. The leader has no limit.
var (
	MemberAllowance  = Allowance{Withdrawals: 2_000, Spending: 60_000}
	OfficerAllowance = Allowance{Withdrawals: 20_000, Spending: 500_000}
)

// Home.
const (
	AccrualHours      = 48
	BatchesPerMending = 100
	// MaxBatch is the most times that a recipe is made in one batch.
	MaxBatch = 50
	// MaxClones fills all four squads, with a dozen to spare.
	MaxClones                 = 100
	ClonePrice    rules.Coins = 1_500
	StarterPasses             = 12
)

// Guilds.
const (
	MaxMembers                = 30
	FoundingPrice rules.Coins = 1_000
	FreeClones                = 2
	MaxSponsored              = 10
	// HallPercent of the usual cost is what a hall's tiers and portals take.
	// Its village and its Medium portal take YoungHallPercent, so that newcomers can pool for them.
	HallPercent      = 30
	YoungHallPercent = 10
	HelmIdle         = 5 * time.Minute
	AbsentDays       = 14
)
