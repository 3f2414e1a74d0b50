package community

import (
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ui"
)

const (
	// cardRows is how many places a card lists, and cardNames how many of those who have signed up.
	cardRows, cardNames = 5, 12
	// nameUnits keeps a card with the longest names within a caption.
	nameUnits = 14
)

func shortName(p games.PlayerID) games.Text { return games.Clip(games.Who(p), nameUnits) }

// cardScreen shows an event to a whole chat, or to one player with what it asks of them.
func (s world) cardScreen(e *event) (screen games.Screen) {
	screen.Title, screen.Picture = e.Title, s.eventPicture(e)
	// A player's own card is kept up to date only where they wait on it.
	if e.Phase.open() && (s.Player() == games.Nobody || !e.inPlay() || e.Cup != nil && s.entered(e, s.Player())) {
		screen.Topic = e.topic()
	}
	screen.Say(s.phaseLine(e))
	switch {
	case !e.Phase.open():
		s.addResult(&screen, e)
	case !e.inPlay():
	case e.Cup != nil:
		s.addCup(&screen, e)
	case e.Siege != nil:
		s.addSiege(&screen, e)
	default:
		s.addRace(&screen, e)
	}
	if e.inPlay() {
		s.addTerms(&screen, e)
	}
	screen.Say(e.Log...)
	var manageIt, list games.Button
	if s.Player() == games.Nobody && e.Phase.open() || s.Player() != games.Nobody && (s.Chat().Group() || s.mayRun(e)) {
		manageIt = games.Do(games.T("event.button.manage"), manage, int(e.ID)).Repeatable()
	}
	if s.Player() != games.Nobody || !e.Phase.open() {
		list = games.Go(games.T("event.button.events"), games.At(""))
	}
	screen.Row(games.Go(e.Kind.text("table"), games.At("standings", int(e.ID))), manageIt, list)
	return screen
}

// phaseLine says where an event stands, and when that changes.
func (s world) phaseLine(e *event) games.Text {
	when := games.Countdown(e.Ends)
	switch {
	case e.Phase == calledOff:
		return e.Why
	case e.Phase == finished && e.Siege != nil:
		return games.T("event.siege.fallen").With("name", s.nameIn(e, e.Podium[0].Player))
	case e.Phase == finished:
		return games.T("event.card.won").With("name", games.Who(e.Podium[0].Player))
	case !e.inPlay():
		return games.T("event.card.counting")
	case e.Phase == signingUp:
		return games.T("event.card.signup").With("when", when)
	case e.Phase == checkingIn:
		return games.T("event.card.checkin").With("when", when)
	case e.Cup != nil:
		return games.T("event.card.round").With("round", roundName(len(e.Cup.Round()))).With("when", games.Countdown(s.latestEnd(e)))
	}
	return games.T("event.card.ends").With("when", when)
}

// addTerms adds the pot, the weekly repeat, and the ways by which friends get in.
func (s world) addTerms(screen *games.Screen, e *event) {
	if e.Pot > 0 {
		screen.Say(games.T("event.card.pot").With("amount", s.money(e.Pot)).With("name", shortName(e.Host)))
	}
	if e.Weekly {
		screen.Say(games.T("event.setup.weekly"))
	}
	if e.Code == 0 || e.Cup != nil && e.Phase == playing {
		return
	}
	screen.Say(games.T("event.card.code").With("code", e.Code.Text()))
	if link := s.Link(e.card()); link != "" {
		screen.Say(games.URL(link))
	}
	screen.Row(ui.CopyCode(e.Code.String()))
}

func (s world) addResult(screen *games.Screen, e *event) {
	for i, p := range e.Podium {
		var score games.Text
		if e.Cup == nil {
			score = s.scoreText(e.Game, p.Score)
		}
		screen.Say(games.Join(" ", ui.Rank(i+1), games.Join(" · ", s.nameIn(e, p.Player), score, s.prizeText(p.Prize))))
	}
	if e.Cup != nil && e.Phase == finished {
		screen.Say(games.Join(": ", roundName(1), pairLine(&e.Cup.Round()[0], true)))
	}
	if e.Phase == calledOff && e.Siege != nil {
		screen.Say(games.T("event.siege.left").With("bar", e.Siege.meter()))
	}
	if e.Phase == calledOff && e.Pot > 0 && e.Host != games.Nobody {
		screen.Say(games.T("event.card.returned").With("amount", s.money(e.Pot)))
	}
	if next, set := s.Due(e.timer(repeat, e.Ends).Name); set && e.Weekly {
		screen.Say(games.T("event.card.again").With("when", games.Countdown(next)))
	}
}

func (s world) standingsView(e *event) board.View[games.PlayerID] {
	view := board.Players(s, e.standings())
	view.Limit, view.Name = kinds[raceKind].most, func(p games.PlayerID) games.Text { return s.nameIn(e, p) }
	view.Score = func(r row) games.Text { return s.scoreText(e.Game, r.Score) }
	return view
}

// addLeaders adds the first places and the viewer's own, or else a line that asks for the first result.
func (s world) addLeaders(screen *games.Screen, e *event) {
	view := s.standingsView(e)
	view.PageSize = cardRows
	if e.standings().Size(s) == 0 {
		screen.Say(games.T("event.card.first"))
		return
	}
	lines, _ := view.Render(s, e.card(), 0)
	screen.Say(games.Gap())
	screen.Say(lines...)
	screen.Say(games.T("event.card.players").N("n", e.Entrants))
}

func (s world) addRace(screen *games.Screen, e *event) {
	if racer, races := s.hosted.racer(e.Game); races {
		screen.Say(racer.Race().About)
	}
	s.addLeaders(screen, e)
	own, begun := e.entrant(s.Player()).Get(s)
	play := e.playButton()
	if begun && !own.Over {
		play.Label = games.T("event.button.resume")
	}
	screen.Row(play.OffIf(own.Over, games.T("event.refusal.once")))
}

// playButton returns the way into a race or a siege.
func (e *event) playButton() games.Button {
	label := games.T("event.button.play")
	if e.Siege != nil {
		label = games.T("event.button.strike")
	}
	return games.Do(label, takePart, int(e.ID)).Primary()
}

func (foe *siege) meter() games.Text { return ui.Meter(foe.Health-foe.Wounds, foe.Health, 10) }

func (s world) addSiege(screen *games.Screen, e *event) {
	foe := e.Siege
	screen.Say(games.T("event.siege.health").With("bar", foe.meter()))
	screen.Say(games.T("event.siege.weak").With("game", s.weakness(e).title).N("phase", foe.phase()+1).N("of", siegePhases).N("cap", dailyWounds))
	if s.Player() != games.Nobody {
		screen.Say(games.T("event.siege.today").With("bar", ui.Meter(s.woundsToday(e).Used(s, s.Player()), dailyWounds, 5)))
	}
	s.addLeaders(screen, e)
	screen.Row(e.playButton())
}

func (s world) standingsScreen(e *event, page int) (screen games.Screen) {
	screen.Title, screen.Picture = e.Title, s.eventPicture(e)
	at := games.At("standings", int(e.ID))
	if e.Cup != nil {
		s.addRounds(&screen, e, at, page)
	} else {
		view := s.standingsView(e)
		view.PageSize = tablePage
		lines, pager := view.Render(s, at, page)
		screen.Say(s.phaseLine(e), games.Gap())
		screen.Say(lines...)
		addProfiles(&screen, s, view, page, func(p games.PlayerID) bool { return s.concealed(e, p) })
		screen.Row(pager...)
	}
	screen.Row(ui.Back(e.card()))
	return screen
}
