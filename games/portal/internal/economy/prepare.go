package economy

import "gatehouse/games/portal/internal/rules"

// gunsFromLevel is the level from which Prepare buys firearms, since the surface is within a raid's reach.
const gunsFromLevel = rules.FirstGoldLevel - 1

// An outfitter hands out gear on paper, and notes what that takes.
type outfitter struct {
	base *Base
	lean bool
	// elixirs is how many each rig is filled to.
	elixirs int
	need    rules.Goods
}

// spare returns how much of a good is still in the stores.
func (o *outfitter) spare(good rules.Good) int { return max(0, o.base.Stock[good]-o.need[good]) }

// draw takes up to n of a good, from the stores and then from the trader.
func (o *outfitter) draw(good rules.Good, n int) int {
	limit := o.spare(good)
	if !o.lean {
		limit = o.base.Stock[good] + o.base.OnSale(good) - o.need[good]
	}
	n = max(0, min(n, limit))
	o.need[good] += n
	return n
}

// arm swaps a weapon for the best in the stores, if that is better. Empty hands get the simplest, if buy is set.
func (o *outfitter) arm(held *rules.Arm, simplest, best rules.Good, buy bool) {
	for kind := rules.Treated(best); kind >= rules.Treated(simplest) && (held.Left == 0 || kind > held.Kind); kind-- {
		if o.spare(kind) > 0 {
			o.need[kind]++
			*held = rules.NewArm(kind)
			return
		}
	}
	if held.Left == 0 && buy && o.draw(rules.Treated(simplest), 1) > 0 {
		*held = rules.NewArm(rules.Treated(simplest))
	}
}

func (o *outfitter) outfit(c *rules.Clone, surface bool) {
	o.arm(&c.Melee, rules.Knuckles, rules.Sabre, true)
	if c.Clothes > 0 {
		c.Clothes += o.draw(rules.Leather, rules.ClothesWear-c.Clothes)
	} else if o.draw(rules.Clothes, 1) > 0 {
		c.Clothes = rules.ClothesWear
	}
	if c.Rig < rules.RigElixirs && o.draw(rules.Rig, 1) > 0 {
		c.Rig = rules.RigUses
	}
	c.Elixirs += o.draw(rules.Elixir, min(o.elixirs, c.Rig)-c.Elixirs)
	o.arm(&c.Gun, rules.Pistol, rules.MachineGun, surface)
	if c.Gun.Left == 0 {
		return
	}
	if c.Pouch == 0 && o.draw(rules.Pouch, 1) > 0 {
		c.Pouch = rules.PouchTransfers
	}
	if c.Pouch == 0 {
		c.Rounds = 0
	} else {
		c.Rounds += o.draw(rules.Round, rules.PouchRounds-c.Rounds)
	}
}

// Prepare returns a squad healed, mended, re-equipped and restocked, and all
// that this and the fare take. If full rigs are too dear, it fills them as far
// as the stores can pay. It changes nothing.
func (b *Base) Prepare(t Trip) (rules.Roster, rules.Goods) {
	for elixirs := rules.RigElixirs; ; elixirs-- {
		roster, need := b.prepare(t, elixirs)
		if elixirs == 0 || t.Lean || b.Quote(need).Short == 0 {
			return roster, need
		}
	}
}

func (b *Base) prepare(t Trip, elixirs int) (rules.Roster, rules.Goods) {
	o := outfitter{base: b, lean: t.Lean, elixirs: elixirs}
	roster := b.Roster(t.Size)
	surface := b.Squads[t.Size].Progress.Deepest+1 >= gunsFromLevel
	robber, fares := b.Robber(t.Size), b.Fares(t.Size)
	o.need[rules.Pass] = min(fares, b.Stock[rules.Pass])
	for i := range roster {
		c := &roster[i]
		// A pass also heals its clone, so that a newcomer without coins can use it.
		if i >= o.need[rules.Pass] {
			o.need[rules.Coin] += int(c.HealingPrice()) * (100 - b.Perk(Infirmary)) / 100
		}
		c.Fallen, c.Wounds = false, 0
		o.outfit(c, surface)
		if robber && c.Authority < rules.MemberAuthority {
			o.need[rules.Coin] += rules.MemberAuthority - c.Authority
			c.Authority = rules.MemberAuthority
		}
	}
	o.need.Add(rules.Fare, fares-o.need[rules.Pass])
	return roster, o.need
}
