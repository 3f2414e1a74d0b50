package games

import (
	"gatehouse/store"
)

// A Configurable game has settings, which an owner changes from the chat.
type Configurable interface {
	// Settings is read once, at start-up.
	Settings() []Setting
}

// A Setting is a number that an owner can change. The game reads it with Value, each time that it needs it.
type Setting struct {
	// Name is stored, typed by owners and shared by all games. It is one lowercase word.
	Name string
	// Label names it, and About says in a sentence what it does.
	Label, About Text
	// A setting from 0 to 1 is shown as a switch.
	Default, Min, Max int
	// Effect, if set, words what a value would mean, for the owner to confirm.
	Effect func(value int) Text
	// Ranked makes a change start next Sunday, since it touches ranked play.
	Ranked bool
	// Presets holds its value under each preset that sets it. Usual is always the default.
	Presets map[Preset]int
}

// A Preset sets several settings together.
type Preset string

// The presets.
const (
	Relaxed Preset = "relaxed"
	Usual   Preset = "usual"
	Sprint  Preset = "sprint"
)

// Under returns the setting's value under a preset, and whether presets set it at all.
func (s Setting) Under(preset Preset) (value int, set bool) {
	if value, set = s.Presets[preset]; set {
		return value, true
	}
	return s.Default, len(s.Presets) > 0
}

// A Chosen is what an owner has chosen for a setting: Value from the week From on, and Earlier before it.
type Chosen struct {
	Value, Earlier int
	From           Week `cbor:",omitempty"`
}

// Record returns where the setting is stored, once it has been changed.
func (s Setting) Record() Record[Chosen] { return Record[Chosen]("setting/" + s.Name) }

// Value returns the setting's value now.
func (s Setting) Value(r Reader) int { return s.ValueIn(r, WeekOf(r.Now())) }

// ValueIn returns its value in this week, the last or the next. A payout uses the week that it pays for.
func (s Setting) ValueIn(r store.Reader, week Week) int {
	chosen, changed := s.Record().Get(r)
	switch {
	case !changed:
		return s.Default
	case week < chosen.From:
		chosen.Value = chosen.Earlier
	}
	return min(max(chosen.Value, s.Min), s.Max)
}

// On is Value for a switch.
func (s Setting) On(r Reader) bool { return s.Value(r) != 0 }

// RivalsSetting switches the Tower's own players in all tables.
var RivalsSetting = Setting{Name: "rivals", Label: T("kit.rivals.name"), About: T("kit.rivals.about"), Default: 1, Max: 1}
