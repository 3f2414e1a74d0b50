package raid

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

var (
	// marks stand on an arrow, and outlookIDs name the lines that explain them.
	marks = map[dungeon.Outlook]string{
		dungeon.Ambushes: "🥷", dungeon.Attacks: "⚔️", dungeon.Descends: "🪜",
		dungeon.Noisy: "🔊", dungeon.Noticed: "👁️", dungeon.Risky: "⁉️", dungeon.Harmful: "🔺", dungeon.Exposed: "❗",
	}
	outlookIDs = map[dungeon.Outlook]string{
		dungeon.Ambushes: "ambush", dungeon.Attacks: "attack",
		dungeon.Noisy: "noisy", dungeon.Noticed: "noticed", dungeon.Risky: "risky",
		dungeon.Harmful: "harmful", dungeon.Exposed: "exposed",
	}
	targetIDs = map[dungeon.Thing]string{
		dungeon.Chest: "chest", dungeon.DartChest: "darts", dungeon.BladeChest: "blades",
		dungeon.Deposit: "deposit", dungeon.Find: "find", dungeon.Encounter: "encounter", dungeon.Shrine: "shrine",
	}
)

// For a level's first legendBeats, the text form explains legendSigns of its signs. The kit explains them all.
const legendBeats, legendSigns = 3, 4

func walkPart(screen *games.Screen, r *rules.Raid, at route.Slot) {
	v := r.View()
	showMap(screen, r, v)
	if r.Kind == rules.Guided || r.Floor().Beat < legendBeats {
		screen.Say(legend(r, v, legendSigns))
	}
	screen.Say(newsText(r))
	near := showBands(screen, r, v)
	steps, shown := stepButtons(r, v, at)
	screen.Row(steps...)
	if r.Kind == rules.Guided {
		screen.Say(lesson(r, v, shown[dungeon.Ambushes]))
		screen.Row(goalButtons(r, v, at)[dungeon.ToLoot:]...)
		shown[dungeon.Ambushes] = false // the lesson explains this mark
		screen.Say(markLegend(shown[:]))
		return
	}
	if r.Floor().Beat == 0 && r.Bands == 0 && !r.Omen.OfFights() {
		screen.Say(display.OmenLine(r.Omen))
	}
	if besideSuspect(r, v) {
		shown[dungeon.Risky] = false // the advice explains this mark
	}
	line := advice(r, v)
	if line.IsZero() && !near {
		line = games.T("portal.dungeon.goal").N("n", v.Left)
		if r.Kind == rules.Storm {
			line = games.T("portal.storm.goal").N("n", v.Left)
		}
	}
	screen.Say(line, markLegend(shown[:]))
	screen.Row(goalButtons(r, v, at)...)
}

// showBands describes the nearest band if it is near, and reports whether it is. The text form describes all in sight.
func showBands(screen *games.Screen, r *rules.Raid, v *dungeon.View) (near bool) {
	const nearSteps = 4
	nearest, found := v.Nearest(r.At, func(*dungeon.Foe) bool { return true })
	near = found && v.Foes[nearest].At.Distance(r.At) <= nearSteps
	for band := range dungeon.BandCount {
		switch {
		case !v.Foes[band].Stands():
		case near && band == nearest && r.Kind != rules.Guided:
			screen.Say(bandLine(r, v, band))
		default:
			screen.Say(games.Unpictured(bandLine(r, v, band)))
		}
	}
	return near
}

// stepButtons returns the arrows and Wait, and which outlooks they are marked with.
func stepButtons(r *rules.Raid, v *dungeon.View, at route.Slot) (steps []games.Button, shown [dungeon.Exposed + 1]bool) {
	for d := range dungeon.Stay + 1 {
		outlook := v.Outlook(d)
		shown[outlook] = true
		label := games.Join("", games.T("portal.dungeon.button.wait"), games.Sym(marks[outlook]))
		if d != dungeon.Stay {
			label = games.Sym(arrows[d] + marks[outlook])
		}
		step := route.Step.Do(label, route.WalkArgs{Slot: at, Direction: d, Outlook: outlook}).Repeatable()
		taught := r.Kind == rules.Guided && r.Bands == 0 && d == dungeon.Right
		step.Stressed = outlook == dungeon.Ambushes || outlook == dungeon.Descends || taught
		steps = append(steps, step.OffIf(outlook == dungeon.Blocked, games.Text{}))
	}
	return steps, shown
}

// markLegend explains the marks that stand on the arrows now.
func markLegend(shown []bool) games.Text {
	var parts []games.Text
	for outlook, there := range shown {
		if id := outlookIDs[dungeon.Outlook(outlook)]; there && id != "" {
			parts = append(parts, games.Join(" ", games.Sym(marks[dungeon.Outlook(outlook)]), games.T("portal.dungeon.outlook."+id)))
		}
	}
	return games.Join("\n", parts...)
}

// besideSuspect reports whether the squad's cell counts a trap whose place is not yet known.
func besideSuspect(r *rules.Raid, v *dungeon.View) bool {
	return v.Counts[r.At] > 0 && !dungeon.SetOf(r.At).Beside().And(v.Suspects).Empty()
}

// advice is the one line that matters most on this cell, if any does.
func advice(r *rules.Raid, v *dungeon.View) games.Text {
	first := r.Floor().Beat == 0
	switch {
	case v.Left == 0:
		return games.T("portal.dungeon.cleared")
	case besideSuspect(r, v):
		return games.T("portal.dungeon.traps").N("n", int(v.Counts[r.At]))
	case r.Kind == rules.Rush && r.Bands == 0 && first:
		return RushAbout()
	case r.Kind == rules.Storm && r.Bands == 0 && first:
		return display.FortRule(v.Region)
	case r.Standard() && r.Bands == 0 && r.Floor().Beat <= legendBeats:
		return games.T("portal.rush.tip")
	case first && r.Level()%dungeon.RegionLevels == 1:
		return display.RegionRule(r.Region())
	case first && dungeon.HasChief(r.Level()):
		return games.T("portal.dungeon.chief").With("name", display.Chief(r.Region()))
	case nearlySpent(r):
		return games.T("portal.dungeon.spent")
	case !dungeon.SetOf(r.At).Beside().And(v.Where(1 << dungeon.Secret)).Empty():
		return games.T("portal.dungeon.draught")
	}
	return games.Text{}
}

// nearlySpent reports whether the squad has under half of its health, and no elixir.
func nearlySpent(r *rules.Raid) bool {
	m := r.Roster.Muster()
	return m.Elixirs == 0 && 2*m.Health < m.MaxHealth
}

// lesson teaches the one thing that the guided raid has come to.
func lesson(r *rules.Raid, v *dungeon.View, canAmbush bool) games.Text {
	band, _ := v.Nearest(r.At, func(*dungeon.Foe) bool { return true })
	loop := v.Foes[dungeon.Ogres].From // the corner of the patrol's room that is nearest to its door
	switch foe := &v.Foes[band]; {
	case v.Left == 0:
		return games.T("portal.dungeon.cleared")
	case canAmbush:
		return games.T("portal.dungeon.lesson.ambush")
	case v.Counts[r.At] > 0:
		return games.T("portal.dungeon.lesson.trap").N("n", int(v.Counts[r.At]))
	case r.Bands == 0 && r.At != v.Entry && foe.Asleep():
		return games.T("portal.dungeon.lesson.closer").N("n", foe.At.Distance(r.At)-1)
	case r.Bands == 0:
		return games.T("portal.dungeon.lesson.step")
	case foe.Hunting:
		return games.T("portal.dungeon.lesson.hunted")
	case r.Bands == 1:
		return games.T("portal.dungeon.lesson.watch")
	case v.Foes[dungeon.Ogres].Stands() && (r.At.X() < loop.X()-2 || r.At.Y() < loop.Y()):
		return games.T("portal.dungeon.lesson.onward")
	case v.Foes[dungeon.Ogres].Stands():
		return games.T("portal.dungeon.lesson.patrol")
	}
	return games.T("portal.dungeon.lesson.back")
}

// goalButtons returns a go-to button for each goal. One with nowhere safe to go is greyed.
func goalButtons(r *rules.Raid, v *dungeon.View, at route.Slot) (buttons []games.Button) {
	for goal := range dungeon.GoalCount {
		if goal == dungeon.ToLoot && r.Kind == rules.Storm {
			continue
		}
		way, found := v.Way(goal)
		label := games.T("portal.target.fog")
		switch {
		case goal == dungeon.ToLoot && found:
			label = games.T("portal.target." + targetIDs[v.Thing(way.To)])
		case goal == dungeon.ToLoot:
			label = games.T("portal.target.loot")
		case goal == dungeon.ToBand && v.Left == 0:
			label = games.T("portal.target.stairs")
		case goal == dungeon.ToBand:
			label = games.T("portal.target.band")
		}
		button := route.GoTo.Do(label, route.GoToArgs{Slot: at, Spot: way.To}).Repeatable()
		button.Stressed = goal == dungeon.ToBand && v.Left == 0
		// Running up to a band would spoil the lesson of the ambush.
		buttons = append(buttons, button.OffIf(!found || r.Kind == rules.Guided && goal == dungeon.ToBand && v.Left > 0, games.Text{}))
	}
	return buttons
}

// sweepPart is an outgrown level: a tap for each band, each trapped chest and the way out.
func sweepPart(screen *games.Screen, r *rules.Raid, at route.Slot) {
	v := r.View()
	showMap(screen, r, v)
	screen.Say(newsText(r))
	switch v.Left {
	case int(dungeon.BandCount):
		screen.Say(games.T("portal.dungeon.outgrown"))
	case 0:
		screen.Say(games.T("portal.dungeon.cleared"))
	}
	label := games.T("portal.target.stairs")
	if band, found := r.NextBand(); found {
		label = display.Band(r.Region(), band)
		if combat.Led(r.Level(), band) {
			label = display.Chief(r.Region())
		}
		label = withLoss(games.T("portal.dungeon.button.sweep").With("band", label), r.SweepLoss())
	}
	screen.Row(route.Sweep.Do(label, at).Repeatable().Primary())
	for _, chest := range []dungeon.Thing{dungeon.DartChest, dungeon.BladeChest} {
		open := route.OpenChest.Do(chestLabel(r, chest), route.ChestArgs{Slot: at, Chest: chest}).EndsScene()
		open.Destroys = r.TollOf(chest) == rules.CloneToll
		screen.Row(open.OffIf(v.Where(1<<chest).Empty(), games.Text{}))
	}
}

// lossText words a loss of health, or nothing for none.
func lossText(loss int) games.Text {
	if loss == 0 {
		return games.Text{}
	}
	return games.Join("", games.Sym("−"), games.Num(loss), games.Sym("❤️"))
}

func withLoss(label games.Text, loss int) games.Text { return games.Join(" ", label, lossText(loss)) }
