package bots

import (
	"slices"

	"gatehouse/games/defence/internal/rules"
)

// favourites are the cards that a hint sends first, after one tank.
var favourites = []rules.Unit{rules.Champion, rules.Melee, rules.Ram, rules.Ranged, rules.Tank, rules.Mage}

// Hint returns the next move that the screens suggest to a newcomer. It uses rules of thumb and no dice,
// and sees only what the side whose turn it is may see. Following hints always comes to rules.End.
func Hint(s rules.State) rules.Move {
	p := planner{State: s.SeenBy(s.Turn), level: Hard} // which does not misjudge a rule of thumb
	switch {
	case s.Turn == rules.Attacker:
		return p.attackHint()
	case s.Opening():
		p.moves = p.SoundOpening()
	default:
		p.buildByRule()
	}
	return append(p.moves, rules.Move{Act: rules.End})[0]
}

func (p *planner) attackHint() rules.Move {
	switch road := p.Battle.WeakestRoad(p.Board()); {
	case road != p.Battle.Road:
		return move(rules.Steer, road, 0)
	case p.Opening():
		return rules.Move{Act: rules.End}
	case p.Strip.Shot == nil:
		return move(rules.Aim, carefulAim(p.Strip), 0)
	}
	if squads := p.favouriteSquads(); len(squads) > 0 {
		return move(rules.Send, int(squads[0]), 0)
	}
	for spell, held := range p.Spells {
		if held > 0 && p.try(move(rules.Cast, spell, p.target(rules.Spell(spell)))) {
			return p.moves[0]
		}
	}
	return rules.Move{Act: rules.End}
}

// favouriteSquads fills what is left of the budget, and returns those squads in the marching order.
func (p *planner) favouriteSquads() (squads []rules.Unit) {
	hand, left := p.Hand, p.Budget-p.Battle.Spent()
	take := func(unit rules.Unit) bool {
		fits := hand[unit] > 0 && rules.Units[unit].Cost <= left
		if fits {
			hand[unit]--
			squads, left = append(squads, unit), left-rules.Units[unit].Cost
		}
		return fits
	}
	if !slices.Contains(p.Battle.Squads, rules.Tank) {
		take(rules.Tank)
	}
	for _, unit := range favourites {
		for take(unit) {
			continue
		}
	}
	return inMarchingOrder(squads)
}
