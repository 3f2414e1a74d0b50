package bot

import (
	"cmp"
	"strings"

	"gatehouse/games"
	"gatehouse/store"
)

const (
	housekeepingName = "engine"

	// sweepBatch keeps one transaction of the sweep to about a millisecond.
	sweepBatch = 500

	sweepCursor = games.Record[string]("world/sweep")

	pruneVerb games.Verb = "prune"
)

// housekeeping runs the engine's own jobs: it forgets old tap ids and topics, applies the retention, and erases players' keys. It has no screens.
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
	if t.Verb == pruneVerb {
		prune(w, strings.TrimPrefix(t.Name, "prune/"))
		return nil
	}
	cursor := sweepCursor.Value(w)
	if cursor < topicPrefix {
		cursor = cmp.Or(sweep(w, seenPrefix, cursor, w.(*world).forgettable()), topicPrefix)
	} else {
		cursor = sweep(w, topicPrefix, cursor, func(stored games.Stored[topic]) bool {
			subject := stored.Value
			if subject.Used > games.DayOf(w.Now())-topicLife {
				return false
			}
			for _, shown := range subject.Panels {
				shown.Delete(w)
			}
			return true
		})
	}
	if cursor == "" {
		sweepCursor.Delete(w)
		startPruning(w)
		return nil
	}
	sweepCursor.Put(w, cursor)
	w.Set(games.Timer{Name: "sweep", At: w.Now()})
	return nil
}

// sweep removes the old records of one batch, and returns the cursor of the next, or "" at the end.
func sweep[T any](tx store.Tx, prefix, cursor string, old func(games.Stored[T]) bool) string {
	batch := games.Scan[T](tx, store.Range{Prefix: prefix, After: cursor, Limit: sweepBatch})
	for _, stored := range batch {
		if old(stored) {
			stored.Key.Delete(tx)
		}
	}
	if len(batch) < sweepBatch {
		return ""
	}
	return string(batch[len(batch)-1].Key)
}

func pruneCursor(game string) games.Record[string] {
	return games.Record[string]("world/prune/" + game)
}

func setPruning(w games.World, game string) {
	w.Set(games.Timer{Name: "prune/" + game, Verb: pruneVerb, At: w.Now()})
}

func startPruning(w games.World) {
	options := w.(*world).e.options
	for _, game := range options.Games {
		if _, prunes := game.(games.Pruner); prunes && options.Retention > 0 {
			setPruning(w, game.Info().Name)
		}
	}
}

// prune has a game drop one batch of its old history.
func prune(w games.World, game string) {
	e, next := w.(*world).e, ""
	if pruner, prunes := e.gameNamed(game).(games.Pruner); prunes && e.options.Retention > 0 {
		next = pruner.Prune(w.As(game, games.Nobody), w.Now().Add(-e.options.Retention), pruneCursor(game).Value(w))
	}
	if next == "" {
		pruneCursor(game).Delete(w)
		return
	}
	pruneCursor(game).Put(w, next)
	setPruning(w, game)
}
