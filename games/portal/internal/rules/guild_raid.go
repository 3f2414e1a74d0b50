package rules

import (
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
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

// Repayment returns the pearls of the haul that repay the raid's fare to a guild's chest.
// They are half of the haul at most, so that a raid which finds anything pays its members.
func (r *Raid) Repayment() int {
	fare, each := Fare.Worth()*Coins(r.Fares), Pearl.Face(1)
	return min(r.Pearls/2, int((fare+each-1)/each))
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
