package fortsim

import (
	"fmt"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
)

// A flight is a storm that a pilot has played to its end.
type flight struct {
	*rules.Raid
	taps int
}

func (f flight) score() int { return fort.Score(f.Raid) }

// lost returns the percent of its health and elixirs that the squad has lost.
func (f flight) lost() float64 { return 100 - 100*float64(f.Reserve())/float64(fort.FullHealth) }

// fly has a pilot storm a fort, with as many moves as a player has.
func fly(pilot sim.Pilot, plan fort.Plan, luck *dice.Dice, known dungeon.Chart) flight {
	f := flight{Raid: plan.Storm(dice.Dice(luck.Next()), known)}
	for ; f.Ending == 0 && f.taps < fort.MostMoves; f.taps++ {
		f.Begin(0)
		if err := pilot.Next(f.Raid).Play(f.Raid); err != nil {
			panic(fmt.Sprintf("pilot %d has made a move that no button offers, in the fort %s: %v", pilot, plan, err))
		}
	}
	return f
}

// toll returns the mean percent of its health that a fort costs a pilot in so many storms.
func toll(pilot sim.Pilot, plan fort.Plan, luck dice.Dice, storms int) (percent float64) {
	for range storms {
		percent += fly(pilot, plan, &luck, dungeon.Chart{}).lost()
	}
	return percent / float64(storms)
}

// clears returns in how many of so many storms Planner beats every band.
func clears(plan fort.Plan, luck dice.Dice, storms int) (cleared int) {
	for range storms {
		if fly(sim.Planner, plan, &luck, dungeon.Chart{}).Ending == rules.Finished {
			cleared++
		}
	}
	return cleared
}

// changed returns a plan after one random tap in the editor, of a part before some other.
func changed(plan fort.Plan, luck *dice.Dice, before fort.Part) fort.Plan {
	for {
		part := fort.Part(luck.Below(int(before)))
		change := fort.Change{Part: part, Piece: luck.Below(fort.Choices[part].Pieces), Value: luck.Below(fort.Choices[part].Values)}
		if next, possible := plan.With(change); possible && next != plan {
			return next
		}
	}
}

// randomFort returns a legal fort that was built by tapping at random.
func randomFort(luck *dice.Dice) fort.Plan {
	const taps = 100
	for {
		plan := fort.Bare()
		for range taps {
			if next := changed(plan, luck, fort.PartCount); next.Points() <= fort.Budget {
				plan = next
			}
		}
		if plan.Flaw().Fault == fort.Sound {
			return plan
		}
	}
}

// improved tries so many legal changes of one to three taps. It keeps each after which a pilot loses more health,
// if Planner can still clear the fort, as its builder must.
func improved(plan fort.Plan, pilot sim.Pilot, luck *dice.Dice, tries int) fort.Plan {
	const storms = 2
	trial := dice.Dice(luck.Next())
	best := toll(pilot, plan, trial, storms)
	for tries > 0 {
		next := plan
		for range luck.Between(1, 3) {
			next = changed(next, luck, fort.PartCount)
		}
		if next.Flaw().Fault != fort.Sound {
			continue
		}
		tries--
		if cost := toll(pilot, next, trial, storms); cost > best && clears(next, trial, 1) > 0 {
			plan, best = next, cost
		}
	}
	return plan
}
