package rules

import (
	"math"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
)

// A GuildRank is what a member may do.
type GuildRank int

// The ranks, from the lowest. They are stored, so their order stays.
const (
	Member GuildRank = iota
	Officer
	Leader
)

// A VaultTrophy is what a vault holds. Each region has two common ones, and then its chief's.
type VaultTrophy int

// TrophyKinds is how many different trophies there are.
const (
	regionTrophies             = 3
	TrophyKinds    VaultTrophy = regionTrophies * VaultTrophy(dungeon.RegionCount)
)

// TrophyOf returns the trophy in a level's vault.
func TrophyOf(level int, luck *dice.Dice) VaultTrophy {
	kind := regionTrophies - 1
	if !dungeon.HasChief(level) {
		kind = luck.Below(kind)
	}
	return VaultTrophy(int(dungeon.RegionOf(level))*regionTrophies + kind)
}

// monumentPearls times its height squared is what a monument has taken in all.
const monumentPearls = 100

// MonumentHeight returns how many stones high a monument of so many pearls is.
func MonumentHeight(pearls int) int { return int(math.Sqrt(float64(pearls / monumentPearls))) }

// MonumentPearls returns the pearls that a monument of a height takes in all.
func MonumentPearls(height int) int { return monumentPearls * height * height }

// An EmblemPart is one of the choices that make an Emblem.
type EmblemPart int

// The parts. They are stored, so their order stays.
const (
	EmblemShape EmblemPart = iota
	EmblemColour
	EmblemPattern
	EmblemSign
	EmblemParts
)

// EmblemChoices holds how many choices each part has.
var EmblemChoices = [EmblemParts]int{4, 7, 5, 10}

// An Emblem is a guild's choice for each part. The zero one is a plain shield.
type Emblem [EmblemParts]int

// Repayment returns the pearls of the haul that repay the raid's fare to a guild's chest.
func (r *Raid) Repayment() int {
	fare, each := Fare.Worth()*Coins(r.Fares), Pearl.Face(1)
	return min(r.Pearls, int((fare+each-1)/each))
}

// Perks returns the rules of the map that hold for the squad.
func (r *Raid) Perks() dungeon.Perks { return r.party().Perks }

// CarryHome adds a deposit to the haul, with a percent on top, and returns its pearls.
func (r *Raid) CarryHome(deposit dungeon.Spot, percent int) int {
	before, news := r.Pearls, len(r.News)
	r.take(deposit)
	r.News = r.News[:news]
	r.Pearls += (r.Pearls - before) * percent / 100
	return r.Pearls - before
}

// RaiseForElixir puts a fallen clone back on its feet, if the squad has an elixir for it.
func (r *Raid) RaiseForElixir() {
	if r.Roster.takeElixir(0) {
		r.Roster.raise(1)
	}
}

// vaultBit is a vault's among a level's Looted.
const vaultBit = 1 << 7

// VaultEmptied reports whether this level's vault has paid the squad today.
func (r *Raid) VaultEmptied() bool { return r.Looted.Levels[r.Progress.Passed]&vaultBit != 0 }

// EmptyVault notes that it has.
func (r *Raid) EmptyVault() { r.Looted.Levels[r.Progress.Passed] |= vaultBit }

// Of returns how many of the roster's clones a player sponsors.
func (r Roster) Of(s Sponsor) (clones int) {
	for i := range r {
		if r[i].Sponsor == s {
			clones++
		}
	}
	return clones
}
