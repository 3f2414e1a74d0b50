package community

import (
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

const (
	entrantsPage = 6
	// A race stays open for longestRace at most. A siege can gain one day, which is still too few for one member of ten.
	longestRace, siegeExtension = 7 * day, day
)

// mayRun reports whether the player may run an event now.
func (s scene) mayRun(e *event) bool {
	_, id := s.here()
	switch team, _ := s.team(s.Player()); {
	case s.Admin():
		return true
	case e.Community != 0:
		return id == e.Community && s.Manages() || s.Player() == e.Host && communityOf(e.Community).Value(s).OpenHosting
	case e.Everyone:
		return false
	case e.Team != 0:
		return team.ID == e.Team && team.Officer
	}
	return s.Player() == e.Host
}

// extension returns what Extend adds, which is 0 if it can add no more.
func (e *event) extension() time.Duration {
	switch {
	case e.Siege != nil:
		return siegeExtension - e.Extended
	case e.Cup != nil && e.Phase != signingUp:
		return 0
	}
	return min(e.Length, day, longestRace-e.Length-e.Extended)
}

func (s scene) host(e *event, c games.Command) (games.Outcome, error) {
	if !s.mayRun(e) {
		return games.Outcome{}, games.Refuse(games.T("event.refusal.host"))
	}
	if s.Admin() && s.Player() != e.Host && c.Verb != manage || e.Everyone && c.Verb != manage {
		menu.Audit(s, games.T("event.audited").With("event", e.Title).With("verb", games.Sym(string(c.Verb))))
	}
	by, outcome := games.Who(s.Player()), games.Show("manage", int(e.ID))
	switch target := games.PlayerID(c.Args.At(1)); {
	case c.Verb == manage:
	case c.Verb == setWeekly && (e.Phase.open() || c.Args.At(1) != 0):
		e.Weekly = c.Args.At(1) == 0
	case !e.Phase.open():
		return games.Outcome{}, games.RefuseAt(e.card(), games.T("event.refusal.over"))
	case c.Verb == extendEvent && e.extension() > 0:
		e.note(games.T("event.log.extended").With("name", by).With("span", games.Span(e.extension())))
		e.Ends = e.Ends.Add(e.extension())
		e.Extended += e.extension()
	case c.Verb == startNow && e.Phase == signingUp && e.Entrants < kinds[e.Kind].fewest:
		return games.Outcome{}, games.Refuse(games.T("event.host.few").N("n", kinds[e.Kind].fewest))
	case c.Verb == startNow && e.Phase == signingUp:
		e.note(games.T("event.log.started").With("name", by))
		return games.Outcome{Place: e.card()}, s.tickCup(e)
	case c.Verb == removeEntry && s.entered(e, target):
		e.note(games.T("event.log.removed").With("name", by).With("other", games.Who(target)))
		s.notify(e, target, games.T("event.notice.removed").With("event", e.Title))
		err := s.withdraw(e, target)
		e.entrant(target).Put(s, entrant{Player: target, Removed: true})
		return outcome, err
	case c.Verb == callOff:
		e.Weekly = false
		return games.Outcome{Place: e.card()}, s.callOff(e, games.T("event.why.host").With("name", by))
	default:
		return games.Outcome{}, games.ErrOutdated
	}
	return outcome, nil
}

// hostScreen shows the host's tools. Anybody can look at them, since each tap is checked.
func (s scene) hostScreen(e *event, at games.Place) (screen games.Screen) {
	id, back := int(e.ID), games.At("manage", int(e.ID))
	screen.Title = e.Title
	switch {
	case at.Name == "calloff" && e.Phase.open():
		screen.Say(games.T("event.host.sure"))
		screen.Row(games.Do(games.T("event.button.calloff"), callOff, id).Danger())
	case at.Name == "entrants" && e.Phase.open():
		players := s.entrants(e)
		screen.Say(games.T("event.host.remove"), games.T("event.card.players").N("n", len(players)))
		page := ui.Paged(len(players), entrantsPage, at.Args.At(1))
		var buttons []games.Button
		for _, p := range players[page.From:page.To] {
			buttons = append(buttons, games.Do(games.Who(p), removeEntry, id, int(p)).Danger())
		}
		screen.Choose(games.T("event.button.remove"), buttons, slices.Collect(slices.Chunk(buttons, 2))...)
		screen.Row(page.Turners(games.At("entrants", id))...)
	default:
		back = e.card()
		screen.Say(games.T("event.host.text"), s.phaseLine(e))
		screen.Say(e.Log...)
		s.addHostButtons(&screen, e)
	}
	screen.Row(ui.Back(back))
	return screen
}

// addHostButtons greys only what cannot change while the screen stands, since it is not redrawn.
func (s scene) addHostButtons(screen *games.Screen, e *event) {
	id, over := int(e.ID), !e.Phase.open()
	extend := games.Do(games.Join(" ", games.T("event.button.extend"), games.Span(max(e.extension(), 0))), extendEvent, id)
	if e.extension() <= 0 || over {
		extend = games.Do(games.T("event.button.extend"), extendEvent, id).Off(games.Text{})
	}
	var now games.Button
	if e.Phase == signingUp {
		now = games.Do(games.T("event.button.now"), startNow, id)
	}
	screen.Row(now, extend)
	screen.Row(ui.Switch(games.T("event.button.weekly"), e.Weekly, setWeekly, id).OffIf(over && !e.Weekly, games.Text{}))
	screen.Row(games.Go(games.T("event.button.remove"), games.At("entrants", id)).OffIf(over || e.Entrants == 0, games.Text{}),
		games.Go(games.T("event.button.calloff"), games.At("calloff", id)).Danger().OffIf(over, games.Text{}))
}
