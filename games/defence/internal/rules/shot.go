package rules

import "slices"

// A Spell is one of the attacker's, won in the quick event.
type Spell int

// The attacker's spells, in the order of their zones.
const (
	Heal   Spell = iota // heals the units that pass a post
	Blast               // destroys a tower
	Shield              // makes the first unit of a squad invulnerable
	SpellKinds
)

// StripCells fills two rows of buttons.
const StripCells = 10

// Drifts is the whole deck of the current.
var Drifts = []int{-2, -1, -1, 0, 0, 1, 1, 2}

// fewestDrifts is when the deck is made whole again, so that its last cards are never known.
const fewestDrifts = 4

// zones lists the cells of each spell in the order in which it grows over them.
var zones = [SpellKinds][]int{Heal: {1, 2, 0}, Blast: {5, 4}, Shield: {8, 7, 9}}

// A Strip is the quick event: a shot at three zones, against a current.
type Strip struct {
	Widths [SpellKinds]int
	// Deck holds the drifts that are left, in rising order; the dice pick the next.
	Deck []int
	// Aimed is the cell of the latest shot, and Shot this turn's.
	Aimed int
	Shot  *Shot `cbor:",omitempty"`
}

// A Shot is how a quick event went.
type Shot struct {
	Drift int
	Hit   bool
	Spell Spell
}

func newStrip() Strip {
	return Strip{Widths: [SpellKinds]int{Heal: 2, Blast: 1, Shield: 2}, Deck: Drifts, Aimed: StripCells / 2}
}

// Zone returns the spell whose zone holds a cell, if any.
func (s Strip) Zone(cell int) (Spell, bool) {
	for spell, width := range s.Widths {
		if slices.Contains(zones[spell][:width], cell) {
			return Spell(spell), true
		}
	}
	return 0, false
}

// Odds returns how many of the deck's drifts carry an aim into each zone.
func (s Strip) Odds(aim int) (odds [SpellKinds]int) {
	for _, drift := range s.Deck {
		if spell, hit := s.Zone(aim + drift); hit {
			odds[spell]++
		}
	}
	return odds
}

func (s *State) shoot(aim int) error {
	strip := &s.Strip
	switch {
	case !within(aim, StripCells):
		return foul(Senseless)
	case strip.Shot != nil:
		return foul(Spent)
	}
	card := s.Dice.Below(len(strip.Deck))
	shot := Shot{Drift: strip.Deck[card]}
	shot.Spell, shot.Hit = strip.Zone(aim + shot.Drift)
	if shot.Hit {
		s.Spells[shot.Spell]++
		strip.Widths[shot.Spell]--
	} else {
		for spell, cells := range zones {
			strip.Widths[spell] = min(strip.Widths[spell]+1, len(cells))
		}
	}
	strip.Deck = slices.Concat(strip.Deck[:card], strip.Deck[card+1:])
	if len(strip.Deck) < fewestDrifts {
		strip.Deck = Drifts
	}
	strip.Aimed, strip.Shot = aim, &shot
	return nil
}

// BestAim returns the cell that is likeliest to win a spell, and how many of the deck's drifts do so from there.
// Of equal cells it takes the one that is likeliest to win any spell.
func (s Strip) BestAim(spell Spell) (aim, hits int) {
	mostInAll := 0
	for cell := range StripCells {
		odds := s.Odds(cell)
		if all := count(odds[:]); odds[spell] > hits || odds[spell] == hits && all > mostInAll {
			aim, hits, mostInAll = cell, odds[spell], all
		}
	}
	return aim, hits
}

// WidestAim returns the cell that is likeliest to miss, which grows the zones, and how many of the deck's drifts miss from there.
func (s Strip) WidestAim() (aim, misses int) {
	for cell := range StripCells {
		odds := s.Odds(cell)
		if n := len(s.Deck) - count(odds[:]); n > misses {
			aim, misses = cell, n
		}
	}
	return aim, misses
}
