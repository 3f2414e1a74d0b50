package squad

import (
	"slices"
	"strconv"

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
	"gatehouse/games/portal/internal/tournament"
)

// A homecoming names the squad whose expedition a timer ends.
type homecoming struct {
	Player games.PlayerID
	Size   rules.Size
}

const homecomingTimer args.Verb[homecoming] = "homecoming"

// tales is how many stories a squad can bring back, as portal.expedition.tale.tN.
const tales = 10

func (h homecoming) name() string {
	return "expedition/" + h.Player.String() + "/" + strconv.Itoa(int(h.Size))
}

func expeditionOf(size rules.Size) games.Place {
	return route.Expedition.At(route.ExpeditionArgs{Size: size})
}

func levelsText(levels []int) games.Text {
	first, last := slices.Min(levels), slices.Max(levels)
	if first == last {
		return games.T("portal.expedition.level").N("n", first)
	}
	return games.T("portal.expedition.levels").N("from", first).N("to", last)
}

// report tells how a squad's last expedition went.
func report(base *state.Base, size rules.Size) games.Text {
	trip, roster := base.Squads[size].Expedition, base.Roster(size)
	if trip == nil || len(roster) == 0 {
		return games.Text{}
	}
	pick := trip.Pearls/7 + trip.Levels[0] + int(base.Squads[size].Looted.Day)
	tale := games.T("portal.expedition.tale.t"+strconv.Itoa(pick%tales)).
		With("name", display.CloneName(roster[pick%len(roster)].Number))
	return games.Join(" ", games.T("portal.expedition.last").N("n", trip.Pearls), tale)
}

// expeditionScreen offers both lengths for one fare, or tells when the squad is back.
func expeditionScreen(base *state.Base, in route.ExpeditionArgs) (screen games.Screen, err error) {
	size := in.Size
	if base.Save.Stage != state.Settled {
		return args.Redirect(route.Home.At(route.Own))
	} else if !base.HasPortal(size) {
		return screen, games.ErrOutdated
	}
	screen.Title = games.T("portal.expedition.title").With("size", display.Size(size))
	screen.Picture = display.Rank(base, len(base.Roster(size)))
	back := route.SquadAt(route.Own, size)
	switch squad, why := &base.Squads[size], state.ReasonText(base.CanExplore(size)); {
	case squad.Exploring():
		trip := squad.Expedition
		out := games.T("portal.expedition.out").With("levels", levelsText(trip.Levels)).N("n", trip.Pearls)
		screen.Say(out.With("in", games.Countdown(trip.Ends)), games.T("portal.expedition.early"))
		screen.Row(route.CallBack.Do(games.T("portal.expedition.recall"), in))
		back = route.Home.At(route.Own)
	case !why.IsZero():
		screen.Say(report(base, size), why)
	default:
		offerExpeditions(&screen, base, size)
	}
	screen.Row(ui.Back(back), ui.Menu())
	return screen, nil
}

func offerExpeditions(screen *games.Screen, base *state.Base, size rules.Size) {
	market.Browse(base)
	bill := base.Quote(base.ExpeditionNeed(size))
	screen.Say(report(base, size), games.T("portal.expedition.about"))
	if yield := base.Yield(size); yield < 100 {
		screen.Say(games.T("portal.dungeon.depleted").N("percent", yield))
	}
	screen.Say(state.PearlBoost.Line(base.Reader))
	seal := till.Show(screen, base, bill)
	best := 0
	for length, kind := range economy.Lengths {
		plan := base.Plan(size, length)
		pearls := state.PearlBoost.Raise(base.Reader, plan.Pearls)
		if pearls <= best {
			continue // the longer one would find no more levels
		}
		best = pearls
		label := games.T("portal.expedition.send").With("takes", games.Span(kind.Takes)).N("n", pearls)
		send := route.Send.Do(label, route.SendArgs{Size: size, Length: length, Seal: seal})
		screen.Row(send.Primary().OffIf(bill.Short > 0, games.Text{}))
	}
	if fare := rules.Fare.Worth() * rules.Coins(base.Fares(size)); rules.Pearl.Face(best) <= fare {
		screen.Say(games.T("portal.expedition.poor"))
	}
	display.ShowWallet(screen, base)
}

func sendSquad(a *state.Action, in route.SendArgs) (outcome games.Outcome, err error) {
	base, again := a.OwnBase(), expeditionOf(in.Size)
	if err := base.CanExplore(in.Size); err != nil {
		return outcome, err
	}
	market.Shop(a, base)
	if err := till.Confirm(a, base, base.ExpeditionNeed(in.Size), in.Seal, again); err != nil {
		return outcome, err
	}
	forFund := state.Coins(economy.FundShare(in.Size, base.Fares(in.Size)))
	trip, err := base.Explore(in.Size, in.Length, a.Now())
	if err != nil {
		return outcome, err
	}
	trip.Pearls = state.PearlBoost.Raise(a, trip.Pearls)
	if err := state.Transfer(a, state.Mint, tournament.Current(a, in.Size).Fund(), forFund, games.Text{}); err != nil {
		return outcome, err
	}
	h := homecoming{a.Player(), in.Size}
	a.Set(homecomingTimer.Timer(h.name(), h, trip.Ends))
	state.Emit(a, a.Player(), "expedition", 1)
	toast := games.T("portal.expedition.sent").With("takes", games.Span(economy.Lengths[in.Length].Takes))
	return games.Outcome{Place: route.Home.At(route.Own), Toast: toast}, base.Store(a, games.T("portal.why.fare"))
}

func callBack(a *state.Action, in route.ExpeditionArgs) (games.Outcome, error) {
	base := a.OwnBase()
	if !base.HasPortal(in.Size) || !base.Squads[in.Size].Exploring() {
		return games.Outcome{}, games.ErrOutdated
	}
	a.Cancel(homecoming{a.Player(), in.Size}.name())
	base.EndExpedition(in.Size, a.Now())
	toast := games.T("portal.expedition.last").N("n", base.Squads[in.Size].Expedition.Pearls)
	return games.Outcome{Place: route.SquadAt(route.Own, in.Size), Toast: toast}, base.Store(a, games.T("portal.why.haul"))
}

func comeHome(w games.World, h homecoming) error {
	base := state.ReadBase(w, state.Owner(h.Player))
	squad := &base.Squads[h.Size]
	if !squad.Exploring() {
		return nil
	}
	base.EndExpedition(h.Size, squad.Expedition.Ends)
	w.Notify(h.Player, games.Notice{
		Kind: games.GoodsNotice, Label: games.T("portal.notice.resend"), Place: expeditionOf(h.Size),
		Text: games.T("portal.notice.homecoming").With("size", display.Size(h.Size)).N("n", squad.Expedition.Pearls),
	})
	return base.Store(w, games.T("portal.why.haul"))
}

// CancelExpeditions stops the timers of a player's expeditions.
func CancelExpeditions(w games.World, p games.PlayerID) {
	for size := range rules.SizeCount {
		w.Cancel(homecoming{p, size}.name())
	}
}

// RepairExpeditions ends, unpaid, each expedition in an old copy of a base that no timer waits for: it has been paid.
func RepairExpeditions(w games.World, r games.Repair) {
	for _, stored := range games.All[economy.Base](w, "player/*/portal/base") {
		p, base := games.PlayerOf(string(stored.Key)), stored.Value
		for size := range rules.SizeCount {
			squad := &base.Squads[size]
			if ends, set := w.Due(homecoming{p, size}.name()); stored.Key.IsLost(r) && squad.Exploring() &&
				(!set || !ends.Equal(squad.Expedition.Ends)) {
				squad.Expedition = nil
				stored.Key.Put(w, base)
			}
		}
	}
}
