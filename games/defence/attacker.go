package defence

import (
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// squadsText lists a wave's squads, the first in front.
func squadsText(o rules.Orders) games.Text {
	squads := make([]string, len(o.Squads))
	for i, unit := range o.Squads {
		squads[i] = unitLabels[unit].icon
		if i == o.Casts[rules.Shield].Index() {
			squads[i] += spellLabels[rules.Shield].icon
		}
	}
	if len(squads) == 0 {
		return games.Sym("—")
	}
	return games.Sym(strings.Join(squads, " "))
}

// lineUp lists the wave so far, and in brackets the cards that will follow by themselves.
func (v *view) lineUp() games.Text {
	var sent, followers games.Text
	rest := v.now.Followers()
	if len(rest) == 0 && len(v.now.Battle.Squads) == 0 {
		return games.Text{}
	}
	if len(rest) > 0 {
		followers = games.Join("", games.Sym("("), squadsText(rules.Orders{Squads: rest}), games.Sym(")"))
	}
	if len(v.now.Battle.Squads) > 0 {
		sent = squadsText(v.now.Battle.Orders)
	}
	return games.T("defence.attack.wave").With("squads", games.Join(" ", sent, followers))
}

// roadName tells two roads apart by the way that each takes where they part.
func roadName(board *rules.Board, road int) games.Text {
	own, other, fork := board.Roads[road], board.Roads[1-road], 1
	for fork < min(len(own), len(other))-1 && own[fork] == other[fork] {
		fork++
	}
	arrow := [rules.Ways]string{rules.Up: "⬆️", rules.Right: "➡️", rules.Down: "⬇️", rules.Left: "⬅️"}[own[fork-1].WayTo(own[fork])]
	return games.T("defence.attack.road").With("arrow", games.Sym(arrow)).N("cells", len(own))
}

func (v *view) attackerScreen() games.Screen {
	screen, s := v.overview(), &v.now
	turn := games.T("defence.attack.opening")
	if !s.Opening() {
		turn = games.T("defence.attack.turn")
		screen.FieldRow(v.budgetField(), v.mightField())
	}
	screen.FieldRow(ui.Unpictured(v.baseField())...)
	if hand := v.handField(); v.reporting() { // the buttons show the cards, and their names can wait
		screen.FieldRow(ui.Unpictured(hand)...)
	} else {
		screen.FieldRow(hand)
	}
	screen.Say(games.Join(" ", turn, v.clock()))
	var cards, extras []games.Button
	for _, unit := range rules.Marching {
		// A card that has run out keeps its button, so that fast taps do not land on a button that has moved.
		if s.Hand[unit] > 0 || slices.Contains(s.Battle.Squads, unit) {
			label := games.Sym(unitLabels[unit].icon + "×" + strconv.Itoa(s.Hand[unit]))
			if !s.Opening() {
				label = games.T("defence.attack.card").With("unit", label).N("cost", rules.Units[unit].Cost)
			}
			cards = append(cards, v.move(label, rules.Send, int(unit)))
		}
	}
	screen.Grid(3, cards...)
	var road games.Text
	if board := s.Board(); len(board.Roads) > 1 {
		road = roadName(board, s.Battle.Road)
		extras = append(extras, v.move(games.T("defence.button.steer"), rules.Steer, 1-s.Battle.Road))
	}
	screen.Say(games.Join(" · ", v.lineUp(), road), shotLine(s.Strip), v.castLines())
	if s.Strip.Shot == nil {
		screen.Say(v.hint("attack" + strconv.Itoa(s.Wave)))
	}
	if !s.Opening() {
		extras = append(extras, v.goTo(games.T("defence.button.shot"), "shot").OffIf(s.Strip.Shot != nil, games.Text{}))
	}
	var spells []games.Button
	for spell, held := range s.Spells {
		if held > 0 || s.Battle.Casts[spell] != 0 {
			spells = append(spells, v.goTo(spellLabels[spell].name(), "cast", spell).OffIf(s.Battle.Casts[spell] != 0, games.Text{}))
		}
	}
	for i := range spells {
		if len(extras)+len(spells) > 3 { // their names would not fit the row
			spells[i].Label = games.Sym(spellLabels[spells[i].Place.Args[2]].icon)
		}
	}
	screen.Row(slices.Concat(extras, spells)...)
	launch := v.move(games.T("defence.button.launch"), rules.End)
	switch {
	case len(s.Battle.Squads) == 0 && s.Last != nil:
		launch = v.do(games.T("defence.button.again"), again).EndsScene().Primary()
	case s.Owed() > 0:
		launch.Label = games.T("defence.button.owed").N("missing", s.Owed())
		launch = launch.Off(games.Text{})
	default:
		launch = launch.Primary()
	}
	screen.Row(v.undoButton(), launch)
	return screen
}

func (v *view) castLines() games.Text {
	var casts []games.Text
	if pad := v.now.Battle.Casts[rules.Blast].Index(); pad >= 0 {
		casts = append(casts, games.Join(" → ", spellLabels[rules.Blast].name(), padLabel(pad, v.now.Battle.Towers[pad])))
	}
	if post := v.now.Battle.Casts[rules.Heal].Index(); post >= 0 {
		casts = append(casts, games.Join(" → ", spellLabels[rules.Heal].name(), games.Sym(keycap(post))))
	}
	return games.Join(" · ", casts...)
}

func spellText(l label) games.Text {
	return games.Join(": ", games.Bold(l.name()), l.about().N("percent", rules.HealPercent))
}

func (v *view) castScreen(choice int) (screen games.Screen, err error) {
	spell := rules.Spell(choice)
	if spell < 0 || spell >= rules.SpellKinds {
		return screen, games.ErrOutdated
	}
	cast := func(label games.Text, target int) games.Button { return v.move(label, rules.Cast, choice, target) }
	var targets []games.Button
	switch spell {
	case rules.Heal:
		targets = v.postButtons(cast)
	case rules.Blast:
		for pad, t := range v.now.Battle.Towers {
			if t.Health > 0 {
				targets = append(targets, cast(games.Sym(art.Letter(pad)+modelLabels[t.Stats().Model].icon+strings.Repeat("I", t.Stats().Level)), pad))
			}
		}
	default:
		for squad, unit := range v.now.Battle.Squads {
			targets = append(targets, cast(games.Sym(strconv.Itoa(squad+1)+" "+unitLabels[unit].icon), squad))
		}
	}
	screen = v.step(spellText(spellLabels[spell]), games.T("defence.cast."+spellLabels[spell].id))
	screen.Grid(games.MaxColumns, targets...)
	return screen, nil
}
