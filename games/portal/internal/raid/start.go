package raid

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/till"
	"gatehouse/games/portal/internal/tournament"
)

func launch(a *state.Action, e *Ongoing) games.Outcome {
	e.ID, e.Helm = a.NewID(), a.Player()
	e.Raid.Look = state.Dressed(a, e.Owner, e.Raid.Look)
	e.record().Put(a, *e)
	a.UpdateSave(func(s *state.Save) { s.Last = e.Slot() })
	state.Emit(a, a.Player(), "started", 1)
	return games.Outcome{Place: route.Raid.At(e.Slot())}
}

func lend(a *state.Action, kind rules.Kind, maps rules.Atlas) (games.Outcome, error) {
	if _, out := Find(a, route.Slot{Size: route.Borrowed}); out {
		return games.Outcome{}, games.ErrOutdated
	}
	return launch(a, &Ongoing{
		Raid: rules.Lend(kind, maps, dice.Dice(a.Seed()), state.Today(a)), Owner: state.Owner(a.Player()),
	}), nil
}

func startGuide(a *state.Action, _ args.None) (games.Outcome, error) {
	if a.Save().Stage != state.Arriving {
		return games.Outcome{}, games.ErrOutdated
	}
	return lend(a, rules.Guided, rules.Atlas{})
}

func chooseGift(a *state.Action, in route.GiftArgs) (games.Outcome, error) {
	if a.Save().Stage != state.Choosing {
		return games.Outcome{}, games.ErrOutdated
	}
	a.UpdateSave(func(s *state.Save) { s.Stage = state.Settled })
	outcome := games.Outcome{Place: route.Home.At(route.Own), Toast: games.T("portal.choice.had")}
	if !a.Once(startGift) {
		return outcome, nil
	}
	base := a.OwnBase()
	base.Endow(in.Authority, state.Gift.Value(a))
	if base.Tier == rules.Estate {
		state.Emit(a, a.Player(), "holding", int(base.Tier))
	}
	outcome.Toast = games.T("portal.choice.given")
	return outcome, base.Store(a, games.T("portal.why.gift"))
}

func borrowRaid(a *state.Action, _ args.None) (games.Outcome, error) {
	base := a.OwnBase()
	if a.Save().Stage != state.Settled || !base.MayBorrow() {
		return games.Outcome{}, games.RefuseAt(route.Home.At(route.Own), games.T("portal.refuse.loan"))
	}
	state.Loans.Today(a).Add(a, a.Player(), 1)
	return lend(a, rules.Lent, rules.Atlas{Seed: dice.Dice(a.Seed())})
}

func startRaid(a *state.Action, in route.DepartArgs) (outcome games.Outcome, err error) {
	base, err := a.BaseOn(in.Slot.Side, economy.Member)
	if err != nil {
		return outcome, err
	}
	trip := economy.Trip{Size: in.Slot.Size, Forage: in.Forage, Lean: in.Lean, Omen: state.Omen(a)}
	squadArgs := route.SquadArgs{Slot: route.Slot{Side: base.Side, Size: trip.Size}, Forage: trip.Forage, Lean: trip.Lean}
	again := route.Squad.At(squadArgs)
	if err := base.CanDepart(trip); err != nil {
		if why := state.ReasonText(err); !why.IsZero() {
			return outcome, games.RefuseAt(again, why)
		}
		return outcome, err
	}
	t := state.Series(trip.Size).Open(a)
	if !a.Now().Before(t.Closes) {
		return outcome, games.Refuse(games.T("portal.refuse.counting"))
	}
	market.Shop(a, base)
	_, need := base.Prepare(trip)
	if err := till.Confirm(a, base, need, in.Seal, again); err != nil {
		return outcome, err
	}
	e := &Ongoing{Owner: base.Owner, Season: t.Season, Week: games.WeekOf(a.Now()), Boost: state.PearlBoost.Percent(a)}
	e.Unranked = !base.WhyUnranked().IsZero()
	id, first := tournament.ID{Size: trip.Size, Season: t.Season}, !base.Squads[trip.Size].Locked
	e.Raid, err = base.Depart(trip, id.Maps(a, base.Owner), dice.Dice(a.Seed()))
	if err != nil {
		return outcome, err
	}
	if first {
		id.Enter(a, base.Owner, e.Raid.Roster)
	}
	id.RaidMark(base.Owner).Put(a, base.Owner)
	forFund := state.Coins(economy.FundShare(trip.Size, e.Raid.Fares))
	if err := state.Transfer(a, state.Mint, id.Fund(), forFund, games.Text{}); err != nil {
		return outcome, err
	}
	outcome = launch(a, e)
	base.Squads[trip.Size].Raid = e.ID
	if base.Guild != nil {
		muster(a, base.Guild, e)
	}
	return outcome, base.Store(a, base.LogReason(a, games.T("portal.why.fare")))
}
