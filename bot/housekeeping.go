package bot

import (
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

const (
	housekeepingName = "engine"

	seenPrefix = "seen/"
	// seenLife is twice as long as a platform may deliver an update again.
	seenLife = 48 * time.Hour
	// sweepBatch keeps one transaction of the sweep to about a millisecond.
	sweepBatch = 500

	sweepCursor = games.Record[string]("world/sweep")
)

// seen records a tap's id, and reports whether it was there already.
func (t *turn) seen(tap Tap) bool {
	key := games.Record[int64](seenPrefix + string(tap.Platform) + "/" + tap.ID)
	if at, found := key.Get(t); found && t.now.Sub(time.Unix(at, 0)) < seenLife {
		return true
	}
	key.Put(t, t.now.Unix())
	return false
}

// housekeeping runs the engine's own jobs: it forgets old tap ids, and erases players' keys. It has no screens.
type housekeeping struct{}

func (housekeeping) Info() games.Info {
	return games.Info{Name: housekeepingName, Schedule: []games.Cron{{Spec: "30 4 * * *", Verb: "sweep"}}}
}

func (housekeeping) Handle(games.World, games.Command) (games.Outcome, error) {
	return games.Outcome{}, games.ErrOutdated
}

func (housekeeping) View(games.Reader, games.Place) (games.Screen, error) {
	return games.Screen{}, games.ErrOutdated
}

func (housekeeping) Wake(w games.World, t games.Timer) error {
	if t.Verb == eraseVerb {
		return eraseKeys(w, games.PlayerID(t.Args.At(0)))
	}
	batch := games.Scan[int64](w, store.Range{Prefix: seenPrefix, After: sweepCursor.Value(w), Limit: sweepBatch})
	for _, seen := range batch {
		if w.Now().Sub(time.Unix(seen.Value, 0)) >= seenLife {
			seen.Key.Delete(w)
		}
	}
	if len(batch) < sweepBatch {
		sweepCursor.Delete(w)
		return nil
	}
	sweepCursor.Put(w, string(batch[len(batch)-1].Key))
	w.Set(games.Timer{Name: "sweep", At: w.Now()})
	return nil
}
