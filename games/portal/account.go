package portal

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/guild"
	"gatehouse/games/portal/internal/holding"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/squad"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/games/portal/internal/war"
)

func (game) Abort(w games.World) error {
	_, busy := raid.Steered(w)
	rushed := raid.Rushes.EndAll(w)
	busy = war.Referee.End(w, w.Player()) || busy
	for size := range route.Borrowed + 1 {
		_, out := raid.Record(state.Owner(w.Player()), size).Get(w)
		busy = busy || out
	}
	if !busy && !rushed {
		return games.ErrNothingToEnd
	}
	return endRaids(w)
}

func endRaids(w games.World) error {
	if id := state.SaveOf(w.Player()).Value(w).Guild; id != 0 {
		raid.LeaveGuildRaids(id, w, w.Player())
	}
	return raid.RecallAll(w, state.Owner(w.Player()))
}

// Exclude brings the player's raids home first, so that none enters a table later.
// Their share of a guild's prize goes to the other sponsors.
func (game) Exclude(w games.World) error {
	if err := endRaids(w); err != nil {
		return err
	}
	o := state.Owner(w.Player())
	for _, e := range tournament.EntriesOf(o, w) {
		e.Contest.Table().Hide(w, o)
	}
	war.Referee.End(w, w.Player())
	storm.Redraw(w)
	state.UpdateSave(w, w.Player(), func(s *state.Save) { s.Excluded = true })
	return nil
}

func (game) Readmit(w games.World) error {
	o := state.Owner(w.Player())
	for _, e := range tournament.EntriesOf(o, w) {
		e.Contest.Table().Unhide(w, o)
	}
	storm.Redraw(w)
	state.UpdateSave(w, w.Player(), func(s *state.Save) { s.Excluded = false })
	return nil
}

// An export leaves out maps and dice, which the player may not know yet.
type export struct {
	Save        state.Save
	Base        economy.Base
	Guild       string
	Raids       []raidExport
	Lots        []market.Lot
	Tournaments []scoreExport
	Journal     rules.Journal
	Rushes      []raid.Rush   `json:",omitempty"`
	Forts       *storm.Export `json:",omitempty"`
	Wars        *war.Export   `json:",omitempty"`
}

type raidExport struct {
	Size                    rules.Size
	Level, Crystals, Pearls int
	Roster                  rules.Roster
}

type scoreExport struct {
	Contest  tournament.ID
	Crystals int
}

func (game) Export(r games.Reader) any {
	o := state.Owner(r.Player())
	s, saved := state.SaveOf(r.Player()).Get(r)
	base, based := o.Base().Get(r)
	rushes := raid.Rushes.Export(r, func(run *rules.Raid) { run.Atlas, run.Dice, run.Progress.Floor = rules.Atlas{}, 0, nil })
	if !saved && !based && rushes == nil {
		return nil
	}
	for size := range base.Squads {
		base.Squads[size].Progress.Floor = nil
	}
	all := export{
		Save: s, Base: base, Guild: s.Guild.Name().Value(r),
		Lots: market.LotsBy(r, r.Player()), Journal: raid.JournalOf(r.Player()).Value(r), Rushes: rushes,
		Forts: storm.Exported(r), Wars: war.Exported(r),
	}
	for size := range route.Borrowed + 1 {
		if e, out := raid.Record(o, size).Get(r); out {
			all.Raids = append(all.Raids, raidExport{e.Raid.Size, e.Raid.Level(), e.Raid.Crystals, e.Raid.Pearls, e.Raid.Roster})
		}
	}
	for _, e := range tournament.EntriesOf(o, r) {
		row, _ := e.Contest.Table().Result(r, o)
		all.Tournaments = append(all.Tournaments, scoreExport{e.Contest, row.Score})
	}
	return all
}

// Forget leaves the player's clones on a guild's locked rosters until the week ends. Their shares go to the other sponsors.
func (game) Forget(w games.World) error {
	p, o := w.Player(), state.Owner(w.Player())
	if err := raid.RecallAll(w, o); err != nil {
		return err
	}
	war.Referee.Forget(w)
	war.Forget(w)
	if err := guild.Forget(w, p); err != nil {
		return err
	}
	if err := market.Forget(w, p); err != nil {
		return err
	}
	for _, e := range tournament.EntriesOf(o, w) {
		e.Contest.Table().Remove(w, o)
		e.Contest.ScorelessMark(o).Delete(w)
	}
	holding.CancelJob(w, p)
	squad.CancelExpeditions(w, p)
	// Without a save the player is paid no share, however long the rest of the deletion takes.
	state.SaveOf(p).Delete(w)
	o.Base().Delete(w)
	raid.JournalOf(p).Delete(w)
	return nil
}
