package outvaders

import (
	"errors"
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
)

func stationScreen(r flight) (screen games.Screen) {
	screen.Picture.Paint = func([]string) *image.Paletted { return art.Station(r) }
	name, perk := games.T("outvaders.station.name"), games.Text{}
	if r.Trade != 0 {
		name, perk = tradeName(r.Trade), tradePerk(r.Trade)
	}
	screen.Title = games.T("outvaders.trade.title").With("name", name).N("credits", int(r.Credits))
	screen.Say(perk, news(r))
	screen.FieldRow(healthField(r.Wing()))
	var mods, services []games.Button
	var dear, needless []games.Text
	advised := advisedBuy(r)
	for _, item := range slices.Concat([]rules.Item{rules.HEAL, rules.UPG, rules.NEW}, r.Stock) {
		label := priced(itemCode(item), r.Price(item))
		button := games.Do(label, pick, int(item)).Repeatable()
		if item == rules.HEAL {
			button = games.Do(label, buy, int(item))
		}
		err := r.CanBuy(item)
		if _, short := errors.AsType[rules.Shortfall](err); short {
			dear = append(dear, itemCode(item))
		} else if err != nil {
			needless = append(needless, itemCode(item))
		}
		button = button.OffIf(err != nil, games.Text{})
		button.Stressed = item == advised
		screen.Say(itemLine(item))
		if item.IsMod() {
			mods = append(mods, button)
		} else {
			services = append(services, button)
		}
	}
	screen.Say(itemList("outvaders.station.dear", dear), itemList("outvaders.station.needless", needless))
	screen.Row(services...)
	screen.Row(mods...)
	leave := games.Do(games.T("outvaders.button.undock"), undock).Repeatable()
	leave.Stressed = advised == 0
	screen.Row(leave)
	return screen
}

// advisedBuy returns the service that a wing should not fly on without, or 0.
func advisedBuy(r flight) rules.Item {
	for _, item := range [...]rules.Item{rules.NEW, rules.UPG} {
		if r.CanBuy(item) == nil {
			return item
		}
	}
	return 0
}

// itemList words a message about some items, or nothing if there are none.
func itemList(id string, codes []games.Text) games.Text {
	if len(codes) == 0 {
		return games.Text{}
	}
	return games.T(id).With("items", games.Join(" ", codes...))
}

func giftScreen(r flight) (screen games.Screen) {
	screen.Picture = wingPicture(r)
	screen.Say(news(r))
	if choice := r.Gifts[0]; len(choice) == 1 {
		offer(&screen, r, choice[0])
	} else {
		screen.Title = games.T("outvaders.gift.choose")
		var items []games.Button
		for _, item := range choice {
			screen.Say(itemLine(item))
			items = append(items, games.Go(itemCode(item), games.At("equip", int(item))))
		}
		screen.Row(items...)
	}
	screen.Row(games.Do(games.T("outvaders.button.scrap").N("refund", int(rules.ScrapRefund)), scrap))
	return screen
}

// equipVerb returns the verb that puts an item on a ship now, or "" if the item is not on offer.
func equipVerb(r flight, item rules.Item) games.Verb {
	switch {
	case r.Phase == rules.Fitting && slices.Contains(r.Gifts[0], item):
		return fit
	case item != rules.HEAL && r.CanBuy(item) == nil:
		return buy
	}
	return ""
}

// offer asks which ship gets an item.
func offer(screen *games.Screen, r flight, item rules.Item) {
	screen.Title = games.Join(" ", games.Sym("🎁"), itemLine(item))
	screen.Say(games.Unpictured(wingLines(r.Wing())))
	if !r.Wing().Takes(item) {
		screen.Say(games.T("outvaders.gift.useless"))
		return
	}
	screen.Say(games.T("outvaders.gift.which").With("item", itemCode(item)))
	var ships []games.Button
	for i, ship := range r.Wing() {
		switch {
		case !ship.Takes(item):
			ships = append(ships, games.Go(shipButton(i, ship), games.Place{}).Off(games.T("outvaders.greyed.has")))
		case item == rules.UPG || ship.FreeSlot() >= 0:
			button := games.Do(shipButton(i, ship), equipVerb(r, item), int(item), i, max(ship.FreeSlot(), 0))
			button.Repeats = button.Verb == fit // a gift costs nothing
			ships = append(ships, button)
		default:
			ships = append(ships, games.Go(games.Join(" ", shipButton(i, ship), games.Sym("🔀")), games.At("swap", int(item), i)))
		}
	}
	if slices.ContainsFunc(ships, func(b games.Button) bool { return b.Place.Name == "swap" }) {
		screen.Say(games.T("outvaders.gift.full"))
	}
	screen.Grid(2, ships...)
}

func equipScreen(r flight, item rules.Item) (screen games.Screen, err error) {
	if equipVerb(r, item) == "" {
		return screen, games.ErrOutdated
	}
	screen.Picture = wingPicture(r)
	if item == rules.NEW {
		screen.Title = games.T("outvaders.station.shipyard")
		var hulls []games.Button
		for _, kind := range rules.Kinds {
			screen.Say(games.Join(" ", games.Bold(kindLabel(kind)), statsText(kind, false)), passive(kind))
			hulls = append(hulls, games.Do(kindLabel(kind), buy, int(item), int(kind)))
		}
		screen.Grid(2, hulls...)
	} else {
		offer(&screen, r, item)
	}
	if r.Phase == rules.Docked {
		screen.Say(games.T("outvaders.station.price").N("price", int(r.Price(item))).N("credits", int(r.Credits)))
	}
	screen.Row(ui.Back(games.Place{}))
	return screen, nil
}

func swapScreen(r flight, item rules.Item, place int) (screen games.Screen, err error) {
	if equipVerb(r, item) == "" || !item.IsMod() || place < 0 || place >= len(r.Wing()) || r.Wing()[place].FreeSlot() >= 0 {
		return screen, games.ErrOutdated
	}
	ship := r.Wing()[place]
	screen.Picture = wingPicture(r)
	screen.Title = shipLine(place, ship)
	screen.Say(games.T("outvaders.gift.swap"), games.Gap(), games.Join(" ", games.Sym("🎁"), itemLine(item)))
	var slots []games.Button
	for slot, mod := range ship.Mods {
		screen.Say(itemLine(mod))
		slots = append(slots, games.Do(games.Join(" → ", itemCode(mod), itemCode(item)), equipVerb(r, item), int(item), place, slot).Danger())
	}
	screen.Row(slots...)
	screen.Row(ui.Back(games.At("equip", int(item))))
	return screen, nil
}
