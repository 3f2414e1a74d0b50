package defence

import (
	"strconv"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
)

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
