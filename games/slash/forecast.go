package slash

import (
	"strconv"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/slash/internal/rules"
)

// forecastScreen says in words what each attack would do now. The buttons have room for the damage of Light and Heavy only.
func (s *save) forecastScreen(r games.Reader, _ args.None) (screen games.Screen, err error) {
	if s.Training != nil || !s.fighting() {
		return args.Redirect(solo.Current.At())
	}
	f := &s.Run.Fight
	screen.Picture = lanePicture(costumeOf(r), f, s.Run.Room)
	screen.Title = games.T("slash.forecast.title")
	var idle, later []games.Text
	for _, o := range optionsOf(f)[rules.Light:] {
		switch {
		case o.refusal != nil && o.in >= rules.CastBolt:
			later = append(later, games.Join(" ", games.Bold(moveName(o.in.Move())), moveUse(o.in.Move())))
		case o.in.Move() == 0 || !o.offered():
		case o.beat.Landed() || o.beat.Kicked:
			screen.Say(games.Join(": ", games.Bold(moveName(o.beat.Move)), outcome(&o.beat)))
		default:
			idle = append(idle, moveName(o.beat.Move))
		}
	}
	if len(idle) > 0 {
		screen.Say(games.T("slash.forecast.idle").With("moves", games.Join(", ", idle...)))
	}
	if len(later) > 0 {
		screen.Say(games.T("slash.forecast.later").With("moves", games.Join(", ", later...)))
	}
	screen.Row(ui.Back(solo.Current.At()).Primary(), ui.Help())
	return screen, nil
}

// outcome words all that an attack would do.
func outcome(b *rules.Beat) games.Text {
	var parts []games.Text
	add := func(holds bool, text games.Text) {
		if holds {
			parts = append(parts, text)
		}
	}
	add(b.Move == rules.Backlash || b.Move.Stats().Cost > 0, moveUse(b.Move))
	add(b.Landed(), games.T("slash.forecast.deals").With("dealt", dealt(b)))
	add(b.Kicked, games.T("slash.forecast.kicks"))
	add(b.Overloaded > 0, games.T("slash.forecast.overloads"))
	add(b.Wrecks != 0, games.T("slash.forecast.wrecks").N("robots", b.Wrecks.Count()))
	add(b.Interrupted, games.T("slash.forecast.interrupts"))
	add(b.Parried, games.T("slash.forecast.parries"))
	add(b.Hurt > 0, games.T("slash.forecast.hurts").N("damage", b.Hurt))
	return games.Join(", ", parts...)
}

// damageLine is the text form's forecast of the attacks whose buttons have no room for their damage.
func damageLine(all *options) games.Text {
	var moves []games.Text
	for _, o := range all[rules.LightStinger:] {
		if o.offered() && o.beat.Landed() {
			moves = append(moves, games.Join(" ", moveName(o.beat.Move), dealt(&o.beat)))
		}
	}
	if len(moves) == 0 {
		return games.Text{}
	}
	return games.Unpictured(games.T("slash.forecast.line").With("moves", games.Join(", ", moves...)))
}

// A danger is the blows and blasts that will be the first to land on the fighter's cell.
type danger struct {
	beats, count, damage int
	// from is the last of them.
	from *rules.Robot
	// laterBlast tells that a bomb will cover the cell afterwards.
	laterBlast bool
}

func dangerIn(f *rules.Fight) (d danger) {
	p := &f.Fighter
	d.beats, _ = f.Lane.Due(p.At)
	for at := range rules.Cell(rules.LaneCells) {
		switch r := &f.Lane[at]; {
		case !r.Threat(at).Has(p.At):
		case r.Beats() == d.beats:
			d.count, d.damage, d.from = d.count+1, d.damage+p.HurtBy(r), r
		case r.Bomb():
			d.laterBlast = true
		}
	}
	return d
}

// warningLine says what threatens the fighter, and explains the mark of the moves that do not escape it.
func warningLine(f *rules.Fight, all *options) games.Text {
	var legend games.Text
	if all.cornered() {
		legend = games.T("slash.warn.cornered")
	} else if all.any(func(b *rules.Beat) bool { return b.Hurt > 0 }) {
		legend = games.T("slash.warn.marked")
	}
	d := dangerIn(f)
	if d.count == 0 {
		return legend
	}
	warning := games.T("slash.warn.robot").With("robot", kindName(d.from.Kind))
	if d.count > 1 {
		warning = games.T("slash.warn.several")
	} else if d.from.Bomb() {
		warning = games.T("slash.warn.bomb")
	}
	warning = warning.N("damage", d.damage).With("when", games.T("slash.warn.in"+strconv.Itoa(d.beats)))
	if d.beats == 1 {
		warning = games.Bold(warning)
	}
	if d.laterBlast {
		warning = games.Join(" ", warning, games.T("slash.warn.too"))
	}
	return games.Join(" ", warning, legend)
}
