package bot

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ranking"
)

var _ games.Repairer = housekeeping{}

// Repair mends the engine's own records and those of the kit, on which the games' repairs then rely.
func (housekeeping) Repair(w games.World, r games.Repair) error {
	t := w.(*world)
	if !isEmpty(w) {
		r.Need(string(saltRecord))
	}
	if salt, found := saltRecord.Get(w); found {
		t.e.salt = salt
	} else if saltRecord.IsLost(r) {
		t.e.salt = w.Seed()
		saltRecord.Put(w, t.e.salt)
		r.Say("The world has a new salt, so this week's maps and today's challenges change.")
	}
	if people.Appointed.IsLost(r) {
		people.Appointed.Delete(w) // an old copy could bring back an admin who was removed
		r.Say("The admins who came by a code are gone: run `gatehouse owner` again.")
	}
	repairTimers(t.transaction, r)
	ledger.Repair(w, r)
	ranking.Repair(w, r)
	people.RepairGroups(w, r)
	twins := people.RepairPlayers(w, r)
	games.SetCounter(w, menu.Players, int64(len(games.All[people.Player](w, people.Profiles))))
	for _, p := range twins {
		r.Say("Player %s was begun for an account whose own player could not be found, and is deleted.", p)
		if err := t.Erase(p); err != nil {
			return err
		}
	}
	return nil
}

// repairTimers makes the queue and the names agree, and lets the timers that were waiting for a repair run at once.
func repairTimers(t *transaction, r games.Repair) {
	for _, queued := range games.All[storedTimer](t, "due/**") {
		if named, set := t.storedTimer(queued.Value.Game, queued.Value.Name); !set {
			timerNamed(queued.Value.Game, queued.Value.Name).Put(t, queued.Value)
		} else if named.key() != queued.Key {
			queued.Key.Delete(t)
		}
	}
	for _, named := range games.All[storedTimer](t, "timer/**") {
		timer := named.Value
		timer.key().Mend(t, timer)
		if timer.Failures > 0 && len(r.Losses("**")) > 0 {
			timer.Failures, timer.Fires = 0, timer.At
			t.putTimer(timer)
		}
	}
}
