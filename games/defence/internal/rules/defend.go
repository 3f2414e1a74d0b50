package rules

import "slices"

func (s *State) defend(m Move) error {
	switch {
	case m.Act == End:
		return s.stand()
	case m.Act == Play && within(Card(m.A), CardKinds):
		return s.play(Card(m.A), m.B)
	case m.Act != Mine && (m.Act < Upgrade || m.Act > Repair):
		return foul(Senseless)
	case s.Opening():
		return foul(TooEarly)
	case m.Act == Upgrade:
		return s.upgrade(m.A)
	case m.Act == Shift:
		return s.shift(m.A, m.B)
	case m.Act == Slow:
		return s.castOnPost(&s.Battle.Current, m.A, SlowPrice)
	case m.Act == Mine:
		return s.castOnPost(&s.Battle.Mine, m.A, MinePrice)
	}
	return s.repair()
}

func (s *State) stand() error {
	if left := count(s.Cards[:]); s.Opening() && left > 0 {
		return Refusal{Unplaced, left}
	}
	s.Turn, s.Repaired, s.Moved = Attacker, false, 0
	if s.Opening() { // the hand was dealt for this road
		s.Battle.Road = s.Battle.WeakestRoad(s.Board())
	}
	return nil
}

// Afford returns a Refusal if the defender has less gold than a price.
func (s *State) Afford(price Gold) error {
	if price > s.Gold {
		return Refusal{NoGold, int(price - s.Gold)}
	}
	return nil
}

func (s *State) pay(price Gold) error {
	err := s.Afford(price)
	if err == nil {
		s.Gold -= price
	}
	return err
}

// Price returns what a card costs to play now. A hero can be hired without one.
func (s *State) Price(card Card) Gold {
	switch first := Cards[card].Tower; {
	case s.Opening():
		return 0
	case card == HeroCard && s.Cards[card] == 0:
		return HeroPrice
	case first != 0:
		price := Tiers[first].Price
		for _, t := range s.Battle.Towers {
			if t.Tier != 0 && t.Stats().Family == card {
				price += TwinMarkup
			}
		}
		return price
	}
	return Cards[card].Price
}

// CanPlay returns the Refusal that a card would meet wherever it were put.
func (s *State) CanPlay(card Card) error {
	if s.Cards[card] == 0 && (card != HeroCard || s.Opening()) {
		return foul(NoCard)
	}
	return s.Afford(s.Price(card))
}

func (s *State) play(card Card, spot int) error {
	if err := s.CanPlay(card); err != nil {
		return err
	}
	tier, board := Cards[card].Tower, s.Board()
	switch {
	case tier != 0 && !within(spot, len(board.Pads)), tier == 0 && !within(spot, len(board.Posts)):
		return foul(Senseless)
	case tier != 0 && s.Battle.Towers[spot].Tier != 0, tier == 0 && s.Battle.Troops[spot].Waves > 0:
		return foul(Taken)
	}
	s.Gold -= s.Price(card)
	s.Cards[card] = max(0, s.Cards[card]-1)
	if tier != 0 {
		s.Battle.Towers[spot] = newTower(tier)
	} else {
		s.Battle.Troops[spot] = Troop{Card: card, Waves: Cards[card].Waves}
	}
	return nil
}

// Upgraded returns what a tower becomes, and the price. The tier is 0 at the top.
func (t Tower) Upgraded() (Tier, Gold) {
	if t.Wrecked() {
		return t.Tier, RebuildPrice
	}
	next := t.Stats().Next
	return next, Tiers[next].Price
}

func (s *State) upgrade(pad int) error {
	if !within(pad, MaxPads) || s.Battle.Towers[pad].Tier == 0 {
		return foul(NoTower)
	}
	next, price := s.Battle.Towers[pad].Upgraded()
	if next == 0 {
		return foul(Topped)
	}
	if err := s.pay(price); err != nil {
		return err
	}
	s.Battle.Towers[pad] = newTower(next)
	return nil
}

// CanShift returns the Refusal that moving a pad's tower would meet wherever it went.
func (s *State) CanShift(pad int) error {
	switch {
	case !within(pad, MaxPads) || s.Battle.Towers[pad].Health <= 0:
		return foul(NoTower)
	case !s.Battle.Towers[pad].Stats().Mobile:
		return foul(Rooted)
	case s.Moved>>pad&1 != 0:
		return foul(Spent)
	}
	return nil
}

func (s *State) shift(from, to int) error {
	towers := &s.Battle.Towers
	switch err := s.CanShift(from); {
	case err != nil:
		return err
	case !within(to, len(s.Board().Pads)):
		return foul(Senseless)
	case towers[to].Tier != 0:
		return foul(Taken)
	}
	towers[from], towers[to] = Tower{}, towers[from]
	s.Moved |= 1 << to
	return nil
}

// castOnPost puts a spell that lasts one wave on a post.
func (s *State) castOnPost(spell *Mark, post int, price Gold) error {
	switch {
	case !within(post, len(s.Board().Posts)):
		return foul(Senseless)
	case *spell != 0:
		return foul(Spent)
	}
	if err := s.pay(price); err != nil {
		return err
	}
	*spell = Mark(post + 1)
	return nil
}

// repair mends every tower that still stands, and the base a little.
func (s *State) repair() error {
	towers, base := s.Battle.Towers, min(s.Base+RepairHealth, s.FullBase())
	for pad, t := range towers {
		if t.Health > 0 {
			towers[pad] = newTower(t.Tier)
		}
	}
	switch {
	case s.Repaired:
		return foul(Spent)
	case towers == s.Battle.Towers && base == s.Base:
		return foul(Whole)
	}
	if err := s.pay(RepairPrice); err != nil {
		return err
	}
	s.Battle.Towers, s.Base, s.Repaired = towers, base, true
	return nil
}

// fire returns the damage that the standing towers deal to one unit along a road, in tenths.
func (b *Battle) fire(board *Board, road int) (tenths int) {
	open := board.Roads[road].Open()
	for pad, cell := range board.Pads {
		if t := b.Towers[pad]; t.Health > 0 {
			tenths += (open & cell.Reach(t.Stats().Range)).Count() * t.Stats().Worth()
		}
	}
	return tenths
}

// Worth estimates a weapon's damage a tick, in tenths. An area hit is taken to catch three units.
func (w Weapon) Worth() int {
	if w.Area {
		return 30 * w.Damage / w.Period
	}
	return 10 * w.Damage / w.Period
}

// Needs returns how much each pad is worth to a tower of some range: the road
// that it covers, where a road that is under less fire counts for more.
func (b *Battle) Needs(board *Board, r int) (needs [MaxPads]int) {
	const scale, floor = 1 << 30, 300
	for i, road := range board.Roads {
		fire, open := b.fire(board, i)+floor, road.Open()
		for pad, cell := range board.Pads {
			needs[pad] += (open & cell.Reach(r)).Count() * (scale / fire * floor / fire)
		}
	}
	return needs
}

// SoundPad returns the free pad on which a tier does most, or -1 if all are taken.
func (b *Battle) SoundPad(board *Board, tier Tier) int {
	best, needs := -1, b.Needs(board, Tiers[tier].Range)
	for pad := range board.Pads {
		if b.Towers[pad].Tier == 0 && (best < 0 || needs[pad] > needs[best]) {
			best = pad
		}
	}
	return best
}

// SoundOpening returns the moves that put the first towers still in hand on the best free pads.
func (s State) SoundOpening() (moves []Move) {
	for card, held := range s.Cards {
		for ; s.Opening() && held > 0; held-- {
			pad := s.Battle.SoundPad(s.Board(), Cards[card].Tower)
			s.Battle.Towers[pad] = newTower(Cards[card].Tower)
			moves = append(moves, Move{Act: Play, A: card, B: pad})
		}
	}
	return moves
}

// CanUpgrade reports whether the defender's gold pays for any upgrade.
func (s *State) CanUpgrade() bool {
	return slices.ContainsFunc(s.Battle.Towers[:], func(t Tower) bool {
		next, price := t.Upgraded()
		return next != 0 && price <= s.Gold
	})
}
