package admin

import (
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

const revoke games.Verb = "revoke"

const (
	adminsPlace = "admins"
	adminsPage  = 10
)

func revokeAction() action {
	return action{verb: revoke, question: games.T("admin.admins.ask"), run: func(o order) (result, error) {
		account := people.ParseAccount(strings.ToLower(strings.Join(strings.Fields(o.words), "")))
		if !slices.Contains(o.Admins(), account) { // it may be an id or a name
			p, err := findOne(o, o.words)
			if err != nil {
				return result{}, err
			}
			player := people.Of(p).Value(o)
			for _, admin := range o.Admins() {
				if player.Contact(admin) >= 0 {
					account = admin
				}
			}
		}
		switch {
		case o.Configured(account):
			return result{}, games.Refuse(games.T("admin.admins.configured"))
		case !o.Dismiss(account):
			return result{}, games.Refuse(games.T("admin.admins.not"))
		}
		return result{games.T("admin.admins.revoked").With("account", games.Sym(account.String())), games.At(adminsPlace)}, nil
	}}
}

func adminsScreen(d menu.World, asked int) (s games.Screen) {
	all := d.Admins()
	page := ui.Paged(len(all), adminsPage, asked)
	s.Say(games.T("admin.admins.title"))
	for _, admin := range all[page.From:page.To] {
		parts := []games.Text{games.Mono(games.Sym(admin.String()))}
		if p, known := admin.Owner().Get(d); known {
			parts = append(parts, games.Who(p))
		}
		if d.Configured(admin) {
			parts = append(parts, games.T("admin.admins.setting"))
		}
		s.Say(games.Join(" · ", parts...))
	}
	s.Say(games.Gap(), games.T("admin.admins.how"))
	s.Row(page.Turners(games.At(adminsPlace))...)
	fixed := !slices.ContainsFunc(all, func(a people.Account) bool { return !d.Configured(a) })
	s.Row(games.Ask(games.T("admin.button.revoke"), revoke).OffIf(fixed, games.T("admin.admins.configured")))
	return s
}

// takeInvitation answers a line that carries the code of `gatehouse owner`. Bans and maintenance must not shut the server's owner out.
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
	w.Appoint(w.Account())
	menu.Audit(w, news)
}
