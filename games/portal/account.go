package portal

import (
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

func (game) Abort(w games.World) error {
	if id := saveOf(w.Player()).Value(w).Guild; id != 0 {
		id.dropHelm(w, w.Player())
	}
	return recallAll(w, owner(w.Player()))
}

// entries returns all the tournaments that an owner has entered.
func (o owner) entries(r store.Reader) (entries []entry) {
	each(r, o.key(entryPrefix), func(e entry) { entries = append(entries, e) })
	return entries
}

// An export leaves out maps and dice, which the player may not know yet.
type export struct {
	Save        save
	Base        rules.Base
	Guild       string
	Raids       []raidExport
	Lots        []lot
	Tournaments []scoreExport
}

type raidExport struct {
	Size                    rules.Size
	Level, Crystals, Pearls int
	Roster                  rules.Roster
}

type scoreExport struct {
	Contest  contest
	Crystals int
}

func (game) Export(r games.Reader) any {
	o := owner(r.Player())
	s, saved := saveOf(r.Player()).Get(r)
	base, based := o.base().Get(r)
	if !saved && !based {
		return nil
	}
	for size := range base.Squads {
		base.Squads[size].Progress.Floor = nil
	}
	all := export{Save: s, Base: base, Guild: s.Guild.name().Value(r)}
	for size := range borrowed + 1 {
		if e, out := o.raid(size).Get(r); out {
			all.Raids = append(all.Raids, raidExport{e.Raid.Size, e.Raid.Level(), e.Raid.Crystals, e.Raid.Pearls, e.Raid.Roster})
		}
	}
	for _, key := range s.Lots {
		all.Lots = append(all.Lots, key.record().Value(r))
	}
	for _, e := range o.entries(r) {
		row, _ := e.Contest.table().Result(r, o)
		all.Tournaments = append(all.Tournaments, scoreExport{e.Contest, row.Score})
	}
	return all
}

// Forget leaves the player's clones on a guild's locked rosters until the week ends. Their shares go to the other sponsors.
func (game) Forget(w games.World) error {
	p, o := w.Player(), owner(w.Player())
	if err := recallAll(w, o); err != nil {
		return err
	}
	s := saveOf(p).Value(w)
	if g, found := s.Guild.record().Get(w); found {
		if err := g.remove(w, p); err != nil {
			return err
		}
	}
	for _, key := range s.Lots {
		if err := key.record().Value(w).release(w, p, games.T("portal.why.returned")); err != nil {
			return err
		}
	}
	for _, e := range o.entries(w) {
		e.Contest.table().Remove(w, o)
	}
	w.Cancel(jobTimerOf(p))
	// Without a save the player is paid no share, however long the rest of the deletion takes.
	saveOf(p).Delete(w)
	o.base().Delete(w)
	return ledger.Close(w, escrow(p))
}
