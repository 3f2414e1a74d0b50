package admin

import (
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

func switchActions() []action {
	state := func(off int) string { return []string{"on", "off"}[min(max(off, 0), 1)] }
	return []action{
		{verb: "maintenance", run: setMaintenance, button: func(_ menu.World, a buttonArgs) string { return state(a.Subject) }},
		{verb: "game", run: switchGame, button: func(d menu.World, a buttonArgs) string { return gameAt(d, a.Subject) + " " + state(a.Choice) }},
	}
}

func readState(word string) (on bool, err error) {
	switch strings.ToLower(word) {
	case "on", "вкл":
		return true, nil
	case "off", "выкл":
		return false, nil
	}
	return false, games.Refuse(games.T("admin.switches.state"))
}

func setMaintenance(o order) (result, error) {
	on, err := readState(o.words)
	switches, done := menu.SwitchesRecord.Value(o), games.T("admin.switches.closed")
	switches.SetMaintenance(on, o.Now())
	if !on {
		done = games.T("admin.switches.opened")
	}
	menu.SwitchesRecord.Put(o, switches)
	return result{done, games.At("switches")}, err
}

func switchGame(o order) (result, error) {
	name, state := cutWord(o.words)
	game, err := gameNamed(o, name)
	if err != nil {
		return result{}, err
	}
	on, err := readState(state)
	switches, done := menu.SwitchesRecord.Value(o), games.T("admin.switches.off")
	switches.Off = menu.Toggled(switches.Off, game.Info().Name, !on)
	if on {
		switches.Resumed, done = o.Now(), games.T("admin.switches.on")
	}
	menu.SwitchesRecord.Put(o, switches)
	return result{done.With("game", game.Info().Title), games.At("switches")}, err
}

func switchesScreen(d menu.World) (s games.Screen) {
	switches := menu.SwitchesRecord.Value(d)
	s.Say(games.T("admin.switches.title"))
	s.Row(ui.Switch(games.T("admin.switches.maintenance"), switches.Maintenance, "maintenance"))
	var buttons []games.Button
	for i, game := range d.Hosted() {
		buttons = append(buttons, ui.Switch(game.Info().Title, !slices.Contains(switches.Off, game.Info().Name), "game", i))
	}
	s.Grid(2, buttons...)
	return s
}
