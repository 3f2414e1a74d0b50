package state

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// A Stage is how far a newcomer has come.
type Stage int

// The stages: before the guided raid ends, before the gift is chosen, and after.
const (
	Arriving Stage = iota
	Choosing
	Settled
)

// A Save is what a player has besides their base and their goods.
type Save struct {
	Stage Stage `cbor:",omitempty"`
	// Last is the raid that the player last started or took over.
	Last route.Slot `cbor:",omitzero"`
	Seen games.Day  `cbor:",omitempty"`
	// Cleared tells that a squad of their own has cleared a level.
	Cleared bool `cbor:",omitempty"`
	// Badges has a bit for each of the Tower's squads that they have passed.
	Badges uint16 `cbor:",omitempty"`
	// Cups holds the latest tournaments that they have won.
	Cups []Cup `cbor:",omitempty"`
	// Crystals is what their clones have handed in during CrystalsWeek.
	Crystals     int        `cbor:",omitempty"`
	CrystalsWeek games.Week `cbor:",omitempty"`
	Job          *Job       `cbor:",omitempty"`
	// Habit is the kind of the last job, plus one.
	Habit int            `cbor:",omitempty"`
	Lots  []route.LotKey `cbor:",omitempty"`

	Guild GuildID `cbor:",omitempty"`
	// Applied is the guild whose answer they wait for.
	Applied GuildID `cbor:",omitempty"`
	// Excluded is set while the player may not be ranked.
	Excluded bool `cbor:",omitempty"`
}

// A Cup is the trophy of one tournament.
type Cup struct {
	Size   rules.Size
	Opened games.Day
}

// A Job is work for the Den that is under way.
type Job struct {
	Kind int
	Ends time.Time
	Dice dice.Dice `json:"-" cbor:"Dice"`
}

// SaveOf returns where a player's save is stored. Change it through UpdateSave.
func SaveOf(p games.PlayerID) games.Record[Save] { return games.Record[Save](p.Key("portal/save")) }

// UpdateSave reads, changes and writes a save in one step, unless the player has deleted their account.
// Saves change only this way, so that no older copy overwrites a newer. The change must only set fields.
func UpdateSave(w games.World, p games.PlayerID, change func(*Save)) {
	if s, found := SaveOf(p).Get(w); found {
		change(&s)
		SaveOf(p).Put(w, s)
	}
}

// WithAccounts leaves out the shares of those who have deleted their accounts, or are banned.
func WithAccounts(r games.Reader, shares []rules.Share) []rules.Share {
	return slices.DeleteFunc(slices.Clone(shares), func(s rules.Share) bool {
		_, found := SaveOf(games.PlayerID(s.Sponsor)).Get(r)
		return !found || r.Banned(games.PlayerID(s.Sponsor))
	})
}

// PrizeShares is WithAccounts without those who may not be ranked.
func PrizeShares(r games.Reader, shares []rules.Share) []rules.Share {
	return slices.DeleteFunc(WithAccounts(r, shares), func(s rules.Share) bool {
		return SaveOf(games.PlayerID(s.Sponsor)).Value(r).Excluded
	})
}

// SplitShares divides a total among sponsors by their clones.
func SplitShares[N ~int](total N, shares []rules.Share) []N {
	weights := make([]int, len(shares))
	for i, share := range shares {
		weights[i] = share.Clones
	}
	return economy.Split(total, weights)
}
