package admin

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/store"
)

// readmit is the timer of a ban's end.
const readmit args.Verb[games.PlayerID] = "readmit"

// enforceBan keeps a player out of every table and prize for as long as their stored ban lasts.
func enforceBan(w menu.World, p games.PlayerID) error {
	player, name := people.Of(p).Value(w), string(readmit)+"/"+p.String()
	banned := player.Banned(w.Now())
	if banned && !player.Ban.Until.Equal(people.Forever) {
		w.Set(readmit.Timer(name, p, player.Ban.Until))
	} else {
		w.Cancel(name)
	}
	if player.Joined.IsZero() { // they have deleted their account
		return nil
	}
	return menu.SetRanked(w, p, !banned)
}

func migrations() []menu.Migration {
	return []menu.Migration{
		{About: "unrank the banned", Keys: people.Profiles, Run: func(w menu.World, entry store.Entry) error {
			if p := games.PlayerOf(entry.Key); w.Banned(p) {
				return enforceBan(w, p)
			}
			return nil
		}},
		{About: "drop the job that did so for bans for good", Run: func(w menu.World, _ store.Entry) error {
			w.Delete("admin/oldbans")
			w.Cancel("oldbans")
			return nil
		}},
	}
}
