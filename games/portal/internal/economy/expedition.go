package economy

import (
	"time"

	"gatehouse/games/portal/internal/rules"
)

// A Length is a kind of expedition.
type Length struct {
	Takes  time.Duration
	Levels int
}

// Lengths lists the expeditions, the shorter first.
var Lengths = [...]Length{{8 * time.Hour, 2}, {20 * time.Hour, 4}}

// ExpeditionPercent is how much of a level's pearls a squad finds without its owner.
const ExpeditionPercent = 60

// levelPearls is what a level's two plain chests and its deposit hold, for each level and clone.
const levelPearls = 2*rules.ChestPearls + rules.DepositPearls

// An Expedition is a squad's trip without its owner. All of it is settled as it sets out.
type Expedition struct {
	// Length is an index of Lengths.
	Length int `cbor:",omitempty"`
	// Levels are those that it loots, the deepest first.
	Levels []int
	Pearls int
	// Ends is zero once the squad is back.
	Ends time.Time `cbor:",omitzero"`
}

// Exploring reports whether the squad is on an expedition.
func (s *Squad) Exploring() bool { return s.Expedition != nil && !s.Expedition.Ends.IsZero() }

// Record returns the deepest level that the squad has ever cleared.
func (s *Squad) Record() int { return max(s.Best, s.Progress.Deepest) }

// Reach returns how deep the squad goes alone. A new week has new maps, of which it knows its way through half.
func (s *Squad) Reach() int { return max(s.Progress.Deepest, (s.Best+1)/2) }

// Plan returns what an expedition would bring now: the deepest levels within reach that have paid nothing today.
func (b *Base) Plan(size rules.Size, length int) Expedition {
	squad, plan := &b.Squads[size], Expedition{Length: length}
	most := Lengths[length].Levels + b.Perk(Waystation)
	for level := squad.Reach(); level > 0 && len(plan.Levels) < most; level-- {
		if squad.Looted.Day != b.Today.Day || squad.Looted.Levels[level-1] == 0 {
			plan.Levels = append(plan.Levels, level)
			plan.Pearls += level * levelPearls * len(b.Roster(size))
		}
	}
	plan.Pearls = plan.Pearls * ExpeditionPercent * b.Yield(size) / (100 * 100)
	return plan
}

// CanExplore returns why a squad cannot go on an expedition, whatever it pays.
func (b *Base) CanExplore(size rules.Size) error {
	if err := b.Ready(Trip{Size: size}); err != nil {
		return err
	}
	switch {
	case b.Members > 0:
		return rules.ErrNotNow
	case b.Squads[size].Reach() == 0:
		return rules.Reason{Name: "unexplored"}
	case len(b.Plan(size, 0).Levels) == 0:
		return rules.Reason{Name: "looted"}
	}
	return nil
}

// ExpeditionNeed returns what an expedition takes, which is the fare: the clones keep out of fights.
func (b *Base) ExpeditionNeed(size rules.Size) (need rules.Goods) {
	fares := b.Fares(size)
	need[rules.Pass] = min(fares, b.Stock[rules.Pass])
	need.Add(rules.Fare, fares-need[rules.Pass])
	return need
}

// Explore pays the fare and sends a squad off. It counts as one of the day's transfers, and uses up its levels' loot.
func (b *Base) Explore(size rules.Size, length int, now time.Time) (*Expedition, error) {
	if length < 0 || length >= len(Lengths) {
		return nil, rules.ErrNotNow
	}
	if err := b.CanExplore(size); err != nil {
		return nil, err
	}
	squad, plan := &b.Squads[size], b.Plan(size, length)
	if err := b.Pay(b.ExpeditionNeed(size)); err != nil {
		return nil, err
	}
	for _, level := range plan.Levels {
		squad.Looted.Empty(b.Today.Day, level)
	}
	plan.Ends = now.Add(Lengths[length].Takes)
	squad.Expedition = &plan
	squad.Transfers++
	return &plan, nil
}

// EndExpedition brings a squad home with the pearls of the time that it has been out.
func (b *Base) EndExpedition(size rules.Size, now time.Time) {
	trip := b.Squads[size].Expedition
	takes := Lengths[trip.Length].Takes
	out := min(takes, max(0, takes-trip.Ends.Sub(now)))
	trip.Pearls, trip.Ends = trip.Pearls*int(out/time.Minute)/int(takes/time.Minute), time.Time{}
	b.Gain(rules.Of(rules.Pearl, trip.Pearls))
}
