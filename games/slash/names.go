package slash

import (
	"strings"

	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
)

var (
	moveIDs = [...]string{
		rules.Cut: "cut", rules.Backcut: "backcut", rules.Cross: "cross", rules.Uppercut: "uppercut", rules.Whirl: "whirl",
		rules.Pommel: "pommel", rules.Flurry: "flurry", rules.Smash: "smash", rules.Crush: "crush", rules.Batter: "batter",
		rules.Geyser: "geyser", rules.Jab: "jab", rules.Prod: "prod", rules.Short: "short", rules.Chase: "chase", rules.Rend: "rend",
		rules.Breaker: "breaker", rules.Thunder: "thunder", rules.Swoop: "swoop", rules.Spin: "spin", rules.Comet: "comet",
		rules.Slam: "slam", rules.Pierce: "pierce", rules.Rush: "rush", rules.Backlash: "backlash",
		rules.Bolt: "bolt", rules.Pulse: "pulse", rules.Storm: "storm",
	}
	kinds = [...]struct{ id, emoji string }{
		rules.Scrapper: {"scrapper", "🤖"}, rules.Keg: {"keg", "🛢️"}, rules.Lancer: {"lancer", "💂"}, rules.Wasp: {"wasp", "🐝"},
		rules.Gunner: {"gunner", "🔫"}, rules.Crusher: {"crusher", "🦍"}, rules.Mortar: {"mortar", "☄️"},
		rules.Foreman: {"foreman", "👷"}, rules.Dynamo: {"dynamo", "🔌"}, rules.Dummy: {"dummy", "🧍"},
	}
	upgrades = [...]struct {
		id     string
		amount int
	}{
		rules.Edge:    {"edge", rules.EdgeDamage},
		rules.Weight:  {"weight", rules.WeightDamage},
		rules.Coil:    {"coil", rules.CoilShock},
		rules.Plating: {"plating", rules.PlatingHealth},
		rules.Repair:  {"repair", rules.RepairHealth},
		rules.Leech:   {"leech", rules.LeechHealth},
		rules.Magnet:  {"magnet", rules.MagnetSparks},
		rules.Riposte: {"riposte", rules.RiposteDamage},
		rules.Wings:   {"wings", rules.WingsDamage},
		rules.Surge:   {"surge", rules.SurgePercent},
		rules.Powder:  {"powder", rules.PowderDamage},
		rules.Rubber:  {"rubber", rules.RubberPercent},
		rules.Piston:  {"piston", rules.PistonDamage},
		rules.Bumper:  {"bumper", rules.BumperDamage},
	}
	keycaps = [rules.LaneCells]string{"1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣"}
)

func moveName(m rules.Move) games.Text { return games.T("slash.move." + moveIDs[m]) }

// moveUse says what a finisher or a special is good for.
func moveUse(m rules.Move) games.Text {
	return games.T("slash.use."+moveIDs[m]).N("cells", m.Stats().Knock)
}

// comboName is the name of the combo that a move finishes.
func comboName(finisher rules.Move) games.Text { return games.T("slash.combo." + moveIDs[finisher]) }

// comboKeys is a combo's buttons, with the jump that an air combo starts from.
func comboKeys(combo rules.Combo) games.Text { return keys(new(rules.Fighter).Route(combo)) }

func kindName(k rules.Kind) games.Text { return games.T("slash.kind." + kinds[k].id) }

func kindLabel(k rules.Kind) games.Text {
	return games.Join(" ", games.Sym(kinds[k].emoji), kindName(k))
}

func upgradeName(u rules.Upgrade) games.Text { return games.T("slash.upgrade." + upgrades[u].id) }

func upgradeLine(u rules.Upgrade) games.Text {
	return games.Join(" — ", games.Bold(upgradeName(u)), games.T("slash.gives."+upgrades[u].id).N("n", upgrades[u].amount))
}

func roomName(room int) games.Text {
	if room == rules.Rooms {
		return games.T("slash.room.boss")
	}
	return games.T("slash.room.plain").N("room", room+1).N("rooms", rules.Rooms)
}

// cellRange names a run of cells as the lane numbers them.
func cellRange(cells rules.Cells) games.Text {
	first, last := cells.Ends()
	if first == last {
		return games.Sym(keycaps[first])
	}
	return games.Sym(keycaps[first] + "–" + keycaps[last])
}

// keyEmoji stands for Light and Heavy on their buttons and in combos.
var keyEmoji = map[rules.Input]string{rules.Light: "🗡️", rules.Heavy: "💪"}

// keys names the buttons to tap: Light and Heavy by their emoji, and the others as they are labelled.
func keys(inputs []rules.Input) games.Text {
	var parts []games.Text
	for _, in := range inputs {
		switch {
		case keyEmoji[in] != "":
			parts = append(parts, games.Sym(keyEmoji[in]))
		case in == rules.Jump:
			parts = append(parts, games.T("slash.button.jump"))
		default:
			parts = append(parts, moveName(in.Move()))
		}
	}
	return games.Join(" ", parts...)
}

func kindEmoji(robots []rules.Kind) games.Text {
	var emoji strings.Builder
	for _, k := range robots {
		emoji.WriteString(kinds[k].emoji)
	}
	return games.Sym(emoji.String())
}

// kindLine names a kind and says how it fights. Its emoji belongs to the text form, where the lane is drawn with them.
func kindLine(k rules.Kind) games.Text {
	trait := games.T("slash.trait."+kinds[k].id).N("armour", k.Stats().Armour)
	return games.Join(" ", games.Unpictured(games.Sym(kinds[k].emoji)), games.Bold(kindName(k)), games.Sym("—"), trait)
}
