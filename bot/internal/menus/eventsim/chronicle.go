package eventsim

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/store"
)

// A Chronicle plays the story's episodes on servers of several sizes.
type Chronicle []games.Game

var _ games.Simulator = Chronicle{}

// dailyMinutes is how long somebody plays on a day when they do.
const dailyMinutes = 10

// Simulate records the games' pilots, and then has crowds play as they did.
func (hosted Chronicle) Simulate(ctx context.Context) (figures []games.Figure, err error) {
	var recordings map[string][]recording
	err = inScratch(hosted, func(w *simWorld) {
		w.recordPlay(roundsOf(ctx))
		recordings, figures = w.recordings, w.sparkFigures()
	})
	for _, size := range []int{1, 5, 50, 500} {
		// A crowd is rounded up, and a tenth of one player is nobody.
		for _, crowd := range []struct {
			name           string
			players, share int
		}{{"half", (size + 1) / 2, 100}, {"a tenth", min((size+9)/10, size-1), 0}} {
			if err != nil || ctx.Err() != nil {
				return nil, errors.Join(err, ctx.Err())
			}
			weeks, reached := max(2, min(10, 200/size))*roundsOf(ctx), 0
			err = inScratch(hosted, func(w *simWorld) {
				w.recordings = recordings
				reached = w.playEpisodes(size, crowd.players, weeks)
			})
			figures = append(figures, games.Figure{
				Name:  fmt.Sprintf("Goals reached in %d weeks when %s of %d play on three days", weeks, crowd.name, size),
				Value: 100 * float64(reached) / float64(weeks), Unit: "%", Low: float64(crowd.share), High: float64(crowd.share),
			})
		}
	}
	return figures, err
}

// sparkFigures counts each recording in stretches of a day's play.
func (w *simWorld) sparkFigures() (figures []games.Figure) {
	for _, h := range w.hosted {
		var stretches []int
		for _, played := range w.recordings[h.Name] {
			for minutes := range slices.Chunk(played, dailyMinutes) {
				sparks := 0
				for _, heard := range slices.Concat(minutes...) {
					sparks += h.Blows[heard.Name]
				}
				stretches = append(stretches, sparks)
			}
		}
		if slices.Sort(stretches); len(stretches) > 0 {
			figures = append(figures, games.Figure{
				Name: "Median sparks in ten minutes of " + h.Name, Value: float64(stretches[len(stretches)/2]),
				Low: story.DailySparks, High: 1.5 * story.DailySparks,
			})
		}
	}
	return figures
}

// playEpisodes returns how many goals some of a server's players reach, each for a goal of their own choice.
// Before each such week comes one in which everybody plays a little and picks nothing, so that all count as active.
func (w *simWorld) playEpisodes(size, players, weeks int) (reached int) {
	users := make([]string, size)
	for i := range users {
		users[i] = w.newID()
	}
	play := func(user string, minutes int) {
		w.as(user, func(s community.World) error { w.replay(s, "", minutes); return nil })
	}
	active := func(user string) (earned bool) {
		w.as(user, func(s community.World) error { earned = story.SparksToday(s) > 0; return nil })
		return earned
	}
	const daysLeft = 6 // from Monday
	for range weeks {
		for _, user := range users {
			for tries := 0; !active(user) && tries < recordedMinutes; tries++ { // a stretch of a recording can be without a spark
				play(user, dailyMinutes/2)
			}
		}
		w.pass(7 * day)
		plans := map[string][]int{}
		for _, user := range users[:players] {
			w.press(user, "", wire.Button{Game: story.Name, Kind: wire.Go}.String())
			w.press(user, "", w.screens[user][w.luck.IntN(2)].Data)
			plans[user] = w.luck.Perm(daysLeft)[:3]
		}
		for today := range 7 {
			for _, user := range users[:players] {
				if slices.Contains(plans[user], today) {
					play(user, dailyMinutes)
				}
			}
			w.pass(day)
		}
	}
	w.read(func(r store.Reader) { reached = story.Reached(r) })
	return reached
}
