package defence

import (
	"fmt"
	"image"
	"strings"

	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
)

func signed(n int) string {
	if n == 0 {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1)
}

func shotLine(strip rules.Strip) games.Text {
	shot, id := strip.Shot, "defence.shot.miss"
	if shot == nil {
		return games.Text{}
	}
	if shot.Hit {
		id = "defence.shot.hit"
	}
	return games.T(id).N("aim", strip.Aimed+1).With("drift", games.Sym(signed(shot.Drift))).With("spell", spellLabels[shot.Spell].name())
}

func (v *view) shotScreen(int) (screen games.Screen, err error) {
	strip, look := v.now.Strip, v.p.Look
	var zones, numbers, drifts []string
	var buttons []games.Button
	surest, surestOdds := 0, 0
	for cell := range rules.StripCells {
		zone := "🟦"
		if spell, zoned := strip.Zone(cell); zoned {
			zone = spellLabels[spell].icon
		}
		number := "🔟"
		if cell+1 < rules.StripCells {
			number = keycap(cell)
		}
		zones, numbers = append(zones, zone), append(numbers, number)
		odds, likeliest, best := strip.Odds(cell), "·", 0
		for _, spell := range []rules.Spell{rules.Blast, rules.Shield, rules.Heal} { // a tie shows the rarest
			if odds[spell] > best {
				likeliest, best = spellLabels[spell].icon, odds[spell]
			}
		}
		if best > surestOdds {
			surest, surestOdds = cell, best
		}
		buttons = append(buttons, v.move(games.Sym(fmt.Sprintf("%d%s%d%%", cell+1, likeliest, 100*best/len(strip.Deck))), rules.Aim, cell))
	}
	buttons[surest].Stressed = true
	for _, drift := range strip.Deck {
		drifts = append(drifts, signed(drift))
	}
	screen.Say(games.T("defence.shot.title").With("drifts", games.Sym(strings.Join(drifts, " "))),
		games.Unpictured(games.Sym(strings.Join(zones, "")+"\n"+strings.Join(numbers, ""))))
	for _, label := range spellLabels {
		screen.Say(spellText(label))
	}
	screen.Say(games.Gap(), games.T("defence.shot.pick"), v.clock())
	screen.Grid(games.MaxColumns, buttons...)
	screen.Picture.Paint = func([]string) *image.Paletted { return look.Shot(strip) }
	return screen, nil
}

// autoShotText is the toast for a shot taken as part of a launch, since no screen shows that shot.
func autoShotText(now rules.State, moves []rules.Move) games.Text {
	for _, move := range moves[:len(moves)-1] {
		if move.Act == rules.Aim && now.Apply(rules.Attacker, move) == nil {
			return shotLine(now.Strip)
		}
	}
	return games.Text{}
}
