package home

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

// privacy is the menu of the privacy policy and of a player's copy of their data. It has no banner, since the policy
// is longer than a caption.
type privacy struct{}

func (privacy) Info() games.Info {
	return games.Info{
		Name: menu.PrivacyMenu, Colour: menu.Colour, Entries: []games.Entry{{Command: "privacy", About: games.T("privacy.about")}},
	}
}

func (privacy) Handle(games.World, games.Command) (games.Outcome, error) {
	return games.Outcome{}, games.ErrOutdated
}

func (privacy) View(r games.Reader, at games.Place) (s games.Screen, err error) {
	switch at.Name {
	case "":
		return policyScreen(menu.Of(r)), nil
	case "export":
		s, err = exportScreen(menu.Of(r))
		s.Row(ui.Back(games.At("")), ui.Menu())
		return s, err
	}
	return s, games.ErrOutdated
}

func policyScreen(d menu.World) (s games.Screen) {
	policy, url := d.Policy()
	s.Title = games.T("privacy.title")
	s.Say(policy)
	// Deleting the account would end its ban.
	erase := games.Go(games.T("account.button.erase"), games.Place{Game: menu.AccountMenu, Name: "erase"}).Danger()
	erase = erase.OffIf(d.Banned(d.Player()), games.T("privacy.banned"))
	s.Row(games.Go(games.T("account.button.export"), games.At("export")), erase)
	if url != "" {
		s.Row(games.Button{Label: games.T("privacy.button.site"), URL: url})
	}
	s.Row(ui.Menu())
	return s
}

func exportScreen(d menu.World) (s games.Screen, err error) {
	s.Secret = true
	s.Say(games.T("account.export"))
	s.File, err = menu.Export(d, d.Player())
	return s, err
}
