package duel

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
)

// AddCommands adds every command but the sharing of a result, which needs its picture.
func AddCommands(rt *args.Router) {
	args.Handle(rt, route.Choose, chooseOption)
	args.Handle(rt, route.Start, startMode)
	args.Handle(rt, route.Challenge, challenge)
	args.Handle(rt, route.Enter, enterCode)
	args.Handle(rt, route.CancelSearch, func(w games.World, _ games.Command, _ args.None) (games.Outcome, error) {
		StopSearch(w, w.Player())
		return route.LobbyPlace.Show(false), nil
	})
	args.Handle(rt, route.Buy, func(w games.World, _ games.Command, ware int) (games.Outcome, error) {
		return route.ShopPlace.Show(), buyWare(w, ware)
	})
	args.Handle(rt, route.Wear, func(w games.World, _ games.Command, look art.Look) (games.Outcome, error) {
		return route.ShopPlace.Show(), wearLook(w, look)
	})
	args.Handle(rt, route.Animate, func(w games.World, _ games.Command, a route.AnimateArgs) (games.Outcome, error) {
		ChangeProfile(w, w.Player(), func(p *Profile) { p.Still = a.Off })
		return route.MorePlace.Show(a.Match), nil
	})
	args.Handle(rt, route.Edit, editMap)
	args.Handle(rt, route.Keep, keepPacked)

	args.Handle(rt, route.Accept, func(w games.World, _ games.Command, id route.MatchID) (games.Outcome, error) {
		m, err := loadMatch(w, id)
		if err != nil {
			return games.Outcome{}, err
		}
		return m.show(), m.accept(w)
	})
	args.Handle(rt, route.Ready, ForSide(func(m *Match, w games.World, side rules.Side) (games.Outcome, error) {
		return m.show(), m.getReady(w, side)
	}))
	args.Handle(rt, route.Resign, ForSide(func(m *Match, w games.World, side rules.Side) (games.Outcome, error) {
		return m.show(), m.Leave(w, side)
	}))
	args.Handle(rt, route.Watch, ForSide(func(m *Match, w games.World, side rules.Side) (games.Outcome, error) {
		return route.TurretPlace.Show(m.ID), m.double(w, side)
	}))
	args.Handle(rt, route.Take, ForSide((*Match).takeDevice))
	args.Handle(rt, route.Rematch, ForSide((*Match).offerRematch))

	args.Handle(rt, route.Play, playMove)
	args.Handle(rt, route.Undo, inTurn((*turn).undo))
	args.Handle(rt, route.Again, inTurn((*turn).repeatWave))
	args.Handle(rt, route.Auto, inTurn((*turn).placeTowers))
}

// AddTimers adds every timer but the weekly table's and the bots'.
func AddTimers(rt *args.Router) {
	onMatch := func(verb args.Verb[route.MatchID], wake func(*Match, games.World) error) {
		args.Wake(rt, verb, func(w games.World, id route.MatchID) error {
			if m, found := RecordOf(id).Get(w); found {
				return wake(&m, w)
			}
			return nil
		})
	}
	onMatch(route.TimeOut, (*Match).miss)
	onMatch(route.Hurry, func(m *Match, w games.World) error { m.hurry(w); return nil })
	onMatch(route.Expire, func(m *Match, w games.World) error { m.callOff(w, Lapsed); return nil })
	onMatch(route.Purge, func(m *Match, w games.World) error { m.Remove(w); return nil })
	args.Wake(rt, route.Widen, widenSearch)
	args.Wake(rt, route.GiveUp, giveUpSearch)
}

func loadMatch(r games.Reader, id route.MatchID) (*Match, error) {
	m, found := RecordOf(id).Get(r)
	if !found {
		return nil, games.RefuseAt(route.LobbyPlace.At(false), games.T("defence.refuse.gone"))
	}
	return &m, nil
}

// loadSide returns a match with r.Player()'s side, and refuses a spectator.
func loadSide(r games.Reader, id route.MatchID) (*Match, rules.Side, error) {
	m, err := loadMatch(r, id)
	if err != nil {
		return nil, 0, err
	}
	side, inMatch := m.SideOf(r.Player())
	if !inMatch {
		return nil, 0, games.Refuse(games.T("defence.refuse.spectator"))
	}
	return m, side, nil
}

// ForSide returns the handler of a command that only a match's own players may give.
func ForSide(handle func(*Match, games.World, rules.Side) (games.Outcome, error)) args.Handler[route.MatchID] {
	return func(w games.World, _ games.Command, id route.MatchID) (games.Outcome, error) {
		m, side, err := loadSide(w, id)
		if err != nil {
			return games.Outcome{}, err
		}
		return handle(m, w, side)
	}
}
