package admin

import (
	"cmp"
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

const (
	staffPage = 10
	// noRole is how an owner types people.NoRole.
	noRole = "none"
)

var roles = []string{string(people.Moderator), string(people.Host), string(people.Owner), noRole}

func roleName(role people.Role) games.Text {
	return games.T("staff.role." + cmp.Or(string(role), noRole))
}

// accountsOf returns a player's accounts in a steady order.
func accountsOf(w menu.World, p games.PlayerID) []people.Contact {
	return slices.SortedFunc(slices.Values(people.Of(p).Value(w).Contacts), people.Contact.Compare)
}

func staffActions() []action {
	button := func(w menu.World, a buttonArgs) string {
		contact, _ := menu.Pick(accountsOf(w, games.PlayerID(a.Subject)), a.Detail)
		return chosen(roles...)(w, a) + " " + contact.String()
	}
	return []action{
		{verb: "role", personal: true, button: button, run: giveRole},
		{verb: "revoke", question: games.T("admin.admins.ask"), run: revoke},
	}
}

// giveRole reads a role, and the account unless the order names one or the player has only one.
func giveRole(o order) (result, error) {
	name, written := cutWord(strings.ToLower(o.words))
	if !slices.Contains(roles, name) {
		return result{}, games.Refuse(games.T("staff.roles.which"))
	}
	player, account := people.Of(o.target).Value(o), o.account
	switch {
	case written != "":
		account = people.ParseAccount(written)
	case player.Contact(account) < 0 && !player.Linked():
		account = player.Contacts[0].Account
	}
	role := people.Role(strings.TrimPrefix(name, noRole))
	switch {
	case !o.undoing && player.Contact(account) < 0:
		return result{}, games.RefuseAt(games.At("roles", int(o.target)), games.T("staff.roles.account"))
	case role != people.NoRole && o.Banned(account.Owner().Value(o)):
		return result{}, games.Refuse(games.T("staff.roles.banned"))
	case role == people.Owner && !o.confirmed:
		o.words = name + " " + account.String()
		return o.ask(games.T("staff.roles.sure").With("name", named(o.target)), games.T("staff.button.confirm"))
	}
	return setRole(o, account, role)
}

func setRole(o order, account people.Account, role people.Role) (result, error) {
	before := o.RoleOf(account)
	switch {
	case o.Configured(account):
		return result{}, games.Refuse(games.T("admin.admins.configured"))
	case before == role:
		return result{}, games.Refuse(games.T("staff.unchanged"))
	}
	o.SetRole(account, role)
	told := games.Notice{Text: games.T("staff.roles.told").With("role", roleName(role)), Label: games.T("staff.button.menu")}
	if role == people.NoRole {
		told = games.Notice{Text: games.T("staff.roles.ended")}
	}
	o.Notify(account.Owner().Value(o), told)
	return result{
		done: games.T("staff.roles.done").With("account", games.Sym(account.String())).With("role", roleName(role)),
		show: games.At("admins"),
		undo: menu.Undo{
			Verb: "role", Words: cmp.Or(string(before), noRole) + " " + account.String(), Subject: "role " + account.String(),
		},
	}, nil
}

// staff returns the owners, and then the others.
func staff(w menu.World) []people.Account {
	all := w.Admins()
	for _, helper := range people.Helpers.Value(w) {
		all = append(all, helper.Account)
	}
	return all
}

// revoke also takes an account that has never played, or whose player is gone.
func revoke(o order) (result, error) {
	account := people.ParseAccount(strings.ToLower(strings.Join(strings.Fields(o.words), "")))
	if o.RoleOf(account) == people.NoRole { // it may be an id or a name
		p, err := findOne(o, o.words)
		if err != nil {
			return result{}, err
		}
		for _, contact := range accountsOf(o, p) {
			if o.RoleOf(contact.Account) != people.NoRole {
				account = contact.Account
			}
		}
	}
	if o.RoleOf(account) == people.NoRole {
		return result{}, games.Refuse(games.T("admin.admins.not"))
	}
	return setRole(o, account, people.NoRole)
}

func rolesScreen(w menu.World, p games.PlayerID) (s games.Screen) {
	s.Say(games.T("staff.roles.title").With("name", named(p)), games.Gap())
	for i, contact := range accountsOf(w, p) {
		held := w.RoleOf(contact.Account)
		s.Say(games.Join(": ", games.Mono(games.Sym(contact.String())), roleName(held)))
		var buttons []games.Button
		for choice, name := range roles {
			role := people.Role(strings.TrimPrefix(name, noRole))
			button := games.Do(ui.Ticked(roleName(role), role == held), "role", int(p), choice, i)
			buttons = append(buttons, button.OffIf(w.Configured(contact.Account), games.T("admin.admins.configured")))
		}
		s.Grid(2, buttons...)
	}
	return s
}

func staffScreen(w menu.World, asked int) (s games.Screen) {
	all := staff(w)
	page := ui.Paged(len(all), staffPage, asked)
	s.Say(games.T("admin.admins.title"))
	for _, account := range all[page.From:page.To] {
		parts := []games.Text{games.Mono(games.Sym(account.String()))}
		if p, known := account.Owner().Get(w); known {
			parts = append(parts, games.Who(p))
		}
		if parts = append(parts, roleName(w.RoleOf(account))); w.Configured(account) {
			parts = append(parts, games.T("admin.admins.setting"))
		}
		s.Say(games.Join(" · ", parts...))
	}
	s.Say(games.Gap(), games.T("admin.admins.how"))
	s.Row(page.Turners(games.At("admins"))...)
	fixed := !slices.ContainsFunc(all, func(a people.Account) bool { return !w.Configured(a) })
	s.Row(findButton(), games.Ask(games.T("admin.button.revoke"), "revoke").OffIf(fixed, games.T("admin.admins.configured")))
	return s
}

// takeInvitation answers a line that carries the code of `gatehouse owner`.
// Bans and maintenance must not shut the server's owner out.
func takeInvitation(w menu.World, line string) (outcome games.Outcome, taken bool) {
	code, err := typed.ParseCode(line)
	if err != nil {
		return outcome, false
	}
	invitation := people.InvitationRecord.Value(w)
	if invitation.Code == 0 || invitation.Code != code {
		return outcome, false
	}
	live := w.RealNow().Before(invitation.Until)
	if live {
		people.InvitationRecord.Put(w, people.Invitation{Code: code})
	}
	switch {
	case w.Chat().Group():
		return games.Outcome{Toast: games.T("admin.invitation.public")}, true
	case w.Admin():
	case live:
		appoint(w)
		outcome.Toast = games.T("admin.invitation.welcome")
	default:
		return games.Outcome{Toast: games.T("admin.invitation.over")}, true
	}
	outcome.Place.Game = menu.AdminMenu
	return outcome, true
}

func appoint(w menu.World) {
	news := games.T("admin.invitation.taken").With("account", games.Sym(w.Account().String()))
	for _, other := range w.Admins() {
		if p, known := other.Owner().Get(w); known {
			w.Notify(p, games.Notice{Text: news})
		}
	}
	w.SetRole(w.Account(), people.Owner)
	menu.Audit(w, news)
}
