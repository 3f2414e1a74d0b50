package portal

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/rules"
)

var aidIDs = [rules.AidCount]string{"scout", "elixir", "raise"}

// cardRaid returns the raid of the player's guild that a card's button names.
func (a *action) cardRaid() (*expedition, error) {
	e, out := a.guild.ID.owner().raid(rules.Size(a.Args.At(0))).Get(a)
	if !out || e.ID != a.Args.At(1) {
		return nil, games.Refuse(games.T("portal.helm.over"))
	}
	return &e, nil
}

// steer stores the raid with a new helmsman, or with none.
func (e *expedition) steer(w games.World, p games.PlayerID) {
	if e.Helm != games.Nobody && e.Helm != p {
		e.thank(e.Helm)
	}
	e.Helm, e.Touched = p, w.Now()
	e.record().Put(w, *e)
	w.Refresh(games.Topic(e.ID))
}

func seizeHelm(a *action) (games.Outcome, error) {
	e, err := a.cardRaid()
	if err != nil {
		return games.Outcome{}, err
	}
	if held := e.Helm; held != a.Player() && held != games.Nobody {
		if wait := e.Touched.Add(rules.HelmIdle).Sub(a.Now()); wait > 0 && !a.Banned(held) {
			return games.Outcome{}, games.Refuse(games.T("portal.helm.busy").With("who", games.Who(held)).With("left", games.Span(wait)))
		}
		a.Notify(held, guildNotice(games.T("portal.helm.taken").With("who", games.Who(a.Player()))))
	}
	e.steer(a, a.Player())
	a.save.Last = e.slot()
	return games.Outcome{Place: e.slot().at("raid")}, nil
}

func handHelm(a *action) (games.Outcome, error) {
	at, to := slot{hallSide, rules.Size(a.Args.At(0))}, games.PlayerID(a.Args.At(1))
	e, out := at.find(a)
	if !out || e.Helm != a.Player() || to == a.Player() || to != games.Nobody && a.guild.find(to) == nil {
		return games.Outcome{}, games.ErrOutdated
	}
	if e.steer(a, to); to != games.Nobody {
		amend(a, to, func(s *save) { s.Last = at })
		a.Notify(to, games.Notice{
			Kind: games.TurnNotice, Text: games.T("portal.helm.passed").With("who", games.Who(a.Player())),
			Label: games.T("portal.button.steer"), Place: at.at("raid"),
		})
	}
	return games.Outcome{Place: e.card()}, nil
}

// dropHelm frees the helm of each of a guild's raids that a player steers.
func (id guildID) dropHelm(w games.World, p games.PlayerID) {
	for size := range rules.SizeCount {
		if e, out := id.owner().raid(size).Get(w); out && e.Helm == p {
			e.steer(w, games.Nobody)
		}
	}
}

func aidRaid(a *action) (outcome games.Outcome, err error) {
	e, err := a.cardRaid()
	aid := rules.Aid(a.Args.At(2))
	switch {
	case err != nil:
		return outcome, err
	case e.Helm == a.Player():
		return outcome, games.Refuse(games.T("portal.helm.steering"))
	case a.save.Helped == games.DayOf(a.Now()):
		return outcome, games.Refuse(games.T("portal.helm.helped"))
	}
	if err := e.Raid.Help(aid, rules.Sponsor(a.Player())); err != nil {
		return outcome, err
	}
	a.save.Helped = games.DayOf(a.Now())
	e.thank(a.Player())
	e.record().Put(a, *e)
	a.Refresh(games.Topic(e.ID))
	emit(a, a.Player(), "helped", 1)
	news := newsText(e.Raid.News[len(e.Raid.News)-1:])
	a.Notify(e.Helm, games.Notice{Kind: games.GuildNotice, Text: news, Label: games.T("portal.button.steer"), Place: e.slot().at("raid")})
	return games.Outcome{Stay: true, Toast: news}, nil
}

// cardScreen takes the owner, the size and the raid's id, which only the guild and its chats know.
func cardScreen(r games.Reader, args games.Args) (screen games.Screen, err error) {
	o, size, id := owner(args.At(0)), rules.Size(args.At(1)), args.At(2)
	if _, hall := o.guild(); !hall {
		return screen, games.ErrOutdated
	}
	if e, out := o.raid(size).Get(r); out && e.ID == id {
		return liveCard(r, &e), nil
	}
	if rep, found := o.report(size).Get(r); found && rep.ID == id {
		screen.Say(games.Bold(o.text(r)))
		screen.Say(rep.lines(true)...)
		screen.Picture = rep.picture()
	} else {
		screen.Say(games.T("portal.helm.over"))
	}
	screen.Row(games.Go(games.T("portal.button.guild"), games.At("guild")), ui.Menu())
	return screen, nil
}

func liveCard(r games.Reader, e *expedition) (screen games.Screen) {
	raid, helm := e.Raid, games.T("portal.helm.free")
	if e.Helm != games.Nobody {
		helm = games.T("portal.helm.held").With("who", games.Who(e.Helm))
	}
	screen.Topic = games.Topic(e.ID)
	screen.Say(games.Bold(e.Owner.text(r)), raidHeader(raid), haulText(raid))
	showMap(&screen, raid)
	screen.Say(newsText(raid.News), games.Gap(), helm, helpersText(e.Helpers), games.T("portal.helm.invite").With("idle", games.Span(rules.HelmIdle)))
	var aids []games.Button
	for aid, id := range aidIDs {
		aids = append(aids, games.Do(games.T("portal.helm.aid."+id), help, int(raid.Size), e.ID, aid))
	}
	screen.Row(aids...)
	screen.Row(games.Do(games.T("portal.button.helm"), takeHelm, int(raid.Size), e.ID))
	screen.Row(games.Go(games.T("portal.button.guild"), games.At("guild")), ui.Menu())
	return screen
}

// passScreen offers the members to hand the helm to. It takes a slot and a page.
func passScreen(r games.Reader, args games.Args) (screen games.Screen, err error) {
	at := slotOf(args)
	e, out := at.find(r)
	if !out || e.Helm != r.Player() || at.Side != hallSide {
		return raidScreen(r, args)
	}
	id, _ := e.Owner.guild()
	g := id.record().Value(r)
	others := slices.DeleteFunc(g.players(), func(p games.PlayerID) bool { return p == r.Player() })
	page := ui.Paged(len(others), 4, args.At(2))
	screen.Say(games.T("portal.helm.whom"))
	var buttons []games.Button
	for _, p := range others[page.From:page.To] {
		buttons = append(buttons, games.Do(games.Who(p), passHelm, int(at.Size), int(p)))
	}
	screen.Grid(2, buttons...)
	screen.Row(games.Do(games.T("portal.button.release"), passHelm, int(at.Size), int(games.Nobody)))
	screen.Row(page.Turners(at.at("pass"))...)
	screen.Row(ui.Back(at.at("raid")), ui.Menu())
	return screen, nil
}
