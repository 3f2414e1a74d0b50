package war

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/storm"
)

// shownForts returns a side's forts. Until they are frozen, those are the ones that it would field now, and empty plots.
func (w *War) shownForts(side int) []Fort {
	if w.Stage != Building {
		return w.Sides[side].Forts
	}
	forts := make([]Fort, w.Forts)
	for i, seat := range w.Fielded(side) {
		forts[i] = Fort{Builder: w.Sides[side].Seats[seat].Builder}
	}
	return forts
}

// builderName names a fort's builder. A fort without one has no name.
func (f *Fort) builderName() games.Text {
	const units = 12 // the text form lists two dozen
	if f.Builder == games.Nobody {
		return games.Text{}
	}
	return games.Clip(games.Who(f.Builder), units)
}

// fortLines is the text form of a side's forts: each one's builder, broken seals and best score.
func (w *War) fortLines(side int, heading games.Text) games.Text {
	lines := []games.Text{games.Bold(heading)}
	for i, f := range w.shownForts(side) {
		best, seals := w.Best(1-side, i), len(fort.SealScores)
		lines = append(lines, games.Join(" ", games.Join("", games.Num(i+1), games.Sym(".")), games.Bar(fort.Seals(best), seals, seals),
			games.Num(best), f.builderName()))
	}
	return games.Join("\n", lines...)
}

// picture shows the war as a side sees it. It has only what both sides may know.
func (w *War) picture(r games.Reader, own int) games.Picture {
	scene := art.WarScene{Building: w.Stage == Building}
	labels := []games.Text{w.caption(own), games.T("portal.war.picture.own"), games.T("portal.war.picture.rival")}
	if rival := &w.Sides[1-own]; rival.Tower() {
		labels[2] = games.T("portal.war.picture.garrison")
	}
	for i, side := range [...]int{own, 1 - own} {
		s, shown := &w.Sides[side], [...]*art.WarSide{&scene.Own, &scene.Rival}[i]
		shown.Tower, shown.Score, shown.Won = s.Tower(), w.Score(side), w.Ended() && !w.void() && w.Outcome(side) == Won
		shown.Emblem = s.Guild.Emblem().Value(r)
		for target, f := range w.shownForts(side) {
			ground := f.Plan.Ground
			if w.Stage == Building {
				ground = dungeon.Citadel
			}
			shown.Forts = append(shown.Forts, art.WarFort{Ground: ground, Best: w.Best(1-side, target)})
			labels = append(labels, f.builderName())
		}
	}
	alt := games.T("portal.war.picture.alt").N("own", w.Score(own)).N("theirs", w.Score(1-own))
	return games.Picture{Alt: alt, Labels: labels, Paint: func(words []string) *image.Paletted {
		return scene.Paint(art.WarWords{Caption: words[0], Own: words[1], Rival: words[2], Builders: words[3:]})
	}}
}

func (w *War) caption(side int) games.Text {
	switch {
	case w.Stage == Building:
		return games.T("portal.war.picture.building")
	case w.Open():
		return games.T("portal.war.picture.fighting")
	}
	return games.T("portal.war.picture." + outcomeIDs[w.Outcome(side)])
}

// standing says who leads, and by how much.
func (w *War) standing(side int) games.Text {
	lead := w.Score(side) - w.Score(1-side)
	id := [...]string{Lost: "behind", Drawn: "level", Won: "ahead"}[w.Outcome(side)]
	return games.T("portal.war.standing."+id).N("own", w.Score(side)).N("theirs", w.Score(1-side)).N("n", max(lead, -lead))
}

// latestLine tells of the storm that ended last.
func (w *War) latestLine(r games.Reader, side int) games.Text {
	if w.Latest == 0 {
		return games.T("portal.war.latest.none")
	}
	e, line := w.Entries[w.Latest-1], games.T("portal.war.latest.ours")
	switch {
	case e.Side != side && !e.Counts:
		line = games.T("portal.war.latest.spied")
	case e.Side != side:
		line = games.T("portal.war.latest.theirs")
	case !e.Counts:
		line = games.T("portal.war.latest.scouted")
	}
	return line.With("name", w.attacker(r, e)).N("fort", e.Fort+1).With("result", storm.Result(e.Score))
}

// unused returns how many storms a side's champions have left.
func (w *War) unused(side int) (storms int) {
	s := &w.Sides[side]
	if s.Tower() {
		done, _ := w.nextTarget()
		return w.Forts - done
	}
	for _, seat := range s.Turn[:w.Champions] {
		storms += StormsEach - s.Seats[seat].Used
	}
	return storms
}

// overview starts a screen with what everybody on a side may know of the war.
func (w *War) overview(r games.Reader, side int) (screen games.Screen) {
	screen.Title = games.T("portal.war.title").With("own", w.Sides[side].name(r)).With("rival", w.Sides[1-side].name(r))
	screen.Picture = w.picture(r, side)
	switch {
	case w.Stage == Building:
		screen.Say(games.T("portal.war.opens").With("in", games.Countdown(w.Opens)))
		screen.Say(games.T("portal.war.built").N("n", len(w.Fielded(side))).N("of", w.Forts))
		return screen
	case w.Open():
		screen.Say(w.standing(side), w.latestLine(r, side))
		screen.Say(games.T("portal.war.closes").With("in", games.Countdown(w.Closes)).
			N("own", w.unused(side)).N("theirs", w.unused(1-side)))
	case w.void():
		screen.Say(games.T("portal.war.void"))
		return screen
	default:
		storms, defence := w.honours(side)
		screen.Say(w.verdict(r, side), storms, defence, w.ratingLine(side))
	}
	theirs, ours := w.fortLines(1-side, games.T("portal.war.picture.rival")), w.fortLines(side, games.T("portal.war.picture.own"))
	screen.Say(games.Unpictured(theirs), games.Unpictured(ours))
	return screen
}

func (w *War) ratingLine(side int) games.Text {
	s, sign := &w.Sides[side], "+"
	if s.Gain < 0 {
		sign = "−"
	}
	return games.T("portal.war.rated").N("n", s.Rating+s.Gain).
		With("gain", games.Join("", games.Sym(sign), games.Num(max(s.Gain, -s.Gain))))
}

// cardScreen is the war as it stands in a guild's chats.
func cardScreen(r games.Reader, in route.WarCardArgs) (screen games.Screen) {
	w, found := Record(in.War).Get(r)
	toWar := games.Go(games.T("portal.war.button.war"), route.War.At()).Primary()
	if !found || in.Side < 0 || in.Side >= len(w.Sides) || w.Sides[in.Side].Tower() {
		screen.Say(games.T("portal.war.gone"))
		screen.Row(toWar)
		return screen
	}
	screen = w.overview(r, in.Side)
	screen.Topic = games.Topic(w.ID)
	switch {
	case w.Stage == Building:
		screen.Row(warFortButton(), toWar)
	case w.Open():
		screen.Row(games.Go(games.T("portal.war.button.storm"), route.WarForts.At(route.WarSideArgs{War: w.ID})), toWar)
	default:
		screen.Row(games.Go(games.T("portal.war.button.replays"), route.WarResult.At(w.ID)), tableButton())
	}
	return screen
}
