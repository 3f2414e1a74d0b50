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

func flowKey(week games.Week, from, to games.PlayerID) string {
	return flowsOf(week) + to.String() + "/" + from.String()
}

// NoteFlow counts a value that a player has gained at another's cost, if the giver is young. It moves nothing.
func NoteFlow(w games.World, f Flow) {
	if f.Value > 0 && f.From != f.To && f.To != games.Nobody && w.Now().Sub(w.Joined(f.From)) < YoungAge {
		w.Add(flowKey(games.WeekOf(w.Now()), f.From, f.To), int64(f.Value))
	}
}

// Flows returns a week's flows, one for each pair of players.
func Flows(r store.Reader, week games.Week) (flows []Flow) {
	store.WalkCounters(r, flowsOf(week), func(c store.Counter) bool {
		to, from, _ := strings.Cut(strings.TrimPrefix(c.Key, flowsOf(week)), "/")
		if c.Total > 0 {
			flows = append(flows, Flow{From: games.ParsePlayerID(from), To: games.ParsePlayerID(to), Value: Amount(c.Total)})
		}
		return true
	})
	return flows
}

// RedirectFlow counts up to a flow's value, of what NoteFlow has noted this week and last, as gained by another player instead.
// It returns how much that was. It reads shared counters, so it is for rare commands.
func RedirectFlow(w games.World, f Flow, to games.PlayerID) (moved Amount) {
	now := games.WeekOf(w.Now())
	for _, week := range []games.Week{now - 1, now} {
		key := flowKey(week, f.From, f.To)
		part := min(f.Value-moved, Amount(w.Count(key)[0]))
		if part <= 0 {
			continue
		}
		w.Add(key, -int64(part))
		if to != f.From {
			w.Add(flowKey(week, f.From, to), int64(part))
		}
		moved += part
	}
	return moved
}
