// Package squad has a squad's screens at home: its roster, foraging, expeditions, and the bill of its next raid.
package squad

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/till"
)

// Register adds the commands and screens of squads at home.
func Register(rt *args.Router) {
	args.Handle(rt, route.ToggleClone, state.Act(toggleClone))
	args.Handle(rt, route.Propose, state.Act(proposeRoster))
	args.Handle(rt, route.Wear, state.Act(wear))
	args.Handle(rt, route.Send, state.Act(sendSquad))
	args.Handle(rt, route.CallBack, state.Act(callBack))

	args.View(rt, route.Squad, state.OnSide(squadScreen))
	args.View(rt, route.Roster, state.OnSide(rosterScreen))
	args.View(rt, route.Forage, state.OnSide(forageScreen))
	args.View(rt, route.Wardrobe, state.OnSide(wardrobeScreen))
	args.View(rt, route.Expedition, state.OnOwnBase(expeditionScreen))

	args.Wake(rt, homecomingTimer, comeHome)
}

// squadScreen shows the bill of the next raid.
func squadScreen(base *state.Base, in route.SquadArgs) (screen games.Screen, err error) {
	at, size := in.Slot, in.Slot.Size
	if !base.HasPortal(size) {
		return screen, games.ErrOutdated
	}
	squad := base.Squads[size]
	if squad.Away {
		return args.Redirect(route.Raid.At(at))
	} else if squad.Exploring() {
		return args.Redirect(expeditionOf(size))
	}
	market.Browse(base)
	trip := economy.Trip{Size: size, Lean: in.Lean}
	if level := in.Forage; level > 0 && level <= squad.Progress.Deepest && !squad.Foraged {
		trip.Forage = level
	}
	showSquad(&screen, base, size)
	if err := base.CanDepart(trip); err != nil {
		screen.Say(state.ReasonText(err))
		screen.Row(route.Depart.Do(games.T("portal.button.prepare"), route.DepartArgs{Slot: at}).Off(games.Text{}))
	} else {
		offerTrip(base, &screen, trip)
	}
	screen.Grid(2, squadSections(base, at)...)
	table := games.Go(ui.Top().Label, route.Table.At(route.TableArgs{Portal: int(size) + 1}))
	screen.Row(ui.Back(display.HomePlace(base.Side)), table, ui.Menu())
	return screen, nil
}

// squadSections lead to what else a squad can do. Each appears when it can first be used.
func squadSections(base *state.Base, at route.Slot) (buttons []games.Button) {
	squad := &base.Squads[at.Size]
	if base.Guild == nil && squad.Reach() > 0 {
		buttons = append(buttons, games.Go(games.T("portal.expedition.button"), expeditionOf(at.Size)))
	}
	if squad.Progress.Deepest > 0 {
		buttons = append(buttons, games.Go(games.T("portal.button.forage"), route.Forage.At(at)).OffIf(squad.Foraged, games.Text{}))
	}
	buttons = append(buttons, games.Go(games.T("portal.button.roster"), route.Roster.At(route.SlotPageArgs{Slot: at})))
	if base.Save.Cleared {
		buttons = append(buttons, games.Go(games.T("portal.dungeon.journal.title"), route.Journal.At(route.JournalArgs{})))
	}
	return buttons
}

// showSquad says who would set out, and with what there is to pay.
func showSquad(screen *games.Screen, base *state.Base, size rules.Size) {
	squad, roster := base.Squads[size], base.Roster(size)
	m := roster.Muster()
	screen.Title = games.T("portal.squad.title").With("size", display.Size(size)).N("level", squad.Progress.Level())
	if base.Guild != nil {
		screen.Title = games.Join(" · ", base.Guild.ID.Text(base.Reader), screen.Title)
	}
	screen.Picture = display.Rank(base, len(roster))
	clones := games.T("portal.menu.clones").N("n", len(roster)).N("most", rules.Portals[size].Most).N("rank", m.Rank)
	screen.FieldRow(ui.Unpictured(
		games.Labelled(games.T("portal.menu.field.clones"), clones),
		games.Labelled(games.T("portal.menu.field.health"), display.Gauge(m.Health, m.MaxHealth)),
		games.Labelled(games.T("portal.dungeon.field.elixirs"), games.Num(m.Elixirs)),
	)...)
	var passes games.Field
	if n := base.Stock[rules.Pass]; n > 0 {
		passes = games.Labelled(games.T("portal.menu.field.passes"), games.Num(n))
	}
	screen.FieldRow(append(display.WalletFields(base), passes)...)
}

// explainTrip says what is special about a trip: where it forages or its omen, a dearer fare and a thinner haul.
func explainTrip(screen *games.Screen, base *state.Base, trip economy.Trip, bill economy.Bill) {
	squad := base.Squads[trip.Size]
	if trip.Forage > 0 {
		screen.Say(games.T("portal.squad.forage").N("from", trip.Forage).N("to", squad.Progress.Deepest))
	} else if o := state.Omen(base.Reader); o > 0 {
		omen := display.Omens[o-1]
		screen.Say(games.T("portal.squad.omen").With("name", omen.Label).With("about", omen.About))
	}
	times := squad.Transfers + 1
	switch fare := games.T("portal.squad.fare").N("times", times).N("fare", int(rules.Fare.Worth())*times); {
	case bill.Need[rules.Pass] >= base.Fares(trip.Size):
		screen.Say(games.T("portal.squad.passes").N("times", times))
	case times == 1 && !trip.Lean:
		screen.Say(games.T("portal.squad.covers"), games.Unpictured(fare))
	default:
		screen.Say(fare)
	}
	if yield := base.Yield(trip.Size); yield < 100 {
		screen.Say(games.T("portal.dungeon.depleted").N("percent", yield))
	}
	screen.Say(state.PearlBoost.Line(base.Reader), base.WhyUnranked())
	if trip.Lean {
		screen.Say(games.T("portal.squad.lean"))
	}
}

// warnOfTrip says what a trip would commit its owner to.
func warnOfTrip(screen *games.Screen, base *state.Base, size rules.Size) {
	roster := base.Roster(size)
	if base.Robber(size) && slices.ContainsFunc(roster, func(c rules.Clone) bool { return c.Authority < rules.MemberAuthority }) {
		screen.Say(games.T("portal.squad.vouch").N("n", rules.MemberAuthority))
	}
	if base.Vacancies(size) > 0 {
		screen.Say(games.T("portal.squad.outnumbered").N("n", rules.Portals[size].Most))
	}
	if !base.Squads[size].Locked {
		screen.Say(games.T("portal.squad.locks"))
	}
	if base.Guild != nil {
		own := roster.Of(rules.Sponsor(base.Reader.Player()))
		screen.Say(games.T("portal.party.terms").N("clones", own).N("of", len(roster)))
	}
}

// offerTrip shows one bill, and the button that pays it. That is the lean one if it is asked for, or if only it can be paid.
func offerTrip(base *state.Base, screen *games.Screen, trip economy.Trip) {
	at := route.Slot{Side: base.Side, Size: trip.Size}
	quote := func(lean bool) (bill economy.Bill, payable bool) {
		planned := trip
		planned.Lean = lean
		_, need := base.Prepare(planned)
		bill = base.Quote(need)
		return bill, bill.Short == 0 && base.PaymentRefusal(bill, economy.Member).IsZero()
	}
	full, fullPayable := quote(false)
	lean, leanPayable := quote(true)
	saves := leanPayable && lean.Cost < full.Cost
	trip.Lean = saves && (trip.Lean || !fullPayable)
	bill, label := full, games.T("portal.button.prepare")
	if trip.Lean {
		bill, label = lean, games.T("portal.button.lean")
	}
	explainTrip(screen, base, trip, bill)
	seal := till.Show(screen, base, bill)
	warnOfTrip(screen, base, trip.Size)
	screen.Say(base.PaymentRefusal(bill, economy.Member))
	depart := route.Depart.Do(display.Priced(label, bill.Cost),
		route.DepartArgs{Slot: at, Forage: trip.Forage, Lean: trip.Lean, Seal: seal})
	screen.Row(depart.Primary().OffIf(!trip.Lean && !fullPayable, games.Text{}))
	other := route.Squad.At(route.SquadArgs{Slot: at, Forage: trip.Forage, Lean: !trip.Lean})
	switch {
	case lean.Short > 0:
		screen.Row(append(coverButton(base, trip, full.Short), display.CoinSourceButtons(base)...)...)
	case trip.Lean:
		dear := games.T("portal.squad.dear").N("n", int(full.Cost))
		screen.Row(games.Go(games.T("portal.button.fullbill"), other).OffIf(!fullPayable, dear))
	case saves:
		screen.Row(games.Go(games.T("portal.button.leanbill"), other))
	}
}

// coverButton lets a member put into the chest what a trip lacks, in coins or else in pearls, if they can.
func coverButton(base *state.Base, trip economy.Trip, short rules.Coins) []games.Button {
	if base.Guild == nil {
		return nil
	}
	own, good, n := state.ReadBase(base.Reader, state.Owner(base.Reader.Player())), rules.Coin, int(short)
	if each := rules.Pearl.Bid(1); own.Stock[good] < n {
		good, n = rules.Pearl, int((short+each-1)/each)
	}
	if n > min(own.Stock[good], rules.MaxTrade) || own.CountPassedOn(good.Face(n)) != nil {
		return nil
	}
	coverArgs := route.CoverArgs{Good: good, Amount: n, Size: trip.Size, Forage: trip.Forage}
	cover := route.Cover.Do(games.T("portal.button.cover").With("goods", display.GoodAmount(good, n)), coverArgs).Primary()
	return []games.Button{cover}
}

func forageScreen(base *state.Base, at route.Slot) (screen games.Screen, err error) {
	if !base.HasPortal(at.Size) {
		return screen, games.ErrOutdated
	}
	deepest := base.Squads[at.Size].Progress.Deepest
	screen.Say(games.T("portal.squad.where").N("deepest", deepest))
	screen.Picture = display.Rank(base, len(base.Roster(at.Size)))
	var levels []games.Button
	for level := 1; level <= deepest; level++ {
		levels = append(levels, games.Go(games.Num(level), route.Squad.At(route.SquadArgs{Slot: at, Forage: level})))
	}
	ui.Pick(&screen, games.T("portal.squad.pick"), games.MaxColumns, levels...)
	screen.Row(ui.Back(route.Squad.At(route.SquadArgs{Slot: at})), ui.Menu())
	return screen, nil
}
