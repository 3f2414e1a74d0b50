package admin

import (
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/figures"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

// typedPlaces are the screens that "/admin NAME" opens.
var typedPlaces = strings.Fields(
	"stats returns starts communities flows audit reports goods broadcast help admins settings boosts words filter suspects gift")

// guarded returns a view that shows each member of staff only what their role may see.
func (m *adminMenu) guarded(rt *menu.Router) func(menu.World, games.Place) (games.Screen, error) {
	return func(w menu.World, at games.Place) (s games.Screen, _ error) {
		why := whyShut(w)
		if why.IsZero() && !m.maySee(w, at.Name) {
			why = games.T("staff.beyond")
		}
		if why.IsZero() {
			return rt.View(w, at)
		}
		s.Say(why)
		s.Row(ui.Menu())
		return s, nil
	}
}

func (m *adminMenu) maySee(w menu.World, place string) bool {
	return place == "" || w.Admin() || slices.Contains(m.screens[place], w.Role())
}

// buttonTo returns the button to a screen, or none if the viewer's role may not see that.
func (m *adminMenu) buttonTo(w menu.World, place string, with ...int) games.Button {
	if !m.maySee(w, place) {
		return games.Button{}
	}
	return games.Go(games.T("admin.button."+place), games.At(place, with...))
}

// under adds a screen with a button back to another. A screen under "player" leads back to the player of its first argument.
func under[A any](rt *menu.Router, parent string, place args.Place[A], view func(menu.World, A) (games.Screen, error)) {
	args.View(rt, place, func(w menu.World, a A) (games.Screen, error) {
		s, err := view(w, a)
		back := games.At(parent)
		if parent == "player" {
			back = cardOf(args.Decode[games.PlayerID](args.Encode(a)))
		} else if !w.Admin() {
			back = games.At("")
		}
		s.Row(ui.Back(back))
		return s, err
	})
}

// sure and plain fit a screen that cannot fail to under.
func sure[A any](view func(menu.World, A) games.Screen) func(menu.World, A) (games.Screen, error) {
	return func(w menu.World, a A) (games.Screen, error) { return view(w, a), nil }
}

func plain(view func(menu.World) games.Screen) func(menu.World, args.None) (games.Screen, error) {
	return sure(func(w menu.World, _ args.None) games.Screen { return view(w) })
}

func (m *adminMenu) routeScreens(rt *menu.Router) {
	const moderated = "help found player evidence results sanctions suspects flows reports audit tools sure result draft"
	for place := range strings.FieldsSeq(moderated) {
		m.screens[place] = []people.Role{people.Moderator}
	}
	args.Plain(rt, "", m.mainScreen)
	under(rt, "", "help", sure(m.helpScreen))
	under(rt, "", "audit", sure(m.auditScreen))
	args.View(rt, args.PlainPlace("draft"), draftScreen)

	under(rt, "", "players", plain(m.playersScreen))
	under(rt, "", "found", plain(foundScreen))
	under(rt, "players", "reports", sure(reportScreen))
	under(rt, "players", "suspects", plain(m.suspectsScreen))
	under(rt, "suspects", "flows", plain(figures.Flows))
	under(rt, "players", "filter", plain(filterScreen))
	under(rt, "players", "admins", sure(staffScreen))
	under(rt, "", "player", m.playerScreen)
	under(rt, "player", "evidence", sure(figures.Evidence))
	under(rt, "player", "results", sure(resultsScreen))
	under(rt, "player", "sanctions", sure(sanctionsScreen))
	under(rt, "player", "give", sure(giveScreen))
	under(rt, "player", "looks", sure(looksScreen))
	under(rt, "player", "roles", sure(rolesScreen))
	under(rt, "player", "ledger", sure(ledgerScreen))
	under(rt, "player", "state", stateScreen)
	under(rt, "player", "abort", sure(abortScreen))
	under(rt, "", "goods", sure(goodsScreen))

	under(rt, "", "occasions", plain(m.occasionsScreen))
	under(rt, "occasions", "boosts", sure(m.boostsScreen))
	under(rt, "boosts", "boost", m.boostScreen)
	under(rt, "occasions", "gift", plain(giftScreen))
	under(rt, "occasions", "broadcast", plain(broadcastScreen))
	under(rt, "broadcast", "preview", previewScreen)
	under(rt, "occasions", "omens", plain(omensScreen))
	under(rt, "omens", "omen", omenScreen)

	under(rt, "", "world", plain(m.worldScreen))
	under(rt, "world", "identity", plain(identityScreen))
	under(rt, "world", "settings", sure(m.settingsScreen))
	under(rt, "settings", "setting", m.settingScreen)
	under(rt, "world", "words", sure(wordsScreen))
	under(rt, "words", "message", messageScreen)
	under(rt, "world", "switches", plain(switchesScreen))
	under(rt, "world", "tools", sure(func(w menu.World, page int) games.Screen { return m.toolsScreen(w, false, page) }))
	under(rt, "world", resultPlace, sure(func(w menu.World, page int) games.Screen { return m.toolsScreen(w, true, page) }))
	under(rt, "tools", "sure", m.sureScreen)

	under(rt, "", "stats", plain(m.statsScreen))
	under(rt, "stats", "returns", plain(figures.Returns))
	under(rt, "stats", "starts", plain(figures.Starts))
	under(rt, "stats", "communities", communitiesScreen)
}

func findButton() games.Button { return games.Ask(games.T("admin.button.find"), "find") }

func eventsButton() games.Button {
	return games.Go(games.T("admin.button.events"), games.Place{Game: menu.EventMenu})
}

// mainScreen is arranged by what somebody came to do. A moderator and a host get their few things at once.
func (m *adminMenu) mainScreen(w menu.World) (s games.Screen) {
	today := w.Count(menu.Players, menu.Counter(games.DayOf(w.Now()), menu.Active))
	title := games.T("staff.main").With("world", menu.WorldName(w)).With("role", roleName(w.Role()))
	s.Say(title.N("players", int(today[0])).N("today", int(today[1])))
	switches := menu.ReadSwitches(w)
	if switches.Maintenance {
		s.Say(games.T("admin.switches.closed"))
	}
	for _, game := range w.Hosted() {
		if slices.Contains(switches.Off, game.Info().Name) {
			s.Say(games.T("admin.switches.off").With("game", game.Info().Title))
		}
	}
	switch w.Role() {
	case people.Host:
		s.Say(games.T("staff.hosting"))
		s.Row(eventsButton().Primary())
	case people.Moderator:
		s.Row(findButton())
		s.Row(m.buttonTo(w, "reports"), m.buttonTo(w, "suspects"))
		s.Row(m.toolsButton(w), m.buttonTo(w, "audit"))
	default:
		s.Row(findButton())
		s.Row(m.buttonTo(w, "players"), m.buttonTo(w, "occasions"))
		s.Row(m.buttonTo(w, "world"), m.buttonTo(w, "stats"))
		s.Row(m.buttonTo(w, "audit"))
	}
	s.Row(m.buttonTo(w, "help"), ui.Menu())
	return s
}

func (m *adminMenu) toolsButton(w menu.World) games.Button {
	if !slices.ContainsFunc(m.tools, func(t tool) bool { return t.Moderates || w.Admin() }) {
		return games.Button{}
	}
	return m.buttonTo(w, "tools")
}

func (m *adminMenu) playersScreen(w menu.World) (s games.Screen) {
	s.Say(games.T("staff.players"))
	s.Row(m.buttonTo(w, "reports"), m.buttonTo(w, "suspects"))
	s.Row(m.buttonTo(w, "filter"), m.buttonTo(w, "admins"))
	return s
}

func (m *adminMenu) suspectsScreen(w menu.World) games.Screen {
	s := figures.Suspects(w, func(p games.PlayerID) games.Place { return games.At("evidence", int(p)) })
	s.Row(m.buttonTo(w, "flows"))
	return s
}

func (m *adminMenu) occasionsScreen(w menu.World) (s games.Screen) {
	s.Say(games.T("staff.occasions"))
	buttons := []games.Button{eventsButton(), m.buttonTo(w, "broadcast")}
	if len(m.boosts) > 0 {
		buttons = append(buttons, m.buttonTo(w, "boosts"))
	}
	if len(menu.Kinds(w)) > 0 {
		buttons = append(buttons, m.buttonTo(w, "gift"))
	}
	if slices.ContainsFunc(w.Hosted(), func(game games.Game) bool { return len(omensOf(game)) > 0 }) {
		buttons = append(buttons, m.buttonTo(w, "omens"))
	}
	s.Grid(2, buttons...)
	return s
}

func (m *adminMenu) worldScreen(w menu.World) (s games.Screen) {
	s.Say(games.T("staff.shape").With("world", menu.WorldName(w)))
	s.Row(m.buttonTo(w, "identity"), m.buttonTo(w, "settings"))
	s.Row(m.buttonTo(w, "words"), m.buttonTo(w, "switches"))
	s.Row(m.toolsButton(w))
	return s
}

func (m *adminMenu) statsScreen(w menu.World) games.Screen {
	s := figures.Activity(w)
	s.Row(m.buttonTo(w, "returns"), m.buttonTo(w, "starts"))
	s.Row(m.buttonTo(w, "communities"))
	return s
}

// helpScreen lists the typed commands, a page for each job. A moderator gets the first, and their tools.
func (m *adminMenu) helpScreen(w menu.World, asked int) (s games.Screen) {
	pages := []games.Text{games.T("staff.help.moderation")}
	if w.Admin() {
		pages = append(pages, games.T("staff.help.giving"), games.T("staff.help.world"))
	}
	tools := []games.Text{games.T("admin.tools.title")}
	for _, t := range m.tools {
		if t.Moderates || w.Admin() {
			tools = append(tools, games.Join(" — ", games.Mono(games.Sym(string(t.Name))), t.Label), t.Question)
		}
	}
	if len(tools) > 1 {
		pages = append(pages, games.Join("\n", tools...))
	}
	page := ui.Paged(len(pages), 1, asked)
	s.Say(games.T("staff.help.title"), games.Gap(), pages[page.From])
	s.Row(page.Turners(games.At("help"))...)
	s.Row(m.buttonTo(w, "goods"))
	return s
}
