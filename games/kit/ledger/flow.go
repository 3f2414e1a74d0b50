package ledger

import (
	"strconv"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

// YoungAge is the age up to which what an account passes on is noted for the admins.
const YoungAge = 7 * 24 * time.Hour

// A Flow is what one young account has passed to another player, valued in the first Issuer's currency.
type Flow struct {
	From, To games.PlayerID
	Value    Amount
}

func flowsOf(week games.Week) string { return "flow/" + strconv.Itoa(int(week)) + "/" }

// NoteFlow counts a value that a player has gained at another's cost, if the giver is young. It moves nothing.
func NoteFlow(w games.World, f Flow) {
	if f.Value > 0 && f.From != f.To && f.To != games.Nobody && w.Now().Sub(w.Joined(f.From)) < YoungAge {
		w.Add(flowsOf(games.WeekOf(w.Now()))+f.To.String()+"/"+f.From.String(), int64(f.Value))
	}
}

// Flows returns a week's flows, one for each pair of players.
func Flows(r store.Reader, week games.Week) (flows []Flow) {
	store.WalkCounters(r, flowsOf(week), func(c store.Counter) bool {
		to, from, _ := strings.Cut(strings.TrimPrefix(c.Key, flowsOf(week)), "/")
		flows = append(flows, Flow{From: games.ParsePlayerID(from), To: games.ParsePlayerID(to), Value: Amount(c.Total)})
		return true
	})
	return flows
}
