// Package bots plays either side of Tower Defence at three levels. A bot is
// shown only what a person on its side would see.
package bots

import (
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
)

// A Level is how well a bot plays. The zero Level is a person.
type Level int

// The levels. Easy plays at random, Normal builds by rules of thumb and
// compares two waves, and Hard tries most of its moves out.
const (
	Easy Level = iota + 1
	Normal
	Hard
)

// maxTrials is when the hard defender stops trying moves out.
const maxTrials = 120

// Turn returns the moves that finish the current turn. The same state gives the same moves.
func Turn(s rules.State, level Level) []rules.Move {
	luck := dice.Dice(uint64(s.Dice) + uint64(s.Serial()))
	luck = dice.Dice(luck.Next()) // a stream of its own, which tells nothing of the match's dice
	p := planner{State: s.SeenBy(s.Turn), level: level, luck: luck}
	if s.Turn == rules.Defender {
		p.defend()
		return append(p.moves, rules.Move{Act: rules.End})
	}
	// The shot is real, since what it wins decides the rest of the turn.
	if shot := (rules.Move{Act: rules.Aim, A: p.aim()}); s.Apply(rules.Attacker, shot) == nil {
		p.State, p.moves = s.SeenBy(rules.Attacker), []rules.Move{shot}
	}
	p.attack()
	return append(p.moves, rules.Move{Act: rules.End})
}

// A planner plays a turn on its own copy of the state.
type planner struct {
	rules.State
	level  Level
	luck   dice.Dice
	moves  []rules.Move
	trials int
	waves  rules.Trials
}

// try makes a move if the rules allow it.
func (p *planner) try(m rules.Move) bool {
	allowed := p.Apply(p.Turn, m) == nil
	if allowed {
		p.moves = append(p.moves, m)
	}
	return allowed
}

func (p *planner) run(b *rules.Battle) rules.Report {
	p.trials++
	return p.waves.Run(b, p.Board())
}

func move(act rules.Act, a, b int) rules.Move { return rules.Move{Act: act, A: a, B: b} }
