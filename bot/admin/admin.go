// Package admin holds the menu of the bot's admins, and /report, by which players reach them.
package admin

import (
	"slices"
	"strings"
	"unicode"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

// typedLine is the verb of "/admin WORDS".
const typedLine games.Verb = "line"

// An order is an action's input, from a button or a typed line alike.
type order struct {
	menu.World
	// target is the player whom a personal action is about.
	target games.PlayerID
	words  string
}

// A result is what an action did, and what to show next.
type result struct {
	// done goes into the audit log and the toast. An action that only looks has none.
	done games.Text
	show games.Place
}

// An action is one thing that an admin can do.
type action struct {
	verb games.Verb
	// personal tells that the first typed word, or the button's first argument, is a player.
	personal bool
	// question asks for the words. Without one, button turns the other arguments into words.
	question games.Text
	button   func(d menu.World, args games.Args) string
	run      func(order) (result, error)
}

type adminMenu struct {
	actions []action
	tools   []tool
}

// Menus returns the admins' menu for some games, and the players' menu for reports.
func Menus(hosted []games.Game) []games.Game {
	m := adminMenu{tools: toolsOf(hosted)}
	m.actions = slices.Concat(playerActions(), switchActions(), broadcastActions(), reportActions(), giftActions(), []action{omenAction()})
	for _, t := range m.tools {
		m.actions = append(m.actions, t.action())
	}
	for _, name := range []string{"stats", "returns", "starts", "communities", "flows", "audit", "reports", "goods", "broadcast", "help"} {
		m.actions = append(m.actions, action{verb: games.Verb(name), run: func(order) (result, error) { return result{show: games.At(name)}, nil }})
	}
	return []games.Game{reporter{}, m}
}

func (m adminMenu) Info() games.Info {
	info := games.Info{
		Name: menu.AdminMenu, Colour: menu.Colour, Questions: map[games.Verb]games.Text{},
		Entries: []games.Entry{{Command: "admin", For: games.BotAdmins, About: games.T("admin.about"), Verb: typedLine}},
	}
	for _, a := range m.actions {
		if !a.question.IsZero() {
			info.Questions[a.verb] = a.question
		}
	}
	return info
}

// cutWord splits off the first word.
func cutWord(text string) (word, rest string) {
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

func (m adminMenu) Handle(w games.World, c games.Command) (games.Outcome, error) {
	o := order{World: menu.Of(w), words: c.Text}
	if !o.Admin() {
		return games.Outcome{}, games.Refuse(games.T("admin.only"))
	} else if w.Chat().Group() {
		return games.Outcome{}, games.Refuse(games.T("admin.private"))
	}
	a, err := m.read(&o, c)
	if err != nil {
		return games.Outcome{}, err
	}
	r, err := a.run(o)
	if err != nil || r.done.IsZero() {
		return games.Outcome{Place: r.show}, err
	}
	menu.Audit(o.World, r.done)
	if r.show.Name == resultPlace {
		return games.Outcome{Place: r.show}, nil
	}
	return games.Outcome{Place: r.show, Toast: r.done}, nil
}

// Wake implements games.Waker. It carries a job on.
func (adminMenu) Wake(w games.World, t games.Timer) error {
	switch t.Verb {
	case excludeBanned:
		return excludeOldBans(menu.Of(w))
	case payGift:
		return carryGift(menu.Of(w))
	}
	return carryBroadcast(w, t)
}

// read finds a command's action, and fills in its order.
func (m adminMenu) read(o *order, c games.Command) (a action, err error) {
	verb, args := c.Verb, c.Args
	if c.Verb == typedLine {
		var word string
		word, o.words = cutWord(c.Text)
		verb = games.Verb(strings.ToLower(word))
	}
	i := slices.IndexFunc(m.actions, func(a action) bool { return a.verb == verb })
	if i < 0 {
		return a, games.RefuseAt(games.At("help"), games.T("admin.unknown"))
	}
	a = m.actions[i]
	switch {
	case a.personal && c.Verb == typedLine:
		var who string
		who, o.words = cutWord(o.words)
		o.target, err = findOne(o, who)
	case a.personal:
		o.target, err = findOne(o, "#"+games.PlayerID(args.At(0)).String())
	}
	if a.button != nil && c.Verb != typedLine {
		o.words = strings.TrimSpace(a.button(o.World, args) + " " + o.words)
	}
	return a, err
}

func (m adminMenu) View(r games.Reader, at games.Place) (s games.Screen, err error) {
	d := menu.Of(r)
	if !d.Admin() || r.Chat().Group() {
		if d.Admin() {
			s.Say(games.T("admin.private"))
		} else {
			s.Say(games.T("admin.only"))
		}
		s.Row(ui.Menu())
		return s, nil
	}
	back, arg := games.At(""), at.Args.At(0)
	switch at.Name {
	case "":
		return m.mainScreen(d), nil
	case "help":
		s = m.helpScreen()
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
	s.Row(buttonTo("stats"), buttonTo("broadcast"))
	s.Row(gift, omens)
	s.Row(tools, events, buttonTo("switches"))
	s.Row(buttonTo("audit"), buttonTo("help"), ui.Menu())
	return s
}

func buttonTo(place string) games.Button {
	return games.Go(games.T("admin.button."+place), games.At(place))
}

func (m adminMenu) helpScreen() (s games.Screen) {
	s.Say(games.T("admin.help"))
	for _, t := range m.tools {
		s.Say(games.Join(" — ", games.Mono(games.Sym(string(t.Name))), t.Label))
	}
	s.Row(games.Go(games.T("admin.button.goods"), games.At("goods")))
	return s
}
