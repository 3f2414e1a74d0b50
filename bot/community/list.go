package community

import (
	"cmp"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
)

// listPage is how many events a page lists.
const listPage = 3

// serverEvents is the record of the events that admins hold for everybody.
const serverEvents = games.Record[[]games.ContestID]("serverevents")

// eventsFor returns the open events that a player can take part in, the soonest deadline first.
// In a group, those of their other chats are left out.
func (s world) eventsFor(p games.PlayerID) []*event {
	ids := serverEvents.Value(s)
	if _, id := s.here(); id != 0 {
		ids = append(ids, communityOf(id).Value(s).Events...)
	} else {
		for _, id := range s.communitiesOf(p, false) {
			ids = append(ids, communityOf(id).Value(s).Events...)
		}
		if team, inTeam := s.team(p); inTeam {
			ids = append(ids, teamEventsOf(team.ID).Value(s)...)
		}
	}
	ids = append(ids, belongingOf(p).Value(s).Events...)
	slices.Sort(ids)
	open := s.openEvents(slices.Compact(ids))
	slices.SortFunc(open, func(a, b *event) int { return cmp.Or(a.Ends.Compare(b.Ends), cmp.Compare(a.ID, b.ID)) })
	return open
}

func (s world) listScreen(asked int) (screen games.Screen) {
	screen.Title = games.T("event.list.title")
	open := s.eventsFor(s.Player())
	if people.Rules(s, s.Chat()).ShowsPlay {
		open = slices.DeleteFunc(open, func(e *event) bool { return !s.knownHere(e) })
	}
	page := ui.Paged(len(open), listPage, asked)
	var cards []games.Button
	for i, e := range open[page.From:page.To] {
		number := games.Join("", games.Num(page.From+i+1), games.Sym("."))
		label := games.Join(" ", number, e.Kind.text("name"))
		if len(open) == 1 {
			number, label = games.Text{}, e.Title
		}
		screen.Say(games.Gap(), games.Join(" ", number, games.Bold(e.Title)), s.phaseLine(e))
		screen.Secret = screen.Secret || !s.knownHere(e)
		cards = append(cards, games.Go(label, e.card()).Primary())
	}
	screen.Row(cards...)
	screen.Row(page.Turners(games.At(""))...)
	begin := games.Do(games.T("event.button.new"), beginSetup, int(forCommunity)).Repeatable()
	second := games.Go(games.T("home.group.community"), games.At("community"))
	if !s.Chat().Group() {
		begin = games.Do(games.T("event.button.friends"), beginSetup, int(forFriends)).Repeatable()
		second = games.Ask(games.T("event.button.code"), enterCode)
	}
	if len(open) == 0 {
		screen.Say(games.T("event.list.empty"))
		begin = begin.Primary()
		if _, id := s.here(); id != 0 && !communityOf(id).Value(s).OpenHosting {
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
	if team, _ := s.team(s.Player()); team.Officer {
		buttons = append(buttons, games.Do(games.T("event.button.guild"), beginSetup, int(forGuild)).Repeatable())
	}
	if s.Admin() && !s.Chat().Group() {
		buttons = append(buttons, games.Do(games.T("event.button.everyone"), beginSetup, int(forEveryone)).Repeatable())
	}
	if results := share.Of(s.Player()).Value(s); len(results) > 0 {
		buttons = append(buttons, games.Go(games.T("event.button.last"), resultID{s.Player(), results[0].ID}.place("share")))
	}
	return buttons
}
