// Package party is the rules of those who share a guild's raid with its helm: scouts, their deeds,
// vaults and supports in a fight. It rolls none of the raid's dice, so a squad without scouts plays as a player's own.
package party

import (
	"slices"
	"time"

	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

// The numbers of a party.
const (
	// Places is how many scouts walk a level at once.
	Places = 4
	// A scout starts a level with FirstSteps, and gets WinSteps more for each band that the squad beats there.
	FirstSteps = 16
	WinSteps   = 8
	// DailySteps is what one member has in all raids of a day.
	DailySteps = 400
	// Idle is how long a scout keeps its place without a tap.
	Idle = 2 * time.Minute
	// CrewPercent of the shared haul goes to those who steered, scouted or supported.
	CrewPercent = 10
	// mostCrew leaves room for a whole guild and as many who have left it.
	mostCrew = 2 * economy.MaxMembers
	// logLength is how many happenings are kept for the screens.
	logLength = 3
)

// A Member is a player's id.
type Member = rules.Sponsor

// A Party is all that a guild's raid has besides its squad.
type Party struct {
	Level Level
	Fight Fight `cbor:",omitzero"`
	// Ready is who has a shout ready for the next fight.
	Ready    Member              `cbor:",omitempty"`
	Crew     []Work              `cbor:",omitempty"`
	Trophies []rules.VaultTrophy `cbor:",omitempty"`
	// Pearls come from vaults and purses. They repay no fare, and go to the crew alone.
	Pearls int `cbor:",omitempty"`
	// Log holds the latest happenings, and Told counts all of them.
	Log  []Entry `cbor:",omitempty"`
	Told int     `cbor:",omitempty"`
}

// New returns the party of a raid, with nobody in it yet.
func New(r *rules.Raid, now time.Time) *Party {
	p := new(Party)
	p.Follow(r, now)
	return p
}

// A Level is what a party leaves behind at the way out.
type Level struct {
	// Number counts the raid's levels from 1.
	Number int
	Vault  Vault
	// Scouts holds each member who has scouted here, on the map or no longer.
	Scouts []Scout `cbor:",omitempty"`
	Lures  []Lure  `cbor:",omitempty"`
	// Lured counts the lures offered here, used or not.
	Lured int `cbor:",omitempty"`
	// Beaten counts the level's fallen bands.
	Beaten int `cbor:",omitempty"`
}

// Work is what one member has done in a raid.
type Work struct {
	Who Member `cbor:"1,keyasint"`
	// Moves are made at the helm, and Steps as a scout.
	Moves    int `cbor:"2,keyasint,omitempty"`
	Steps    int `cbor:"3,keyasint,omitempty"`
	Deeds    int `cbor:"4,keyasint,omitempty"`
	Supports int `cbor:"5,keyasint,omitempty"`
	// Place is that of their last scout.
	Place int `cbor:"6,keyasint,omitempty"`
}

// Scouted reports whether the member was more of a scout than a helm.
func (w Work) Scouted() bool { return w.Steps+w.Supports > 0 && w.Steps >= w.Moves }

// A Happening is a kind of Entry.
type Happening int

// The happenings, and what the N of each is. They are stored, so their order stays.
const (
	Joined  Happening = iota
	WasSeen           // the band
	Disarmed
	Offered // the band
	Lured   // the band
	Pressed
	_
	_
	Carried // pearls
	_
	Opened
	Won // the trophy
	Readied
	Shouted
	Flanked
	Raised
	_
	_
	Stole   // pearls
	Renewed // steps
)

// An Entry is one thing that happened. Without a member it was the squad's doing.
type Entry struct {
	What Happening `cbor:"1,keyasint,omitempty"`
	Who  Member    `cbor:"2,keyasint,omitempty"`
	N    int       `cbor:"3,keyasint,omitempty"`
}

func (p *Party) tell(what Happening, who Member, n int) {
	p.Log = append(p.Log[max(0, len(p.Log)+1-logLength):], Entry{what, who, n})
	p.Told++
}

// work returns a member's record. Past mostCrew it is one that is not kept.
func (p *Party) work(who Member) *Work {
	if i := slices.IndexFunc(p.Crew, func(w Work) bool { return w.Who == who }); i >= 0 {
		return &p.Crew[i]
	}
	if len(p.Crew) == mostCrew {
		return new(Work)
	}
	p.Crew = append(p.Crew, Work{Who: who})
	return &p.Crew[len(p.Crew)-1]
}

// HasHelped reports whether a member has taken a scout's step, done a deed or given a support in this raid.
func (p *Party) HasHelped(who Member) bool {
	return slices.ContainsFunc(p.Crew, func(w Work) bool { return w.Who == who && w.Steps+w.Deeds+w.Supports > 0 })
}

// Steered counts a move of the helm, and follows it.
func (p *Party) Steered(r *rules.Raid, helm Member, now time.Time) {
	p.work(helm).Moves++
	p.Follow(r, now)
}

// Follow brings the party up to date with its raid: a new level, a new fight, and what the bands now see.
func (p *Party) Follow(r *rules.Raid, now time.Time) {
	if r.Ending != 0 {
		return
	}
	if p.Level.Number != r.Cleared+1 {
		p.arrive(r, now)
	}
	p.followFight(r)
	p.followWins(r)
	p.followScouts(r)
	p.Level.Lures = slices.DeleteFunc(p.Level.Lures, func(l Lure) bool { return !r.Floor().Foes[l.Band].Stands() })
	p.tryVault(r)
}

// arrive starts a level. The scouts who are at their screens come along, those who were seen too.
func (p *Party) arrive(r *rules.Raid, now time.Time) {
	before := p.Level.Scouts
	p.Level, p.Log = Level{Number: r.Cleared + 1, Vault: placeVault(r), Beaten: beaten(r)}, nil
	for _, status := range []Status{Walking, Seen} {
		for _, s := range before {
			if s.Status != status || status == Walking && s.idle(now) {
				continue
			}
			if place, free := p.freePlace(s.Place); free {
				p.Level.Scouts = append(p.Level.Scouts, Scout{Who: s.Who, Place: place, At: r.At, Touched: s.Touched})
			}
		}
	}
}

func beaten(r *rules.Raid) int { return int(dungeon.BandCount) - r.Floor().BandsLeft() }

// followWins gives the scouts their steps for a beaten band, and brings those who were seen back to the squad.
func (p *Party) followWins(r *rules.Raid) {
	wins := beaten(r) - p.Level.Beaten
	if wins <= 0 {
		return
	}
	p.Level.Beaten += wins
	for i := range p.Level.Scouts {
		s := &p.Level.Scouts[i]
		if s.Status != Seen {
			continue
		}
		s.Status = Resting
		if place, free := p.freePlace(s.Place); free {
			s.Place, s.At, s.Status = place, r.At, Walking
		}
	}
	if len(p.OnMap()) > 0 {
		p.tell(Renewed, 0, wins*WinSteps)
	}
}

// Forget removes every trace of a member.
func (p *Party) Forget(who Member) {
	p.Crew = slices.DeleteFunc(p.Crew, func(w Work) bool { return w.Who == who })
	p.Log = slices.DeleteFunc(p.Log, func(e Entry) bool { return e.Who == who })
	p.Level.Scouts = slices.DeleteFunc(p.Level.Scouts, func(s Scout) bool { return s.Who == who })
	p.Level.Lures = slices.DeleteFunc(p.Level.Lures, func(l Lure) bool { return l.Who == who })
	for i := range p.Fight.Given {
		if given := &p.Fight.Given[i]; given.Who == who {
			given.Who = 0
		}
	}
	if p.Ready == who {
		p.Ready = 0
	}
}

// Sound reports whether the party keeps to its limits.
func (p *Party) Sound() bool {
	var taken [Places]bool
	for _, s := range p.Level.Scouts {
		if s.Steps > FirstSteps+WinSteps*int(dungeon.BandCount) || s.OnMap() && taken[s.Place] {
			return false
		}
		taken[s.Place] = taken[s.Place] || s.OnMap()
	}
	return len(p.Fight.Given) <= MostSupports && p.Level.Lured <= LevelLures
}

func refuse(name string) error { return rules.Reason{Name: "party." + name} }

func refuseN(name string, n int) error { return rules.Reason{Name: "party." + name, N: n} }
