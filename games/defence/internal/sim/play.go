package sim

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/stats"
)

// A player returns the next moves of a turn: all of them, or only the first.
type player func(rules.State) []rules.Move

func bot(level bots.Level) player {
	return func(s rules.State) []rules.Move { return bots.Turn(s, level) }
}

// newcomer does whatever the screen's hint says.
func newcomer(s rules.State) []rules.Move { return []rules.Move{bots.Hint(s)} }

// coaster does the least that the rules allow after the first wave, and plays as a normal bot once half the waves have run.
func coaster(s rules.State) []rules.Move {
	if s.Opening() || 2*s.Wave > s.Waves() {
		return bots.Turn(s, bots.Normal)
	}
	for unit := range rules.UnitKinds {
		send := rules.Move{Act: rules.Send, A: int(unit)}
		if s.Turn == rules.Attacker && s.Owed() > 0 && s.Apply(s.Turn, send) == nil {
			return []rules.Move{send}
		}
	}
	return []rules.Move{{Act: rules.End}}
}

// A pairing is the two sides' players, and what is done to the cards before each turn.
type pairing struct {
	players [2]player
	alter   func(*rules.State)
}

func equals(level bots.Level) pairing { return pairing{players: [2]player{bot(level), bot(level)}} }

// against puts a player on a side, and a bot on the other.
func against(level bots.Level, side rules.Side, p player) pairing {
	both := equals(level)
	both.players[side] = p
	return both
}

// A tally sums up matches.
type tally struct {
	matches, razed, close, taps int
	// waves counts those after the first, and sprints and mines the waves that had one.
	waves, sprints, mines int
}

func (t *tally) add(other tally) {
	t.matches, t.razed, t.close, t.taps = t.matches+other.matches, t.razed+other.razed, t.close+other.close, t.taps+other.taps
	t.waves, t.sprints, t.mines = t.waves+other.waves, t.sprints+other.sprints, t.mines+other.mines
}

// wins returns a side's share of the matches, in percent.
func (t tally) wins(side rules.Side) float64 {
	if side == rules.Defender {
		return stats.Percent(t.matches-t.razed, t.matches)
	}
	return stats.Percent(t.razed, t.matches)
}

// count adds a move, with the taps that it costs a person.
func (t *tally) count(m rules.Move) {
	switch m.Act {
	case rules.End, rules.Send, rules.Steer:
		t.taps++
	case rules.Sprint:
		t.taps, t.sprints = t.taps+1, t.sprints+1
	case rules.Mine:
		t.taps, t.mines = t.taps+3, t.mines+1
	case rules.Slow, rules.Shift: // a menu, the move and its place
		t.taps += 3
	default:
		t.taps += 2
	}
}

// turn plays one side's turn to its end.
func (p pairing) turn(s *rules.State, t *tally) error {
	if p.alter != nil {
		p.alter(s)
	}
	for side := s.Turn; s.Turn == side && s.Ending == 0; {
		for _, m := range p.players[side](*s) {
			if err := s.Apply(side, m); err != nil {
				return fmt.Errorf("the move %v in wave %d: %w", m, s.Wave, err)
			}
			t.count(m)
		}
	}
	return nil
}

func (p pairing) play(terms rules.Terms, seed dice.Dice) (tally, error) {
	t, s := tally{matches: 1}, rules.New(terms, seed)
	for s.Ending == 0 {
		if err := p.turn(&s, &t); err != nil {
			return t, err
		}
	}
	t.waves = s.Wave - 1
	if s.Ending == rules.Razed {
		t.razed = 1
	}
	if s.Ending == rules.Razed && s.Wave == s.Waves() || s.Ending == rules.Held && 4*s.Base < s.FullBase() {
		t.close = 1
	}
	return t, nil
}

// series plays so many matches on every map at each of the lengths, and returns a tally for each length and map.
func (p pairing) series(ctx context.Context, matches int, seed dice.Dice, lengths ...int) ([]tally, error) {
	tallies := make([]tally, len(lengths)*len(rules.Maps))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range tallies {
		terms, seeds := rules.Terms{Length: lengths[i/len(rules.Maps)], Map: i % len(rules.Maps)}, dice.Dice(seed.Next())
		group.Go(func() error {
			for n := 0; n < matches && ctx.Err() == nil; n++ {
				t, err := p.play(terms, dice.Dice(seeds.Next()))
				if err != nil {
					return err
				}
				tallies[i].add(t)
			}
			return ctx.Err()
		})
	}
	return tallies, group.Wait()
}

func sum(tallies []tally) (total tally) {
	for _, t := range tallies {
		total.add(t)
	}
	return total
}

// totalDefeats counts the first waves in which nothing got through, nothing fell, or the base would have been razed.
func (p pairing) totalDefeats(deals []rules.State) (defeats int, err error) {
	for _, match := range deals {
		for match.Fought() == 0 {
			if err := p.turn(&match, new(tally)); err != nil {
				return 0, err
			}
		}
		if r := match.Last.Run(match.Board(), nil); r.Breach == 0 || r.Killed() == 0 || r.Breach >= match.FullBase() {
			defeats++
		}
	}
	return defeats, nil
}
