package storm

import (
	"image"
	"strconv"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// The editor's names in the locale files.
var (
	layoutIDs = [fort.LayoutCount]string{"halls", "keep", "yards"}
	habitIDs  = [...]string{
		dungeon.Sentry: "sentry", dungeon.Patrol: "patrol", dungeon.Sleeper: "sleeper",
		dungeon.Hunter: "hunter", dungeon.Keeper: "keeper",
	}
	gateIDs  = [fort.GateCount]string{"gap", "door", "bricked"}
	faultIDs = [...]string{
		fort.OverBudget: "budget", fort.TooAlike: "alike", fort.WatchesGate: "entry",
		fort.WallsOff: "wall", fort.TrapBlocks: "trap", fort.Unreachable: "unreachable",
	}
)

var (
	arrowSigns = [...]string{"⬅️", "⬆️", "⬇️", "➡️"}
	trapSigns  = [fort.TrapCount]string{"", "🔺", "⚰️"}
)

func layoutName(l fort.Layout) games.Text { return games.T("portal.fort.layout." + layoutIDs[l]) }
func habitName(h dungeon.Habit) games.Text {
	return games.T("portal.fort.habit." + habitIDs[h] + ".name")
}

// siteHome returns the screen from which a site's editor is reached.
func siteHome(site route.Site) games.Place {
	if site == route.WarSite {
		return route.War.At()
	}
	return route.OwnFort.At()
}

// An editor is one of a player's forts, as its screens show it.
type editor struct {
	r    games.Reader
	site route.Site
	work Work
	plan fort.Plan
	flaw fort.Flaw
}

func onSite(show func(editor) games.Screen) args.Viewer[route.Site] {
	return func(r games.Reader, site route.Site) (games.Screen, error) {
		switch {
		case !site.Valid():
			return games.Screen{}, games.ErrOutdated
		case !mayBuild(r):
			return ownFortScreen(r), nil
		}
		work := worksOf(r.Player()).Value(r)[site]
		return show(editor{r, site, work, work.draft(), work.draft().Flaw()}), nil
	}
}

func onBand(show func(editor, dungeon.Band) games.Screen) args.Viewer[route.BandArgs] {
	return func(r games.Reader, in route.BandArgs) (games.Screen, error) {
		if in.Band < 0 || in.Band >= dungeon.BandCount {
			return games.Screen{}, games.ErrOutdated
		}
		return onSite(func(e editor) games.Screen { return show(e, in.Band) })(r, in.Site)
	}
}

// change returns the button of a change. It sets a value and does not step to the next, so a double tap does no harm.
func (e editor) change(label games.Text, part fort.Part, piece, value int) games.Button {
	in := route.ChangeArgs{Site: e.site, Change: fort.Change{Part: part, Piece: piece, Value: value}}
	return route.ChangeFort.Do(label, in).Repeatable()
}

func (e editor) bandPlace(band dungeon.Band) games.Place {
	return route.EditBand.At(route.BandArgs{Site: e.site, Band: band})
}

func (e editor) spotOf(band dungeon.Band) dungeon.Spot {
	return e.plan.Layout.PostSpots()[e.plan.Guards[band].Post]
}

// flawLine words the fort's flaw, and returns the cell of the piece that causes it.
func (e editor) flawLine() (line games.Text, at dungeon.Set) {
	piece := e.flaw.Piece
	line = games.T("portal.fort.flaw." + faultIDs[e.flaw.Fault])
	switch e.flaw.Fault {
	case fort.Sound:
		return games.Text{}, at
	case fort.OverBudget:
		return line.N("n", piece), at
	case fort.WallsOff:
		return line.N("n", piece+1), dungeon.SetOf(e.plan.Layout.GateSpots()[piece])
	case fort.TrapBlocks:
		return line.With("post", games.Sym(fort.Post(piece).Letter())), dungeon.SetOf(e.plan.Layout.PostSpots()[piece])
	default:
		line = line.With("band", bandName(dungeon.Band(piece))).With("habit", habitName(e.plan.Guards[piece].Habit))
		return line.N("most", fort.MostAlike), dungeon.SetOf(e.spotOf(dungeon.Band(piece)))
	}
}

// fullWidth returns a letter or a digit as wide as an emoji, for the text form of the map.
func fullWidth(tag string) string { return string(rune(tag[0]) - '!' + '！') }

// screen starts each of the editor's screens: the map with its marks, the points, some lines, and the flaw if there is one.
func (e editor) screen(title games.Text, marks art.FortMarks, lines ...games.Text) (screen games.Screen) {
	flaw, faulty := e.flawLine()
	shown, signs := e.plan.Shown(), map[dungeon.Spot]string{}
	for s, tag := range marks.Tags {
		if floor := shown.Floor(); !floor.Occupied().Has(s) && !floor.Thing(s).Is(dungeon.HiddenTraps) {
			signs[s] = fullWidth(tag)
		}
	}
	marks.Budgeted, marks.Points, marks.Faulty = true, e.plan.Points(), faulty
	points := games.T("portal.fort.points").N("n", marks.Points).N("of", fort.Budget)
	screen.Title, screen.Secret = title, true
	screen.Say(raid.MapText(shown, signs), games.Unpictured(points))
	screen.Say(append(lines, flaw)...)
	screen.Picture = games.Picture{
		Alt: games.Join(". ", games.T("portal.fort.alt.plan"), points), Labels: []games.Text{layoutName(e.plan.Layout), points},
		Paint: func(words []string) *image.Paletted {
			worded := marks
			worded.Title, worded.Figure = words[0], words[1]
			return art.FortMap(shown, worded)
		},
	}
	return screen
}

func (e editor) exits(more ...games.Button) []games.Button {
	return append(append([]games.Button{ui.Back(route.Editor.At(e.site))}, more...), ui.Menu())
}

// status says what the builder can do next with a fort that has no flaw.
func (e editor) status() games.Text {
	switch spare := fort.Budget - e.plan.Points(); {
	case e.flaw.Fault != fort.Sound:
		return games.Text{}
	case e.work.Draft.IsZero():
		return games.T("portal.fort.status.bare").N("n", spare)
	case e.plan == e.work.Proved && e.site == route.WarSite:
		return games.T("portal.fort.status.ready")
	case e.plan == e.work.Proved:
		return games.T("portal.fort.status.open")
	case spare > 0:
		return games.T("portal.fort.status.spare").N("n", spare)
	}
	return games.T("portal.fort.status.sound")
}

// roster words each band's habit, with the bands of one habit together.
func (e editor) roster() games.Text {
	var parts []games.Text
	for _, habit := range fort.Habits {
		var names []games.Text
		for band, g := range e.plan.Guards {
			if g.Habit == habit {
				names = append(names, bandName(dungeon.Band(band)))
			}
		}
		if len(names) > 0 {
			parts = append(parts, games.Join(": ", habitName(habit), games.Join(", ", names...)))
		}
	}
	return games.Join(" · ", parts...)
}

func (e editor) home() games.Screen {
	title := games.T("portal.fort.editor.open")
	if e.site == route.WarSite {
		title = games.T("portal.fort.editor.war")
	}
	const legendSigns = 5
	screen := e.screen(title, art.FortMarks{}, raid.Legend(e.plan.Shown(), legendSigns), e.roster(), e.status())
	var bands []games.Button
	for band := range dungeon.BandCount {
		bands = append(bands, games.Go(bandName(band), e.bandPlace(band)))
	}
	screen.Grid(3, append(bands, games.Go(games.T("portal.fort.button.traps"), route.EditTraps.At(e.site)))...)
	undo := route.UndoFort.Do(games.T("portal.fort.button.undo"), e.site).OffIf(e.work.Before.IsZero(), games.Text{})
	screen.Row(games.Go(games.T("portal.fort.button.gates"), route.EditGates.At(e.site)),
		games.Go(games.T("portal.fort.button.layout"), route.EditLayout.At(e.site)), undo)
	auto := route.BuildForMe.Do(games.T("portal.fort.button.auto"), e.site).Repeatable()
	auto.Stressed = e.work.Draft.IsZero()
	screen.Row(auto, e.proveButton())
	var copied games.Button
	if open, stands := OpenFortOf(e.r.Player()).Get(e.r); stands && e.site == route.WarSite {
		copied = route.CopyFort.Do(games.T("portal.fort.button.copy")).OffIf(open.Plan == e.plan, games.Text{})
	}
	screen.Row(ui.Back(siteHome(e.site)), copied, ui.Menu())
	return screen
}

func (e editor) proveButton() games.Button {
	label := games.T("portal.fort.button.prove")
	switch {
	case Busy(e.r):
		return ResumeButton(e.r)
	case e.flaw.Fault != fort.Sound:
		return route.ProveFort.Do(label, route.ProveArgs{Site: e.site}).Off(games.Text{})
	}
	button := route.ProveFort.Do(label, route.ProveArgs{Site: e.site, Pass: passOf(e.r, e.plan)})
	button.Stressed = !e.work.Draft.IsZero() && e.plan != e.work.Proved
	return button
}

// priced adds a price in points to a label, unless the piece is free.
func priced(label games.Text, points int) games.Text {
	if points == 0 {
		return label
	}
	return games.Join(" ", label, games.Num(points))
}

func (e editor) band(band dungeon.Band) games.Screen {
	g, piece := e.plan.Guards[band], int(band)
	title := games.T("portal.fort.band").With("band", bandName(band)).With("post", games.Sym(g.Post.Letter()))
	about := games.T("portal.fort.habit."+habitIDs[g.Habit]+".about").N("moves", dungeon.SentryBeats)
	strength := games.Join(" ", games.T("portal.fort.strength."+strconv.Itoa(piece)), games.T("portal.fort.prices"))
	var blind games.Text
	stands := g.Habit == dungeon.Sentry || g.Habit == dungeon.Keeper
	if stands && e.plan.Floor().Watched(band, dungeon.Perks{}).Empty() {
		blind = games.T("portal.fort.blind")
	}
	screen := e.screen(title, art.FortMarks{Chosen: dungeon.SetOf(e.spotOf(band))}, about, strength, blind)
	var habits, facings, seconds []games.Button
	for _, habit := range fort.Habits {
		label := ui.Ticked(priced(habitName(habit), fort.HabitPrices[habit]), habit == g.Habit)
		habits = append(habits, e.change(label, fort.HabitPart, piece, int(habit)))
	}
	move := games.Go(games.T("portal.fort.button.move"), route.MoveBand.At(route.BandArgs{Site: e.site, Band: band}))
	screen.Grid(3, append(habits, move)...)
	for _, d := range dungeon.Arrows {
		can, arrow := e.plan.CanFace(band, d), games.Sym(arrowSigns[d])
		face := e.change(ui.Ticked(arrow, can && d == g.Facing), fort.FacingPart, piece, int(d))
		facings = append(facings, face.OffIf(!can, games.Text{}))
		if g.Habit == dungeon.Sentry {
			then := games.T("portal.fort.button.then").With("arrow", arrow)
			seconds = append(seconds, e.change(ui.Ticked(then, d == g.Other), fort.OtherPart, piece, int(d)))
		}
	}
	for other := range dungeon.BandCount {
		if g.Habit == dungeon.Keeper && other != band {
			call := games.T("portal.fort.button.call").With("band", games.Sym(display.BandSigns[other]))
			seconds = append(seconds, e.change(ui.Ticked(call, other == g.Calls), fort.CallsPart, piece, int(other)))
		}
	}
	screen.Row(facings...)
	screen.Row(seconds...)
	next := (band + 1) % dungeon.BandCount
	screen.Row(e.exits(games.Go(games.Join(" ", bandName(next), games.Sym("▶️")), e.bandPlace(next)))...)
	return screen
}

func (e editor) postTags() map[dungeon.Spot]string {
	tags := map[dungeon.Spot]string{}
	for post, s := range e.plan.Layout.PostSpots() {
		tags[s] = fort.Post(post).Letter()
	}
	return tags
}

// postLabel is a post's letter, with what stands on it.
func (e editor) postLabel(post fort.Post) games.Text {
	if band, taken := e.plan.BandOn(post); taken {
		return games.Sym(post.Letter() + " " + display.BandSigns[band])
	} else if trap := e.plan.Traps[post]; trap != fort.NoTrap {
		return games.Sym(post.Letter() + " " + trapSigns[trap])
	}
	return games.Sym(post.Letter())
}

func (e editor) posts(band dungeon.Band) games.Screen {
	marks := art.FortMarks{Tags: e.postTags(), Chosen: dungeon.SetOf(e.spotOf(band))}
	screen := e.screen(games.T("portal.fort.move.title").With("band", bandName(band)), marks, games.T("portal.fort.move.about"))
	var posts []games.Button
	for post := range fort.Post(fort.Posts) {
		button := e.change(e.postLabel(post), fort.PostPart, int(band), int(post))
		posts = append(posts, button.OffIf(post == e.plan.Guards[band].Post, games.Text{}))
	}
	screen.Grid(games.MaxColumns, posts...)
	screen.Row(ui.Back(e.bandPlace(band)), ui.Menu())
	return screen
}

func (e editor) traps() games.Screen {
	about := games.T("portal.fort.traps.about").N("darts", fort.TrapPrices[fort.Darts]).N("blades", fort.TrapPrices[fort.Blades])
	screen := e.screen(games.T("portal.fort.button.traps"), art.FortMarks{Tags: e.postTags()}, about)
	var posts []games.Button
	for post := range fort.Post(fort.Posts) {
		_, taken := e.plan.BandOn(post)
		next := (e.plan.Traps[post] + 1) % fort.TrapCount
		posts = append(posts, e.change(e.postLabel(post), fort.TrapPart, int(post), int(next)).OffIf(taken, games.Text{}))
	}
	screen.Grid(games.MaxColumns, posts...)
	screen.Row(e.exits()...)
	return screen
}

func (e editor) gates() games.Screen {
	tags := map[dungeon.Spot]string{}
	var gates []games.Button
	for i, s := range e.plan.Layout.GateSpots() {
		gate := e.plan.Gates[i]
		tags[s] = strconv.Itoa(i + 1)
		label := games.Join(" · ", games.Num(i+1), games.T("portal.fort.gate."+gateIDs[gate]))
		gates = append(gates, e.change(label, fort.GatePart, i, int((gate+1)%fort.GateCount)))
	}
	about := games.T("portal.fort.gate.about").N("n", fort.GatePrices[fort.Bricked])
	screen := e.screen(games.T("portal.fort.button.gates"), art.FortMarks{Tags: tags}, about)
	screen.Grid(3, gates...)
	screen.Row(e.exits()...)
	return screen
}

func (e editor) layouts() games.Screen {
	var layouts, grounds []games.Button
	for l := range fort.LayoutCount {
		layouts = append(layouts, e.change(ui.Ticked(layoutName(l), l == e.plan.Layout), fort.LayoutPart, 0, int(l)))
	}
	for ground := range dungeon.RegionCount {
		label := games.T("portal.fort.ground."+display.RegionIDs[ground]).N("n", fort.GroundPrices[ground])
		grounds = append(grounds, e.change(ui.Ticked(label, ground == e.plan.Ground), fort.GroundPart, 0, int(ground)))
	}
	about := games.T("portal.fort.layout.about").N("level", fort.Level).N("clones", rules.Portals[rules.Medium].Most)
	screen := e.screen(games.T("portal.fort.button.layout"), art.FortMarks{}, display.FortRule(e.plan.Ground), about)
	screen.Row(layouts...)
	screen.Grid(2, grounds...)
	screen.Row(e.exits()...)
	return screen
}
