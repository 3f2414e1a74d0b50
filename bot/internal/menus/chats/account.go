package chats

import (
	"math"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/menus/sharing"
	"gatehouse/bot/internal/menus/tables"
	"gatehouse/games"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/typed"
)

func records() []games.Claim {
	return []games.Claim{
		games.Holds[community.Root](community.RootPrefix + "*"),
		games.Holds[community.Shared]("community/shared/*"),
		games.Holds[community.Member]("community/member/**"),
		games.Holds[offer]("community/link/*"),
		games.Holds[events.Event]("event/*"),
		games.Holds[events.Entrant]("entrant/**"),
		games.Holds[games.ContestID]("eventcode/*"),
		games.Holds[events.Occasion]("player/*/occasion").Disposable(),
		games.Holds[games.PlayerID]("reminder/**").Disposable(),
		games.Holds[[]games.ContestID]("teamevents/*"),
		games.Holds[[]games.ContestID](string(events.ServerEvents)),
		games.Holds[games.PlayerID]("champion/**"),
		games.Holds[community.Belonging]("player/*/belonging"),
		games.Holds[tables.Scores]("player/*/scores/*"),
		games.Holds[typed.Code]("player/*/offered"),
		games.Holds[[]menu.Honour]("player/*/honours"),
		games.Holds[[]share.Result]("player/*/shared"),
	}
}

func awards() games.Awards {
	feat := func(name, event string, goal int) games.Achievement {
		return games.Achievement{
			Name: menu.EventMenu + "." + name, Event: event, Goal: goal, Title: true,
			Label: games.T("event.feat." + name + ".name"), About: games.T("event.feat." + name + ".goal"),
		}
	}
	return games.Awards{
		Order:        math.MaxInt,
		Achievements: []games.Achievement{feat("victor", events.WonEvent, 3), feat("herald", sharing.BroughtEvent, 3)},
		Missions: []games.Mission{{
			Name: menu.EventMenu + ".enter", Chapter: 6, Order: math.MaxInt, Event: events.EnteredEvent, Goal: 1,
			About: games.T("event.mission"), Label: games.T("event.button.events"),
			Done: func(r games.Reader) bool { return len(community.BelongingOf(r.Player()).Value(r).Events) > 0 },
		}},
		Summary: games.T("event.summary"),
		Stats:   []games.Stat{{Placeholder: "won", Event: events.WonEvent}, {Placeholder: "friends", Event: sharing.BroughtEvent}},
	}
}

func (m chats) Export(r menu.World) any {
	type entered struct {
		Event  string
		Hosted bool
		Score  int
	}
	var all struct {
		Communities []community.Member
		Events      []entered
		Scores      map[string]tables.Scores
		Honours     []string
		Shared      []string
	}
	s, p := m.in(r), r.Player()
	say, own := s.Wording(p), community.BelongingOf(p).Value(s)
	for _, id := range own.Roots {
		all.Communities = append(all.Communities, community.MemberOf(id, p).Value(s))
	}
	for _, id := range slices.Concat(own.Past, own.Events) {
		if e, found := events.EventOf(id).Get(s); found {
			result, _ := e.Standings().Result(s, p)
			all.Events = append(all.Events, entered{say(e.Title), e.Host == p, result.Score})
		}
	}
	all.Scores = map[string]tables.Scores{}
	for _, h := range s.Games {
		if sc, found := tables.ScoresOf(p, h.Name).Get(s); found {
			all.Scores[h.Name] = sc
		}
	}
	for _, honour := range menu.HonoursOf(p).Value(s) {
		all.Honours = append(all.Honours, say(honour.Text))
	}
	for _, result := range share.Of(p).Value(s) {
		all.Shared = append(all.Shared, say(result.Text))
	}
	return all
}

// Exclude takes a banned player out. A cup cannot wait for the player, but a race or a siege keeps their result aside.
func (m chats) Exclude(w menu.World) error {
	s, p := m.in(w), w.Player()
	for _, h := range s.Games {
		tables.In(s.World).Unlist(p, h.Name, tables.ScoresOf(p, h.Name).Value(s))
	}
	s.ShowRoles(p, false)
	return events.In(s.World).ChangeEventsOf(p, func(e *events.Event) (bool, error) {
		if e.Cup != nil && events.In(s.World).Entered(e, p) {
			return true, events.In(s.World).Withdraw(e, p)
		}
		e.Standings().Hide(s, p)
		return true, nil
	})
}

// Readmit undoes Exclude. The events that ended meanwhile stay as they are.
func (m chats) Readmit(w menu.World) error {
	s, p := m.in(w), w.Player()
	for _, h := range s.Games {
		tables.In(s.World).List(p, h.Name, tables.ScoresOf(p, h.Name).Value(s))
	}
	s.ShowRoles(p, true)
	return events.In(s.World).ChangeEventsOf(p, func(e *events.Event) (bool, error) {
		e.Standings().Unhide(s, p)
		return true, nil
	})
}

// Forget removes a player. An event goes on without its host, and its pot stays in play.
func (m chats) Forget(w menu.World) error {
	s, p := m.in(w), w.Player()
	own := community.BelongingOf(p).Value(s)
	for _, h := range s.Games {
		tables.In(s.World).Unlist(p, h.Name, tables.ScoresOf(p, h.Name).Value(s))
	}
	withdraw := func(e *events.Event) (bool, error) { return true, events.In(s.World).Withdraw(e, p) }
	if err := events.In(s.World).ChangeEventsOf(p, withdraw); err != nil {
		return err
	}
	for _, id := range slices.Concat(own.Past, own.Events) {
		if e, found := events.EventOf(id).Get(s); found {
			e.Entry(p).Delete(s)
			e.Standings().Remove(s, p)
			if e.Host == p {
				e.Host, e.Weekly = games.Nobody, false
			}
			events.In(s.World).Save(&e)
		}
	}
	for _, rootID := range own.Roots {
		if err := s.leave(rootID, p); err != nil {
			return err
		}
	}
	for _, honour := range menu.HonoursOf(p).Value(s) {
		s.RevokeHonour(honour.Key)
	}
	offerOf(OfferedBy(p).Value(s)).Delete(s)
	return nil
}
