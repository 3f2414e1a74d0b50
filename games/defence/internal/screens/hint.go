package screens

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/rules"
)

// endlessLessons is how many waves of each endless run repeat its rule.
const endlessLessons = 3

// learning reports whether the viewer gets hints: in their first match on a side, and in any against the easy bot.
func (v *view) learning() bool {
	if v.m.Solo() {
		return !v.now.Endless && v.p.Matches() == 0
	}
	return v.p.Played[v.side] == 0 || v.m.Seats[v.side.Other()].Bot == bots.Easy
}

// hinted reports whether the hint is a move of one of these kinds.
func (v *view) hinted(acts ...rules.Act) bool {
	return v.hint != nil && slices.Contains(acts, v.hint.Act)
}

func (v *view) hintsCard(card rules.Card) bool { return v.hinted(rules.Play) && v.hint.A == int(card) }

// stressedIf highlights a button that is not greyed, under a condition.
func stressedIf(b games.Button, stressed bool) games.Button {
	b.Stressed = stressed && !b.Greyed
	return b
}

// hintLine says the hint in words, since not every platform can highlight its button.
func (v *view) hintLine() games.Text {
	s := &v.now
	switch early := s.Endless && s.Wave <= endlessLessons; {
	case early && v.side == rules.Attacker && !s.Opening():
		return games.T("defence.hint.surge").N("percent", rules.SurgePercent)
	case early:
		return games.T("defence.hint.endless")
	case v.hint == nil, s.Opening() && v.side == rules.Defender && v.hinted(rules.End): // the screen says so already
		return games.Text{}
	}
	switch move := *v.hint; move.Act {
	case rules.Play:
		id := "defence.hint.troop"
		if buildsTower(move) {
			id = "defence.hint.tower"
		}
		return games.T(id).With("card", names.Cards[move.A].Word())
	case rules.Upgrade:
		id := "defence.hint.upgrade"
		if s.Battle.Towers[move.A].Wrecked() {
			id = "defence.hint.rebuild"
		}
		return games.T(id).With("pad", games.Sym(art.Letter(move.A)))
	case rules.Slow, rules.Mine, rules.Repair:
		return games.T("defence.hint.spell")
	case rules.Steer:
		return games.T("defence.hint.steer")
	case rules.Aim:
		return games.T("defence.hint.aim")
	case rules.Send:
		return games.T("defence.hint.send").With("card", names.Units[move.A].Word())
	case rules.Cast:
		return games.T("defence.hint.cast").With("spell", names.Spells[move.A].Word())
	default:
		return games.T("defence.hint.end."+names.Sides[v.side].ID).N("waves", s.Waves())
	}
}
