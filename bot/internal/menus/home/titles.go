package home

import (
	"hash/fnv"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

// noTitle is the argument of setTitle that takes the title off.
const noTitle = -1

// nameID stands in a button for an achievement, a mission or a task. It is 48 bits of the name's hash, whatever games are hosted.
func nameID(name string) int {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name)) // never fails
	return int(hash.Sum64() & (1<<48 - 1))
}

// titles returns the achievements that the player can wear.
func (r *record) titles(awards *menu.Awards) (titles []menu.Achievement) {
	for _, a := range awards.Achievements {
		if a.Title && r.has(a) {
			titles = append(titles, a)
		}
	}
	return titles
}

func wearTitle(w menu.World, _ games.Command, id int) (games.Outcome, error) {
	r := recordOf(w.Player()).Value(w)
	r.Title = ""
	if id != noTitle {
		titles := r.titles(w.Awards())
		i := slices.IndexFunc(titles, func(a menu.Achievement) bool { return nameID(a.Name) == id })
		if i < 0 {
			return games.Outcome{}, games.ErrOutdated
		}
		r.Title = titles[i].Name
	}
	recordOf(w.Player()).Put(w, r)
	return games.Outcome{}, nil
}

func titlesScreen(w menu.World, asked int) (s games.Screen) {
	r := recordOf(w.Player()).Value(w)
	buttons := []games.Button{setTitle.Do(ui.Ticked(games.T("profile.titles.none"), r.Title == ""), noTitle)}
	for _, a := range r.titles(w.Awards()) {
		buttons = append(buttons, setTitle.Do(ui.Ticked(a.Label, r.Title == a.Name), nameID(a.Name)))
	}
	s.Say(games.T("profile.titles.title"))
	ui.List{Prompt: games.T("profile.titles.choose"), Options: buttons, Columns: 2,
		Rows: 3, Place: games.At("titles")}.AddTo(&s, asked)
	s.Row(ui.Back(games.At("")), games.Go(games.T("profile.button.feats"), games.At("feats")))
	return s
}
