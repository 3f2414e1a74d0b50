package economy

import (
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/rules"
)

// A Trip is a raid that is being planned.
type Trip struct {
	Size rules.Size
	// Lean buys nothing but healing and the fare.
	Lean bool
	// Forage, if set, is the cleared level on which an unranked raid starts.
	Forage int
	// Omen is the week's. A forager is spared it.
	Omen rules.Omen
}

// Fares returns how many single fares a squad's next transfer costs.
func (b *Base) Fares(size rules.Size) int {
	return len(b.Roster(size)) * (b.Squads[size].Transfers + 1)
}

// Yield returns the percent of its pearls that the dungeon gives up to a squad's next transfer.
func (b *Base) Yield(size rules.Size) int {
	return Yields[min(b.Squads[size].Transfers, len(Yields)-1)]
}

// FundShare returns what so many single fares add to a tournament's fund.
func FundShare(size rules.Size, fares int) rules.Coins {
	return rules.Fare.Worth() * rules.Coins(fares*rules.Portals[size].FundPercent) / 100
}

// Ready returns why a squad cannot set out, whatever it pays.
func (b *Base) Ready(t Trip) error {
	if !t.Size.Valid() || !b.Portals[t.Size] {
		return rules.ErrNotNow
	}
	switch squad, portal := &b.Squads[t.Size], &rules.Portals[t.Size]; {
	case squad.Away:
		return rules.Reason{Name: "away"}
	case squad.Exploring():
		return rules.Reason{Name: "exploring"}
	case t.Forage < 0 || t.Forage > squad.Progress.Deepest:
		return rules.ErrNotNow
	case t.Forage > 0 && squad.Foraged:
		return rules.Reason{Name: "foraged"}
	case !b.Leads(t.Size):
		return rules.Reason{Name: "lead", N: portal.Authority}
	case len(b.Roster(t.Size)) < portal.Fewest:
		return rules.Reason{Name: "few", N: portal.Fewest}
	}
	return nil
}

// Depart prepares a squad, pays its fare and sends it through the portal.
func (b *Base) Depart(t Trip, maps rules.Atlas, luck dice.Dice) (*rules.Raid, error) {
	if err := b.Ready(t); err != nil {
		return nil, err
	}
	roster, need := b.Prepare(t)
	if err := b.Pay(need); err != nil {
		return nil, err
	}
	squad := &b.Squads[t.Size]
	raid := &rules.Raid{
		Size: t.Size, Roster: roster, Atlas: maps, Dice: luck, Fares: b.Fares(t.Size), Progress: squad.Progress, Looted: squad.Looted,
	}
	raid.Depleted, raid.Look = 100-b.Yield(t.Size), b.Wardrobe.Look
	raid.Omen = t.Omen
	if t.Forage > 0 {
		squad.Foraged, raid.Omen = true, 0
		raid.Kind, raid.Progress = rules.Foraging, rules.Progress{
			Passed: t.Forage - 1, Deepest: squad.Progress.Deepest, Relics: squad.Progress.Relics,
		}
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
	raid.Enter(b.Today.Day)
	return raid, nil
}

// Return takes a raid's clones and progress back. Its haul is for the caller to hand out.
func (b *Base) Return(r *rules.Raid) {
	if r.Borrowed() {
		return
	}
	squad := &b.Squads[r.Size]
	squad.Away, squad.Looted = false, r.Looted
	if r.Bands > 0 && (b.RaidDays == 0 || b.Raided != b.Today.Day) {
		b.RaidDays, b.Raided = b.RaidDays+1, b.Today.Day
	}
	if r.Kind == rules.Ranked {
		squad.Progress = r.Progress
		squad.Crystals += r.Crystals
	}
	b.update(r.Roster)
}

func (b *Base) update(roster rules.Roster) {
	for _, c := range roster {
		// Clones are kept in the order of their numbers.
		if i, found := slices.BinarySearchFunc(b.Clones, c.Number, func(c rules.Clone, n int) int { return c.Number - n }); found {
			c.Sponsor = b.Clones[i].Sponsor
			b.Clones[i] = c
		}
	}
}
