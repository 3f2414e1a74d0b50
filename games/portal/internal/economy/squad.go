package economy

import (
	"cmp"
	"slices"

	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/rules"
)

// A Season is the number of a tournament among those of its size, from 1.
type Season int

// A Squad is the state of a base's squad of one size. Its clones are those whose Post it is.
type Squad struct {
	Season Season `cbor:",omitempty"`
	// Locked is set by the first raid of a tournament.
	Locked bool `cbor:",omitempty"`
	// Picked tells that somebody chose the roster clone by clone, so it is left as it is.
	Picked bool `cbor:",omitempty"`
	Away   bool `cbor:",omitempty"`
	// Raid is the id of its latest raid, by which a repair tells that from an earlier one.
	Raid     int            `cbor:",omitempty" json:"-"`
	Crystals int            `cbor:",omitempty"`
	Progress rules.Progress `cbor:",omitzero"`
	// Best is the deepest level that it cleared in earlier tournaments.
	Best int `cbor:",omitempty"`
	// Expedition is the one that is under way, or else the last.
	Expedition *Expedition `cbor:",omitempty"`

	Day       rules.Day    `cbor:",omitempty"`
	Transfers int          `cbor:",omitempty"`
	Foraged   bool         `cbor:",omitempty"`
	Looted    rules.Looted `cbor:",omitzero"`
}

func (s *Squad) startDay(day rules.Day) {
	if s.Day != day {
		s.Day, s.Transfers, s.Foraged = day, 0, false
	}
}

// Join moves a squad that is at home on to a tournament: a new one frees its roster and starts on level 1.
func (s *Squad) Join(season Season) {
	if s.Season != season && !s.Away {
		s.Best = s.Record()
		s.Season, s.Locked, s.Crystals, s.Progress = season, false, 0, rules.Progress{}
	}
}

// Fixed reports whether the squad's roster cannot be changed now.
func (s *Squad) Fixed() bool { return s.Locked || s.Exploring() }

// whyFixed is the reason for a roster that is Fixed.
func (s *Squad) whyFixed() error {
	if s.Locked {
		return rules.Reason{Name: "locked"}
	}
	return rules.Reason{Name: "exploring"}
}

// Roster returns a copy of the clones of a squad.
func (b *Base) Roster(size rules.Size) (roster rules.Roster) {
	for i := range b.Clones {
		if b.Clones[i].Serves(size) {
			roster = append(roster, b.Clones[i])
		}
	}
	return roster
}

// Vacancies returns how many more clones a squad can take now.
func (b *Base) Vacancies(size rules.Size) int {
	if !b.Portals[size] || b.Squads[size].Fixed() {
		return 0
	}
	return rules.Portals[size].Most - len(b.Roster(size))
}

// Admit numbers a new clone, and puts it into a squad if that has room, or else into the reserve.
func (b *Base) Admit(c rules.Clone, size rules.Size) {
	b.Grown++
	c.Number = b.Grown
	if b.Vacancies(size) > 0 {
		c.Post = int(size) + 1
	}
	b.Clones = append(b.Clones, c)
}

// Bound reports whether a clone is on a roster that is Fixed.
func (b *Base) Bound(c rules.Clone) bool { return c.Post > 0 && b.Squads[c.Post-1].Fixed() }

// Toggle takes a clone out of a squad, or into it from wherever it is.
func (b *Base) Toggle(size rules.Size, number int) error {
	i := slices.IndexFunc(b.Clones, func(c rules.Clone) bool { return c.Number == number })
	switch {
	case i < 0 || !b.Portals[size]:
		return rules.ErrNotNow
	case b.Squads[size].Fixed():
		return b.Squads[size].whyFixed()
	case b.Bound(b.Clones[i]):
		return b.Squads[b.Clones[i].Post-1].whyFixed()
	case b.Clones[i].Serves(size):
		b.Clones[i].Post = 0
	case b.Vacancies(size) == 0:
		return rules.Reason{Name: "full", N: rules.Portals[size].Most}
	default:
		b.Clones[i].Post = int(size) + 1
	}
	b.Squads[size].Picked = true
	return nil
}

// ShareOut evens out a hall's roster that nobody has picked or locked: a clone from the reserve takes
// the place of the least trained one of any sponsor who has at least two more in the squad.
func (b *Base) ShareOut(size rules.Size) {
	if b.Squads[size].Locked || b.Squads[size].Picked {
		return
	}
	for {
		roster, reserve := b.Roster(size), slices.DeleteFunc(slices.Clone(b.Clones), func(c rules.Clone) bool { return c.Post != 0 })
		if len(roster) == 0 || len(reserve) == 0 {
			return
		}
		serving := map[rules.Sponsor]int{}
		for _, c := range roster {
			serving[c.Sponsor]++
		}
		claim := func(a, b rules.Clone) int {
			return cmp.Or(serving[b.Sponsor]-serving[a.Sponsor], a.Accuracy-b.Accuracy, b.Number-a.Number)
		}
		in, out := slices.MaxFunc(reserve, claim), slices.MinFunc(roster, claim)
		if serving[out.Sponsor]-serving[in.Sponsor] < 2 {
			return
		}
		in.Post, out.Post = out.Post, 0
		b.update(rules.Roster{in, out})
	}
}

// Available returns the indexes of the clones that Fill would add: the best
// trained of the reserve and of smaller squads that are not locked.
func (b *Base) Available(size rules.Size) (free []int) {
	for i, c := range b.Clones {
		if c.Post <= int(size) && !b.Bound(c) {
			free = append(free, i)
		}
	}
	slices.SortStableFunc(free, func(i, j int) int { return cmp.Compare(b.Clones[j].Accuracy, b.Clones[i].Accuracy) })
	return free[:min(len(free), b.Vacancies(size))]
}

// Fill adds the available clones to a squad.
func (b *Base) Fill(size rules.Size) {
	for _, i := range b.Available(size) {
		b.Clones[i].Post = int(size) + 1
	}
}

// Proposal returns the numbers of the clones that make a sound roster: the best trained of those
// who are free to serve, each counted for less the more of its role are in already. A hall takes from its sponsors in turn.
func (b *Base) Proposal(size rules.Size) (numbers []int) {
	free := slices.DeleteFunc(slices.Clone(b.Clones), func(c rules.Clone) bool { return c.Post > int(size)+1 || b.Bound(c) })
	var taken [combat.RoleCount]int
	given := map[rules.Sponsor]int{}
	worth := func(c rules.Clone) int {
		surplus := taken[c.Role()] * combat.SkillSlots / max(combat.SkillSlots, rules.Portals[size].Most)
		return ((c.Rank()+1)*100-150*surplus)*1_000 + min(c.Accuracy/100, 999)
	}
	for len(free) > 0 && len(numbers) < rules.Portals[size].Most {
		best := slices.MaxFunc(free, func(a, b rules.Clone) int { return cmp.Or(given[b.Sponsor]-given[a.Sponsor], worth(a)-worth(b)) })
		given[best.Sponsor]++
		taken[best.Role()]++
		numbers = append(numbers, best.Number)
		free = slices.DeleteFunc(free, func(c rules.Clone) bool { return c.Number == best.Number })
	}
	slices.Sort(numbers)
	return numbers
}

// Propose makes the Proposal a squad's roster.
func (b *Base) Propose(size rules.Size) error {
	if b.Squads[size].Fixed() {
		return b.Squads[size].whyFixed()
	}
	numbers := b.Proposal(size)
	b.Squads[size].Picked = false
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

// Dismiss removes the clones whose sponsors are gone, except from rosters that are locked.
func (b *Base) Dismiss(gone func(rules.Sponsor) bool) {
	b.Clones = slices.DeleteFunc(b.Clones, func(c rules.Clone) bool { return !b.Bound(c) && gone(c.Sponsor) })
}

// Sponsored returns how many of the base's clones a player sponsors.
func (b *Base) Sponsored(s rules.Sponsor) int { return rules.Roster(b.Clones).Of(s) }
