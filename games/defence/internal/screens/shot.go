package screens

import (
	"fmt"
	"image"
	"strings"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
)

func signed(n int) string {
	if n == 0 {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1)
}

func spellText(l names.Label) games.Text {
	return games.Join(": ", games.Bold(l.Name()), l.About().N("percent", rules.HealPercent))
}

// shotScreen offers the shot while that is not taken, and the spells that are held.
func (v *view) shotScreen(int) (screen games.Screen, err error) {
	strip, look := v.now.Strip, v.p.Look
	if strip.Shot == nil {
		screen.Say(games.T("defence.shot.title"), games.Unpictured(stripText(strip)))
		screen.Grid(2, v.aimButtons()...)
		screen.Picture.Labels = []games.Text{games.T("defence.caption.drifts")}
		screen.Picture.Paint = func(words []string) *image.Paletted { return look.Shot(strip, words[0]) }
	} else {
		screen.Say(games.T("defence.shot.held"))
		showBoard(&screen, v.scene())
	}
	for spell, label := range names.Spells {
		if strip.Shot == nil || v.now.Spells[spell] > 0 {
			screen.Say(spellText(label))
		}
	}
	screen.Say(v.clock())
	screen.Grid(2, v.castButtons()...)
	return screen, nil
}

// aimButtons offers the best aim at each zone, with its chance. Once a zone is gone, a miss is offered too, which grows it.
func (v *view) aimButtons() (buttons []games.Button) {
	strip, gone, surest := v.now.Strip, false, 0
	aimAt := func(name games.Text, cell, drifts int) games.Button {
		label := games.T("defence.shot.aim").With("spell", name).N("chance", 100*drifts/len(strip.Deck))
		return v.move(label, rules.Aim, cell, 0).OffIf(drifts == 0, games.Text{})
	}
	var hits [rules.SpellKinds]int
	for spell, label := range names.Spells {
		cell, n := strip.BestAim(rules.Spell(spell))
		buttons, hits[spell], gone = append(buttons, aimAt(label.Name(), cell, n)), n, gone || n == 0
		if n > hits[surest] {
			surest = spell
		}
	}
	if gone {
		cell, misses := strip.WidestAim()
		buttons = append(buttons, aimAt(games.T("defence.shot.wide"), cell, misses))
	}
	if v.hint == nil {
		buttons[surest] = stressedIf(buttons[surest], true)
	}
	return buttons
}

// stripText is the text form of the shot's picture.
func stripText(strip rules.Strip) games.Text {
	var zones, drifts []string
	for cell := range rules.StripCells {
		zone := "🟦"
		if spell, zoned := strip.Zone(cell); zoned {
			zone = names.Spells[spell].Icon
		}
		zones = append(zones, zone)
	}
	for _, drift := range strip.Deck {
		drifts = append(drifts, signed(drift))
	}
	deck := games.T("defence.shot.drifts").With("drifts", games.Sym(strings.Join(drifts, " ")))
	return games.Join("\n", games.Sym(strings.Join(zones, "")), deck)
}

// castButtons leads to each spell that is held and not yet cast in this turn.
func (v *view) castButtons() (buttons []games.Button) {
	for spell, held := range v.now.Spells {
		if held > 0 && v.now.Battle.Casts[spell] == 0 {
			button := v.goTo(games.T("defence.button.cast."+names.Spells[spell].ID), route.CastPlace, spell)
			buttons = append(buttons, stressedIf(button, v.hinted(rules.Cast) && v.hint.A == spell))
		}
	}
	return buttons
}

func (v *view) castScreen(choice int) (screen games.Screen, err error) {
	spell := rules.Spell(choice)
	if spell < 0 || spell >= rules.SpellKinds {
		return screen, games.ErrOutdated
	}
	screen = v.step(spellText(names.Spells[spell]), games.T("defence.cast."+names.Spells[spell].ID))
	cast := func(label games.Text, target int) games.Button { return v.move(label, rules.Cast, choice, target) }
	var targets []games.Button
	switch spell {
	case rules.Heal:
		v.postButtons(&screen, cast)
	case rules.Blast:
		for pad, t := range v.now.Battle.Towers {
			if t.Health > 0 {
				label := art.Letter(pad) + names.Models[t.Stats().Model].Icon + strings.Repeat("I", t.Stats().Level)
				targets = append(targets, thumbed(cast(games.Sym(label), pad)))
			}
		}
		screen.Grid(games.MaxColumns, targets...)
	default:
		for squad, unit := range v.now.Battle.Squads {
			targets = append(targets, thumbed(cast(games.Join(". ", games.Num(squad+1), names.Units[unit].Word()), squad)))
		}
		screen.Grid(3, targets...)
	}
	return screen, nil
}
