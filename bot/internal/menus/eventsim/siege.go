package eventsim

import (
	"slices"
	"time"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/games"
)

// session has the player play some minutes, as a rule the game that the card names.
func (se *simEvent) session(s community.World, minutes int) error {
	e := events.EventOf(se.id).Value(s)
	game := events.In(s).Weakness(&e).Name
	if se.chance(50) {
		game = ""
	}
	se.replay(s, game, minutes)
	return nil
}

func (w *simWorld) siegeFigures(offer, rounds int, tally *simTally) (figures []games.Figure) {
	weeks, won := 90*rounds, 0
	for week := range weeks {
		won += boolToInt(w.playSiege(offer, []int{6, 10, 20}[week%3], tally))
	}
	return append(figures, games.Figure{
		Name:  "Sieges won when half the members play 5 to 20 minutes on three days",
		Value: 100 * float64(won) / float64(weeks), Unit: "%", Low: 50, High: 80,
	})
}

// playSiege has half of a group's members play on three days, and reports whether the foe fell.
func (w *simWorld) playSiege(offer, size int, tally *simTally) bool {
	const calendar, days = 8, 3 // a week that starts at noon touches eight days
	se, wins := w.gather(offer, size, false, tally), w.wins
	if w.fault != nil {
		return false
	}
	se.restate()
	var plans [][]int
	for range size / 2 {
		plans = append(plans, w.luck.Perm(calendar)[:days])
	}
	for today := range calendar {
		for i, plan := range plans {
			if slices.Contains(plan, today) {
				w.as(se.users[i], func(s community.World) error { return se.session(s, 5+w.luck.IntN(16)) })
			}
		}
		if today < calendar-1 {
			w.pass(day - time.Minute)
		}
	}
	se.judge(wins)
	return w.event(se.id).Phase == events.Finished
}
