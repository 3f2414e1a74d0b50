package rules

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// In a drawn lane > and < are the fighter, * a bomb, and a letter the kind in its place here.
const kindLetters = ".skLwgcmFDd"

var inputLetters = map[rune]Input{
	'L': Light, 'H': Heavy, 'p': LightStinger, 'r': HeavyStinger, 'd': Parry, '<': StepLeft, '>': StepRight,
	'^': Jump, 't': Turn, '1': CastBolt, '2': CastPulse, '3': CastStorm,
}

func drawn(lane string) *Fight {
	f := &Fight{Fighter: Fighter{Health: StartHealth}}
	for at, letter := range lane {
		switch letter {
		case '>':
			f.Fighter.At, f.Fighter.Facing = Cell(at), Right
		case '<':
			f.Fighter.At, f.Fighter.Facing = Cell(at), Left
		case '*':
			f.Lane[at] = Robot{Kind: Keg, Health: 1, Overload: Keg.Stats().Capacity, Fuse: FuseBeats}
		case '.':
		default:
			f.Lane[at] = newRobot(Kind(strings.IndexRune(kindLetters, letter)))
		}
	}
	return f
}

func (f *Fight) drawing() string {
	var lane [LaneCells]byte
	for at, r := range f.Lane {
		lane[at] = kindLetters[r.Kind]
		if r.Bomb() {
			lane[at] = '*'
		}
	}
	lane[f.Fighter.At] = "<.>"[f.Fighter.Facing+1]
	return string(lane[:])
}

func (f *Fight) taps(t *testing.T, inputs string) *Fight {
	t.Helper()
	for _, letter := range inputs {
		err := errors.Join(f.Play(inputLetters[letter]), f.Check())
		require.NoError(t, err, "%c of %s on %s: %v", letter, inputs, f.drawing(), err)
	}
	return f
}

func (f *Fight) charged(level int) *Fight {
	f.Fighter.Sparks = level * SparksPerLevel
	return f
}

// announcing has the robot on a cell about to strike at the fighter.
func (f *Fight) announcing(at Cell, blow Blow, in int8) *Fight {
	r := &f.Lane[at]
	r.Blow, r.In, r.Facing, r.Aim = blow, in, at.Towards(f.Fighter.At), f.Fighter.At
	return f
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	assert.Equal(t, wanted, got, what)
}

func TestEachComboOfTheSource(t *testing.T) {
	var done Checklist
	for _, c := range []struct {
		name, lane, inputs string
		finisher           Move
		after              string
		aloft              bool
	}{
		{"light 1", ".>d......", "LLL", Cross, ".>.d.....", false},
		{"light 2 launches", ".>d......", "LLLH", Uppercut, "..>d.....", true},
		{"light 3 sweeps both sides", "..d>d....", "LLH", Whirl, ".d.>.d...", false},
		{"light 4", ".>d......", "LHL", Flurry, ".>d......", false},
		{"light 4 goes on", ".>d......", "LHLLLLLLLLL", Flurry, ".>d......", false},
		{"heavy 1 knocks far", ".>d......", "HHH", Batter, ".>...d...", false},
		{"heavy 2 follows and launches", ".>d......", "HHHH", Geyser, "....>d...", true},
		{"heavy 3", ".>d......", "HLLH", Short, ".>d......", false},
		{"heavy 4", "..d>d....", "HHHLLHH", Thunder, "..d...>.d", false},
		{"air combo after a jump", ".>d......", "^LLL", Comet, ".>..d....", false},
		{"air combo after a launch", ".>d......", "LLLHLLL", Comet, "..>..d...", false},
		{"air heavy", ".>d......", "LLLHH", Slam, "..>d.....", false},
		{"light stinger", ">...d....", "p", Pierce, "....d<...", false},
		{"heavy stinger", ">...d....", "r", Rush, "...>..d..", false},
		{"defensive attack", ".>d......", "d", Backlash, ">.d......", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := drawn(c.lane).taps(t, c.inputs)
			want(t, "move", f.Last.Move, c.finisher)
			want(t, "deals both kinds of damage", f.Last.Damage > 0 && f.Last.Shock > 0, true)
			want(t, "charges", f.Fighter.Sparks > 0, true)
			want(t, "lane", f.drawing(), c.after)
			want(t, "fighter aloft", f.Fighter.Aloft > 0, c.aloft)
			want(t, "robot aloft", f.Lane[f.Fighter.At.Next(f.Fighter.Facing)].Aloft, c.aloft)
			done.Tick(&f.Last)
		})
	}
	want(t, "combos covered", done.Count(), 13)
}

func TestTheListOfCombosAgreesWithTheTree(t *testing.T) {
	for _, combo := range Combos {
		first := combo.Inputs[0]
		if first == Light || first == Heavy {
			assert.Equal(t, combo.Inputs, combo.Finisher.Trail(), "move %d", combo.Finisher)
		}
	}
}

func TestWhatEndsACombo(t *testing.T) {
	want(t, "an input without a branch", drawn(".>d......").taps(t, "HHL").Last.Move, Cut)
	want(t, "a step", drawn(".>d......").taps(t, "L<L").Last.Move, Cut)
	want(t, "a miss", drawn(">.......d").taps(t, "LL").Last.Move, Cut)
	want(t, "being hit", drawn(".>s......").announcing(2, Claw, 1).taps(t, "LL").Last.Move, Cut)
	want(t, "a heavy stinger is followed up", drawn(">d.......").taps(t, "rL").drawing(), "..>d.....")
	want(t, "not turning", drawn("d>d......").taps(t, "LtL").Last.Move, Backcut)
}

func TestFullChargeAddsHalfToDamageTaken(t *testing.T) {
	for level, hurt := range []int{20, 22, 24, 26, 28, 30} {
		f := drawn("..>.c....").charged(level).announcing(4, Quake, 1).taps(t, ">")
		want(t, "damage taken", StartHealth-f.Fighter.Health, hurt)
	}
}

func TestChargeAddsElectricDamageAndChainLightning(t *testing.T) {
	for _, c := range []struct {
		level, shock int
		lane         string
		arcs         int
	}{
		{0, 2, ">ddddd...", 0}, {2, 3, ">ddddd...", 0}, {3, 3, ">ddddd...", 1}, {4, 4, ">ddddd...", 2}, {5, 5, ">ddddd...", 3},
		{3, 3, ">d..d....", 0}, {4, 4, ">d..d...d", 1}, {5, 5, ">d..d...d", 2},
	} {
		f := drawn(c.lane).charged(c.level).taps(t, "L")
		want(t, c.lane+" arcs", f.Last.Arcs.Count(), c.arcs)
		want(t, c.lane+" electric damage", f.Last.Shock, c.shock*(1+c.arcs))
		want(t, c.lane+" physical damage", f.Last.Damage, Cut.Stats().Damage)
	}
}

func TestSpecialsSpendLevels(t *testing.T) {
	for _, c := range []struct {
		input, after string
		left, hit    int
	}{{"1", "...d>d.d.", 2, 2}, {"2", "d...>..dd", 1, 3}, {"3", "...d>d.d.", 0, 3}} {
		f := drawn("...d>d.d.").charged(3).taps(t, c.input)
		want(t, "lane", f.drawing(), c.after)
		want(t, "levels left", f.Fighter.Level(), c.left)
		want(t, "robots hit", f.Last.Hit.Count(), c.hit)
	}
}

func TestAnOverloadedRobotIsStunnedAndInvulnerable(t *testing.T) {
	f := drawn(".......>k").taps(t, "LL")
	bomb := f.Lane[8]
	want(t, "fuse", bomb.Fuse, FuseBeats)
	want(t, "its blow", bomb.Blow, 0)
	want(t, "a blow at it, with the wall behind", f.Allows(Heavy), ErrStuck)
	for _, input := range []string{"2", "3"} {
		f.charged(MaxLevel).taps(t, input)
		want(t, "damage dealt", f.Last.Landed(), false)
		want(t, "moved, with the wall behind it", f.Last.Kicked, false)
		want(t, "its health", f.Lane[8].Health, bomb.Health)
	}
}

func TestABlastHurtsBothSides(t *testing.T) {
	f := drawn("..>*dd...")
	f.Lane[3].Fuse = 1
	f.taps(t, "^")
	want(t, "the fighter, even in the air", f.Fighter.Health, StartHealth-BlastHurt)
	want(t, "the robot beside it", f.Lane[4].Health, Dummy.Stats().Health-BlastDamage)
	want(t, "the robot beyond", f.Lane[5].Health, Dummy.Stats().Health)
}

func TestBombs(t *testing.T) {
	for _, c := range []struct {
		name, lane, inputs, after string
		kills                     int
	}{
		{"a light kick slides up to a robot", ">*...gg..", "L", ">...*gg..", 0},
		{"and kills it", ">*...gg..", "L^H", ".>....g..", 1},
		{"a heavy kick bowls past it", ">*...gg..", "H", ">...g*g..", 0},
		{"and kills two", ">*...gg..", "H^H", ".>.......", 2},
		{"a boss is not bowled over", ">*.D.....", "H", ">.*D.....", 0},
		{"a robot is knocked into the blast", ">g..*....", "r^H", ".>.......", 1},
		{"the last bomb needs no waiting", ">*.......", "L", ">........", 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			f, kills := drawn(c.lane), 0
			for _, n := range f.taps(t, c.inputs).Last.BlastKills {
				kills += int(n)
			}
			want(t, "lane", f.drawing(), c.after)
			want(t, "killed by the blast", kills, c.kills)
			want(t, "health", f.Fighter.Health, StartHealth)
			want(t, "scores for the kills", f.Last.Points >= BlastPoints*kills*kills, true)
		})
	}
}

func TestAnswersToABlow(t *testing.T) {
	for _, c := range []struct {
		name, lane string
		blow       Blow
		input      string
		hurt       bool
	}{
		{"a light blow does not stop it", "..>s.....", Claw, "L", true},
		{"a heavy blow interrupts", "..>s.....", Claw, "H", false},
		{"a step back", "..>s.....", Claw, "<", false},
		{"a jump", "..>s.....", Claw, "^", false},
		{"a jump into a spear", "..>L.....", Thrust, "^", true},
		{"a step within the spear's reach", "..>L.....", Thrust, "<", true},
		{"a parry", "..>L.....", Thrust, "d", false},
		{"a stinger through it", "..>L.....", Thrust, "p", false},
		{"a parry does not cover the back", "...g.>d..", Shot, "d", true},
		{"a step within a shell's spread", "..>m.....", Shell, "<", true},
	} {
		f := drawn(c.lane).announcing(3, c.blow, 1).taps(t, c.input)
		want(t, c.name, f.Last.Hurt > 0, c.hurt)
	}
}

func TestAnInterruptedRobotIsSteadyForTwoBeats(t *testing.T) {
	f := drawn(".......>c").announcing(8, Quake, 3)
	for beat, interrupted := range []bool{true, false, false, true} {
		f.announcing(8, Quake, 3).taps(t, "H")
		want(t, "beat "+string(rune('0'+beat)), f.Last.Interrupted, interrupted)
		f.Lane[8].Health = Crusher.Stats().Health
	}
}

func TestTheAirLastsThreeBeats(t *testing.T) {
	f := drawn(">d.......").charged(MaxLevel).taps(t, "^11")
	want(t, "after three beats", f.Fighter.Aloft, AirBeats)
	want(t, "after four", f.taps(t, "1").Fighter.Aloft, 0)
}

func TestASlamFloorsTheRobotAndTheFighterAttacksAtOnce(t *testing.T) {
	f := drawn(".>s......").announcing(2, Claw, 2).taps(t, "^HL")
	want(t, "the next move", f.Last.Move, Cut)
	want(t, "it lands", f.Last.Landed(), true)
	want(t, "the robot's blow", f.Lane[2].Blow, 0)
	want(t, "health", f.Fighter.Health, StartHealth)
}

func TestRefusalsCostNoBeat(t *testing.T) {
	for _, c := range []struct {
		lane, before string
		input        Input
		refusal      error
	}{
		{">s.......", "", CastBolt, LowCharge(1)},
		{">s.......", "", CastStorm, LowCharge(3)},
		{">s.......", "", StepLeft, ErrWall},
		{">s.......", "", StepRight, ErrOccupied},
		{".>s......", "^", StepLeft, ErrInAir},
		{".>s......", "^", HeavyStinger, ErrInAir},
		{".>s......", "^", Parry, ErrInAir},
		{".>s......", "^", Jump, ErrInAir},
		{">..s.....", "", Parry, ErrNoTarget},
		{">d.......", "dLL", Parry, ErrRecovering},
		{">d.......", "pLL", HeavyStinger, ErrWinded},
		{">s.......", "", 0, ErrNotNow},
		{">s.......", "", CastStorm + 1, ErrNotNow},
	} {
		f := drawn(c.lane).taps(t, c.before)
		before := *f
		err := f.Play(c.input)
		require.ErrorIs(t, err, c.refusal,
			"input %d on %s after %q: got %v, want %v and no change", c.input, c.lane, c.before, err, c.refusal)
		assert.Equal(t, before, *f, "input %d on %s after %q: got %v, want %v and no change", c.input, c.lane, c.before, err, c.refusal)
	}
	drawn(">d.......").taps(t, "dLLHd")
}

func TestStyleComesWithDamageAndVariety(t *testing.T) {
	want(t, "without damage", drawn("..>.....d").taps(t, "<>^LHt").Style.Score, 0)
	same, varied := drawn(">d.......").taps(t, "LHLLLLLL").Style, drawn(">d.......").taps(t, "LLLHLLLp").Style
	assert.GreaterOrEqual(t, varied.Score, 2*same.Score)
	assert.Greater(t, varied.Rank(), same.Rank())
}
