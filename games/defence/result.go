package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

var (
	causeNames  = [...]string{resigned: "resigned", forfeited: "forfeited", lapsed: "lapsed", withdrawn: "withdrawn", stopped: "stopped"}
	endingNames = [...]string{rules.Razed: "razed", rules.Held: "held", rules.Fizzled: "fizzled"}
)

// outcomeScreen starts a screen with how the match ended, and what it paid the viewer if they played.
func (v *view) outcomeScreen() (screen games.Screen) {
	m, why := v.m, causeNames[v.m.Cause]
	if m.Cause == playedOut {
		why = endingNames[v.now.Ending]
	}
	reason := games.T("defence.end."+why).With("name", m.name(m.Winner.Other())).N("wave", v.now.Wave).N("base", v.now.Base).N("max", maxMissed)
	switch {
	case m.Stage == calledOff:
		screen.Say(reason)
		return screen
	case m.Mode == endlessMode:
		screen.Say(games.T("defence.result.endless").N("waves", v.now.Survived()))
		if m.Cause == resigned {
			reason = games.Text{}
		}
	case v.inMatch && !m.solo():
		screen.Say(games.T("defence.result." + endingID(v.side == m.Winner)))
	default:
		screen.Say(games.T("defence.result.winner").With("name", m.name(m.Winner)))
	}
	screen.Say(reason)
	screen.Say(v.prizeLines()...)
	screen.Say(v.m.cupLine(), v.players(), v.story())
	showBoard(&screen, v.scene())
	screen.FieldRow(ui.Unpictured(v.baseField())...)
	return screen
}

func (v *view) resultScreen() games.Screen {
	screen, m := v.outcomeScreen(), v.m
	var turret games.Button
	if v.inMatch && m.doubles(v.side) {
		turret = games.Do(games.T("defence.button.double").N("doubloons", m.Seats[v.side].Prize.Doubloons), watch, int(m.ID)).Primary()
	} else if v.now.Last != nil {
		turret = v.goTo(games.T("defence.button.turret"), "turret")
	}
	screen.Row(turret)
	if m.Cup != nil {
		screen.Row(m.cupButton().Primary())
		screen.Row(v.replayButton(), v.shareButton())
		screen.Row(lobbyButton(), ui.Menu())
		return screen
	}
	next := v.rematchButton()
	next.Stressed = !turret.Stressed
	screen.Row(next)
	change := games.Go(games.T("defence.button.change"), games.At("setup", int(m.Mode)))
	screen.Row(v.replayButton(), change, v.shareButton())
	top := ui.Top()
	if m.Mode == endlessMode {
		top.Place = games.At("records", v.now.Map)
	}
	screen.Row(lobbyButton(), top, ui.Menu())
	return screen
}

func (v *view) rematchButton() games.Button {
	m, id := v.m, "defence.button.rematch"
	switch next, offered := m.Rematch.record().Get(v.r); {
	case !v.inMatch || m.Stage != finished:
		return games.Button{}
	case m.solo():
		id = "defence.button.replayed"
	case offered && next.Stage == gathering && next.awaits(v.r.Player()):
		id = "defence.button.offered"
	}
	return games.Do(games.T(id), rematch, int(m.ID)).Primary()
}

func (v *view) prizeLines() []games.Text {
	won := v.m.Seats[v.side].Prize
	if !v.inMatch || won == nil {
		return nil
	}
	var lines []games.Text
	paid := won.Doubloons
	say := func(when bool, line games.Text) {
		if when {
			lines = append(lines, line)
		}
	}
	if won.Doubled {
		paid *= 2
	}
	say(paid > 0, games.T("defence.prize.pay").N("doubloons", paid).N("experience", paid*career.ExperiencePerCoin))
	say(paid == 0, games.T("defence.prize.none").N("waves", career.PaidWaves))
	say(won.Doubled, games.T("defence.prize.doubled"))
	say(paid > 0 && v.m.friendly() && v.m.Cup == nil, games.T("defence.prize.friendly"))
	say(won.Uncontested, games.T("defence.prize.uncontested").N("waves", career.PaidWaves))
	say(won.Change > 0, games.T("defence.prize.gained").N("rating", won.Rating).N("change", won.Change))
	say(won.Change < 0, games.T("defence.prize.dropped").N("rating", won.Rating).N("change", -won.Change))
	say(won.Points > 0, games.T("defence.prize.points").N("points", won.Points))
	say(won.Record, games.T("defence.prize.record"))
	say(won.Promoted > 0, games.T("defence.prize.rank").With("rank", rankName(won.Promoted)))
	for _, ware := range career.Wares {
		say(ware.Rank == won.Promoted, wareText("defence.prize.ware", ware))
	}
	return lines
}
