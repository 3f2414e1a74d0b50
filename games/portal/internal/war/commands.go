package war

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
)

func refuse(id string) error { return games.RefuseAt(route.War.At(), games.T("portal.war.refuse."+id)) }

// dailyCalls is how often in a day an officer's switching wars on is told to the guild.
const dailyCalls = 2

func switchWars(a *state.Action, off bool) (games.Outcome, error) {
	if !off && !Setting.On(a) {
		return games.Outcome{}, refuse("closed")
	}
	was := ArmyOf(a.Guild.ID).Value(a).On
	updateArmy(a, a.Guild.ID, func(army *Army) { army.On = !off })
	if off || was {
		return route.WarOrders.Show(), nil
	}
	updateSoldier(a, a.Player(), func(s *Soldier) { s.Enlisted = a.Guild.ID })
	state.Emit(a, a.Player(), "enlisted", 1)
	if calls := state.WarCalls.Today(a); calls.Used(a, a.Player()) < dailyCalls {
		calls.Add(a, a.Player(), 1)
		callToArms(a, a.Guild)
	}
	return games.Outcome{Place: route.War.At(), Toast: games.T("portal.war.switched")}, nil
}

func chooseTier(a *state.Action, tier fort.Tier) (games.Outcome, error) {
	if !tier.Valid() {
		return games.Outcome{}, games.ErrOutdated
	}
	updateArmy(a, a.Guild.ID, func(army *Army) { army.Tier = tier })
	if w, side, found := current(a, a.Guild.ID); found && w.Stage == Building && w.Sides[1-side].Tower() {
		w.Sides[1-side].Tier, w.Sides[1-side].Rating = tier, garrisons[tier].rating
		w.store(a)
	}
	return route.WarOrders.Show(), nil
}

func enlist(a *state.Action, standDown bool) (games.Outcome, error) {
	guild, toast := a.Guild.ID, games.T("portal.war.enlisted")
	if standDown {
		guild, toast = 0, games.T("portal.war.stood")
	} else if err := games.Require(a, games.Ranking); err != nil {
		return games.Outcome{}, err
	}
	updateSoldier(a, a.Player(), func(s *Soldier) { s.Enlisted, s.Idle = guild, 0 })
	if !standDown {
		state.Emit(a, a.Player(), "enlisted", 1)
	}
	return games.Outcome{Place: route.War.At(), Toast: toast}, nil
}

// current returns a guild's war, unless that has ended, with the guild's side.
func current(r games.Reader, id state.GuildID) (w *War, side int, found bool) {
	w = new(Record(ArmyOf(id).Value(r).War).Value(r))
	side, found = w.sideOf(id)
	return w, side, found && !w.Ended()
}

// inWar serves a command about the war of the player's guild.
func inWar[A any](id func(A) route.WarID, do func(*state.Action, *War, int, A) (games.Outcome, error)) state.ActionHandler[A] {
	return func(a *state.Action, in A) (games.Outcome, error) {
		w, side, found := current(a, a.Guild.ID)
		if !found || w.ID != id(in) {
			return games.Outcome{}, refuse("over")
		}
		return do(a, w, side, in)
	}
}

// onSeat serves a command about a seat of that war, and stores the war.
func onSeat(do func(a *state.Action, w *War, side, seat int) (games.Outcome, error)) state.ActionHandler[route.SeatArgs] {
	serve := func(a *state.Action, w *War, side int, in route.SeatArgs) (games.Outcome, error) {
		if in.Seat < 0 || in.Seat >= len(w.Sides[side].Seats) {
			return games.Outcome{}, games.ErrOutdated
		}
		outcome, err := do(a, w, side, in.Seat)
		w.store(a)
		return outcome, err
	}
	return inWar(func(in route.SeatArgs) route.WarID { return in.War }, serve)
}

func pickChampion(_ *state.Action, w *War, side, seat int) (games.Outcome, error) {
	if w.Stage != Building {
		return games.Outcome{}, refuse("frozen")
	}
	toFront(w.Sides[side].Turn, seat)
	return route.Champions.Show(route.PageArgs{Page: seat / seatsPerPage}), nil
}

func pickFort(_ *state.Action, w *War, side, seat int) (games.Outcome, error) {
	if w.Stage != Building {
		return games.Outcome{}, refuse("frozen")
	}
	toFront(w.Sides[side].Offers, seat)
	return route.Builders.Show(route.PageArgs{}), nil
}

// vacancies returns the seats with storms left whose holders have gone, a champion's first.
func (w *War) vacancies(r games.Reader, side int, g *state.Guild) []int {
	s := &w.Sides[side]
	return slices.DeleteFunc(slices.Clone(s.Turn), func(seat int) bool {
		return s.Seats[seat].Used == StormsEach || serves(r, g, s.Seats[seat].Player)
	})
}

// whyNoSeat says why the player cannot take over a seat, if they cannot.
func (w *War) whyNoSeat(r games.Reader, side int) games.Text {
	p := r.Player()
	switch held := len(w.seatsOf(side, p)); {
	case !r.Denied(p, games.Ranking).IsZero():
		return r.Denied(p, games.Ranking)
	case held >= mostSeats:
		return games.T("portal.war.refuse.seats")
	case held == 0 && fought(w.Week).Used(r, p) > 0:
		return games.T("portal.war.refuse.sworn")
	}
	return games.Text{}
}

func takeSeat(a *state.Action, w *War, side, seat int) (games.Outcome, error) {
	if !w.Open() || !slices.Contains(w.vacancies(a, side, a.Guild), seat) {
		return games.Outcome{}, refuse("taken")
	}
	if why := w.whyNoSeat(a, side); !why.IsZero() {
		return games.Outcome{}, games.Refuse(why)
	}
	w.Sides[side].Seats[seat].Player = a.Player()
	swearIn(a, w, a.Player())
	return games.Outcome{Place: route.War.At(), Toast: games.T("portal.war.relieved")}, nil
}

func stormInWar(a *state.Action, w *War, side int, in route.WarFortArgs) (games.Outcome, error) {
	left, seat := w.stormsLeft(side, a.Player())
	switch {
	case in.Side.Own || in.Fort < 0 || in.Fort >= w.Forts:
		return games.Outcome{}, games.ErrOutdated
	case !w.Open():
		return games.Outcome{}, refuse("early")
	case !a.Now().Before(w.Closes):
		return games.Outcome{}, refuse("over")
	case left == 0:
		return games.Outcome{}, refuse("spent")
	}
	if err := games.Require(a, games.Ranking); err != nil {
		return games.Outcome{}, err
	}
	if today := games.DayOf(a.Now()); a.Guild.Active != today {
		a.Guild.Active = today
		a.Guild.Store(a)
	}
	target := w.Sides[1-side].Forts[in.Fort]
	aim := storm.Aim{Purpose: storm.Warring, War: w.ID, Fort: in.Fort, Entry: w.Spend(side, seat, in.Fort)}
	Record(w.ID).Put(a, *w)
	return storm.Begin(a, aim, target.Plan, target.Known, w.Closes.Sub(a.Now()))
}

// enterStorm enters a storm that has just ended. A war that a repair has taken back to before its start ignores it.
func enterStorm(world games.World, s *storm.Storm) {
	w, entry := Record(s.Aim.War).Value(world), s.Aim.Entry
	if !w.Open() || entry >= len(w.Entries) || w.Entries[entry].By != s.Tape.By || w.Entries[entry].Over {
		return
	}
	w.record(world, entry, &s.Tape, s.Raid)
	w.postCards(world)
	w.store(world)
}

// record keeps a storm that has ended, with its replay, and tells the fort's builder.
func (w *War) record(world games.World, entry int, tape *storm.Tape, raid *rules.Raid) {
	w.Enter(entry, tape.Score, tape.Plan.Chart(raid))
	e := w.Entries[entry]
	w.Sides[1-e.Side].Forts[e.Fort].Tolls.Add(tape.Clashes)
	tapeOf(w.ID, entry).Put(world, *tape)
	w.tellBuilder(world, entry)
}

// offerFort gives the player's seat the war fort that they have just proved, until the forts are frozen.
func offerFort(world games.World, plan fort.Plan) {
	w, side, found := current(world, state.SaveOf(world.Player()).Value(world).Guild)
	if !found || w.Stage != Building {
		return
	}
	for _, seat := range w.seatsOf(side, world.Player()) {
		w.Sides[side].Seats[seat].Plan = plan
		w.store(world)
	}
}

// endStorm ends a player's storm, if it is one of a war's.
func endStorm(w games.World, id route.WarID, p games.PlayerID) {
	if storm.Of(p).Value(w).Aim.War == id {
		Referee.End(w, p)
	}
}
