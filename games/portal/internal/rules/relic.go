package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// A Relic changes a rule until the lap or the week ends. None adds crystals.
type Relic int

// The relics. They are stored, so their order stays. Those up to Bell are dungeon.Perks, and those up to Amulet combat.Perks.
const (
	Slippers Relic = iota
	Hourglass
	Thread
	Cloak
	Stiletto
	Spring
	Jaws
	Gag
	Mirror
	Bell
	Whetstone
	Fang
	Drum
	Thorns
	Banner
	Pike
	Horn
	Mask
	Venom
	Sickle
	Amulet
	// Owl lifts the fog from each level, and Rod shows its hidden traps.
	Owl
	Rod
	// Poppy puts each level's hunter, or else a sentry, to sleep.
	Poppy
	// Sling brings a pebble on each level, as Jaws bring a snare.
	Sling
	// Trophy shortens every rest after a win.
	Trophy
	// Flask makes elixirs heal more.
	Flask
	// Feather raises fallen clones on each level, and Kettle heals a squad that is badly hurt.
	Feather
	Kettle
	// Gauntlet makes darts harmless while the alarm is under GauntletAlarm.
	Gauntlet
	// Sieve gets more out of deposits.
	Sieve
	RelicCount
)

// The numbers of relics.
const (
	MostRelics    = 5
	OfferedRelics = 3
	FlaskPercent  = 5
	KettlePercent = 12
	// KettleBelow is the percent of its health under which the kettle heals a squad.
	KettleBelow   = 60
	SievePercent  = 50
	GauntletAlarm = 18
	TrophyRounds  = 2
	// guidedRelicBands is after how many bands the guided raid offers one.
	guidedRelicBands = 3
)

// Relics is what a squad carries, or is offered. It is replaced and never changed in place.
type Relics []Relic

// Has reports whether a relic is among them.
func (held Relics) Has(relic Relic) bool { return slices.Contains(held, relic) }

func (held Relics) mapPerks() dungeon.Perks {
	return dungeon.Perks{
		Quiet: held.Has(Slippers), Patient: held.Has(Hourglass), Threaded: held.Has(Thread), Cloaked: held.Has(Cloak), Flanker: held.Has(Stiletto),
		Rearms: held.Has(Spring), Jaws: held.Has(Jaws), Unheard: held.Has(Gag), Wary: held.Has(Mirror), Hushed: held.Has(Bell),
	}
}

func (held Relics) fightPerks() combat.Perks {
	return combat.Perks{
		Honed: held.Has(Whetstone), Fanged: held.Has(Fang), Drummed: held.Has(Drum), Thorned: held.Has(Thorns), Bannered: held.Has(Banner),
		Piked: held.Has(Pike), Horned: held.Has(Horn), Versatile: held.Has(Mask), Venomous: held.Has(Venom), Reaping: held.Has(Sickle), Warded: held.Has(Amulet),
	}
}

// greetLevel lets the relics act that do so once on each level.
func (r *Raid) greetLevel() {
	for _, relic := range r.Progress.Relics {
		r.greet(relic)
	}
}

func (r *Raid) greet(relic Relic) {
	f := r.Floor()
	switch relic {
	case Owl:
		f.LiftFog()
	case Rod:
		f.Scouted = true
	case Poppy:
		r.lullOne()
	case Sling:
		r.giveTool(Pebble)
	case Jaws:
		r.giveTool(Snare)
	case Feather:
		r.tellAny(Revived, r.Roster.raise(r.thirds()))
	case Kettle:
		if m := r.Roster.Muster(); m.Health*100 < m.MaxHealth*KettleBelow {
			r.tellAny(Healed, r.heal(KettlePercent))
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
		if !p.Relics.Has(relic) && !p.Offer.Has(relic) && !r.Omen.idles(relic) {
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
		p.Offer = Relics{Stiletto, Thorns, Sickle}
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
