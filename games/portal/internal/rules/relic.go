package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// A Relic changes a rule until the lap or the week ends. None adds crystals. It is a place in the RelicTable.
type Relic int

// The numbers of relics.
const (
	RelicCount    = Relic(len(RelicTable))
	MostRelics    = 5
	OfferedRelics = 3
	// guidedRelicBands is after how many bands the guided raid offers one.
	guidedRelicBands = 3
)

// RelicNamed returns the relic with an ID. It is for ids that stand in the code, and panics on an unknown one.
func RelicNamed(id string) Relic {
	i := slices.IndexFunc(RelicTable[:], func(row RelicRow) bool { return row.ID == id })
	if i < 0 {
		panic("no relic is named " + id)
	}
	return Relic(i)
}

// Row returns what the relic is and does.
func (relic Relic) Row() *RelicRow { return &RelicTable[relic] }

// guidedOffer is what the guided raid offers.
var guidedOffer = Relics{RelicNamed("stiletto"), RelicNamed("thorns"), RelicNamed("sickle")}

// Relics is what a squad carries, or is offered. It is replaced and never changed in place.
type Relics []Relic

// Has reports whether a relic is among them.
func (held Relics) Has(relic Relic) bool { return slices.Contains(held, relic) }

// with returns the row of a relic among them that has a power, if one has.
func (held Relics) with(power Power) (*RelicRow, bool) {
	for _, relic := range held {
		if relic.Row().Power == power {
			return relic.Row(), true
		}
	}
	return nil, false
}

func (held Relics) mapPerks() (perks dungeon.Perks) {
	for _, relic := range held {
		if switchOn := relic.Row().OnMap; switchOn != nil {
			switchOn(&perks)
		}
	}
	return perks
}

func (held Relics) fightPerks() (perks combat.Perks) {
	for _, relic := range held {
		if switchOn := relic.Row().InFight; switchOn != nil {
			switchOn(&perks)
		}
	}
	return perks
}

// greetLevel lets the relics act that do so once on each level.
func (r *Raid) greetLevel() {
	for _, relic := range r.Progress.Relics {
		r.greet(relic)
	}
}

func (r *Raid) greet(relic Relic) {
	f, row := r.Floor(), relic.Row()
	if row.Brings != 0 {
		r.giveTool(row.Brings)
	}
	switch row.Power {
	case LiftsFog:
		f.LiftFog()
	case ShowsTraps:
		f.Scouted = true
	case Lulls:
		r.lullOne()
	case Revives:
		r.tellAny(Revived, r.Roster.raise(r.thirds()))
	case Heals:
		if m := r.Roster.Muster(); m.Health*100 < m.MaxHealth*row.Limit {
			r.tellAny(Healed, r.heal(row.N))
		}
	}
}

func (r *Raid) lullOne() {
	for _, habit := range []dungeon.Habit{dungeon.Hunter, dungeon.Sentry} {
		if band, found := r.Floor().Nearest(r.At, func(foe *dungeon.Foe) bool { return foe.Habit == habit }); found {
			r.Floor().Foes[band].Lull()
			return
		}
	}
}

// healing returns what healing a percent of the squad's health comes to.
func (r *Raid) healing(percent int) int {
	return min(r.Roster.wounds(), r.Setting().FullHealth*percent/100)
}

func (r *Raid) heal(percent int) (healed int) {
	healed = r.healing(percent)
	r.Roster.mend(healed)
	return healed
}

// offerRelics draws an offer if one is owed. Those of outgrown levels wait for a level that is a match.
func (r *Raid) offerRelics() {
	if p := &r.Progress; p.Owed > 0 && len(p.Offer) == 0 && !r.Outgrown {
		r.drawRelics()
	}
}

func (r *Raid) drawRelics() {
	p := &r.Progress
	var pool Relics
	for relic := range RelicCount {
		idle := r.Omen != 0 && relic.Row().IdleUnder == r.Omen
		if !p.Relics.Has(relic) && !p.Offer.Has(relic) && !idle {
			pool = append(pool, relic)
		}
	}
	luck := &r.Dice
	if r.Kind == Rush { // all who have picked alike are offered the same
		luck = new(r.Atlas.Seed + dice.Dice(r.Level()<<16+len(p.Relics)<<8+p.Redraws))
	}
	dice.Shuffle(luck, pool)
	p.Offer = pool[:OfferedRelics:OfferedRelics]
	if r.Kind == Guided {
		p.Offer = guidedOffer
	}
}

// Pick takes an offered relic, which acts at once. A squad that carries MostRelics leaves drop behind.
func (r *Raid) Pick(relic, drop Relic) error {
	p := &r.Progress
	full := len(p.Relics) == MostRelics
	if !r.Picking() || !p.Offer.Has(relic) || full && !p.Relics.Has(drop) {
		return ErrNotNow
	}
	kept := slices.DeleteFunc(slices.Clone(p.Relics), func(held Relic) bool { return full && held == drop })
	kept = append(kept, relic)
	p.Relics = kept
	r.tell(TookRelic, int(relic))
	r.greet(relic)
	r.stand(r.At)
	return r.Decline()
}

// Decline passes an offer by.
func (r *Raid) Decline() error {
	if !r.Picking() {
		return ErrNotNow
	}
	p := &r.Progress
	p.Owed, p.Offer, p.Redraws = p.Owed-1, nil, 0
	r.offerRelics()
	return nil
}

// RedrawPrice returns the pearls of the haul that a new draw costs.
func (r *Raid) RedrawPrice() int { return r.price(RedrawPearls) << r.Progress.Redraws }

// Redraw pays for three other relics.
func (r *Raid) Redraw() error {
	if !r.Picking() || r.Kind == Guided {
		return ErrNotNow
	}
	if short := r.RedrawPrice() - r.Pearls; short > 0 {
		return Reason{"haul", short}
	}
	r.Pearls -= r.RedrawPrice()
	r.Progress.Redraws++
	r.drawRelics()
	return nil
}
