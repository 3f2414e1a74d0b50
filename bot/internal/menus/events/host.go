package events

import (
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/args"
)

// A race stays open for longestRace at most. A siege can gain one day, which is still too few for one member of ten.
const longestRace, siegeExtension = week, day

// mayRun reports whether the player may run an event now.
func (s World) mayRun(e *Event) bool {
	_, id := s.Here()
	switch team, _ := s.Team(s.Player()); {
	case s.Admin():
		return true
	case e.Community != 0:
		hosts := s.Player() == e.Host && s.Belongs(e, e.Host) && community.SharedOf(e.Community).Value(s).OpenHosting
		return hosts || id == s.origin(e) && s.Manages()
	case e.Everyone:
		return s.HostsForAll() && s.Player() == e.Host
	case e.Team != 0:
		return team.ID == e.Team && team.Officer
	}
	return s.Player() == e.Host
}

// extension returns what Extend adds, which is 0 if it can add no more.
func (e *Event) extension() time.Duration {
	switch {
	case e.Phase == announced:
		return 0
	case e.Siege != nil:
		return siegeExtension - e.Extended
	case e.Cup != nil && e.Phase != signingUp:
		return 0
	}
	return min(e.Length, day, longestRace-e.Length-e.Extended)
}

// Managed reports whether a verb is one by which an event is begun or run.
func Managed(verb games.Verb) bool {
	return verb == BeginSetup.Verb() || verb == StartEvent.Verb() || runs(verb)
}

func runs(verb games.Verb) bool {
	simple := []idVerb{manage, startNow, finishNow, ExtendEvent, callOff}
	return slices.Contains(simple, idVerb(verb)) || verb == RemoveEntry.Verb() || verb == setWeekly.Verb()
}

func routeHost(rt *community.Router) {
	hostCommand(rt, manage, only(func(_ World, e *Event) (games.Outcome, error) { return managePlace.Show(e.ID), nil }))
	hostCommand(rt, setWeekly, World.setWeekly)
	hostCommand(rt, ExtendEvent, only(World.extend))
	hostCommand(rt, startNow, only(World.startNow))
	hostCommand(rt, finishNow, only(World.finishNow))
	hostCommand(rt, RemoveEntry, World.removeEntry)
	hostCommand(rt, callOff, only(func(s World, e *Event) (games.Outcome, error) {
		e.Weekly = false
		return games.Outcome{Place: e.Card()}, s.callOff(e, games.T("event.why.host").With("name", games.Who(s.Player())))
	}))
	view(rt, managePlace, only(World.hostScreen))
	view(rt, callOffPlace, only(func(s World, e *Event) (games.Screen, error) {
		return s.toolScreen(e, true, func(screen *games.Screen) {
			screen.Say(games.T("event.host.sure"))
			screen.Row(callOff.Do(games.T("event.host.yes"), e.ID).Danger())
		})
	}))
	view(rt, finishPlace, only(func(s World, e *Event) (games.Screen, error) {
		return s.toolScreen(e, e.isRace(), func(screen *games.Screen) {
			screen.Say(games.T("event.host.finish"))
			s.addLeaders(screen, e)
			screen.Row(finishNow.Do(games.T("event.button.finish"), e.ID).Danger())
		})
	}))
	view(rt, entrantsPlace, func(s World, e *Event, a paged) (games.Screen, error) {
		return s.toolScreen(e, true, func(screen *games.Screen) { s.addRemovals(screen, e, a.Page) })
	})
}

// hostCommand adds a command that only those who run an event may give. An admin's goes into the audit log.
func hostCommand[A any](rt *community.Router, verb args.Verb[A], do func(World, *Event, A) (games.Outcome, error)) {
	looks := verb.Verb() == manage.Verb()
	command(rt, verb, func(s World, e *Event, a A) (games.Outcome, error) {
		switch {
		case !s.mayRun(e):
			return games.Outcome{}, games.Refuse(games.T("event.refusal.host"))
		case !looks && verb.Verb() != setWeekly.Verb() && !e.inPlay():
			return games.Outcome{}, e.refuseOver()
		case !looks && (s.Admin() && s.Player() != e.Host || e.Everyone):
			menu.Audit(s, games.T("event.audited").With("event", e.Title).With("verb", games.Sym(string(verb))))
		}
		return do(s, e, a)
	})
}

func (e *Event) refuseOver() error { return games.RefuseAt(e.Card(), games.T("event.refusal.over")) }

func (s World) setWeekly(e *Event, a weekly) (games.Outcome, error) {
	if !a.Off && !e.Phase.Open() {
		return games.Outcome{}, e.refuseOver()
	}
	e.Weekly = !a.Off
	return managePlace.Show(e.ID), nil
}

func (s World) extend(e *Event) (games.Outcome, error) {
	span := e.extension()
	if span <= 0 {
		return games.Outcome{}, games.ErrOutdated
	}
	e.Note(games.T("event.log.extended").With("name", games.Who(s.Player())).With("span", games.Span(span)))
	e.Ends, e.Extended = e.Ends.Add(span), e.Extended+span
	return managePlace.Show(e.ID), nil
}

func (s World) startNow(e *Event) (games.Outcome, error) {
	switch fewest := Kinds[e.Kind].fewest; {
	case e.Phase == announced:
		s.beginAnnounced(e)
		return games.Outcome{Place: e.Card()}, nil
	case e.Phase != signingUp:
		return games.Outcome{}, games.ErrOutdated
	case e.Entrants < fewest:
		return games.Outcome{}, games.Refuse(games.T("event.host.few").N("n", fewest))
	}
	e.Note(games.T("event.log.started").With("name", games.Who(s.Player())))
	s.noteSignUp(e)
	return games.Outcome{Place: e.Card()}, s.closeSignUp(e)
}

func (s World) finishNow(e *Event) (games.Outcome, error) {
	if !e.isRace() {
		return games.Outcome{}, games.ErrOutdated
	}
	if why := s.whyNotFinish(e); !why.IsZero() {
		return games.Outcome{}, games.RefuseAt(managePlace.At(e.ID), why)
	}
	e.Note(games.T("event.log.finished").With("name", games.Who(s.Player())))
	return games.Outcome{Place: e.Card()}, s.conclude(e)
}

func (s World) removeEntry(e *Event, a Removal) (games.Outcome, error) {
	if !s.Entered(e, a.Player) {
		return games.Outcome{}, games.ErrOutdated
	}
	e.Note(games.T("event.log.removed").With("name", games.Who(s.Player())).With("other", s.nameIn(e, a.Player)))
	s.NotifyOf(e, a.Player, games.T("event.notice.removed").With("event", e.Title))
	err := s.Withdraw(e, a.Player)
	e.Entry(a.Player).Put(s, Entrant{Player: a.Player, Removed: true})
	return managePlace.Show(e.ID), err
}
