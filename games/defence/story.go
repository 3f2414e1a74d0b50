package defence

import (
	"cmp"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

func (v *view) report() rules.Report { return v.now.Last.Run(v.now.Board(), nil) }

// strikers returns the towers and troops that did any harm, the best first.
func strikers(r *rules.Report) (best []int) {
	for striker, dealt := range r.Dealt {
		if dealt > 0 {
			best = append(best, striker)
		}
	}
	slices.SortStableFunc(best, func(a, b int) int { return cmp.Compare(r.Dealt[b], r.Dealt[a]) })
	return best
}

func strikerLabel(b *rules.Battle, striker int) games.Text {
	if post := striker - rules.MaxPads; post >= 0 {
		return games.Sym(cardLabels[b.Troops[post].Card].icon)
	}
	return padLabel(striker, b.Towers[striker])
}

// story tells the last wave in short: how close it was, which towers fell or did most, and what it paid. The replay tells all.
func (v *view) story() games.Text {
	if v.now.Last == nil {
		return games.Text{}
	}
	r := v.report()
	summary := games.T("defence.story.held").N("cells", r.Steps-r.Furthest)
	if r.Prizes() > 0 {
		summary = games.T("defence.story.breached").N("killed", r.Killed()).N("sent", r.Sent).N("breach", r.Breach)
	}
	return games.Join("\n", summary.N("wave", v.now.Fought()), games.Join(" ", bestStriker(&r), v.wrecks(&r), v.wavePay(&r)))
}

// bestStriker names the tower or troop that sank most, if any sank a fish.
func bestStriker(r *rules.Report) (best games.Text) {
	most := 0
	for _, striker := range strikers(r) {
		sunk := r.KilledBy(striker)
		if sunk <= most {
			continue
		}
		most = sunk
		if post := striker - rules.MaxPads; post >= 0 {
			best = games.T("defence.story.post").N("post", post+1).N("sunk", sunk)
		} else {
			best = games.T("defence.story.tower").With("pad", games.Sym(art.Letter(striker))).N("sunk", sunk)
		}
	}
	return best
}

// wrecks names the towers that the wave destroyed, if any.
func (v *view) wrecks(r *rules.Report) games.Text {
	var pads []games.Text
	for pad, t := range r.Towers {
		if t.Wrecked() && !v.now.Last.Towers[pad].Wrecked() {
			pads = append(pads, games.Sym(art.Letter(pad)))
		}
	}
	if len(pads) == 0 {
		return games.Text{}
	}
	return games.T("defence.story.wrecks").With("list", games.Join(", ", pads...))
}

// wavePay tells what the last wave paid the viewer's side.
func (v *view) wavePay(r *rules.Report) games.Text {
	switch {
	case v.m.ended() || !v.inMatch:
	case v.side == rules.Defender:
		return games.T("defence.story.paid").N("gold", int(v.now.Earned(r)))
	case r.Prizes() > 0:
		return games.T("defence.story.prizes").N("prizes", r.Prizes())
	}
	return games.Text{}
}

// casts names the spells of a wave, if any.
func casts(b *rules.Battle) games.Text {
	var names []games.Text
	for spell, mark := range b.Casts {
		if mark != 0 {
			names = append(names, spellLabels[spell].name())
		}
	}
	return games.Join(" · ", names...)
}

func closeness(r *rules.Report) games.Text {
	if r.Prizes() > 0 {
		return games.T("defence.story.through").With("units", icons(unitLabels[:], r.Through[:])).N("breach", r.Breach).N("left", r.Left)
	}
	return games.T("defence.story.stopped").N("cells", r.Steps-r.Furthest)
}

// replayScene is the board as the last wave began.
func (v *view) replayScene() art.Scene {
	scene := v.scene()
	scene.Battle, scene.Wave, scene.Base = *v.now.Last, v.now.Fought(), v.now.LastBase
	return scene
}

func (v *view) replayScreen() (screen games.Screen) {
	r, last := v.report(), v.now.Last
	screen.Say(games.T("defence.replay.title").N("wave", v.now.Fought()).With("squads", squadsText(last.Orders)).N("might", last.Might), casts(last))
	for _, striker := range strikers(&r) {
		row := games.T("defence.replay.row").With("striker", strikerLabel(last, striker)).N("dealt", r.Dealt[striker])
		if kills := r.Kills[striker]; kills != [rules.UnitKinds]int8{} {
			row = games.T("defence.replay.sank").With("row", row).With("kills", icons(unitLabels[:], kills[:]))
		}
		screen.Say(row)
	}
	screen.Say(closeness(&r))
	if v.acting && v.m.versus() {
		screen.Say(games.Gap(), games.Join(" ", games.T("defence.replay.turn"), v.clock()))
	}
	screen.Picture.Animate = v.replayScene().Replay
	screen.Row(ui.Back(v.m.place()))
	return screen
}

// turretScreen replays the last wave from the tower that dealt most in it.
func (v *view) turretScreen() (screen games.Screen) {
	r, last := v.report(), v.now.Last
	pad := slices.IndexFunc(last.Towers[:], func(t rules.Tower) bool { return t.Tier != 0 })
	if most := slices.Max(r.Dealt[:rules.MaxPads]); most > 0 {
		pad = slices.Index(r.Dealt[:], most)
	}
	screen.Say(games.T("defence.replay.turret").With("tower", tierName(last.Towers[pad].Tier)).With("pad", games.Sym(art.Letter(pad))).
		N("dealt", r.Dealt[pad]).With("kills", icons(unitLabels[:], r.Kills[pad][:])))
	screen.Say(v.prizeLines()...)
	scene := v.replayScene()
	screen.Picture.Animate = func([]string) []games.Frame { return scene.Turret(pad) }
	screen.Row(v.rematchButton())
	screen.Row(ui.Back(v.m.place()), lobbyButton())
	return screen
}
