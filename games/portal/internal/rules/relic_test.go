package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// A trial plays a scene, with a relic or an omen and without it, and measures one thing.
type trial struct {
	rows    []string
	foe     dungeon.Foe
	measure func(*Raid) int
	// without and with are what it comes to.
	without, with int
}

// check plays a trial with three clones of rank 5, who have 480 health, six elixirs each and three skills.
func (c trial) check(t *testing.T, name any, change func(*Raid)) {
	t.Helper()
	play := func(change func(*Raid)) int {
		r := &Raid{Progress: Progress{Passed: 3, Floor: dungeon.Drawn(c.rows, c.foe)}}
		for number := range 3 {
			clone := Recruit()
			clone.Number, clone.Accuracy, clone.Elixirs = number+1, accuracyFor(5), 6
			r.Roster = append(r.Roster, clone)
		}
		change(r)
		r.stand(r.Floor().Entry)
		return c.measure(r)
	}
	assert.Equal(t, c.without, play(func(*Raid) {}), "without %v", name)
	assert.Equal(t, c.with, play(change), "with %v", name)
}

// walked makes steps. One that is refused shows in what is measured.
func walked(r *Raid, steps ...dungeon.Direction) *Raid {
	for _, d := range steps {
		_ = r.Step(d)
	}
	return r
}

func oneIf(so bool) int {
	if so {
		return 1
	}
	return 0
}

// facing starts a fight face to face with a band of 1,000 health, which announces an intent.
func facing(r *Raid, intent combat.Intent) *Raid {
	r.Engage(0, dungeon.FaceToFace)
	r.Fight.Each, r.Fight.Health, r.Fight.Intent, r.Fight.Next = 1_000/3+1, 1_000, intent, combat.Strike
	return r
}

// ordered gives orders, and returns what the last one did.
func ordered(r *Raid, orders ...combat.Order) (last combat.Result) {
	for _, o := range orders {
		last = r.round(o, new(tally))
		r.Fight.Intent = combat.Strike
	}
	return last
}

func opening(steps ...dungeon.Direction) func(*Raid) int {
	return func(r *Raid) int { return int(walked(r, steps...).Fight.Opening) }
}

func damageOf(orders ...combat.Order) func(*Raid) int {
	return func(r *Raid) int { return ordered(facing(r, combat.Strike), orders...).Damage }
}

func greeted(measure func(*Raid) int) func(*Raid) int {
	return func(r *Raid) int {
		r.Roster[0].Wounds, r.Roster[1].Wounds, r.Roster[2].Fallen = 100, 100, true
		r.greetLevel()
		return measure(r)
	}
}

const (
	left, down, right, stay = dungeon.Left, dungeon.Down, dungeon.Right, dungeon.Stay
	level, ambush, caught   = int(dungeon.FaceToFace), int(dungeon.Ambush), int(dungeon.Caught)
)

var (
	room      = []string{"@1..", "...."}
	looksLeft = dungeon.Foe{Habit: dungeon.Sentry, Facing: left, Other: left}
	looksAway = dungeon.Foe{Habit: dungeon.Sentry, Facing: right, Other: right}
	sleeps    dungeon.Foe
)

func TestEachRelicDoesWhatItSays(t *testing.T) {
	won := func(r *Raid) *Raid {
		facing(r, combat.Strike).Fight.Health = 1
		_ = r.Command(combat.ShieldWall)
		return r
	}
	trials := map[string]trial{
		"slippers":  {[]string{"@~.1"}, sleeps, func(r *Raid) int { return oneIf(walked(r, right).Floor().Foes[0].Hunting) }, 1, 0},
		"hourglass": {[]string{"@#1"}, sleeps, func(r *Raid) int { return walked(r, stay, stay).Floor().Alarm }, 2, 0},
		"thread":    {[]string{"@.#1"}, sleeps, func(r *Raid) int { return walked(r, right, left).Floor().Alarm }, 1, 0},
		"cloak":     {[]string{"@....1"}, looksLeft, func(r *Raid) int { return oneIf(walked(r, right, right).Fight != nil) }, 1, 0},
		"stiletto":  {[]string{"@", "1."}, looksAway, opening(down), level, ambush},
		"spring": {[]string{"@!#1"}, sleeps, func(r *Raid) int {
			return oneIf(walked(r, right).Floor().Thing(1) == dungeon.Snare)
		}, 0, 1},
		"jaws": {[]string{"1!..@"}, dungeon.Foe{Habit: dungeon.Hunter}, greeted(func(r *Raid) int {
			return walked(r, left).Floor().Foes[0].Hurt + oneIf(r.Progress.Tools[0] == Snare)
		}), 30, 60 + 1},
		"gag":    {[]string{"2.@1"}, sleeps, func(r *Raid) int { return oneIf(won(r).Floor().Foes[1].Hunting) }, 1, 0},
		"mirror": {[]string{"@..1"}, looksLeft, opening(right), caught, level},
		"bell":   {[]string{"@1#2"}, sleeps, func(r *Raid) int { r.Floor().Alarm = 10; return won(r).Floor().Alarm }, 12, 8},
		"whetstone": {room, sleeps, func(r *Raid) int {
			ordered(facing(r, combat.Stunned), combat.ShieldWall)
			return int(r.Rests[combat.ShieldWall])
		}, 4, 0},
		"fang": {room, sleeps, func(r *Raid) int {
			r.Roster[0].Wounds = 50
			return ordered(facing(r, combat.Stunned), combat.Guard).Heal
		}, 0, 480 * 2 / 100},
		"drum": {room, sleeps, func(r *Raid) int {
			r.Rests[combat.Snipe] = 4
			ordered(facing(r, combat.FirstTrick), combat.Guard)
			return int(r.Rests[combat.Snipe])
		}, 3, 1},
		// The squad's plain damage is 45, and a plain strike takes 60 of its health.
		"thorns": {room, sleeps, damageOf(combat.Guard), 45 * 55 / 100, 45},
		"banner": {room, sleeps, func(r *Raid) int {
			facing(r, combat.Strike).Fight.Health = 45
			return ordered(r, combat.Charge).Loss
		}, 20, 0},
		"pike": {[]string{"@1"}, sleeps, damageOf(combat.Charge), 49, 64},
		"horn": {room, sleeps, func(r *Raid) int { r.Floor().Alarm = dungeon.FullAlarm; return damageOf(combat.Charge)(r) }, 49, 74},
		"mask": {room, sleeps, func(r *Raid) int {
			return ordered(facing(r, combat.Strike), combat.Charge).Damage - ordered(r, combat.Charge).Damage
		}, 0, 5},
		"venom": {room, sleeps, func(r *Raid) int {
			return -ordered(facing(r, combat.Strike), combat.Charge).Damage + ordered(r, combat.Charge).Damage
		}, 0, 40},
		"sickle": {room, sleeps, func(r *Raid) int {
			facing(r, combat.Strike).Fight.Health = 49 + 99
			return ordered(r, combat.Charge).Damage
		}, 49, 49 + 99},
		"amulet": {room, sleeps, func(r *Raid) int {
			return ordered(facing(r, combat.FirstTrick), combat.Charge).Loss
		}, 60 * 260 / 100, 60 * 150 / 100},
		"owl": {[]string{"@.......1"}, sleeps, greeted(func(r *Raid) int { return oneIf(r.View().Fog.Has(8)) }), 1, 0},
		"rod": {[]string{"@.^#1"}, sleeps, greeted(func(r *Raid) int { return r.View().Hazards.Len() }), 0, 1},
		"poppy": {[]string{"@#1"}, dungeon.Foe{Habit: dungeon.Hunter}, greeted(func(r *Raid) int {
			return oneIf(r.Floor().Foes[0].Asleep())
		}), 0, 1},
		"sling":  {room, sleeps, greeted(func(r *Raid) int { return int(r.Progress.Tools[0]) }), 0, int(Pebble)},
		"trophy": {room, sleeps, func(r *Raid) int { return int(won(r).Rests[combat.ShieldWall]) }, 4, 2},
		"flask": {room, sleeps, func(r *Raid) int {
			r.Roster = r.Roster[:1]
			r.suffer(130, 1, new(tally))
			return 130 - r.Roster[0].Wounds
		}, 160 * 30 / 100, 160 * 35 / 100},
		"feather":  {room, sleeps, greeted(func(r *Raid) int { return r.Roster.Muster().Standing }), 2, 3},
		"kettle":   {room, sleeps, greeted(func(r *Raid) int { return 200 - r.Roster.wounds() }), 0, 320 * 12 / 100},
		"gauntlet": {[]string{"@^#1"}, sleeps, func(r *Raid) int { return walked(r, right).Roster.Muster().Elixirs }, 17, 18},
		"sieve":    {[]string{"@*#1"}, sleeps, func(r *Raid) int { return walked(r, right).Pearls }, 72, 108},
	}
	assert.Len(t, trials, int(RelicCount))
	assert.LessOrEqual(t, len(RelicTable), 64, "a journal has a bit for each")
	for relic, c := range trials {
		c.check(t, relic, func(r *Raid) { r.Progress.Relics = Relics{RelicNamed(relic)} })
	}
}

func TestEachOmenDoesWhatItSays(t *testing.T) {
	loss := func(r *Raid) int { return ordered(facing(r, combat.Strike), combat.Charge).Loss }
	side := []string{"@", "1."}
	trials := map[Omen][]trial{
		GuardedBacks: {{room, looksAway, opening(right), ambush, level}, {side, looksAway, opening(down), level, ambush}},
		StareDown:    {{room, looksAway, opening(right), ambush, level}, {room, looksLeft, opening(right), level, ambush}},
		Plague:       {{room, sleeps, damageOf(combat.Charge), 49, 49 + 200}, {room, sleeps, loss, 60, 114}},
		SecondWind: {{room, sleeps, loss, 60, 75}, {room, sleeps, func(r *Raid) int {
			ordered(facing(r, combat.Strike), combat.ShieldWall)
			return int(r.Rests[combat.ShieldWall])
		}, 4, 0}},
		BloodMoon: {{room, sleeps, damageOf(combat.Charge), 49, 45 * 220 / 100}, {room, sleeps, loss, 60, 72}},
		Patience:  {{room, sleeps, damageOf(combat.Guard, combat.Charge), 49, 148}, {room, sleeps, loss, 60, 72}},
	}
	assert.Len(t, trials, OmenCount)
	for omen, all := range trials {
		for _, c := range all {
			c.check(t, omen, func(r *Raid) { r.Omen = omen })
		}
	}
}

func TestARelicThatAnOmenMakesIdleIsNotOffered(t *testing.T) {
	r, offered := &Raid{Omen: SecondWind}, map[Relic]bool{}
	for range 200 {
		r.drawRelics()
		for _, relic := range r.Progress.Offer {
			offered[relic] = true
		}
	}
	assert.Len(t, offered, int(RelicCount)-3)
	assert.False(t, offered[RelicNamed("whetstone")] || offered[RelicNamed("drum")] || offered[RelicNamed("trophy")])
}
