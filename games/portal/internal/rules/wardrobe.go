package rules

import "slices"

// A Look is how a squad is drawn. It changes no rule.
type Look struct {
	// Clothes and Banner count from 0: the Tower's blue, and none.
	Clothes int `cbor:",omitempty"`
	Banner  int `cbor:",omitempty"`
	// Glory is how often the squad's standard has been set with pearls.
	Glory int `cbor:",omitempty"`
	// Livery, if set, counts from 1 among the Liveries, and is worn in place of Clothes and Banner.
	Livery int `cbor:",omitempty"`
}

// A Livery is colours with a banner, which stars buy. Its ID names it in saves and in the locale files.
type Livery struct {
	ID string
	// Season, if set, is the only one in which it is sold.
	Stars, Season int
}

// Liveries lists them. Raids store one by its place, so new ones go last.
var Liveries = [...]Livery{
	{"tide", 10, 0}, {"spore", 15, 0}, {"dune", 20, 0}, {"rose", 25, 0}, {"owl", 40, 0}, {"king", 60, 0},
	{"frost", 30, 1}, {"surf", 30, 2}, {"bloom", 30, 3}, {"ember", 30, 4},
}

// LiveryNamed returns the Look.Livery that a player owns under a name, or 0 if there is none.
func LiveryNamed(name string) int {
	return 1 + slices.IndexFunc(Liveries[:], func(l Livery) bool { return "portal."+l.ID == name })
}

// A Wardrobe is the looks that an owner has bought, as a bit for each, and the one that is worn.
type Wardrobe struct {
	Look    Look   `cbor:",omitzero"`
	Clothes uint32 `cbor:",omitempty"`
	Banners uint32 `cbor:",omitempty"`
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
		return ErrNotNow
	}
	if short := pearls - b.Stock[Pearl]; short > 0 {
		return Reason{"pearls", short}
	}
	b.Spend(Of(Pearl, pearls))
	w.Look = w.Look.With(kind, item)
	w.Clothes |= 1 << w.Look.Clothes
	w.Banners |= 1 << w.Look.Banner
	return nil
}

// With returns the look with one finery changed.
func (l Look) With(kind Finery, item int) Look {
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
