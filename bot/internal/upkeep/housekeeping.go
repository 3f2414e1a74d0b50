package upkeep

import (
	"cmp"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/step"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/store"
)

const (
	// sweepBatch keeps one transaction of the sweep to about a millisecond.
	sweepBatch = 500

	sweepCursor = games.Record[string]("world/sweep")

	pruneVerb games.Verb = "prune"
)

// withHousekeeping puts the engine's own jobs before some menus. They forget old tap ids and topics, apply the
// retention, and erase players' keys.
func withHousekeeping(menus []menu.Menu) []menu.Menu {
	info := games.Info{Name: menu.Engine, Schedule: []games.Cron{{Spec: "30 4 * * *", Verb: "sweep"}}}
	return append([]menu.Menu{{Info: info, Wake: wake, Records: records(), Migrations: migrations()}}, menus...)
}

func wake(w menu.World, t games.Timer) error {
	if t.Verb == world.EraseVerb.Verb() {
		return world.EraseKeys(w, args.Decode[games.PlayerID](t.Args))
	}
	if t.Verb == pruneVerb {
		prune(w, strings.TrimPrefix(t.Name, "prune/"))
		return nil
	}
	cursor := sweepCursor.Value(w)
	if cursor < outbox.TopicPrefix {
		cursor = cmp.Or(sweep(w, step.SeenPrefix, cursor, step.Forgettable(w)), outbox.TopicPrefix)
	} else {
		cursor = sweep(w, outbox.TopicPrefix, cursor, func(stored games.Stored[outbox.Topic]) bool {
			subject := stored.Value
			if subject.Used > games.DayOf(w.Now())-outbox.TopicLife {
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

func startPruning(w menu.World) {
	for _, game := range w.Menus() {
		if game.Prune != nil && w.Retention() > 0 {
			setPruning(w, game.Name)
		}
	}
}

// prune has a game drop one batch of its old history.
func prune(w menu.World, name string) {
	var next string
	for _, game := range w.Menus() {
		if game.Name == name && game.Prune != nil && w.Retention() > 0 {
			next = game.Prune(w.For(name, games.Nobody), w.Now().Add(-w.Retention()), pruneCursor(name).Value(w))
		}
	}
	if next == "" {
		pruneCursor(name).Delete(w)
		return
	}
	pruneCursor(name).Put(w, next)
	setPruning(w, name)
}
