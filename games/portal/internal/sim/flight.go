package sim

import (
	"fmt"
	"sync"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// maxLevelTaps stops a pilot that has lost its way.
const maxLevelTaps = 2_000

type levelKey struct {
	seed    dice.Dice
	options dungeon.Options
}

// A mapCache keeps the levels that were built, since many squads walk each.
type mapCache struct{ levels sync.Map }

func (c *mapCache) atlas(seed dice.Dice) rules.Atlas {
	return rules.Atlas{Seed: seed, Generate: func(seed dice.Dice, o dungeon.Options) *dungeon.Floor {
		kept, known := c.levels.Load(levelKey{seed, o})
		if !known {
			kept = dungeon.Generate(seed, o)
			c.levels.Store(levelKey{seed, o}, kept)
		}
		return new(*kept.(*dungeon.Floor))
	}}
}

// A flight is what was counted while a pilot played.
type flight struct {
	taps, tense, waits int
	// orders counts those given by hand, and fits the won fights of two to five rounds.
	orders       [combat.OrderCount]int
	fights, fits int
	// broken counts the announcements that did not come true.
	broken int
	// before, if set, sees each move before it is made.
	before func(*rules.Raid, Move)
}

// fly has a pilot play on until it has cleared a level or its raid has ended.
func fly(f *flight, p Pilot, r *rules.Raid) (taps int, err error) {
	for cleared := r.Cleared; r.Ending == 0 && r.Cleared == cleared; taps++ {
		r.Begin(r.Looted.Day)
		move := p.Next(r)
		after := f.watch(r, move)
		if err := move.Play(r); err != nil {
			return taps, fmt.Errorf("the move %v of pilot %d on level %d: %w", move, p, r.Level(), err)
		}
		if taps > maxLevelTaps {
			const lost = "pilot %d is lost at %d on level %d, with the move %v on beat %d:\n%s%+v"
			return taps, fmt.Errorf(lost, p, r.At, r.Level(), move, r.Floor().Beat, r.Floor(), r.Floor().Foes)
		}
		after()
	}
	return taps, nil
}

// watch counts a move, and returns what checks it against its announcement once it is made. A nil flight counts nothing.
func (f *flight) watch(r *rules.Raid, m Move) (after func()) {
	if f == nil {
		return func() {}
	}
	if f.before != nil {
		f.before(r, m)
	}
	f.taps++
	if _, near := r.Floor().Nearest(r.At, func(foe *dungeon.Foe) bool { return foe.Spotted }); near || r.Fight != nil {
		f.tense++
	}
	if m.Kind == Step && dungeon.Direction(m.Arg) == dungeon.Stay {
		f.waits++
	}
	fight, kept := r.Fight, promise(r, m)
	return func() {
		if m.Kind == Command {
			f.orders[m.Arg]++
		}
		if fight != nil && r.Fight != fight && fight.Health == 0 {
			f.fights++
			if rounds := fight.Round - 1; rounds >= 2 && rounds <= 5 {
				f.fits++
			}
		}
		if !kept() {
			f.broken++
		}
	}
}

// promise returns what tells, after a move, whether it did what its screen had said.
func promise(r *rules.Raid, m Move) (kept func() bool) {
	lost, pearls, cleared, fight := r.Lost, r.Pearls, r.Cleared, r.Fight
	switch m.Kind {
	case Command:
		health := fight.Health
		for _, o := range r.Options() {
			if int(o.Order) == m.Arg {
				return func() bool { return r.Lost-lost == o.Loss && health-fight.Health == o.Damage }
			}
		}
	case Settle:
		loss, _ := r.Safe()
		return func() bool { return r.Lost-lost == loss }
	case Sweep:
		loss := r.SweepLoss()
		return func() bool { return r.Lost-lost == loss }
	case OpenChest:
		held := r.PearlsIn(dungeon.Thing(m.Arg))
		return func() bool { return r.Pearls-pearls == held }
	case Answer:
		return promiseOfChoice(r, m.Arg)
	case GoTo:
		standing := r.Roster.Muster().Standing
		return func() bool { return r.Fight == nil && r.Lost == lost && r.Roster.Muster().Standing >= standing }
	case Step:
		outlook := r.View().Outlook(dungeon.Direction(m.Arg))
		return func() bool {
			switch outlook {
			case dungeon.Ambushes:
				return r.Fight != nil && r.Fight.Opening == dungeon.Ambush
			case dungeon.Attacks:
				return r.Fight != nil && r.Fight.Opening == dungeon.FaceToFace
			case dungeon.Exposed:
				return r.Fight != nil || r.Ending != 0
			case dungeon.Descends:
				return r.Cleared > cleared
			}
			return outlook.Warns() || r.Fight == nil && r.Lost == lost
		}
	}
	return func() bool { return true }
}

func promiseOfChoice(r *rules.Raid, choice int) (kept func() bool) {
	i, _ := r.Encounter()
	state := func() [rules.Training]int {
		m := r.Roster.Muster()
		return [...]int{
			rules.Health: -r.Setting().Wounds, rules.Elixirs: m.Elixirs, rules.Pearls: r.Pearls, rules.Alarm: r.Floor().Alarm,
		}
	}
	want := state()
	for _, o := range rules.Encounters[i].Choices[choice].Outcomes {
		if o.Change < rules.Training {
			want[o.Change] += r.Amount(o)
		}
	}
	return func() bool { return state() == want }
}
