package dungeon

import (
	"slices"

	"gatehouse/games/kit/dice"
)

// Options say which level to build.
type Options struct {
	// Level, from 1, decides the region, the habits and the chief.
	Level int
	Turn  Turn
	// Traps, if set, places the hidden traps anew and leaves the rest as it is.
	Traps dice.Dice
}

// Generate returns a level, untouched. The same seed and options give the same level,
// and Solve can clear each.
func Generate(seed dice.Dice, o Options) *Floor {
	for {
		b := &builder{luck: dice.Dice(seed.Next()), level: o.Level}
		b.Region = RegionOf(o.Level)
		b.dig()
		if !b.populate() || !b.furnish() {
			continue
		}
		if _, solved := b.Solve(); solved {
			b.luck ^= o.Traps
			b.setTraps()
			return b.Turned(o.Turn)
		}
	}
}

// A room is the cells between two opposite corners. One that is a cell wide is a corridor.
type room struct{ from, to Spot }

func (r room) cells() (cells Set) {
	for y := r.from.Y(); y <= r.to.Y(); y++ {
		for x := r.from.X(); x <= r.to.X(); x++ {
			cells.Add(SpotAt(x, y))
		}
	}
	return cells
}

func (r room) corridor() bool { return r.from.X() == r.to.X() || r.from.Y() == r.to.Y() }

type builder struct {
	Floor
	luck  dice.Dice
	level int
	rooms []room
	// free is the cells of rooms on which nothing has been placed.
	free Set
}

func (b *builder) shuffled(set Set) []Spot {
	spots := slices.Collect(set.All())
	dice.Shuffle(&b.luck, spots)
	return spots
}

// dig lays out three by three rooms, and joins them into loops by gaps, doors and whole missing walls.
func (b *builder) dig() {
	// Each split is the first and last cell of three rooms, with a wall between them.
	splits := [][3][2]int{{{0, 1}, {3, 5}, {7, 8}}, {{0, 2}, {4, 5}, {7, 8}}, {{0, 1}, {3, 4}, {6, 8}}, {{0, 2}, {4, 4}, {6, 8}}}
	columns, rows := dice.Pick(&b.luck, splits), dice.Pick(&b.luck, splits)
	var walls []Set
	for j, y := range rows {
		for i, x := range columns {
			r := room{SpotAt(x[0], y[0]), SpotAt(x[1], y[1])}
			b.rooms, b.free = append(b.rooms, r), b.free.Or(r.cells())
			if i < 2 {
				walls = append(walls, room{SpotAt(x[1]+1, y[0]), SpotAt(x[1]+1, y[1])}.cells())
			}
			if j < 2 {
				walls = append(walls, room{SpotAt(x[0], y[1]+1), SpotAt(x[1], y[1]+1)}.cells())
			}
		}
	}
	for s := range b.free.All() {
		b.Put(s, Ground)
	}
	dice.Shuffle(&b.luck, walls)
	for i, wall := range walls[1:] { // the first stays whole
		spots, opening := b.shuffled(wall), Ground
		if i >= halls {
			spots = spots[:1]
		}
		if i >= halls && i < halls+doors {
			opening = dice.Pick(&b.luck, []Thing{OpenDoor, ShutDoor})
		}
		for _, s := range spots {
			b.Put(s, opening)
		}
	}
	for _, r := range b.rooms {
		if r.cells().Len() == 9 {
			b.place((r.from+r.to)/2, Wall)
		}
	}
}

func (b *builder) place(s Spot, t Thing) {
	b.Put(s, t)
	b.free = b.free.Without(SetOf(s))
}

// habits returns each band's habit. The first levels bring them in one by one, and a chief stands sentry.
func (b *builder) habits() []Habit {
	habits := []Habit{Patrol, Sleeper, Hunter, Keeper, Sentry}
	switch {
	case b.level == 1:
		habits = []Habit{Patrol, Sleeper, Sleeper, Sentry, Sentry}
	case b.level == 2:
		habits[2] = Sentry
	case b.luck.Chance(40):
		habits[b.luck.Below(4)] = dice.Pick(&b.luck, []Habit{Sentry, Patrol, Sleeper})
	}
	if HasChief(b.level) {
		dice.Shuffle(&b.luck, habits[:Duellists])
	} else {
		dice.Shuffle(&b.luck, habits)
	}
	return habits
}

// populate gives the entry and each band a room of its own.
func (b *builder) populate() bool {
	dice.Shuffle(&b.luck, b.rooms)
	b.Entry = b.shuffled(b.rooms[0].cells().And(b.free))[0]
	b.place(b.Entry, Ground)
	rooms := slices.DeleteFunc(slices.Clone(b.rooms[1:]), room.corridor)
	if len(rooms) < int(BandCount) {
		rooms = b.rooms[1:]
	}
	for band, habit := range b.habits() {
		i := slices.IndexFunc(rooms, func(r room) bool { return b.post(Band(band), habit, r) })
		if i < 0 {
			return false
		}
		rooms = slices.Delete(rooms, i, i+1)
	}
	for band := range BandCount {
		foe := &b.Foes[band]
		if foe.Habit == Keeper {
			foe.Calls, _ = b.Nearest(foe.At, func(other *Foe) bool { return other != foe })
		}
		if b.Watched(band, Perks{}).Has(b.Entry) {
			return false
		}
	}
	return true
}

// post puts a band into a room, if its habit can be played against there.
func (b *builder) post(band Band, habit Habit, r room) bool {
	if habit == Patrol && (r.corridor() || r.cells().Len() < 6) {
		return false
	}
	for _, s := range b.shuffled(r.cells().And(b.free)) {
		foe := Foe{Habit: habit, At: s}
		if s.Distance(b.Entry) >= 3 && b.face(&foe, r) {
			b.Foes[band] = foe
			b.free = b.free.Without(foe.Loop().Or(SetOf(s)))
			return true
		}
	}
	return false
}

// face turns a band so that it has something to watch, and a back to come at.
func (b *builder) face(foe *Foe, r room) bool {
	ways := Arrows
	dice.Shuffle(&b.luck, ways[:])
	if foe.Habit == Patrol {
		foe.From, foe.To = r.from, r.to
		for _, d := range ways {
			// Only a way along the wall goes round the room.
			next, inside := foe.At.Next(d)
			along := foe.At.X() == r.from.X() || foe.At.X() == r.to.X()
			if d == Left || d == Right {
				along = foe.At.Y() == r.from.Y() || foe.At.Y() == r.to.Y()
			}
			if inside && along && foe.Loop().Has(next) {
				foe.Facing = d
				return true
			}
		}
		return false
	}
	if foe.Habit == Sleeper || foe.Habit == Hunter {
		return true
	}
	for _, d := range ways {
		back, inside := foe.At.Next(d.Opposite())
		if !inside || b.Thing(back).Is(solid) || b.line(foe.At, d, sentryRange).Len() < 2 {
			continue
		}
		for _, across := range ways {
			side, inside := foe.At.Next(across)
			if !inside || across == d || across == d.Opposite() || !b.free.Has(side) {
				continue
			}
			foe.Facing, foe.Other = d, across
			if foe.Habit == Keeper {
				b.place(side, Chest)
			}
			b.free = b.free.Without(SetOf(back))
			return true
		}
	}
	return false
}

// scatter puts a thing on the first of the free spots that leaves the level fair.
func (b *builder) scatter(t Thing, among Set) bool {
	for _, s := range b.shuffled(among.And(b.free)) {
		b.Put(s, t)
		if b.Fair() {
			b.place(s, t)
			return true
		}
		b.Put(s, Ground)
	}
	return false
}

// furnish places the loot, the way out, the level's two features and its secret.
func (b *builder) furnish() bool {
	feature := Encounter
	if HasChief(b.level) {
		feature = Shrine
	}
	things := []Thing{Stairs, DartChest, BladeChest, feature, Deposit, Find}
	if !b.Locked() {
		things = append(things, Chest)
	}
	away := everywhere.Without(SetOf(b.Entry).Beside())
	for _, t := range things {
		if !b.scatter(t, away) {
			return false
		}
	}
	if hunter, found := b.Nearest(b.Entry, func(foe *Foe) bool { return foe.Habit == Hunter }); found {
		b.scatter(Spikes, b.Heard(b.Foes[hunter].At, hunterRange).And(away))
	}
	b.layGround(away)
	cracks := b.shuffled(b.Where(1 << Wall).And(b.Where(1 << Ground).Beside()))
	b.Put(cracks[0], Secret)
	return true
}

// layGround places the region's own ground near the bands, where it matters.
func (b *builder) layGround(among Set) {
	thing := [RegionCount]Thing{Water, Vent, Grass, Plate}[b.Region]
	for band := range BandCount {
		among = among.Without(b.Foes[band].Loop())
	}
	near := b.Occupied().Beside().Beside()
	bare := func() Set { return b.Where(1 << Ground).And(among).Without(b.Occupied()).Without(SetOf(b.Entry)) }
	spots := b.shuffled(bare().And(near))
	for _, s := range spots[:min(len(spots), groundPatches)] {
		b.place(s, thing)
		if more := b.shuffled(SetOf(s).Beside().And(bare())); len(more) > 0 && (thing == Water || thing == Grass) {
			b.place(more[0], thing)
		}
	}
}

// setTraps hides the traps where they can be worked out and walked round.
func (b *builder) setTraps() {
	const tries = 8
	plain, away := *b, everywhere.Without(SetOf(b.Entry).Beside().Beside().Or(SetOf(b.Entry).Beside()))
	for range tries {
		for range hiddenTraps {
			trap := dice.Pick(&b.luck, []Thing{HiddenDarts, HiddenDarts, HiddenBlades})
			if b.level == 1 {
				trap = HiddenDarts // so that traps alone cannot fell a newcomer's three clones
			}
			b.scatter(trap, away)
		}
		if _, solved := b.Solve(); solved {
			return
		}
		b.Floor, b.free = plain.Floor, plain.free
	}
}

// Turned returns a floor mirrored or turned.
func (f *Floor) Turned(t Turn) *Floor {
	turned := &Floor{Entry: t.spot(f.Entry), Region: f.Region, Turn: t, Foes: f.Foes}
	for s, cell := range f.Cells {
		turned.Cells[t.spot(Spot(s))] = cell
	}
	for band := range BandCount {
		foe := &turned.Foes[band]
		foe.At, foe.Facing, foe.Other = t.spot(foe.At), turned.arrows()[foe.Facing], turned.arrows()[foe.Other]
		if foe.Habit == Patrol {
			foe.From, foe.To = t.spot(foe.From), t.spot(foe.To)
		}
	}
	return turned
}
