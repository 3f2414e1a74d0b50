package screens

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/rules"
)

func headings(ids ...string) (all [art.SheetColumns]games.Text) {
	for i, id := range ids {
		all[i] = games.T("defence.help.column." + id)
	}
	return all
}

var armsHeadings = headings("price", "health", "damage", "period", "range")

func describe(screen *games.Screen, l names.Label) {
	screen.Say(games.Join(" — ", games.Bold(l.Name()), l.About()))
}

// arms says a tower's or a troop's numbers in the text form, and returns them for the picture.
func arms(screen *games.Screen, price rules.Gold, health int, w rules.Weapon) [art.SheetColumns]int {
	line := games.T("defence.help.tier").N("price", int(price)).N("health", health)
	screen.Say(games.Unpictured(line.With("weapon", names.WeaponText(w))))
	return [...]int{int(price), health, w.Damage, w.Period, w.Range}
}

func towerSheet(screen *games.Screen, look art.Look) {
	var rows []art.SheetRow
	for tier := rules.Archers1; int(tier) < len(rules.Tiers); tier++ {
		stats := rules.Tiers[tier]
		if stats.Level == 1 {
			describe(screen, names.Models[stats.Model])
		}
		numbers := arms(screen, stats.Price, stats.Health, stats.Weapon)
		rows = append(rows, art.SheetRow{Sprite: art.TowerSprite(stats.Model), Name: names.Tier(tier), Numbers: numbers})
	}
	screen.Picture = look.Sheet(armsHeadings, rows)
}

func troopSheet(screen *games.Screen, look art.Look) {
	var rows []art.SheetRow
	for card := rules.SoldiersCard; card < rules.CardKinds; card++ {
		stats := rules.Cards[card]
		if card == rules.HeroCard {
			stats.Price = rules.HeroPrice
		}
		describe(screen, names.Cards[card])
		numbers := arms(screen, stats.Price, stats.Health, stats.Weapon)
		rows = append(rows, art.SheetRow{Sprite: art.TroopSprite(card), Name: names.Cards[card].Word(), Numbers: numbers})
	}
	screen.Picture = look.Sheet(armsHeadings, rows)
}

func fishSheet(screen *games.Screen, look art.Look) {
	var rows []art.SheetRow
	for unit, stats := range rules.Units {
		describe(screen, names.Units[unit])
		line := games.T("defence.help.unit").N("cost", stats.Cost).N("squad", stats.Squad).N("health", stats.Health)
		screen.Say(games.Unpictured(line.N("hit", stats.Hit).N("breach", stats.Breach)))
		rows = append(rows, art.SheetRow{
			Sprite: art.FishSprite(rules.Unit(unit)), Name: names.Units[unit].Word(),
			Numbers: [...]int{stats.Cost, stats.Squad, stats.Health, stats.Hit, stats.Breach},
		})
	}
	screen.Picture = look.Sheet(headings("price", "squad", "health", "hit", "breach"), rows)
}
