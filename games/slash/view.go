package slash

import (
	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
)

func (game) View(r games.Reader, at games.Place) (games.Screen, error) {
	return saves.View(r, at, (*save).view)
}

func (s *save) view(r games.Reader, at games.Place) (games.Screen, error) {
	if s.contest != nil && (at.Name == "top" || at.Name == "hall" && !s.running()) {
		at.Name = ""
	}
	switch at.Name {
	case "":
		return s.current(r), nil
	case "hall":
		return s.hallScreen(r), nil
	case "help":
		return s.helpScreen(at.Args.At(0))
	case "top":
		return s.topScreen(r, at), nil
	case "quit":
		if s.running() {
			return s.quitScreen(), nil
		}
	}
	return games.Screen{}, games.ErrOutdated
}

func (s *save) current(r games.Reader) games.Screen {
	switch {
	case s.Training != nil:
		return s.trainingScreen(costumeOf(r))
	case s.Run == nil:
		return s.hallScreen(r)
	case s.Run.Over():
		return s.endScreen(r)
	case s.Run.Phase == rules.Choosing:
		return s.upgradeScreen(costumeOf(r))
	}
	return s.fightScreen(costumeOf(r))
}
