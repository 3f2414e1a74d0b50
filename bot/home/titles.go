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

// numberedTitles gives the meaning of the buttons that name a title by a small number. Such buttons are no longer sent.
var numberedTitles = map[int]string{
	1: "ace", 3: "deep", 4: "admiral", 7: "brawler", 9: "abyss", 11: "smith",
	13: "landlord", 15: "helper", 17: "champion", 19: "outwit", 21: "strategist", 22: "wall",
	25: "wrecker", 26: "bomber", 28: "stylish", 29: "sensei", 31: "regular", 32: "keeper",
}

// titleID is the argument of setTitle for an achievement: 48 bits of its name's hash, so that it does not depend on the hosted games.
func titleID(name string) int {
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

func wearTitle(w menu.World, id int) error {
	r := recordOf(w.Player()).Value(w)
	r.Title = ""
	if id != noTitle {
		titles := r.titles(w.Awards())
		i := slices.IndexFunc(titles, func(a menu.Achievement) bool { return titleID(a.Name) == id || a.Name == numberedTitles[id] })
		if i < 0 {
			return games.ErrOutdated
		}
		r.Title = titles[i].Name
	}
	recordOf(w.Player()).Put(w, r)
	return nil
}

func titlesScreen(w menu.World, asked int) (s games.Screen) {
	r := recordOf(w.Player()).Value(w)
	buttons := []games.Button{games.Do(ui.Ticked(games.T("profile.titles.none"), r.Title == ""), setTitle, noTitle)}
	for _, a := range r.titles(w.Awards()) {
		buttons = append(buttons, games.Do(ui.Ticked(a.Label, r.Title == a.Name), setTitle, titleID(a.Name)))
	}
	s.Say(games.T("profile.titles.title"))
	ui.List{Prompt: games.T("profile.titles.choose"), Options: buttons, Columns: 2, Rows: 3, Place: games.At("titles")}.AddTo(&s, asked)
	s.Row(ui.Back(games.At("")), games.Go(games.T("profile.button.feats"), games.At("feats")))
	return s
}
