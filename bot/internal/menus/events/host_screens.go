package events

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

// hostScreen shows the host's tools. Anybody can look at them, since each tap is checked.
func (s World) hostScreen(e *Event) (screen games.Screen, _ error) {
	screen.Title = e.Title
	screen.Say(games.T("event.host.text"), s.PhaseLine(e))
	if e.Phase == signingUp {
		screen.Topic = e.Topic() // the host waits here for the players
		s.addEntered(&screen, e)
	}
	screen.Say(e.Log...)
	s.addHostButtons(&screen, e)
	screen.Row(ui.Back(e.Card()))
	return screen, nil
}

// toolScreen shows one of the host's tools, or all of them if that one does not apply now.
func (s World) toolScreen(e *Event, applies bool, fill func(*games.Screen)) (screen games.Screen, _ error) {
	if !applies || !e.Phase.Open() {
		return s.hostScreen(e)
	}
	screen.Title = e.Title
	fill(&screen)
	screen.Row(ui.Back(managePlace.At(e.ID)))
	return screen, nil
}

func (s World) addRemovals(screen *games.Screen, e *Event, page int) {
	players := s.entrants(e)
	screen.Say(games.T("event.host.remove"), games.T("event.card.players").N("n", len(players)))
	list := ui.List{Prompt: games.T("event.button.remove"), Columns: 2, Rows: 3, Place: entrantsPlace.Pages(paged{Event: e.ID})}
	for _, p := range players {
		list.Options = append(list.Options, RemoveEntry.Do(s.nameIn(e, p), Removal{e.ID, p}).Danger())
	}
	list.AddTo(screen, page)
}

// addHostButtons greys only what cannot change while the screen stands, since it is not always redrawn.
func (s World) addHostButtons(screen *games.Screen, e *Event) {
	over := !e.inPlay()
	extend := ExtendEvent.Do(games.T("event.button.extendby").With("span", games.Span(max(e.extension(), 0))), e.ID)
	if over {
		extend = ExtendEvent.Do(games.T("event.button.extend"), e.ID).Off(games.Text{})
	} else if e.extension() <= 0 {
		extend = ExtendEvent.Do(games.T("event.button.extend"), e.ID).Off(games.T("event.host.fixed"))
	}
	var early games.Button
	switch {
	case e.Phase == announced:
		early = startNow.Do(games.T("event.button.now"), e.ID)
	case e.isRace():
		early = games.Go(games.T("event.button.finish"), finishPlace.At(e.ID)).OffIf(over, games.Text{})
	case e.Cup != nil:
		early = startNow.Do(games.T("event.button.now"), e.ID).OffIf(e.Phase != signingUp, games.Text{})
	}
	if e.Phase == signingUp && e.Entrants >= Kinds[CupKind].fewest {
		early = early.Primary()
	}
	if !over && e.Cup == nil && e.Phase != announced {
		screen.Row(e.playButton())
	}
	screen.Row(early, extend)
	weekly := ui.Switch(games.T("event.button.weekly"), e.Weekly, setWeekly.Verb(), int(e.ID))
	screen.Row(weekly.OffIf(over && !e.Weekly, games.Text{}))
	screen.Row(games.Go(games.T("event.button.remove"), entrantsPlace.Pages(paged{Event: e.ID})).OffIf(over, games.Text{}),
		games.Go(games.T("event.button.calloff"), callOffPlace.At(e.ID)).Danger().OffIf(over, games.Text{}))
}
