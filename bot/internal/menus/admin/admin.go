// Package admin holds the menu of the bot's admins, and /report, by which players reach them.
package admin

import (
	"slices"
	"strings"
	"unicode"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/args"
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
	button   func(d menu.World, a buttonArgs) string
	run      func(order) (result, error)
}

// buttonArgs are what an action's button carries: the player, game or report that it is about, and a choice.
type buttonArgs struct{ Subject, Choice int }

type adminMenu struct {
	actions []action
	tools   []tool
}

// Menus returns the admins' menu for some games, and the players' menu for reports.
func Menus(hosted []games.Game) []menu.Menu {
	m := adminMenu{tools: toolsOf(hosted)}
	m.actions = slices.Concat(playerActions(), switchActions(), broadcastActions(), reportActions(), giftActions(), []action{omenAction(), revokeAction()})
	for _, t := range m.tools {
		m.actions = append(m.actions, t.action())
	}
	for _, name := range []string{"stats", "returns", "starts", "communities", "flows", "audit", "reports", "goods", "broadcast", "help", adminsPlace} {
		m.actions = append(m.actions, action{verb: games.Verb(name), run: func(order) (result, error) { return result{show: games.At(name)}, nil }})
	}
	var rt menu.Router
	m.routeScreens(&rt)
	args.Wake(&rt, readmit, enforceBan)
	args.Wake(&rt, args.Verb[args.None](payGift), func(w menu.World, _ args.None) error { return carryGift(w) })
	args.Wake(&rt, carryOn, carryBroadcast)
	return []menu.Menu{reportMenu(), {
		Info: m.info(), Handle: m.handle, View: guarded(&rt), Wake: rt.Wake,
		Records: records(), Migrations: migrations(), Prune: pruneAudit, Repair: repair,
		Privileges: menu.Privileges{Intercept: takeInvitation, NeverPauses: true},
	}}
}

func (m adminMenu) info() games.Info {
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

// whyShut returns what keeps an account out of the menu here, if anything.
func whyShut(d menu.World) games.Text {
	switch {
	case len(d.Admins()) == 0:
		return games.T("admin.unset")
	case !d.Admin():
		return games.T("admin.only")
	case d.Chat().Group():
		return games.T("admin.private")
	}
	return games.Text{}
}

func (m adminMenu) handle(w menu.World, c games.Command) (games.Outcome, error) {
	o := order{World: w, words: c.Text}
	if why := whyShut(o); !why.IsZero() {
		return games.Outcome{}, games.Refuse(why)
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

// read finds a command's action, and fills in its order.
func (m adminMenu) read(o *order, c games.Command) (a action, err error) {
	verb, carried := c.Verb, args.Decode[buttonArgs](c.Args)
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
		o.target, err = findOne(o, "#"+games.PlayerID(carried.Subject).String())
	}
	if a.button != nil && c.Verb != typedLine {
		o.words = strings.TrimSpace(a.button(o.World, carried) + " " + o.words)
	}
	return a, err
}
