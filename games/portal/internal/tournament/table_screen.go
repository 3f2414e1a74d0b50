package tournament

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

const tableRows = 5

// A Standing is a tournament as it is shown: open, being counted, or paid.
type Standing struct {
	ID
	open    bool
	opened  games.Day
	fund    rules.Coins
	winners []winner
}

// Standing returns the tournament's fund and winners, final or as they stand.
func (id ID) Standing(r games.Reader) Standing {
	res, closed := id.ResultRecord().Get(r)
	if res.Counted {
		return Standing{id, false, res.Opened, res.Fund, res.Winners}
	}
	if !closed {
		res.Opened = state.Series(id.Size).Open(r).Opened
	}
	return Standing{id, !closed, res.Opened, id.FundTotal(r), id.winners(r)}
}

func crystalsText(n int) games.Text {
	return games.Join(" ", games.Sym("💎"), games.Bold(games.Num(n)))
}

// view shows each squad with its crystals, and in the text form its prize.
func (s Standing) view(r games.Reader) board.View[state.Owner] {
	return board.View[state.Owner]{
		Table: s.Table(), PageSize: tableRows, Limit: economy.MostPlaces,
		Name: func(o state.Owner) games.Text { return o.Text(r) },
		Score: func(row ranking.Row[state.Owner]) games.Text {
			var prize games.Text
			if coins, _ := prizeOf(s.winners, row.Member); coins > 0 {
				prize = games.Unpictured(display.Coins(coins))
			}
			return games.Join(" · ", crystalsText(row.Score), prize)
		},
	}
}

// prizes lists what the places on a page of the table are paid.
func (s Standing) prizes(r games.Reader, asked int) *display.Table {
	page := ui.Paged(min(s.Table().Size(r), economy.MostPlaces), tableRows, asked)
	table := display.NewTable("prized", "crystals", "prize")
	for i := page.From; i < min(page.To, len(s.winners)); i++ {
		table.Add(games.Num(i+1), games.Num(s.winners[i].Crystals), games.Num(int(s.winners[i].Prize+s.winners[i].Tower)))
	}
	return table
}

// PlaceOf tells an owner's place, and what it pays or what a paid one takes.
func (s Standing) PlaceOf(r games.Reader, o state.Owner) games.Text {
	if s.entryOf(o).Value(r).Barred {
		return games.T("portal.table.barred")
	}
	row, place := s.Table().Place(r, o)
	if place == 0 {
		return games.Text{}
	}
	line := games.T("portal.table.own")
	if _, hall := o.Guild(); hall {
		line = games.T("portal.table.hall")
	}
	line = line.N("place", place).N("of", s.Table().Size(r)).N("crystals", row.Score)
	switch prize, paid := prizeOf(s.winners, o); {
	case paid && s.open:
		return games.Join(" ", line, games.T("portal.table.pays").N("prize", int(prize)))
	case paid:
		return games.Join(" ", line, games.T("portal.table.paid").N("prize", int(prize)))
	case s.open:
		return games.Join(" ", line, games.T("portal.table.behind").N("n", s.winners[len(s.winners)-1].Crystals-row.Score+1))
	}
	return line
}

// tableScreen shows a page of a tournament's table.
func tableScreen(r games.Reader, in route.TableArgs) (screen games.Screen, err error) {
	me, size := state.Owner(r.Player()), rules.Size(in.Portal-1)
	if in.Portal == 0 {
		base := me.Base().Value(r)
		size = base.Largest()
	}
	if !size.Valid() {
		return screen, games.ErrOutdated
	}
	now := state.Series(size).Open(r)
	id := ID{size, now.Season}
	if asked := in.Season; asked > 0 {
		id.Season = min(asked, now.Season)
	}
	s := id.Standing(r)
	view := s.view(r)
	view.Own, view.Benchmarks = []state.Owner{me}, s.rivals(r)
	if guildID := state.SaveOf(r.Player()).Value(r).Guild; guildID != 0 {
		view.Own = append(view.Own, guildID.Owner())
	}
	lines, pager := view.Render(r, route.Table.Pages(route.TableArgs{Portal: int(size) + 1, Season: id.Season}), in.Page)
	screen.Say(games.T("portal.table.title").With("size", display.Size(size)).With("from", games.Date(s.opened)),
		games.T("portal.table.fund").N("fund", int(s.fund)).N("places", max(economy.FewestPlaces, len(s.winners))))
	if len(s.winners) > 0 && s.winners[0].Tower > 0 {
		screen.Say(games.T("portal.table.tower"))
	}
	if s.open {
		screen.Say(games.T("portal.menu.closes").With("in", games.Countdown(now.Closes)))
	}
	screen.Say(lines...)
	for _, o := range view.Own {
		screen.Say(s.PlaceOf(r, o))
	}
	if _, ranked := id.Table().Result(r, me); !ranked && s.open {
		screen.Say(games.T("portal.table.enter"))
	}
	screen.Picture = s.prizes(r, in.Page).Under(display.Podium(r, id.Table().Table))

	var sizes, weeks []games.Button
	for other := range rules.SizeCount {
		toTable := route.Table.At(route.TableArgs{Portal: int(other) + 1})
		sizes = append(sizes, games.Go(display.Size(other), toTable).OffIf(other == size, games.Text{}))
	}
	if id.Season > 1 {
		weeks = append(weeks, games.Go(games.T("kit.button.earlier"), ID{size, id.Season - 1}.Place()))
	}
	if !s.open {
		weeks = append(weeks, games.Go(games.T("kit.button.current"), route.Table.At(route.TableArgs{Portal: int(size) + 1})))
	}
	shown, _ := view.Page(r, in.Page)
	screen.Row(display.GuildButtons(r, shown, tableRows)...)
	screen.Row(pager...)
	screen.Row(sizes...)
	screen.Row(weeks...)
	guilds := games.Go(games.T("portal.button.guilds"), route.GuildTable.At(route.GuildTableArgs{}))
	screen.Row(ui.Back(games.Place{}), games.Go(games.T("portal.button.badges"), route.Badges.At()), guilds, ui.Menu())
	return screen, nil
}

func badgesScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	showCups(&screen, base)
	if games.RivalsSetting.On(base.Reader) {
		showBadges(&screen, base)
	}
	screen.Row(ui.Back(route.Table.At(route.TableArgs{})), ui.Menu())
	return screen, nil
}

func showBadges(screen *games.Screen, base *state.Base) {
	screen.Say(games.T("portal.table.badges"))
	for size := range rules.SizeCount {
		var earned []games.Text
		var next games.Text
		for rival := range rivalIDs {
			if base.Save.Badges&badge(size, rival) != 0 {
				earned = append(earned, games.Join(" ", games.Sym("🏅"), RivalText(rival)))
			} else if next.IsZero() {
				next = games.T("portal.table.next").With("name", RivalText(rival)).N("n", economy.RivalCrystals(size, rival))
			}
		}
		screen.Say(games.Join(": ", games.Bold(display.Size(size)), games.Join(", ", append(earned, next)...)))
	}
}

// guildTableScreen ranks the guilds by all the crystals that their squads handed in.
func guildTableScreen(r games.Reader, in route.GuildTableArgs) (screen games.Screen, err error) {
	toGuildTable := route.GuildTable.At(route.GuildTableArgs{LastWeek: true})
	week, other := games.WeekOf(r.Now()), games.Go(games.T("kit.button.earlier"), toGuildTable)
	if in.LastWeek {
		week, other = week-1, games.Go(games.T("kit.button.current"), route.GuildTable.At(route.GuildTableArgs{}))
	}
	table, own := GuildTable(week), state.SaveOf(r.Player()).Value(r).Guild
	lines, _ := board.View[state.GuildID]{
		Table: table, Own: []state.GuildID{own}, PageSize: economy.FewestPlaces,
		Limit: economy.FewestPlaces, Benchmarks: guildRivals(r, week),
		Name:  func(id state.GuildID) games.Text { return id.Title(r) },
		Score: func(row ranking.Row[state.GuildID]) games.Text { return crystalsText(row.Score) },
	}.Render(r, route.GuildTable.At(in), 0)
	screen.Say(games.T("portal.guild.table").With("from", games.Date(week.Sunday())))
	screen.Say(lines...)
	if row, place := table.Place(r, own); place > 0 {
		screen.Say(games.T("portal.table.hall").N("place", place).N("of", table.Size(r)).N("crystals", row.Score))
	}
	screen.Picture = display.Podium(r, table.Table)
	screen.Grid(4, display.GuildButtons(r, table.Top(r, economy.FewestPlaces), 4)...)
	screen.Row(other, ui.Top())
	screen.Row(ui.Back(route.Guild.At()), ui.Menu())
	return screen, nil
}
