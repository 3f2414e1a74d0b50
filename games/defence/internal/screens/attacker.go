package screens

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// squadsText names a wave's squads, the first in front.
func squadsText(squads []rules.Unit, shield rules.Mark) games.Text {
	words := make([]games.Text, len(squads))
	for i, unit := range squads {
		words[i] = names.Units[unit].Word()
		if i == shield.Index() {
			words[i] = games.T("defence.attack.shielded").With("unit", words[i])
		}
	}
	return games.Join(", ", words...)
}

// lineUp tells the wave so far, with the cards that will follow by themselves, and its road if there are two.
func (v *view) lineUp() games.Text {
	var line, road games.Text
	if squads := slices.Concat(v.now.Battle.Squads, v.now.Followers()); len(squads) > 0 {
		line = games.T("defence.attack.wave").With("squads", squadsText(squads, v.now.Battle.Casts[rules.Shield]))
	}
	if board := v.now.Board(); len(board.Roads) > 1 {
		road = roadName(board, v.now.Battle.Road)
	}
	return games.Join(" ", line, road)
}

var (
	arrows   = [rules.Ways]string{rules.Up: "⬆️", rules.Right: "➡️", rules.Down: "⬇️", rules.Left: "⬅️"}
	wayNames = [rules.Ways]string{rules.Up: "up", rules.Right: "right", rules.Down: "down", rules.Left: "left"}
)

// roadName tells two roads apart by the way that each takes where they part.
func roadName(board *rules.Board, road int) games.Text {
	own, other, fork := board.Roads[road], board.Roads[1-road], 1
	for fork < min(len(own), len(other))-1 && own[fork] == other[fork] {
		fork++
	}
	return games.T("defence.attack.way." + wayNames[own[fork-1].WayTo(own[fork])])
}

func (v *view) attackerScreen() games.Screen {
	screen, s := v.overview(), &v.now
	turn := games.T("defence.attack.opening")
	if !s.Opening() {
		turn = games.T("defence.attack.turn")
		screen.FieldRow(v.budgetField())
	}
	screen.FieldRow(ui.Unpictured(v.baseField(), v.mightField())...)
	screen.FieldRow(ui.Unpictured(v.handField())...)
	if len(s.Battle.Squads) == 0 {
		screen.Say(names.ShotLine(s.Strip))
	}
	screen.Say(games.Join(" ", turn, v.clock()), v.lineUp(), v.plans(), v.hintLine())
	screen.Grid(3, v.squadButtons()...)
	if !s.Opening() {
		screen.Row(v.spellsButton(), v.sprintButton())
	}
	var steer games.Button
	if len(s.Board().Roads) > 1 {
		steer = v.move(games.T("defence.button.steer"), rules.Steer, 1-s.Battle.Road, 0)
	}
	screen.Row(v.undoButton(), steer, v.launchButton())
	return screen
}

func (v *view) squadButtons() (buttons []games.Button) {
	for _, unit := range rules.Marching {
		// A card that has run out keeps its button, so that fast taps do not land on a button that has moved.
		if v.now.Hand[unit] == 0 && !slices.Contains(v.now.Battle.Squads, unit) {
			continue
		}
		label := names.Units[unit].Name()
		if v.now.Hand[unit] == 0 {
			label = games.Join(" ", label, games.Sym("✓"))
		} else if !v.now.Opening() { // three of these fill a phone's row, so the emoji has no space after it
			label = games.Join("", games.Sym(names.Units[unit].Icon), names.Units[unit].Word())
			label = games.Join(" · ", label, games.Num(rules.Units[unit].Cost))
		}
		buttons = append(buttons, v.move(label, rules.Send, int(unit), 0))
	}
	return buttons
}

// spellsButton leads to the shot until that is taken, and then to the spells that can be cast.
func (v *view) spellsButton() games.Button {
	button := v.goTo(games.T("defence.button.shot"), route.ShotPlace, 0)
	if castable := v.castButtons(); v.now.Strip.Shot != nil && len(castable) == 1 {
		button = castable[0]
	} else if v.now.Strip.Shot != nil {
		button.Label = games.T("defence.button.spells")
		button = button.OffIf(len(castable) == 0, games.Text{})
	}
	return stressedIf(button, v.hinted(rules.Aim, rules.Cast))
}

func (v *view) sprintButton() games.Button {
	if v.now.Battle.Sprint {
		return v.move(games.T("defence.button.walk"), rules.Sprint, 0, 0)
	}
	return v.move(games.T("defence.button.sprint"), rules.Sprint, 1, 0)
}

func (v *view) launchButton() games.Button {
	s, launch := &v.now, v.move(games.T("defence.button.launch"), rules.End, 0, 0)
	switch {
	case len(s.Battle.Squads) == 0 && s.Last != nil:
		launch = route.Again.Do(games.T("defence.button.again"), v.turn()).EndsScene()
	case s.Owed() > 0:
		return launch.Off(games.T("defence.greyed.owed").N("missing", s.Owed()))
	}
	return stressedIf(launch, v.hint == nil || v.hinted(rules.End))
}

// plans tells the wave's pace and spells, if it has any. A shield is told with its squad.
func (v *view) plans() games.Text {
	b := &v.now.Battle
	var plans []games.Text
	if b.Sprint {
		plans = append(plans, games.T("defence.plan.sprint").N("percent", rules.SprintPercent))
	}
	if pad := b.Casts[rules.Blast].Index(); pad >= 0 {
		plans = append(plans, games.T("defence.plan.bolt").With("pad", games.Sym(art.Letter(pad))))
	}
	if post := b.Casts[rules.Heal].Index(); post >= 0 {
		plans = append(plans, games.T("defence.plan.heal").N("post", post+1))
	}
	return games.Join(" ", plans...)
}
