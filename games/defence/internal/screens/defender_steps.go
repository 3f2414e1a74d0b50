package screens

import (
	"slices"
	"strconv"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
)

// listedUpgrades is how many upgrades are told in words beside the picture. More are on the picture alone.
const listedUpgrades = 3

// padButtons offers the free pads, each with the road that a tier would cover from it.
func (v *view) padButtons(screen *games.Screen, tier rules.Tier, act rules.Act, what int) {
	board := v.now.Board()
	best := v.now.Battle.SoundPad(board, tier)
	var buttons []games.Button
	for pad, cell := range board.Pads {
		if v.now.Battle.Towers[pad].Tier == 0 {
			mark := " · "
			if pad == best {
				mark = "👍" // not every platform can highlight a button
			}
			label := art.Letter(pad) + mark + strconv.Itoa(board.Cover(cell, rules.Tiers[tier].Range))
			buttons = append(buttons, stressedIf(v.move(games.Sym(label), act, what, pad), pad == best))
		}
	}
	screen.Grid(games.MaxColumns, buttons...)
	if len(buttons) == 0 {
		screen.Say(games.T("defence.defend.full"))
	}
}

// postButtons offers every post for a move.
func (v *view) postButtons(screen *games.Screen, move func(label games.Text, post int) games.Button) {
	var buttons []games.Button
	for post := range v.now.Board().Posts {
		buttons = append(buttons, thumbed(move(games.T("defence.button.post").N("post", post+1), post)))
	}
	screen.Grid(3, buttons...)
}

// thumbed marks a highlighted button's label, since not every platform can highlight it.
func thumbed(b games.Button) games.Button {
	if b.Stressed {
		b.Label = games.Join(" ", b.Label, games.Sym("👍"))
	}
	return b
}

func weaponLine(w rules.Weapon) games.Text {
	return games.T("defence.defend.arms").With("weapon", names.WeaponText(w))
}

func (v *view) cardScreen(choice int) (screen games.Screen, err error) {
	card := rules.Card(choice)
	if card < 0 || card >= rules.CardKinds {
		return screen, games.ErrOutdated
	}
	stats, label := rules.Cards[card], names.Cards[card]
	title := games.Bold(names.Priced(label.Name(), v.now.Price(card)))
	if stats.Tower != 0 {
		weapon := games.Unpictured(weaponLine(rules.Tiers[stats.Tower].Weapon))
		screen = v.step(title, label.About(), weapon, games.T("defence.defend.pad"))
		v.padButtons(&screen, stats.Tower, rules.Play, choice)
		return screen, nil
	}
	stats.Damage = v.now.Battle.Scaled(stats.Damage)
	screen = v.step(title, label.About(), weaponLine(stats.Weapon), games.T("defence.defend.post").N("waves", stats.Waves))
	v.postButtons(&screen, func(label games.Text, post int) games.Button { return v.move(label, rules.Play, choice, post) })
	return screen, nil
}

func (v *view) towersScreen(int) (games.Screen, error) {
	var lines []games.Text
	var buttons []games.Button
	for pad, t := range v.now.Battle.Towers {
		next, price := t.Upgraded()
		if next == 0 {
			continue
		}
		id, label := "defence.defend.upgrade", games.Sym(art.Letter(pad)+" ·")
		if t.Wrecked() {
			id, label = "defence.defend.rebuild", games.Sym("🏗️"+art.Letter(pad)+" ·")
		}
		line := games.T(id).With("pad", games.Sym(art.Letter(pad))).With("tower", names.Tier(next))
		lines = append(lines, line.N("from", t.Stats().Damage).N("to", rules.Tiers[next].Damage))
		buttons = append(buttons, v.move(names.Priced(label, price), rules.Upgrade, pad, 0))
	}
	list := games.Join("\n", lines...)
	switch {
	case len(lines) == 0:
		list = games.T("defence.defend.topped")
	case len(lines) > listedUpgrades:
		wrecks := when(slices.ContainsFunc(v.now.Battle.Towers[:], rules.Tower.Wrecked), games.T("defence.defend.wrecks"))
		list = games.Join("\n", games.Join(" ", games.T("defence.defend.tags"), wrecks), games.Unpictured(list))
	}
	var screen games.Screen
	screen.Say(games.T("defence.defend.upgrades").N("gold", int(v.now.Gold)), v.done(), list, v.clock())
	if v.hinted(rules.Upgrade) {
		screen.Say(v.hintLine())
	}
	scene := v.scene()
	scene.Upgrades = true
	showBoard(&screen, scene)
	screen.Grid(max(3, (len(buttons)+3)/4), buttons...)
	if v.hint == nil {
		stressFirst(screen.Rows)
	}
	return screen, nil
}

// ordersScreen holds what needs no card: spells, the hero, and the towers that can move.
func (v *view) ordersScreen(int) (games.Screen, error) {
	about := games.T("defence.defend.orders").N("repair", rules.RepairHealth).N("waves", rules.Cards[rules.HeroCard].Waves)
	screen := v.step(about.N("gold", int(v.now.Gold)))
	onPost := func(id string, price rules.Gold, act rules.Act, step args.Place[route.StepArgs]) games.Button {
		button := v.move(names.Priced(games.T(id), price), act, 0, 0)
		if button.Greyed {
			return button
		}
		return stressedIf(v.goTo(button.Label, step, 0), v.hinted(act))
	}
	screen.Row(onPost("defence.button.slow", rules.SlowPrice, rules.Slow, route.SlowPlace),
		onPost("defence.button.seamine", rules.MinePrice, rules.Mine, route.MinePlace))
	screen.Row(v.move(names.Priced(games.T("defence.button.repair"), rules.RepairPrice), rules.Repair, 0, 0),
		v.cardButton(rules.HeroCard, names.Cards[rules.HeroCard].Name()))
	var mobile []games.Button
	for pad := range v.now.Battle.Towers {
		if v.now.CanShift(pad) == nil && len(mobile) < 2*games.MaxColumns {
			mobile = append(mobile, v.goTo(games.Sym("🔀"+art.Letter(pad)), route.ShiftPlace, pad))
		}
	}
	if len(mobile) > 0 {
		screen.Say(games.T("defence.defend.mobile"))
	}
	screen.Grid(games.MaxColumns, mobile...)
	return screen, nil
}

func (v *view) slowScreen(int) (games.Screen, error) {
	return v.spellScreen(games.T("defence.defend.slow").N("price", int(rules.SlowPrice)), rules.Slow), nil
}

func (v *view) mineScreen(int) (games.Screen, error) {
	about := games.T("defence.defend.mine").N("price", int(rules.MinePrice)).N("damage", v.now.Battle.Scaled(rules.MineDamage))
	return v.spellScreen(about, rules.Mine), nil
}

// spellScreen asks for the post of one of the defender's spells.
func (v *view) spellScreen(about games.Text, act rules.Act) games.Screen {
	screen := v.step(about)
	v.postButtons(&screen, func(label games.Text, post int) games.Button { return v.move(label, act, post, 0) })
	return screen
}

func (v *view) shiftScreen(pad int) (games.Screen, error) {
	if v.now.CanShift(pad) != nil {
		return v.ordersScreen(0)
	}
	tower, board := v.now.Battle.Towers[pad], v.now.Board()
	cover := board.Cover(board.Pads[pad], tower.Stats().Range)
	title := games.T("defence.defend.shift").With("pad", games.Sym(art.Letter(pad))).N("cover", cover)
	screen := v.step(title, games.T("defence.defend.pad"))
	v.padButtons(&screen, tower.Tier, rules.Shift, pad)
	return screen, nil
}
