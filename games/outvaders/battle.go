package outvaders

import (
	"hash/crc32"
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
)

func battlePicture(r flight) games.Picture {
	return games.Picture{Alt: games.T("outvaders.alt.battle").N("own", len(r.Battle.Wings[rules.Ours])).N("foes", len(r.Battle.Wings[rules.Theirs])), Paint: func([]string) *image.Paletted { return art.Battle(r) }}
}

func briefingScreen(r flight) (screen games.Screen) {
	b := &r.Battle
	screen.Picture = battlePicture(r)
	screen.Say(news(r))
	if boss, _ := b.Boss(); boss != 0 {
		screen.Title = games.T("outvaders.briefing.boss").With("boss", kindName(boss)).N("period", boss.Period()).With("trick", trick(boss))
	} else {
		screen.Title = games.T("outvaders.briefing.title").With("skulls", games.Sym(skulls(b.Level)))
	}
	screen.Say(wingLines(b.Wings[rules.Theirs]), modLines(b), games.Unpictured(games.Join("\n", games.Gap(), games.T("outvaders.wing.title"), wingLines(r.Wing()))))
	screen.Row(games.Do(games.T("outvaders.button.engage"), engage).Repeatable().Primary())
	var leaders []games.Button
	for i, ship := range r.Wing()[1:] {
		leaders = append(leaders, games.Do(games.Join(" ", games.Sym("⬆️"), shipButton(i+1, ship)), lead, i+1).Repeatable())
	}
	screen.Grid(2, leaders...)
	if len(leaders) > 0 {
		if r.Turns == 0 {
			screen.Say(games.T("outvaders.briefing.order"))
		}
		screen.Say(games.T("outvaders.briefing.beats"))
	}
	screen.Say(omenLine(b.Omen))
	return screen
}

// modLines explains the mods of a weak wing, where a newcomer first meets their codes.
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
	screen.Title = games.T("outvaders.battle.title").N("turn", b.Turn).N("multiplier", rules.Multiplier(b.Turn))
	screen.Say(bossWarning(b), omenWarning(b), lastTurn(r))
	screen.FieldRow(ui.Unpictured(leaderField(rules.Ours, own[0]), leaderField(rules.Theirs, foes[0]))...)
	screen.Say(games.Unpictured(games.Join("\n", games.Gap(), games.T("outvaders.battle.foes"), wingLines(foes), games.T("outvaders.wing.title"), wingLines(own), games.Gap())))
	target, damage := b.Forecast(rules.Ours)
	victim, threat := b.Forecast(rules.Theirs)
	screen.Say(games.T("outvaders.threat").With("theirs", kindLabel(foes[0].Kind)).N("threat", threat))
	if target > 0 {
		screen.Say(games.T("outvaders.battle.guarded").With("ship", shipButton(target, foes[target])))
	}
	if victim > 0 {
		screen.Say(games.T("outvaders.battle.guarding").With("ship", shipButton(victim, own[victim])))
	}

	attack := games.T("outvaders.button.attack")
	if damage >= foes[target].Health && foes[target].Has(rules.REB) == 0 {
		attack = games.T("outvaders.button.finish")
	}
	risky := b.Risky(b.AutoMove())
	screen.Row(games.Do(attack.N("damage", damage), fight, int(rules.Attack)).Repeatable().Primary(),
		games.Do(ui.Auto(), auto).EndsScene().OffIf(risky, games.T("outvaders.battle.danger")))
	addManoeuvres(&screen, b)
	if !risky && r.Turns == 0 {
		screen.Say(games.T("outvaders.battle.hint"))
	}
	return screen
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
	return games.Labelled(games.Join(" ", games.Sym(sideMarks[side]), kindName(ship.Kind)), ui.Meter(ship.Health, ship.Stats().Health, leaderCells))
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
	own := b.Wings[rules.Ours]
	button := func(label games.Text, move rules.Move) games.Button {
		return games.Do(label, fight, int(move.Act), move.Target, lineUp(b)).Repeatable()
	}
	retreat := button(games.T("outvaders.greyed.retreat"), rules.Move{Act: rules.Retreat}).Off(games.Text{})
	var specials []games.Button
	for _, move := range b.Moves(rules.Ours) {
		switch move.Act {
		case rules.Retreat:
			retreat = button(games.T("outvaders.button.retreat").With("next", kindName(own[1].Kind)), move)
		case rules.Special:
			specials = append(specials, button(specialLabel(b, move.Target), move))
		default:
		}
	}
	if len(specials) > 0 {
		screen.Say(special(own[0].Kind, own[0].Stats().Power))
	} else {
		specials = append(specials, button(games.T("outvaders.greyed.special"), rules.Move{Act: rules.Special}).Off(games.Text{}))
	}
	screen.Row(retreat)
	screen.Row(specials...)
}

// surprises reports whether a move from an earlier screen of a battle now names another ship, or meets a warning.
func surprises(b *rules.Battle, args games.Args) bool {
	move := rules.Move{Act: rules.Act(args.At(0)), Target: args.At(1)}
	if !slices.Contains(b.Moves(rules.Ours), move) || move.Act != rules.Attack && args.At(2) != lineUp(b) {
		return true
	}
	_, trickIn := b.Boss()
	return b.Risky(move) || trickIn == 1 && !b.Crowded() || b.OmenIn() == 1 || b.Overheats() && move.Act == rules.Attack
}

func specialLabel(b *rules.Battle, target int) games.Text {
	own, foes := b.Wings[rules.Ours], b.Wings[rules.Theirs]
	power := own[0].Stats().Power
	switch own[0].Kind {
	case rules.Interceptor:
		return games.Join(" ", games.Sym("🔀"), shortShipLabel(target, foes[target]))
	case rules.Bomber:
		return games.T("outvaders.button.snipe").With("ship", shortShipLabel(target, foes[target])).N("n", max(0, power-foes[target].Armour()))
	case rules.Destroyer:
		return games.T("outvaders.button.guard")
	default:
		return games.T("outvaders.button.mend").With("ship", shortShipLabel(target, own[target])).N("n", min(power, own[target].Missing()))
	}
}
