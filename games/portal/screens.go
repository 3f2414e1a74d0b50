package portal

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
	"gatehouse/games/portal/internal/war"
)

// currentScreen shows wherever the player is: the welcome, their storm, the raid that they steer or scout for, or their home.
func currentScreen(r games.Reader, _ args.None) (games.Screen, error) {
	if storm.Busy(r) {
		return storm.View(r, storm.Place)
	}
	if e, steers := raid.Steered(r); steers {
		return args.Redirect(route.Raid.At(e.Slot()))
	}
	if at, scouts := raid.Scouted(r); scouts {
		return args.Redirect(route.Raid.At(at))
	}
	return args.Redirect(route.Home.At(route.Own))
}

func (game) Status(r games.Reader) (lines []games.Text) {
	s := state.SaveOf(r.Player()).Value(r)
	if e, steers := raid.Steered(r); steers {
		lines = append(lines, games.T("portal.status.raid").N("level", e.Raid.Level()))
	}
	if storms := war.Status(r, s.Guild); !storms.IsZero() {
		lines = append(lines, storms)
	}
	switch s.Stage {
	case state.Choosing:
		return append(lines, games.T("portal.status.gift"))
	case state.Arriving:
		return lines
	}
	base := state.OpenBase(r, state.Owner(r.Player()))
	if t := state.Series(base.Largest()).Open(r); t.Left(r.Now()) <= state.Day {
		lines = append(lines, games.T("portal.menu.closes").With("in", games.Countdown(t.Closes)))
	}
	if worth := base.Ripe().Worth(); worth > 0 && len(lines) < 2 {
		lines = append(lines, games.T("portal.status.ripe").N("worth", int(worth)))
	}
	return lines
}
