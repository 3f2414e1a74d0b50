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

// NextScoutMove returns what a good scout does next, unless it waits for the squad. The first two
// places hold the plates and the third takes the trophy. Then, like the fourth, they lift the fog and go to the bands.
func NextScoutMove(r *rules.Raid, p *party.Party, who party.Member) (ScoutMove, bool) {
	s := scout{p.Scout(who), r, p, r.View()}
	if !s.OnMap() {
		return ScoutMove{}, false
	}
	for _, try := range []func() (ScoutMove, bool){s.support, s.openVault, s.deed, s.roam} {
		if move, found := try(); found {
			return move, true
		}
	}
	return ScoutMove{}, false
}

func (s scout) support() (ScoutMove, bool) {
	for _, support := range []party.Support{party.Raise, party.Flank, party.Shout} {
		if s.p.CheckSupport(s.r, s.Who, support) == nil {
			return ScoutMove{GiveSupport, int(support)}, true
		}
	}
	return ScoutMove{}, false
}

// post returns the plate or the vault that is this scout's, while the trophy is there.
func (s scout) post() (dungeon.Spot, bool) {
	vault := s.p.Level.Vault
	if posts := append(vault.Plates[:], vault.At); !vault.Empty && s.Place < len(posts) {
		return posts[s.Place], true
	}
	return 0, false
}

func (s scout) can(deed party.Deed) bool {
	_, err := s.p.Check(s.r, s.Who, deed)
	return err == nil
}

func (s scout) openVault() (ScoutMove, bool) {
	post, posted := s.post()
	if posted && post == s.At {
		return ScoutMove{DoDeed, int(party.Hold)}, s.p.Level.Vault.Needs(post) && s.can(party.Hold)
	}
	if !posted {
		return ScoutMove{}, false
	}
	return s.walkTo(dungeon.SetOf(post))
}

// deed keeps one deed for a plate.
func (s scout) deed() (ScoutMove, bool) {
	if post, posted := s.post(); posted && s.p.Level.Vault.Needs(post) && s.Deeds > 0 {
		return ScoutMove{}, false
	}
	for _, deed := range []party.Deed{party.OfferLure, party.Carry, party.Disarm} {
		if s.can(deed) {
			return ScoutMove{DoDeed, int(deed)}, true
		}
	}
	return ScoutMove{}, false
}

// roam leaves a cell that a band may look at. Else it goes to a deposit or a trap while it has a deed, to the fog, and beside a band, for a flank.
func (s scout) roam() (ScoutMove, bool) {
	sheltered := s.v.Where(^dungeon.Walls).Without(party.Exposed(s.r))
	if !sheltered.Has(s.At) && s.At != s.r.At {
		return s.walkTo(sheltered)
	}
	if _, posted := s.post(); posted {
		return ScoutMove{}, false
	}
	var work dungeon.Set
	if s.Deeds < party.LevelDeeds {
		work = s.v.Where(1 << dungeon.Deposit).Or(s.Traps(s.r)).Beside()
	}
	for _, goals := range []dungeon.Set{work, s.v.Fog.Beside(), s.v.Occupied().Beside()} {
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
	return ScoutMove{Walk, int(way.First)}, found && way.Steps <= party.LevelSteps-s.Steps && s.Outlook(s.r, way.First) == dungeon.Clear
}

// LureToUse returns the band whose lure a good helm uses now: one that the squad can reach while it is dazed, and cannot ambush without.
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
