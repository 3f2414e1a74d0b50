package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

var helpPages = []string{"flight", "battle", "ships", "mods", "score"}

// helpScreen shows the page that is nearest to the one asked for.
func (*save) helpScreen(_ games.Reader, page int) (screen games.Screen, err error) {
	page = min(max(page, 0), len(helpPages)-1)
	screen.Title = games.T("outvaders.help.page."+helpPages[page]).
		N("jumps", rules.Columns).N("repair", rules.VictoryRepair).N("die", rules.ScrapPerDie).N("dice", rules.MaxDice).
		N("turns", rules.TurnsPerMultiplier).N("slots", rules.ModSlots).N("crowd", rules.Crowd).N("markup", int(rules.TorpedoMarkup)).
		N("beacon", rules.BeaconPoints).N("gate", rules.GatePoints).N("ship", rules.ShipPoints).N("credit", rules.CreditPoints).
		N("turn", rules.TurnPoints).N("sectors", rules.Sectors).N("percent", rules.SectorPercent)
	switch helpPages[page] {
	case "ships":
		addShips(&screen)
	case "mods":
		for _, mod := range rules.Mods {
			screen.Say(itemLine(mod))
		}
	}
	screen.Grid(3, ui.Tabs(helpPages, page, func(name string) games.Text { return games.T("outvaders.help.tab." + name) })...)
	screen.Row(ui.HelpExits()...)
	return screen, nil
}

// addShips says what each kind of ship does, and leaves its numbers to the picture.
func addShips(screen *games.Screen) {
	screen.Picture = hullsPicture()
	for _, kind := range rules.Kinds {
		tiers := games.Unpictured(games.Join(" → ", statsText(kind, false), statsText(kind, true)))
		does := games.Join(" ", passive(kind), special(kind, new(rules.NewShip(kind, false)).Stats().Power))
		screen.Say(games.Join(". ", games.Bold(kindName(kind)), games.Join("\n", tiers, does)))
	}
}
