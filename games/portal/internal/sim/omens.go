package sim

import (
	"cmp"
	"context"
	"fmt"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/rules"
)

// An omenTrial is what was measured under one omen.
type omenTrial struct {
	*trials
	counts         flight
	changed        mean
	planned, habit mean
}

// level has Planner and Labels play a level that matches their squad.
// At each tap, Planner is also asked what it would do without the omen.
func (t *omenTrial) level(i int) error {
	level := 1 + i*7%rules.Levels
	start := t.squad(i/rules.Levels+i, level, level)
	planned, habit := start.Copy(), start.Copy()
	t.counts.before = func(r *rules.Raid, m Move) {
		plain := r.Copy()
		plain.Omen = 0
		other := Planner.Next(plain)
		// A go-to spares a chore and decides nothing. A step's More is only the mark on its arrow.
		if m.Kind != GoTo || other.Kind != GoTo {
			t.changed.chance(other.Kind != m.Kind || other.Arg != m.Arg)
		}
	}
	if _, err := fly(&t.counts, Planner, planned); err != nil {
		return err
	}
	if _, err := fly(nil, Labels, habit); err != nil {
		return err
	}
	t.planned.add(1000*planned.Lost/start.Setting().FullHealth, 1)
	t.habit.add(1000*habit.Lost/start.Setting().FullHealth, 1)
	return nil
}

func omenFigures(ctx context.Context, luck dice.Dice, n int) (figures []games.Figure, err error) {
	shared := newTrials(&luck, 10*n, threeSizes...)
	for i, id := range display.OmenIDs {
		t := &omenTrial{trials: shared}
		t.omen, t.newcomers, t.hasty = rules.Omen(i+1), mean{}, mean{}
		if err := cmp.Or(repeat(ctx, n, t.level), repeat(ctx, n, t.newcomer)); err != nil {
			return nil, fmt.Errorf("the omen %q: %w", id, err)
		}
		measured := append(t.newcomerFigures(),
			figure("changes Planner's choice in", t.changed.value(), "% of decisions", 10, 100),
			figure("Planner loses less than Labels by", saving(t.planned, t.habit), "%", 1, 100),
			figure("taps that did not do what was announced", float64(t.counts.broken), "taps", 0, 0))
		figures = append(figures, headed(fmt.Sprintf("Omen %q", id), measured)...)
	}
	return figures, nil
}
