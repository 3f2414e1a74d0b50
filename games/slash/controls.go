package slash

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
)

// controls adds the buttons of a fight. On the ground they keep their places, ready or not.
func controls(screen *games.Screen, f *rules.Fight) {
	row := func(inputs ...rules.Input) {
		buttons := make([]games.Button, 0, len(inputs))
		for _, in := range inputs {
			if label := inputLabel(f, in); !label.IsZero() {
				button := games.Do(label, act, int(in))
				button.Stressed = in == rules.Light || in == rules.Heavy
				buttons = append(buttons, button)
			}
		}
		screen.Row(buttons...)
	}
	row(rules.Light, rules.Heavy)
	row(rules.LightStinger, rules.HeavyStinger, rules.Parry)
	row(rules.StepLeft, rules.Jump, rules.Turn, rules.StepRight)
	row(rules.CastBolt, rules.CastPulse, rules.CastStorm)
}

// inputLabel says what an input would do, or nothing if it has no button now.
func inputLabel(f *rules.Fight, in rules.Input) games.Text {
	p, emoji := &f.Fighter, games.Sym(inputEmoji[in])
	beat, err := f.Preview(in)
	var low rules.LowCharge
	switch {
	case err == nil:
	case errors.Is(err, rules.ErrInAir), errors.As(err, &low):
		return games.Text{}
	case errors.Is(err, rules.ErrRecovering):
		return games.T("slash.button.recovering").With("move", moveName(in.Move())).N("beats", int(p.Recovering))
	case errors.Is(err, rules.ErrWinded):
		return games.T("slash.button.recovering").With("move", moveName(in.Move())).N("beats", int(p.Winded))
	case in == rules.Parry:
		return games.Join(" ", games.Sym("🚫"), moveName(in.Move()))
	default:
		return games.Join("", emoji, games.Sym("🚫"))
	}
	var name, detail games.Text
	switch move := beat.Move; {
	case in == rules.Jump:
		name = games.T("slash.button.jump")
	case in == rules.Turn:
		name = games.T("slash.button.turn")
	case move == 0:
	case move.Stats().Cost > 0:
		name, detail = moveName(move), games.T("slash.button.cost").N("levels", move.Stats().Cost)
	case in != rules.Light && in != rules.Heavy:
		name = moveName(move)
	case beat.Landed():
		name, detail = moveName(move), dealt(&beat)
	case beat.Kicked && in == rules.Heavy:
		name = games.T("slash.button.bowl")
	case beat.Kicked:
		name = games.T("slash.button.kick")
	case beat.Hit != 0:
		name = games.T("slash.button.stuck")
	default:
		name, detail = moveName(move), games.T("slash.button.miss")
	}
	return games.Join("", games.Join(" ", emoji, name, detail), forecastMarks(&beat))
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
