package admin

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

const (
	ledgerPage = 6
	// maxGoods and maxReason keep a card and a page of the ledger within one message, in units.
	maxGoods  = 700
	maxReason = 130
)

func playerScreen(d menu.World, p games.PlayerID) (s games.Screen, _ error) {
	player, found := people.Of(p).Get(d)
	if !found {
		return s, games.ErrOutdated
	}
	var accounts []games.Text
	for _, contact := range player.Contacts {
		accounts = append(accounts, games.Mono(games.Sym(contact.String())))
	}
	s.Say(games.T("admin.player.card").With("name", named(p)).With("accounts", games.Join(", ", accounts...)).
		With("joined", games.Date(games.DayOf(d.Joined(p)))).With("seen", games.Date(player.Seen)).With("lang", games.Sym(string(player.Lang))))
	ban := games.Ask(games.T("admin.button.ban"), "ban", int(p)).Danger()
	if player.Banned(d.Now()) {
		s.Say(games.T("admin.player.banned").With("term", term(d, player.Ban.Until)).With("reason", games.Typed(player.Ban.Reason)))
		ban = games.Do(games.T("admin.button.unban"), "unban", int(p))
	}
	for _, game := range d.Hosted() {
		if reminder, reminds := game.(games.Reminder); reminds {
			if status := reminder.Status(d.As(game.Info().Name, p)); len(status) > 0 {
				s.FieldRow(games.Labelled(game.Info().Title, games.Clip(games.Join("\n", status...), maxReason)))
			}
		}
	}
	s.Say(games.Gap(), games.Clip(holdings(d, p), maxGoods))
	s.Row(games.Go(games.T("admin.button.ledger"), games.At("ledger", int(p))), games.Go(games.T("admin.button.state"), games.At("state", int(p))))
	s.Row(games.Ask(games.T("admin.button.grant"), "grant", int(p)), games.Ask(games.T("admin.button.take"), "take", int(p)))
	s.Row(games.Ask(games.T("admin.button.rename"), "rename", int(p)), ban)
	s.Row(games.Go(games.T("admin.button.abort"), games.At("abort", int(p))).Danger(), games.Go(games.T("admin.button.goods"), games.At("goods")))
	return s, nil
}

const ledgerPlace args.Place[ledgerArgs] = "ledger"

type ledgerArgs struct {
	Player games.PlayerID
	Page   int
}

func backToCard(p games.PlayerID) games.Button { return ui.Back(games.At("player", int(p))) }

func stateScreen(d menu.World, p games.PlayerID) (s games.Screen, err error) {
	s.Say(games.T("admin.player.state").With("name", games.Who(p)))
	s.File, err = menu.Export(d, p)
	s.Row(backToCard(p))
	return s, err
}

func ledgerScreen(d menu.World, a ledgerArgs) (s games.Screen) {
	p := a.Player
	history := menu.History(d, p)
	page := ui.Paged(len(history), ledgerPage, a.Page)
	s.Say(games.T("admin.player.ledger").With("name", named(p)).N("count", len(history)))
	for _, e := range history[page.From:page.To] {
		s.Say(games.Gap(), games.Join(" · ", games.Bold(games.Moment(e.At)), games.Clip(e.Reason, maxReason)), games.Clip(listGoods(d, e.Change, true), maxReason))
	}
	s.Row(page.Turners(ledgerPlace.Pages(a))...)
	s.Row(backToCard(p))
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
	s.Row(backToCard(p))
	return s
}
