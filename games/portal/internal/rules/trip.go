package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
)

// A Trip is a raid that is being planned.
type Trip struct {
	Size Size
	// Lean buys nothing but healing and the fare.
	Lean bool
	// Forage, if set, is the cleared level on which an unranked raid starts.
	Forage int
	// Omen is the week's. A forager is spared it.
	Omen Omen
}

// Fares returns how many single fares a squad's next transfer costs.
func (b *Base) Fares(size Size) int { return len(b.Roster(size)) * (b.Squads[size].Transfers + 1) }

// Yield returns the percent of its pearls that the dungeon gives up to a squad's next transfer.
func (b *Base) Yield(size Size) int { return Yields[min(b.Squads[size].Transfers, len(Yields)-1)] }

// FundShare returns what so many single fares add to a tournament's fund.
func FundShare(size Size, fares int) Coins {
	return Fare.Worth() * Coins(fares*Portals[size].FundPercent) / 100
}

// Ready returns why a squad cannot set out, whatever it pays.
func (b *Base) Ready(t Trip) error {
	if !t.Size.Valid() || !b.Portals[t.Size] {
		return ErrNotNow
	}
	switch squad, portal := &b.Squads[t.Size], &Portals[t.Size]; {
	case squad.Away:
		return Reason{Name: "away"}
	case t.Forage < 0 || t.Forage > squad.Progress.Deepest:
		return ErrNotNow
	case t.Forage > 0 && squad.Foraged:
		return Reason{Name: "foraged"}
	case !b.Leads(t.Size):
		return Reason{"lead", portal.Authority}
	case len(b.Roster(t.Size)) < portal.Fewest:
		return Reason{"few", portal.Fewest}
	}
	return nil
}

// Depart prepares a squad, pays its fare and sends it through the portal.
func (b *Base) Depart(t Trip, maps Atlas, luck dice.Dice) (*Raid, error) {
	if err := b.Ready(t); err != nil {
		return nil, err
	}
	roster, need := b.Prepare(t)
	if err := b.Pay(need); err != nil {
		return nil, err
	}
	squad := &b.Squads[t.Size]
	raid := &Raid{Size: t.Size, Roster: roster, Atlas: maps, Dice: luck, Fares: b.Fares(t.Size), Progress: squad.Progress, Looted: squad.Looted}
	raid.Depleted, raid.Look = 100-b.Yield(t.Size), b.Wardrobe.Look
	raid.Omen = t.Omen
	if t.Forage > 0 {
		squad.Foraged, raid.Omen = true, 0
		raid.Kind, raid.Progress = Foraging, Progress{Passed: t.Forage - 1, Deepest: squad.Progress.Deepest, Relics: squad.Progress.Relics}
		raid.Atlas.Seed ^= luck
	}
	for i := range roster {
		if c := &roster[i]; c.Rounds > 0 {
			c.Pouch = max(0, c.Pouch-1)
		}
	}
	squad.Locked, squad.Away = true, true
	squad.Transfers++
	b.update(roster)
	raid.begin(b.Today.Day)
	return raid, nil
}

// Lend returns a raid with three of the Tower's clones: the guided first one, or a ruined player's bare one.
func Lend(kind Kind, maps Atlas, luck dice.Dice, day Day) *Raid {
	raid := &Raid{Kind: kind, Atlas: maps, Dice: luck}
	for number := range Portals[Small].Most {
		clone := Clone{}
		if kind == Guided {
			clone = Recruit()
			clone.Accuracy, clone.Elixirs = accuracyFor(1), RigElixirs
		}
		clone.Number = number + 1
		raid.Roster = append(raid.Roster, clone)
	}
	if kind == Guided {
		raid.Progress.Floor = dungeon.Lesson()
	}
	raid.begin(day)
	return raid
}

// Return takes a raid's clones and progress back. Its haul is for the caller to hand out.
func (b *Base) Return(r *Raid) {
	if r.Borrowed() {
		return
	}
	squad := &b.Squads[r.Size]
	squad.Away, squad.Looted = false, r.Looted
	if r.Kind == Ranked {
		squad.Progress = r.Progress
		squad.Crystals += r.Crystals
	}
	b.update(r.Roster)
}

func (b *Base) update(roster Roster) {
	for _, c := range roster {
		// Clones are kept in the order of their numbers.
		if i, found := slices.BinarySearchFunc(b.Clones, c.Number, func(c Clone, n int) int { return c.Number - n }); found {
			c.Sponsor = b.Clones[i].Sponsor
			b.Clones[i] = c
		}
	}
}
