// Package display words the goods, names, wallets and bills that several jobs show.
package display

import (
	"strconv"

	"gatehouse/games"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// The names in the locale files.
var (
	tierIDs     = [...]string{"none", "estate", "village", "town", "megapolis"}
	BuildingIDs = [rules.BuildingCount]string{"farm", "mine", "saltworks", "laboratory", "forge", "gunshop", "sewing"}
)

// Size returns the name of a portal's size.
func Size(size rules.Size) games.Text { return games.T("portal.size." + state.SizeIDs[size]) }

// Tier returns the name of a holding's tier.
func Tier(tier rules.Tier) games.Text { return games.T("portal.tier." + tierIDs[tier]) }

// Building returns a building's name.
func Building(b rules.Building) games.Text { return games.T("portal.building." + BuildingIDs[b]) }

// HomeLabel returns the label of the button to a side's home.
func HomeLabel(s route.Side) games.Text {
	if s == route.Hall {
		return games.T("portal.button.guild")
	}
	return games.T("portal.button.home")
}

// NameUnits clips names, so that a table of the longest fits a caption.
const NameUnits = 24

// HomePlace returns a side's first screen: the player's home, or their guild.
func HomePlace(s route.Side) games.Place {
	if s == route.Hall {
		return route.Guild.At()
	}
	return route.Home.At(route.Own)
}

// cloneNames is how many names there are, as portal.name.nN. A base that has grown more clones numbers the namesakes.
const cloneNames = 50

// CloneName returns the name of a base's clone of a number.
func CloneName(number int) games.Text {
	i := max(0, number-1)
	name := games.T("portal.name.n" + strconv.Itoa(i%cloneNames))
	if i < cloneNames {
		return name
	}
	return games.Join("-", name, games.Num(1+i/cloneNames))
}
