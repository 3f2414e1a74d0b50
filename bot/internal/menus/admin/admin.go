// Package admin holds the staff's menu, and /report, by which players reach them.
package admin

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/figures"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/typed"
)

// typedLine is the verb of "/admin WORDS".
const typedLine games.Verb = "line"

// An order is an action's input, from a button, a typed line, a confirmed draft or an undo alike.
type order struct {
	menu.World
	verb games.Verb
	// target is the player whom a personal action is about, and account the one of theirs that was named, if any.
	target  games.PlayerID
	account people.Account
	words   string
	// confirmed tells that its effect has been shown, and undoing that it takes an earlier action back.
	confirmed, undoing bool
}

// A result is what an action did, and what to show next.
type result struct {
	// done goes into the audit log and the toast. An action that only looks has none.
	done games.Text
	show games.Place
	undo menu.Undo
}

// An action is one thing that staff can do. Owners may do all.
type action struct {
	verb games.Verb
	// personal tells that the first typed word, or the button's first argument, is a player.
	personal bool
	// moderates lets moderators do it, though not to staff. onlyUndoes marks one that nobody can order directly.
	moderates, onlyUndoes bool
	// question asks for the words. button turns a button's arguments into the words before those.
	question games.Text
	button   func(w menu.World, a buttonArgs) string
	run      func(order) (result, error)
}

// buttonArgs are what an action's button carries: the player, game or report that it is about, and its choices.
type buttonArgs struct{ Subject, Choice, Detail int }

type adminMenu struct {
	actions  map[games.Verb]action
	tools    []tool
	settings []games.Setting
	boosts   []games.Boost
	hosted   community.Games
	// screens holds the roles besides owners that may see each place.
	screens map[string][]people.Role
}

// Menus returns the staff's menu for some games, and the players' menu for reports. own are the settings of other menus.
func Menus(hosted []games.Game, own ...games.Setting) []menu.Menu {
	m := &adminMenu{
		actions: map[games.Verb]action{}, tools: toolsOf(hosted),
		settings: append(menu.Settings(hosted), own...), boosts: menu.Boosts(hosted),
		hosted: community.Host(hosted), screens: map[string][]people.Role{},
	}
	all := slices.Concat(playerActions(), sanctionActions(), m.strikeActions(),
		staffActions(), awardActions(), switchActions(), worldActions(),
		m.settingActions(), m.boostActions(), wordActions(), broadcastActions(),
		reportActions(), giftActions(), m.draftActions(), m.undoActions())
	all = append(all, omenAction())
	for _, t := range m.tools {
		all = append(all, t.action())
	}
	info := games.Info{
		Name: menu.AdminMenu, Colour: menu.Colour, Questions: map[games.Verb]games.Text{},
		Entries: []games.Entry{{Command: "admin", For: games.BotAdmins, About: games.T("admin.about"), Verb: typedLine}},
	}
	for _, a := range slices.Backward(all) { // the menu's own verbs win over a tool's
		if m.actions[a.verb] = a; !a.question.IsZero() {
			info.Questions[a.verb] = a.question
		}
	}
	var rt menu.Router
	m.routeScreens(&rt)
	args.Wake(&rt, menu.Readmit, menu.EnforceRanking)
	args.Wake(&rt, carryGiftOn, carryGift)
	args.Wake(&rt, forgetGift, dropGiftees)
	args.Wake(&rt, carryOn, carryBroadcast)
	staff := menu.Menu{
		Info: info, Handle: m.handle, View: m.guarded(&rt), Wake: rt.Wake,
		Records: records(), Migrations: migrations(), Prune: pruneAudit, Repair: repair,
		Privileges: menu.Privileges{Intercept: takeInvitation, NeverPauses: true},
	}
	figures.Watch(&staff)
	return []menu.Menu{reportMenu(), staff}
}

// cutWord splits off the first word.
func cutWord(text string) (word, rest string) {
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

// whyShut returns what keeps an account out of the menu here, if anything.
func whyShut(w menu.World) games.Text {
	switch {
	case len(w.Admins()) == 0:
		return games.T("admin.unset")
	case w.Role() == people.NoRole:
		return games.T("admin.only")
	case w.Chat().Group():
		return games.T("admin.private")
	}
	return games.Text{}
}

var errRole = games.Refuse(games.T("staff.beyond"))

// permit refuses an action that is beyond the account's role. It is asked on every tap, and again for a draft or an undo.
func (a action) permit(w menu.World, target games.PlayerID) error {
	switch {
	case w.Admin():
		return nil
	case w.Role() != people.Moderator || !a.moderates:
		return errRole
	case isStaff(w, target):
		return games.Refuse(games.T("staff.colleague"))
	}
	return nil
}

func isStaff(w menu.World, p games.PlayerID) bool {
	hasRole := func(c people.Contact) bool { return w.RoleOf(c.Account) != people.NoRole }
	return slices.ContainsFunc(people.Of(p).Value(w).Contacts, hasRole)
}

func (m *adminMenu) handle(w menu.World, c games.Command) (games.Outcome, error) {
	if why := whyShut(w); !why.IsZero() {
		return games.Outcome{}, games.Refuse(why)
	}
	o := order{World: w, verb: c.Verb, words: c.Text}
	if c.Verb == typedLine {
		var word string
		word, o.words = cutWord(c.Text)
		o.verb = games.Verb(strings.ToLower(word))
	}
	a, known := m.actions[o.verb]
	switch {
	case slices.Contains(typedPlaces, string(o.verb)) && (!known || o.words == "" && c.Verb == typedLine):
		return games.Show(string(o.verb)), nil
	case !known || a.onlyUndoes:
		return games.Outcome{}, games.RefuseAt(games.At("help"), games.T("admin.unknown"))
	}
	if err := a.read(&o, c); err != nil {
		return games.Outcome{}, err
	}
	r, err := m.carryOut(o)
	if r.show.Name == resultPlace {
		r.done = games.Text{} // the screen says it
	}
	return games.Outcome{Place: r.show, Toast: r.done}, err
}

// read fills in an order's target and words.
func (a action) read(o *order, c games.Command) (err error) {
	if !a.drafts() {
		if err := a.permit(o, games.Nobody); err != nil { // before a refusal can tell who plays here
			return err
		}
	}
	carried := args.Decode[buttonArgs](c.Args)
	switch {
	case a.personal && c.Verb == typedLine:
		var who string
		who, o.words = cutWord(o.words)
		o.account = people.ParseAccount(strings.ToLower(who))
		o.target, err = findOne(o, who)
	case a.personal:
		o.target, err = findOne(o, "#"+games.PlayerID(carried.Subject).String())
	}
	if a.button != nil && c.Verb != typedLine {
		o.words = strings.TrimSpace(a.button(o.World, carried) + " " + o.words)
	}
	return err
}

// carryOut runs an order within the account's role, and audits it.
func (m *adminMenu) carryOut(o order) (result, error) {
	a := m.actions[o.verb]
	if a.drafts() {
		return a.run(o) // it carries out another order
	}
	if err := a.permit(o, o.target); err != nil {
		return result{}, err
	}
	r, err := a.run(o)
	if err == nil && !r.done.IsZero() {
		menu.AuditEntry{Done: r.done, Verb: o.verb, Target: o.target, Undo: r.undo}.Add(o)
	}
	return r, err
}

// chosen returns a button's way to name one of some words by its choice.
func chosen(words ...string) func(menu.World, buttonArgs) string {
	return func(_ menu.World, a buttonArgs) string {
		word, _ := menu.Pick(words, a.Choice)
		return word
	}
}

// numbered is the button of an action whose first word is its subject's number.
func numbered(_ menu.World, a buttonArgs) string { return strconv.Itoa(a.Subject) }

// readNumber reads a whole number, or returns -1.
func readNumber(word string) int {
	n, err := strconv.Atoi(strings.Trim(typed.Plain(word), "#№+%."))
	if err != nil {
		return -1
	}
	return n
}
