package war

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/quota"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

// An Army is a guild as wars know it.
type Army struct {
	Guild state.GuildID
	// On has the guild paired each Sunday, and Tier is the garrison that it meets if it has no rival.
	On   bool      `cbor:",omitempty"`
	Tier fort.Tier `cbor:",omitempty"`
	// Gained is what wars have added to the first rating.
	Gained int `cbor:",omitempty"`
	// War is the latest, which was paired in Week against Rival, and Earlier the one before.
	War     route.WarID   `cbor:",omitempty"`
	Week    games.Week    `cbor:",omitempty"`
	Rival   state.GuildID `cbor:",omitempty"`
	Earlier route.WarID   `cbor:",omitempty"`
	// Closed is the week of the last war whose result is in Outcomes.
	Closed   games.Week   `cbor:",omitempty"`
	Outcomes [Won + 1]int `cbor:",omitzero"`
}

const armyPrefix = "portal/army/"

// ArmyOf returns where a guild's army is stored.
func ArmyOf(id state.GuildID) games.Record[Army] {
	return games.Record[Army](armyPrefix + games.Ordered(id))
}

// Rating returns the guild's war rating.
func (a Army) Rating() int { return firstRating + a.Gained }

func updateArmy(w games.World, id state.GuildID, change func(*Army)) {
	army := ArmyOf(id).Value(w)
	army.Guild = id
	change(&army)
	ArmyOf(id).Put(w, army)
}

// A Soldier is a player as wars know them.
type Soldier struct {
	// Enlisted is the guild for which they have enlisted.
	Enlisted state.GuildID `cbor:",omitempty"`
	// Idle counts their latest wars without a storm, and Championed is the last week in which they were a champion.
	Idle       int        `cbor:",omitempty"`
	Championed games.Week `cbor:",omitempty"`
	// Withheld is all the points that their war forts have kept from rivals, in so many Sieges.
	Withheld int `cbor:",omitempty"`
	Sieges   int `cbor:",omitempty"`
	// Wars holds the latest that name them.
	Wars []route.WarID `cbor:",omitempty"`
}

// SoldierOf returns where a player's part in wars is stored.
func SoldierOf(p games.PlayerID) games.Record[Soldier] {
	return games.Record[Soldier](p.Key("portal/soldier"))
}

// plays reports whether a player still has their account.
func plays(r games.Reader, p games.PlayerID) bool { return r.Get(string(state.SaveOf(p))) != nil }

// updateSoldier changes a soldier, unless the player has deleted their account.
func updateSoldier(w games.World, p games.PlayerID, change func(*Soldier)) {
	if plays(w, p) {
		s := SoldierOf(p).Value(w)
		change(&s)
		SoldierOf(p).Put(w, s)
	}
}

// holds returns the points that the soldier's forts keep from a rival on average. A first fort is taken for a middling one.
func (s Soldier) holds() int {
	const middling = 25
	if s.Sieges == 0 {
		return middling
	}
	return s.Withheld / s.Sieges
}

// A platform account fights in one war a week, and is paid for one.
func fought(week games.Week) quota.Quota { return quota.Weekly(state.Game+"/war", week) }
func paid(week games.Week) quota.Quota   { return quota.Weekly(state.Game+"/warpay", week) }

// swearIn notes that a player fights in a war, and so in no other of its week.
func swearIn(w games.World, war *War, p games.PlayerID) {
	const keptWars = 4 // more than are stored at a time
	fought(war.Week).Set(w, p, 1)
	updateSoldier(w, p, func(s *Soldier) {
		if !slices.Contains(s.Wars, war.ID) {
			s.Wars = append(s.Wars[max(0, len(s.Wars)+1-keptWars):], war.ID)
		}
	})
}

// serves reports whether a player can fight for a guild now: they are a member, and may be ranked.
func serves(r games.Reader, g *state.Guild, p games.PlayerID) bool {
	return g.Find(p) != nil && r.Denied(p, games.Ranking).IsZero()
}

// enlisted returns the members who have enlisted and still play.
func enlisted(r games.Reader, g *state.Guild) []games.PlayerID {
	return slices.DeleteFunc(g.Players(), func(p games.PlayerID) bool {
		return SoldierOf(p).Value(r).Enlisted != g.ID || !serves(r, g, p) || state.Absent(r, p)
	})
}

func seasonOf(week games.Week) int { return int(week / games.SeasonWeeks) }

// Table ranks the guilds by the points of their wins in a season.
func Table(season int) board.Table[state.GuildID] {
	return board.Of[state.GuildID](state.Game+"/wars", board.Everyone(), board.Season(season))
}
