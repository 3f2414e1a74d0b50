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
func dealTasks(w menu.World, p games.PlayerID, day games.Day, count int) (dealt []progress) {
	off := menu.ReadSwitches(w).Off
	deck := slices.DeleteFunc(slices.Clone(w.Awards().Tasks), func(t menu.Task) bool {
		return w.Game(t.Game) == nil || slices.Contains(off, t.Game)
	})
	luck := dice.Dice(w.Salt() ^ uint64(p)<<20 ^ uint64(day))
	dice.Shuffle(&luck, deck)
	for _, repeats := range []bool{false, true} {
		for _, t := range deck {
			clashes := func(other progress) bool { return other.Task == t.Name || !repeats && other.task.Game == t.Game }
			if len(dealt) < count && !slices.ContainsFunc(dealt, clashes) {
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
		news = append(news, games.Notice{Text: text, Label: games.T("profile.button.goals"), Place: goalsPlace.At()})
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
		r.Stars += r.dayBonus()
		r.count(streakEvent, r.Streak)
		tell(games.T("profile.tasks.finished").N("days", r.Streak))
	}
	return news
}

// forgiven is how many days in a row the player can miss without ending their streak.
func (r *record) forgiven() int {
	if r.chapters() >= restChapter {
		return forgivenDays + 1
	}
	return forgivenDays
}

// dayBonus is what a finished day earns the player beyond its tasks.
func (r *record) dayBonus() int {
	if r.chapters() >= bonusChapter {
		return dayStars + 1
	}
	return dayStars
}

// spareTask returns the task that a swap would bring, if the player may swap today.
func (r *record) spareTask(w menu.World) (progress, bool) {
	spare := slices.DeleteFunc(dealTasks(w, w.Player(), r.Day, tasksADay+1), func(p progress) bool {
		return slices.ContainsFunc(r.Tasks, func(held progress) bool { return held.Task == p.Task })
	})
	task, found := menu.Pick(spare, 0)
	return task, found && r.chapters() >= swapChapter && r.Swapped != r.Day
}

func swapTask(w menu.World, _ games.Command, id int) (games.Outcome, error) {
	r := recordToday(w, w.Player())
	i := slices.IndexFunc(r.Tasks, func(p progress) bool { return nameID(p.Task) == id && !p.done() })
	spare, may := r.spareTask(w)
	if i < 0 || !may {
		return games.Outcome{}, games.ErrOutdated
	}
	r.Tasks[i], r.Swapped = spare, r.Day
	recordOf(w.Player()).Put(w, r)
	return games.Show("day"), nil
}

func (p progress) line(w menu.World) games.Text {
	return games.Join(": ", w.Game(p.task.Game).Info().Title, p.text())
}

func (p progress) button(w menu.World) games.Button {
	return games.Go(w.Game(p.task.Game).Info().Title, games.Place{Game: p.task.Game})
}

func (r *record) addTasks(w menu.World, s *games.Screen) {
	s.Say(games.T("profile.tasks.heading").N("days", r.Streak))
	for _, p := range r.Tasks {
		switch {
		case p.done():
			s.Say(games.Join(" ", games.Sym("✅"), p.text()))
		case p.Times > 0:
			s.Say(games.Join(" ", p.line(w), ui.Meter(p.Times, p.task.Times, meterCells)))
		default:
			s.Say(p.line(w))
		}
	}
	if r.Streak > 0 && r.missedDays(w) == r.forgiven() {
		s.Say(games.T("profile.tasks.last"))
	}
}

// dayScreen has the way to each of the day's tasks, and their rules.
func dayScreen(w menu.World) (s games.Screen) {
	r := recordToday(w, w.Player())
	r.addTasks(w, &s)
	s.Say(games.Gap(), games.T("profile.tasks.terms").N("bonus", r.dayBonus()).N("missed", r.forgiven()).
		With("left", games.Countdown((r.Day+1).Start(w.Zone()))))
	_, swaps := r.spareTask(w)
	for _, p := range r.Tasks {
		var other games.Button
		if swaps {
			other = swap.Do(games.T("profile.button.swap"), nameID(p.Task))
		}
		if !p.done() {
			s.Row(p.button(w).Primary(), other)
		}
	}
	s.Row(ui.Back(goalsPlace.At()), ui.Menu())
	return s
}
