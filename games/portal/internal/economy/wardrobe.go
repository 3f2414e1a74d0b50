package economy

import "gatehouse/games/portal/internal/rules"

// A Wardrobe is the looks that an owner has bought, as a bit for each, and the one that is worn.
type Wardrobe struct {
	Look    rules.Look `cbor:",omitzero"`
	Clothes uint32     `cbor:",omitempty"`
	Banners uint32     `cbor:",omitempty"`
}

// A Finery is a kind of thing that pearls buy for a squad's picture.
type Finery int

// The fineries.
const (
	Outfit Finery = iota
	Flag
	// Glory has no end: each step costs half as much again as the last.
	Glory
	FineryCount
)

// FineryPrices holds the pearls for each outfit and banner. The first of each is free.
var FineryPrices = [Glory][]int{
	Outfit: {0, 300, 1_500, 8_000, 40_000, 200_000},
	Flag:   {0, 150, 800, 4_000, 20_000, 100_000},
}

// firstGloryPrice is in pearls. mostGlory only keeps the price within a number: no purse holds that much.
const firstGloryPrice, mostGlory = 1_000, 70

// Price returns the pearls that wearing a finery costs now: nothing once it is owned. For Glory, item is the next step.
func (w *Wardrobe) Price(kind Finery, item int) (pearls int, exists bool) {
	switch {
	case kind == Glory:
		pearls = firstGloryPrice
		for range w.Look.Glory {
			pearls += pearls / 2
		}
		return pearls, item == w.Look.Glory+1 && item <= mostGlory
	case kind < 0 || kind > Glory || item < 0 || item >= len(FineryPrices[kind]):
		return 0, false
	case [...]uint32{Outfit: w.Clothes, Flag: w.Banners}[kind]>>item&1 != 0:
		return 0, true
	}
	return FineryPrices[kind][item], true
}

// Wear puts a finery on, and pays for it with pearls in hand if it is new.
func (b *Base) Wear(kind Finery, item int) error {
	w := &b.Wardrobe
	pearls, exists := w.Price(kind, item)
	if !exists {
		return rules.ErrNotNow
	}
	if short := pearls - b.Stock[rules.Pearl]; short > 0 {
		return rules.Reason{Name: "pearls", N: short}
	}
	b.Spend(rules.Of(rules.Pearl, pearls))
	w.Look = Restyled(w.Look, kind, item)
	w.Clothes |= 1 << w.Look.Clothes
	w.Banners |= 1 << w.Look.Banner
	return nil
}

// Restyled returns a look with one finery changed.
func Restyled(l rules.Look, kind Finery, item int) rules.Look {
	switch kind {
	case Outfit:
		l.Clothes = item
	case Flag:
		l.Banner = item
	default:
		l.Glory = item
	}
	return l
}
