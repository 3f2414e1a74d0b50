package admin

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

func (m adminMenu) View(r games.Reader, at games.Place) (s games.Screen, err error) {
	d := menu.Of(r)
	if why := whyShut(d); !why.IsZero() {
		s.Say(why)
		s.Row(ui.Menu())
		return s, nil
	}
	back, arg := games.At(""), at.Args.At(0)
	switch at.Name {
	case "":
		return m.mainScreen(d), nil
	case "help":
		s = m.helpScreen(arg)
	case "found":
		s = foundScreen(d)
	case "player":
		s, err = playerScreen(d, games.PlayerID(arg))
	case "ledger":
		s, back = ledgerScreen(d, games.PlayerID(arg), at.Args.At(1)), games.At("player", arg)
	case "state":
		s, back = games.Screen{Lines: []games.Text{games.T("admin.player.state").With("name", games.Who(games.PlayerID(arg)))}}, games.At("player", arg)
		s.File, err = menu.Export(d, games.PlayerID(arg))
	case "abort":
		s, back = abortScreen(d, games.PlayerID(arg)), games.At("player", arg)
	case "goods":
		s = goodsScreen(d, arg)
	case "switches":
		s = switchesScreen(d)
	case "tools", resultPlace:
		s = m.toolsScreen(d, at.Name == resultPlace, arg)
	case "sure":
		s, err = m.sureScreen(arg)
		back = games.At("tools")
	case "broadcast":
		s = broadcastScreen(d)
	case "preview":
		s, err = previewScreen(d, arg)
		back = games.At("broadcast")
	case "stats":
		s = figuresScreen(d)
	case "returns":
		s, back = returnsScreen(d), games.At("stats")
	case "starts":
		s, back = startsScreen(d), games.At("stats")
	case "flows":
		s, back = flowsScreen(d), games.At("stats")
	case "communities":
		s, err = communitiesScreen(d, arg)
		back = games.At("stats")
	case "gift":
		s = giftScreen(d)
	case "omens":
		s = omensScreen(d)
	case "omen":
		s, err = omenScreen(d, arg)
		back = games.At("omens")
	case adminsPlace:
		s = adminsScreen(d, arg)
	case "audit":
		s = auditScreen(d, arg)
	case "reports":
		s = reportScreen(d, arg)
	default:
		return s, games.ErrOutdated
	}
	s.Row(ui.Back(back))
	return s, err
}

func (m adminMenu) mainScreen(d menu.World) (s games.Screen) {
	today := d.Count(menu.Players, menu.Counter(games.DayOf(d.Now()), menu.Active))
	s.Say(games.T("admin.main").N("players", int(today[0])).N("today", int(today[1])))
	switches := menu.SwitchesRecord.Value(d)
	if switches.Maintenance {
		s.Say(games.T("admin.switches.closed"))
	}
	for _, game := range d.Hosted() {
		if slices.Contains(switches.Off, game.Info().Name) {
			s.Say(games.T("admin.switches.off").With("game", game.Info().Title))
		}
	}
	var gift, tools, events, omens games.Button
	if len(kindsOf(d)) > 0 {
		gift = buttonTo("gift")
	}
	if len(m.tools) > 0 {
		tools = buttonTo("tools")
	}
	if d.Communities() != nil {
		events = games.Go(games.T("admin.button.events"), games.Place{Game: menu.EventMenu})
	}
	if slices.ContainsFunc(d.Hosted(), func(game games.Game) bool { return len(omensOf(game)) > 0 }) {
		omens = buttonTo("omens")
	}
	s.Row(games.Ask(games.T("admin.button.find"), "find"), buttonTo("reports"))
	s.Row(buttonTo("stats"), buttonTo("broadcast"), buttonTo(adminsPlace))
	s.Row(gift, tools)
	s.Row(omens, events, buttonTo("switches"))
	s.Row(buttonTo("audit"), buttonTo("help"), ui.Menu())
	return s
}

func buttonTo(place string) games.Button {
	return games.Go(games.T("admin.button."+place), games.At(place))
}

// helpScreen lists the typed commands, and on a second page those of the games' tools.
func (m adminMenu) helpScreen(asked int) (s games.Screen) {
	page := ui.Paged(1+min(len(m.tools), 1), 1, asked)
	if page.From == 0 {
		s.Say(games.T("admin.help"))
	} else {
		s.Say(games.T("admin.tools.title"))
		for _, t := range m.tools {
			s.Say(games.Join(" — ", games.Mono(games.Sym(string(t.Name))), t.Label), t.Question)
		}
	}
	s.Row(page.Turners(games.At("help"))...)
	s.Row(games.Go(games.T("admin.button.goods"), games.At("goods")))
	return s
}
