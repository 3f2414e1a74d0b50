package slash

import (
	"errors"
	"slices"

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

// An option is an input with what it would bring about.
type option struct {
	in   rules.Input
	beat rules.Beat
	// refusal is why the rules do not allow it now.
	refusal error
	// redundant marks a stinger that deals no damage, and does only what an earlier button does.
	redundant bool
	// travels is how many cells the move takes the fighter.
	travels rules.Cell
}

func (o *option) offered() bool { return o.refusal == nil && !o.redundant }

func (o *option) basic() bool { return o.in == rules.Light || o.in == rules.Heavy }

func (o *option) stinger() bool { return o.in == rules.LightStinger || o.in == rules.HeavyStinger }

// options holds every input's option under the input's number.
type options [rules.CastStorm + 1]option

// optionsOf tries each input on a copy of the fight.
func optionsOf(f *rules.Fight) *options {
	type position struct {
		lane rules.Lane
		at   rules.Cell
	}
	var all options
	var reached [rules.HeavyStinger + 1]position
	for in := rules.Light; in <= rules.CastStorm; in++ {
		trial, o := *f, &all[in]
		o.in, o.beat.Move = in, in.Move()
		if o.refusal = trial.Play(in); o.refusal != nil {
			continue
		}
		o.beat, o.travels = trial.Last, max(trial.Fighter.At-f.Fighter.At, f.Fighter.At-trial.Fighter.At)
		if after := (position{trial.Lane, trial.Fighter.At}); o.basic() || o.stinger() {
			o.redundant = o.stinger() && !o.beat.Landed() && slices.Contains(reached[rules.Light:in], after)
			reached[in] = after
		}
	}
	return &all
}

// any reports whether a button that can be tapped brings about such a beat.
func (all *options) any(such func(*rules.Beat) bool) bool {
	return slices.ContainsFunc(all[rules.Light:], func(o option) bool { return o.offered() && such(&o.beat) })
}

// cornered reports whether every move that takes a beat gets the fighter hurt.
func (all *options) cornered() bool {
	safe := func(o option) bool { return o.offered() && o.in != rules.Turn && o.beat.Hurt == 0 }
	return !slices.ContainsFunc(all[rules.Light:], safe)
}

// addControls adds the buttons of a fight.
func addControls(screen *games.Screen, f *rules.Fight, all *options) {
	for _, inputs := range controlRows {
		buttons := make([]games.Button, len(inputs))
		for i, in := range inputs {
			o := &all[in]
			if !o.offered() {
				buttons[i] = act.Do(greyedLabel(f, o), in).Repeatable().Off(games.Text{})
				continue
			}
			buttons[i] = act.Do(games.Join("", label(o), marks(&o.beat)), in).Repeatable()
			buttons[i].Stressed = o.basic() && (o.beat.Landed() || o.beat.Kicked) && o.beat.Hurt == 0
		}
		screen.Row(buttons...)
	}
}

// greyedLabel says why a button is greyed, unless the lane or the move's cost shows that.
func greyedLabel(f *rules.Fight, o *option) games.Text {
	switch {
	case errors.Is(o.refusal, rules.ErrRecovering):
		return games.T("slash.button.rests").With("move", games.T("slash.button.parry")).N("beats", int(f.Fighter.Recovering))
	case errors.Is(o.refusal, rules.ErrWinded) && o.in == rules.LightStinger:
		return games.T("slash.button.rests").With("move", games.T("slash.button.dash")).N("beats", int(f.Fighter.Winded))
	case errors.Is(o.refusal, rules.ErrStuck):
		return games.Join(" ", games.Sym(keyEmoji[o.in]), games.T("slash.button.stuck"))
	case o.stinger():
		return moveName(o.in.Move())
	}
	return label(o)
}

// label says what an input would do.
func label(o *option) games.Text {
	b := &o.beat
	switch {
	case o.basic():
		return games.Join(" ", games.Sym(keyEmoji[o.in]), blowLabel(b))
	case o.in == rules.StepLeft:
		return games.T("slash.button.left")
	case o.in == rules.StepRight:
		return games.T("slash.button.right")
	case o.in == rules.Jump:
		return games.T("slash.button.jump")
	case o.in == rules.Turn:
		return games.T("slash.button.turn")
	case o.in == rules.Parry:
		return games.T("slash.button.backlash")
	case b.Move.Stats().Cost > 0:
		return games.Join(" ", moveName(b.Move), games.T("slash.button.cost").N("levels", b.Move.Stats().Cost))
	case o.stinger() && !b.Landed() && b.Kicked:
		return games.T("slash.button.dashkick")
	case o.stinger() && !b.Landed():
		return games.T("slash.button.dash")
	}
	return moveName(b.Move)
}

// blowLabel names the move that Light or Heavy would make, and its damage.
func blowLabel(b *rules.Beat) games.Text {
	switch {
	case b.Landed():
		return games.Join(" ", moveName(b.Move), dealt(b))
	case b.Kicked && b.Move.Stats().Heavy:
		return games.T("slash.button.bowl")
	case b.Kicked:
		return games.T("slash.button.kick")
	case b.Hit != 0:
		return games.T("slash.button.stuck")
	}
	return games.Join(" ", moveName(b.Move), games.T("slash.button.miss"))
}

// marks marks a move that would overload or destroy a robot, and one after which the fighter is hurt.
func marks(b *rules.Beat) games.Text {
	var shown string
	if b.Overloaded > 0 {
		shown = "💣"
	} else if b.Wrecks != 0 {
		shown = "☠️"
	}
	if b.Hurt > 0 {
		shown += "💔"
	}
	if shown == "" {
		return games.Text{}
	}
	return games.Sym(shown)
}
