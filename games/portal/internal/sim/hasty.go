package sim

import (
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// strayPercent of its steps Hasty takes along any arrow, whatever its mark.
const strayPercent = 30

// hastyMove is the move of a newcomer who reads only the names on the buttons. It always charges, pays for
// every chest, and takes an encounter's first answer. On the map it mostly moves as Labels does.
func hastyMove(r *rules.Raid) Move {
	i, meeting := r.Encounter()
	switch {
	case r.Fight != nil:
		return Move{Kind: Command, Arg: int(combat.Charge)}
	case meeting:
		if choice := slices.IndexFunc(rules.Encounters[i].Choices, r.CanChoose); choice >= 0 {
			return Move{Kind: Answer, Arg: choice}
		}
	case r.Before != nil:
		return Move{Kind: Decide, Arg: 1}
	case r.Walking():
		v, luck := r.View(), r.Dice+dice.Dice(r.Floor().Beat)
		d := dice.Pick(&luck, dungeon.Arrows[:])
		if outlook := v.Outlook(d); luck.Chance(strayPercent) && outlook != dungeon.Blocked {
			return Move{Step, int(d), int(outlook)}
		}
		if way, found := v.Way(dungeon.ToLoot); found && v.Thing(way.To) != dungeon.Shrine {
			return Move{Kind: GoTo, Arg: int(way.To)}
		}
	}
	return Labels.Next(r)
}
