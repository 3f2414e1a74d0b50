package menu

import (
	"bytes"
	"cmp"
	"slices"
	"sync/atomic"
	"time"

	"gatehouse/bot/internal/decency"
	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

// Switches is what admins have set that every tap must know.
type Switches struct {
	Maintenance bool     `cbor:",omitempty"`
	Off         []string `cbor:",omitempty"`
	// Only lists the communities whose members may play. If it is empty, everybody may.
	Only []games.ChatID `cbor:",omitempty"`
	// Name is the world's, if it has one of its own.
	Name string `cbor:",omitempty"`
	// Edition is a new id after each change to WordsRecord or FilterRecord.
	Edition int `cbor:",omitempty"`
	// Resumed is when play last became possible again. A deadline from before runs afresh from then.
	Resumed time.Time
	// Closures holds the last times of maintenance, whose days count against no streak. One that goes on has no end yet.
	Closures []Closure `cbor:",omitempty"`
}

// A Closure is the first and the last day of a time of maintenance.
type Closure struct{ From, To games.Day }

// keptClosures is more than any streak has to bridge.
const keptClosures = 8

// SetMaintenance switches maintenance on or off.
func (s *Switches) SetMaintenance(on bool, now time.Time) {
	today := games.DayOf(now)
	switch last := len(s.Closures) - 1; {
	case on && !s.Maintenance:
		s.Closures = append(s.Closures[max(0, last+2-keptClosures):], Closure{From: today})
	case !on && last >= 0 && s.Closures[last].To == 0:
		s.Closures[last].To = today
	}
	s.Maintenance = on
	if !on {
		s.Resumed = now
	}
}

// WasClosed reports whether there was maintenance on a day.
func (s Switches) WasClosed(day games.Day) bool {
	return slices.ContainsFunc(s.Closures, func(c Closure) bool { return c.From <= day && (day <= c.To || c.To == 0) })
}

// Colour is that of the menus' cards.
const Colour games.Colour = 0x00d7d7

// BroadcastChats is the record of the groups that have asked for the admins' broadcasts.
const BroadcastChats = games.Record[[]games.Chat]("world/broadcastchats")

// SwitchesRecord is read by every tap.
const SwitchesRecord = games.Record[Switches]("world/switches")

// Closed reports whether players cannot play a game now.
func (s Switches) Closed(game string) bool { return s.Maintenance || slices.Contains(s.Off, game) }

type decodedSwitches struct {
	stored []byte
	Switches
}

var lastSwitches atomic.Pointer[decodedSwitches]

// ReadSwitches returns the switches for reading only. It decodes them only if they have changed.
func ReadSwitches(r store.Reader) Switches {
	stored := r.Get(string(SwitchesRecord))
	if last := lastSwitches.Load(); last != nil && bytes.Equal(last.stored, stored) {
		return last.Switches
	}
	switches, sound := SwitchesRecord.Decode(r, stored)
	if sound {
		lastSwitches.Store(&decodedSwitches{bytes.Clone(stored), switches})
	}
	return switches
}

// Words holds an owner's own messages, by language and id.
type Words = map[locales.Lang]map[string]string

// The records of an owner's messages, their lists for the filter of names, and their welcome.
const (
	WordsRecord   = games.Record[Words]("world/words")
	FilterRecord  = games.Record[decency.Lists]("world/filter")
	WelcomeRecord = games.Record[string]("world/welcome")
)

// ChangeSwitches changes the stored switches.
func ChangeSwitches(w World, change func(*Switches)) {
	switches := SwitchesRecord.Value(w)
	change(&switches)
	SwitchesRecord.Put(w, switches)
}

// DefaultName is that of a world which has none of its own.
const DefaultName = "Gatehouse"

// WorldName returns what the world is called.
func WorldName(r store.Reader) games.Text {
	return games.Typed(cmp.Or(ReadSwitches(r).Name, DefaultName))
}
