package raid

import (
	"strconv"

	"gatehouse/games"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
)

// A Report is how an owner's last raid of a size ended.
type Report struct {
	ID     int
	Kind   rules.Kind
	Ending rules.Ending
	// Level is where the squad ended, and Cleared how many levels it finished.
	Level, Cleared, Bands int
	Crystals, Pearls      int
	Iron                  int          `cbor:",omitempty"`
	Finds                 []rules.Good `cbor:",omitempty"`
	Repaid                int          `cbor:",omitempty"`
	Badges                []int        `cbor:",omitempty"`
	Ambushes              int          `cbor:",omitempty"`
	Look                  rules.Look   `cbor:",omitzero"`
	Party                 *PartyReport `cbor:",omitempty"`
}

// ReportOf returns where the report of an owner's last raid of a size is stored.
func ReportOf(o state.Owner, size rules.Size) games.Record[Report] {
	return games.Record[Report](o.Key("report/" + strconv.Itoa(int(size))))
}

// finish ends a raid: the clones return, the haul is handed out and the crystals are handed in.
func finish(w games.World, e *Ongoing) error {
	r := e.Raid
	r.Pearls += r.Pearls * e.Boost / 100
	if e.Party != nil {
		e.Party.Pearls += e.Party.Pearls * e.Boost / 100
	}
	if e.Unranked {
		r.Crystals = 0
	}
	rep := Report{
		ID: e.ID, Kind: r.Kind, Ending: r.Ending, Level: r.Level(), Cleared: r.Cleared, Bands: r.Bands,
		Crystals: r.Crystals, Pearls: r.Pearls, Iron: r.Iron, Finds: r.Finds,
		Ambushes: r.Ambushes, Look: r.Look,
	}
	e.record().Delete(w)
	base, haul := state.ReadBase(w, e.Owner), r.Haul()
	base.Return(r)
	p := games.PlayerID(e.Owner)
	_, hall := e.Owner.Guild()
	switch {
	case hall:
		if err := finishParty(w, e, &rep); err != nil {
			return err
		}
		haul[rules.Pearl] = rep.Repaid
	case r.Kind == rules.Guided:
		state.UpdateSave(w, p, func(s *state.Save) { s.Stage = state.Choosing })
		state.Emit(w, p, "guided", 1)
		if !w.As(state.Game, p).Once(guidedHaul) {
			haul, rep.Pearls, rep.Iron = rules.Goods{}, 0, 0
		}
	case r.Cleared > 0 && !r.Borrowed():
		state.Emit(w, p, "cleared", r.Cleared)
		state.UpdateSave(w, p, func(s *state.Save) { s.Cleared = true })
	}
	if !r.Borrowed() {
		e.tournament().RaidMark(e.Owner).Delete(w)
	}
	if r.Kind == rules.Ranked && r.Crystals > 0 {
		rep.Badges = tournament.HandIn(w, e.tournament(), e.Owner, e.Week, r.Crystals, base.Squads[r.Size].Crystals)
	}
	if e.Helm != games.Nobody {
		state.Emit(w, e.Helm, "raid", r.Crystals)
	}
	ReportOf(e.Owner, e.Slot().Size).Put(w, rep)
	base.Gain(haul)
	return base.Store(w, games.T("portal.why.haul"))
}

// Recall brings an owner's raid of a size home as its tournament closes, if one is under way, and tells its owner.
// A guild's members hear of it with their shares.
func Recall(w games.World, o state.Owner, size rules.Size) error {
	_, hall := o.Guild()
	if e, out := Record(o, size).Get(w); out && !hall {
		w.Notify(e.Helm, games.Notice{
			Kind: games.WeekNotice, Text: games.T("portal.dungeon.recalled").N("level", e.Raid.Level()),
			Label: games.T("portal.dungeon.button.report"), Place: route.Raid.At(e.Slot()),
			Quiet: true, // the week's result comes at the same moment
		})
	}
	return recall(w, o, size)
}

func recall(w games.World, o state.Owner, size rules.Size) error {
	e, out := Record(o, size).Get(w)
	if !out {
		return nil
	}
	e.Raid.Ending, e.Raid.News = rules.Recalled, nil
	return finish(w, &e)
}

// RecallAll ends each raid that an owner has under way.
func RecallAll(w games.World, o state.Owner) error {
	for size := range route.Borrowed + 1 {
		if err := recall(w, o, size); err != nil {
			return err
		}
	}
	return nil
}
