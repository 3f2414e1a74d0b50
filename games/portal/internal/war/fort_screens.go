package war

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/storm"
)

// listedStorms is how many of a fort's storms its screen offers to replay.
const listedStorms = 4

// owner returns the side whose forts are meant.
func (v *view) owner(in route.WarSideArgs) int {
	if in.Own {
		return v.side
	}
	return 1 - v.side
}

func (v *view) warPlace() games.Place {
	if v.war.Ended() {
		return route.WarResult.At(v.war.ID)
	}
	return route.War.At()
}

// forts offers each of a side's forts.
func (v *view) forts(in route.WarSideArgs) (screen games.Screen) {
	if !v.open(in.War) {
		return v.gone(in.War)
	}
	w, owner := v.war, v.owner(in)
	left, _ := w.stormsLeft(v.side, v.Player())
	attacking := !in.Own && w.Open() && left > 0
	screen.Title, screen.Picture = games.T("portal.war.button.theirs"), w.picture(v, v.side)
	if in.Own {
		screen.Title = games.T("portal.war.button.ours")
	}
	screen.Say(games.Unpictured(w.fortLines(owner, games.T("portal.war.forts.legend"))))
	if attacking {
		screen.Say(games.T("portal.war.forts.pick").N("n", w.Weakest(v.side)+1), v.roleLine())
	} else {
		screen.Say(games.T("portal.war.forts.look"))
	}
	var forts []games.Button
	for target := range w.Forts {
		button := games.Go(games.T("portal.war.forts.one").N("n", target+1),
			route.WarFort.At(route.WarFortArgs{Side: in, Fort: target}))
		button.Stressed = attacking && target == w.Weakest(v.side)
		forts = append(forts, button)
	}
	screen.Grid(4, forts...)
	screen.Row(ui.Back(v.warPlace()), ui.Menu())
	return screen
}

// fort shows a fort of the rival's as far as the guild has uncovered it, or one of the guild's own.
func (v *view) fort(in route.WarFortArgs) (screen games.Screen) {
	if !v.open(in.Side.War) || in.Fort < 0 || in.Fort >= v.war.Forts {
		return v.gone(in.Side.War)
	}
	w, owner := v.war, v.owner(in.Side)
	f := &w.Sides[owner].Forts[in.Fort]
	screen.Title = games.Join(" · ", games.T("portal.storm.aim.war").N("n", in.Fort+1), f.builderName())
	best := games.T("portal.war.fort.best").With("result", storm.Result(w.Best(1-owner, in.Fort)))
	if !w.stormed(1-owner, in.Fort) {
		best = games.T("portal.war.fort.untouched")
	}
	switch {
	case !in.Side.Own:
		showChart(&screen, f)
		screen.Say(best)
		v.offerStorm(&screen, in)
	case v.trusted():
		screen.Title = games.Join(" · ", games.T("portal.war.fort.own").N("n", in.Fort+1), f.builderName())
		storm.ShowPlan(&screen, f.Plan, f.Tolls)
		screen.Say(best)
	default:
		screen.Title, screen.Picture = games.T("portal.war.fort.own").N("n", in.Fort+1), w.picture(v, v.side)
		screen.Say(best, games.T("portal.war.fort.secret"))
	}
	if !in.Side.Own || v.trusted() {
		screen.Grid(2, v.replayButtons(1-owner, in.Fort)...)
	}
	next := route.WarFortArgs{Side: in.Side, Fort: (in.Fort + 1) % w.Forts}
	onward := games.Go(games.T("portal.war.forts.next").N("n", next.Fort+1), route.WarFort.At(next))
	screen.Row(ui.Back(route.WarForts.At(in.Side)), onward, ui.Menu())
	return screen
}

func showChart(screen *games.Screen, f *Fort) {
	known := f.Plan.Charted(f.Known)
	screen.Secret = true
	screen.Say(raid.MapText(known, nil), games.T("portal.war.fort.known"))
	caption := games.T("portal.war.picture.known")
	screen.Picture = games.Picture{Alt: caption, Labels: []games.Text{caption}, Paint: func(words []string) *image.Paletted {
		return art.FortMap(known, art.FortMarks{Title: words[0]})
	}}
}

func (v *view) offerStorm(screen *games.Screen, in route.WarFortArgs) {
	if !v.war.Open() {
		return
	}
	left, _ := v.war.stormsLeft(v.side, v.Player())
	screen.Say(v.roleLine())
	if storm.Busy(v) {
		screen.Row(storm.ResumeButton(v))
		return
	}
	screen.Row(route.StormInWar.Do(games.T("portal.war.button.spend"), in).Primary().OffIf(left == 0, games.Text{}))
}

// replayButtons lead to a side's best storms of one of the rival's forts.
func (v *view) replayButtons(side, target int) (buttons []games.Button) {
	var entries []int
	for i, e := range v.war.Entries {
		if e.Side == side && e.Fort == target && e.Over {
			entries = append(entries, i)
		}
	}
	slices.SortStableFunc(entries, func(a, b int) int { return v.war.Entries[b].Score - v.war.Entries[a].Score })
	for _, i := range entries[:min(len(entries), listedStorms)] {
		const nameUnits = 10
		e := v.war.Entries[i]
		label := games.T("portal.war.button.replay")
		if !e.Counts {
			label = games.T("portal.war.button.scouting")
		}
		label = label.With("name", games.Clip(v.war.attacker(v, e), nameUnits)).N("n", e.Score)
		buttons = append(buttons, games.Go(label, route.WarReplay.At(route.WarReplayArgs{War: v.war.ID, Storm: i})))
	}
	return buttons
}

// replay shows a guild's own storm as its attacker saw it, and a rival's without fog.
func (v *view) replay(in route.WarReplayArgs) (screen games.Screen) {
	if !v.open(in.War) || in.Storm < 0 || in.Storm >= len(v.war.Entries) {
		return v.gone(in.War)
	}
	e := v.war.Entries[in.Storm]
	target := route.WarFortArgs{Side: route.WarSideArgs{War: in.War, Own: e.Side != v.side}, Fort: e.Fort}
	tape, kept := tapeOf(in.War, in.Storm).Get(v)
	if !kept || !e.Over || target.Side.Own && !v.trusted() {
		return v.fort(target)
	}
	storm.ShowReplay(&screen, &tape, v.war.attacker(v, e), target.Side.Own)
	screen.Row(ui.Back(route.WarFort.At(target)), games.Go(games.T("portal.war.button.war"), route.War.At()), ui.Menu())
	return screen
}
