package timers

import (
	"errors"
	"strings"

	"gatehouse/bot/internal/txn"
	"gatehouse/games"
	"gatehouse/store"
)

// RebuildQueued takes a timer in the queue from the record under its name.
func RebuildQueued(w games.World, key string) error {
	parts := strings.SplitN(key, "/", 4)
	if timer, sound := games.Record[Timer]("timer/" + parts[len(parts)-1]).Sound(w); sound {
		timer.Key().Put(w, timer)
	}
	return nil
}

// RebuildNamed takes the record under a timer's name from the queue.
func RebuildNamed(w games.World, key string) error {
	missing := errors.New("the timer is not in the queue either")
	games.Pattern("due/**").Walk(w, func(entry store.Entry) {
		if parts := strings.SplitN(entry.Key, "/", 4); "timer/"+parts[len(parts)-1] != key {
			return
		}
		if timer, sound := games.Record[Timer](entry.Key).Sound(w); sound {
			games.Record[Timer](key).Put(w, timer)
			missing = nil
		}
	})
	return missing
}

// Repair makes the queue and the names agree, and lets the timers that were waiting for a repair run at once.
func Repair(t *txn.Tx, r games.Repair) {
	for _, queued := range games.All[Timer](t, "due/**") {
		if named, set := Get(t, queued.Value.Game, queued.Value.Name); !set {
			Named(queued.Value.Game, queued.Value.Name).Put(t, queued.Value)
		} else if named.Key() != queued.Key {
			queued.Key.Delete(t)
		}
	}
	for _, named := range games.All[Timer](t, "timer/**") {
		timer := named.Value
		timer.Key().Mend(t, timer)
		if timer.Failures > 0 && len(r.Losses("**")) > 0 {
			timer.Failures, timer.Fires = 0, timer.At
			Put(t, timer)
		}
	}
}
