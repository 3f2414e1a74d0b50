package screens

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/names"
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
	return games.Labelled(games.T("defence.field.hand"), names.CardList(names.Cards[:], v.now.Cards[:]))
}

// handField is the attacker's cards and spells.
func (v *view) handField() games.Field {
	var spells games.Text
	if v.now.Spells != [rules.SpellKinds]int{} {
		spells = names.CardList(names.Spells[:], v.now.Spells[:])
	}
	return games.Labelled(games.T("defence.field.hand"), games.Join(" · ", names.CardList(names.Units[:], v.now.Hand[:]), spells))
}

// budgetField is what the attacker has left to spend on the coming wave.
func (v *view) budgetField() games.Field {
	id := "defence.field.left"
	if v.side == rules.Defender {
		id = "defence.field.theirs"
	}
	return games.Labelled(games.T(id), games.Bold(games.Num(v.now.Budget-v.now.Battle.Spent())))
}

func (v *view) mightField() games.Field {
	return games.Labelled(games.T("defence.field.might"), games.Join("", games.Num(v.now.Battle.Might), games.Sym("%")))
}
