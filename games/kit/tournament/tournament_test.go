package tournament_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/tournament"
)

const (
	series = tournament.Series[int]("cup/open")
	// closed and warned list the rounds that CloseDue and Warn have reported.
	closed, warned = games.Record[[]int]("cup/closed"), games.Record[[]int]("cup/warned")
	day            = 24 * time.Hour
)

var midnight = time.Date(2026, time.January, 11, 0, 0, 0, 0, time.UTC)

// cup is a game that only closes its rounds.
type cup struct{ bottest.Ear }

func (cup) Info() games.Info {
	return games.Info{
		Name:     "cup",
		Schedule: []games.Cron{{Spec: "0 0 * * SUN", Verb: "close"}, {Spec: "30 */4 * * *", Verb: "watch"}},
	}
}

func (cup) Wake(w games.World, _ games.Timer) error {
	round, due := series.CloseDue(w)
	if due {
		closed.Put(w, append(closed.Value(w), round.Season))
	}
	if series.Warn(w, day) {
		warned.Put(w, append(warned.Value(w), series.Open(w).Season))
	}
	return nil
}

func run(t *testing.T, start time.Time, test func(*bottest.World)) {
	t.Helper()
	bottest.Run(t, bottest.Setup{Games: []games.Game{cup{}}, Start: start}, test)
}

func update(w *bottest.World, change func(games.World)) {
	require.NoError(w.T, w.As("cup", games.Nobody, func(world games.World) error {
		change(world)
		return nil
	}))
}

func TestARoundClosesOnceWhateverTheClockDoes(t *testing.T) {
	west, east := time.FixedZone("west", -8*60*60), time.FixedZone("east", 8*60*60)
	for name, c := range map[string]struct {
		stop, start time.Duration
		zone        *time.Location
	}{
		"down over midnight":       {-time.Hour, time.Hour, time.UTC},
		"west after the close":     {time.Hour, time.Hour, west},
		"west, down over midnight": {-time.Hour, time.Hour, west},
		"east past its midnight":   {-time.Hour, -time.Hour, east},
		"the clock steps back":     {time.Hour, -time.Hour, time.UTC},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, midnight.Add(-2*day), func(w *bottest.World) {
				w.Skip(2*day + c.stop)
				w.Stop()
				w.StartAt(midnight.Add(c.start).In(c.zone))
				w.Skip(2 * day)
				assert.Equal(w.T, []int{1}, bottest.Stored(w, closed))
				w.Skip(7 * day)
				assert.Equal(w.T, []int{1, 2}, bottest.Stored(w, closed))
				assert.Equal(w.T, []int{1, 2}, bottest.Stored(w, warned))
			})
		})
	}
}

func TestTheFirstRoundClosesThoughItWasNeverStored(t *testing.T) {
	run(t, midnight.Add(-time.Minute), func(w *bottest.World) {
		w.Pass(time.Minute)
		assert.Equal(w.T, []int{1}, bottest.Stored(w, closed))
	})
}

func TestARoundOpenedLateOnSaturdayLastsAnotherWeek(t *testing.T) {
	run(t, midnight.Add(-time.Hour), func(w *bottest.World) {
		update(w, func(world games.World) {
			assert.Equal(w.T, 1, series.CloseNow(world).Season)
			assert.Equal(w.T, 2, series.Open(world).Season)
			assert.Equal(w.T, 7*day+time.Hour, series.Open(world).Left(world.Now()))
		})
	})
}

func TestAStoredPayoutGoesOnWhereItStopped(t *testing.T) {
	type flat struct {
		Fund    int
		Counted bool
		Winners []int
		Paid    int
	}
	type result struct {
		Fund int
		tournament.Payout[int]
	}
	const key = "cup/result"
	run(t, midnight, func(w *bottest.World) {
		update(w, func(world games.World) {
			games.Record[flat](key).Put(world, flat{Fund: 7, Counted: true, Winners: make([]int, 23), Paid: 10})
			var places []int
			for _, done := range []bool{false, true, true} {
				res := games.Record[result](key).Value(world)
				res.Count([]int{1})
				assert.NoError(w.T, res.PayBatch(func(_, place int) error {
					places = append(places, place)
					return nil
				}))
				assert.Equal(w.T, done, res.Done())
				games.Record[result](key).Put(world, res)
			}
			assert.Equal(w.T, []int{11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23}, places)
			assert.Equal(w.T, flat{7, true, make([]int, 23), 23}, games.Record[flat](key).Value(world))
		})
	})
}

func TestAWinnerWhosePaymentFailsIsStillOwed(t *testing.T) {
	var payout tournament.Payout[string]
	assert.False(t, payout.Done(), "before the count")
	payout.Count([]string{"Ann", "Boris"})
	short := errors.New("short")
	require.ErrorIs(t, payout.PayBatch(func(winner string, _ int) error { return map[string]error{"Boris": short}[winner] }), short)
	assert.Equal(t, 1, payout.Paid)
}

func TestWalkVisitsEachRowOnceWithItsPlace(t *testing.T) {
	for _, size := range []int{0, 9, 10, 25} {
		run(t, midnight, func(w *bottest.World) {
			update(w, func(world games.World) {
				table, visited := ranking.Table[int]("cup"), 0
				for m := range size {
					table.Set(world, ranking.Row[int]{Member: m + 1, Score: 100 - m/3, At: midnight.Add(time.Duration(m))})
				}
				for cursor := (games.Args{}); cursor != nil; {
					cursor = tournament.Walk(world, table, cursor, func(row ranking.Row[int], place int) {
						visited++
						assert.Equal(w.T, visited, place)
						assert.Equal(w.T, visited, row.Member)
					})
				}
				assert.Equal(w.T, size, visited)
			})
		})
	}
}
