package outvaders

import (
	"hash/crc32"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

func briefingScreen(r flight) (screen games.Screen) {
	b := &r.Battle
	screen.Picture = battlePicture(r)
	screen.Title = games.T("outvaders.briefing.title").With("skulls", games.Sym(skulls(b.Level)))
	if boss, _ := b.Boss(); boss != 0 {
		screen.Title = games.T("outvaders.briefing.boss").With("boss", kindName(boss)).
			N("period", boss.Period()).With("trick", trick(boss))
	}
	screen.Say(news(r), bothWings(b), modLines(b))
	screen.Row(engage.Do(games.T("outvaders.button.engage")).Repeatable().Primary())
	var leaders []games.Button
	for place := 1; place < len(r.Wing()); place++ {
		label := games.Join(" ", games.Sym("⬆️"), shipButton(place, r.Wing()[place]))
		leaders = append(leaders, lead.Do(label, place).Repeatable())
	}
	screen.Grid(2, leaders...)
	if len(leaders) > 0 {
		screen.Say(games.T("outvaders.briefing.order"), games.T("outvaders.briefing.beats"))
	}
	if r.Turns == 0 {
		screen.Say(omenLine(b.Omen))
	}
	return screen
}

// bothWings is the text form of the ships in a battle's picture.
func bothWings(b *rules.Battle) games.Text {
	return games.Unpictured(games.Join("\n", games.Gap(),
		games.T("outvaders.battle.foes"), wingLines(b.Wings[rules.Theirs]),
		games.T("outvaders.wing.title"), wingLines(b.Wings[rules.Ours]), games.Gap()))
}

// modLines explains the mods of a weak wing, where a newcomer first meets them.
func modLines(b *rules.Battle) games.Text {
	if rules.Skulls(b.Level) > 1 {
		return games.Text{}
	}
	var lines []games.Text
	for _, mod := range rules.Mods {
		if slices.ContainsFunc(b.Wings[rules.Theirs], func(s rules.Ship) bool { return s.Has(mod) > 0 }) {
			lines = append(lines, itemLine(mod))
		}
	}
	return games.Join("\n", lines...)
}

func battleScreen(r flight) (screen games.Screen) {
	b := &r.Battle
	own, foes := b.Wings[rules.Ours], b.Wings[rules.Theirs]
	screen.Picture = battlePicture(r)
	screen.Title = battleTitle(r)
	screen.FieldRow(ui.Unpictured(leaderField(rules.Ours, own[0]), leaderField(rules.Theirs, foes[0]))...)
	screen.Say(story(b.Story), bothWings(b), bossWarning(b), omenWarning(b))

	victim, threat := b.Forecast(rules.Theirs)
	target, damage := b.Forecast(rules.Ours)
	var warnings []games.Text
	if !trickDue(b) {
		warnings = append(warnings, games.T("outvaders.threat").With("theirs", kindName(foes[0].Kind)).N("threat", threat))
	}
	if victim > 0 {
		warnings = append(warnings, games.T("outvaders.battle.guarding").With("ship", kindName(own[victim].Kind)))
	}
	if target > 0 {
		warnings = append(warnings, games.T("outvaders.battle.guarded").With("ship", kindName(foes[target].Kind)))
	}
	screen.Say(games.Join(" ", warnings...))

	attack := games.T("outvaders.button.attack")
	if damage >= foes[target].Health && foes[target].Has(rules.REB) == 0 {
		attack = games.T("outvaders.button.finish")
	}
	risky := b.Risky(b.AutoMove())
	screen.Row(fight.Do(attack.N("damage", damage), fightArgs{Move: rules.Move{Act: rules.Attack}}).Repeatable().Primary(),
		auto.Do(ui.Auto()).EndsScene().OffIf(risky, games.T("outvaders.battle.danger")))
	addManoeuvres(&screen, b)
	if !risky && r.Turns == 0 {
		screen.Say(games.T("outvaders.battle.hint"))
	}
	return screen
}

// battleTitle names the turn, the multiplier once it has grown, and the turns that Auto has just played.
func battleTitle(r flight) games.Text {
	parts := []games.Text{games.T("outvaders.battle.turn").N("turn", r.Battle.Turn)}
	if multiplier := rules.Multiplier(r.Battle.Turn); multiplier > 1 {
		parts = append(parts, games.T("outvaders.battle.multiplied").N("multiplier", multiplier))
	}
	if r.News.AutoTurns > 0 {
		parts = append(parts, games.T("outvaders.battle.auto").N("turns", r.News.AutoTurns))
	}
	return games.Join(" · ", parts...)
}

// trickDue reports whether a boss's trick takes the place of the enemy's move in this turn.
func trickDue(b *rules.Battle) bool {
	_, turns := b.Boss()
	return turns == 1 && !b.Crowded()
}

// bossWarning tells when a boss plays its trick.
func bossWarning(b *rules.Battle) games.Text {
	switch boss, turns := b.Boss(); {
	case boss == 0:
		return games.Text{}
	case b.Crowded():
		return games.T("outvaders.battle.crowded").With("boss", kindName(boss))
	case turns == 1:
		return games.T("outvaders.battle.now").With("boss", kindName(boss)).With("trick", trick(boss))
	default:
		return games.T("outvaders.battle.soon").With("boss", kindName(boss)).N("turns", turns-1).With("trick", trick(boss))
	}
}

// leaderCells fits both leaders' bars on a phone's line or two.
const leaderCells = 5

func leaderField(side rules.Side, ship rules.Ship) games.Field {
	return games.Labelled(shipOf(side, ship.Kind), ui.Meter(ship.Health, ship.Stats().Health, leaderCells))
}

// lineUp stands for the order of the ships of both wings. A button that names a ship by its
// place carries it, so that a late tap cannot land on another ship.
func lineUp(b *rules.Battle) int {
	var order []byte
	for _, wing := range b.Wings {
		for _, ship := range wing {
			order = append(order, byte(ship.Kind))
		}
		order = append(order, 0)
	}
	return int(crc32.ChecksumIEEE(order))
}

// addManoeuvres adds a row for the retreat and one for the leader's special, usable or not.
func addManoeuvres(screen *games.Screen, b *rules.Battle) {
	own, moves := b.Wings[rules.Ours], b.Moves(rules.Ours)
	button := func(label games.Text, move rules.Move) games.Button {
		return fight.Do(label, fightArgs{move, lineUp(b)}).Repeatable()
	}
	if retreat := (rules.Move{Act: rules.Retreat}); slices.Contains(moves, retreat) {
		screen.Row(button(games.T("outvaders.button.retreat").With("next", kindName(own[1].Kind)), retreat))
	} else {
		screen.Row(button(games.T("outvaders.greyed.retreat"), retreat).Off(games.Text{}))
	}
	moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return m.Act != rules.Special })
	if len(moves) == 0 {
		screen.Row(button(games.T("outvaders.greyed.special"), rules.Move{Act: rules.Special}).Off(games.Text{}))
		return
	}
	specials := make([]games.Button, 0, len(moves))
	for _, move := range moves {
		specials = append(specials, button(specialLabel(b, move.Target, len(moves) <= namedTargets), move))
	}
	screen.Say(games.T("outvaders.choose." + kinds[own[0].Kind].id))
	screen.Row(specials...)
}

// namedTargets is how many of a special's buttons fit a phone's row with their ships' names.
const namedTargets = 2

// specialLabel gives a special's target by its number in the picture, and what would happen to it.
func specialLabel(b *rules.Battle, target int, named bool) games.Text {
	own, foes := b.Wings[rules.Ours], b.Wings[rules.Theirs]
	label := func(emoji string, wing rules.Wing, change games.Text) games.Text {
		var name games.Text
		if named {
			name = kindName(wing[target].Kind)
		}
		return games.Join(" ", games.Sym(emoji+keycaps[target]), name, change)
	}
	switch power := own[0].Stats().Power; own[0].Kind {
	case rules.Interceptor:
		return label("🔀", foes, games.Text{})
	case rules.Bomber:
		return label("🎯", foes, games.Join("", games.Sym("−"), games.Num(max(0, power-foes[target].Armour()))))
	case rules.Destroyer:
		return games.T("outvaders.button.guard")
	default:
		return label("💚", own, games.Join("", games.Sym("+"), games.Num(min(power, own[target].Missing()))))
	}
}

// surprises reports whether a move from an earlier screen of a battle now names another ship, or meets a warning.
func surprises(b *rules.Battle, a fightArgs) bool {
	attack := a.Move.Act == rules.Attack
	if !slices.Contains(b.Moves(rules.Ours), a.Move) || !attack && a.LineUp != lineUp(b) {
		return true
	}
	return b.Risky(a.Move) || trickDue(b) || b.OmenIn() == 1 || b.Overheats() && attack
}
