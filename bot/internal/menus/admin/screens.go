package admin

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

// guarded returns a view that only admins get.
func guarded(rt *menu.Router) func(menu.World, games.Place) (games.Screen, error) {
	return func(w menu.World, at games.Place) (s games.Screen, _ error) {
		if why := whyShut(w); !why.IsZero() {
			s.Say(why)
			s.Row(ui.Menu())
			return s, nil
		}
		return rt.View(w, at)
	}
}

// under adds a screen with a button back to another.
func under[A any](rt *menu.Router, parent string, place args.Place[A], view func(menu.World, A) (games.Screen, error)) {
	args.View(rt, place, func(w menu.World, a A) (games.Screen, error) {
		s, err := view(w, a)
		s.Row(ui.Back(games.At(parent)))
		return s, err
	})
}

// paged and plain fit a screen that cannot fail to under.
func paged(view func(menu.World, int) games.Screen) func(menu.World, int) (games.Screen, error) {
	return func(w menu.World, page int) (games.Screen, error) { return view(w, page), nil }
}

func plain(view func(menu.World) games.Screen) func(menu.World, args.None) (games.Screen, error) {
	return func(w menu.World, _ args.None) (games.Screen, error) { return view(w), nil }
}

func (m adminMenu) routeScreens(rt *menu.Router) {
	args.Plain(rt, "", m.mainScreen)
	under(rt, "", "help", paged(m.helpScreen))
	under(rt, "", "found", plain(foundScreen))
	under(rt, "", "player", playerScreen)
	args.Show(rt, ledgerPlace, ledgerScreen)
	args.View(rt, args.Place[games.PlayerID]("state"), stateScreen)
	args.Show(rt, args.Place[games.PlayerID]("abort"), abortScreen)
	under(rt, "", "goods", paged(goodsScreen))
	under(rt, "", "switches", plain(switchesScreen))
	under(rt, "", "tools", paged(func(w menu.World, page int) games.Screen { return m.toolsScreen(w, false, page) }))
	under(rt, "", resultPlace, paged(func(w menu.World, page int) games.Screen { return m.toolsScreen(w, true, page) }))
	under(rt, "tools", "sure", m.sureScreen)
	under(rt, "", "broadcast", plain(broadcastScreen))
	under(rt, "broadcast", "preview", previewScreen)
	under(rt, "", "stats", plain(figuresScreen))
	under(rt, "stats", "returns", plain(returnsScreen))
	under(rt, "stats", "starts", plain(startsScreen))
	under(rt, "stats", "flows", plain(flowsScreen))
	under(rt, "stats", "communities", communitiesScreen)
	under(rt, "", "gift", plain(giftScreen))
	under(rt, "", "omens", plain(omensScreen))
	under(rt, "omens", "omen", omenScreen)
	under(rt, "", adminsPlace, paged(adminsScreen))
	under(rt, "", "audit", paged(auditScreen))
	under(rt, "", "reports", paged(reportScreen))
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
	var gift, tools, omens games.Button
	if len(kindsOf(d)) > 0 {
		gift = buttonTo("gift")
	}
	if len(m.tools) > 0 {
		tools = buttonTo("tools")
	}
	events := games.Go(games.T("admin.button.events"), games.Place{Game: menu.EventMenu})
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
func (m adminMenu) helpScreen(_ menu.World, asked int) (s games.Screen) {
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
