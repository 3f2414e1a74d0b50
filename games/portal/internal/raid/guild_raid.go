package raid

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

var aidIDs = [rules.AidCount]string{"scout", "elixir", "raise"}

// cardRaid returns the raid of the player's guild that a card's button names.
func cardRaid(a *state.Action, size rules.Size, id int) (*Ongoing, error) {
	e, out := Record(a.Guild.ID.Owner(), size).Get(a)
	if !out || e.ID != id {
		return nil, games.Refuse(games.T("portal.helm.over"))
	}
	return &e, nil
}

// setHelm stores the raid with a new player at the helm, or with none.
func (e *Ongoing) setHelm(w games.World, p games.PlayerID) {
	if e.Helm != games.Nobody && e.Helm != p {
		e.addHelper(e.Helm)
	}
	e.Helm, e.Touched = p, w.Now()
	e.record().Put(w, *e)
	w.Refresh(games.Topic(e.ID))
}

func takeOver(a *state.Action, in route.TakeHelmArgs) (games.Outcome, error) {
	e, err := cardRaid(a, in.Size, in.RaidID)
	if err != nil {
		return games.Outcome{}, err
	}
	if held := e.Helm; held != a.Player() && held != games.Nobody {
		if wait := e.Touched.Add(rules.HelmIdle).Sub(a.Now()); wait > 0 && !a.Banned(held) {
			return games.Outcome{}, games.Refuse(games.T("portal.helm.busy").With("who", games.Who(held)).With("left", games.Span(wait)))
		}
		a.Notify(held, state.GuildNotice(games.T("portal.helm.taken").With("who", games.Who(a.Player()))))
	}
	e.setHelm(a, a.Player())
	a.UpdateSave(func(s *state.Save) { s.Last = e.Slot() })
	return games.Outcome{Place: route.Raid.At(e.Slot())}, nil
}

func handOver(a *state.Action, in route.PassHelmArgs) (games.Outcome, error) {
	at, to := route.Slot{Side: route.Hall, Size: in.Size}, in.Player
	e, out := Find(a, at)
	if !out || e.Helm != a.Player() || to == a.Player() || to != games.Nobody && a.Guild.Find(to) == nil {
		return games.Outcome{}, games.ErrOutdated
	}
	e.setHelm(a, to)
	if to != games.Nobody {
		state.UpdateSave(a, to, func(s *state.Save) { s.Last = at })
		a.Notify(to, games.Notice{
			Kind: games.TurnNotice, Text: games.T("portal.helm.passed").With("who", games.Who(a.Player())),
			Label: games.T("portal.button.steer"), Place: route.Raid.At(at),
		})
	}
	return games.Outcome{Place: e.card()}, nil
}

// StopSteering frees the helm of each of a guild's raids that a player steers.
func StopSteering(id state.GuildID, w games.World, p games.PlayerID) {
	for size := range rules.SizeCount {
		if e, out := Record(id.Owner(), size).Get(w); out && e.Helm == p {
			e.setHelm(w, games.Nobody)
		}
	}
}

func aidRaid(a *state.Action, in route.AidArgs) (outcome games.Outcome, err error) {
	e, err := cardRaid(a, in.Size, in.RaidID)
	switch {
	case err != nil:
		return outcome, err
	case e.Helm == a.Player():
		return outcome, games.Refuse(games.T("portal.helm.steering"))
	case a.Save().Helped == games.DayOf(a.Now()):
		return outcome, games.Refuse(games.T("portal.helm.helped"))
	}
	if err := e.Raid.Help(in.Aid, rules.Sponsor(a.Player())); err != nil {
		return outcome, err
	}
	a.UpdateSave(func(s *state.Save) { s.Helped = games.DayOf(a.Now()) })
	e.addHelper(a.Player())
	e.record().Put(a, *e)
	a.Refresh(games.Topic(e.ID))
	state.Emit(a, a.Player(), "helped", 1)
	news := newsLine(e.Raid, e.Raid.News[len(e.Raid.News)-1])
	a.Notify(e.Helm, games.Notice{Kind: games.GuildNotice, Text: news, Label: games.T("portal.button.steer"), Place: route.Raid.At(e.Slot())})
	return games.Outcome{Stay: true, Toast: news}, nil
}

// cardScreen shows a guild's raid to those who do not steer it, or its report once it has ended.
func cardScreen(r games.Reader, in route.CardArgs) (screen games.Screen, err error) {
	o, size, id := state.Owner(in.Owner), in.Size, in.RaidID
	if _, hall := o.Guild(); !hall {
		return screen, games.ErrOutdated
	}
	if e, out := Record(o, size).Get(r); out && e.ID == id {
		return liveCard(r, &e), nil
	}
	if rep, found := ReportOf(o, size).Get(r); found && rep.ID == id {
		screen.Title = o.Text(r)
		screen.Say(rep.headline())
		screen.Say(rep.lines(true)...)
		screen.Picture = rep.picture()
	} else {
		screen.Say(games.T("portal.helm.over"))
	}
	screen.Row(games.Go(games.T("portal.button.guild"), route.Guild.At()), ui.Menu())
	return screen, nil
}

func liveCard(r games.Reader, e *Ongoing) (screen games.Screen) {
	raid, helm := e.Raid, games.T("portal.helm.free")
	if e.Helm != games.Nobody {
		helm = games.T("portal.helm.held").With("who", games.Who(e.Helm))
	}
	screen.Topic = games.Topic(e.ID)
	screen.Title = games.Join(" · ", e.Owner.Text(r), raidTitle(raid))
	showSquad(&screen, raid)
	showMap(&screen, raid, raid.View())
	screen.Say(newsText(raid), games.Gap(), helm, helpersText(e.Helpers), games.T("portal.helm.invite").With("idle", games.Span(rules.HelmIdle)))
	var aids []games.Button
	for aid, id := range aidIDs {
		aids = append(aids, route.Aid.Do(games.T("portal.helm.aid."+id), route.AidArgs{Size: raid.Size, RaidID: e.ID, Aid: rules.Aid(aid)}))
	}
	screen.Row(aids...)
	screen.Row(route.TakeHelm.Do(games.T("portal.button.helm"), route.TakeHelmArgs{Size: raid.Size, RaidID: e.ID}))
	screen.Row(games.Go(games.T("portal.button.guild"), route.Guild.At()), ui.Menu())
	return screen
}

// passScreen offers the members to hand the helm to.
func passScreen(r games.Reader, in route.SlotPageArgs) (screen games.Screen, err error) {
	at := in.Slot
	e, out := Find(r, at)
	if !out || e.Helm != r.Player() || at.Side != route.Hall {
		return raidScreen(r, at)
	}
	id, _ := e.Owner.Guild()
	g := id.Record().Value(r)
	others := slices.DeleteFunc(g.Players(), func(p games.PlayerID) bool { return p == r.Player() })
	page := ui.Paged(len(others), 4, in.Page)
	screen.Say(games.T("portal.helm.whom"))
	var buttons []games.Button
	for _, p := range others {
		buttons = append(buttons, route.PassHelm.Do(games.Who(p), route.PassHelmArgs{Size: at.Size, Player: p}))
	}
	rows := append(slices.Collect(slices.Chunk(buttons[page.From:page.To], 2)), page.Turners(route.ChooseHelm.Pages(route.SlotPageArgs{Slot: at})))
	if page.Count > 1 && len(buttons) <= games.MaxOptions {
		screen.Choose(games.T("portal.button.pass"), buttons, rows...)
	} else {
		screen.Rows = rows
	}
	screen.Row(route.PassHelm.Do(games.T("portal.button.release"), route.PassHelmArgs{Size: at.Size, Player: games.Nobody}))
	screen.Row(ui.Back(route.Raid.At(at)), ui.Menu())
	return screen, nil
}
