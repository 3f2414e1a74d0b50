package fortsim

import (
	"cmp"
	"fmt"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/stats"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/war"
)

// muster returns a guild's side, and the pilot of each seat. Its members are of any skill, and offer random forts.
// They are champions in turn, and the forts that held best in one earlier storm are fielded.
func muster(size int, forts []fort.Plan, luck *dice.Dice) (side war.Side, pilots []sim.Pilot) {
	side.Guild = state.GuildID(size)
	var held []float64
	for seat := range size {
		plan := forts[luck.Below(len(forts))]
		side.Seats, side.Turn = append(side.Seats, war.Seat{Plan: plan}), append(side.Turn, seat)
		pilots, held = append(pilots, sim.Pilot(luck.Below(len(pilotNames)))), append(held, toll(sim.Careful, plan, *luck, 1))
	}
	side.Offers = slices.SortedStableFunc(slices.Values(side.Turn), func(a, b int) int { return cmp.Compare(held[b], held[a]) })
	return side, pilots
}

// fight plays a war, and returns how it ends for the first guild. The scouts go first, and spread over the forts.
// Each champion then storms the fort that the screen recommends.
func fight(sizes [2]int, forts []fort.Plan, luck *dice.Dice) war.Outcome {
	own, ownPilots := muster(sizes[0], forts, luck)
	rival, rivalPilots := muster(sizes[1], forts, luck)
	w := war.Between(own, rival)
	for side := range w.Sides {
		w.Freeze(side, fort.ReadyMade(*luck, w.Forts))
	}
	for side, pilots := range [...][]sim.Pilot{ownPilots, rivalPilots} {
		for _, seat := range slices.Backward(w.Sides[side].Turn) {
			for range war.StormsEach {
				target := len(w.Entries) % w.Forts
				if w.IsChampion(side, seat) {
					target = w.Weakest(side)
				}
				f := w.Sides[1-side].Forts[target]
				storm := fly(pilots[seat], f.Plan, luck, f.Known)
				w.Enter(w.Spend(side, seat, target), storm.score(), f.Plan.Chart(storm.Raid))
			}
		}
	}
	return w.Outcome(0)
}

// sizeFigures tells how often the smaller of two guilds wins. A draw counts as half a win.
func sizeFigures(forts []fort.Plan, luck *dice.Dice, wars int) (figures []games.Figure) {
	for _, sizes := range [][2]int{{3, 8}, {3, 20}, {8, 20}} {
		halves := 0
		for range wars {
			halves += int(fight(sizes, forts, luck))
		}
		name := fmt.Sprintf("Wars: a guild of %d beats one of %d in", sizes[0], sizes[1])
		figures = append(figures, figure(name, stats.Percent(halves, 2*wars), fmt.Sprintf("%% of %d wars", wars), -open, open))
	}
	return figures
}

const (
	// editorTaps changes each band, five traps and the gates at three taps each.
	editorTaps = 3 * (int(dungeon.BandCount) + 5 + fort.Gates)
	// menuTaps lead from a notice to a storm: the war, the rival's forts, one of them, and its button.
	menuTaps = 4
	// mostProofs is after how many failed tests a builder has the fort built for them.
	mostProofs = 3
)

// weekFigures tells how long a week of war takes a member who builds a new fort, and what it earns spare accounts.
func weekFigures(forts []fort.Plan, luck *dice.Dice, profits sim.Profits) []games.Figure {
	taps := 0
	for i, plan := range forts {
		taps += editorTaps
		for range mostProofs {
			proof := fly(sim.Careful, plan, luck, dungeon.Chart{})
			if taps += proof.taps; proof.Ending == rules.Finished {
				break
			}
		}
		for n := range war.StormsEach {
			taps += menuTaps + fly(sim.Careful, forts[(i+n+1)%len(forts)], luck, dungeon.Chart{}).taps
		}
	}
	minutes := float64(taps) / float64(len(forts)) / sim.TapsPerMinute
	return append(spareFigures(luck, profits), figure("Wars: a member's taps of a week take", minutes, "minutes", -open, 20))
}

// spareFigures compares raids with the best that two guilds of spare accounts can do. They leave their forts asleep, know
// them by heart, and agree on a draw or a win, which pay the same together. Whichever pilot earns most by the tap is taken.
func spareFigures(luck *dice.Dice, profits sim.Profits) (figures []games.Figure) {
	const storms = 8
	plan, sealsPerTap := fort.Bare(), 0.0
	known := plan.Chart(fly(sim.Planner, plan, luck, dungeon.Chart{}).Raid)
	for pilot := range pilotNames {
		seals, taps := 0, 0
		for range storms {
			storm := fly(sim.Pilot(pilot), plan, luck, known)
			seals, taps = seals+fort.Seals(storm.score()), taps+menuTaps+storm.taps
		}
		sealsPerTap = max(sealsPerTap, float64(seals)/float64(taps))
	}
	for size, profit := range profits {
		const seals = 100
		pay := rules.Of(rules.Pearl, war.Pearls(rules.Size(size), seals, (100+war.LossPercent)/2)).Worth()
		name := fmt.Sprintf("Wars: spare guilds with %s portals earn", state.SizeIDs[size])
		figures = append(figures, figure(name, 100*sealsPerTap*float64(pay)/seals/profit, "% of those taps in raids", 0, 99))
	}
	return figures
}
