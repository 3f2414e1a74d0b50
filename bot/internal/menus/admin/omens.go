package admin

import (
	"strconv"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/omen"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

func omenAction() action {
	return action{verb: "omen", run: chooseOmen, button: func(d menu.World, a buttonArgs) string {
		return gameAt(d, a.Subject) + " " + strconv.Itoa(a.Choice)
	}}
}

func omensOf(game games.Game) []games.Omen {
	if omened, has := game.(games.Omened); has {
		return omened.Omens()
	}
	return nil
}

func nextOmen(d menu.World, game games.Game) omen.ID {
	return omen.Of(d, game.Info().Name, len(omensOf(game)), games.WeekOf(d.Now())+1)
}

// chooseOmen reads "GAME NUMBER". This week's omen cannot be changed, since people have played under it.
func chooseOmen(o order) (result, error) {
	if o.words == "" {
		return result{show: games.At("omens")}, nil
	}
	name, number := cutWord(o.words)
	game, err := gameNamed(o, name)
	if err != nil {
		return result{}, err
	}
	all := omensOf(game)
	if len(all) == 0 {
		return result{}, games.RefuseAt(games.At("omens"), games.T("admin.omens.none").With("game", game.Info().Title))
	}
	n, err := strconv.Atoi(typed.Plain(number))
	if err != nil || n < 1 || n > len(all) {
		return result{}, games.RefuseAt(games.At("omens"), games.T("admin.omens.number").N("most", len(all)))
	}
	omen.Choose(o, game.Info().Name, games.WeekOf(o.Now())+1, omen.ID(n))
	chosen := games.T("admin.omens.chosen").With("game", game.Info().Title).With("omen", all[n-1].Label)
	return result{done: chosen, show: games.At("omens")}, nil
}

func omensScreen(d menu.World) (s games.Screen) {
	s.Say(games.T("admin.omens.title"))
	var buttons []games.Button
	for i, game := range d.Hosted() {
		if all := omensOf(game); len(all) > 0 {
			s.FieldRow(games.Labelled(game.Info().Title, omen.Line(all, nextOmen(d, game))))
			buttons = append(buttons, games.Go(game.Info().Title, games.At("omen", i)))
		}
	}
	s.Grid(2, buttons...)
	return s
}

func omenScreen(d menu.World, at int) (s games.Screen, _ error) {
	game := d.Game(gameAt(d, at))
	if game == nil {
		return s, games.ErrOutdated
	}
	s.Say(games.T("admin.omens.pick").With("game", game.Info().Title), games.Gap())
	next := nextOmen(d, game)
	var buttons []games.Button
	for i, o := range omensOf(game) {
		s.Say(games.Join(". ", games.Num(i+1), games.Join(": ", games.Bold(o.Label), o.About)))
		buttons = append(buttons, games.Do(ui.Ticked(o.Label, omen.ID(i+1) == next), "omen", at, i+1))
	}
	s.Grid(2, buttons...)
	return s, nil
}
