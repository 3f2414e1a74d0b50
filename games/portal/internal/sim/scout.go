package sim

import (
	"time"

	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/rules"
)

// A ScoutMove is one tap of a scout. Arg is its direction, deed or support.
type ScoutMove struct {
	Kind ScoutMoveKind
	Arg  int
}

// A ScoutMoveKind is a kind of button on a scout's screen.
type ScoutMoveKind int

// The kinds of a scout's move.
const (
	Walk ScoutMoveKind = iota
	DoDeed
	GiveSupport
)

// Play makes the move.
func (m ScoutMove) Play(r *rules.Raid, p *party.Party, who party.Member, now time.Time) error {
	switch m.Kind {
	case Walk:
		return p.Step(r, who, dungeon.Direction(m.Arg), now)
	case DoDeed:
		return p.Do(r, who, party.Deed(m.Arg), now)
	}
	return p.Give(r, who, party.Support(m.Arg), now)
}

// A scout is a good player's look at a scout's screen. It sees through no fog.
type scout struct {
	*party.Scout
	r *rules.Raid
	p *party.Party
	v *dungeon.View
}

// NextScoutMove returns what a good scout does next, unless it waits for the squad. The first two places go to
// the plates, and the first on to the vault. Then, like the others, they steal from the bands and lift the fog.
func NextScoutMove(r *rules.Raid, p *party.Party, who party.Member) (ScoutMove, bool) {
	s := scout{p.Scout(who), r, p, r.View()}
	if !s.OnMap() {
		return ScoutMove{}, false
	}
	if support, err := p.BestSupport(r, who); err == nil {
		return ScoutMove{GiveSupport, int(support)}, true
	}
	if deed, found := p.DeedAt(r, s.Scout); found {
		return ScoutMove{DoDeed, int(deed)}, true
	}
	if move, found := s.walkTo(s.post()); found {
		return move, true
	}
	return s.roam()
}

// post returns the plate or the vault that this scout is to step on, if there is one.
func (s scout) post() dungeon.Set {
	switch vault := s.p.Level.Vault; {
	case vault.Open() && s.Place == 0:
		return dungeon.SetOf(vault.At)
	case s.Place < len(vault.Plates):
		return dungeon.SetOf(vault.Plates[s.Place]).And(vault.Unpressed())
	}
	return dungeon.Set{}
}

// roam leaves a cell that a band may look at. Else it goes to a purse, a deposit or a trap, to the fog, or beside a band
// for a flank.
func (s scout) roam() (ScoutMove, bool) {
	sheltered := s.v.Where(^dungeon.Walls).Without(party.Exposed(s.r))
	if !sheltered.Has(s.At) && s.At != s.r.At {
		return s.walkTo(sheltered)
	}
	work := s.Purses(&s.v.Floor).Or(s.v.Where(1 << dungeon.Deposit)).Or(s.Traps(s.r))
	for _, goals := range []dungeon.Set{work.Beside().Without(dungeon.SetOf(s.r.At)), s.v.Fog.Beside(), s.v.Occupied().Beside()} {
		if goals.Has(s.At) {
			break
		}
		if move, found := s.walkTo(goals.And(sheltered)); found {
			return move, true
		}
	}
	return ScoutMove{}, false
}

// walkTo steps towards the nearest goal that its steps reach, hoping that the fog hides no wall.
func (s scout) walkTo(goals dungeon.Set) (ScoutMove, bool) {
	open := s.v.Where(^dungeon.Walls).Or(s.v.Fog).Without(s.v.Watched.Or(s.v.Scanned).Or(s.v.Occupied()))
	way, found := s.v.Route(s.At, goals, open)
	return ScoutMove{
		Walk, int(way.First),
	}, found && way.Steps <= s.p.StepsLeft(s.Scout) && s.Outlook(s.r, way.First) == dungeon.Clear
}

// LureToUse returns the band whose lure a good helm uses now: one that the squad can reach while it is dazed, and cannot
// ambush without.
func LureToUse(r *rules.Raid, p *party.Party) (dungeon.Band, bool) {
	if !r.Walking() {
		return 0, false
	}
	v := r.View()
	for _, lure := range p.Level.Lures {
		foe := &v.Foes[lure.Band]
		way, found := v.Route(r.At, dungeon.SetOf(foe.At), v.Where(^dungeon.Walls))
		if found && way.Steps <= party.LureBeats && foe.Dazed == 0 && v.Outlook(way.First) != dungeon.Ambushes {
			return lure.Band, true
		}
	}
	return 0, false
}
