package events

import (
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ui"
)

const (
	// cardRows is how many places a card lists, and cardNames how many of those who have signed up.
	cardRows, cardNames = 5, 12
)

// cardScreen shows an event to a whole chat, or to one player with what it asks of them.
func (s World) cardScreen(e *Event) (screen games.Screen) {
	screen.Title, screen.Picture = e.Title, s.eventPicture(e)
	// A player's own card is kept up to date only where they wait on it.
	if e.Phase.Open() && (s.Player() == games.Nobody || !e.inPlay() || e.Cup != nil && s.Entered(e, s.Player())) {
		screen.Topic = e.Topic()
	}
	if e.Occasion.Name != "" {
		h, _ := s.Games.Named(e.Game)
		screen.Say(e.Kind.Text("title").With("game", h.Title))
	}
	screen.Say(s.PhaseLine(e))
	screen.Say(e.Occasion.lines()...)
	switch {
	case !e.Phase.Open():
		s.addResult(&screen, e)
	case !e.inPlay():
	case e.Phase == announced:
		_, asked := e.reminder(s.Player()).Get(s)
		screen.Row(TakePart.Do(games.T("event.occasion.button.remind"), e.ID).Primary().OffIf(asked, games.T("event.occasion.noted")))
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
	if s.Player() == games.Nobody && e.Phase.Open() || s.Player() != games.Nobody && (s.Chat().Group() || s.mayRun(e)) {
		manageIt = manage.Do(games.T("event.button.manage"), e.ID).Repeatable()
	}
	if s.Player() != games.Nobody || !e.Phase.Open() {
		list = games.Go(games.T("event.button.events"), games.At(""))
	}
	screen.Row(games.Go(e.Kind.Text("table"), standingsPlace.Pages(paged{Event: e.ID})), manageIt, list)
	return screen
}

// PhaseLine says where an event stands, and when that changes.
func (s World) PhaseLine(e *Event) games.Text {
	when := games.Countdown(e.Ends)
	switch {
	case e.Phase == CalledOff:
		return e.Why
	case e.Phase == Finished && e.Siege != nil:
		return games.T("event.siege.fallen").With("name", s.nameIn(e, e.Podium[0].Player))
	case e.Phase == Finished:
		return games.T("event.card.won").With("name", games.Who(e.Podium[0].Player))
	case !e.inPlay():
		return games.T("event.card.counting")
	case e.Phase == announced:
		return startsLine(e.Ends)
	case e.Phase == signingUp:
		return games.T("event.card.signup").With("when", when)
	case e.Phase == CheckingIn:
		return games.T("event.card.checkin").With("when", when)
	case e.Cup != nil:
		return games.T("event.card.round").With("round", roundName(len(e.Cup.Round()))).With("when", games.Countdown(s.LatestEnd(e)))
	}
	return games.T("event.card.ends").With("when", when)
}

// addTerms adds the pot, the weekly repeat, and the ways by which friends get in.
func (s World) addTerms(screen *games.Screen, e *Event) {
	if e.Pot > 0 {
		from := community.ShortName(e.Host)
		if e.Tower {
			from = games.T("event.occasion.tower")
		}
		screen.Say(games.T("event.card.pot").With("amount", s.money(e.Pot)).With("name", from))
	}
	if e.Weekly {
		screen.Say(games.T("event.setup.weekly"))
	}
	if e.Code == 0 || e.Cup != nil && e.Phase == playing {
		return
	}
	screen.Say(games.T("event.card.code").With("code", e.Code.Text()))
	if link := s.Link(e.Card()); link != "" {
		screen.Say(games.URL(link))
	}
	screen.Row(ui.CopyCode(e.Code.String()))
}

func (s World) addResult(screen *games.Screen, e *Event) {
	for i, p := range e.Podium {
		var score games.Text
		if e.Cup == nil {
			score = s.ScoreText(e.Game, p.Score)
		}
		screen.Say(games.Join(" ", ui.Rank(i+1), games.Join(" · ", s.nameIn(e, p.Player), score, s.prizeText(p.Prize))))
	}
	if e.Cup != nil && e.Phase == Finished {
		screen.Say(games.Join(": ", roundName(1), pairLine(&e.Cup.Round()[0], true)))
	}
	if e.Phase == CalledOff && e.Siege != nil {
		screen.Say(games.T("event.siege.left").With("bar", e.Siege.meter()))
	}
	if e.Phase == CalledOff && e.Pot > 0 && e.Host != games.Nobody && !e.Tower {
		screen.Say(games.T("event.card.returned").With("amount", s.money(e.Pot)))
	}
	if next, set := s.Due(e.timer(repeat, e.Ends).Name); set && e.Weekly {
		screen.Say(games.T("event.card.again").With("when", games.Countdown(next)))
	}
}

func (s World) standingsView(e *Event) board.View[games.PlayerID] {
	view := board.Players(s, e.Standings())
	view.Limit, view.Name = Kinds[RaceKind].most, func(p games.PlayerID) games.Text { return s.nameIn(e, p) }
	view.Score = func(r community.Row) games.Text { return s.ScoreText(e.Game, r.Score) }
	return view
}

// addLeaders adds the first places and the viewer's own, or else a line that asks for the first result.
func (s World) addLeaders(screen *games.Screen, e *Event) {
	view := s.standingsView(e)
	view.PageSize = cardRows
	if e.Standings().Size(s) == 0 {
		screen.Say(games.T("event.card.first"))
		return
	}
	lines, _ := view.Render(s, e.Card(), 0)
	screen.Say(games.Gap())
	screen.Say(lines...)
	screen.Say(games.T("event.card.players").N("n", e.Entrants))
}

func (s World) addRace(screen *games.Screen, e *Event) {
	if racer, races := s.Games.Racer(e.Game); races {
		screen.Say(racer.Race().About)
	}
	s.addLeaders(screen, e)
	own, begun := e.Entry(s.Player()).Get(s)
	play := e.playButton()
	if begun && !own.Over {
		play.Label = games.T("event.button.resume")
	}
	screen.Row(play.OffIf(own.Over, games.T("event.refusal.once")))
}

// playButton returns the way into a race or a siege.
func (e *Event) playButton() games.Button {
	label := games.T("event.button.play")
	if e.Siege != nil {
		label = games.T("event.button.strike")
	}
	return TakePart.Do(label, e.ID).Primary()
}

func (foe *siege) meter() games.Text { return ui.Meter(foe.Health-foe.Wounds, foe.Health, 10) }

func (s World) addSiege(screen *games.Screen, e *Event) {
	foe := e.Siege
	screen.Say(games.T("event.siege.health").With("bar", foe.meter()))
	screen.Say(games.T("event.siege.weak").With("game", s.Weakness(e).Title).N("phase", foe.phase()+1).
		N("of", siegePhases).N("cap", story.DailySparks))
	if s.Player() != games.Nobody {
		screen.Say(games.T("event.siege.today").With("bar", ui.Meter(story.SparksToday(s), story.DailySparks, 5)))
	}
	s.addLeaders(screen, e)
	screen.Row(e.playButton())
}

func (s World) standingsScreen(e *Event, page int) (screen games.Screen) {
	screen.Title, screen.Picture = e.Title, s.eventPicture(e)
	at := standingsPlace.Pages(paged{Event: e.ID})
	if e.Cup != nil {
		s.addRounds(&screen, e, at, page)
	} else {
		view := s.standingsView(e)
		view.PageSize = community.TablePage
		lines, pager := view.Render(s, at, page)
		screen.Say(s.PhaseLine(e), games.Gap())
		screen.Say(lines...)
		community.AddProfiles(&screen, s, view, page, func(p games.PlayerID) bool { return s.concealed(e, p) })
		screen.Row(pager...)
	}
	screen.Row(ui.Back(e.Card()))
	return screen
}
