package home

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ui"
)

const (
	tasksADay = 3
	// meterCells is the length of the bar of a task or an achievement.
	meterCells = 5
	// forgivenDays can be missed in a row without ending a streak.
	forgivenDays = 1
	// A task earns one star, a finished day dayStars more, and an achievement achievementStars.
	dayStars         = 2
	achievementStars = 5

	// streakEvent stands for a finished day, with the streak as its amount.
	streakEvent = menu.ProfileMenu + ".streak"
)

var tasksPlace = games.Place{Game: menu.ProfileMenu, Name: "tasks"}

// A progress is one of a player's tasks of the day.
type progress struct {
	Task  string
	Times int
	// task is what Task names. recordToday sets it.
	task menu.Task
}

func (p progress) done() bool { return p.Times >= p.task.Times }

func (p progress) text() games.Text { return p.task.About.N("n", p.task.Times) }

// dealTasks draws a day's tasks from the games that are on, each from another game if there are enough.
func dealTasks(w menu.World, p games.PlayerID, day games.Day) (dealt []progress) {
	off := menu.ReadSwitches(w).Off
	deck := slices.DeleteFunc(slices.Clone(w.Awards().Tasks), func(t menu.Task) bool {
		return w.Game(t.Game) == nil || slices.Contains(off, t.Game)
	})
	luck := dice.Dice(w.Salt() ^ uint64(p)<<20 ^ uint64(day))
	dice.Shuffle(&luck, deck)
	for _, repeats := range []bool{false, true} {
		for _, t := range deck {
			clashes := func(other progress) bool { return other.Task == t.Name || !repeats && other.task.Game == t.Game }
			if len(dealt) < tasksADay && !slices.ContainsFunc(dealt, clashes) {
				dealt = append(dealt, progress{Task: t.Name, task: t})
			}
		}
	}
	return dealt
}

// resolveTasks looks up stored tasks, and drops those that no hosted game has.
func resolveTasks(awards *menu.Awards, stored []progress) (known []progress) {
	for _, p := range stored {
		if task, found := awards.Task(p.Task); found {
			p.task = task
			known = append(known, p)
		}
	}
	return known
}

func (r *record) tasksDone() (done int) {
	for _, p := range r.Tasks {
		if p.done() {
			done++
		}
	}
	return done
}

// advanceTasks counts an event towards the day's tasks, and returns the notices for what it finishes.
func (r *record) advanceTasks(event string) (news []games.Notice) {
	tell := func(text games.Text) {
		news = append(news, games.Notice{Text: text, Label: games.T("profile.button.tasks"), Place: tasksPlace})
	}
	for i := range r.Tasks {
		p := &r.Tasks[i]
		if p.task.Event != event || p.done() {
			continue
		}
		p.Times++
		if p.done() {
			r.Stars++
			tell(games.T("profile.tasks.done").With("task", p.text()))
		}
	}
	if len(news) > 0 && r.tasksDone() == len(r.Tasks) {
		r.Streak++
		r.Finished = r.Day
		r.Stars += dayStars
		r.count(streakEvent, r.Streak)
		tell(games.T("profile.tasks.finished").N("days", r.Streak))
	}
	return news
}

func tasksScreen(w menu.World) (s games.Screen) {
	r := recordToday(w, w.Player())
	s.Say(games.T("profile.tasks.title").With("left", games.Countdown((r.Day + 1).Start(w.Zone()))))
	var play []games.Button
	for _, p := range r.Tasks {
		game := w.Game(p.task.Game)
		if game == nil {
			continue
		}
		mark := ui.Meter(p.Times, p.task.Times, meterCells)
		if p.done() {
			mark = games.Sym("✅")
		} else if !slices.ContainsFunc(play, func(b games.Button) bool { return b.Place.Game == p.task.Game }) {
			play = append(play, games.Go(game.Info().Title, games.Place{Game: p.task.Game}).Primary())
		}
		s.Say(games.Gap(), games.Bold(game.Info().Title), games.Join(" ", p.text(), mark))
	}
	s.Say(games.Gap(), games.T("profile.tasks.rules").N("bonus", dayStars).N("days", r.Streak))
	if r.Streak > 0 && r.missedDays(w) == forgivenDays {
		s.Say(games.T("profile.tasks.last"))
	}
	s.Grid(2, play...)
	s.Row(games.Go(games.T("home.button.profile"), games.At("")), ui.Menu())
	return s
}
