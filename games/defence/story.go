package defence

import (
	"cmp"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// storyStrikers is how many towers and troops the short story names; the replay names all.
const storyStrikers = 4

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

// story tells the last wave: who fell to what, who got through, and how close it was.
func (v *view) story() games.Text {
	last := v.now.Last
	if last == nil {
		return games.Text{}
	}
	r := v.report()
	var kills, wrecks, casts []games.Text
	for _, striker := range strikers(&r) {
		if r.Kills[striker] != [rules.UnitKinds]int8{} && len(kills) < storyStrikers {
			kills = append(kills, games.Join("→", strikerLabel(last, striker), icons(unitLabels[:], r.Kills[striker][:])))
		}
	}
	for pad, t := range r.Towers {
		if t.Wrecked() && !last.Towers[pad].Wrecked() {
			wrecks = append(wrecks, padLabel(pad, last.Towers[pad]))
		}
	}
	for spell, mark := range last.Casts {
		if mark != 0 {
			casts = append(casts, spellLabels[spell].name())
		}
	}
	listed := func(id string, items []games.Text) games.Text {
		if len(items) == 0 {
			return games.Text{}
		}
		return games.T(id).With("list", games.Join(" · ", items...))
	}
	return games.Join("\n", games.T("defence.story.wave").N("wave", v.now.Fought()).N("killed", r.Killed()).N("sent", r.Sent),
		listed("defence.story.kills", kills), listed("defence.story.casts", casts), listed("defence.story.wrecks", wrecks), v.closeness(&r), v.wavePayLine(&r))
}

// wavePayLine tells what the last wave paid each side.
func (v *view) wavePayLine(r *rules.Report) games.Text {
	if v.m.ended() {
		return games.Text{}
	}
	id := "defence.story.paid"
	if r.Prizes() > 0 {
		id = "defence.story.prizes"
	}
	return games.T(id).N("gold", int(v.now.Earned(r))).N("prizes", r.Prizes())
}

func (v *view) closeness(r *rules.Report) games.Text {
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
	screen.Say(games.T("defence.replay.title").N("wave", v.now.Fought()).With("squads", squadsText(last.Orders)).N("might", last.Might), games.Gap())
	for _, striker := range strikers(&r) {
		screen.Say(games.T("defence.replay.row").With("striker", strikerLabel(last, striker)).N("dealt", r.Dealt[striker]).
			With("kills", icons(unitLabels[:], r.Kills[striker][:])))
	}
	screen.Say(v.closeness(&r))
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
