package chats

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/menus/sharing"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
)

// listPage is how many events a page lists.
const listPage = 3

func (s world) listScreen(asked int) (screen games.Screen) {
	screen.Title = games.T("event.list.title")
	open := events.In(s.World).EventsFor(s.Player())
	if people.Rules(s, s.Chat()).ShowsPlay {
		open = slices.DeleteFunc(open, func(e *events.Event) bool { return !events.In(s.World).KnownHere(e) })
	}
	page := ui.Paged(len(open), listPage, asked)
	const nameUnits = 14 // several stand in a row
	var cards []games.Button
	for i, e := range open[page.From:page.To] {
		number := games.Join("", games.Num(page.From+i+1), games.Sym("."))
		label := games.Join(" ", number, e.Kind.Text("name"))
		if e.Occasion.Name != "" {
			label = games.Join(" ", number, games.Clip(e.Title, nameUnits))
		}
		if len(open) == 1 {
			number, label = games.Text{}, e.Title
		}
		screen.Say(games.Gap(), games.Join(" ", number, games.Bold(e.Title)), events.In(s.World).PhaseLine(e))
		screen.Secret = screen.Secret || !events.In(s.World).KnownHere(e)
		cards = append(cards, games.Go(label, e.Card()).Primary())
	}
	screen.Row(cards...)
	screen.Row(page.Turners(games.At(""))...)
	begin := events.BeginSetup.Do(games.T("event.button.new"), events.ForCommunity).Repeatable()
	second := games.Go(games.T("home.group.community"), games.At("community"))
	if !s.Chat().Group() {
		begin = events.BeginSetup.Do(games.T("event.button.friends"), events.ForFriends).Repeatable()
		second = events.EnterCode.Ask(games.T("event.button.code"))
	}
	if len(open) == 0 {
		screen.Say(games.T("event.list.empty"))
		begin = begin.Primary()
		if _, id := s.Here(); id != 0 && !community.SharedOf(id).Value(s).OpenHosting {
			screen.Say(games.T("event.list.admins"))
		}
	}
	screen.Row(begin, second)
	screen.Row(s.moreButtons()...)
	screen.Row(games.Go(games.T("season.button.open"), games.Place{Game: menu.SeasonMenu}), ui.Menu())
	return screen
}

// moreButtons returns the buttons that appear once they can be used.
func (s world) moreButtons() (buttons []games.Button) {
	if team, _ := s.Team(s.Player()); team.Officer {
		buttons = append(buttons, events.BeginSetup.Do(games.T("event.button.guild"), events.ForGuild).Repeatable())
	}
	if events.In(s.World).HostsForAll() && !s.Chat().Group() {
		buttons = append(buttons, events.BeginSetup.Do(games.T("event.button.everyone"), events.ForEveryone).Repeatable())
	}
	if results := share.Of(s.Player()).Value(s); len(results) > 0 {
		last := sharing.ResultID{Sender: s.Player(), ID: results[0].ID}
		buttons = append(buttons, games.Go(games.T("event.button.last"), last.Place("share")))
	}
	return buttons
}
