package story

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/quota"
)

// DailySparks is the most that one person's play earns in a day. Ten minutes of any game reach it.
const DailySparks = 50

// SparkEvent follows a game's name in the event that tells of earned sparks. Both the chronicle and the sieges live on them.
const SparkEvent = ".sparks"

func daily(r games.Reader) quota.Quota { return quota.Daily(Name+"/sparks", games.DayOf(r.Now())) }

// SparksToday returns what the player has earned today.
func SparksToday(r games.Reader) int { return daily(r).Used(r, r.Player()) }

// A blow is what one event of a game is worth.
type blow struct {
	game   string
	sparks int
}

// blows holds them by the event's name.
type blows map[string]blow

func blowsOf(hosted []games.Game) blows {
	all := blows{}
	for _, game := range hosted {
		if communal, is := game.(games.Communal); is {
			for event, sparks := range communal.Activity().Blows {
				all[event] = blow{game.Info().Name, sparks}
			}
		}
	}
	return all
}

func (all blows) hear(w menu.World, e games.Event) error {
	b, counts := all[e.Name]
	if !counts || e.Player == games.Nobody {
		return nil
	}
	had := daily(w).Used(w, e.Player)
	earned := min(b.sparks, DailySparks-had)
	if earned <= 0 || w.Joined(e.Player).IsZero() {
		return nil
	}
	daily(w).Set(w, e.Player, had+earned)
	addSparks(w, e.Player, earned)
	w.Emit(games.Event{Name: b.game + SparkEvent, Player: e.Player, Amount: earned})
	return nil
}
