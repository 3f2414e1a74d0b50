package war

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/storm"
)

// orders has the guild's switches, and the member's own.
func (v *view) orders() (screen games.Screen) {
	screen.Title, screen.Picture = games.T("portal.war.button.orders"), v.camp()
	screen.Say(games.T("portal.war.orders.enlist").N("n", idleWars), games.T("portal.war.orders.garrison"))
	screen.Row(ui.Switch(games.T("portal.war.orders.me"), v.isEnlisted(), route.Enlist.Verb()))
	officers := games.T("portal.war.orders.officers")
	screen.Row(ui.Switch(games.T("portal.war.orders.guild"), v.army.On, route.SwitchWars.Verb()).OffIf(!v.officer(), officers))
	var tiers []games.Button
	var pay []games.Text
	for tier := range fort.TierCount {
		choose := route.ChooseTier.Do(ui.Ticked(storm.TierName(tier), tier == v.army.Tier), tier).Repeatable()
		tiers = append(tiers, choose.OffIf(!v.officer(), officers))
		pay = append(pay, games.Join(" ", storm.TierName(tier), display.Percent(garrisons[tier].payPercent)))
	}
	screen.Say(games.T("portal.war.orders.pay").With("tiers", games.Join(", ", pay...)))
	screen.Row(tiers...)
	screen.Row(ui.Back(route.War.At()), ui.Menu())
	return screen
}

// seatsPerPage is how many members a list of seats offers at once.
const seatsPerPage = 6

func seatName(p games.PlayerID) games.Text {
	const units = 14 // two stand in a row
	return games.Clip(games.Who(p), units)
}

func (v *view) champions(in route.PageArgs) (screen games.Screen) {
	if v.war == nil || v.war.Stage != Building {
		return v.home()
	}
	screen.Title, screen.Picture = games.T("portal.war.button.champions"), v.camp()
	screen.Say(games.T("portal.war.champions.about").N("n", v.war.Champions), games.T("portal.war.champions.turn"))
	var seats []games.Button
	for seat, s := range v.war.Sides[v.side].Seats {
		label := ui.Ticked(seatName(s.Player), v.war.IsChampion(v.side, seat))
		pick := route.PickChampion.Do(label, route.SeatArgs{War: v.war.ID, Seat: seat})
		seats = append(seats, pick.Repeatable().OffIf(!v.officer(), games.T("portal.war.orders.officers")))
	}
	page := ui.Paged(len(seats), seatsPerPage, in.Page)
	screen.Grid(2, seats[page.From:page.To]...)
	screen.Row(page.Turners(route.Champions.Pages(in))...)
	screen.Row(ui.Back(route.War.At()), ui.Menu())
	return screen
}

// builders lists the forts that the guild's members offer for this war.
func (v *view) builders(in route.PageArgs) (screen games.Screen) {
	if v.war == nil || v.war.Stage != Building || !v.trusted() {
		return v.home()
	}
	w, fielded := v.war, v.war.Fielded(v.side)
	screen.Title, screen.Picture = games.T("portal.war.button.ours"), w.picture(v, v.side)
	screen.Say(games.T("portal.war.built").N("n", len(fielded)).N("of", w.Forts))
	var forts []games.Button
	for _, seat := range w.Sides[v.side].Offers {
		if s := w.Sides[v.side].Seats[seat]; !s.Plan.IsZero() {
			label := ui.Ticked(seatName(s.Builder), slices.Contains(fielded, seat))
			forts = append(forts, games.Go(label, route.Builder.At(route.SeatArgs{War: w.ID, Seat: seat})))
		}
	}
	if len(forts) > w.Forts {
		screen.Say(games.T("portal.war.builders.choice"))
	}
	page := ui.Paged(len(forts), seatsPerPage, in.Page)
	screen.Grid(2, forts[page.From:page.To]...)
	screen.Row(page.Turners(route.Builders.Pages(in))...)
	screen.Row(ui.Back(route.War.At()), ui.Menu())
	return screen
}

func (v *view) builder(in route.SeatArgs) (screen games.Screen) {
	if v.war == nil || v.war.ID != in.War || v.war.Stage != Building || !v.trusted() {
		return v.home()
	}
	seats := v.war.Sides[v.side].Seats
	if in.Seat < 0 || in.Seat >= len(seats) || seats[in.Seat].Plan.IsZero() {
		return v.builders(route.PageArgs{})
	}
	seat := seats[in.Seat]
	screen.Title = games.T("portal.storm.aim.player").With("name", storm.Name(seat.Builder))
	storm.ShowPlan(&screen, seat.Plan, storm.Tolls{})
	if soldier := SoldierOf(seat.Builder).Value(v); soldier.Sieges > 0 {
		screen.Say(games.T("portal.war.builders.record").N("n", soldier.Sieges).N("score", fort.MaxScore-soldier.holds()))
	}
	if slices.Contains(v.war.Fielded(v.side), in.Seat) {
		screen.Say(games.T("portal.war.builders.fielded"))
	} else {
		field := route.PickFort.Do(games.T("portal.war.button.field"), in).Primary()
		screen.Row(field.OffIf(!v.officer(), games.T("portal.war.orders.officers")))
	}
	screen.Row(ui.Back(route.Builders.At(route.PageArgs{})), ui.Menu())
	return screen
}
