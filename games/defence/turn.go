package defence

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// setUpFactor lengthens each side's first turn.
const setUpFactor = 2

// A player is warned when one warningShare-th of a turn is left.
const warningShare = 3

// handleTurn takes a command that belongs to one turn of a match.
func (m *match) handleTurn(w games.World, side rules.Side, c games.Command) (games.Outcome, error) {
	switch {
	case m.Stage != playing:
		return games.Outcome{}, games.RefuseAt(m.place(), games.T("defence.refuse.idle"))
	case side != m.State.Turn:
		return games.Outcome{}, games.RefuseAt(m.place(), games.T("defence.foul.turn"))
	case m.StandIn || c.Args.At(1) != m.State.Serial():
		return games.Outcome{}, games.RefuseAt(m.place(), games.T("defence.refuse.late"))
	}
	now, err := m.drafted()
	if err != nil {
		m.Draft = nil // drafted under the numbers of an earlier release
	}
	// A second upgrade is another tier at another price, which the player has not seen.
	if upgrade := (rules.Move{Act: rules.Upgrade, A: c.Args.At(3)}); c.Late && rules.Act(c.Args.At(2)) == rules.Upgrade && slices.Contains(m.Draft, upgrade) {
		return games.Outcome{}, ui.RefuseLate(m.place())
	}
	var moves []rules.Move
	switch {
	case c.Verb == play:
		moves = []rules.Move{{Act: rules.Act(c.Args.At(2)), A: c.Args.At(3), B: c.Args.At(4)}}
	case c.Verb == again && side == rules.Attacker && len(now.Battle.Squads) == 0:
		moves = now.Again()
	case c.Verb == auto && side == rules.Defender:
		moves = now.SoundOpening()
	case c.Verb == undo && len(m.Draft) > 0:
		m.Draft = m.Draft[:len(m.Draft)-1]
		m.ID.record().Put(w, *m)
		return m.show(), nil
	}
	if len(moves) == 0 && c.Late {
		return games.Outcome{}, ui.RefuseLate(m.place())
	}
	if len(moves) == 0 {
		return games.Outcome{}, games.ErrOutdated
	}
	if p := profileOf(w.Player()).Value(w); p.Current != m.ID || p.Editing {
		m.join(w, side)
	}
	m.Seats[side].Missed, m.Passing = 0, false
	shot := autoShotText(now, moves)
	if err := m.play(w, &now, moves); err != nil {
		if c.Late && errors.Is(explain(err), games.ErrOutdated) {
			return games.Outcome{}, ui.RefuseLate(m.place())
		}
		return games.Outcome{}, explain(err)
	}
	outcome := m.after(&now, moves[len(moves)-1])
	outcome.Toast = shot
	return outcome, nil
}

// after picks the screen that follows a move.
func (m *match) after(now *rules.State, last rules.Move) games.Outcome {
	if last.Act == rules.Upgrade && !m.State.Battle.Towers[last.A].Wrecked() && canUpgrade(now) {
		return games.Show("towers", int(m.ID), now.Serial())
	}
	return m.show()
}

// play makes moves on the drafted state, and stores the match.
func (m *match) play(w games.World, now *rules.State, moves []rules.Move) error {
	side := now.Turn
	for _, move := range moves {
		if err := now.Apply(side, move); err != nil {
			return err
		}
		switch move.Act {
		case rules.End:
			m.State, m.Draft, m.StandIn = *now, nil, false
			m.Passing = m.Mode == localMode
			return m.endTurn(w, side)
		case rules.Aim: // it reveals a random card, so it cannot be undone
			if err := m.State.Apply(side, move); err != nil {
				return err
			}
		case rules.Steer: // only the last counts, which bounds the draft
			m.Draft = append(slices.DeleteFunc(m.Draft, func(old rules.Move) bool { return old.Act == rules.Steer }), move)
		default:
			m.Draft = append(m.Draft, move)
		}
	}
	m.ID.record().Put(w, *m)
	return nil
}

func (m *match) endTurn(w games.World, side rules.Side) error {
	if side == rules.Attacker {
		for _, person := range m.people() {
			m.emit(w, person, "defence.wave", 1)
		}
	}
	switch m.State.Ending {
	case 0:
		m.beginTurn(w)
		return nil
	case rules.Razed:
		return m.finish(w, rules.Attacker, playedOut)
	}
	return m.finish(w, rules.Defender, playedOut)
}

func (m *match) beginTurn(w games.World) {
	m.Stage = playing
	switch side, allowed := m.State.Turn, paces[m.Pace].turn; {
	case m.Seats[side].Bot != 0:
		m.wakeIn(w, think, 0)
	case m.versus():
		if m.State.Opening() && m.Pace != byPost {
			allowed *= setUpFactor
		}
		m.wakeIn(w, timeOut, allowed)
		w.Set(games.Timer{Name: m.hurryTimer(), Verb: hurry, Args: games.Args{int(m.ID)}, At: w.Now().Add(allowed - paces[m.Pace].turn/warningShare), Deadline: true})
		if m.Pace == byPost && m.Seats[side].Player != w.Player() {
			m.tell(w, side, games.T("defence.notice.turn").N("wave", m.State.Wave).With("left", games.Span(allowed)))
		}
	}
	m.publish(w)
}

// hurry warns the player whose turn is about to run out.
func (m *match) hurry(w games.World) {
	if due, set := w.Due(m.timer()); set && m.Stage == playing && !m.StandIn {
		m.tell(w, m.State.Turn, games.T("defence.notice.hurry").With("left", games.Span(due.Sub(w.Now()))))
	}
}

// miss hands a turn that has run out to the bot, which keeps the moves made so far.
func (m *match) miss(w games.World) error {
	side := m.State.Turn
	m.Seats[side].Missed++
	if m.Seats[side].Missed == maxMissed {
		return m.finish(w, side.Other(), forfeited)
	}
	m.tell(w, side, games.T("defence.notice.missed").N("missed", m.Seats[side].Missed).N("max", maxMissed))
	if _, err := m.drafted(); err != nil {
		m.Draft = nil
	}
	m.StandIn = true
	m.wakeIn(w, think, 0)
	m.ID.record().Put(w, *m)
	return nil
}

func (m *match) emit(w games.World, side rules.Side, name string, amount int) {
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
		return games.Refuse(flawText(flaw))
	case !errors.As(err, &refusal):
		return err
	case refusal.Foul == rules.Senseless:
		return games.ErrOutdated
	}
	return games.Refuse(games.T("defence.foul."+string(refusal.Foul)).N("missing", refusal.Missing).N("percent", rules.SpendPercent))
}

func flawText(flaw rules.Flaw) games.Text {
	return games.T("defence.flaw."+string(flaw)).N("short", rules.MinRoad).N("long", rules.MaxRoad).
		N("few", rules.MinPads).N("many", rules.MaxPads).N("code", rules.MaxCode).With("prefix", games.Sym(rules.CodePrefix))
}
