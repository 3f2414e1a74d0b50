package menu

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"gatehouse/games"
)

// Awards is what all the games.Awarders list, in the order of the screens.
type Awards struct {
	Achievements []Achievement
	Tasks        []Task
	// Missions go by chapter, and within it by their order.
	Missions []Mission
	// ByGame holds each game's own list, and Events every event that one of them counts.
	ByGame map[string]games.Awards
	Events map[string]bool
}

// An Achievement is a games.Achievement with the name of its game.
type Achievement struct {
	games.Achievement
	Game string
}

// A Task is a games.Task with the name of its game.
type Task struct {
	games.Task
	Game string
}

// A Mission is a games.Mission with the name of its game, which its place names too.
type Mission struct {
	games.Mission
	Game string
}

// CollectAwards gathers the awards of the games and menus. It fails on a name that is
// listed twice, and on an entry that nobody could earn.
func CollectAwards(hosted []Menu) (*Awards, error) {
	all := &Awards{ByGame: map[string]games.Awards{}, Events: map[string]bool{}}
	var names []string
	for _, game := range hosted {
		if game.Awards != nil {
			all.ByGame[game.Name] = game.Awards()
			names = append(names, game.Name)
		}
	}
	order := func(game string) int { return cmp.Or(all.ByGame[game].Order, math.MaxInt-1) }
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(order(a), order(b)) })
	var faults error
	for _, game := range names {
		for _, a := range all.ByGame[game].Achievements {
			faults = errors.Join(faults, all.addAchievement(Achievement{a, game}))
		}
		for _, t := range all.ByGame[game].Tasks {
			faults = errors.Join(faults, all.addTask(Task{t, game}))
		}
		for _, m := range all.ByGame[game].Missions {
			m.Place = Within(game, m.Place)
			faults = errors.Join(faults, all.addMission(Mission{m, game}))
		}
		for _, stat := range all.ByGame[game].Stats {
			all.Events[stat.Event] = true
		}
	}
	slices.SortStableFunc(all.Missions, func(a, b Mission) int {
		return cmp.Or(cmp.Compare(a.Chapter, b.Chapter), cmp.Compare(a.Order, b.Order))
	})
	return all, faults
}

func (all *Awards) addMission(m Mission) error {
	if i := slices.IndexFunc(all.Missions, func(other Mission) bool { return other.Name == m.Name }); i >= 0 {
		return fmt.Errorf("both %s and %s have a mission named %q", all.Missions[i].Game, m.Game, m.Name)
	}
	if m.Name == "" || m.About.IsZero() || m.Label.IsZero() || m.Event == "" ||
		m.Goal < 1 || m.Chapter < 1 || m.Chapter > games.Chapters {
		return fmt.Errorf("the mission %q of %s needs a name, a text, a label, an event, a goal above zero and a chapter from 1 to %d",
			m.Name, m.Game, games.Chapters)
	}
	all.Missions = append(all.Missions, m)
	all.Events[m.Event] = true
	return nil
}

func (all *Awards) addAchievement(a Achievement) error {
	if other, taken := all.Achievement(a.Name); taken {
		return fmt.Errorf("both %s and %s have an achievement named %q", other.Game, a.Game, a.Name)
	}
	if a.Name == "" || a.Label.IsZero() || a.Event == "" || a.Goal < 1 {
		return fmt.Errorf("the achievement %q of %s needs a name, a label, an event and a goal above zero", a.Name, a.Game)
	}
	all.Achievements = append(all.Achievements, a)
	all.Events[a.Event] = true
	return nil
}

func (all *Awards) addTask(t Task) error {
	if other, taken := all.Task(t.Name); taken {
		return fmt.Errorf("both %s and %s have a task named %q", other.Game, t.Game, t.Name)
	}
	if t.Name == "" || t.About.IsZero() || t.Event == "" || t.Times < 1 {
		return fmt.Errorf("the task %q of %s needs a name, a text, an event and a number of times above zero", t.Name, t.Game)
	}
	all.Tasks = append(all.Tasks, t)
	all.Events[t.Event] = true
	return nil
}

// Achievement finds an achievement by its stored name.
func (all *Awards) Achievement(name string) (Achievement, bool) {
	if i := slices.IndexFunc(all.Achievements, func(a Achievement) bool { return a.Name == name }); i >= 0 {
		return all.Achievements[i], true
	}
	return Achievement{}, false
}

// Task finds a task by its stored name.
func (all *Awards) Task(name string) (Task, bool) {
	if i := slices.IndexFunc(all.Tasks, func(t Task) bool { return t.Name == name }); i >= 0 {
		return all.Tasks[i], true
	}
	return Task{}, false
}
