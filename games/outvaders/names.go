package outvaders

import (
	"strings"

	"gatehouse/games"
	"gatehouse/games/outvaders/internal/rules"
)

var (
	kinds = [...]struct{ id, emoji string }{
		rules.Interceptor: {"interceptor", "🚀"}, rules.Bomber: {"bomber", "✈️"}, rules.Destroyer: {"destroyer", "🚢"},
		rules.Support: {"support", "🔧"}, rules.Fighter: {"fighter", "🛩️"}, rules.Dreadnought: {"dreadnought", "👾"},
		rules.Carrier: {"carrier", "👾"}, rules.Hunter: {"hunter", "👾"},
	}
	keycaps = [rules.MaxShips]string{"1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣"}
)

func kindName(kind rules.Kind) games.Text {
	if kind == 0 {
		return games.Text{}
	}
	return games.T("outvaders.kind." + kinds[kind].id)
}

func skulls(level int) string { return strings.Repeat("💀", rules.Skulls(level)) }

func itemID(item rules.Item) string { return strings.ToLower(item.String()) }

func itemName(item rules.Item) games.Text { return games.T("outvaders.ware." + itemID(item)) }

// itemEffect says what an item does.
func itemEffect(item rules.Item) games.Text {
	return games.T("outvaders.item."+itemID(item)).N("attack", rules.AttackMod).N("health", rules.HealthMod)
}

func itemLine(item rules.Item) games.Text {
	return games.Join(" — ", games.Bold(itemName(item)), itemEffect(item))
}

// shipLine is a ship's place, name, health, attack and mods.
func shipLine(place int, ship rules.Ship) games.Text {
	stats := ship.Stats()
	parts := append(make([]games.Text, 0, 6), games.Sym(keycaps[place]), games.Sym(kinds[ship.Kind].emoji), kindName(ship.Kind))
	if ship.Tier2 {
		parts = append(parts, games.Sym("II"))
	}
	parts = append(parts, games.T("outvaders.ship").N("health", ship.Health).N("max", stats.Health).N("attack", stats.Attack))
	for _, mod := range ship.Mods {
		if mod != 0 {
			parts = append(parts, itemName(mod))
		}
	}
	if ship.Guarding {
		parts = append(parts, games.T("outvaders.guarding"))
	}
	return games.Join(" ", parts...)
}

func wingLines(wing rules.Wing) games.Text {
	lines := make([]games.Text, len(wing))
	for i, ship := range wing {
		lines[i] = shipLine(i, ship)
	}
	return games.Join("\n", lines...)
}

// shipButton is a ship's label where two stand in a row.
func shipButton(place int, ship rules.Ship) games.Text {
	return games.Join(" ", games.Sym(keycaps[place]), kindName(ship.Kind))
}

// statsText is the numbers of a new ship of a kind.
func statsText(kind rules.Kind, tier2 bool) games.Text {
	ship := rules.NewShip(kind, tier2)
	stats := ship.Stats()
	return games.T("outvaders.help.stats").N("attack", stats.Attack).N("health", stats.Health).N("power", stats.Power)
}

// passive says what a kind does by itself, and which kind it beats.
func passive(kind rules.Kind) games.Text { return games.T("outvaders.passive." + kinds[kind].id) }

// special says what a kind's special action does, at a given power.
func special(kind rules.Kind, power int) games.Text {
	return games.T("outvaders.special."+kinds[kind].id).N("power", power)
}

// trick says what a boss does, and how often.
func trick(boss rules.Kind) games.Text {
	return games.T("outvaders.trick."+kinds[boss].id).N("damage", rules.VolleyDamage)
}
