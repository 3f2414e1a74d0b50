package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
)

// A Kind is why a squad is out.
type Kind int

// The kinds of raid. Only the first counts in a tournament.
const (
	Ranked Kind = iota
	Foraging
	Guided
	Lent
)

// An Ending is how a raid came to its end; 0 while it lasts.
type Ending int

// The endings.
const (
	Withdrew Ending = iota + 1
	Defeated
	// Finished is the end of a lap, of the cleared levels for a forager, or of the guided level.
	Finished
	// Recalled is an end that the squad did not choose, such as the tournament's.
	Recalled
)

// A Happening is a kind of news.
type Happening int

// The happenings, and what the N of each is.
const (
	Arrived     Happening = iota // the level
	Opened                       // pearls
	Dug                          // pearls
	FoundWeapon                  // the good
	FoundIron                    // iron
	LostElixir
	LostClone  // its number
	Barred     // bands left
	Beaten     // the band
	BrokeOff   // rounds
	Promoted   // the squad's rank
	WornOut    // things
	Answered   // the order
	Exchanged  // kills, with the health lost as M
	Drank      // elixirs
	Fell       // clones
	Scored     // crystals
	Scouted    // the helper
	SentElixir // the helper
	Raised     // the helper
)

// News is one thing that the last move brought.
type News struct {
	What Happening `cbor:"1,keyasint,omitempty"`
	N    int       `cbor:"2,keyasint,omitempty"`
	M    int       `cbor:"3,keyasint,omitempty"`
}

// A Raid is a squad beyond the portal. It holds all that its moves need.
type Raid struct {
	Kind   Kind `cbor:",omitempty"`
	Size   Size `cbor:",omitempty"`
	Roster Roster
	Atlas  Atlas
	Dice   dice.Dice
	// Fares is how many single fares the transfer cost.
	Fares    int `cbor:",omitempty"`
	Progress Progress
	Looted   Looted
	At       Spot
	Fight    *Fight `cbor:",omitempty"`
	// Snare is the trapped chest that the squad stands before.
	Snare *Spot `cbor:",omitempty"`

	Crystals int    `cbor:",omitempty"`
	Pearls   int    `cbor:",omitempty"`
	Iron     int    `cbor:",omitempty"`
	Finds    []Good `cbor:",omitempty"`
	Bands    int    `cbor:",omitempty"`
	// Cleared counts the levels finished in this raid.
	Cleared int    `cbor:",omitempty"`
	News    []News `cbor:",omitempty"`
	Ending  Ending `cbor:",omitempty"`
}

// Borrowed reports whether the clones are the Tower's.
func (r *Raid) Borrowed() bool { return r.Kind >= Guided }

// Level returns the level that the squad is on.
func (r *Raid) Level() int { return r.Progress.Level() }

// Floor returns the level's map.
func (r *Raid) Floor() *Floor { return r.Progress.Floor }

// Surface reports whether the squad is in the gold leagues.
func (r *Raid) Surface() bool { return r.Level() >= FirstGoldLevel }

// Walking reports whether the squad is free to move.
func (r *Raid) Walking() bool { return r.Ending == 0 && r.Fight == nil && r.Snare == nil }

// Haul returns the goods that the squad carries.
func (r *Raid) Haul() Goods {
	haul := Goods{Pearl: r.Pearls, Iron: r.Iron}
	for _, good := range r.Finds {
		haul[good]++
	}
	return haul
}

func (r *Raid) tell(what Happening, n int) { r.News = append(r.News, News{What: what, N: n}) }

// Begin comes before each move: it drops the last one's news, and notes the day.
func (r *Raid) Begin(day Day) {
	r.News = r.News[:0]
	if r.Looted.Day != day {
		r.Looted = Looted{Day: day}
	}
}

func (r *Raid) begin(day Day) {
	r.Begin(day)
	r.arrive()
}

func lootBit(t Thing) uint8 { return 1 << (t - Chest) }

// arrive puts the squad at the entry of its level, whose loot is gone if it has paid today.
func (r *Raid) arrive() {
	if r.Floor() == nil {
		r.Progress.Floor = r.Atlas.Floor(r.Progress.Lap, r.Level())
	}
	f := r.Floor()
	for s := range Spot(Spots) {
		if thing := f.thing(s); thing.loot() && r.Looted.Levels[r.Progress.Passed]&lootBit(thing) != 0 {
			f.put(s, remains(thing))
		}
	}
	r.stand(f.Entry)
	r.tell(Arrived, r.Level())
}

func remains(loot Thing) Thing {
	if loot >= Deposit {
		return Ground
	}
	return Emptied
}

// Lit reports whether the squad sees a spot from where it stands.
func (r *Raid) Lit(s Spot) bool {
	dx, dy := s.X()-r.At.X(), s.Y()-r.At.Y()
	if r.Surface() {
		return dx*dx+dy*dy <= skyReach
	}
	return dx*dx+dy*dy <= torchReach
}

// stand moves the squad, and reports whether something worth a look came into sight.
func (r *Raid) stand(at Spot) (sighted bool) {
	f := r.Floor()
	r.At = at
	f.Cells[at] |= trodBit
	for s := max(0, at-2*Side-2); s <= min(Spots-1, at+2*Side+2); s++ {
		if !f.Seen(s) && r.Lit(s) {
			f.Cells[s] |= seenBit
			sighted = sighted || f.thing(s) >= Chest || f.thing(s) == Stairs
		}
	}
	return sighted
}

// Step moves the squad one cell.
func (r *Raid) Step(d Direction) error {
	if !r.Walking() || d < Left || d >= DirectionCount {
		return ErrNotNow
	}
	if !r.Open(d) {
		return Reason{Name: "wall"}
	}
	r.step(d)
	return nil
}

// Open reports whether there is no wall in a direction.
func (r *Raid) Open(d Direction) bool {
	next, inside := r.At.Next(d)
	return inside && r.Floor().thing(next) != Wall
}

// step enters the next cell, and reports whether something came into sight.
func (r *Raid) step(d Direction) (sighted bool) {
	f := r.Floor()
	next, _ := r.At.Next(d)
	thing := f.thing(next)
	if band, hostile := thing.Band(); hostile {
		r.engage(band, next)
		return false
	}
	if thing.Snared() {
		r.Snare = &next
		return false
	}
	sighted = r.stand(next)
	switch {
	case thing.hidden():
		f.put(next, Sprung)
		r.spring(thing == HiddenBlades)
	case thing.loot():
		r.take(next)
	case thing == Stairs && f.BandsLeft() > 0:
		r.tell(Barred, f.BandsLeft())
	case thing == Stairs:
		r.descend()
	}
	return sighted
}

// Run moves the squad in a direction until something happens: a find, a sighting, a warning or a fork.
func (r *Raid) Run(d Direction) error {
	if !r.Walking() || d < Left || d >= DirectionCount || !r.Open(d) {
		return r.Step(d)
	}
	for f := r.Floor(); !r.step(d) && r.Walking() && len(r.News) == 0 && r.Open(d); {
		ahead, _ := r.At.Next(d)
		if f.thing(ahead).bars() || f.Suspect(ahead) || r.atFork(d) {
			break
		}
	}
	return nil
}

// atFork reports whether a way that the squad has not tried leads off to a side.
func (r *Raid) atFork(heading Direction) bool {
	for d := range DirectionCount {
		if next, _ := r.At.Next(d); d != heading && r.Open(d) && !r.Floor().Trodden(next) {
			return true
		}
	}
	return false
}

// Routes returns the ways over what the squad has seen, around every spot that may hold a trap.
func (r *Raid) Routes() Routes {
	f := r.Floor()
	descends := f.BandsLeft() == 0
	return flood(r.At,
		func(s Spot) bool { return f.Shown(s) != Wall && !f.Suspect(s) },
		func(s Spot) bool { return !f.thing(s).bars() && (f.thing(s) != Stairs || !descends) })
}

// A Target is something found that the squad can go to. A Thing of Ground is the edge of the fog.
type Target struct {
	Spot  Spot
	Thing Thing
	Steps int
}

// Targets returns what the squad can go to, the nearest first.
func (r *Raid) Targets() (targets []Target) {
	f, routes := r.Floor(), r.Routes()
	descends := f.BandsLeft() == 0
	for s := range Spot(Spots) {
		if thing := f.thing(s); routes.Reaches(s) && s != r.At && (thing >= Chest || thing == Stairs && descends) {
			targets = append(targets, Target{s, thing, routes.Steps(s)})
		}
	}
	if edge, found := r.Fog(&routes); found && routes.Steps(edge) >= farFog {
		targets = append(targets, Target{edge, Ground, routes.Steps(edge)})
	}
	slices.SortStableFunc(targets, func(a, b Target) int { return a.Steps - b.Steps })
	return targets
}

// Fog returns the nearest spot in reach that has fog beside it.
func (r *Raid) Fog(routes *Routes) (edge Spot, found bool) {
	f := r.Floor()
	for s := range Spot(Spots) {
		if !routes.Reaches(s) || f.thing(s).bars() || found && routes.Steps(s) >= routes.Steps(edge) {
			continue
		}
		for next := range s.neighbours() {
			if !f.Seen(next) {
				edge, found = s, true
			}
		}
	}
	return edge, found
}

// GoTo walks to one of the Targets, and stops short if a warning closes the way.
func (r *Raid) GoTo(to Spot) error {
	if !r.Walking() || !slices.ContainsFunc(r.Targets(), func(t Target) bool { return t.Spot == to }) {
		return ErrNotNow
	}
	// Each step shortens the way or adds to what is known, so this ends.
	for f := r.Floor(); r.Walking() && r.Floor() == f && r.At != to; {
		routes := r.Routes()
		if !routes.Reaches(to) {
			break
		}
		r.News = slices.DeleteFunc(r.News, func(n News) bool { return n.What == Barred })
		r.step(routes.First(to))
	}
	return nil
}

func (r *Raid) descend() {
	p := &r.Progress
	r.Cleared++
	last := r.Kind == Guided || r.Level() == Levels || r.Kind == Foraging && r.Level() == p.Deepest
	p.Passed, p.Floor = p.Passed+1, nil
	p.Deepest = max(p.Deepest, p.Passed)
	if p.Passed == Levels {
		p.Lap, p.Passed = p.Lap+1, 0
	}
	if last {
		r.Ending = Finished
	} else {
		r.arrive()
	}
}

// Leave takes the squad home with all that it has. It cannot be done in a fight.
func (r *Raid) Leave() error {
	if r.Ending != 0 || r.Fight != nil {
		return ErrNotNow
	}
	r.Ending = Withdrew
	return nil
}
