package admin

import (
	"errors"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	excludeBanned games.Verb = "oldbans"
	// bansCursor is the last account that the job has looked at, and bansDone once it has seen all.
	bansCursor = games.Record[string]("admin/oldbans")
	bansDone   = "done"
	bansBatch  = 100
)

// Start implements menu.Starter. A ban for good that format 1 stored left its player in the tables, so a job takes those out, once.
func (adminMenu) Start(w menu.World) {
	if w.Count(menu.Players)[0] == 0 {
		bansCursor.Put(w, bansDone)
	} else if bansCursor.Value(w) != bansDone {
		w.Set(games.Timer{Name: string(excludeBanned), Verb: excludeBanned, At: w.Now()})
	}
}

func excludeOldBans(w menu.World) (err error) {
	batch := games.Scan[games.PlayerID](w, store.Range{Prefix: "account/", After: bansCursor.Value(w), Limit: bansBatch})
	for _, account := range batch {
		if people.Of(account.Value).Value(w).Ban.Until.Equal(people.Forever) {
			err = errors.Join(err, applyBan(w, account.Value, true))
		}
	}
	if len(batch) < bansBatch {
		bansCursor.Put(w, bansDone)
		return err
	}
	bansCursor.Put(w, string(batch[len(batch)-1].Key))
	w.Set(games.Timer{Name: string(excludeBanned), Verb: excludeBanned, At: w.Now()})
	return err
}
