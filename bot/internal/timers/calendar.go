package timers

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"gatehouse/bot/internal/txn"
	"gatehouse/games"
	"gatehouse/store"
)

// WallOf returns what the clocks of a zone show at a moment, written as a time in UTC.
func WallOf(at time.Time, zone *time.Location) time.Time {
	_, offset := at.In(zone).Zone()
	return at.UTC().Add(time.Duration(offset) * time.Second)
}

// Schedule stores the next event of each calendar rule. One that waits keeps its reading on the wall
// clock, so a new zone or a clock that has stepped back neither repeats nor skips it. One that is overdue runs late.
func Schedule(t *txn.Tx) error {
	for _, game := range t.Host.Menus {
		info := game.Info
		retire(t, info)
		for _, rule := range info.Schedule {
			next := Timer{Timer: games.Timer{Name: cronPrefix + string(rule.Verb), Verb: rule.Verb}, Game: info.Name, Spec: rule.Spec}
			stored, set := Get(t, info.Name, next.Name)
			if set && (stored.Spec == rule.Spec || !stored.At.After(t.Now())) {
				stored.Spec = rule.Spec
				rezone(t, stored)
				continue
			}
			if err := putCron(t, next, WallOf(t.Now(), t.Host.Zone), t.Now()); err != nil {
				return err
			}
		}
	}
	return nil
}

// rezone moves a calendar event to when its reading comes in the zone that is in force.
func rezone(t *txn.Tx, timer Timer) {
	at := games.WallTime(timer.reading(), t.Host.Zone)
	if !at.Equal(timer.At) {
		timer.At, timer.Fires = at, at
	}
	Put(t, timer)
}

// retire removes the stored events of the calendar rules that a game no longer has.
// Those of a game that is not hosted stay, since it may come back with a week to pay.
func retire(t *txn.Tx, info games.Info) {
	prefix := string(Named(info.Name, cronPrefix))
	for _, entry := range t.Scan(store.Range{Prefix: prefix}) {
		verb := games.Verb(strings.TrimPrefix(entry.Key, prefix))
		stored, _ := Get(t, info.Name, cronPrefix+string(verb))
		if stored.Spec != "" && !slices.ContainsFunc(info.Schedule, func(rule games.Cron) bool { return rule.Verb == verb }) {
			Delete(t, info.Name, stored.Name)
		}
	}
}

// putCron stores a rule's first event after a reading and a moment. The rule is read on the
// wall clock, where no hour is skipped or passed twice.
func putCron(t *txn.Tx, timer Timer, wall, after time.Time) error {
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
		timer.At = games.WallTime(wall, t.Host.Zone)
	}
	timer.Fires, timer.Failures, timer.Wall = timer.At, 0, wall.Unix()
	Put(t, timer)
	return nil
}

func (timer Timer) reading() time.Time { return time.Unix(timer.Wall, 0).UTC() }

// Spend removes a timer that fires. For a calendar rule it stores the next event.
func Spend(t *txn.Tx, timer Timer) error {
	Delete(t, timer.Game, timer.Name)
	if timer.Spec == "" {
		return nil
	}
	return putCron(t, timer, timer.reading(), timer.At)
}
