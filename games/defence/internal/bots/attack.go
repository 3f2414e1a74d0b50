package bots

import (
	"slices"

	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
)

// carefulAims is how often in a hundred each level takes the best odds.
var carefulAims = [...]int{Easy: 0, Normal: 70, Hard: 100}

// How often in a hundred the easy bot remembers a spell that it holds, and sends no more than it must.
const easyCasts, easyThrift = 40, 60

// normalSprints is how often in a hundred the normal bot thinks of a sprint.
const normalSprints = 30

var spellWorth = [rules.SpellKinds]int{rules.Heal: 2, rules.Blast: 3, rules.Shield: 3}

func (p *planner) aim() int {
	if !p.luck.Chance(carefulAims[p.level]) {
		return p.luck.Below(rules.StripCells)
	}
	return carefulAim(p.Strip)
}

// carefulAim picks among the aims that a person is offered.
func carefulAim(strip rules.Strip) int {
	aim, _ := strip.WidestAim()
	best := 0
	for spell, worth := range spellWorth {
		if cell, hits := strip.BestAim(rules.Spell(spell)); hits*worth > best {
			aim, best = cell, hits*worth
		}
	}
	return aim
}

func (p *planner) attack() {
	squads, road := p.lineUp(), p.Battle.WeakestRoad(p.Board())
	switch {
	case p.level == Easy:
		dice.Shuffle(&p.luck, squads)
		road = p.luck.Below(len(p.Board().Roads))
	case p.level == Hard:
		squads, road = p.search(squads, road)
	case !p.Opening():
		squads = p.better(squads, p.lineUp(), road)
	}
	if road != p.Battle.Road {
		p.try(move(rules.Steer, road, 0))
	}
	thrifty := p.level == Easy && !p.Opening() && p.luck.Chance(easyThrift)
	for _, unit := range squads {
		if !thrifty || p.Owed() > 0 {
			p.try(move(rules.Send, int(unit), 0))
		}
	}
	for spell, held := range p.Spells {
		if held > 0 && (p.level != Easy || p.luck.Chance(easyCasts)) {
			p.try(move(rules.Cast, spell, p.target(rules.Spell(spell))))
		}
	}
	if p.level == Hard || p.level == Normal && p.luck.Chance(normalSprints) {
		sprinting := p.Battle
		sprinting.Sprint = true
		if p.harm(&sprinting) > p.harm(&p.Battle) {
			p.try(move(rules.Sprint, 1, 0))
		}
	}
}

// lineUp picks cards at random until no more fit, a tank first, and puts them in the marching order.
func (p *planner) lineUp() []rules.Unit {
	var cards, squads []rules.Unit
	for unit, held := range p.Hand {
		for range held {
			cards = append(cards, rules.Unit(unit))
		}
	}
	dice.Shuffle(&p.luck, cards)
	if tank := slices.Index(cards, rules.Tank); tank > 0 {
		cards[0], cards[tank] = cards[tank], cards[0]
	}
	left := p.Budget - p.Battle.Spent()
	for _, unit := range cards {
		if cost := rules.Units[unit].Cost; cost <= left {
			squads, left = append(squads, unit), left-cost
		}
	}
	return inMarchingOrder(squads)
}

func inMarchingOrder(squads []rules.Unit) []rules.Unit {
	slices.SortFunc(squads, func(a, b rules.Unit) int {
		return slices.Index(rules.Marching[:], a) - slices.Index(rules.Marching[:], b)
	})
	return squads
}

// better returns the one of two line-ups that does more harm.
func (p *planner) better(first, second []rules.Unit, road int) []rules.Unit {
	one, other := p.Battle, p.Battle
	one.Squads, one.Road = slices.Concat(one.Squads, first), road
	other.Squads, other.Road = slices.Concat(other.Squads, second), road
	if p.harm(&other) > p.harm(&one) {
		return second
	}
	return first
}

// search tries other cards, orders and roads, and keeps whatever does more harm.
func (p *planner) search(squads []rules.Unit, road int) ([]rules.Unit, int) {
	const lineUps, swaps = 3, 3
	best := -1
	consider := func(tried []rules.Unit, on int) {
		b := p.Battle
		b.Squads, b.Road = slices.Concat(b.Squads, tried), on
		if harm := p.harm(&b); harm > best {
			squads, road, best = tried, on, harm
		}
	}
	for range lineUps {
		tried := p.lineUp()
		for on := range p.Board().Roads {
			consider(tried, on)
		}
	}
	for n := 0; n < swaps && len(squads) > 1; n++ {
		tried := slices.Clone(squads)
		i, j := p.luck.Below(len(tried)), p.luck.Below(len(tried))
		tried[i], tried[j] = tried[j], tried[i]
		consider(tried, road)
	}
	return squads, road
}

// harm scores a wave for the attacker: the base first, then the towers, then the ground won.
func (p *planner) harm(b *rules.Battle) int {
	r := p.run(b)
	harm := 100*r.Breach + r.Furthest
	for pad, tower := range r.Towers {
		harm += b.Towers[pad].Health - tower.Health
		if tower.Wrecked() {
			harm += 30
		}
	}
	return harm
}

// target returns the pad, squad or post for a spell.
func (p *planner) target(spell rules.Spell) (target int) {
	board := p.Board()
	targets := [...]int{rules.Heal: len(board.Posts), rules.Blast: len(board.Pads), rules.Shield: len(p.Battle.Squads)}[spell]
	best := -1
	for i := range targets {
		var worth int
		b := p.Battle
		b.Casts[spell] = rules.Mark(i + 1)
		switch {
		case spell == rules.Blast && b.Towers[i].Health <= 0:
			continue
		case p.level == Easy:
			worth = p.luck.Below(100)
		default:
			worth = p.harm(&b)
		}
		if worth > best {
			target, best = i, worth
		}
	}
	return target
}
