package duel

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

// movesPerEvent is how many of a player's own moves count as one step towards a community's goals.
const movesPerEvent = 3

// A turn is a player's own turn of a match, while one of their commands is handled.
type turn struct {
	w games.World
	m *Match
	// now is the state with the moves so far.
	now rules.State
	// late is games.Command.Late.
	late bool
}

// inTurn returns the handler of a command that is good in one turn only.
func inTurn(handle func(*turn) (games.Outcome, error)) args.Handler[route.TurnArgs] {
	return func(w games.World, c games.Command, a route.TurnArgs) (games.Outcome, error) {
		m, side, err := loadSide(w, a.Match)
		switch {
		case err != nil:
			return games.Outcome{}, err
		case m.Stage != Playing:
			return games.Outcome{}, games.RefuseAt(m.Place(), games.T("defence.refuse.idle"))
		case side != m.State.Turn:
			return games.Outcome{}, games.RefuseAt(m.Place(), games.T("defence.foul.turn"))
		case m.StandIn || a.Turn != m.State.Serial():
			return games.Outcome{}, games.RefuseAt(m.Place(), games.T("defence.refuse.late"))
		}
		now, err := m.Drafted()
		if err != nil {
			return games.Outcome{}, err
		}
		outcome, err := handle(&turn{w, m, now, c.Late})
		if c.Late && errors.Is(err, games.ErrOutdated) {
			err = ui.RefuseLate(m.Place())
		}
		return outcome, err
	}
}

func playMove(w games.World, c games.Command, a route.MoveArgs) (games.Outcome, error) {
	return inTurn(func(t *turn) (games.Outcome, error) {
		// A second upgrade is another tier at another price, which the player has not seen.
		if t.late && a.Move.Act == rules.Upgrade && slices.Contains(t.m.Draft, a.Move) {
			return games.Outcome{}, games.ErrOutdated
		}
		outcome, err := t.make(a.Move)
		if err == nil && a.Move.Act == rules.Upgrade && t.now.CanUpgrade() {
			outcome.Place = route.TowersPlace.At(route.StepArgs{In: a.In})
		}
		if a.Move.Act == rules.Aim && len(t.now.Battle.Squads) > 0 { // the screen tells it only until squads are lined up
			outcome.Toast = names.ShotLine(t.now.Strip)
		}
		return outcome, err
	})(w, c, a.In)
}

func (t *turn) undo() (games.Outcome, error) {
	if len(t.m.Draft) == 0 {
		return games.Outcome{}, games.ErrOutdated
	}
	t.m.Draft = t.m.Draft[:len(t.m.Draft)-1]
	RecordOf(t.m.ID).Put(t.w, *t.m)
	return t.m.show(), nil
}

// repeatWave launches the last wave again. Its toast tells how the shot went, since no screen shows that.
func (t *turn) repeatWave() (games.Outcome, error) {
	if t.now.Turn != rules.Attacker || len(t.now.Battle.Squads) > 0 {
		return games.Outcome{}, games.ErrOutdated
	}
	var shot games.Text
	if trial := t.now; trial.Apply(rules.Attacker, rules.Move{Act: rules.Aim, A: trial.Strip.Aimed}) == nil {
		shot = names.ShotLine(trial.Strip)
	}
	outcome, err := t.make(t.now.Again()...)
	outcome.Toast = shot
	return outcome, err
}

func (t *turn) placeTowers() (games.Outcome, error) {
	if t.now.Turn != rules.Defender {
		return games.Outcome{}, games.ErrOutdated
	}
	return t.make(t.now.SoundOpening()...)
}

// make plays the player's moves, and makes the match their current one.
func (t *turn) make(moves ...rules.Move) (games.Outcome, error) {
	if len(moves) == 0 {
		return games.Outcome{}, games.ErrOutdated
	}
	m, side := t.m, t.now.Turn
	if p := ProfileOf(t.w.Player()).Value(t.w); p.Current != m.ID || p.Editing {
		m.join(t.w, side)
	}
	m.Seats[side].Missed, m.Passing = 0, false
	if moves[0].Act == rules.End {
		t.countMoves()
	}
	return m.show(), explain(m.play(t.w, &t.now, moves))
}

// countMoves counts a turn's moves as it ends, when none can be undone any more. A turn without a choice counts
// for nothing, and neither does the defender's first, which one tap can make.
func (t *turn) countMoves() {
	side, made := t.now.Turn, len(t.m.Draft)
	if made == 0 || side == rules.Defender && t.now.Opening() {
		return
	}
	if side == rules.Attacker && t.now.Strip.Shot != nil {
		made++
	}
	seat := &t.m.Seats[side]
	for seat.Moves += made + 1; seat.Moves >= movesPerEvent; seat.Moves -= movesPerEvent {
		t.m.emit(t.w, side, "defence.moves", movesPerEvent)
	}
}
