package bot

import (
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/store"
)

var _ games.Migrator = housekeeping{}

// Migrations are the engine's own.
func (housekeeping) Migrations() []games.Migration {
	return []games.Migration{
		{About: "put damaged records that were set aside back in their places", Run: returnSetAside},
		games.Migrate("store each timer under its name too", "timer/**", copyTimerToItsName),
		games.Migrate("store each ban apart from its profile too", people.Profiles, copyBan),
	}
}

func copyTimerToItsName(w games.World, key string, queued games.Record[storedTimer]) error {
	if timer, sound := queued.Sound(w); sound {
		games.Record[storedTimer](key).Put(w, timer)
	} else if store.Peek(w, string(queued)) == nil {
		w.Delete(key)
	} else {
		w.Put(key, store.Mark(nil))
	}
	return nil
}

// returnSetAside marks each record that format 2 had set aside, unless play has put another in its place.
func returnSetAside(w games.World, _ store.Entry) error {
	const prefix = "damaged/"
	type setAside struct {
		Key   string
		Value []byte // empty if its player has deleted their account
	}
	games.Pattern(prefix+"**").Walk(w, func(entry store.Entry) {
		if kept, _ := games.Record[setAside](entry.Key).Sound(w); len(kept.Value) > 0 && store.Peek(w, kept.Key) == nil {
			correct(w, kept.Key, kept.Value)
		}
		w.Delete(entry.Key)
	})
	w.Add(prefix+"count", -w.Count(prefix + "count")[0])
	return nil
}

func copyBan(w games.World, key string, player people.Player) error {
	if player.Ban.Told = false; !player.Ban.Until.IsZero() {
		people.BanOf(games.PlayerOf(key)).Put(w, player.Ban)
	}
	return nil
}
