package bot

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// Timers wait in two queues, so that a long job in the first holds up no turn in the second.
	calendarQueue, turnQueue = "due/calendar/", "due/turn/"
	// cronPrefix starts the names of the timers that stand for a game's schedule.
	cronPrefix = "cron/"
)

// A storedTimer is stored twice: in the queue under its time, and under its name. Either rebuilds the other.
type storedTimer struct {
	games.Timer
	Game  string
	SetAt time.Time
	// Fires is At, or later after a failure or a restart.
	Fires time.Time
	// Nonce tells the timer from a later one of the same name.
	Nonce    int
	Failures int `cbor:",omitempty"`
	// Spec is the calendar rule that the timer stands for, if any.
	Spec string `cbor:",omitempty"`
	// Wall is the event's reading on the wall clock, in seconds as if that were UTC. Format 1 lacks it.
	Wall int64 `cbor:",omitempty"`
}

func (timer storedTimer) key() games.Record[storedTimer] {
	return games.Record[storedTimer](timer.queue() + games.OrderedTime(timer.Fires) + "/" + timer.Game + "/" + timer.Name)
}

// wallOf returns what the clocks of a zone show at a moment, written as a time in UTC.
func wallOf(at time.Time, zone *time.Location) time.Time {
	_, offset := at.In(zone).Zone()
	return at.UTC().Add(time.Duration(offset) * time.Second)
}

// wall returns the reading that a calendar event was set for, in whatever zone was in force then.
func (timer storedTimer) wall(zone *time.Location) time.Time {
	if timer.Wall != 0 {
		return time.Unix(timer.Wall, 0).UTC()
	}
	// Zones lie from 12 hours behind UTC to 14 ahead. A rare rule has one reading in that span.
	from, to := timer.At.UTC().Add(-12*time.Hour-time.Second), timer.At.UTC().Add(14*time.Hour)
	if rule, err := cron.ParseStandard(timer.Spec); err == nil && !rule.Next(from).After(to) && rule.Next(rule.Next(from)).After(to) {
		return rule.Next(from)
	}
	return wallOf(timer.At, zone)
}

func (timer storedTimer) queue() string {
	if timer.Deadline || timer.Think {
		return turnQueue
	}
	return calendarQueue
}

func timerNamed(game, name string) games.Record[storedTimer] {
	return games.Record[storedTimer]("timer/" + game + "/" + name)
}

func (t *transaction) storedTimer(game, name string) (storedTimer, bool) {
	return timerNamed(game, name).Get(t)
}

func (t *transaction) putTimer(timer storedTimer) {
	t.deleteTimer(timer.Game, timer.Name)
	timer.Nonce = t.NewID()
	timer.key().Put(t, timer)
	timerNamed(timer.Game, timer.Name).Put(t, timer)
	t.timers = true
}

// rebuildQueued takes a timer in the queue from the record under its name.
func rebuildQueued(w games.World, key string) error {
	parts := strings.SplitN(key, "/", 4)
	if timer, sound := games.Record[storedTimer]("timer/" + parts[len(parts)-1]).Sound(w); sound {
		timer.key().Put(w, timer)
	}
	return nil
}

// rebuildNamed takes the record under a timer's name from the queue.
func rebuildNamed(w games.World, key string) error {
	missing := errors.New("the timer is not in the queue either")
	games.Pattern("due/**").Walk(w, func(entry store.Entry) {
		if parts := strings.SplitN(entry.Key, "/", 4); "timer/"+parts[len(parts)-1] != key {
			return
		}
		if timer, sound := games.Record[storedTimer](entry.Key).Sound(w); sound {
			games.Record[storedTimer](key).Put(w, timer)
			missing = nil
		}
	})
	return missing
}

// adopt deals with a queued timer that its record by name does not lead to: it gets that again, unless it has been replaced since.
func (t *transaction) adopt(timer storedTimer) {
	if timer.key().Value(t).Nonce != timer.Nonce {
		return
	}
	timer.key().Delete(t)
	if _, replaced := t.storedTimer(timer.Game, timer.Name); !replaced {
		t.putTimer(timer)
	}
}

func (t *transaction) deleteTimer(game, name string) {
	if timer, set := t.storedTimer(game, name); set {
		timer.key().Delete(t)
		timerNamed(game, name).Delete(t)
	}
}

// An expirer is a game that names timers which format 1 stored with Deadline, and which are none.
type expirer interface{ Expires(games.Verb) bool }

// due returns when a timer is to fire. A deadline does not run while its game
// is closed, and one from before play resumed runs afresh from then.
func (t *transaction) due(timer storedTimer) time.Time {
	due := timer.At
	if game, knows := t.e.gameNamed(timer.Game).(expirer); timer.Deadline && (!knows || !game.Expires(timer.Verb)) {
		switches := menu.SwitchesRecord.Value(t)
		if given := timer.At.Sub(timer.SetAt); switches.Closed(timer.Game) && timer.Game != menu.AdminMenu {
			due = t.now.Add(max(given, time.Second))
		} else if timer.SetAt.Before(switches.Resumed) {
			due = switches.Resumed.Add(given)
		}
	}
	return due.In(t.e.options.Zone)
}

func (w *world) Set(timer games.Timer) {
	w.putTimer(storedTimer{Timer: timer, Game: w.game, SetAt: w.now, Fires: timer.At})
}

func (w *world) Cancel(name string) { w.deleteTimer(w.game, name) }

func (w *world) Due(name string) (time.Time, bool) {
	timer, set := w.storedTimer(w.game, name)
	return w.due(timer), set
}

// schedule stores the next event of each calendar rule. One that waits keeps its reading on the wall
// clock, so a new zone or a clock that has stepped back neither repeats nor skips it. One that is overdue runs late.
func (e *Engine) schedule(t *transaction) error {
	for _, game := range append([]games.Game{housekeeping{}}, e.options.Games...) {
		info := game.Info()
		t.retire(info)
		for _, rule := range info.Schedule {
			next := storedTimer{Timer: games.Timer{Name: cronPrefix + string(rule.Verb), Verb: rule.Verb}, Game: info.Name, Spec: rule.Spec}
			stored, set := t.storedTimer(info.Name, next.Name)
			if set && (stored.Spec == rule.Spec || !stored.At.After(t.now)) {
				stored.Spec = rule.Spec
				t.rezone(stored)
				continue
			}
			if err := t.putCron(next, wallOf(t.now, e.options.Zone), t.now); err != nil {
				return err
			}
		}
	}
	return nil
}

// rezone moves a calendar event to when its reading comes in the zone that is in force.
func (t *transaction) rezone(timer storedTimer) {
	wall := timer.wall(t.e.options.Zone)
	at := games.WallTime(wall, t.e.options.Zone)
	if !at.Equal(timer.At) {
		timer.At, timer.Fires = at, at
	}
	timer.Wall = wall.Unix()
	t.putTimer(timer)
}

// retire removes the stored events of the calendar rules that a game no longer has.
// Those of a game that is not hosted stay, since it may come back with a week to pay.
func (t *transaction) retire(info games.Info) {
	prefix := string(timerNamed(info.Name, cronPrefix))
	for _, entry := range t.Scan(store.Range{Prefix: prefix}) {
		verb := games.Verb(strings.TrimPrefix(entry.Key, prefix))
		stored, _ := t.storedTimer(info.Name, cronPrefix+string(verb))
		if stored.Spec != "" && !slices.ContainsFunc(info.Schedule, func(rule games.Cron) bool { return rule.Verb == verb }) {
			t.deleteTimer(info.Name, stored.Name)
		}
	}
}

// putCron stores a rule's first event after a reading and a moment. The rule is read on the
// wall clock, where no hour is skipped or passed twice.
func (t *transaction) putCron(timer storedTimer, wall, after time.Time) error {
	rule, err := cron.ParseStandard(timer.Spec)
	if err != nil || strings.Contains(timer.Spec, "TZ=") {
		return fmt.Errorf("the schedule %q of %s is not five cron fields", timer.Spec, timer.Game)
	}
	timer.At = after
	for !timer.At.After(after) {
		wall = rule.Next(wall)
		if wall.IsZero() {
			return fmt.Errorf("the schedule %q of %s never comes", timer.Spec, timer.Game)
		}
		timer.At = games.WallTime(wall, t.e.options.Zone)
	}
	timer.Fires, timer.Failures, timer.Wall = timer.At, 0, wall.Unix()
	t.putTimer(timer)
	return nil
}
