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

const (
	// maxFound is how many namesakes fit on a screen.
	maxFound = 8
	// maxQuery is above any account, in bytes.
	maxQuery = 100

	ledgerPage = 6
	// maxGoods and maxReason keep a card and a page of the ledger within one message, in units.
	maxGoods  = 700
	maxReason = 130
)

// A notepad is what an admin last found or was told, between two screens.
type notepad struct {
	Found  []games.PlayerID
	Result games.Text
	Gift   *gift `cbor:",omitempty"`
}

func notepadOf(p games.PlayerID) games.Record[notepad] {
	return games.Record[notepad](p.Key("notepad"))
}

// search finds players by our id ("#" makes that certain), by an account, or else by the start of a name.
func search(d menu.World, query string) (found []games.PlayerID, byName bool) {
	if len(query) > maxQuery || strings.ContainsRune(query, 0) {
		return nil, false
	}
	lower := strings.ToLower(query)
	if p := games.ParsePlayerID(strings.TrimPrefix(lower, "#")); d.Get(string(people.Of(p))) != nil {
		return []games.PlayerID{p}, false
	}
	accounts := []people.Account{people.ParseAccount(lower)}
	for _, platform := range d.Platforms() {
		accounts = append(accounts, people.Account{Platform: platform, User: lower})
	}
	for _, account := range accounts {
		if p, known := account.Owner().Get(d); known {
			return []games.PlayerID{p}, false
		}
	}
	if name := typed.Clean(query); name != "" && !strings.HasPrefix(query, "#") {
		return people.Named(d, name, maxFound), true
	}
	return nil, false
}

// findOne is search for an action, which must not land on a near match or a namesake.
func findOne(d menu.World, query string) (games.PlayerID, error) {
	exact, byName := search(d, query)
	exact = slices.DeleteFunc(exact, func(p games.PlayerID) bool {
		return byName && !strings.EqualFold(people.Of(p).Value(d).Name, typed.Clean(query))
	})
	switch len(exact) {
	case 0:
		return games.Nobody, games.Refuse(games.T("admin.find.none"))
	case 1:
		return exact[0], nil
	}
	return games.Nobody, games.Refuse(games.T("admin.find.many"))
}

func find(o order) (result, error) {
	switch found, _ := search(o, o.words); len(found) {
	case 0:
		return result{}, games.Refuse(games.T("admin.find.none"))
	case 1:
		return result{show: games.At("player", int(found[0]))}, nil
	default:
		notepadOf(o.Player()).Put(o, notepad{Found: found})
		return result{show: games.At("found")}, nil
	}
}

func foundScreen(d menu.World) (s games.Screen) {
	s.Say(games.T("admin.find.found").N("most", maxFound))
	var buttons []games.Button
	for i, p := range notepadOf(d.Player()).Value(d).Found {
		label := games.Join(". ", games.Num(i+1), games.Who(p))
		s.Say(games.Join(" · ", label, games.Mono(games.Sym(p.String())), games.Date(people.Of(p).Value(d).Seen)))
		buttons = append(buttons, games.Go(label, games.At("player", int(p))))
	}
	s.Grid(2, buttons...)
	return s
}

// named returns a player's name with their id, which outlasts it.
func named(p games.PlayerID) games.Text {
	return games.Join(" ", games.Who(p), games.Mono(games.Sym("#"+p.String())))
}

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

func ledgerScreen(d menu.World, p games.PlayerID, asked int) (s games.Screen) {
	history := menu.History(d, p)
	page := ui.Paged(len(history), ledgerPage, asked)
	s.Say(games.T("admin.player.ledger").With("name", named(p)).N("count", len(history)))
	for _, e := range history[page.From:page.To] {
		s.Say(games.Gap(), games.Join(" · ", games.Bold(games.Moment(e.At)), games.Clip(e.Reason, maxReason)), games.Clip(listGoods(d, e.Change, true), maxReason))
	}
	s.Row(page.Turners(games.At("ledger", int(p)))...)
	return s
}
