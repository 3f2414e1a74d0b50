package war

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
)

// A view is a guild's wars as one of its members sees them.
type view struct {
	games.Reader
	guild *state.Guild
	army  Army
	// war is the one under way, unless a screen has opened another. It is nil if there is none.
	war  *War
	side int
}

func forMember[A any](show func(*view, A) games.Screen) args.Viewer[A] {
	return func(r games.Reader, in A) (games.Screen, error) {
		g := state.SaveOf(r.Player()).Value(r).Guild.Record().Value(r)
		if g.Find(r.Player()) == nil {
			return args.Redirect(route.Guild.At())
		}
		v := &view{Reader: r, guild: &g, army: ArmyOf(g.ID).Value(r)}
		if w, side, found := current(r, g.ID); found {
			v.war, v.side = w, side
		}
		return show(v, in), nil
	}
}

// open turns the view to one of the guild's wars whose forts are frozen, and reports whether there is such a war.
func (v *view) open(id route.WarID) bool {
	w := Record(id).Value(v)
	side, ours := w.sideOf(v.guild.ID)
	if ours && w.Stage != Building {
		v.war, v.side = &w, side
	}
	return ours && w.Stage != Building
}

func (v *view) officer() bool { return v.guild.Find(v.Player()).Rank >= economy.Officer }

// trusted reports whether the member may see the plans of the guild's forts. Somebody who has only just joined may be a spy.
func (v *view) trusted() bool { return v.officer() || len(v.war.seatsOf(v.side, v.Player())) > 0 }

// Button leads from a guild's screen to its war. It is left out while the server has no wars.
func Button(r games.Reader, id state.GuildID) games.Button {
	w, side, found := current(r, id)
	if !found && !Setting.On(r) {
		return games.Button{}
	}
	button := games.Go(games.T("portal.war.button.short"), route.War.At())
	if found && w.Open() {
		left, _ := w.stormsLeft(side, r.Player())
		button.Stressed = left > 0
	}
	return button
}

// Status reminds the player of the storms that they have left.
func Status(r games.Reader, id state.GuildID) games.Text {
	if w, side, found := current(r, id); found && w.Open() {
		if left, _ := w.stormsLeft(side, r.Player()); left > 0 {
			return games.T("portal.war.status").N("n", left)
		}
	}
	return games.Text{}
}

// Tally words a guild's rating and results for anybody, or nothing before its first war has ended.
func Tally(r games.Reader, id state.GuildID) games.Text {
	army := ArmyOf(id).Value(r)
	if army.Closed == 0 {
		return games.Text{}
	}
	fought := army.Outcomes[Won] + army.Outcomes[Drawn] + army.Outcomes[Lost]
	return games.T("portal.war.tally").N("rating", army.Rating()).N("won", army.Outcomes[Won]).N("n", fought)
}

func tableButton() games.Button {
	return games.Go(games.T("portal.war.button.table"), route.WarTable.At(route.WarTableArgs{}))
}

func warFortButton() games.Button {
	return games.Go(games.T("portal.war.button.fort"), route.Editor.At(route.WarSite))
}

func (v *view) camp() games.Picture {
	emblem, soldiers := v.guild.ID.Emblem().Value(v), len(enlisted(v, v.guild))
	paint := func([]string) *image.Paletted { return art.Camp(emblem, soldiers) }
	return games.Picture{Alt: games.T("portal.war.picture.camp"), Paint: paint}
}

func (v *view) isEnlisted() bool { return SoldierOf(v.Player()).Value(v).Enlisted == v.guild.ID }

// enlistButton is there for a member who has not enlisted, while the guild goes to war.
func (v *view) enlistButton() games.Button {
	if v.isEnlisted() || !v.army.On {
		return games.Button{}
	}
	return route.Enlist.Do(games.T("portal.war.button.enlist"), false).Primary()
}

// home is the guild's war, or what comes before it.
func (v *view) home() (screen games.Screen) {
	switch {
	case v.war == nil:
		screen = v.peace()
	case v.war.Stage == Building:
		screen = v.building()
	default:
		screen = v.fighting()
	}
	var last games.Button
	for _, id := range []route.WarID{v.army.Earlier, v.army.War} {
		if w := Record(id).Value(v); w.Ended() {
			last = games.Go(games.T("portal.war.button.last"), route.WarResult.At(id))
		}
	}
	screen.Row(games.Go(games.T("portal.war.button.orders"), route.WarOrders.At()), tableButton(), last)
	screen.Row(ui.Back(route.Guild.At()), games.Go(ui.Help().Label, route.WarRules.At()), ui.Menu())
	return screen
}

func (v *view) peace() (screen games.Screen) {
	screen.Title, screen.Picture = games.T("portal.war.peace").With("guild", v.guild.ID.Title(v)), v.camp()
	screen.Say(games.T("portal.war.pitch"), Tally(v, v.guild.ID))
	switch {
	case !Setting.On(v):
		screen.Say(games.T("portal.war.refuse.closed"))
	case !v.army.On && v.officer():
		screen.Row(route.SwitchWars.Do(games.T("portal.war.button.start"), false).Primary())
	case !v.army.On:
		screen.Say(games.T("portal.war.ask"))
	default:
		sunday := (games.WeekOf(v.Now()) + 1).Start(v.Zone())
		screen.Say(games.T("portal.war.next").With("in", games.Countdown(sunday)).N("n", len(enlisted(v, v.guild))))
		build := warFortButton()
		if v.isEnlisted() {
			screen.Say(games.T("portal.war.meanwhile"))
			build.Stressed = storm.WarFortOf(v, v.Player()).IsZero()
		}
		screen.Row(v.enlistButton())
		screen.Row(build, storm.PracticeButton())
	}
	return screen
}

// bystander tells a member without a seat how they can take part.
func (v *view) bystander() games.Text {
	if v.isEnlisted() {
		return games.T("portal.war.waiting")
	}
	return games.T("portal.war.outside")
}

func (v *view) building() games.Screen {
	w := v.war
	screen, build := w.overview(v, v.side), warFortButton()
	if seats := w.seatsOf(v.side, v.Player()); len(seats) > 0 {
		plan := w.Sides[v.side].Seats[seats[0]].Plan
		screen.Say(fortAdvice(plan), role(w.IsChampion(v.side, seats[0]), StormsEach))
		build.Stressed = plan.IsZero()
	} else {
		screen.Say(v.bystander())
	}
	screen.Row(build, v.enlistButton())
	var builders, champions games.Button
	if v.trusted() {
		builders = games.Go(games.T("portal.war.button.ours"), route.Builders.At(route.PageArgs{}))
	}
	if len(w.Sides[v.side].Seats) > w.Champions {
		champions = games.Go(games.T("portal.war.button.champions"), route.Champions.At(route.PageArgs{}))
	}
	screen.Row(builders, champions)
	return screen
}

// roleLine tells the member what they can still do in an open war.
func (v *view) roleLine() games.Text {
	switch left, seat := v.war.stormsLeft(v.side, v.Player()); {
	case left > 0:
		return role(v.war.IsChampion(v.side, seat), left)
	case len(v.war.seatsOf(v.side, v.Player())) > 0:
		return games.T("portal.war.refuse.spent")
	}
	return v.bystander()
}

func (v *view) fighting() games.Screen {
	w := v.war
	screen := w.overview(v, v.side)
	screen.Say(v.roleLine())
	left, _ := w.stormsLeft(v.side, v.Player())
	theirs := games.Go(games.T("portal.war.button.theirs"), route.WarForts.At(route.WarSideArgs{War: w.ID}))
	if left > 0 && !storm.Busy(v) {
		theirs.Label, theirs.Stressed = games.T("portal.war.button.storm"), true
	}
	screen.Row(storm.ResumeButton(v), v.enlistButton())
	screen.Row(theirs, games.Go(games.T("portal.war.button.ours"), route.WarForts.At(route.WarSideArgs{War: w.ID, Own: true})))
	if vacant := w.vacancies(v, v.side, v.guild); len(vacant) > 0 {
		unused, why := StormsEach-w.Sides[v.side].Seats[vacant[0]].Used, w.whyNoSeat(v.Reader, v.side)
		screen.Say(games.T("portal.war.vacant"))
		take := route.TakeSeat.Do(games.T("portal.war.button.relieve").N("n", unused), route.SeatArgs{War: w.ID, Seat: vacant[0]})
		screen.Row(take.OffIf(!why.IsZero(), why))
	}
	return screen
}

func (v *view) result(id route.WarID) games.Screen {
	if !v.open(id) || !v.war.Ended() {
		return v.gone(id)
	}
	screen := v.war.overview(v, v.side)
	screen.Row(games.Go(games.T("portal.war.button.theirs"), route.WarForts.At(route.WarSideArgs{War: id})),
		games.Go(games.T("portal.war.button.ours"), route.WarForts.At(route.WarSideArgs{War: id, Own: true})))
	screen.Row(games.Go(games.T("portal.war.button.war"), route.War.At()).Primary(), tableButton(), ui.Menu())
	return screen
}

// gone answers a button of a war that has nothing to show: it is still being built, no longer kept, or another guild's.
func (v *view) gone(id route.WarID) (screen games.Screen) {
	if v.war != nil && v.war.ID == id {
		return v.home()
	}
	screen.Picture = v.camp()
	screen.Say(games.T("portal.war.gone"))
	screen.Row(games.Go(games.T("portal.war.button.war"), route.War.At()).Primary(), ui.Menu())
	return screen
}

func rulesScreen(r games.Reader) (screen games.Screen) {
	screen.Say(games.T("portal.war.rules").N("storms", StormsEach).N("fewest", FewestForts).N("most", MostForts).
		N("pearls", pearls(r, r.Player(), 1, 100)).N("loss", LossPercent), Boost.Line(r))
	screen.Row(ui.Back(route.War.At()), games.Go(games.T("portal.help.tab.forts"), route.HelpOn("forts")), ui.Menu())
	return screen
}

func tableScreen(r games.Reader, in route.WarTableArgs) (screen games.Screen) {
	const rows = 4
	season, other := seasonOf(games.WeekOf(r.Now())), games.T("portal.war.table.earlier")
	if in.LastSeason {
		season, other = season-1, games.T("portal.war.table.current")
	}
	table := board.View[state.GuildID]{
		Table: Table(season), Own: []state.GuildID{state.SaveOf(r.Player()).Value(r).Guild}, PageSize: rows,
		Name:  func(id state.GuildID) games.Text { return id.Title(r) },
		Score: func(row ranking.Row[state.GuildID]) games.Text { return games.Bold(games.Num(row.Score)) },
	}
	lines, pager := table.Render(r, route.WarTable.Pages(in), in.Page)
	screen.Title = games.T("portal.war.table.title").With("from", games.Date(games.Week(season*games.SeasonWeeks).Sunday()))
	screen.Say(games.T("portal.war.table.about").N("n", winPoints))
	screen.Say(lines...)
	shown, _ := table.Page(r, in.Page)
	screen.Picture = display.Podium(r, Table(season).Table)
	screen.Grid(2, display.GuildButtons(r, shown, 2)...)
	screen.Row(pager...)
	screen.Row(games.Go(other, route.WarTable.At(route.WarTableArgs{LastSeason: !in.LastSeason})))
	screen.Row(ui.Back(route.War.At()), ui.Menu())
	return screen
}
