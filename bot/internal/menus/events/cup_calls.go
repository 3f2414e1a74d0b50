package events

import (
	"slices"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// absent returns those whom a cup waits for and cannot send a notice, but can mention on a platform.
func (s World) absent(e *Event, platform games.Platform) (players []games.PlayerID) {
	for _, p := range s.entrants(e) {
		pair, profile := e.Cup.PairOf(p), people.Of(p).Value(s)
		unready := e.Phase == playing && pair != nil && !pair.Ready[pair.Seat(p)]
		awaited := e.Phase == CheckingIn && !slices.Contains(e.Cup.CheckedIn, p) || unready
		if _, reachable := profile.Reach(); awaited && !reachable && profile.UserOn(platform) != "" {
			players = append(players, p)
		}
	}
	return players
}

func (s World) callAbsent(e *Event) {
	for _, chat := range e.Chats {
		if len(s.absent(e, chat.Platform)) > 0 {
			s.Call(chat, callPlace.At(e.ID))
		}
	}
}

// callScreen mentions those whom a cup waits for, and who cannot be sent a notice.
func (s World) callScreen(e *Event) (screen games.Screen, _ error) {
	if e.Cup == nil {
		return screen, games.ErrOutdated
	}
	var names []games.Text
	for _, p := range s.absent(e, s.Chat().Platform) {
		names = append(names, games.Clip(games.Mention(p), community.NameUnits))
	}
	if len(names) == 0 {
		return screen, games.ErrOutdated
	}
	text, label := games.T("event.cup.call.match"), games.T("event.button.match")
	if e.Phase == CheckingIn {
		text, label = games.T("event.cup.call.checkin"), games.T("event.button.checkin")
	}
	screen.Picture = s.eventPicture(e)
	screen.Say(text.With("event", e.Title).With("names", games.Join(", ", names...)).With("when", games.Countdown(e.Ends)))
	screen.Row(TakePart.Do(label, e.ID).Primary())
	return screen, nil
}
