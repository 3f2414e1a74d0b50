package slash

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
)

// controlRows is where each input's button stands, ready or not.
var controlRows = [...][]rules.Input{
	{rules.Light, rules.Heavy},
	{rules.LightStinger, rules.HeavyStinger, rules.Parry},
	{rules.StepLeft, rules.Jump, rules.Turn, rules.StepRight},
	{rules.CastBolt, rules.CastPulse, rules.CastStorm},
}

// controls adds the buttons of a fight, and a line with the damage that their labels have no room for.
func controls(screen *games.Screen, f *rules.Fight) {
	var forecasts []games.Text
	for _, inputs := range controlRows {
		buttons := make([]games.Button, len(inputs))
		for i, in := range inputs {
			beat, err := f.Preview(in)
			basic := in == rules.Light || in == rules.Heavy
			if err != nil {
				buttons[i] = games.Do(refusedLabel(f, in, err), act, int(in)).Repeatable().Off(games.Text{})
				continue
			}
			buttons[i] = games.Do(inputLabel(in, &beat), act, int(in)).Repeatable()
			buttons[i].Stressed = basic && (beat.Landed() || beat.Kicked) && beat.Hurt == 0
			if !basic && beat.Landed() {
				forecasts = append(forecasts, games.Join("", games.Sym(inputEmoji[in]), games.Num(beat.Damage), games.Sym("+"), games.Num(beat.Shock)))
			}
		}
		screen.Row(buttons...)
	}
	if len(forecasts) > 0 {
		screen.Say(games.T("slash.forecast.line").With("moves", games.Join(" ", forecasts...)))
	}
}

// refusedLabel is a greyed button's label. It says why, unless the lane or the move's cost shows that.
func refusedLabel(f *rules.Fight, in rules.Input, err error) games.Text {
	switch {
	case errors.Is(err, rules.ErrRecovering):
		return games.T("slash.button.recovering").With("move", moveName(in.Move())).N("beats", int(f.Fighter.Recovering))
	case errors.Is(err, rules.ErrWinded):
		return games.T("slash.button.recovering").With("move", moveName(in.Move())).N("beats", int(f.Fighter.Winded))
	case errors.Is(err, rules.ErrStuck):
		return games.Join(" ", games.Sym(inputEmoji[in]), games.T("slash.button.stuck"))
	case errors.Is(err, rules.ErrNoTarget):
		return games.Join(" ", games.Sym(inputEmoji[in]), games.T("slash.button.aimless"))
	}
	return inputLabel(in, &rules.Beat{Move: in.Move()})
}

// inputLabel says what an input would do.
func inputLabel(in rules.Input, beat *rules.Beat) games.Text {
	var name, detail games.Text
	switch move := beat.Move; {
	case in == rules.Jump:
		name = games.T("slash.button.jump")
	case in == rules.Turn:
		name = games.T("slash.button.turn")
	case move == 0:
	case move.Stats().Cost > 0:
		name, detail = moveName(move), games.T("slash.button.cost").N("levels", move.Stats().Cost)
	case in != rules.Light && in != rules.Heavy && (beat.Landed() || !beat.Kicked):
		name = moveName(move)
	case beat.Landed():
		name, detail = moveName(move), dealt(beat)
	case beat.Kicked && move.Stats().Heavy:
		name = games.T("slash.button.bowl")
	case beat.Kicked:
		name = games.T("slash.button.kick")
	case beat.Hit != 0:
		name = games.T("slash.button.stuck")
	default:
		name, detail = moveName(move), games.T("slash.button.miss")
	}
	return games.Join("", games.Join(" ", games.Sym(inputEmoji[in]), name, detail), forecastMarks(beat))
}

// forecastMarks marks a move that would destroy or overload a robot, and one after which the fighter is hurt.
func forecastMarks(b *rules.Beat) games.Text {
	var marks string
	if b.Overloaded > 0 {
		marks = "💣"
	} else if b.Wrecks != 0 {
		marks = "☠️"
	}
	if b.Hurt > 0 {
		marks += "💔"
	}
	if marks == "" {
		return games.Text{}
	}
	return games.Sym(marks)
}
