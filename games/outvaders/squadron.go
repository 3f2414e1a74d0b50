package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

var squadronIDs = [rules.Squadrons]string{
	rules.Patrol: "patrol", rules.Wolfpack: "wolfpack", rules.Aces: "aces", rules.Caravan: "caravan",
}

func squadronName(q rules.Squadron) games.Text {
	return games.T("outvaders.squadron." + squadronIDs[q] + ".name")
}

func (s *save) muster(_ games.World, _ games.Command, q rules.Squadron) (games.Outcome, error) {
	if q < rules.Patrol || q >= rules.Squadrons {
		return games.Outcome{}, games.ErrOutdated
	}
	if missing := int(q) - s.Wins; missing > 0 {
		return games.Outcome{}, games.Refuse(games.T("outvaders.squadron.locked").N("wins", missing))
	}
	s.Squadron = q
	return squadronsPlace.Show(), nil
}

// squadronButton is left out until a win has opened a second wing.
func (s *save) squadronButton() games.Button {
	if s.Wins == 0 {
		return games.Button{}
	}
	return games.Go(games.T("outvaders.button.squadron").With("name", squadronName(s.Squadron)), squadronsPlace.At())
}

func (s *save) squadronsScreen(r games.Reader, _ args.None) (screen games.Screen, err error) {
	screen.Title = games.T("outvaders.squadron.title")
	screen.Picture = wingPicture(flightOf(r, rules.NewRun(0, 0, rules.Terms{Sector: 1, Squadron: s.Squadron})))
	var buttons []games.Button
	for q := range rules.Squadrons {
		ships, missing := "", int(q)-s.Wins
		for _, ship := range q.Wing() {
			ships += kinds[ship.Kind].emoji
		}
		about := games.T("outvaders.squadron." + squadronIDs[q] + ".about")
		if missing > 0 {
			about = games.T("outvaders.squadron.locked").N("wins", missing)
		}
		means := games.Unpictured(priced(games.Sym(ships), q.Credits()))
		screen.Say(games.Join(" — ", games.Join(" ", games.Bold(squadronName(q)), means), about))
		button := muster.Do(ui.Ticked(squadronName(q), q == s.Squadron), q).Repeatable()
		buttons = append(buttons, button.OffIf(missing > 0, games.Text{}))
	}
	screen.Grid(2, buttons...)
	screen.Row(ui.Back(hangarPlace.At()).Primary(), ui.Menu())
	return screen, nil
}
