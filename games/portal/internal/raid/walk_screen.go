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
	runArrows = [...]string{"⏪", "⏫", "⏬", "⏩"}
	// marks stand on an arrow, and outlookIDs name the lines that explain them.
	marks = map[dungeon.Outlook]string{
		dungeon.Ambushes: "🥷", dungeon.Attacks: "⚔️", dungeon.Descends: "🪜",
		dungeon.Noisy: "🔊", dungeon.Noticed: "👁️", dungeon.Risky: "⁉️", dungeon.Harmful: "🔺", dungeon.Exposed: "❗",
	}
	outlookIDs = map[dungeon.Outlook]string{
		dungeon.Ambushes: "ambush", dungeon.Attacks: "attack",
		dungeon.Noisy: "noisy", dungeon.Noticed: "noticed", dungeon.Risky: "risky", dungeon.Harmful: "harmful", dungeon.Exposed: "exposed",
	}
	targetIDs = map[dungeon.Thing]string{
		dungeon.Chest: "chest", dungeon.DartChest: "darts", dungeon.BladeChest: "blades",
		dungeon.Deposit: "deposit", dungeon.Find: "find", dungeon.Encounter: "encounter", dungeon.Shrine: "shrine",
	}
)

// nearBand is how far away a band is still described beside the picture. The text form describes all in sight.
const nearBand = 4

// For a level's first legendBeats, the text form explains legendSigns of its signs. Kit explains them all.
const legendBeats, legendSigns = 3, 4

func walkPart(screen *games.Screen, r *rules.Raid, at route.Slot) {
	v := r.View()
	showMap(screen, r, v)
	if r.Kind == rules.Guided || r.Floor().Beat < legendBeats {
		screen.Say(legend(r, v, legendSigns))
	}
	screen.Say(newsText(r))
	for band := range dungeon.BandCount {
		switch foe := &v.Foes[band]; {
		case !foe.Stands():
		case foe.At.Distance(r.At) <= nearBand && r.Kind != rules.Guided:
			screen.Say(bandLine(r, v, band))
		default:
			screen.Say(games.Unpictured(bandLine(r, v, band)))
		}
	}
	var steps, runs []games.Button
	var shown [dungeon.Exposed + 1]bool
	for d := range dungeon.Stay + 1 {
		outlook := v.Outlook(d)
		shown[outlook] = true
		step := route.Step.Do(games.Sym(arrows[d]+marks[outlook]), route.WalkArgs{Slot: at, Direction: d, Outlook: outlook}).Repeatable()
		step.Stressed = outlook == dungeon.Ambushes || outlook == dungeon.Descends || r.Kind == rules.Guided && r.Bands == 0 && d == dungeon.Right
		steps = append(steps, step.OffIf(outlook == dungeon.Blocked, games.Text{}))
		if d != dungeon.Stay {
			run := route.Run.Do(games.Sym(runArrows[d]), route.WalkArgs{Slot: at, Direction: d}).Repeatable()
			runs = append(runs, run.OffIf(outlook != dungeon.Clear, games.Text{}))
		}
	}
	screen.Row(steps...)
	if r.Kind == rules.Guided {
		screen.Say(lesson(r, v, shown[dungeon.Ambushes]))
		screen.Row(goalButtons(r, v, at)[dungeon.ToLoot:]...)
		return
	}
	if r.Floor().Beat == 0 || r.Bands == 0 && !r.Omen.OfFights() {
		screen.Say(display.OmenLine(r.Omen))
	}
	if besideSuspect(r, v) {
		shown[dungeon.Risky] = false // the advice explains this mark
	}
	screen.Say(advice(r, v), markLegend(shown[:]))
	screen.Row(runs...)
	screen.Row(goalButtons(r, v, at)...)
	var tools []games.Button
	for pocket, tool := range r.Progress.Tools {
		use := route.Use.Do(display.Tool(tool), route.UseArgs{Slot: at, Pocket: pocket, Tool: tool}).EndsScene()
		tools = append(tools, use.OffIf(!r.CanUse(tool), games.Text{}))
	}
	screen.Row(tools...)
}

// markLegend explains the marks that stand on the arrows now.
func markLegend(shown []bool) games.Text {
	var parts []games.Text
	for outlook, there := range shown {
		if id := outlookIDs[dungeon.Outlook(outlook)]; there && id != "" {
			parts = append(parts, games.Join(" ", games.Sym(marks[dungeon.Outlook(outlook)]), games.T("portal.dungeon.outlook."+id)))
		}
	}
	return games.Join(" · ", parts...)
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
	case r.Kind == rules.Rush && r.Bands == 0:
		return games.T("portal.rush.tip")
	case first && r.Level()%dungeon.RegionLevels == 1:
		return display.RegionRule(r.Region())
	case first && dungeon.HasChief(r.Level()):
		return games.T("portal.dungeon.chief").With("name", display.Chief(r.Region()))
	case !dungeon.SetOf(r.At).Beside().And(v.Where(1 << dungeon.Secret)).Empty():
		return games.T("portal.dungeon.draught")
	}
	return games.Text{}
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
		way, found := v.Way(goal)
		label := games.T("portal.target.fog")
		switch {
		case goal == dungeon.ToLoot && found:
			label = games.T("portal.target." + targetIDs[v.Thing(way.To)])
		case goal == dungeon.ToLoot:
			label = games.T("portal.target.chest")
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
	if v.Left == int(dungeon.BandCount) {
		screen.Say(games.T("portal.dungeon.outgrown"))
	}
	label := games.T("portal.target.stairs")
	if band, found := r.NextBand(); found {
		label = display.Band(r.Region(), band)
		if combat.Led(r.Level(), band) {
			label = display.Chief(r.Region())
		}
		label = withLoss(label, r.SweepLoss())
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
	return games.Join("", games.Sym("−"), games.Num(loss))
}

func withLoss(label games.Text, loss int) games.Text { return games.Join(" ", label, lossText(loss)) }
