package bot

import (
	"fmt"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"gatehouse/bot/internal/desk"
	"gatehouse/games"
)

const (
	// Timers wait in two queues, so that a long job in the first holds up no turn in the second.
	calendarQueue, turnQueue = "due/calendar/", "due/turn/"
	// cronPrefix starts the names of the timers that stand for a game's schedule.
	cronPrefix = "cron/"
)

// An alarm is a stored timer. It stands in the queue under its time, and a
// record under its name points there.
type alarm struct {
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
}

func (a alarm) queue() string {
	if a.Deadline || a.Think {
		return turnQueue
	}
	return calendarQueue
}

func alarmNamed(game, name string) games.Record[games.Record[alarm]] {
	return games.Record[games.Record[alarm]]("timer/" + game + "/" + name)
}

func (t *turn) alarm(game, name string) (alarm, bool) {
	if key, set := alarmNamed(game, name).Get(t); set {
		return key.Get(t)
	}
	return alarm{}, false
}

func (t *turn) arm(a alarm) {
	t.disarm(a.Game, a.Name)
	a.Nonce = t.NewID()
	key := games.Record[alarm](a.queue() + games.OrderedTime(a.Fires) + "/" + a.Game + "/" + a.Name)
	key.Put(t, a)
	alarmNamed(a.Game, a.Name).Put(t, key)
	t.timers = true
}

func (t *turn) disarm(game, name string) {
	if key, set := alarmNamed(game, name).Get(t); set {
		key.Delete(t)
		alarmNamed(game, name).Delete(t)
	}
}

// due returns when an alarm is to fire. A deadline does not run while its game
// is closed, and one from before play resumed runs afresh from then.
func (t *turn) due(a alarm) time.Time {
	due := a.At
	if a.Deadline {
		switches := desk.SwitchesRecord.Value(t)
		if given := a.At.Sub(a.SetAt); switches.Closed(a.Game) && a.Game != desk.AdminMenu {
			due = t.now.Add(max(given, time.Second))
		} else if a.SetAt.Before(switches.Resumed) {
			due = switches.Resumed.Add(given)
		}
	}
	return due.In(t.e.options.Zone)
}

func (w *world) Set(timer games.Timer) {
	w.arm(alarm{Timer: timer, Game: w.game, SetAt: w.now, Fires: timer.At})
}

func (w *world) Cancel(timer string) { w.disarm(w.game, timer) }

func (w *world) Due(timer string) (time.Time, bool) {
	a, set := w.alarm(w.game, timer)
	return w.due(a), set
}

// schedule stores the next event of each calendar rule. One that is overdue stays, to run late.
func (e *Engine) schedule(t *turn) error {
	for _, game := range append([]games.Game{housekeeping{}}, e.options.Games...) {
		info := game.Info()
		for _, rule := range info.Schedule {
			next := alarm{Timer: games.Timer{Name: cronPrefix + string(rule.Verb), Verb: rule.Verb}, Game: info.Name, Spec: rule.Spec}
			if stored, set := t.alarm(info.Name, next.Name); set && !stored.At.After(t.now) {
				continue
			}
			if err := t.armCron(next, t.now); err != nil {
				return err
			}
		}
	}
	return nil
}

// armCron stores a rule's first event after a moment. The rule is read on the
// wall clock, where no hour is skipped or passed twice.
func (t *turn) armCron(a alarm, after time.Time) error {
	rule, err := cron.ParseStandard(a.Spec)
	if err != nil || strings.Contains(a.Spec, "TZ=") {
		return fmt.Errorf("the schedule %q of %s is not five cron fields", a.Spec, a.Game)
	}
	_, offset := after.In(t.e.options.Zone).Zone()
	wall := after.UTC().Add(time.Duration(offset) * time.Second)
	for a.At = after; !a.At.After(after); a.At = games.WallTime(wall, t.e.options.Zone) {
		if wall = rule.Next(wall); wall.IsZero() {
			return fmt.Errorf("the schedule %q of %s never comes", a.Spec, a.Game)
		}
	}
	a.Fires, a.Failures = a.At, 0
	t.arm(a)
	return nil
}
