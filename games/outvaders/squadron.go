package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

var squadronIDs = [rules.Squadrons]string{rules.Patrol: "patrol", rules.Wolfpack: "wolfpack", rules.Aces: "aces", rules.Caravan: "caravan"}

func squadronName(q rules.Squadron) games.Text {
	return games.T("outvaders.squadron." + squadronIDs[q] + ".name")
}

// wins counts the gates passed. An earlier release counted only the sectors.
func (s save) wins() int { return max(s.Wins, s.Cleared) }

func (s *save) chooseSquadron(q rules.Squadron) error {
	if q < rules.Patrol || q >= rules.Squadrons {
		return games.ErrOutdated
	}
	if missing := int(q) - s.wins(); missing > 0 {
		return games.Refuse(games.T("outvaders.squadron.locked").N("wins", missing))
	}
	s.Squadron = q
	return nil
}

func (s save) squadronButton() games.Button {
	if s.Run == nil && s.wins() == 0 {
		return games.Button{}
	}
	return games.Go(games.T("outvaders.button.squadron").With("name", squadronName(s.Squadron)), games.At("squadrons"))
}

func squadronsScreen(r games.Reader, s save) (screen games.Screen) {
	screen.Title = games.T("outvaders.squadron.title")
	terms := rules.Standard(1)
	terms.Squadron = s.Squadron
	screen.Picture = wingPicture(flightOf(r, rules.NewRun(0, 0, terms)))
	var buttons []games.Button
	for q := range rules.Squadrons {
		ships, missing := "", int(q)-s.wins()
		for _, ship := range q.Wing() {
			ships += kinds[ship.Kind].emoji
		}
		about := games.T("outvaders.squadron." + squadronIDs[q] + ".about")
		if missing > 0 {
			about = games.T("outvaders.squadron.locked").N("wins", missing)
		}
		screen.Say(games.T("outvaders.squadron.line").With("name", squadronName(q)).With("ships", games.Sym(ships)).N("credits", int(q.Credits())), about)
		buttons = append(buttons, games.Do(ui.Ticked(squadronName(q), q == s.Squadron), muster, int(q)).Repeatable().OffIf(missing > 0, games.Text{}))
	}
	screen.Grid(2, buttons...)
	screen.Row(ui.Back(games.At("hangar")).Primary(), ui.Menu())
	return screen
}
