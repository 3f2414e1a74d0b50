// Package solo holds what games of one player's runs have in common: a save, attempts at races beside it, and a weekly table.
package solo

import (
	"gatehouse/games"
	"gatehouse/games/internal/memo"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
)

// RivalCount is how many of the Tower's bots play each week's course.
const RivalCount = 4

// rivalWeeks is how many weeks of the rivals' runs are remembered.
const rivalWeeks = 32

// Rivals returns a games.Activity's Rivals. play runs once for each course, and returns the scores in the order of names.
func Rivals[C comparable](
	names [RivalCount]games.Text, courseOf func(games.Reader, games.Week) C, play func(C) [RivalCount]int,
) board.Rivals {
	scores := memo.Of(rivalWeeks, play)
	return func(r games.Reader, week games.Week) (all []games.Rival) {
		for i, score := range scores(courseOf(r, week)) {
			all = append(all, games.Rival{Name: names[i], Score: score})
		}
		return board.Ranked(all)
	}
}

// Seal marks a result so that its seed is not handed out while its week or its contest is open.
// An ordinary run has the week 0 and no entry.
func Seal[R any](r games.Reader, result share.Result, week games.Week, entry *race.Entry[R]) share.Result {
	if week != 0 {
		result.Sealed = (week + 1).Start(r.Zone())
	}
	if entry != nil {
		result.Contest = entry.Attempt.Contest
	}
	return result
}

// AddAttemptExits adds the buttons of a finished attempt: to its contest, to share it, and to the player's own run.
func AddAttemptExits(screen *games.Screen, attempt games.Attempt, publish games.Verb, own games.Button) {
	screen.Row(race.BackButton(attempt).Primary())
	screen.Row(share.Button(publish))
	screen.Row(own, ui.Menu())
}
