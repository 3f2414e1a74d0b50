package storm

import (
	"slices"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

const (
	storms    games.Pattern = "player/*/portal/storm"
	openForts games.Pattern = "player/*/portal/fort"
	allWorks  games.Pattern = "player/*/portal/works"
	visits    games.Pattern = "player/*/" + visitPrefix + "*"
)

// Records claims the keys of forts and storms.
func Records() []games.Claim {
	return []games.Claim{
		games.Holds[Storm](string(storms)), games.Holds[OpenFort](string(openForts)), games.Holds[Works](string(allWorks)),
		games.Holds[games.PlayerID](string(visits)).Rebuilt(func(w games.World, key string) error {
			games.Record[games.PlayerID](key).Put(w, games.ParsePlayerID(key[strings.LastIndex(key, "/")+1:]))
			return nil
		}),
	}
}

// An Export is a player's own forts, and what they know of their latest storm. It has no plan of anybody else's, and no dice.
type Export struct {
	Drafts      [route.SiteCount]fort.Plan `json:",omitzero"`
	OpenFort    fort.Plan                  `json:",omitzero"`
	WarFort     fort.Plan                  `json:",omitzero"`
	Storms      int                        `json:",omitempty"`
	Held        int                        `json:",omitempty"`
	BestScores  []int                      `json:",omitempty"`
	LatestStorm *TapeExport                `json:",omitempty"`
}

// A TapeExport is a storm without its fort.
type TapeExport struct {
	Began  time.Time
	Moves  []Move
	Score  int
	Ending rules.Ending
}

func visited(r games.Reader) (builders []games.PlayerID) {
	state.Each(r, r.Player().Key(visitPrefix), func(builder games.PlayerID) { builders = append(builders, builder) })
	return builders
}

// Exported returns what is held about the player's forts and storms, or nil.
func Exported(r games.Reader) *Export {
	p := r.Player()
	works, built := worksOf(p).Get(r)
	s, stormed := Of(p).Get(r)
	if !built && !stormed {
		return nil
	}
	open := OpenFortOf(p).Value(r)
	all := &Export{OpenFort: open.Plan, WarFort: works[route.WarSite].Proved, Storms: open.Storms, Held: open.Held}
	for site, work := range works {
		all.Drafts[site] = work.Draft
	}
	for _, builder := range visited(r) {
		for _, b := range OpenFortOf(builder).Value(r).Best {
			if b.Player == p {
				all.BestScores = append(all.BestScores, b.Score)
			}
		}
	}
	if stormed {
		all.LatestStorm = &TapeExport{s.Tape.Began, s.Tape.Moves, s.Tape.Score, s.Tape.Ending}
	}
	return all
}

// Redraw refreshes the cards of the player's fort and of those that list them, for a ban or its end.
func Redraw(w games.World) {
	for _, builder := range append(visited(w), w.Player()) {
		w.Refresh(fortTopic(builder))
	}
}

// Forget ends the player's storm, closes their fort, and takes them off the pages of the forts that they have stormed.
func (ref Referee) Forget(w games.World) {
	p := w.Player()
	ref.End(w, p)
	Redraw(w)
	for _, builder := range visited(w) {
		if open, found := OpenFortOf(builder).Get(w); found {
			open.drop(func(other games.PlayerID) bool { return other == p })
			OpenFortOf(builder).Put(w, open)
		}
	}
	OpenFortOf(p).Delete(w)
	w.Cancel(newsName(p))
}

func (open *OpenFort) drop(gone func(games.PlayerID) bool) {
	open.Best = slices.DeleteFunc(open.Best, func(b Stormer) bool { return gone(b.Player) })
	open.Recent = slices.DeleteFunc(open.Recent, func(t Tape) bool { return gone(t.By) })
}

// Check checks that each storm is whole, and that each open fort is within the budget.
func Check(a *state.Audit) {
	storms.Walk(a, func(e store.Entry) {
		s, _ := games.Record[Storm](e.Key).Decode(a, e.Value)
		whole := s.Raid != nil && s.Raid.Kind == rules.Storm && s.Raid.Floor() != nil && len(s.Tape.Moves) <= fort.MostMoves
		a.Want(whole && s.Tape.Score == fort.Score(s.Raid) && s.Tape.Ending == s.Raid.Ending, "%s and its tape disagree", e.Key)
	})
	openForts.Walk(a, func(e store.Entry) {
		open, _ := games.Record[OpenFort](e.Key).Decode(a, e.Value)
		a.Want(!open.Plan.IsZero() && open.Plan.Points() <= fort.Budget, "%s has no plan, or one over the budget", e.Key)
	})
}

// Repair drops the old copies of storms, which may have been handed in since. A lost open fort is the one last proved.
func Repair(w games.World, r games.Repair) {
	for _, loss := range r.Losses(storms) {
		games.Record[Storm](loss.Key).Delete(w)
	}
	for _, loss := range r.Losses(allWorks) {
		p := games.PlayerOf(loss.Key)
		if open, found := OpenFortOf(p).Get(w); found && !OpenFortOf(p).IsLost(r) {
			works := worksOf(p).Value(w)
			works[route.OpenSite] = Work{Draft: open.Plan, Proved: open.Plan}
			worksOf(p).Put(w, works)
		}
	}
	for _, loss := range r.Losses(openForts) {
		p := games.PlayerOf(loss.Key)
		if proved := worksOf(p).Value(w)[route.OpenSite].Proved; !proved.IsZero() {
			openFort(w.As(state.Game, p), proved)
		}
		if open, found := OpenFortOf(p).Get(w); found {
			open.drop(func(other games.PlayerID) bool { return w.Joined(other).IsZero() })
			OpenFortOf(p).Put(w, open)
		}
	}
}
