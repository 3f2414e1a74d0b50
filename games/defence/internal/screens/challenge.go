package screens

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

// challenge starts the screen of a match that has not begun, with an empty board.
func (v *view) challenge() (screen games.Screen) {
	m := v.m
	if host := m.Host(); m.Stage == duel.Inviting {
		screen.Say(games.T("defence.challenge.open").With("name", m.Name(host)).With("side", names.Sides[host.Other()].Name()))
	} else {
		screen.Say(games.T("defence.challenge.gathering"), v.players())
	}
	screen.Say(games.Join(" · ", termsLine(v.now.Terms), paceName(m.Pace)), v.unratedLine())
	showBoard(&screen, art.Scene{Look: v.p.Look, Board: v.now.Board()})
	for side, s := range m.Seats {
		if m.Stage == duel.Gathering && !s.Ready {
			screen.Say(games.T("defence.challenge.unready").With("name", m.Name(rules.Side(side))))
		}
	}
	return screen
}

func (v *view) acceptButton() games.Button {
	return route.Accept.Do(games.T("defence.button.accept"), v.m.ID).Primary()
}

func (v *view) readyButton() games.Button {
	return route.Ready.Do(games.T("defence.button.ready"), v.m.ID).Primary()
}

func (v *view) challengeScreen() games.Screen {
	screen, m := v.challenge(), v.m
	cancel := route.Resign.Do(games.T("defence.button.cancel"), m.ID).Danger()
	switch {
	case m.Stage == duel.Inviting && v.inMatch:
		screen.Say(games.T("defence.challenge.code").With("code", typed.Code(m.ID).Text()))
		if link := v.r.Link(m.Place()); link != "" {
			screen.Say(games.T("defence.challenge.link").With("link", games.URL(link)))
		}
		screen.Row(ui.CopyCode(typed.Code(m.ID).String()), cancel)
	case m.Stage == duel.Inviting:
		screen.Row(v.acceptButton())
	case m.Awaits(v.r.Player()):
		screen.Row(v.readyButton(), cancel)
	case v.inMatch:
		screen.Row(cancel)
	}
	screen.Say(v.clock())
	screen.Row(lobbyButton(), v.helpButton(), ui.Menu())
	return screen
}

// postedScreen stays behind in the group where a challenge was made, so it must never turn into the match.
func (v *view) postedScreen() (screen games.Screen) {
	if !v.inMatch {
		return v.screen()
	}
	screen.Say(games.T("defence.challenge.posted").With("code", typed.Code(v.m.ID).Text()))
	screen.Row(games.Go(games.T("defence.button.open"), v.m.Place()).Primary(), ui.CopyCode(typed.Code(v.m.ID).String()))
	screen.Row(lobbyButton(), ui.Menu())
	return screen
}

// groupScreen is the board that a whole group watches.
// Its buttons lead to secret screens, which the engine keeps from the group.
func (v *view) groupScreen() (screen games.Screen) {
	m := v.m
	switch m.Stage {
	case duel.Inviting:
		screen = v.challenge()
		screen.Say(v.clock())
		screen.Row(v.acceptButton())
	case duel.Gathering:
		screen = v.challenge()
		screen.Say(v.clock())
		screen.Row(v.readyButton())
	case duel.Playing:
		screen = v.overview()
		screen.FieldRow(v.baseField())
		screen.Say(v.turnLine())
		screen.Row(games.Go(games.T("defence.button.mine"), m.Place()).Primary(), v.replayButton())
	default:
		screen = v.outcomeScreen()
		if m.Cup != nil {
			screen.Row(v.replayButton(), v.cupButton())
			break
		}
		if m.Stage == duel.Finished {
			screen.Row(route.Rematch.Do(games.T("defence.button.rematch"), m.ID).Primary())
		}
		screen.Row(v.replayButton(), games.Go(games.T("defence.button.challenge"), route.SetupPlace.At(route.FriendMode)))
	}
	screen.Topic = m.Topic()
	return screen
}

// dareScreen offers to challenge one player: for now, or by post.
func dareScreen(r games.Reader, p duel.Profile, other games.PlayerID) (screen games.Screen, err error) {
	if !duel.CanChallenge(r, other) {
		return screen, games.ErrOutdated
	}
	terms := p.Setup.Terms(r, route.FriendMode)
	screen.Title = games.T("defence.challenge.dare").With("name", games.Who(other))
	screen.Say(games.Join(" · ", names.Sides[p.Setup.Side].Name(), termsLine(terms)))
	showBoard(&screen, art.Scene{Look: p.Look, Board: terms.Board()})
	for _, pace := range []duel.Pace{duel.Common, duel.ByPost} {
		numbers := duel.Paces[pace]
		label := games.T("defence.challenge.button." + numbers.Name)
		screen.Say(games.T("defence.challenge.pace").With("pace", label).With("ready", games.Span(numbers.Ready)).
			With("turn", games.Span(numbers.Turn)))
		screen.Row(route.Challenge.Do(label, route.ChallengeArgs{Player: other, Pace: int(pace)}))
	}
	screen.Row(games.Go(games.T("defence.challenge.button.terms"), route.SetupPlace.At(route.FriendMode)), ui.Menu())
	return screen, nil
}
