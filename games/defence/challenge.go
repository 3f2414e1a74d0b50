package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

// challenge starts the screen of a match that has not begun, with an empty board.
func (v *view) challenge() (screen games.Screen) {
	m := v.m
	if host := m.host(); m.Stage == inviting {
		screen.Say(games.T("defence.challenge.open").With("name", m.name(host)).With("side", sideLabels[host.Other()].name()))
	} else {
		screen.Say(games.T("defence.challenge.gathering"), v.players())
	}
	screen.Say(games.Join(" ", games.Sym("🗺️"), termsLine(v.now.Terms)), paceName(m.Pace), v.unratedLine())
	showBoard(&screen, art.Scene{Look: v.p.Look, Board: v.now.Board()})
	for side, s := range m.Seats {
		if m.Stage == gathering && !s.Ready {
			screen.Say(games.T("defence.challenge.unready").With("name", m.name(rules.Side(side))))
		}
	}
	return screen
}

func (m *match) acceptButton() games.Button {
	return games.Do(games.T("defence.button.accept"), accept, int(m.ID)).Primary()
}

func (m *match) readyButton() games.Button {
	return games.Do(games.T("defence.button.ready"), ready, int(m.ID)).Primary()
}

func (v *view) challengeScreen() games.Screen {
	screen, m := v.challenge(), v.m
	cancel := games.Do(games.T("defence.button.cancel"), resign, int(m.ID)).Danger()
	switch {
	case m.Stage == inviting && v.inMatch:
		screen.Say(games.T("defence.challenge.code").With("code", typed.Code(m.ID).Text()))
		if link := v.r.Link(m.place()); link != "" {
			screen.Say(games.T("defence.challenge.link").With("link", games.URL(link)))
		}
		screen.Row(ui.CopyCode(typed.Code(m.ID).String()), cancel)
	case m.Stage == inviting:
		screen.Row(m.acceptButton())
	case m.awaits(v.r.Player()):
		screen.Row(m.readyButton(), cancel)
	case v.inMatch:
		screen.Row(cancel)
	}
	screen.Say(v.clock())
	screen.Row(lobbyButton(), v.helpButton(), ui.Menu())
	return screen
}

// postedScreen stays behind in the group where a challenge was made, so it must never turn into the match.
func (v *view) postedScreen() (screen games.Screen) {
	screen.Say(games.T("defence.challenge.posted").With("code", typed.Code(v.m.ID).Text()))
	screen.Row(games.Go(games.T("defence.button.open"), v.m.place()).Primary(), ui.CopyCode(typed.Code(v.m.ID).String()))
	screen.Row(lobbyButton(), ui.Menu())
	return screen
}

// groupScreen is the board that a whole group watches. Its buttons lead to secret screens, which the engine keeps from the group.
func (v *view) groupScreen() (screen games.Screen) {
	m := v.m
	switch m.Stage {
	case inviting:
		screen = v.challenge()
		screen.Say(v.clock())
		screen.Row(m.acceptButton())
	case gathering:
		screen = v.challenge()
		screen.Say(v.clock())
		screen.Row(m.readyButton())
	case playing:
		screen = v.overview()
		screen.FieldRow(v.baseField())
		screen.Say(v.turnLine())
		screen.Row(games.Go(games.T("defence.button.mine"), m.place()).Primary(), v.replayButton())
	default:
		screen = v.outcomeScreen()
		if m.Cup != nil {
			screen.Row(v.replayButton(), m.cupButton())
			break
		}
		if m.Stage == finished {
			screen.Row(games.Do(games.T("defence.button.rematch"), rematch, int(m.ID)).Primary())
		}
		screen.Row(v.replayButton(), games.Go(games.T("defence.button.challenge"), games.At("setup", int(friendMode))))
	}
	screen.Topic = m.topic()
	return screen
}
