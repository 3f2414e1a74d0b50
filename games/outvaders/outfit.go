package outvaders

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
)

func stationScreen(r flight) (screen games.Screen) {
	screen.Picture = picture(r, games.Text{}, art.Station)
	screen.Title = games.T("outvaders.trade.title").With("name", tradeName(r.Trade)).N("credits", int(r.Credits))
	if bought := news(r); bought.IsZero() {
		screen.Say(tradePerk(r.Trade))
	} else {
		screen.Say(bought)
	}
	addHealth(&screen, r.Wing())
	screen.Say(games.T("outvaders.station.services"))
	var dear, needless []games.Text
	advised, services := advisedBuy(r), []rules.Item{rules.HEAL, rules.UPG, rules.NEW}
	wares := make([]games.Button, 0, len(services)+len(r.Stock))
	for _, item := range slices.Concat(services, r.Stock) {
		label := games.T("outvaders.station.ware").With("ware", itemName(item)).N("price", int(r.Price(item)))
		button := pick.Do(label, item).Repeatable()
		if item == rules.HEAL {
			button = buy.Do(label, equipArgs{Item: item})
		}
		err := r.CanBuy(item)
		if _, short := errors.AsType[rules.Shortfall](err); short {
			dear = append(dear, itemName(item))
		} else if err != nil {
			needless = append(needless, itemName(item))
		}
		button.Stressed = item == advised
		wares = append(wares, button.OffIf(err != nil, games.Text{}))
		if item.IsMod() {
			screen.Say(itemLine(item))
		}
	}
	screen.Say(games.Join(" ", itemList("outvaders.station.dear", dear), itemList("outvaders.station.needless", needless)))
	screen.Row(wares[:len(services)]...)
	screen.Grid(2, wares[len(services):]...)
	leave := undock.Do(games.T("outvaders.button.undock")).Repeatable()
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
func itemList(id string, names []games.Text) games.Text {
	if len(names) == 0 {
		return games.Text{}
	}
	return games.T(id).With("items", games.Join(", ", names...))
}

func giftScreen(r flight) (screen games.Screen) {
	screen.Picture = wingPicture(r)
	screen.Say(news(r))
	if choice := r.Gifts[0]; len(choice) == 1 {
		offer(&screen, r, fit, choice[0])
	} else {
		screen.Title = games.T("outvaders.gift.choose")
		var items []games.Button
		for _, item := range choice {
			screen.Say(itemLine(item))
			items = append(items, games.Go(itemName(item), equipPlace.At(item)))
		}
		screen.Row(items...)
	}
	screen.Row(scrap.Do(games.T("outvaders.button.scrap").N("refund", int(rules.ScrapRefund))))
	return screen
}

// equipVerb returns the verb that puts an item on a ship now, if the item is on offer.
func equipVerb(r flight, item rules.Item) (verb args.Verb[equipArgs], offered bool) {
	if r.Phase == rules.Fitting {
		return fit, slices.Contains(r.Gifts[0], item)
	}
	return buy, item != rules.HEAL && r.CanBuy(item) == nil
}

// offer asks which ship gets an item.
func offer(screen *games.Screen, r flight, verb args.Verb[equipArgs], item rules.Item) {
	screen.Title = games.Join(" ", games.Sym("🎁"), itemLine(item))
	screen.Say(games.Unpictured(wingLines(r.Wing())))
	if !r.Wing().Takes(item) {
		screen.Say(games.T("outvaders.gift.useless"))
		return
	}
	var ships []games.Button
	var full games.Text
	for i, ship := range r.Wing() {
		label, to := shipButton(i, ship), equipArgs{item, rules.ShipSlot{Ship: i, Slot: max(ship.FreeSlot(), 0)}}
		switch {
		case !ship.Takes(item):
			ships = append(ships, games.Go(label, solo.Current.At()).Off(games.T("outvaders.greyed.has")))
		case item == rules.UPG || ship.FreeSlot() >= 0:
			button := verb.Do(label, to)
			button.Repeats = verb == fit // a gift costs nothing
			ships = append(ships, button)
		default:
			full = games.T("outvaders.gift.full")
			ships = append(ships, games.Go(games.Join(" ", label, games.Sym("🔁")), swapPlace.At(to)))
		}
	}
	screen.Say(games.Join(" ", games.T("outvaders.gift.who"), full))
	screen.Grid(2, ships...)
}

func (s *save) equipScreen(reader games.Reader, item rules.Item) (screen games.Screen, err error) {
	r := flightOf(reader, s.Run)
	verb, offered := equipVerb(r, item)
	if !offered {
		return screen, games.ErrOutdated
	}
	screen.Picture = wingPicture(r)
	if item == rules.NEW {
		screen.Title = games.T("outvaders.station.shipyard")
		screen.Picture = hullsPicture()
		var hulls []games.Button
		for _, kind := range rules.Kinds {
			about := games.Join(" ", games.Unpictured(statsText(kind, false)), passive(kind))
			screen.Say(games.Join(". ", games.Bold(kindName(kind)), about))
			hulls = append(hulls, buy.Do(kindName(kind), equipArgs{item, rules.ShipSlot{Ship: int(kind)}}))
		}
		screen.Grid(2, hulls...)
	} else {
		offer(&screen, r, verb, item)
	}
	if r.Phase == rules.Docked {
		screen.Say(games.T("outvaders.station.price").N("price", int(r.Price(item))).N("credits", int(r.Credits)))
	}
	screen.Row(ui.Back(solo.Current.At()))
	return screen, nil
}

func (s *save) swapScreen(reader games.Reader, a equipArgs) (screen games.Screen, err error) {
	r, place := flightOf(reader, s.Run), a.At.Ship
	verb, offered := equipVerb(r, a.Item)
	if !offered || !a.Item.IsMod() || place < 0 || place >= len(r.Wing()) || r.Wing()[place].FreeSlot() >= 0 {
		return screen, games.ErrOutdated
	}
	ship := r.Wing()[place]
	screen.Picture = wingPicture(r)
	screen.Title = games.Join(" ", games.Sym("🎁"), itemLine(a.Item))
	screen.Say(games.Join(": ", shipButton(place, ship), games.T("outvaders.gift.swap")))
	for slot, mod := range ship.Mods {
		a.At.Slot = slot
		screen.Say(itemLine(mod))
		screen.Row(verb.Do(games.T("outvaders.button.replace").With("old", itemName(mod)), a).Danger())
	}
	if r.Phase == rules.Docked {
		screen.Say(games.T("outvaders.station.price").N("price", int(r.Price(a.Item))).N("credits", int(r.Credits)))
	}
	screen.Row(ui.Back(equipPlace.At(a.Item)))
	return screen, nil
}
