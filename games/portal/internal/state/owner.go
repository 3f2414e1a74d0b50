package state

import (
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
)

// An Owner has a base. It is a player's id, or a guild's id negated.
type Owner int

// Guild returns the owner's guild, if it is one.
func (o Owner) Guild() (GuildID, bool) { return GuildID(-o), o < 0 }

// Key returns the key of something that the owner has.
func (o Owner) Key(part string) string {
	if id, hall := o.Guild(); hall {
		return "portal/guild/" + games.Ordered(id) + "/" + part
	}
	return games.PlayerID(o).Key("portal/" + part)
}

// Account returns the player's purse, or the guild's chest.
func (o Owner) Account() ledger.Account {
	if id, hall := o.Guild(); hall {
		return ledger.Vault("portal/chest/" + games.Ordered(id))
	}
	return ledger.Of(games.PlayerID(o))
}

// Base returns where the owner's base is stored. Change it through ReadBase or OpenBase.
func (o Owner) Base() games.Record[economy.Base] { return games.Record[economy.Base](o.Key("base")) }

// Text returns the owner's name.
func (o Owner) Text(r games.Reader) games.Text {
	if id, hall := o.Guild(); hall {
		return id.Title(r)
	}
	return games.Who(games.PlayerID(o))
}

// OwnerOn returns whose base is on a side for a player, if there is one.
func OwnerOn(s route.Side, p games.PlayerID, theirs Save) (Owner, bool) {
	if s == route.Hall {
		return theirs.Guild.Owner(), theirs.Guild != 0
	}
	return Owner(p), s == route.Own && p != games.Nobody
}
