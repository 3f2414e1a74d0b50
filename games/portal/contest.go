package portal

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/tournament"
)

// Race implements games.Racer.
func (game) Race() games.Race {
	return games.Race{About: raid.RushAbout(), Rush: true, Score: raid.RushScore}
}

// Attempt implements games.Racer.
func (game) Attempt(w games.World, a games.Attempt) (games.Place, error) { return raid.BeginRush(w, a) }

// SharedPicture implements games.Sharer.
func (game) SharedPicture(scene []byte) games.Picture { return raid.SharedPicture(scene) }

// Activity implements games.Communal. A level of five bands and two chests takes a little over two minutes.
func (game) Activity() games.Activity {
	return games.Activity{
		Blows: map[string]int{"portal.band": 2, "portal.chest": 2, "portal.level": 4},
		Firsts: map[string]func(int) games.Text{"portal.chief": func(nth int) games.Text {
			return games.T("portal.shared.first").With("chief", display.Chief(dungeon.Region(nth-1)))
		}},
		Table:  games.T("portal.shared.counted"),
		Rivals: rivals,
	}
}

// rivals returns the Tower's squads of the Small portal, and its best one of each other size.
func rivals(r games.Reader, _ games.Week) (all []games.Rival) {
	if !games.RivalsSetting.On(r) {
		return nil
	}
	for size := range rules.SizeCount {
		for rival := range economy.RivalLevels {
			if size == rules.Small || rival == len(economy.RivalLevels)-1 {
				name := games.T("portal.shared.rival").With("name", tournament.RivalText(rival)).With("size", display.Size(size))
				all = append(all, games.Rival{Name: name, Score: economy.RivalCrystals(size, rival)})
			}
		}
	}
	slices.Reverse(all)
	return all
}
