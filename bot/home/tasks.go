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
	// forgivenDays can be missed in a row without ending a streak.
	forgivenDays = 1
	// A task earns one star, a finished day dayStars more, and an achievement featStars.
	dayStars  = 2
	featStars = 5

	// streakEvent stands for a finished day, with the streak as its amount.
	streakEvent eventName = profileName + ".streak"
)

var tasksPlace = games.Place{Game: profileName, Name: "tasks"}

// A task asks for an event so many times in a day. Each takes a few minutes, and needs nothing unlocked.
type task struct {
	name  string
	event eventName
	times int
}

var tasks = []task{
	{"skirmish", "outvaders.battle", 2}, {"patrol", "outvaders.battle", 4},
	{"bands", "portal.band", 3}, {"chest", "portal.chest", 1}, {"raid", "portal.started", 1},
	{"waves", "defence.wave", 4}, {"match", "defence.played", 1},
	{"rooms", "slash.room", 3}, {"run", "slash.run", 1}, {"blast", "slash.blast", 1},
}

// A progress is one of a player's tasks of the day.
type progress struct {
	Task  string
	Times int
}

func (p progress) task() task {
	return tasks[max(0, slices.IndexFunc(tasks, func(t task) bool { return t.name == p.Task }))]
}

func (p progress) done() bool { return p.Times >= p.task().times }

func (t task) text() games.Text { return games.T("profile.task."+t.name).N("n", t.times) }

// dealTasks draws a day's tasks from the games that are on, each from another game if there are enough.
func dealTasks(d menu.World, p games.PlayerID, day games.Day) (dealt []progress) {
	off := menu.SwitchesRecord.Value(d).Off
	deck := slices.DeleteFunc(slices.Clone(tasks), func(t task) bool {
		return d.Game(t.event.game()) == nil || slices.Contains(off, t.event.game())
	})
	luck := dice.Dice(d.Salt() ^ uint64(p)<<20 ^ uint64(day))
	dice.Shuffle(&luck, deck)
	for _, repeats := range []bool{false, true} {
		for _, t := range deck {
			clashes := func(other progress) bool {
				return other.Task == t.name || !repeats && other.task().event.game() == t.event.game()
			}
			if len(dealt) < tasksADay && !slices.ContainsFunc(dealt, clashes) {
				dealt = append(dealt, progress{Task: t.name})
			}
		}
	}
	return dealt
}

func (r *record) tasksDone() (done int) {
	for _, p := range r.Tasks {
		if p.done() {
			done++
		}
	}
	return done
}

// advanceTasks counts an event towards the day's tasks, and returns the news.
func (r *record) advanceTasks(event eventName) (news []games.Notice) {
	tell := func(text games.Text) {
		news = append(news, games.Notice{Text: text, Label: games.T("profile.button.tasks"), Place: tasksPlace})
	}
	for i := range r.Tasks {
		if p := &r.Tasks[i]; p.task().event == event && !p.done() {
			p.Times++
			if p.done() {
				r.Stars++
				tell(games.T("profile.tasks.done").With("task", p.task().text()))
			}
		}
	}
	if len(news) > 0 && r.tasksDone() == len(r.Tasks) {
		r.Streak, r.Finished, r.Stars = r.Streak+1, r.Day, r.Stars+dayStars
		r.count(streakEvent, r.Streak)
		tell(games.T("profile.tasks.finished").N("days", r.Streak))
	}
	return news
}

func tasksScreen(d menu.World) (s games.Screen) {
	r := recordToday(d, d.Player())
	left := (r.Day + 1).Start(d.Now().Location()).Sub(d.Now())
	s.Say(games.T("profile.tasks.title").With("left", games.Span(left)))
	var play []games.Button
	for _, p := range r.Tasks {
		t := p.task()
		game := d.Game(t.event.game())
		if game == nil {
			continue
		}
		mark := games.Join(" ", ui.Gauge(p.Times, t.times, t.times), games.Join("/", games.Num(p.Times), games.Num(t.times)))
		if p.done() {
			mark = games.Sym("✅")
		} else {
			play = append(play, games.Go(game.Info().Title, games.Place{Game: t.event.game()}).Primary())
		}
		s.Say(games.Gap(), games.Bold(game.Info().Title), games.Join(" ", t.text(), mark))
	}
	s.Say(games.Gap(), games.T("profile.tasks.rules").N("bonus", dayStars).N("days", r.Streak))
	if r.Streak > 0 && r.Finished == r.Day-forgivenDays-1 {
		s.Say(games.T("profile.tasks.last"))
	}
	s.Grid(2, play...)
	s.Row(games.Go(games.T("home.button.profile"), games.At("")), ui.Menu())
	return s
}
