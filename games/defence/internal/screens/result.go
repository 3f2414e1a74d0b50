package screens

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
)

var (
	causeNames = [...]string{
		duel.Resigned: "resigned", duel.Forfeited: "forfeited", duel.Lapsed: "lapsed",
		duel.Withdrawn: "withdrawn", duel.Stopped: "stopped",
	}
	endingNames = [...]string{rules.Razed: "razed", rules.Held: "held", rules.Fizzled: "fizzled"}
)

// outcomeScreen starts a screen with how the match ended, and what it paid the viewer if they played.
func (v *view) outcomeScreen() (screen games.Screen) {
	m, why := v.m, causeNames[v.m.Cause]
	if m.Cause == duel.PlayedOut {
		why = endingNames[v.now.Ending]
	}
	reason := games.T("defence.end."+why).With("name", m.Name(m.Winner.Other()))
	reason = reason.N("wave", v.now.Wave).N("base", v.now.Base).N("max", duel.MaxMissed)
	switch {
	case m.Stage == duel.CalledOff:
		screen.Say(reason)
		return screen
	case m.Mode == route.EndlessMode:
		screen.Say(games.T("defence.result.endless").N("waves", v.now.Survived()))
		if m.Cause == duel.Resigned {
			reason = games.Text{}
		}
	case v.inMatch && !m.Solo():
		screen.Say(games.T("defence.result." + names.EndingID(v.side == m.Winner)))
	default:
		screen.Say(games.T("defence.result.winner").With("name", m.Name(m.Winner)))
	}
	screen.Say(v.cupLine(), v.players(), reason, games.Unpictured(v.story()))
	screen.Say(v.prizeLines()...)
	showBoard(&screen, v.scene())
	screen.FieldRow(ui.Unpictured(v.baseField())...)
	return screen
}

func (v *view) resultScreen() games.Screen {
	screen, m := v.outcomeScreen(), v.m
	var turret, post, records games.Button
	if v.inMatch && m.Doubles(v.side) {
		turret = route.Watch.Do(games.T("defence.button.double").N("doubloons", m.Seats[v.side].Prize.Doubloons), m.ID).Primary()
	} else if v.now.Last != nil {
		turret = games.Go(games.T("defence.button.turret"), route.TurretPlace.At(m.ID))
	}
	next := v.rematchButton()
	if m.Cup != nil {
		next = v.cupButton()
	}
	if v.inMatch && m.Stage == duel.Finished {
		post = share.Button(route.Publish.Verb(), int(m.ID))
	}
	if m.Mode == route.EndlessMode {
		records = games.Go(ui.Top().Label, route.RecordsPlace.At(route.RecordsArgs{Map: v.now.Map}))
	}
	screen.Row(turret)
	if !next.Label.IsZero() {
		screen.Row(stressedIf(next, !turret.Stressed))
	}
	screen.Row(v.replayButton(), post, records)
	screen.Row(lobbyButton(), ui.Menu())
	return screen
}

func (v *view) rematchButton() games.Button {
	m, id := v.m, "defence.button.rematch"
	switch next, offered := duel.RecordOf(m.Rematch).Get(v.r); {
	case !v.inMatch || m.Stage != duel.Finished || m.Cup != nil:
		return games.Button{}
	case m.Solo():
		id = "defence.button.replayed"
	case offered && next.Stage == duel.Gathering && next.Awaits(v.r.Player()):
		id = "defence.button.offered"
	}
	return route.Rematch.Do(games.T(id), m.ID).Primary()
}

// when returns a text under a condition, and else nothing.
func when(condition bool, text games.Text) games.Text {
	if !condition {
		return games.Text{}
	}
	return text
}

// prizeLines tells what the match brought the viewer: the pay, the supplies, the standing, and what has opened.
func (v *view) prizeLines() []games.Text {
	won := v.m.Seats[v.side].Prize
	if !v.inMatch || won == nil {
		return nil
	}
	paid := won.Doubloons
	if won.Doubled {
		paid *= 2
	}
	pay := games.Join(" ",
		when(paid > 0, games.T("defence.prize.pay").N("doubloons", paid).N("experience", paid*career.ExperiencePerCoin)),
		when(paid == 0, games.T("defence.prize.none").N("waves", career.PaidWaves)),
		when(won.Doubled, games.T("defence.prize.doubled")),
		when(paid > 0 && v.m.Friendly() && v.m.Cup == nil, games.T("defence.prize.friendly")))
	supplies := games.T("defence.prize.supplies").With("salt", games.Fixed(won.Salt, duel.SaltPlaces)).N("water", won.Water)
	standing := games.Join(" · ",
		when(won.Uncontested, games.T("defence.prize.uncontested").N("waves", career.PaidWaves)),
		when(won.Change > 0, games.T("defence.prize.gained").N("rating", won.Rating).N("change", won.Change)),
		when(won.Change < 0, games.T("defence.prize.dropped").N("rating", won.Rating).N("change", -won.Change)),
		when(won.Points > 0, games.T("defence.prize.points").N("points", won.Points)),
		when(won.Record, games.T("defence.prize.record")))
	opened := []games.Text{when(won.Promoted > 0, games.T("defence.prize.rank").With("rank", names.Rank(won.Promoted)))}
	for _, ware := range career.Wares {
		opened = append(opened, when(ware.Rank == won.Promoted, names.WareText("defence.prize.ware", ware)))
	}
	supplies = when(won.Salt+won.Water > 0, games.Join(" ", supplies, duel.Supplies.Line(v.r)))
	return []games.Text{pay, supplies, standing, games.Join(" ", opened...)}
}
