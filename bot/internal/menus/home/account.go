package home

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

const (
	unlink args.PlainVerb = "unlink"
	erase  args.PlainVerb = "erase"
)

// accountMenu is the menu for linking two platforms, and for a player's own data.
func accountMenu() menu.Menu {
	var rt menu.Router
	does := func(verb args.PlainVerb, outcome games.Outcome, do func(menu.World) error) {
		args.Handle(&rt, verb, func(w menu.World, _ games.Command, _ args.None) (games.Outcome, error) { return outcome, do(w) })
	}
	does(issueCode, showLink, issueLink)
	does(cancelLink, showLink, forgetLink)
	does(finishLink, games.Outcome{Place: games.Home(), Toast: games.T("account.link.done")}, finish)
	does(unlink, games.Outcome{Toast: games.T("account.unlink.done")}, unsanctioned(unlinkOther))
	does(erase, games.Show("gone"), unsanctioned(func(w menu.World) error { return w.Erase(w.Player()) }))
	args.Handle(&rt, enterCode, func(w menu.World, c games.Command, _ args.None) (games.Outcome, error) {
		toast, err := enterLink(w, c.Text)
		return games.Outcome{Place: linkPlace, Toast: toast}, err
	})
	args.Handle(&rt, agreeLink, func(w menu.World, _ games.Command, chosen choice) (games.Outcome, error) {
		return showLink, agree(w, chosen.Keep, chosen.Warned)
	})
	m := newMenu(menu.AccountMenu, &rt)
	m.Questions = map[games.Verb]games.Text{enterCode.Verb(): games.T("account.link.ask")}
	m.OpenToStrangers = true // so that they can link an account that is a member, or delete theirs
	m.View, m.Forget, m.FirstButton = viewAccount, forgetLink, offerLink
	return m
}

// unsanctioned refuses a step after which an account would play on without its sanction.
func unsanctioned(do func(menu.World) error) func(menu.World) error {
	return func(w menu.World) error {
		if people.Restricted(w, w.Player(), w.Now()) {
			return games.Refuse(games.T("account.sanctioned"))
		}
		return do(w)
	}
}

// offerLink asks a newcomer whether they play on the other platform. The menu of the games does so by itself.
func offerLink(w menu.World, at games.Place) games.Button {
	if at.Game == games.Home().Game || at.Game == menu.AccountMenu || !w.CanLink() {
		return games.Button{}
	}
	return games.Go(games.T("home.button.elsewhere"), linkPlace)
}

func viewAccount(d menu.World, at games.Place) (s games.Screen, err error) {
	player := people.Of(d.Player()).Value(d)
	back := games.At("")
	switch {
	case d.Player() == games.Nobody:
		s.Say(games.T("account.erase.done"))
		s.Row(games.Go(games.T("account.erase.anew"), games.Home()).Primary())
		return s, nil
	case at.Name == "":
		s, back = accountScreen(d, player), settingsPlace
	case at.Name == "link":
		s = linkScreen(d, player)
	case at.Name == "unlink" && player.Linked():
		other := player.Contacts[1-max(0, player.Contact(d.Account()))]
		s.Say(games.T("account.unlink.ask").With("other", platformName(other.Account)))
		s.Row(unlink.Do(games.T("account.unlink.yes")).Danger())
	case at.Name == "export":
		s, err = exportScreen(d)
	case at.Name == "erase":
		s.Say(games.T("account.erase.ask"))
		s.Row(games.Go(games.T("account.button.export"), games.At("export")))
		s.Row(erase.Do(games.T("account.erase.yes")).Danger())
	default:
		return s, games.ErrOutdated
	}
	s.Secret = true
	s.Row(ui.Back(back), ui.Menu())
	return s, err
}

func accountScreen(d menu.World, player people.Player) (s games.Screen) {
	var platforms []games.Text
	for _, route := range routes(player)[1:] {
		platforms = append(platforms, platformName(route))
	}
	s.Say(games.T("account.title").With("platforms", games.Join(" + ", platforms...)))
	if player.Linked() {
		s.Row(games.Go(games.T("account.button.unlink"), games.At("unlink")))
	} else if d.CanLink() {
		s.Row(games.Go(games.T("account.button.link"), linkPlace))
	}
	s.Row(games.Go(games.T("account.button.export"), games.At("export")),
		games.Go(games.T("account.button.erase"), games.At("erase")).Danger())
	s.Row(games.Go(games.T("privacy.title"), games.Place{Game: menu.PrivacyMenu}))
	return s
}
