package eventsim

import (
	"slices"
	"time"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

const (
	// A recorded player taps every tapGap, for recordedMinutes. Each game has so many recordings for each round.
	tapGap, recordedMinutes, recordingsARound = 3 * time.Second, 60, 2
)

// A recording is the events that a player's real play has emitted, minute by minute.
type recording [][]games.Event

// recordPlay has newcomers play each game that can wound a siege's foe.
func (w *simWorld) recordPlay(rounds int) {
	w.recordings = map[string][]recording{}
	for _, h := range w.hosted {
		for i := 0; i < rounds*recordingsARound && len(h.Blows) > 0; i++ {
			w.recordings[h.Name] = append(w.recordings[h.Name], w.record(h))
		}
	}
}

func (w *simWorld) record(h community.Game) (played recording) {
	user := w.newID()
	for range recordedMinutes {
		w.heard = []games.Event{}
		for range time.Minute / tapGap {
			w.press(user, "", w.hinted(user, h.Name))
			w.pass(tapGap)
		}
		played = append(played, slices.DeleteFunc(w.heard, func(e games.Event) bool { return h.Blows[e.Name] == 0 }))
	}
	w.heard = nil
	return played
}

// hinted returns the button that a player presses who follows the highlights, and who never gives up.
// Without one, it is any move of the screen, or else the way into the game.
func (w *simWorld) hinted(user, game string) string {
	var hints, moves []string
	for _, key := range w.screens[user] {
		switch button, _ := wire.Parse(key.Data); {
		case button.Game != game || key.Disabled || key.Danger || button.Kind == wire.Ask:
		case key.Primary:
			hints = append(hints, key.Data)
		case button.Kind != wire.Go:
			moves = append(moves, key.Data)
		}
	}
	for _, choices := range [][]string{hints, moves} {
		if len(choices) > 0 {
			return choices[w.luck.IntN(len(choices))]
		}
	}
	return wire.Button{Game: game, Kind: wire.Go}.String()
}

// session replays some minutes of a recording as the player's own, as a rule in the game that the card names.
func (se *simEvent) session(s community.World, minutes int) error {
	e := events.EventOf(se.id).Value(s)
	h := s.Games[se.luck.IntN(len(s.Games))]
	if se.chance(50) || len(h.Blows) == 0 {
		h = events.In(s).Weakness(&e)
	}
	played, from := se.recordings[h.Name][se.luck.IntN(len(se.recordings[h.Name]))], se.luck.IntN(recordedMinutes-minutes)
	for _, heard := range slices.Concat(played[from : from+minutes]...) {
		heard.Player = s.Player()
		s.Emit(heard)
	}
	return nil
}

func (w *simWorld) siegeFigures(offer, rounds int, tally *simTally) (figures []games.Figure) {
	for _, h := range w.hosted {
		wounds := 0
		for _, played := range w.recordings[h.Name] {
			for _, heard := range slices.Concat(played...) {
				wounds += h.Blows[heard.Name]
			}
		}
		if minutes := len(w.recordings[h.Name]) * recordedMinutes; minutes > 0 {
			figures = append(figures, games.Figure{Name: "Wounds in five minutes of " + h.Name, Value: 5 * float64(wounds) / float64(minutes), Low: 20, High: 40})
		}
	}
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
