package admin

import (
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/store"
)

// readmit is the timer of a ban's end.
const readmit games.Verb = "readmit"

// enforceBan keeps a player out of every table and prize for as long as their stored ban lasts.
func enforceBan(w menu.World, p games.PlayerID) error {
	player, name := people.Of(p).Value(w), string(readmit)+"/"+p.String()
	banned := player.Banned(w.Now())
	if banned && !player.Ban.Until.Equal(people.Forever) {
		w.Set(games.Timer{Name: name, Verb: readmit, Args: games.Args{int(p)}, At: player.Ban.Until})
	} else {
		w.Cancel(name)
	}
	if player.Joined.IsZero() { // they have deleted their account
		return nil
	}
	return applyBan(w, p, banned)
}

var _ games.Migrator = adminMenu{}

// Migrations implements games.Migrator.
func (adminMenu) Migrations() []games.Migration {
	return []games.Migration{
		games.Migrate("unrank the banned", "player/*/profile", func(w games.World, key string, old people.Player) error {
			if !old.Banned(w.Now()) {
				return nil
			}
			return enforceBan(menu.Of(w), games.ParsePlayerID(strings.Split(key, "/")[1]))
		}),
		{About: "drop the job that did so for bans for good", Run: func(w games.World, _ store.Entry) error {
			w.Delete("admin/oldbans")
			w.Cancel("oldbans")
			return nil
		}},
	}
}
