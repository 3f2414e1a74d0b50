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
	if held := v.now.Cards[card]; named && held > 1 {
		label = games.Join(" ×", label, games.Num(held))
	}
	label = priced(label, v.now.Price(card))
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
	screen.Say(games.Join(" ", games.T("defence.defend.turn"), v.clock()), v.done(), v.hint("defend"+strconv.Itoa(s.Wave)))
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

// step starts the screen of a choice within a turn.
func (v *view) step(lines ...games.Text) (screen games.Screen) {
	screen.Say(lines...)
	screen.Say(v.clock())
	showBoard(&screen, v.scene())
	return screen
}

// padButtons offers the free pads, each with the road that a tier would cover from it.
func (v *view) padButtons(screen *games.Screen, tier rules.Tier, act rules.Act, what int) {
	board := v.now.Board()
	best := v.now.Battle.SoundPad(board, tier)
	var buttons []games.Button
	for pad, cell := range board.Pads {
		if v.now.Battle.Towers[pad].Tier == 0 {
			mark := " · "
			if pad == best {
				mark = "👍" // not every platform can stress a button
			}
			b := v.move(games.Sym(art.Letter(pad)+mark+strconv.Itoa(board.Cover(cell, rules.Tiers[tier].Range))), act, what, pad)
			b.Stressed = pad == best
			buttons = append(buttons, b)
		}
	}
	screen.Grid(games.MaxColumns, buttons...)
	if len(buttons) == 0 {
		screen.Say(games.T("defence.defend.full"))
	}
}

func (v *view) postButtons(move func(label games.Text, post int) games.Button) (buttons []games.Button) {
	for post := range v.now.Board().Posts {
		buttons = append(buttons, move(games.Sym(keycap(post)), post))
	}
	return buttons
}

func (v *view) cardScreen(choice int) (screen games.Screen, err error) {
	card := rules.Card(choice)
	if card < 0 || card >= rules.CardKinds {
		return screen, games.ErrOutdated
	}
	stats, title := rules.Cards[card], games.Bold(priced(cardLabels[card].name(), v.now.Price(card)))
	if stats.Tower != 0 {
		screen = v.step(title, cardLabels[card].about(), weaponText(rules.Tiers[stats.Tower].Weapon), games.Gap(), games.T("defence.defend.pad"))
		v.padButtons(&screen, stats.Tower, rules.Play, choice)
		return screen, nil
	}
	stats.Damage = v.now.Battle.Scaled(stats.Damage)
	screen = v.step(title, cardLabels[card].about(), weaponText(stats.Weapon), games.Gap(), games.T("defence.defend.post").N("waves", stats.Waves))
	screen.Row(v.postButtons(func(label games.Text, post int) games.Button {
		return v.move(label, rules.Play, choice, post).OffIf(v.now.Battle.Troops[post].Waves > 0, games.T("defence.greyed.post"))
	})...)
	return screen, nil
}

func (v *view) towersScreen(int) (games.Screen, error) {
	lines := []games.Text{games.T("defence.defend.upgrades").N("gold", int(v.now.Gold)), v.done()}
	var buttons []games.Button
	for pad, t := range v.now.Battle.Towers {
		next, price := t.Upgraded()
		if next == 0 {
			continue
		}
		id := "defence.defend.upgrade"
		if t.Wrecked() {
			id = "defence.defend.rebuild"
		}
		lines = append(lines, games.T(id).With("pad", padLabel(pad, t)).With("tower", tierName(next)).
			N("from", t.Stats().Damage).N("to", rules.Tiers[next].Damage).N("price", int(price)))
		buttons = append(buttons, v.move(priced(padLabel(pad, t), price), rules.Upgrade, pad))
	}
	if len(buttons) == 0 {
		lines = append(lines, games.T("defence.defend.topped"))
	}
	screen := v.step(lines...)
	screen.Grid(max(3, (len(buttons)+3)/4), buttons...)
	stressFirst(screen.Rows)
	return screen, nil
}

// ordersScreen holds what needs no card: spells, hiring, and the towers that can move.
func (v *view) ordersScreen(int) (games.Screen, error) {
	screen := v.step(games.T("defence.defend.orders").N("gold", int(v.now.Gold)).N("repair", rules.RepairHealth).N("waves", rules.Cards[rules.HeroCard].Waves))
	slow := v.goTo(priced(games.T("defence.button.slow"), rules.SlowPrice), "slow")
	if v.now.Afford(rules.SlowPrice) != nil || v.now.Battle.Current != 0 {
		slow = v.move(slow.Label, rules.Slow)
	}
	screen.Row(slow, v.move(priced(games.T("defence.button.repair"), rules.RepairPrice), rules.Repair))
	screen.Row(v.cardButton(rules.HeroCard, true))
	var mobile []games.Button
	for pad, t := range v.now.Battle.Towers {
		if v.now.CanShift(pad) == nil && len(mobile) < 2*games.MaxColumns {
			mobile = append(mobile, v.goTo(games.Join("", games.Sym("🔀"), padLabel(pad, t)), "shift", pad))
		}
	}
	screen.Grid(games.MaxColumns, mobile...)
	return screen, nil
}

func (v *view) slowScreen(int) (games.Screen, error) {
	screen := v.step(games.T("defence.defend.slow").N("price", int(rules.SlowPrice)))
	screen.Row(v.postButtons(func(label games.Text, post int) games.Button { return v.move(label, rules.Slow, post) })...)
	return screen, nil
}

func (v *view) shiftScreen(pad int) (games.Screen, error) {
	if v.now.CanShift(pad) != nil {
		return v.ordersScreen(0)
	}
	tower, board := v.now.Battle.Towers[pad], v.now.Board()
	screen := v.step(games.T("defence.defend.shift").With("pad", padLabel(pad, tower)).N("cover", board.Cover(board.Pads[pad], tower.Stats().Range)),
		games.T("defence.defend.pad"))
	v.padButtons(&screen, tower.Tier, rules.Shift, pad)
	return screen, nil
}
