package rules

import (
	"errors"
	"slices"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gatehouse/games/kit/dice"
)

// maxTaps is far above the longest run of random moves.
const maxTaps = 5000

type tap func(*Run) error

// tapsOf returns moves with arguments, most of them against the rules.
func tapsOf(r *Run, d *dice.Dice) []tap {
	n, item := d.Between(-1, MaxShips), Item(d.Between(-1, int(NEW)+1))
	shipSlot := ShipSlot{d.Between(-1, MaxShips), d.Between(-1, ModSlots)}
	if r.Phase == Fitting && d.Chance(80) {
		item = r.Gifts[0][0]
	}
	return []tap{
		func(r *Run) error { return r.Jump(n) }, func(r *Run) error { return r.Lead(n) }, func(r *Run) error { return r.Decide(n) },
		func(r *Run) error { return r.Fit(item, shipSlot) }, func(r *Run) error { return r.Buy(item, shipSlot, Kind(n)) },
		func(r *Run) error { return r.Fight(Move{Act(shipSlot.Slot + 1), n}) }, (*Run).Auto,
	}
}

// wayOn returns a move that the run's phase must always accept.
func wayOn(r *Run, d *dice.Dice) tap {
	switch r.Phase {
	case Charting:
		chart := r.Chart()
		to := dice.Pick(d, r.Here(&chart).Links)
		return func(r *Run) error { return r.Jump(to) }
	case Fighting:
		move := Move{Act: Attack}
		if d.Chance(20) {
			move = dice.Pick(d, r.Battle.Moves(Ours))
		}
		return func(r *Run) error { return r.Fight(move) }
	case Deciding:
		return func(r *Run) error { return r.Decide(0) }
	default:
		return map[Phase]tap{Briefing: (*Run).Engage, Fitting: (*Run).ScrapGift, Docked: (*Run).Undock}[r.Phase]
	}
}

func stored(t *rapid.T, r *Run) []byte {
	data, err := cbor.Marshal(r)
	require.NoError(t, err)
	return data
}

func restored(t *rapid.T, data []byte) (r *Run) {
	require.NoError(t, cbor.Unmarshal(data, &r))
	return r
}

// wander plays a run to its end, and has every move made by try.
func wander(t *rapid.T, try func(r *Run, move tap) error) {
	d := dice.Dice(rapid.Uint64().Draw(t, "seed"))
	r := NewRun(dice.Dice(d.Next()), dice.Dice(d.Next()), Terms{
		Sector:   rapid.IntRange(1, Sectors).Draw(t, "sector"),
		Squadron: Squadron(d.Below(int(Squadrons))), Omen: Omen(d.Below(Omens + 1)),
	})
	if rapid.Bool().Draw(t, "strong enough to meet a boss") {
		for i := range r.Wing() {
			r.Wing()[i].Hull = 60
		}
		r.Wing().heal()
	}
	for taps := 0; !r.Over(); taps++ {
		require.NotEqual(t, maxTaps, taps, "the run does not end: %+v", r)
		if d.Chance(50) {
			_ = try(r, dice.Pick(&d, tapsOf(r, &d))) // it may well be refused
		} else if err := try(r, wayOn(r, &d)); err != nil {
			t.Fatalf("the run is stuck (%v): %+v", err, r)
		}
	}
}

func TestEveryRunStaysSoundAndEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wander(t, func(r *Run, move tap) error {
			err := move(r)
			require.NoError(t, r.Check())
			return err
		})
	})
}

func TestTheSameSaveAndMoveGiveTheSameResultAndARefusalChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wander(t, func(r *Run, move tap) error {
			before := stored(t, r)
			twin := restored(t, before)
			err, twinErr := move(r), move(twin)
			after := stored(t, r)
			require.ErrorIs(t, err, twinErr)
			require.Equal(t, after, stored(t, twin), "the run that was restored from its save")
			if err != nil {
				require.Equal(t, before, after, "the run after the refusal %v", err)
			}
			return err
		})
	})
}

func TestForecastsTellTheTruth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wander(t, func(r *Run, move tap) error {
			if r.Phase != Fighting {
				return move(r)
			}
			b := &r.Battle
			for _, side := range []Side{Ours, Theirs} {
				target, damage := b.Forecast(side)
				trial, victim := b.Clone(), b.Wings[side.Other()][target]
				trial.act(side, Move{Act: Attack})
				falls := len(trial.Story) > 1
				require.Equal(t, damage >= victim.Health, falls, "%d was forecast for %+v: %+v", damage, victim, trial)
				if !falls {
					require.Equal(t, victim.Health-damage, trial.Wings[side.Other()][target].Health)
				}
			}
			trial := *r
			trial.Battle, trial.Gifts = b.Clone(), slices.Clone(r.Gifts)
			risky := b.Risky(b.AutoMove())
			err := trial.Auto()
			require.Equal(t, risky, errors.Is(err, ErrRisky), "Auto returned %v", err)
			require.Equal(t, b.Falls, trial.Battle.Falls, "ships lost")
			if trial.Phase == Fighting {
				require.True(t, trial.Battle.Risky(trial.Battle.AutoMove()), "Auto stopped for nothing: %+v", trial.Battle)
			}
			return move(r)
		})
	})
}
