package outvaders

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
)

var actIDs = [...]string{
	rules.Attack: "attack", rules.Retreat: "retreat", rules.PartingShot: "parting", rules.Swap: "swap", rules.Snipe: "snipe",
	rules.Guard: "guard", rules.Mend: "mend", rules.Torpedoes: "torpedoes", rules.Repairs: "repairs", rules.Volley: "volley",
	rules.Launch: "launch", rules.Drag: "drag", rules.Destroyed: "destroyed", rules.Revived: "revived",
}

func battlePicture(r *rules.Run) games.Picture {
	return games.Picture{Paint: func([]string) *image.Paletted { return art.Battle(r) }}
}

func briefingScreen(r *rules.Run) (screen games.Screen) {
	b := &r.Battle
	screen.Picture = battlePicture(r)
	screen.Say(news(r))
	if boss, _ := b.Boss(); boss != 0 {
		screen.Say(games.T("outvaders.briefing.boss").With("boss", kindName(boss)).N("period", boss.Period()).With("trick", trick(boss)))
	} else {
		screen.Say(games.T("outvaders.briefing.title").With("skulls", games.Sym(skulls(b.Level))))
	}
	screen.Say(wingLines(b.Wings[rules.Theirs]), games.Gap(), games.T("outvaders.wing.title"), wingLines(r.Wing()))
	screen.Row(games.Do(games.T("outvaders.button.engage"), engage).Primary())
	var leaders []games.Button
	for i, ship := range r.Wing()[1:] {
		leaders = append(leaders, games.Do(games.Join(" ", games.Sym("⬆️"), shipButton(i+1, ship)), lead, i+1))
	}
	screen.Grid(2, leaders...)
	if len(leaders) > 0 {
		screen.Say(games.Gap(), games.T("outvaders.briefing.hint"))
	}
	return screen
}

func battleScreen(r *rules.Run) (screen games.Screen) {
	b := &r.Battle
	own, foes := b.Wings[rules.Ours], b.Wings[rules.Theirs]
	screen.Picture = battlePicture(r)
	screen.Say(games.T("outvaders.battle.title").N("turn", b.Turn).N("multiplier", rules.Multiplier(b.Turn)))
	screen.Say(lastTurn(r), games.Gap())
	screen.Say(games.Unpictured(games.Join("\n", games.T("outvaders.battle.foes"), wingLines(foes), games.T("outvaders.wing.title"), wingLines(own), games.Gap())))
	target, damage := b.Forecast(rules.Ours)
	victim, threat := b.Forecast(rules.Theirs)
	screen.Say(games.T("outvaders.battle.duel").With("ours", kindLabel(own[0].Kind)).With("theirs", kindLabel(foes[0].Kind)).
		N("own", own[0].Health).N("foe", foes[0].Health).N("threat", threat))
	if target > 0 {
		screen.Say(games.T("outvaders.battle.guarded").With("ship", shipButton(target, foes[target])))
	}
	if victim > 0 {
		screen.Say(games.T("outvaders.battle.guarding").With("ship", shipButton(victim, own[victim])))
	}
	if boss, turns := b.Boss(); b.Crowded() {
		screen.Say(games.T("outvaders.battle.crowded").With("boss", kindName(boss)))
	} else if turns == 1 {
		screen.Say(games.T("outvaders.battle.now").With("boss", kindName(boss)).With("trick", trick(boss)))
	} else if boss != 0 {
		screen.Say(games.T("outvaders.battle.soon").With("boss", kindName(boss)).N("turns", turns-1).With("trick", trick(boss)))
	}

	attack := games.T("outvaders.button.attack")
	if damage >= foes[target].Health && foes[target].Has(rules.REB) == 0 {
		attack = games.T("outvaders.button.finish")
	}
	first := []games.Button{games.Do(attack.N("damage", damage), fight, int(rules.Attack)).Primary()}
	risky := b.Risky(b.AutoMove())
	if !risky {
		first = append(first, games.Do(ui.Auto(), auto))
	}
	screen.Row(first...)
	var specials []games.Button
	for _, move := range b.Moves(rules.Ours) {
		switch move.Act {
		case rules.Retreat:
			screen.Row(games.Do(games.T("outvaders.button.retreat").With("next", kindName(own[1].Kind)), fight, int(rules.Retreat)))
		case rules.Special:
			specials = append(specials, games.Do(specialLabel(b, move.Target), fight, int(rules.Special), move.Target))
		default:
		}
	}
	screen.Grid(max(2, (len(specials)+1)/2), specials...)
	if len(specials) > 0 {
		screen.Say(special(own[0].Kind, own[0].Stats().Power))
	}
	if risky {
		screen.Say(games.T("outvaders.battle.danger"))
	} else if r.Turns == 0 {
		screen.Say(games.Gap(), games.T("outvaders.battle.hint"))
	}
	return screen
}

func specialLabel(b *rules.Battle, target int) games.Text {
	own, foes := b.Wings[rules.Ours], b.Wings[rules.Theirs]
	power := own[0].Stats().Power
	switch own[0].Kind {
	case rules.Interceptor:
		return games.Join(" ", games.Sym("🔀"), shipButton(target, foes[target]))
	case rules.Bomber:
		return games.T("outvaders.button.snipe").With("ship", shortShipLabel(target, foes[target])).N("n", max(0, power-foes[target].Armour()))
	case rules.Destroyer:
		return games.T("outvaders.button.guard")
	default:
		return games.T("outvaders.button.mend").With("ship", shortShipLabel(target, own[target])).N("n", min(power, own[target].Missing()))
	}
}

// lastTurn tells the turn just played, and how many Auto played up to it.
func lastTurn(r *rules.Run) games.Text {
	if r.News.AutoTurns == 0 {
		return story(r.Battle.Story)
	}
	return games.Join("\n", games.T("outvaders.battle.auto").N("turns", r.News.AutoTurns), story(r.Battle.Story))
}

// story tells the last turn, a line a beat, with each side's colour.
func story(beats []rules.Beat) games.Text {
	lines := make([]games.Text, len(beats))
	for i, beat := range beats {
		act := actIDs[beat.Act]
		if beat.Amount == 0 && (beat.Act == rules.PartingShot || beat.Act == rules.Snipe || beat.Act == rules.Torpedoes) {
			act = "blocked"
		}
		told := games.T("outvaders.beat."+act).With("actor", kindName(beat.Actor)).With("target", kindName(beat.Target)).N("n", beat.Amount)
		lines[i] = games.Join(" ", games.Sym([...]string{"🔹", "🔻"}[beat.Side]), told)
	}
	return games.Join("\n", lines...)
}
