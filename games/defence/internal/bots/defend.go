package bots

import (
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
)

func (p *planner) defend() {
	switch {
	case p.level == Easy:
		p.buildAtRandom()
	case p.Opening():
		for _, m := range p.SoundOpening() {
			p.try(m)
		}
	case p.level == Hard:
		p.buildByTrial()
	default:
		p.buildByRule()
	}
}

// buildAtRandom puts cards down anywhere, and upgrades now and then.
func (p *planner) buildAtRandom() {
	const attempts = 4
	board := p.Board()
	pads := make([]int, len(board.Pads))
	for i := range pads {
		pads[i] = i
	}
	dice.Shuffle(&p.luck, pads)
	for _, pad := range pads {
		if p.Battle.Towers[pad].Wrecked() {
			p.try(move(rules.Upgrade, pad, 0))
		}
		for card := range rules.SoldiersCard {
			p.try(move(rules.Play, int(card), pad))
		}
	}
	for range attempts {
		p.try(move(rules.Upgrade, dice.Pick(&p.luck, pads), 0))
	}
	p.try(move(rules.Play, p.luck.Between(int(rules.SoldiersCard), int(rules.SorcerersCard)), p.luck.Below(len(board.Posts))))
}

// buildByRule builds whatever gives the most fire for the gold, and spends the rest on troops.
// Before the last wave it saves nothing.
func (p *planner) buildByRule() {
	last := p.Wave == p.Waves()
	if p.Cards[rules.HeroCard] > 0 {
		p.post(rules.HeroCard)
	}
	if last {
		p.postTroops()
		p.try(move(rules.Slow, p.hottestPost(false), 0))
	}
	for built := true; built; {
		built = p.try(p.bestOption())
	}
	p.postTroops()
	if spare := p.Gold >= 2*rules.HeroPrice; spare || last {
		p.post(rules.HeroCard)
		p.try(move(rules.Slow, p.hottestPost(false), 0))
		p.try(move(rules.Mine, p.hottestPost(false), 0))
		p.try(move(rules.Repair, 0, 0))
	}
}

func (p *planner) postTroops() {
	for card := rules.SoldiersCard; card < rules.HeroCard; card++ {
		if p.CanPlay(card) == nil {
			p.post(card)
		}
	}
}

func (p *planner) post(card rules.Card) { p.try(move(rules.Play, int(card), p.hottestPost(true))) }

// hottestPost returns the post of the weakest road that the most fire reaches.
func (p *planner) hottestPost(free bool) (hottest int) {
	board, best := p.Board(), -1
	road := board.Roads[p.Battle.WeakestRoad(board)].Open()
	for post, cell := range board.Posts {
		heat := 0
		for pad, at := range board.Pads {
			if t := p.Battle.Towers[pad]; t.Health > 0 && road.Has(cell) && at.Reach(t.Stats().Range).Has(cell) {
				heat += t.Stats().Worth()
			}
		}
		heat *= p.guess()
		if heat > best && (!free || p.Battle.Troops[post].Waves == 0) {
			hottest, best = post, heat
		}
	}
	return hottest
}

// padFor returns the best free pad for a tier as the bot judges it, or -1.
func (p *planner) padFor(tier rules.Tier) int {
	chosen, best := -1, -1
	for pad, need := range p.Battle.Needs(p.Board(), rules.Tiers[tier].Range) {
		need *= p.guess()
		if pad < len(p.Board().Pads) && p.Battle.Towers[pad].Tier == 0 && need > best {
			chosen, best = pad, need
		}
	}
	return chosen
}

// buildOptions lists the towers that can be built on their best pads, and the upgrades, that the gold allows.
func (p *planner) buildOptions(each func(m rules.Move, pad int, to rules.Tier, price rules.Gold)) {
	for card := range rules.SoldiersCard {
		if tier := rules.Cards[card].Tower; p.Cards[card] > 0 && p.Price(card) <= p.Gold {
			if pad := p.padFor(tier); pad >= 0 {
				each(move(rules.Play, int(card), pad), pad, tier, p.Price(card))
			}
		}
	}
	for pad, t := range p.Battle.Towers {
		if next, price := t.Upgraded(); next != 0 && price <= p.Gold {
			each(move(rules.Upgrade, pad, 0), pad, next, price)
		}
	}
}

// bestOption returns the best of the buildOptions by a rough guess, or a move that is refused if there is none.
func (p *planner) bestOption() rules.Move {
	chosen, best := move(rules.Upgrade, -1, 0), 0
	needs := map[int][rules.MaxPads]int{}
	p.buildOptions(func(m rules.Move, pad int, to rules.Tier, price rules.Gold) {
		weapon := rules.Tiers[to].Weapon
		if _, known := needs[weapon.Range]; !known {
			needs[weapon.Range] = p.Battle.Needs(p.Board(), weapon.Range)
		}
		gain := weapon.Worth()
		if t := p.Battle.Towers[pad]; t.Health > 0 {
			gain -= t.Stats().Worth()
		}
		if worth := gain * needs[weapon.Range][pad] / int(price) * p.guess(); worth > best {
			chosen, best = m, worth
		}
	})
	return chosen
}

// guess is how far off a rule of thumb is, as a factor.
func (p *planner) guess() int {
	if p.level == Hard {
		return 1
	}
	return p.luck.Between(1, 6)
}

// buildByTrial tries each move against a likely wave, and takes the one that stops most for its price.
func (p *planner) buildByTrial() {
	for p.trials < maxTrials {
		var chosen rules.Move
		best, before := 0, p.danger(&p.State)
		if before == 0 { // no move can stop more than all
			break
		}
		weigh := func(m rules.Move, lasts int) {
			after := p.State
			if p.trials >= maxTrials || after.Apply(rules.Defender, m) != nil {
				return
			}
			stopped := (before - p.danger(&after)) * min(lasts, p.Waves()-p.Wave+1)
			if worth := stopped * 10 / int(p.Gold-after.Gold+1); worth > best {
				chosen, best = m, worth
			}
		}
		const lasting = 15
		p.buildOptions(func(m rules.Move, _ int, _ rules.Tier, _ rules.Gold) { weigh(m, lasting) })
		for post := range p.Board().Posts {
			for card := rules.SoldiersCard; card < rules.CardKinds; card++ {
				weigh(move(rules.Play, int(card), post), rules.Cards[card].Waves)
			}
			weigh(move(rules.Slow, post, 0), 1)
			weigh(move(rules.Mine, post, 0), 1)
		}
		for pad, t := range p.Battle.Towers {
			if p.CanShift(pad) == nil {
				weigh(move(rules.Shift, pad, p.Battle.SoundPad(p.Board(), t.Tier)), 1)
			}
		}
		if best == 0 || !p.try(chosen) {
			break
		}
	}
	p.buildByRule()
}

// likelyWaves are drawn from the deck's odds, not from the attacker's hand. Each is cut to the budget.
var likelyWaves = [...][]rules.Unit{
	{rules.Tank, rules.Melee, rules.Melee, rules.Mage, rules.Ranged, rules.Ram},
	{rules.Melee, rules.Tank, rules.Melee, rules.Champion, rules.Ram, rules.Ranged},
}

// danger is the health that the likely waves, one on each road, carry to the base.
// They are made half as tough again, so that every gain shows, however small.
func (p *planner) danger(s *rules.State) (danger int) {
	b := s.Battle
	b.Might += b.Might / 2
	weakest := b.WeakestRoad(s.Board())
	for i, squads := range likelyWaves {
		b.Squads, b.Road = squads, (weakest+i)%len(s.Board().Roads)
		for b.Spent() > s.Budget {
			b.Squads = b.Squads[:len(b.Squads)-1]
		}
		r := p.run(&b)
		danger += r.Left
	}
	return danger
}
