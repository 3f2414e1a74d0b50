package community

import (
	"math"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/typed"
)

// Records implements games.RecordOwner.
func (events) Records() []games.Claim {
	return []games.Claim{
		games.Holds[root](rootPrefix + "*"),
		games.Holds[community]("community/shared/*"),
		games.Holds[member]("community/member/**"),
		games.Holds[offer]("community/link/*"),
		games.Holds[event]("event/*"),
		games.Holds[entrant]("entrant/**"),
		games.Holds[games.ContestID]("eventcode/*"),
		games.Holds[[]games.ContestID]("teamevents/*"),
		games.Holds[[]games.ContestID](string(serverEvents)),
		games.Holds[games.PlayerID]("champion/**"),
		games.Holds[belonging]("player/*/belonging"),
		games.Holds[scores]("player/*/scores/*"),
		games.Holds[typed.Code]("player/*/offered"),
		games.Holds[[]menu.Honour]("player/*/honours"),
		games.Holds[[]share.Result]("player/*/shared"),
	}
}

// Awards implements games.Awarder.
func (events) Awards() games.Awards {
	feat := func(name, event string, goal int) games.Achievement {
		return games.Achievement{
			Name: menu.EventMenu + "." + name, Event: event, Goal: goal, Title: true,
			Label: games.T("event.feat." + name + ".name"), About: games.T("event.feat." + name + ".goal"),
		}
	}
	return games.Awards{
		Order:        math.MaxInt,
		Achievements: []games.Achievement{feat("victor", wonEvent, 3), feat("herald", broughtEvent, 3)},
		Summary:      games.T("event.summary"),
		Stats:        []games.Stat{{Placeholder: "won", Event: wonEvent}, {Placeholder: "friends", Event: broughtEvent}},
	}
}

// Export implements games.Exporter.
func (m events) Export(r games.Reader) any {
	type entered struct {
		Event  string
		Hosted bool
		Score  int
	}
	var all struct {
		Communities []member
		Events      []entered
		Scores      map[string]scores
		Honours     []string
		Shared      []string
	}
	s, p := m.in(r), r.Player()
	say, own := s.Wording(p), belongingOf(p).Value(s)
	for _, id := range own.Roots {
		all.Communities = append(all.Communities, memberOf(id, p).Value(s))
	}
	for _, id := range own.Events {
		if e, found := eventOf(id).Get(s); found {
			result, _ := e.standings().Result(s, p)
			all.Events = append(all.Events, entered{say(e.Title), e.Host == p, result.Score})
		}
	}
	all.Scores = map[string]scores{}
	for _, h := range s.hosted {
		if sc, found := scoresOf(p, h.name).Get(s); found {
			all.Scores[h.name] = sc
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

// Exclude implements games.Excluder. A cup cannot wait for the player, but a race or a siege keeps their result aside.
func (m events) Exclude(w games.World) error {
	s, p := m.in(w), w.Player()
	for _, h := range s.hosted {
		s.unlist(p, h.name, scoresOf(p, h.name).Value(s))
	}
	s.showRoles(p, false)
	return s.changeEventsOf(p, func(e *event) (bool, error) {
		if e.Cup != nil && s.entered(e, p) {
			return true, s.withdraw(e, p)
		}
		e.standings().Hide(s, p)
		return true, nil
	})
}

// Readmit implements games.Excluder. The events that ended meanwhile stay as they are.
func (m events) Readmit(w games.World) error {
	s, p := m.in(w), w.Player()
	for _, h := range s.hosted {
		s.list(p, h.name, scoresOf(p, h.name).Value(s))
	}
	s.showRoles(p, true)
	return s.changeEventsOf(p, func(e *event) (bool, error) {
		e.standings().Unhide(s, p)
		return true, nil
	})
}

// Forget implements games.Forgetter. An event goes on without its host, and its pot stays in play.
func (m events) Forget(w games.World) error {
	s, p := m.in(w), w.Player()
	own := belongingOf(p).Value(s)
	for _, h := range s.hosted {
		s.unlist(p, h.name, scoresOf(p, h.name).Value(s))
	}
	if err := s.changeEventsOf(p, func(e *event) (bool, error) { return true, s.withdraw(e, p) }); err != nil {
		return err
	}
	for _, id := range own.Events {
		if e, found := eventOf(id).Get(s); found {
			e.entrant(p).Delete(s)
			e.standings().Remove(s, p)
			if e.Host == p {
				e.Host, e.Weekly = games.Nobody, false
			}
			s.save(&e)
		}
	}
	for _, rootID := range own.Roots {
		if err := s.leave(rootID, p); err != nil {
			return err
		}
	}
	for _, honour := range menu.HonoursOf(p).Value(s) {
		s.revokeHonour(honour.Key)
	}
	offerOf(offeredBy(p).Value(s)).Delete(s)
	return nil
}
