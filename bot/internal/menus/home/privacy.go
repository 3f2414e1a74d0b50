package home

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

// privacyMenu shows the privacy policy and a player's copy of their data. It has no banner, since the policy
// is longer than a caption.
func privacyMenu() menu.Menu {
	var rt menu.Router
	args.Plain(&rt, "", policyScreen)
	args.View(&rt, args.PlainPlace("export"), func(w menu.World, _ args.None) (games.Screen, error) {
		s, err := exportScreen(w)
		s.Row(ui.Back(games.At("")), ui.Menu())
		return s, err
	})
	m := newMenu(menu.PrivacyMenu, &rt, games.Entry{Command: "privacy", About: games.T("privacy.about")})
	m.Banner, m.OpenToAll = games.Picture{}, true
	return m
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
