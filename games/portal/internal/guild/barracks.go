package guild

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/till"
)

// sponsorPrice returns what a player's next clone for a hall costs. Going from guild to guild brings no more free
// clones within a week.
func sponsorPrice(hall *state.Base, p games.PlayerID) rules.Coins {
	thisWeek := state.FreeClones(games.WeekOf(hall.Reader.Now())).Used(hall.Reader, p)
	if max(hall.Sponsored(rules.Sponsor(p)), thisWeek) < economy.FreeClones {
		return 0
	}
	return economy.ClonePrice
}

// payForClone takes the price of one more clone in a hall from a player's own base, or returns why they cannot sponsor one.
func payForClone(base *state.Base, hall *state.Base, s state.Save, price rules.Coins) error {
	switch {
	case !s.Cleared:
		return rules.Reason{Name: "untried"}
	case hall.Sponsored(rules.Sponsor(base.Owner)) >= economy.MaxSponsored:
		return rules.Reason{Name: "sponsored", N: economy.MaxSponsored}
	case len(hall.Clones) >= economy.MaxClones:
		return rules.Reason{Name: "barracks", N: economy.MaxClones}
	}
	return errors.Join(base.CountPassedOn(price), base.Pay(state.Coins(price)))
}

func sponsorClone(a *state.Action, in route.SponsorArgs) (outcome games.Outcome, err error) {
	hall, base := state.OpenBase(a, a.Guild.ID.Owner()), a.OwnBase()
	price := sponsorPrice(hall, a.Player())
	if err := till.Confirm(a, base, state.Coins(price), in.Seal, route.Barracks.At()); err != nil {
		return outcome, err
	}
	if err := payForClone(base, hall, a.Save(), price); err != nil {
		return outcome, err
	}
	if price == 0 {
		state.FreeClones(games.WeekOf(a.Now())).Add(a, a.Player(), 1)
	}
	clone := rules.Recruit()
	clone.Sponsor = rules.Sponsor(a.Player())
	hall.Admit(clone, hall.Largest())
	credit(a, state.Gifts{Clones: 1})
	return games.Outcome{Place: route.Barracks.At(), Toast: games.T("portal.guild.sponsored")},
		errors.Join(base.Store(a, games.T("portal.why.sponsor")), hall.Store(a, games.Text{}))
}

// hasFreeClones reports whether the member has free clones to sponsor.
func hasFreeClones(base *state.Base) bool {
	return base.Save.Cleared && len(base.Clones) < economy.MaxClones && sponsorPrice(base, base.Reader.Player()) == 0
}

func barracksScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	me := base.Reader.Player()
	screen.Say(games.T("portal.guild.barracks").N("clones", len(base.Clones)).N("most", economy.MaxClones).
		N("own", base.Sponsored(rules.Sponsor(me))).N("limit", economy.MaxSponsored).N("free", economy.FreeClones))
	label, price := games.T("portal.button.sponsor"), sponsorPrice(base, me)
	if price == 0 {
		label = games.T("portal.button.free")
	}
	own := state.OpenBase(base.Reader, state.Owner(me))
	if price > 0 {
		screen.Say(games.T("portal.guild.own").With("wallet", display.Wallet(own)))
	}
	seal := till.Show(&screen, own, own.Quote(state.Coins(price)))
	button := route.Sponsor.Do(display.Priced(label, price), route.SponsorArgs{Seal: seal})
	button.Stressed = price == 0
	refusal := payForClone(own, base, base.Save, price)
	why := state.ReasonText(refusal)
	if reason, _ := errors.AsType[rules.Reason](refusal); reason.Name == "coins" {
		why = games.Text{} // the bill says so
	}
	screen.Picture = display.Rank(base, len(base.Clones))
	screen.Row(button.OffIf(refusal != nil, why))
	var rosters []games.Button
	for size := range rules.SizeCount {
		if base.Portals[size] {
			toRoster := route.Roster.At(route.SlotPageArgs{Slot: route.Slot{Side: route.Hall, Size: size}})
			rosters = append(rosters, games.Go(games.T("portal.button.rosterof").With("size", display.Size(size)), toRoster))
		}
	}
	screen.Grid(2, rosters...)
	screen.Row(ui.Back(route.Guild.At()), ui.Menu())
	return screen, nil
}
