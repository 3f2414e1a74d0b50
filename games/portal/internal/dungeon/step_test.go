package dungeon

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// walk makes moves, written as L, U, D, R and a dot for a wait, and returns the last one's event.
func walk(f *Floor, moves string) (p Party, e Event) {
	f.Stand(&p, f.Entry)
	for _, move := range moves {
		e = f.Step(&p, Direction(strings.IndexRune("LUDR.", move)), false)
		f.Look(p)
	}
	return p, e
}

func TestHowTheyMeetDecidesTheOpening(t *testing.T) {
	sentry := Foe{Habit: Sentry, Facing: Right, Other: Left}
	for name, c := range map[string]struct {
		rows  []string
		foe   Foe
		moves string
		want  Opening
	}{
		"from behind":             {[]string{"@1..."}, sentry, "R", Ambush},
		"from the side":           {[]string{"@", "1..."}, sentry, "D", FaceToFace},
		"into its line":           {[]string{"1..", "##@"}, sentry, "U", Caught},
		"dawdling until it turns": {[]string{"@1..."}, sentry, "....", Caught},
		"asleep":                  {[]string{"@", "1"}, Foe{}, "D", Ambush},
		"a patrol as it passes":   {[]string{"1..", "...", "#@"}, Foe{Habit: Patrol, Facing: Right, To: SpotAt(2, 1)}, "....U", Ambush},
		"a hunter that has come":  {[]string{"1...@"}, Foe{Habit: Hunter}, "L.L", FaceToFace},
		"walking into a hunter":   {[]string{"1...@"}, Foe{Habit: Hunter}, "LL", Caught},
	} {
		_, e := walk(Drawn(c.rows, c.foe), c.moves)
		assert.True(t, e.Fight, name)
		assert.Equal(t, c.want, e.Opening, name)
	}
}

func TestAHunterThatIsLedOverATrapTakesIt(t *testing.T) {
	f := Drawn([]string{"1!..@"}, Foe{Habit: Hunter})
	_, e := walk(f, "L")
	assert.True(t, e.Trapped.Has(Brawlers))
	assert.Equal(t, TrapPercent, f.Foes[0].Hurt)
	assert.True(t, f.Foes[0].Surprised(Left, Perks{}))
}

func TestSoundCrossesWaterAndStopsAtAShutDoor(t *testing.T) {
	for row, wakes := range map[string]bool{"@~~~~~..1": true, "@~......1": false, "@~/.1": true, "@~+.1": false, "@...1": false} {
		_, e := walk(Drawn([]string{row}), "R")
		assert.Equal(t, wakes, e.Woken.Has(Brawlers), row)
	}
}

func TestABandInEarshotHelpsUnlessADoorIsShutOnIt(t *testing.T) {
	for row, helps := range map[string]bool{"2..@..1": true, "2./@..1": true, "2.@/..1": false} {
		f := Drawn([]string{row})
		p, _ := walk(f, map[bool]string{false: "RR"}[helps])
		_, comes := f.Helper(p, Brawlers, Caught)
		assert.Equal(t, helps, comes, row)
	}
}

func TestExploringIsFreeAndDawdlingFillsTheAlarm(t *testing.T) {
	f := Drawn([]string{"@...#1"})
	walk(f, "RRR")
	require.Zero(t, f.Alarm)
	_, e := walk(f, "R"+strings.Repeat(".", FullAlarm-1))
	assert.True(t, e.Alarmed)
	assert.True(t, f.Foes[0].Hunting)
}

func TestEachRegionsGroundIsAnnounced(t *testing.T) {
	vent := Drawn([]string{"@v#1"})
	p, _ := walk(vent, "..")
	assert.Equal(t, Harmful, vent.View(p).Outlook(Right))
	assert.True(t, vent.Step(&p, Right, false).Scalded)

	ruins := Drawn([]string{`1..."..."`, "#######@"}, Foe{Habit: Sentry, Facing: Right, Other: Right})
	ruins.Region = Ruins
	p, _ = walk(ruins, "")
	assert.Equal(t, Exposed, ruins.View(p).Outlook(Up))
	assert.False(t, ruins.View(p).Watched.Has(8), "grass hides")

	plate := Drawn([]string{"@p#1"})
	p, _ = walk(plate, "")
	assert.Equal(t, Noisy, plate.View(p).Outlook(Right))
}

func TestCountsPointAtAHiddenTrapAndAViewHidesIt(t *testing.T) {
	f := Drawn([]string{"@^$", "..."})
	p, _ := walk(f, "")
	v := f.View(p)
	assert.Equal(t, SetOf(1, Side), v.Suspects)
	assert.Equal(t, Ground, v.Thing(1))
	p, _ = walk(f, "D")
	assert.Equal(t, SetOf(1), f.View(p).Hazards)
}

func TestAGoToWalksRoundWaterThatWouldWakeASleeper(t *testing.T) {
	f := Drawn([]string{"@~1", "...", "##$"})
	f.LiftFog()
	v := f.View(Party{})
	way, found := v.Way(ToBand)
	assert.True(t, found)
	assert.Equal(t, Down, way.First)
	assert.Equal(t, SetOf(SpotAt(2, 1)), v.AmbushSpots(Brawlers), "the water is no place for an ambush")
	assert.Equal(t, 2, f.View(Party{Perks: Perks{Quiet: true}}).AmbushSpots(Brawlers).Len())
}

func TestTheWayToAKeeperGoesRoundItsChest(t *testing.T) {
	f := Drawn([]string{".$1.", ".##.", ".##.", "@.p."}, Foe{Habit: Keeper, Facing: Left})
	p := Party{At: f.Entry}
	for s := range f.Where(^solid).All() {
		f.Look(Party{At: s})
	}
	route, found := f.View(p).Way(ToBand)
	require.True(t, found)
	assert.Equal(t, Right, route.First)
}
