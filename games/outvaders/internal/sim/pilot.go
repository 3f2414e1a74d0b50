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
	only rules.Kind
	taps int
}

var soundBuys = []rules.Item{rules.NEW, rules.UPG, rules.SUP, rules.ATK, rules.ARM, rules.MSL, rules.REB, rules.HP}

func atRandom(p *pilot, b *rules.Battle) rules.Move { return dice.Pick(&p.dice, b.Moves(rules.Ours)) }

func alwaysAttack(*pilot, *rules.Battle) rules.Move { return rules.Move{Act: rules.Attack} }

// wary attacks, unless the leader is about to fall and the next ship is not.
func wary(b *rules.Battle) rules.Move {
	own := b.Wings[rules.Ours]
	target, damage := b.Forecast(rules.Ours)
	_, threat := b.Forecast(rules.Theirs)
	threat += b.Wings[rules.Theirs].Torpedoes()
	kills := damage+own.Torpedoes() >= b.Wings[rules.Theirs][target].Health
	if len(own) > 1 && !kills && own[0].Health <= threat && own[1].Health > own[0].Health {
		return rules.Move{Act: rules.Retreat}
	}
	return rules.Move{Act: rules.Attack}
}

// lookAhead tries each pair of moves, plays the battle out warily, and takes the first of the best pair.
func lookAhead(p *pilot, b *rules.Battle) (best rules.Move) {
	bestWorth, luck := math.MinInt, dice.Dice(p.dice.Next())
	for _, first := range b.Moves(rules.Ours) {
		total, coins := 0, luck
		for _, heads := range []bool{true, false} {
			after := b.Clone()
			after.Play(first, heads)
			total += bestEnding(&after, dice.Dice(coins.Next()))
		}
		if total > bestWorth {
			best, bestWorth = first, total
		}
	}
	return best
}

// Advise returns the move that the thinking player would make.
func Advise(b *rules.Battle) rules.Move { return lookAhead(&pilot{dice: dice.Dice(b.Turn)}, b) }

func bestEnding(b *rules.Battle, luck dice.Dice) int {
	if b.Over() {
		return worth(b)
	}
	best := math.MinInt
	for _, move := range b.Moves(rules.Ours) {
		trial, coins := b.Clone(), luck
		for trial.Play(move, coins.Chance(50)); !trial.Over(); {
			trial.Play(wary(&trial), coins.Chance(50))
		}
		best = max(best, worth(&trial))
	}
	return best
}

func worth(b *rules.Battle) int {
	return strength(b.Wings[rules.Ours]) - strength(b.Wings[rules.Theirs]) - b.Turn
}

// route picks a beacon by what the chart shows: an event before a wing, and fewer skulls before more.
func (p *pilot) route(r *rules.Run, chart *rules.Chart) int {
	links := slices.Clone(r.Here(chart).Links)
	dice.Shuffle(&p.dice, links)
	if p.careless {
		return links[0]
	}
	danger := func(link int) int {
		if beacon := chart.Columns[len(r.Route)][link]; beacon.Site == rules.EnemySite {
			return rules.Skulls(beacon.Level)
		}
		return 0
	}
	return slices.MinFunc(links, func(a, b int) int { return danger(a) - danger(b) })
}

func strength(wing rules.Wing) (total int) {
	for _, ship := range wing {
		total += 2*ship.Health + 4*ship.Stats().Health + 10*ship.Has(rules.REB)
	}
	return total
}

// fly plays a run to its end.
func (p *pilot) fly(r *rules.Run) error {
	chart := rules.NewChart(r.Seed)
	for i := range r.Wing() {
		if p.only != 0 {
			r.Wing()[i] = rules.NewShip(p.only, false)
		}
	}
	for !r.Over() {
		var err error
		p.taps++
		switch r.Phase {
		case rules.Charting:
			err = r.Jump(p.route(r, &chart))
		case rules.Briefing:
			err = r.Engage()
		case rules.Fighting:
			err = r.Fight(p.fight(p, &r.Battle))
		case rules.Fitting:
			err = p.fit(r)
		case rules.Docked:
			err = p.shop(r)
		default:
			options := rules.Events[r.Here(&chart).Event].Options
			if r.Decide(p.dice.Below(len(options))) != nil {
				err = r.Decide(0)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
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

func (p *pilot) fit(r *rules.Run) error {
	for _, item := range slices.Concat(p.wants, r.Gifts[0]) {
		if at, found := p.shipSlot(r.Wing(), item); found && slices.Contains(r.Gifts[0], item) {
			return r.Fit(item, at)
		}
	}
	return r.ScrapGift()
}

func (p *pilot) shop(r *rules.Run) error {
	wants, kind := p.wants, rules.Interceptor
	if p.careless {
		wants, kind = []rules.Item{rules.Item(p.dice.Between(1, int(rules.NEW))), rules.Item(p.dice.Between(1, int(rules.NEW)))}, dice.Pick(&p.dice, rules.Kinds)
	} else if r.Wing().Missing() > 10 {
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
			return r.Buy(item, at, kind)
		}
	}
	return r.Undock()
}
