package screens

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// roomyCards is how many cards fit two rows with their emoji.
const roomyCards = 4

// done tells the defender's latest move.
func (v *view) done() games.Text {
	move, made := v.lastMove()
	built := func(pad int) games.Text {
		tower := names.Tier(v.now.Battle.Towers[pad].Tier)
		return games.T("defence.done.tower").With("tower", tower).With("pad", games.Sym(art.Letter(pad)))
	}
	switch {
	case !made:
		return games.Text{}
	case move.Act == rules.Upgrade:
		return built(move.A)
	case move.Act == rules.Shift, buildsTower(move):
		return built(move.B)
	case move.Act == rules.Play:
		return games.T("defence.done.troop").With("troop", names.Cards[move.A].Word()).N("post", move.B+1)
	case move.Act == rules.Slow:
		return games.T("defence.done.slow").N("post", move.A+1)
	case move.Act == rules.Mine:
		return games.T("defence.done.mine").N("post", move.A+1)
	}
	return games.T("defence.done.repair")
}

// cardButton opens the choice of where a card goes. It is greyed if the card cannot be played.
func (v *view) cardButton(card rules.Card, label games.Text) games.Button {
	switch held := v.now.Cards[card]; {
	case held == 0 && card != rules.HeroCard: // a hero can be hired without a card
		label = games.Join(" ", label, games.Sym("✓"))
	case held > 1 && v.now.Opening():
		label = games.Join(" ×", label, games.Num(held))
	default:
		label = names.Priced(label, v.now.Price(card))
	}
	if v.now.CanPlay(card) != nil {
		return v.move(label, rules.Play, int(card), 0)
	}
	return stressedIf(v.goTo(label, route.CardPlace, int(card)), v.hintsCard(card))
}

// cardRows offers the towers and troops in hand, in two rows at most. The hero is with the spells.
func (v *view) cardRows(screen *games.Screen) {
	var held []rules.Card
	for card := range rules.HeroCard {
		if v.m.State.Cards[card] > 0 { // as the turn began, so that the buttons keep their places
			held = append(held, card)
		}
	}
	var buttons []games.Button
	for _, card := range held {
		label := names.Cards[card].Name()
		if len(held) > roomyCards {
			label = names.Cards[card].Word()
		}
		buttons = append(buttons, v.cardButton(card, label))
	}
	screen.Grid(max(2, (len(held)+1)/2), buttons...)
}

func (v *view) defenderScreen() games.Screen {
	s := &v.now
	if s.Opening() {
		return v.openingScreen()
	}
	screen := v.overview()
	screen.Say(v.done(), games.Join(" ", games.T("defence.defend.turn"), v.clock()), v.hintLine())
	screen.FieldRow(v.goldField(), v.mightField())
	screen.FieldRow(ui.Unpictured(v.baseField(), v.budgetField())...)
	screen.FieldRow(ui.Unpictured(v.cardsField())...)
	v.cardRows(&screen)
	upgrade := stressedIf(v.goTo(games.T("defence.button.towers"), route.TowersPlace, 0), v.hinted(rules.Upgrade))
	orders := v.goTo(games.T("defence.button.orders"), route.OrdersPlace, 0)
	if s.Cards[rules.HeroCard] > 0 {
		orders.Label = games.T("defence.button.hero")
	}
	orders.Stressed = v.hinted(rules.Slow, rules.Mine, rules.Repair) || v.hintsCard(rules.HeroCard)
	end := v.move(games.T("defence.button.end"), rules.End, 0, 0)
	if v.hint == nil { // whoever follows the highlight should not end a turn with all their gold unspent
		upgrade.Stressed = len(v.m.Draft) == 0 && s.CanUpgrade()
		end.Stressed = !upgrade.Stressed
	}
	screen.Row(upgrade, orders)
	screen.Row(v.undoButton(), end)
	return screen
}

// openingScreen is the defender's first turn, which places the towers dealt.
func (v *view) openingScreen() games.Screen {
	screen, s := v.overview(), &v.now
	screen.FieldRow(ui.Unpictured(v.baseField())...)
	v.cardRows(&screen)
	line, placed := games.T("defence.defend.place").N("waves", s.Waves()), s.Cards == [rules.CardKinds]int{}
	if placed {
		line = games.T("defence.defend.placed")
	} else if s.Endless {
		line = games.T("defence.defend.first")
	}
	screen.Say(v.done(), games.Join(" ", line, v.clock()), v.hintLine())
	end := v.move(games.T("defence.button.end"), rules.End, 0, 0).Primary().OffIf(!placed, games.Text{})
	stressFirst(screen.Rows)
	screen.Row(route.Auto.Do(games.T("defence.button.auto"), v.turn()).Repeatable().OffIf(placed, games.Text{}))
	screen.Row(v.undoButton(), end)
	return screen
}

// stressFirst highlights the first button that is not greyed, unless another is highlighted.
func stressFirst(rows [][]games.Button) {
	if slices.ContainsFunc(slices.Concat(rows...), func(b games.Button) bool { return b.Stressed }) {
		return
	}
	for _, row := range rows {
		if i := slices.IndexFunc(row, func(b games.Button) bool { return !b.Greyed }); i >= 0 {
			row[i].Stressed = true
			return
		}
	}
}
