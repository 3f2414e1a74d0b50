package raid

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// guildRaid returns the raid of the player's guild that a button names.
func guildRaid(r games.Reader, in route.GuildRaid) (*Ongoing, error) {
	e, out := Find(r, route.Slot{Side: route.Hall, Size: in.Size})
	if !out || e.ID != in.RaidID {
		return nil, games.Refuse(games.T("portal.helm.over"))
	}
	return e, nil
}

// setHelm stores the raid with a new player at the helm, or with none. Nobody both steers and scouts.
func (e *Ongoing) setHelm(w games.World, p games.PlayerID) {
	e.Party.Rest(party.Member(p))
	e.Helm, e.Touched = p, w.Now()
	e.redraw(w, true)
	e.record().Put(w, *e)
}

func takeOver(a *state.Action, in route.TakeHelmArgs) (games.Outcome, error) {
	e, err := guildRaid(a, route.GuildRaid(in))
	if err != nil {
		return games.Outcome{}, err
	}
	if held := e.Helm; held != a.Player() && held != games.Nobody {
		if wait := e.Touched.Add(economy.HelmIdle).Sub(a.Now()); wait > 0 && !a.Banned(held) {
			return games.Outcome{}, games.Refuse(games.T("portal.helm.busy").With("who", games.Who(held)).With("left", games.Span(wait)))
		}
		a.Notify(held, state.GuildNotice(games.T("portal.helm.taken").With("who", games.Who(a.Player()))))
	}
	e.setHelm(a, a.Player())
	a.UpdateSave(func(s *state.Save) { s.Last = e.Slot() })
	return route.Raid.Show(e.Slot()), nil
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
	return route.Raid.Show(at), nil
}

// LeaveGuildRaids frees the helm and the scout's place that a player has in a guild's raids. What they did still earns its share.
func LeaveGuildRaids(id state.GuildID, w games.World, p games.PlayerID) {
	changeGuildRaids(id, w, func(e *Ongoing) bool {
		steers := e.Helm == p
		if steers {
			e.Helm = games.Nobody
		}
		return e.Party.Rest(party.Member(p)) || steers
	})
}

// ForgetInGuildRaids takes a player's name out of the parties of a guild's raids.
func ForgetInGuildRaids(id state.GuildID, w games.World, p games.PlayerID) {
	changeGuildRaids(id, w, func(e *Ongoing) bool {
		e.Party.Forget(party.Member(p))
		return true
	})
}

func changeGuildRaids(id state.GuildID, w games.World, change func(*Ongoing) (changed bool)) {
	for size := range rules.SizeCount {
		e, out := Record(id.Owner(), size).Get(w)
		if !out {
			continue
		}
		if change(&e) {
			e.redraw(w, true)
			e.record().Put(w, e)
		}
	}
}

// muster tells a guild that its raid has started: one card in each of its chats, and a notice for each member who wants one.
func muster(a *state.Action, g *state.Guild, e *Ongoing) {
	e.Party = party.New(e.Raid, a.Now())
	e.setHelm(a, a.Player())
	for _, chat := range g.Chats {
		a.Post(chat, e.card())
	}
	started := games.T("portal.party.started").With("who", games.Who(a.Player())).With("size", display.Size(e.Raid.Size))
	notice := games.Notice{
		Kind: games.GuildNotice, Label: games.T("portal.party.button.come"), Place: route.Raid.At(e.Slot()),
		Text: games.Join("\n", g.ID.Title(a), started.N("level", e.Raid.Level())),
	}
	signedUp := g.AnswerCall(a)
	for _, m := range g.Members {
		if m.Player != a.Player() && (slices.Contains(signedUp, m.Player) || m.Listens(a)) {
			a.Notify(m.Player, notice)
		}
	}
	g.Active = games.DayOf(a.Now())
	g.Store(a)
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
		screen.Say(rep.headline(), rep.shareOf(r.Player()))
		screen.Say(rep.lines()...)
		screen.Picture = rep.picture()
	} else {
		screen.Say(games.T("portal.helm.over"))
	}
	screen.Row(games.Go(games.T("portal.button.guild"), route.Guild.At()), ui.Menu())
	return screen, nil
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
	toChooseHelm := route.ChooseHelm.Pages(route.SlotPageArgs{Slot: at})
	rows := append(slices.Collect(slices.Chunk(buttons[page.From:page.To], 2)), page.Turners(toChooseHelm))
	if page.Count > 1 && len(buttons) <= games.MaxOptions {
		screen.Choose(games.T("portal.guild.pick"), buttons, rows...)
	} else {
		screen.Rows = rows
	}
	screen.Row(route.PassHelm.Do(games.T("portal.button.release"), route.PassHelmArgs{Size: at.Size, Player: games.Nobody}))
	screen.Row(ui.Back(route.Raid.At(at)), ui.Menu())
	return screen, nil
}
