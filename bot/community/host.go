package community

import (
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

// A race stays open for longestRace at most. A siege can gain one day, which is still too few for one member of ten.
const longestRace, siegeExtension = week, day

// mayRun reports whether the player may run an event now.
func (s world) mayRun(e *event) bool {
	_, id := s.here()
	switch team, _ := s.team(s.Player()); {
	case s.Admin():
		return true
	case e.Community != 0:
		hosts := s.Player() == e.Host && s.belongs(e, e.Host) && communityOf(e.Community).Value(s).OpenHosting
		return hosts || id == s.origin(e) && s.Manages()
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

func (s world) hostCommand(e *event, c games.Command) (games.Outcome, error) {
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
	case !e.inPlay():
		return games.Outcome{}, games.RefuseAt(e.card(), games.T("event.refusal.over"))
	case c.Verb == extendEvent && e.extension() > 0:
		e.note(games.T("event.log.extended").With("name", by).With("span", games.Span(e.extension())))
		e.Ends = e.Ends.Add(e.extension())
		e.Extended += e.extension()
	case c.Verb == startNow && e.Phase == signingUp && e.Entrants < kinds[e.Kind].fewest:
		return games.Outcome{}, games.Refuse(games.T("event.host.few").N("n", kinds[e.Kind].fewest))
	case c.Verb == startNow && e.Phase == signingUp:
		e.note(games.T("event.log.started").With("name", by))
		s.noteSignUp(e)
		return games.Outcome{Place: e.card()}, s.closeSignUp(e)
	case c.Verb == finishNow && e.isRace():
		if why := s.whyNotFinish(e); !why.IsZero() {
			return games.Outcome{}, games.RefuseAt(outcome.Place, why)
		}
		e.note(games.T("event.log.finished").With("name", by))
		return games.Outcome{Place: e.card()}, s.conclude(e)
	case c.Verb == removeEntry && s.entered(e, target):
		e.note(games.T("event.log.removed").With("name", by).With("other", s.nameIn(e, target)))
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
func (s world) hostScreen(e *event, at games.Place) (screen games.Screen) {
	id, back := int(e.ID), games.At("manage", int(e.ID))
	screen.Title = e.Title
	switch {
	case at.Name == "calloff" && e.Phase.open():
		screen.Say(games.T("event.host.sure"))
		screen.Row(games.Do(games.T("event.host.yes"), callOff, id).Danger())
	case at.Name == "finish" && e.Phase.open() && e.isRace():
		screen.Say(games.T("event.host.finish"))
		s.addLeaders(&screen, e)
		screen.Row(games.Do(games.T("event.button.finish"), finishNow, id).Danger())
	case at.Name == "entrants" && e.Phase.open():
		s.addRemovals(&screen, e, at.Args.At(1))
	default:
		back = e.card()
		screen.Say(games.T("event.host.text"), s.phaseLine(e))
		if e.Phase == signingUp {
			screen.Topic = e.topic() // the host waits here for the players
			s.addEntered(&screen, e)
		}
		screen.Say(e.Log...)
		s.addHostButtons(&screen, e)
	}
	screen.Row(ui.Back(back))
	return screen
}

func (s world) addRemovals(screen *games.Screen, e *event, page int) {
	players := s.entrants(e)
	screen.Say(games.T("event.host.remove"), games.T("event.card.players").N("n", len(players)))
	list := ui.List{Prompt: games.T("event.button.remove"), Columns: 2, Rows: 3, Place: games.At("entrants", int(e.ID))}
	for _, p := range players {
		list.Options = append(list.Options, games.Do(s.nameIn(e, p), removeEntry, int(e.ID), int(p)).Danger())
	}
	list.AddTo(screen, page)
}

// addHostButtons greys only what cannot change while the screen stands, since it is not always redrawn.
func (s world) addHostButtons(screen *games.Screen, e *event) {
	id, over := int(e.ID), !e.inPlay()
	extend := games.Do(games.T("event.button.extendby").With("span", games.Span(max(e.extension(), 0))), extendEvent, id)
	if over {
		extend = games.Do(games.T("event.button.extend"), extendEvent, id).Off(games.Text{})
	} else if e.extension() <= 0 {
		extend = games.Do(games.T("event.button.extend"), extendEvent, id).Off(games.T("event.host.fixed"))
	}
	var early games.Button
	switch {
	case e.isRace():
		early = games.Go(games.T("event.button.finish"), games.At("finish", id)).OffIf(over, games.Text{})
	case e.Cup != nil:
		early = games.Do(games.T("event.button.now"), startNow, id).OffIf(e.Phase != signingUp, games.Text{})
	}
	if e.Phase == signingUp && e.Entrants >= kinds[cupKind].fewest {
		early = early.Primary()
	}
	if !over && e.Cup == nil {
		screen.Row(e.playButton())
	}
	screen.Row(early, extend)
	screen.Row(ui.Switch(games.T("event.button.weekly"), e.Weekly, setWeekly, id).OffIf(over && !e.Weekly, games.Text{}))
	screen.Row(games.Go(games.T("event.button.remove"), games.At("entrants", id)).OffIf(over, games.Text{}),
		games.Go(games.T("event.button.calloff"), games.At("calloff", id)).Danger().OffIf(over, games.Text{}))
}
