// Package screens describes every place of Tower Defence. It changes nothing.
package screens

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

// Add adds every place. The shop shows donateURL as a button, unless it is empty.
func Add(rt *args.Router, donateURL string) {
	args.View(rt, route.CurrentPlace, plain(currentScreen))
	args.View(rt, route.LobbyPlace, personal(func(r games.Reader, p duel.Profile, whole bool) (games.Screen, error) {
		return lobbyScreen(r, p, whole), nil
	}))
	args.View(rt, route.SetupPlace, personal(setupScreen))
	args.View(rt, route.ChallengePlace, personal(dareScreen))
	args.View(rt, route.MapsPlace, personal(mapsScreen))
	args.View(rt, route.SearchPlace, plain(searchScreen))
	args.View(rt, route.ListPlace, plain(listScreen))
	args.View(rt, route.ShopPlace, plain(func(r games.Reader, p duel.Profile) games.Screen { return shopScreen(r, p, donateURL) }))
	args.View(rt, route.HelpPlace, personal(helpScreen))
	args.View(rt, route.TopPlace, topScreen)
	args.View(rt, route.RecordsPlace, recordsScreen)

	args.View(rt, route.EditorPlace, plain(editorScreen))
	args.View(rt, route.AtlasPlace, personal(ownMapsScreen))
	args.View(rt, route.SharedPlace, personal(sharedMapScreen))
	args.View(rt, route.ClearPlace, func(games.Reader, args.None) (games.Screen, error) {
		return eraseScreen(games.T("defence.editor.clear"), route.EditorPlace.At(), route.ClearAction, 0), nil
	})
	args.View(rt, route.DeletePlace, func(_ games.Reader, own int) (games.Screen, error) {
		return eraseScreen(games.T("defence.atlas.delete").N("number", own+1), route.AtlasPlace.At(own), route.DeleteAction, own), nil
	})

	args.View(rt, route.MatchPlace, ofMatch((*view).screen))
	args.View(rt, route.BoardPlace, ofMatch((*view).screen))
	args.View(rt, route.PostedPlace, ofMatch((*view).postedScreen))
	args.View(rt, route.ReplayPlace, ofMatch((*view).replayScreen))
	args.View(rt, route.TurretPlace, ofMatch((*view).turretScreen))
	args.View(rt, route.MorePlace, ofMatch((*view).moreScreen))
	args.View(rt, route.QuitPlace, ofMatch((*view).quitScreen))

	args.View(rt, route.CardPlace, ofTurn(rules.Defender, (*view).cardScreen))
	args.View(rt, route.TowersPlace, ofTurn(rules.Defender, (*view).towersScreen))
	args.View(rt, route.OrdersPlace, ofTurn(rules.Defender, (*view).ordersScreen))
	args.View(rt, route.SlowPlace, ofTurn(rules.Defender, (*view).slowScreen))
	args.View(rt, route.MinePlace, ofTurn(rules.Defender, (*view).mineScreen))
	args.View(rt, route.ShiftPlace, ofTurn(rules.Defender, (*view).shiftScreen))
	args.View(rt, route.ShotPlace, ofTurn(rules.Attacker, (*view).shotScreen))
	args.View(rt, route.CastPlace, ofTurn(rules.Attacker, (*view).castScreen))
}

// personal hands a screen its viewer's profile.
func personal[A any](screen func(games.Reader, duel.Profile, A) (games.Screen, error)) args.Viewer[A] {
	return func(r games.Reader, a A) (games.Screen, error) {
		return screen(r, duel.ProfileOf(r.Player()).Value(r), a)
	}
}

// plain is personal for a screen without arguments.
func plain(screen func(games.Reader, duel.Profile) games.Screen) args.Viewer[args.None] {
	return personal(func(r games.Reader, p duel.Profile, _ args.None) (games.Screen, error) { return screen(r, p), nil })
}

// viewMatch shows a screen of a match. A group gets its board instead, whatever the place.
func viewMatch(r games.Reader, id route.MatchID, show func(*view) (games.Screen, error)) (screen games.Screen, err error) {
	m, found := duel.RecordOf(id).Get(r)
	if !found {
		screen.Say(games.T("defence.refuse.gone"))
		screen.Row(lobbyButton(), ui.Menu())
		return screen, nil
	}
	v := newView(r, duel.ProfileOf(r.Player()).Value(r), &m)
	if r.Player() == games.Nobody {
		return v.groupScreen(), nil
	}
	return show(v)
}

func ofMatch(screen func(*view) games.Screen) args.Viewer[route.MatchID] {
	return func(r games.Reader, id route.MatchID) (games.Screen, error) {
		return viewMatch(r, id, func(v *view) (games.Screen, error) { return screen(v), nil })
	}
}

// ofTurn shows a step of a side's turn while that turn lasts, and else the match's own screen.
func ofTurn(side rules.Side, step func(v *view, choice int) (games.Screen, error)) args.Viewer[route.StepArgs] {
	return func(r games.Reader, a route.StepArgs) (games.Screen, error) {
		return viewMatch(r, a.In.Match, func(v *view) (games.Screen, error) {
			if !v.acting || v.side != side || a.In != v.turn() {
				return v.screen(), nil
			}
			screen, err := step(v, a.Choice)
			screen.Row(ui.Back(v.m.Place()))
			return v.live(screen), err
		})
	}
}

// currentScreen is wherever the player is. A match with hidden cards does not open by itself in a group.
func currentScreen(r games.Reader, p duel.Profile) games.Screen {
	m, found := duel.RecordOf(p.Current).Get(r)
	switch private := !r.Chat().Group(); {
	case p.Editing:
		return editorScreen(r, p)
	case found && !m.Ended() && (private || !m.Versus()):
		return newView(r, p, &m).screen()
	case p.Search != nil && private:
		return searchScreen(r, p)
	}
	return lobbyScreen(r, p, false)
}
