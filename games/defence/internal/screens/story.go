package screens

import (
	"cmp"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// listedStrikers is how many towers and troops a replay names beside its picture.
const listedStrikers = 3

func (v *view) report() rules.Report { return v.now.Last.Run(v.now.Board(), nil) }

// strikers returns the towers, troops and mine that did any harm: first those that sank most, then those that dealt most.
func strikers(r *rules.Report) (best []int) {
	for striker, dealt := range r.Dealt {
		if dealt > 0 {
			best = append(best, striker)
		}
	}
	slices.SortStableFunc(best, func(a, b int) int {
		return cmp.Or(cmp.Compare(r.KilledBy(b), r.KilledBy(a)), cmp.Compare(r.Dealt[b], r.Dealt[a]))
	})
	return best
}

func strikerName(b *rules.Battle, striker int) games.Text {
	switch {
	case striker == rules.MineStriker:
		return games.T("defence.replay.mine")
	case striker >= rules.MaxPads:
		return names.Cards[b.Troops[striker-rules.MaxPads].Card].Word()
	}
	return games.T("defence.replay.tower").With("pad", games.Sym(art.Letter(striker)))
}

// story tells the last wave in short: how close it was, which towers fell, and what it paid. The replay tells all.
func (v *view) story() games.Text {
	if v.now.Last == nil {
		return games.Text{}
	}
	r := v.report()
	summary := games.T("defence.story.held").N("cells", r.Steps-r.Furthest)
	if through := r.Arrived(); through > 0 {
		summary = games.T("defence.story.breached").N("through", through).N("breach", r.Breach)
	}
	return games.Join(" ", summary, v.wrecks(&r), v.wavePay(&r))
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
	case v.m.Ended() || !v.inMatch:
	case v.side == rules.Defender:
		return games.T("defence.story.paid").N("gold", int(v.now.Earned(r)))
	case r.Prizes() > 0:
		return games.T("defence.story.prizes").N("prizes", r.Prizes())
	}
	return games.Text{}
}

// extras names the attacker's spells in a wave, and its sprint, if it had any.
func extras(b *rules.Battle) games.Text {
	var words []games.Text
	for spell, mark := range b.Casts {
		if mark != 0 {
			words = append(words, names.Spells[spell].Word())
		}
	}
	if b.Sprint {
		words = append(words, games.T("defence.replay.sprint"))
	}
	if words == nil {
		return games.Text{}
	}
	return games.T("defence.replay.extras").With("list", games.Join(", ", words...))
}

func closeness(r *rules.Report) games.Text {
	if r.Arrived() > 0 {
		return games.T("defence.story.through").With("units", names.Crowd(r.Through[:])).N("breach", r.Breach)
	}
	return games.T("defence.story.stopped").N("cells", r.Steps-r.Furthest)
}

// replayScene is the board as the last wave began.
func (v *view) replayScene() art.Scene {
	scene := v.scene()
	scene.Battle, scene.Wave, scene.Base, scene.Hand = *v.now.Last, v.now.Fought(), v.now.LastBase, nil
	return scene
}

func (v *view) replayScreen() (screen games.Screen) {
	if v.now.Last == nil {
		return v.screen()
	}
	r, last := v.report(), v.now.Last
	squads := games.T("defence.attack.wave").With("squads", squadsText(last.Squads, last.Casts[rules.Shield]))
	screen.Say(games.T("defence.replay.title").N("wave", v.now.Fought()), games.Join(" ", squads, extras(last)))
	for place, striker := range strikers(&r) {
		row := games.T("defence.replay.row").With("striker", strikerName(last, striker)).N("dealt", r.Dealt[striker])
		if r.KilledBy(striker) > 0 {
			row = games.T("defence.replay.sank").With("row", row).With("kills", names.Crowd(r.Kills[striker][:]))
		}
		if place >= listedStrikers { // the animation shows them
			row = games.Unpictured(row)
		}
		screen.Say(row)
	}
	screen.Say(closeness(&r), v.turnReminder())
	screen.Picture = games.Picture{Labels: art.Captions(), Animate: v.replayScene().Replay}
	screen.Row(ui.Back(v.m.Place()))
	return v.live(screen)
}

// turretScreen replays the last wave from the tower that dealt most in it.
func (v *view) turretScreen() (screen games.Screen) {
	if v.now.Last == nil || !v.m.Ended() {
		return v.screen()
	}
	r, last := v.report(), v.now.Last
	pad := slices.IndexFunc(last.Towers[:], func(t rules.Tower) bool { return t.Tier != 0 })
	if most := slices.Max(r.Dealt[:rules.MaxPads]); most > 0 {
		pad = slices.Index(r.Dealt[:], most)
	}
	title := games.T("defence.replay.turret").With("tower", names.Tier(last.Towers[pad].Tier))
	screen.Say(title.With("pad", games.Sym(art.Letter(pad))).N("dealt", r.Dealt[pad]))
	screen.Say(v.prizeLines()...)
	scene := v.replayScene()
	screen.Picture.Animate = func([]string) []games.Frame { return scene.Turret(pad) }
	screen.Row(ui.Back(v.m.Place()).Primary(), lobbyButton())
	return v.live(screen)
}
