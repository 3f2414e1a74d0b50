package admin

import (
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

func switchActions() []action {
	return []action{
		{
			verb: "maintenance", run: setMaintenance, button: func(_ menu.World, a buttonArgs) string { return stateWord(a.Subject <= 0) },
		},
		{
			verb: "game", run: switchGame,
			button: func(d menu.World, a buttonArgs) string { return gameAt(d, a.Subject) + " " + stateWord(a.Choice <= 0) },
		},
	}
}

func stateWord(on bool) string {
	if on {
		return "on"
	}
	return "off"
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
	undo := menu.Undo{Verb: o.verb, Words: stateWord(switches.Maintenance), Subject: "maintenance"}
	switches.SetMaintenance(on, o.Now())
	if !on {
		done = games.T("admin.switches.opened")
	}
	menu.SwitchesRecord.Put(o, switches)
	return result{done: done, show: games.At("switches"), undo: undo}, err
}

func switchGame(o order) (result, error) {
	name, state := cutWord(o.words)
	game, err := gameNamed(o, name)
	if err != nil {
		return result{}, err
	}
	on, err := readState(state)
	switches, done := menu.SwitchesRecord.Value(o), games.T("admin.switches.off")
	before := stateWord(!slices.Contains(switches.Off, game.Info().Name))
	undo := menu.Undo{Verb: o.verb, Words: name + " " + before, Subject: game.Info().Name}
	switches.Off = menu.Toggled(switches.Off, game.Info().Name, !on)
	if on {
		switches.Resumed, done = o.Now(), games.T("admin.switches.on")
	}
	menu.SwitchesRecord.Put(o, switches)
	return result{done: done.With("game", game.Info().Title), show: games.At("switches"), undo: undo}, err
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
