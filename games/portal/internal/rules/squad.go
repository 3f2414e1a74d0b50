package rules

import (
	"cmp"
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// A Season is the number of a tournament among those of its size, from 1.
type Season int

// Progress is how far a squad has come in its tournament.
type Progress struct {
	Lap int `cbor:",omitempty"`
	// Passed counts the levels behind the squad in this lap, and Deepest in its best.
	Passed  int `cbor:",omitempty"`
	Deepest int `cbor:",omitempty"`
	// Floor is the level that the squad is on, once it has been there.
	Floor *dungeon.Floor `cbor:",omitempty"`

	Relics Relics `cbor:",omitempty"`
	// Owed counts the relics still to be picked, and Offer is what the next is picked from.
	Owed  int    `cbor:",omitempty"`
	Offer Relics `cbor:",omitempty"`
	// Redraws counts the new draws paid for since the last pick.
	Redraws int             `cbor:",omitempty"`
	Tools   [ToolSlots]Tool `cbor:",omitzero"`
}

// Level returns the level that the squad is on.
func (p Progress) Level() int { return p.Passed + 1 }

// Looted holds, for each level, a bit for each kind of loot that has paid on one day.
type Looted struct {
	Day    Day
	Levels [Levels]uint8
}

// A Squad is the state of a base's squad of one size. Its clones are those whose Post it is.
type Squad struct {
	Season Season `cbor:",omitempty"`
	// Locked is set by the first raid of a tournament.
	Locked   bool     `cbor:",omitempty"`
	Away     bool     `cbor:",omitempty"`
	Crystals int      `cbor:",omitempty"`
	Progress Progress `cbor:",omitzero"`

	Day       Day    `cbor:",omitempty"`
	Transfers int    `cbor:",omitempty"`
	Foraged   bool   `cbor:",omitempty"`
	Looted    Looted `cbor:",omitzero"`
}

func (s *Squad) startDay(day Day) {
	if s.Day != day {
		s.Day, s.Transfers, s.Foraged = day, 0, false
	}
}

// Join moves a squad that is at home on to a tournament: a new one frees its roster and starts on level 1.
func (s *Squad) Join(season Season) {
	if s.Season != season && !s.Away {
		s.Season, s.Locked, s.Crystals, s.Progress = season, false, 0, Progress{}
	}
}

// Roster returns a copy of the clones of a squad.
func (b *Base) Roster(size Size) (roster Roster) {
	for i := range b.Clones {
		if b.Clones[i].Serves(size) {
			roster = append(roster, b.Clones[i])
		}
	}
	return roster
}

// Vacancies returns how many more clones a squad can take now.
func (b *Base) Vacancies(size Size) int {
	if !b.Portals[size] || b.Squads[size].Locked {
		return 0
	}
	return Portals[size].Most - len(b.Roster(size))
}

// Admit numbers a new clone, and puts it into a squad if that has room, or else into the reserve.
func (b *Base) Admit(c Clone, size Size) {
	b.Grown++
	c.Number = b.Grown
	if b.Vacancies(size) > 0 {
		c.Post = int(size) + 1
	}
	b.Clones = append(b.Clones, c)
}

// Bound reports whether a clone is on a roster that is locked.
func (b *Base) Bound(c Clone) bool { return c.Post > 0 && b.Squads[c.Post-1].Locked }

// Toggle takes a clone out of a squad, or into it from wherever it is.
func (b *Base) Toggle(size Size, number int) error {
	i := slices.IndexFunc(b.Clones, func(c Clone) bool { return c.Number == number })
	switch {
	case i < 0 || !b.Portals[size]:
		return ErrNotNow
	case b.Squads[size].Locked || b.Bound(b.Clones[i]):
		return Reason{Name: "locked"}
	case b.Clones[i].Serves(size):
		b.Clones[i].Post = 0
	case b.Vacancies(size) == 0:
		return Reason{"full", Portals[size].Most}
	default:
		b.Clones[i].Post = int(size) + 1
	}
	return nil
}

// Available returns the indexes of the clones that Fill would add: the best
// trained of the reserve and of smaller squads that are not locked.
func (b *Base) Available(size Size) (free []int) {
	for i, c := range b.Clones {
		if c.Post <= int(size) && !b.Bound(c) {
			free = append(free, i)
		}
	}
	slices.SortStableFunc(free, func(i, j int) int { return cmp.Compare(b.Clones[j].Accuracy, b.Clones[i].Accuracy) })
	return free[:min(len(free), b.Vacancies(size))]
}

// Fill adds the available clones to a squad.
func (b *Base) Fill(size Size) {
	for _, i := range b.Available(size) {
		b.Clones[i].Post = int(size) + 1
	}
}

// Proposal returns the numbers of the clones that make a sound roster: the best trained of those
// who are free to serve, each counted for less the more of its calling are in already. A hall takes from its sponsors in turn.
func (b *Base) Proposal(size Size) (numbers []int) {
	free := slices.DeleteFunc(slices.Clone(b.Clones), func(c Clone) bool { return c.Post > int(size)+1 || b.Bound(c) })
	var taken [combat.RoleCount]int
	given := map[Sponsor]int{}
	worth := func(c Clone) int {
		surplus := taken[c.Calling()] * combat.SkillSlots / max(combat.SkillSlots, Portals[size].Most)
		return ((c.Rank()+1)*100-150*surplus)*1_000 + min(c.Accuracy/100, 999)
	}
	for len(free) > 0 && len(numbers) < Portals[size].Most {
		best := slices.MaxFunc(free, func(a, b Clone) int { return cmp.Or(given[b.Sponsor]-given[a.Sponsor], worth(a)-worth(b)) })
		given[best.Sponsor]++
		taken[best.Calling()]++
		numbers = append(numbers, best.Number)
		free = slices.DeleteFunc(free, func(c Clone) bool { return c.Number == best.Number })
	}
	slices.Sort(numbers)
	return numbers
}

// Propose makes the Proposal a squad's roster.
func (b *Base) Propose(size Size) error {
	if b.Squads[size].Locked {
		return Reason{Name: "locked"}
	}
	numbers := b.Proposal(size)
	for i := range b.Clones {
		switch c := &b.Clones[i]; {
		case slices.Contains(numbers, c.Number):
			c.Post = int(size) + 1
		case c.Serves(size):
			c.Post = 0
		}
	}
	return nil
}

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

// Dismiss removes the clones whose sponsors are gone, except from rosters that are locked.
func (b *Base) Dismiss(gone func(Sponsor) bool) {
	b.Clones = slices.DeleteFunc(b.Clones, func(c Clone) bool { return !b.Bound(c) && gone(c.Sponsor) })
}

// Sponsored returns how many of the base's clones a player sponsors.
func (b *Base) Sponsored(s Sponsor) (clones int) {
	for i := range b.Clones {
		if b.Clones[i].Sponsor == s {
			clones++
		}
	}
	return clones
}
