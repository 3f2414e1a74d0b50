package war

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/games"
	kit "gatehouse/games/kit/tournament"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
)

// A Stage is how far a war has come. Stages are stored, so their order stays.
type Stage int

// The stages. Storms are made in Fighting and on the LastDay.
const (
	Building Stage = iota
	Fighting
	LastDay
	Paying
	Over
)

// A Seat is one enlisted member's place in a war, with their storms and the fort that they offer.
type Seat struct {
	// Player is Nobody once they have deleted their account.
	Player games.PlayerID `cbor:",omitempty"`
	Used   int            `cbor:",omitempty"`
	// Plan is the fort that Builder, who had the seat first, has proved. It stays if they go.
	Plan    fort.Plan      `cbor:",omitzero"`
	Builder games.PlayerID `cbor:",omitempty"`
}

// A Fort is one of a side's frozen forts.
type Fort struct {
	// Builder is Nobody for one that was built automatically.
	Builder games.PlayerID `cbor:",omitempty"`
	Plan    fort.Plan
	// Known is what the rival has uncovered, and Tolls where it has lost health.
	Known dungeon.Chart `cbor:",omitzero"`
	Tolls storm.Tolls   `cbor:",omitzero"`
	// Told is when the builder last heard of a storm.
	Told time.Time `cbor:",omitzero"`
}

// A Side is a guild in a war, or the Tower's garrison of a tier if Guild is 0.
type Side struct {
	Guild state.GuildID `cbor:",omitempty"`
	Tier  fort.Tier     `cbor:",omitempty"`
	Seats []Seat        `cbor:",omitempty"`
	// The first seats of Turn are the champions, and the first of Offers that have a plan give the forts.
	Turn   []int  `cbor:",omitempty"`
	Offers []int  `cbor:",omitempty"`
	Forts  []Fort `cbor:",omitempty"`
	// Rating is the guild's before the war, and Gain what the war has added.
	Rating int
	Gain   int `cbor:",omitempty"`
	// Carded holds the chats that have the war's card.
	Carded []games.Chat `cbor:",omitempty"`
}

// An Entry is one storm of a war.
type Entry struct {
	// Side attacks the other's Fort.
	Side  int            `cbor:"1,keyasint,omitempty"`
	Fort  int            `cbor:"2,keyasint,omitempty"`
	By    games.PlayerID `cbor:"3,keyasint,omitempty"`
	Score int            `cbor:"4,keyasint,omitempty"`
	// Counts tells that it was made from a champion's seat.
	Counts bool `cbor:"5,keyasint,omitempty"`
	Over   bool `cbor:"6,keyasint,omitempty"`
}

// A Reward is the seals that one member has broken.
type Reward struct {
	Player      games.PlayerID
	Side, Seals int
}

// A War is one week's fight of two sides.
type War struct {
	ID            route.WarID
	Week          games.Week
	Opens, Closes time.Time
	Stage         Stage `cbor:",omitempty"`
	// Each side has so many Champions, and so many Forts.
	Champions, Forts int
	Sides            [2]Side
	Entries          []Entry `cbor:",omitempty"`
	// Latest is the entry that ended last, plus one.
	Latest int `cbor:",omitempty"`
	// Called tells that the members were told of the open gates in time.
	Called bool `cbor:",omitempty"`
	kit.Payout[Reward]
}

const warPrefix, tapePrefix = "portal/war/", "portal/wartape/"

// Record returns where a war is stored.
func Record(id route.WarID) games.Record[War] {
	return games.Record[War](warPrefix + games.Ordered(id))
}

func tapesOf(id route.WarID) string { return tapePrefix + games.Ordered(id) + "/" }

func tapeOf(id route.WarID, entry int) games.Record[storm.Tape] {
	return games.Record[storm.Tape](tapesOf(id) + games.Ordered(entry))
}

// Between returns a war of two sides, whose seats are in the order of their turns. The smaller decides its size.
func Between(own, rival Side) *War {
	champions := len(own.Seats)
	if !rival.Tower() {
		champions = min(champions, len(rival.Seats))
	}
	return &War{Champions: champions, Forts: min(max(champions, FewestForts), MostForts), Sides: [2]Side{own, rival}}
}

// Tower reports whether the side is the Tower's garrison.
func (s *Side) Tower() bool { return s.Guild == 0 }

// Open reports whether storms can be made.
func (w *War) Open() bool { return w.Stage == Fighting || w.Stage == LastDay }

// Ended reports whether the war has its result.
func (w *War) Ended() bool { return w.Stage >= Paying }

// IsChampion reports whether the storms of a side's seat score.
func (w *War) IsChampion(side, seat int) bool {
	return slices.Contains(w.Sides[side].Turn[:w.Champions], seat)
}

// Fielded returns the seats whose forts a side fields as things stand.
func (w *War) Fielded(side int) []int {
	s := &w.Sides[side]
	built := slices.DeleteFunc(slices.Clone(s.Offers), func(seat int) bool { return s.Seats[seat].Plan.IsZero() })
	return built[:min(len(built), w.Forts)]
}

// Freeze fixes a side's forts. spare has a plan for each, and gives those that are missing.
func (w *War) Freeze(side int, spare []fort.Plan) {
	s := &w.Sides[side]
	for _, seat := range w.Fielded(side) {
		s.Forts = append(s.Forts, Fort{Builder: s.Seats[seat].Builder, Plan: s.Seats[seat].Plan})
	}
	for _, plan := range spare[len(s.Forts):] {
		s.Forts = append(s.Forts, Fort{Plan: plan})
	}
}

// Spend uses up one of a seat's storms on a fort of the rival's, and returns its entry.
func (w *War) Spend(side, seat, target int) int {
	s := &w.Sides[side].Seats[seat]
	s.Used++
	w.Entries = append(w.Entries, Entry{Side: side, Fort: target, By: s.Player, Counts: w.IsChampion(side, seat)})
	return len(w.Entries) - 1
}

// Enter gives an entry its score, and adds what it has uncovered to what its side knows.
func (w *War) Enter(entry, score int, uncovered dungeon.Chart) {
	e := &w.Entries[entry]
	e.Score, e.Over, w.Latest = score, true, entry+1
	w.Sides[1-e.Side].Forts[e.Fort].Known.Add(uncovered)
}

// Best returns the best score that counts of a side on one of the rival's forts.
func (w *War) Best(side, target int) (best int) {
	for _, e := range w.Entries {
		if e.Side == side && e.Fort == target && e.Counts {
			best = max(best, e.Score)
		}
	}
	return best
}

// Score returns the sum of a side's best scores.
func (w *War) Score(side int) (sum int) {
	for target := range w.Forts {
		sum += w.Best(side, target)
	}
	return sum
}

// Outcome returns how the war stands for a side.
func (w *War) Outcome(side int) Outcome {
	return Drawn + Outcome(cmp.Compare(w.Score(side), w.Score(1-side)))
}

// Weakest returns the rival's fort on which a side has the most to gain.
func (w *War) Weakest(side int) (weakest int) {
	for target := range w.Forts {
		if w.Best(side, target) < w.Best(side, weakest) {
			weakest = target
		}
	}
	return weakest
}

// stormed reports whether a side has finished a storm that counts on one of the rival's forts.
func (w *War) stormed(side, target int) bool {
	return slices.ContainsFunc(w.Entries, func(e Entry) bool { return e.Side == side && e.Fort == target && e.Over && e.Counts })
}

// sideOf returns a guild's side.
func (w *War) sideOf(id state.GuildID) (int, bool) {
	side := slices.IndexFunc(w.Sides[:], func(s Side) bool { return s.Guild == id })
	return side, side >= 0 && id != 0
}

// seatsOf returns the seats that a player holds on a side, a champion's first.
func (w *War) seatsOf(side int, p games.PlayerID) []int {
	s := &w.Sides[side]
	return slices.DeleteFunc(slices.Clone(s.Turn), func(seat int) bool { return s.Seats[seat].Player != p || p == games.Nobody })
}

// stormsLeft returns how many storms a player has left, and the seat that the next one uses.
func (w *War) stormsLeft(side int, p games.PlayerID) (left, next int) {
	for _, seat := range slices.Backward(w.seatsOf(side, p)) {
		if unused := StormsEach - w.Sides[side].Seats[seat].Used; unused > 0 {
			left, next = left+unused, seat
		}
	}
	return left, next
}

// players returns those who hold a seat on a side, each once.
func (s *Side) players() (all []games.PlayerID) {
	for _, seat := range s.Seats {
		if seat.Player != games.Nobody && !slices.Contains(all, seat.Player) {
			all = append(all, seat.Player)
		}
	}
	return all
}

// rewards returns everybody who has a seat or has made a storm, with the seals that they broke.
func (w *War) rewards() (all []Reward) {
	for side := range w.Sides {
		for _, p := range w.Sides[side].players() {
			all = append(all, Reward{Player: p, Side: side})
		}
	}
	for _, e := range w.Entries {
		if i := slices.IndexFunc(all, func(r Reward) bool { return r.Player == e.By }); i >= 0 {
			all[i].Seals += fort.Seals(e.Score)
		} else if e.By != games.Nobody {
			all = append(all, Reward{e.By, e.Side, fort.Seals(e.Score)})
		}
	}
	return all
}

// payPercent returns the percent of a winner's pearls that a side gets after an outcome.
func (w *War) payPercent(side int, outcome Outcome) int {
	percent := [...]int{Lost: LossPercent, Drawn: drawPercent, Won: 100}[outcome]
	if rival := &w.Sides[1-side]; rival.Tower() {
		percent = percent * garrisons[rival.Tier].payPercent / 100
	}
	return percent
}

// toFront moves a seat to the start of an order.
func toFront(order []int, seat int) {
	copy(order[1:], order[:slices.Index(order, seat)])
	order[0] = seat
}
