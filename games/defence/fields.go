package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// meterCells fits a bar on a phone's line beside one more field.
const meterCells = 5

func (v *view) baseField() games.Field {
	return games.Labelled(games.T("defence.field.base"), ui.Meter(v.now.Base, v.now.FullBase(), meterCells))
}

func (v *view) goldField() games.Field {
	return games.Labelled(games.T("defence.field.gold"), games.Bold(games.Num(int(v.now.Gold))))
}

// cardsField is the defender's hand.
func (v *view) cardsField() games.Field {
	return games.Labelled(games.T("defence.field.hand"), cardList(cardLabels[:], v.now.Cards[:]))
}

// threatField is what the defender knows of the coming wave.
func (v *view) threatField() games.Field {
	return games.Labelled(games.T("defence.field.next"), games.T("defence.field.threat").N("budget", v.now.Budget).N("might", v.now.Battle.Might))
}

// handField is the attacker's cards and spells.
func (v *view) handField() games.Field {
	var spells games.Text
	if v.now.Spells != [rules.SpellKinds]int{} {
		spells = icons(spellLabels[:], v.now.Spells[:])
	}
	return games.Labelled(games.T("defence.field.hand"), games.Join(" · ", cardList(unitLabels[:], v.now.Hand[:]), spells))
}

func (v *view) budgetField() games.Field {
	return games.Labelled(games.T("defence.field.budget"), ui.Meter(v.now.Battle.Spent(), v.now.Budget, meterCells))
}

func (v *view) mightField() games.Field {
	return games.Labelled(games.T("defence.field.might"), games.Join("", games.Num(v.now.Battle.Might), games.Sym("%")))
}
