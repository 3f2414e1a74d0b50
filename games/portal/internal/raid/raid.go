package raid

import (
	"strconv"
	"time"

	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
)

// An Ongoing is a raid under way. A move reads and writes this record and no other of the game's.
type Ongoing struct {
	Raid   *rules.Raid
	ID     int
	Owner  state.Owner
	Season economy.Season `cbor:",omitempty"`
	Week   games.Week     `cbor:",omitempty"`
	// Boost is the percent of pearls that is added at home, as it was when the squad set out.
	Boost int `cbor:",omitempty"`
	// Unranked tells that its player might not be ranked when it set out, so its crystals count for nothing.
	Unranked bool `cbor:",omitempty"`
	// Helm is who steers, and Touched when they last did in a guild's raid.
	Helm    games.PlayerID
	Touched time.Time `cbor:",omitzero"`
	// Party is a guild's, and Redrawn when its members' screens last were or next will be.
	Party   *party.Party `cbor:",omitempty"`
	Redrawn time.Time    `cbor:",omitzero"`
}

// Record returns where an owner's raid of a size is stored while it lasts.
func Record(o state.Owner, size rules.Size) games.Record[Ongoing] {
	return games.Record[Ongoing](o.Key("raid/" + strconv.Itoa(int(size))))
}

// slotOwner returns whose raid the slot is for the player. Only a hall's needs their save.
func slotOwner(r games.Reader, s route.Slot) (state.Owner, bool) {
	if s.Side == route.Hall {
		return state.OwnerOn(s.Side, r.Player(), state.SaveOf(r.Player()).Value(r))
	}
	return state.OwnerOn(s.Side, r.Player(), state.Save{})
}

// Find returns the raid in one of the player's slots, if one is under way.
func Find(r games.Reader, s route.Slot) (*Ongoing, bool) {
	o, found := slotOwner(r, s)
	if !found {
		return nil, false
	}
	e, found := Record(o, s.Size).Get(r)
	return &e, found
}

// Steered returns the raid that the player last started or took over, if they still steer it.
func Steered(r games.Reader) (*Ongoing, bool) {
	e, out := Find(r, state.SaveOf(r.Player()).Value(r).Last)
	return e, out && e.Helm == r.Player()
}

// Slot returns where players find the raid.
func (e *Ongoing) Slot() route.Slot {
	s := route.Slot{Size: e.Raid.Size}
	if e.Raid.Kind == rules.Rush {
		return rushSlot
	}
	if e.Raid.Kind == rules.Storm {
		return route.StormSlot
	}
	if e.Raid.Borrowed() {
		s.Size = route.Borrowed
	}
	if _, hall := e.Owner.Guild(); hall {
		s.Side = route.Hall
	}
	return s
}

func (e *Ongoing) record() games.Record[Ongoing] { return Record(e.Owner, e.Slot().Size) }

func (e *Ongoing) tournament() tournament.ID {
	return tournament.ID{Size: e.Raid.Size, Season: e.Season}
}

func (e *Ongoing) card() games.Place {
	return route.Card.At(route.CardArgs{Owner: int(e.Owner), Size: e.Raid.Size, RaidID: e.ID})
}

// Check checks that an owner's squads, raids and tournament marks agree.
func Check(a *state.Audit, o state.Owner) {
	base := o.Base().Value(a)
	_, hall := o.Guild()
	for size := range rules.SizeCount {
		squad := base.Squads[size]
		e, out := Record(o, size).Get(a)
		_, marked := tournament.ID{Size: size, Season: squad.Season}.RaidMark(o).Get(a)
		a.Want(!out || hall == (e.Party != nil), "the %s raid of %s and its party disagree", state.SizeIDs[size], o.Key(""))
		a.Want(e.Party == nil || e.Party.Sound(), "the party of the %s raid of %s is over its limits", state.SizeIDs[size], o.Key(""))
		a.Want(squad.Away == out, "the %s squad of %s and its raid disagree", state.SizeIDs[size], o.Key(""))
		a.Want(marked == out, "the %s raid of %s and its tournament disagree", state.SizeIDs[size], o.Key(""))
		a.Want(len(base.Roster(size)) <= rules.Portals[size].Most, "the %s squad of %s is too large", state.SizeIDs[size], o.Key(""))
	}
}
