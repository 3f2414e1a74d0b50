package sim

import (
	"math"
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/outvaders/internal/rules"
)

// A pilot plays runs. It has dice of its own, and never reads the run's.
type pilot struct {
	dice dice.Dice
	// fight picks a battle's move; with careless, everything else is picked at random.
	fight    func(*pilot, *rules.Battle) rules.Move
	careless bool
	// wants is the order in which it buys.
	wants []rules.Item
	// only, if set, is the one kind of ship that it flies.
	only           rules.Kind
	bold, compares bool

	// Of its decisions, in battle and out of it, the omen has swayed so many.
	taps, decisions, swayed int
	// after and trial are where it plays its thoughts out.
	after, trial rules.Battle
}

// battered is the lost health above which a wing seeks repair.
const battered = 10

var soundBuys = []rules.Item{rules.NEW, rules.UPG, rules.SUP, rules.ATK, rules.ARM, rules.MSL, rules.REB, rules.HP}

func atRandom(p *pilot, b *rules.Battle) rules.Move { return dice.Pick(&p.dice, b.Moves(rules.Ours)) }

func alwaysAttack(*pilot, *rules.Battle) rules.Move { return rules.Move{Act: rules.Attack} }

func warily(_ *pilot, b *rules.Battle) rules.Move { return wary(b) }

// wary attacks, unless the leader is about to fall and the next ship is not.
func wary(b *rules.Battle) rules.Move {
	own, attack := b.Wings[rules.Ours], rules.Move{Act: rules.Attack}
	if len(own) == 1 || own[1].Health <= own[0].Health {
		return attack
	}
	if _, threat := b.Forecast(rules.Theirs); own[0].Health > threat+b.Working(rules.Theirs).Torpedoes() {
		return attack
	}
	if target, damage := b.Forecast(rules.Ours); damage+b.Working(rules.Ours).Torpedoes() >= b.Wings[rules.Theirs][target].Health {
		return attack
	}
	return rules.Move{Act: rules.Retreat}
}

// lookAhead tries each pair of moves, plays the battle out warily, and takes the first of the best pair.
func lookAhead(p *pilot, b *rules.Battle) (best rules.Move) {
	bestWorth, luck := math.MinInt, dice.Dice(p.dice.Next())
	for _, first := range b.Moves(rules.Ours) {
		total, coins := 0, luck
		for _, heads := range []bool{true, false} {
			b.CopyTo(&p.after)
			p.after.Play(first, heads)
			total += p.bestEnding(&p.after, dice.Dice(coins.Next()))
		}
		if total > bestWorth {
			best, bestWorth = first, total
		}
	}
	return best
}

func (p *pilot) bestEnding(b *rules.Battle, luck dice.Dice) int {
	if b.Over() {
		return worth(b)
	}
	best, trial := math.MinInt, &p.trial
	for _, move := range b.Moves(rules.Ours) {
		coins := luck
		b.CopyTo(trial)
		trial.Play(move, coins.Chance(50))
		for !trial.Over() {
			trial.Play(wary(trial), coins.Chance(50))
		}
		best = max(best, worth(trial))
	}
	return best
}

func worth(b *rules.Battle) int {
	return strength(b.Wings[rules.Ours]) - strength(b.Wings[rules.Theirs]) - b.Turn
}

// route picks a beacon by what the chart shows: an event before a wing, and fewer skulls before more, or if bold the reverse.
// A battered wing makes for a dock.
func (p *pilot) route(r *rules.Run, chart *rules.Chart) int {
	links := slices.Clone(r.Here(chart).Links)
	dice.Shuffle(&p.dice, links)
	if p.careless {
		return links[0]
	}
	dread := func(link int) int {
		switch beacon := chart.Columns[len(r.Route)][link]; {
		case beacon.Site == rules.EnemySite && p.bold:
			return -rules.Skulls(beacon.Level)
		case beacon.Site == rules.EnemySite:
			return rules.Skulls(beacon.Level)
		case beacon.Trade == rules.Dock && r.Wing().Missing() > battered:
			return -1
		}
		return 0
	}
	return slices.MinFunc(links, func(a, b int) int { return dread(a) - dread(b) })
}

// move picks a battle's move. A pilot who compares also asks what it would have been without the omen, on the same dice.
func (p *pilot) move(b *rules.Battle) rules.Move {
	before := p.dice
	move := p.fight(p, b)
	if p.compares {
		plain := *b
		plain.Omen, p.dice = 0, before
		if p.fight(p, &plain) != move {
			p.swayed++
		}
	}
	return move
}

func strength(wing rules.Wing) (total int) {
	for _, ship := range wing {
		total += 2*ship.Health + 4*ship.Stats().Health + 10*ship.Has(rules.REB)
	}
	return total
}

// fly plays a run to its end.
func (p *pilot) fly(r *rules.Run) error {
	chart := r.Chart()
	for i := range r.Wing() {
		if p.only != 0 {
			r.Wing()[i] = rules.NewShip(p.only, false)
		}
	}
	for !r.Over() {
		p.taps++
		if r.Phase != rules.Briefing {
			p.decisions++
		}
		if err := p.next(r, &chart).play(r); err != nil {
			return err
		}
	}
	return nil
}

// A Step is a pilot's decision. The run's phase says which of its fields count.
type Step struct {
	// Choice is a beacon, or an event's option.
	Choice int
	Move   rules.Move
	// Item is fitted or bought. Without one, a gift is scrapped or a station left.
	Item rules.Item
	At   rules.ShipSlot
	Kind rules.Kind
}

// Next returns what the thinking player would do in a run that is not over.
func Next(r *rules.Run) Step {
	p := thinker
	p.dice = dice.Dice(r.Turns<<8 + len(r.Route))
	return p.next(r, new(r.Chart()))
}

func (p *pilot) next(r *rules.Run, chart *rules.Chart) Step {
	switch r.Phase {
	case rules.Charting:
		return Step{Choice: p.route(r, chart)}
	case rules.Fighting:
		return Step{Move: p.move(&r.Battle)}
	case rules.Fitting:
		return p.fit(r)
	case rules.Docked:
		return p.shop(r)
	case rules.Deciding:
		options := rules.Events[r.Here(chart).Event].Options
		if i := p.dice.Below(len(options)); options[i].OpenTo(r.Wing()) && options[i].Cost <= r.Credits {
			return Step{Choice: i}
		}
	default:
	}
	return Step{}
}

func (s Step) play(r *rules.Run) error {
	switch {
	case r.Phase == rules.Charting:
		return r.Jump(s.Choice)
	case r.Phase == rules.Briefing:
		return r.Engage()
	case r.Phase == rules.Fighting:
		return r.Fight(s.Move)
	case r.Phase == rules.Deciding:
		return r.Decide(s.Choice)
	case r.Phase == rules.Fitting && s.Item == 0:
		return r.ScrapGift()
	case r.Phase == rules.Fitting:
		return r.Fit(s.Item, s.At)
	case s.Item == 0:
		return r.Undock()
	}
	return r.Buy(s.Item, s.At, s.Kind)
}

// shipSlot finds an empty place for an item, on the strongest ship that can take it.
func (p *pilot) shipSlot(wing rules.Wing, item rules.Item) (at rules.ShipSlot, found bool) {
	best := 0
	for i, ship := range wing {
		merit := 10*ship.Stats().Attack + ship.Stats().Health
		if p.careless {
			merit = p.dice.Between(1, 100)
		}
		if ship.Takes(item) && (item == rules.UPG || ship.FreeSlot() >= 0) && merit > best {
			at, best = rules.ShipSlot{Ship: i, Slot: max(ship.FreeSlot(), 0)}, merit
		}
	}
	return at, best > 0
}

func (p *pilot) fit(r *rules.Run) Step {
	for _, item := range slices.Concat(p.wants, r.Gifts[0]) {
		if at, found := p.shipSlot(r.Wing(), item); found && slices.Contains(r.Gifts[0], item) {
			return Step{Item: item, At: at}
		}
	}
	return Step{}
}

func (p *pilot) shop(r *rules.Run) Step {
	wants, kind := p.wants, rules.Interceptor
	if p.careless {
		anyItem := func() rules.Item { return rules.Item(p.dice.Between(1, int(rules.NEW))) }
		wants, kind = []rules.Item{anyItem(), anyItem()}, dice.Pick(&p.dice, rules.Kinds)
	} else if r.Wing().Missing() > battered {
		wants = append([]rules.Item{rules.HEAL}, wants...)
	}
	if p.only != 0 {
		kind = p.only
	}
	for _, item := range wants {
		if at, found := p.shipSlot(r.Wing(), item); r.CanBuy(item) == nil && (found || item == rules.HEAL || item == rules.NEW) {
			if item != rules.HEAL {
				p.taps++ // the item, and then the ship
			}
			return Step{Item: item, At: at, Kind: kind}
		}
	}
	return Step{}
}
