package admin

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

const (
	ledgerPage = 6
	// maxGoods and maxReason keep a card and a page of the ledger within one message, in units.
	maxGoods  = 500
	maxReason = 130
)

// A playerPage is a page of something of a player's.
type playerPage struct {
	Player games.PlayerID
	Page   int
}

func cardOf(p games.PlayerID) games.Place { return games.At("player", int(p)) }

func (m *adminMenu) playerScreen(w menu.World, p games.PlayerID) (s games.Screen, _ error) {
	player, found := people.Of(p).Get(w)
	if !found {
		return s, games.ErrOutdated
	}
	var accounts []games.Text
	for _, contact := range player.Contacts {
		account := games.Mono(games.Sym(contact.String()))
		if role := w.RoleOf(contact.Account); role != people.NoRole {
			account = games.Join(" ", account, roleName(role))
		}
		accounts = append(accounts, account)
	}
	card := games.T("admin.player.card").With("name", named(p)).With("accounts", games.Join(", ", accounts...))
	joined := games.Date(games.DayOf(w.Joined(p)))
	s.Say(card.With("joined", joined).With("seen", games.Date(player.Seen)).With("lang", games.Sym(string(player.Lang))))
	s.Say(sanctionLines(w, p)...)
	to := func(place string) games.Button { return m.buttonTo(w, place, int(p)) }
	s.Row(to("evidence"), to("results"))
	if w.Admin() || !isStaff(w, p) {
		s.Row(games.Ask(games.T("admin.button.rename"), "rename", int(p)), to("sanctions"))
	}
	s.Row(to("give"), to("roles"))
	s.Row(to("ledger"), to("state"), to("abort"))
	if !w.Admin() {
		return s, nil
	}
	for _, game := range w.Hosted() {
		if reminder, reminds := game.(games.Reminder); reminds {
			if status := reminder.Status(w.As(game.Info().Name, p)); len(status) > 0 {
				s.FieldRow(games.Labelled(game.Info().Title, games.Clip(games.Join("\n", status...), maxReason)))
			}
		}
	}
	s.Say(games.Gap(), games.Clip(holdings(w, p), maxGoods))
	return s, nil
}

func stateScreen(w menu.World, p games.PlayerID) (s games.Screen, err error) {
	s.Say(games.T("admin.player.state").With("name", games.Who(p)))
	s.File, err = menu.Export(w, p)
	return s, err
}

func ledgerScreen(w menu.World, a playerPage) (s games.Screen) {
	history := menu.History(w, a.Player)
	page := ui.Paged(len(history), ledgerPage, a.Page)
	s.Say(games.T("admin.player.ledger").With("name", named(a.Player)).N("count", len(history)))
	for _, e := range history[page.From:page.To] {
		s.Say(games.Gap(), games.Join(" · ", games.Bold(games.Moment(e.At)), games.Clip(e.Reason, maxReason)))
		s.Say(games.Clip(listGoods(w, e.Change, true), maxReason))
	}
	s.Row(page.Turners(games.At("ledger", int(a.Player)))...)
	return s
}

func abortScreen(d menu.World, p games.PlayerID) (s games.Screen) {
	s.Say(games.T("admin.abort.ask").With("name", named(p)))
	var buttons []games.Button
	for i, game := range d.Hosted() {
		if _, aborts := game.(games.Aborter); aborts {
			buttons = append(buttons, games.Do(game.Info().Title, "abort", int(p), i).Danger())
		}
	}
	s.Grid(2, buttons...)
	return s
}
