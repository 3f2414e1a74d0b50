package rules

import "slices"

// Boss returns the boss that is still flying, and in how many turns its trick comes: 1 is this turn.
func (b *Battle) Boss() (boss Kind, turns int) {
	for i := range b.Wings[Theirs] {
		if kind := b.Wings[Theirs][i].Kind; kind.IsBoss() {
			return kind, kind.Period() - (b.Turn-1)%kind.Period()
		}
	}
	return 0, 0
}

// Crowded reports whether the boss is the Carrier, and its wing has no room for the fighter that it would launch.
func (b *Battle) Crowded() bool {
	boss, _ := b.Boss()
	return boss == Carrier && len(b.Wings[Theirs]) == MaxShips
}

func (b *Battle) enemyActs(heads bool) {
	ours, theirs := b.Wings[Ours], b.Wings[Theirs]
	switch boss, turns := b.Boss(); {
	case turns != 1, b.Crowded():
		b.act(Theirs, b.enemyMove(heads))
	case boss == Dreadnought:
		b.tell(Theirs, Volley, boss, 0, VolleyDamage)
		for i, ship := range slices.Backward(ours) {
			b.wound(Ours, i, max(0, VolleyDamage-ship.Armour()))
		}
	case boss == Carrier:
		b.Wings[Theirs] = slices.Insert(theirs, 0, NewShip(Fighter, false))
		b.tell(Theirs, Launch, boss, Fighter, 0)
		b.act(Theirs, Move{Act: Attack})
	default:
		ours.lead(ours.lowest(func(s *Ship) int { return s.Health }))
		theirs.lead(slices.IndexFunc(theirs, func(s Ship) bool { return s.Kind == Hunter }))
		b.tell(Theirs, Drag, boss, ours[0].Kind, 0)
		b.act(Theirs, Move{Act: Attack})
	}
}

func (b *Battle) enemyMove(heads bool) Move {
	own, foes := b.Wings[Theirs], b.Wings[Ours]
	leader := &own[0]
	switch {
	case leader.Kind.IsBoss(), b.rawDamage(leader, &foes[0]) >= foes[0].Health:
		return Move{Act: Attack}
	case len(own) > 1 && leader.underHalf() && 2*own[1].Health > own[1].Stats().Health:
		return Move{Act: Retreat}
	}
	target := 0
	switch leader.Kind {
	case Interceptor, Bomber:
		target = foes.mostDamaged()
	case Support:
		target = own.mostDamaged()
	default:
	}
	if heads || !b.canSpecial(Theirs, target) {
		return Move{Act: Attack}
	}
	return Move{Special, target}
}

// AutoMove returns what Auto would do: attack, or retreat under half health if the next ship is fitter.
func (b *Battle) AutoMove() Move {
	own := b.Wings[Ours]
	if len(own) > 1 && own[0].underHalf() && own[1].Health*own[0].Stats().Health > own[0].Health*own[1].Stats().Health {
		return Move{Act: Retreat}
	}
	return Move{Act: Attack}
}

// Risky reports whether a move could cost a ship this turn, whichever way the enemy's coin falls.
func (b *Battle) Risky(move Move) bool {
	trial := Battle{Story: make([]Beat, 0, 8)}
	return slices.ContainsFunc([]bool{true, false}, func(heads bool) bool {
		b.CopyTo(&trial)
		trial.Play(move, heads)
		return trial.Falls > b.Falls
	})
}
