package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

var helpPages = []string{"flight", "battle", "ships", "mods", "bosses", "score"}

func helpScreen(page int) (screen games.Screen, err error) {
	if page < 0 || page >= len(helpPages) {
		return screen, games.ErrOutdated
	}
	screen.Title = games.T("outvaders.help.page."+helpPages[page]).
		N("jumps", rules.Columns).N("repair", rules.VictoryRepair).N("die", rules.ScrapPerDie).N("dice", rules.MaxDice).
		N("turns", rules.TurnsPerMultiplier).N("slots", rules.ModSlots).N("crowd", rules.Crowd).N("markup", int(rules.TorpedoMarkup)).
		N("beacon", rules.BeaconPoints).N("gate", rules.GatePoints).N("ship", rules.ShipPoints).N("credit", rules.CreditPoints).
		N("turn", rules.TurnPoints).N("sectors", rules.Sectors).N("percent", rules.SectorPercent)
	switch helpPages[page] {
	case "ships":
		for _, kind := range rules.Kinds {
			ship := rules.NewShip(kind, false)
			tiers := games.T("outvaders.help.tiers").With("ship", kindLabel(kind)).With("first", statsText(kind, false)).With("second", statsText(kind, true))
			screen.Say(tiers, passive(kind), special(kind, ship.Stats().Power))
		}
	case "mods":
		for item := rules.ATK; item <= rules.NEW; item++ {
			screen.Say(priced(itemLine(item), new(rules.Run).Price(item)))
		}
	case "bosses":
		for _, boss := range rules.Bosses {
			screen.Say(games.Gap(), games.T("outvaders.help.boss").With("boss", kindLabel(boss)).
				N("health", rules.NewShip(boss, false).Health).N("period", boss.Period()).With("trick", trick(boss)))
		}
	}
	screen.Grid(3, ui.Tabs(helpPages, page, func(name string) games.Text { return games.T("outvaders.help.tab." + name) })...)
	screen.Row(ui.HelpExits()...)
	return screen, nil
}
