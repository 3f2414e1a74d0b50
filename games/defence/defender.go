package defence

import (
	"slices"
	"strconv"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
)

// done tells the defender's latest move.
func (v *view) done() games.Text {
	move, made := v.lastMove()
	towers := &v.now.Battle.Towers
	built := func(id string, pad int) games.Text {
		return games.T(id).With("tower", tierName(towers[pad].Tier)).With("pad", games.Sym(art.Letter(pad)))
	}
	switch {
	case !made:
		return games.Text{}
	case move.Act == rules.Upgrade:
		return built("defence.done.tower", move.A)
	case move.Act == rules.Shift, move.Act == rules.Play && rules.Cards[move.A].Tower != 0:
		return built("defence.done.tower", move.B)
	case move.Act == rules.Play:
		return games.T("defence.done.troop").With("troop", cardLabels[move.A].name()).With("post", games.Sym(keycap(move.B)))
	case move.Act == rules.Slow:
		return games.T("defence.done.slow").With("post", games.Sym(keycap(move.A)))
	}
	return games.T("defence.done.repair")
}

// cardButton opens the choice of where a card goes. It is greyed if the card cannot be played.
func (v *view) cardButton(card rules.Card, named bool) games.Button {
	label := games.Sym(cardLabels[card].icon)
	if named {
		label = cardLabels[card].name()
	}
	held := v.now.Cards[card]
	spent := held == 0 && card != rules.HeroCard // a hero can be hired without a card
	if spent || named && held > 1 {
		label = games.Join(" ×", label, games.Num(held))
	}
	if !spent {
		label = priced(label, v.now.Price(card))
	}
	if v.now.CanPlay(card) != nil {
		return v.move(label, rules.Play, int(card))
	}
	return v.goTo(label, "card", int(card))
}

// cardRows offers the hand, and a wreck to rebuild, in two rows at most, and reports whether their names fit.
func (v *view) cardRows(screen *games.Screen) (named bool) {
	var held []rules.Card
	for card := range rules.CardKinds {
		if v.m.State.Cards[card] > 0 { // as the turn began, so that the rows stay
			held = append(held, card)
		}
	}
	wreck, count := slices.IndexFunc(v.now.Battle.Towers[:], rules.Tower.Wrecked), len(held)
	if wreck < 0 {
		wreck = slices.IndexFunc(v.m.State.Battle.Towers[:], rules.Tower.Wrecked)
	}
	if wreck >= 0 {
		count++
	}
	perRow := max(2, (count+1)/2)
	var buttons []games.Button
	for _, card := range held {
		buttons = append(buttons, v.cardButton(card, perRow == 2))
	}
	if wreck >= 0 {
		label := games.Sym("🏗️" + art.Letter(wreck))
		if perRow == 2 {
			label = games.T("defence.button.rebuild").With("pad", games.Sym(art.Letter(wreck)))
		}
		buttons = append(buttons, v.move(priced(label, rules.RebuildPrice), rules.Upgrade, wreck).OffIf(!v.now.Battle.Towers[wreck].Wrecked(), games.Text{}))
	}
	screen.Grid(perRow, buttons...)
	return perRow == 2
}

func (v *view) defenderScreen() games.Screen {
	s := &v.now
	if s.Opening() {
		return v.openingScreen()
	}
	screen := v.overview()
	screen.Say(games.Join(" ", games.T("defence.defend.turn"), v.clock()), v.done())
	if len(v.m.Draft) == 0 {
		screen.Say(v.hint("defend" + strconv.Itoa(s.Wave)))
	}
	screen.FieldRow(v.goldField(), v.baseField())
	screen.FieldRow(v.threatField())
	if named := v.cardRows(&screen); !named {
		screen.FieldRow(v.cardsField())
	}
	// Whoever follows the highlight should not end a turn with all their gold unspent.
	upgrade, end := v.goTo(games.T("defence.button.towers"), "towers"), v.move(games.T("defence.button.end"), rules.End)
	upgrade.Stressed = len(v.m.Draft) == 0 && canUpgrade(s)
	end.Stressed = !upgrade.Stressed
	screen.Row(upgrade, v.goTo(games.T("defence.button.orders"), "orders"))
	screen.Row(v.undoButton(), end)
	return screen
}

// canUpgrade reports whether the defender's gold pays for any upgrade.
func canUpgrade(s *rules.State) bool {
	return slices.ContainsFunc(s.Battle.Towers[:], func(t rules.Tower) bool {
		next, price := t.Upgraded()
		return next != 0 && price <= s.Gold
	})
}

// openingScreen is the defender's first turn, which places the towers dealt.
func (v *view) openingScreen() games.Screen {
	screen, s := v.overview(), &v.now
	screen.FieldRow(v.baseField())
	v.cardRows(&screen)
	stressFirst(screen.Rows)
	end := v.move(games.T("defence.button.end"), rules.End).Primary()
	if s.Cards != [rules.CardKinds]int{} {
		screen.Say(games.T("defence.defend.opening").With("cards", icons(cardLabels[:], s.Cards[:])), v.clock(), v.done(), v.hint("place"))
		end = v.do(games.T("defence.button.auto"), auto).EndsScene()
	} else {
		screen.Say(games.Join(" ", games.T("defence.defend.placed"), v.clock()), v.done(), v.hint("placed"))
	}
	screen.Row(v.undoButton(), end)
	return screen
}

// stressFirst highlights the first button that is not greyed.
func stressFirst(rows [][]games.Button) {
	for _, row := range rows {
		if i := slices.IndexFunc(row, func(b games.Button) bool { return !b.Greyed }); i >= 0 {
			row[i].Stressed = true
			return
		}
	}
}
