package duel

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
)

// SetUpFactor lengthens each side's first turn.
const SetUpFactor = 2

// A player is warned when one warningShare-th of a turn is left.
const warningShare = 3

// play makes moves on the drafted state, and stores the match.
func (m *Match) play(w games.World, now *rules.State, moves []rules.Move) error {
	side := now.Turn
	for _, move := range moves {
		if err := now.Apply(side, move); err != nil {
			return err
		}
		switch move.Act {
		case rules.End:
			m.State, m.Draft, m.StandIn = *now, nil, false
			m.Passing = m.Mode == route.LocalMode
			return m.endTurn(w, side)
		case rules.Aim: // it reveals a random card, so it cannot be undone
			if err := m.State.Apply(side, move); err != nil {
				return err
			}
		case rules.Steer, rules.Sprint: // only the last of each counts, which bounds the draft
			m.Draft = append(slices.DeleteFunc(m.Draft, func(old rules.Move) bool { return old.Act == move.Act }), move)
		default:
			m.Draft = append(m.Draft, move)
		}
	}
	RecordOf(m.ID).Put(w, *m)
	return nil
}

func (m *Match) endTurn(w games.World, side rules.Side) error {
	if side == rules.Attacker {
		for _, person := range m.People() {
			m.emit(w, person, "defence.wave", 1)
		}
	}
	switch m.State.Ending {
	case 0:
		m.BeginTurn(w)
		return nil
	case rules.Razed:
		return m.finish(w, rules.Attacker, PlayedOut)
	}
	return m.finish(w, rules.Defender, PlayedOut)
}

// BeginTurn starts the clock or the bot for the side whose turn it is, and stores the match.
func (m *Match) BeginTurn(w games.World) {
	m.Stage = Playing
	switch side, allowed := m.State.Turn, Paces[m.Pace].Turn; {
	case m.Seats[side].Bot != 0:
		m.WakeIn(w, route.Think, 0)
	case m.Versus():
		if m.State.Opening() && m.Pace != ByPost {
			allowed *= SetUpFactor
		}
		m.WakeIn(w, route.TimeOut, allowed)
		warning := route.Hurry.Timer(m.hurryTimer(), m.ID, w.Now().Add(allowed-Paces[m.Pace].Turn/warningShare))
		warning.Deadline = true
		w.Set(warning)
		if m.Pace == ByPost && m.Seats[side].Player != w.Player() {
			m.tell(w, side, games.T("defence.notice.turn").N("wave", m.State.Wave).With("left", games.Span(allowed)))
		}
	}
	m.Publish(w)
}

// hurry warns the player whose turn is about to run out.
func (m *Match) hurry(w games.World) {
	if due, set := w.Due(m.Timer()); set && m.Stage == Playing && !m.StandIn {
		m.tell(w, m.State.Turn, games.T("defence.notice.hurry").With("left", games.Span(due.Sub(w.Now()))))
	}
}

// miss hands a turn that has run out to the bot, which keeps the moves made so far.
func (m *Match) miss(w games.World) error {
	side := m.State.Turn
	m.Seats[side].Missed++
	if m.Seats[side].Missed == MaxMissed {
		return m.finish(w, side.Other(), Forfeited)
	}
	m.tell(w, side, games.T("defence.notice.missed").N("missed", m.Seats[side].Missed).N("max", MaxMissed))
	m.StandIn = true
	m.WakeIn(w, route.Think, 0)
	RecordOf(m.ID).Put(w, *m)
	return nil
}

func (m *Match) emit(w games.World, side rules.Side, name string, amount int) {
	if m.counts() {
		w.Emit(games.Event{Name: name, Player: m.Seats[side].Player, Amount: amount})
	}
}

// explain turns the rules' refusals into the engine's.
func explain(err error) error {
	var refusal rules.Refusal
	var flaw rules.Flaw
	switch {
	case errors.As(err, &flaw):
		return games.Refuse(names.FlawText(flaw))
	case !errors.As(err, &refusal):
		return err
	case refusal.Foul == rules.Senseless:
		return games.ErrOutdated
	}
	why := games.T("defence.foul." + string(refusal.Foul))
	return games.Refuse(why.N("missing", refusal.Missing).N("percent", rules.SpendPercent))
}
