package party

import (
	"slices"
	"time"

	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// The numbers of supports.
const (
	MostSupports = 2
	// ShoutPercent less is dealt by the band for the rest of the fight, and FlankPercent more by the squad in this round.
	ShoutPercent = 3
	FlankPercent = 10
)

// A Support is what a member who does not steer adds to a fight.
type Support int

// The supports. They are stored, so their order stays.
const (
	// Shout guards. Given between fights, it waits for the next.
	Shout Support = iota
	Flank
	// Raise puts a fallen clone back on its feet, for one of the squad's elixirs.
	Raise
	SupportCount
)

// A Fight is the supports of the fight that is on.
type Fight struct {
	// Band is the one that is fought, plus one.
	Band  dungeon.Band `cbor:",omitempty"`
	Given []Given      `cbor:",omitempty"`
}

// Given is one member's support.
type Given struct {
	Who     Member
	Support Support
}

// followFight notices that a fight has ended or begun. A shout that is ready goes into a new one.
func (p *Party) followFight(r *rules.Raid) {
	if r.Fight == nil {
		p.Fight = Fight{}
		return
	}
	if p.Fight.Band == r.Fight.Band+1 {
		return
	}
	p.Fight = Fight{Band: r.Fight.Band + 1}
	if p.Ready != 0 {
		p.give(r, p.Ready, Shout)
		p.Ready = 0
	}
}

// CheckSupport returns why a member cannot give a support now.
func (p *Party) CheckSupport(r *rules.Raid, who Member, support Support) error {
	s, m := p.Scout(who), r.Roster.Muster()
	switch {
	case support < 0 || support >= SupportCount:
		return rules.ErrNotNow
	case r.Fight == nil && support != Shout:
		return refuse("peace")
	case r.Fight == nil && p.Ready != 0:
		return refuse("ready")
	case slices.ContainsFunc(p.Fight.Given, func(g Given) bool { return g.Who == who }):
		return refuse("twice")
	case len(p.Fight.Given) == MostSupports:
		return refuseN("supports", MostSupports)
	case support == Flank && (!s.OnMap() || s.At == r.At || s.At.Distance(r.Fight.Spot) != 1):
		return refuse("flank")
	case support == Raise && m.Standing == len(r.Roster):
		return refuse("standing")
	case support == Raise && m.Elixirs == 0:
		return refuse("elixir")
	}
	return nil
}

// Give gives a support.
func (p *Party) Give(r *rules.Raid, who Member, support Support, now time.Time) error {
	if err := p.CheckSupport(r, who, support); err != nil {
		return err
	}
	if s := p.Scout(who); s != nil {
		s.Touched = now
	}
	p.work(who).Supports++
	if r.Fight == nil {
		p.Ready = who
		p.tell(Readied, who, 0)
		return nil
	}
	p.give(r, who, support)
	return nil
}

func (p *Party) give(r *rules.Raid, who Member, support Support) {
	switch support {
	case Shout:
		r.Fight.Rage -= ShoutPercent
	case Flank:
		r.Fight.Boost += FlankPercent
	case Raise:
		r.RaiseForElixir()
	}
	p.Fight.Given = append(p.Fight.Given, Given{who, support})
	p.tell(Shouted+Happening(support), who, 0)
}

// BestSupport returns the support that helps most of those that a member can give now.
// If there is none, it returns Shout and why not.
func (p *Party) BestSupport(r *rules.Raid, who Member) (Support, error) {
	for _, support := range []Support{Raise, Flank} {
		if p.CheckSupport(r, who, support) == nil {
			return support, nil
		}
	}
	return Shout, p.CheckSupport(r, who, Shout)
}
