package rules

import (
	"errors"
	"fmt"
	"iter"
)

// Coins is an amount of money.
type Coins int

// A Good is a kind of thing that can be owned. Goods are stored, so their order stays.
type Good int

// The goods. Salt and leather are counted in hundredths.
const (
	Coin Good = iota
	Authority
	// Pass pays one clone's single fare. It is the starting gift, and cannot change hands.
	Pass
	Pearl
	Salt
	Water
	Portalin
	Leather
	Iron
	Chrome
	Nickel
	Powder
	Elixir
	Round
	Vest
	Knuckles
	Knife
	Club
	Axe
	Sabre
	Pistol
	Revolver
	Shotgun
	Rifle
	MachineGun
	firstTreated
)

// WeaponCount is how many kinds of weapon there are. Each has a treated twin.
const WeaponCount = firstTreated - Knuckles

// The treated goods that are not weapons.
const (
	Clothes Good = firstTreated + WeaponCount + iota
	Pouch
	Rig
	GoodCount
)

// Treated returns a weapon's twin that passes a portal.
func Treated(weapon Good) Good { return weapon + WeaponCount }

// Untreated returns the weapon that a treated one was made from, and any other good as it is.
func (g Good) Untreated() Good {
	if g >= firstTreated && g < Clothes {
		return g - WeaponCount
	}
	return g
}

// Weapon returns a weapon's numbers. Treating halves its durability.
func (g Good) Weapon() (Weapon, bool) {
	raw := g.Untreated()
	if raw < Knuckles || raw > MachineGun {
		return Weapon{}, false
	}
	weapon := weapons[raw-Knuckles]
	if raw != g {
		weapon.Durability /= 2
	}
	return weapon, true
}

// Tradable reports whether the good can be bought and sold.
func (g Good) Tradable() bool { return g >= Pearl && g < GoodCount }

// Places returns the decimal places that the good is counted in.
func (g Good) Places() int {
	if g == Salt || g == Leather {
		return 2
	}
	return 0
}

// Unit returns how many of the good's smallest units make one.
func (g Good) Unit() int {
	if g.Places() > 0 {
		return 100
	}
	return 1
}

var allFaces = func() [GoodCount]Coins {
	all := faces
	for _, recipe := range Recipes {
		if faces[recipe.Makes] == 0 {
			for good, n := range recipe.Takes {
				all[recipe.Makes] += faces[good] * Coins(n)
			}
		}
	}
	return all
}()

// Face returns the face value of n of the good's smallest units.
func (g Good) Face(n int) Coins { return allFaces[g] * Coins(n) }

// Bid returns what the trader pays for n of the good's smallest units.
func (g Good) Bid(n int) Coins { return g.Face(n) * TraderPercent / 100 }

// Band returns the lowest and highest price of a lot on the market.
func (g Good) Band(n int) (lowest, highest Coins) {
	return (g.Face(n)*LowestPercent + 99) / 100, g.Face(n) * HighestPercent / 100
}

// Fee returns what the market keeps of a price.
func Fee(price Coins) Coins { return (price*MarketFeePercent + 99) / 100 }

// Goods is an amount of each good.
type Goods [GoodCount]int

// Of returns n of one good.
func Of(good Good, n int) (goods Goods) {
	goods[good] = n
	return goods
}

// All yields the goods whose amount is not zero, in order.
func (g Goods) All() iter.Seq2[Good, int] {
	return func(yield func(Good, int) bool) {
		for good, n := range g {
			if n != 0 && !yield(Good(good), n) {
				return
			}
		}
	}
}

// Add adds other goods so many times, which may be negative.
func (g *Goods) Add(other Goods, times int) {
	for good, n := range other {
		g[good] += n * times
	}
}

// Percent returns a part of each amount, rounded up.
func (g Goods) Percent(percent int) Goods {
	for good, n := range g {
		g[good] = (n*percent + 99) / 100
	}
	return g
}

// Worth returns the face value of all the goods.
func (g Goods) Worth() (worth Coins) {
	for good, n := range g {
		worth += Good(good).Face(n)
	}
	return worth
}

// Change returns what was gained and what was lost since the goods were as before.
func (g Goods) Change(before Goods) (gained, lost Goods) {
	for good, n := range g {
		gained[good], lost[good] = max(0, n-before[good]), max(0, before[good]-n)
	}
	return gained, lost
}

// ErrNotNow refuses a move that no screen offers in this state.
var ErrNotNow = errors.New("not now")

// A Reason is a refusal that a player can run into. N is the number that explains it.
type Reason struct {
	Name string
	N    int
}

func (r Reason) Error() string { return fmt.Sprintf("%s (%d)", r.Name, r.N) }
