package upkeep

import (
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/timers"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ranking"
)

// repairEngine mends the engine's own records and those of the kit, on which the games' repairs then rely.
func repairEngine(w *world.World, r games.Repair) error {
	if !isEmpty(w) {
		r.Need(string(hosting.SaltRecord))
	}
	if salt, found := hosting.SaltRecord.Get(w); found {
		w.Host.Salt = salt
	} else if hosting.SaltRecord.IsLost(r) {
		w.Host.Salt = w.Seed()
		hosting.SaltRecord.Put(w, w.Host.Salt)
		r.Say("The world has a new salt, so this week's maps and today's challenges change.")
	}
	if people.Appointed.IsLost(r) {
		people.Appointed.Delete(w) // an old copy could bring back an admin who was removed
		r.Say("The admins who came by a code are gone: run `gatehouse owner` again.")
	}
	if people.Helpers.IsLost(r) {
		people.Helpers.Delete(w)
		r.Say("The moderators and hosts are gone: give them their roles again.")
	}
	timers.Repair(w.Tx, r)
	ledger.Repair(w, r)
	ranking.Repair(w, r)
	people.RepairGroups(w, r)
	twins := people.RepairPlayers(w, r)
	games.SetCounter(w, menu.Players, int64(len(games.All[people.Player](w, people.Profiles))))
	for _, p := range twins {
		r.Say("Player %s was begun for an account whose own player could not be found, and is deleted.", p)
		if err := w.Erase(p); err != nil {
			return err
		}
	}
	return nil
}
