package rules

// A Mark is the index of a pad, post or squad plus one, so that the zero Mark is none.
type Mark int

// Index returns what is marked, or -1.
func (m Mark) Index() int { return int(m) - 1 }

// Orders are the attacker's part of a wave.
type Orders struct {
	// Squads enter one a tick, the first in front.
	Squads []Unit `cbor:",omitempty"`
	Road   int    `cbor:",omitempty"`
	Sprint bool   `cbor:",omitempty"`
	Casts  [SpellKinds]Mark
}

// A Battle is all that decides a wave.
type Battle struct {
	Towers [MaxPads]Tower
	Troops [MaxPosts]Troop
	// Current marks the post around which units swim at half speed.
	Current Mark `cbor:",omitempty"`
	// Mine marks the post with a mine, which the first unit to reach it sets off.
	Mine Mark `cbor:",omitempty"`
	// Might is the units' health, in percent.
	Might int
	Orders
}

// Scaled returns a number of the tables at the wave's might.
func (b *Battle) Scaled(n int) int { return max(1, (n*b.Might+50)/100) }

// Health returns a unit's health as it enters this wave.
func (b *Battle) Health(unit Unit) int {
	health := b.Scaled(Units[unit].Health)
	if b.Sprint {
		health -= health * SprintPercent / 100
	}
	return health
}

// MineStriker is the mine's index among the strikers of a Report.
const MineStriker = MaxPads + MaxPosts

// A Report is what came of a wave.
type Report struct {
	Towers [MaxPads]Tower
	Troops [MaxPosts]Troop
	// Kills and Dealt are by striker: the pads, then the posts, and then the mine.
	Kills   [MineStriker + 1][UnitKinds]int8
	Dealt   [MineStriker + 1]int
	Through [UnitKinds]int
	// Graves holds the cells where units fell.
	Graves       Area
	Sent, Breach int
	// Furthest is how many of the road's Steps the wave made, and Left the health that got through.
	Furthest, Steps, Left int
	MineSpent             bool
	killed                int
}

// Killed returns how many units fell.
func (r *Report) Killed() int { return r.killed }

// Arrived returns how many units got through.
func (r *Report) Arrived() int { return count(r.Through[:]) }

// KilledBy returns how many units fell to one striker.
func (r *Report) KilledBy(striker int) (total int) {
	for _, kills := range r.Kills[striker] {
		total += int(kills)
	}
	return total
}

// Deep reports whether the wave reached the road's last third.
func (r *Report) Deep() bool { return r.Furthest >= deepStep(r.Steps) }

// A Swimmer is one unit in a wave. Step is its place on the road, below 0 before it enters.
type Swimmer struct {
	Unit               Unit
	Step, Health, Full int
	Shielded           bool
	ready              int
	healed             bool
}

// A Strike is a shot from one cell at another.
type Strike struct {
	From, To Cell
	// Hostile marks the attacker's strikes, and Area those that hit several units.
	Hostile, Area bool
}

// A Tick is one moment of a wave, for a replay.
type Tick struct {
	// Swimmers includes those that fell in this tick, with no health.
	Swimmers []Swimmer
	Strikes  []Strike
	Report   Report
}
