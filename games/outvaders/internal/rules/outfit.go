package rules

import "slices"

// A ShipSlot says where an item goes: a ship's place in the wing, and for a mod its slot.
type ShipSlot struct{ Ship, Slot int }

func (r *Run) receive(item Item) {
	if item == HEAL {
		r.Wing().heal()
	} else {
		r.Gifts = append(r.Gifts, []Item{item})
	}
}

func (r *Run) fit(item Item, at ShipSlot) error {
	wing := r.Wing()
	if at.Ship < 0 || at.Ship >= len(wing) || at.Slot < 0 || at.Slot >= ModSlots || !wing[at.Ship].Takes(item) {
		return ErrNotNow
	}
	wing[at.Ship].fit(item, at.Slot)
	r.News, r.Battle.Story = News{Item: item, On: wing[at.Ship].Kind}, nil
	return nil
}

// Fit puts one item of the next gift on a ship.
func (r *Run) Fit(item Item, at ShipSlot) error {
	if r.Phase != Fitting || !slices.Contains(r.Gifts[0], item) {
		return ErrNotNow
	}
	if err := r.fit(item, at); err != nil {
		return err
	}
	r.Gifts = r.Gifts[1:]
	r.resume()
	return nil
}

// ScrapGift trades the next gift for a refund.
func (r *Run) ScrapGift() error {
	if r.Phase != Fitting {
		return ErrNotNow
	}
	r.Credits, r.Gifts, r.News, r.Battle.Story = r.Credits+ScrapRefund, r.Gifts[1:], News{Scrapped: true}, nil
	r.resume()
	return nil
}

func (r *Run) dock(station Beacon) {
	r.Phase, r.Stock, r.Trade = Docked, slices.Clone(station.Stock), station.Trade
	if r.Trade == Dock {
		r.Wing().heal()
	}
}

// Price returns what a station asks for an item.
func (r *Run) Price(item Item) Credits {
	price := prices[item]
	if item == MSL {
		price += TorpedoMarkup * Credits(r.Wing().sum(func(s *Ship) int { return s.Has(MSL) }))
	}
	if r.Trade == Armoury && item.IsMod() || r.Trade == Shipyard && (item == NEW || item == UPG) {
		price -= Discount
	}
	return price
}

// CanBuy returns why an item cannot be bought now, or nil.
func (r *Run) CanBuy(item Item) error {
	switch {
	case r.Phase != Docked, item < ATK, item > NEW, item.IsMod() && !slices.Contains(r.Stock, item):
		return ErrNotNow
	case item == HEAL && r.Wing().Missing() == 0:
		return ErrWhole
	case item == NEW && len(r.Wing()) == MaxShips:
		return ErrFull
	case item != HEAL && item != NEW && !r.Wing().Takes(item):
		return ErrFitted
	case r.Credits < r.Price(item):
		return Shortfall{r.Price(item) - r.Credits}
	}
	return nil
}

// Buy buys a mod or an upgrade for a ship, a repair, or a new ship of a kind.
func (r *Run) Buy(item Item, at ShipSlot, kind Kind) error {
	if err := r.CanBuy(item); err != nil {
		return err
	}
	price := r.Price(item)
	switch item {
	case HEAL:
		r.Wing().heal()
		r.News = News{Item: HEAL}
	case NEW:
		if !slices.Contains(Kinds, kind) {
			return ErrNotNow
		}
		r.Battle.Wings[Ours], r.News = append(r.Wing(), NewShip(kind, false)), News{Item: NEW, On: kind}
	default:
		if err := r.fit(item, at); err != nil {
			return err
		}
		r.Stock = slices.DeleteFunc(r.Stock, func(stocked Item) bool { return stocked == item })
	}
	r.Credits -= price
	return nil
}

// Undock leaves a station.
func (r *Run) Undock() error {
	if r.Phase != Docked {
		return ErrNotNow
	}
	r.Phase, r.Stock, r.Trade, r.News = Charting, nil, 0, News{}
	return nil
}
