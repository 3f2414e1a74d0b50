package home

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

const (
	unlink games.Verb = "unlink"
	erase  games.Verb = "erase"
)

// account is the menu for linking two platforms, and for a player's own data.
type account struct{}

func (account) Info() games.Info {
	return games.Info{Name: menu.AccountMenu, Banner: banner(), Colour: menu.Colour, Questions: map[games.Verb]games.Text{enterCode: games.T("account.link.ask")}}
}

func (account) Handle(w games.World, c games.Command) (games.Outcome, error) {
	switch d := menu.Of(w); c.Verb {
	case issueCode:
		return showLink, issueLink(d)
	case enterCode:
		toast, err := enterLink(d, c.Text)
		return games.Outcome{Place: linkPlace, Toast: toast}, err
	case agreeLink:
		return showLink, agree(d, games.PlayerID(c.Args.At(0)), c.Args.At(1) != 0)
	case finishLink:
		return games.Outcome{Place: games.Home(), Toast: games.T("account.link.done")}, finish(d)
	case cancelLink:
		dropLink(d)
		return showLink, nil
	case unlink:
		return games.Outcome{Toast: games.T("account.unlink.done")}, unlinkOther(d)
	case erase:
		return games.Show("gone"), d.Erase(w.Player())
	}
	return games.Outcome{}, games.ErrOutdated
}

func (account) View(r games.Reader, at games.Place) (s games.Screen, err error) {
	d, player := menu.Of(r), people.Of(r.Player()).Value(r)
	back := games.At("")
	switch {
	case r.Player() == games.Nobody:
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
		s.Row(games.Do(games.T("account.unlink.yes"), unlink).Danger())
	case at.Name == "export":
		s, err = exportScreen(d)
	case at.Name == "erase":
		s.Say(games.T("account.erase.ask"))
		s.Row(games.Go(games.T("account.button.export"), games.At("export")))
		s.Row(games.Do(games.T("account.erase.yes"), erase).Danger())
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
	s.Row(games.Go(games.T("account.button.export"), games.At("export")), games.Go(games.T("account.button.erase"), games.At("erase")).Danger())
	s.Row(games.Go(games.T("privacy.title"), games.Place{Game: menu.PrivacyMenu}))
	return s
}
