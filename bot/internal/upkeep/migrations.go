package upkeep

import (
	"time"

	"github.com/robfig/cron/v3"

	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/timers"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/store"
)

// migrations returns the engine's own.
func migrations() []menu.Migration {
	return menu.Migrations(
		games.Migration{About: "put damaged records that were set aside back in their places", Run: returnSetAside},
		games.Migrate("store each timer under its name too", "timer/**", copyTimerToItsName),
		games.Migrate("store each ban apart from its profile too", people.Profiles, copyBan),
		games.Migrate("store what a timer of format 1 left out", "timer/**", completeTimer),
		games.Migration{About: "mark the latest day that the world has seen", Run: markClock},
		games.Migration{About: "mark how far the weekly tables are closed", Run: markClosedWeeks},
		games.Migrate("tell namesakes apart", people.Profiles, tagNamesakes),
	)
}

func copyTimerToItsName(w games.World, key string, queued games.Record[timers.Timer]) error {
	if timer, sound := queued.Sound(w); sound {
		games.Record[timers.Timer](key).Put(w, timer)
	} else if store.Peek(w, string(queued)) == nil {
		w.Delete(key)
	} else {
		w.Put(key, store.Mark(nil))
	}
	return nil
}

// returnSetAside marks each record that format 2 had set aside, unless play has put another in its place.
func returnSetAside(w games.World, _ store.Entry) error {
	const prefix = "damaged/"
	type setAside struct {
		Key   string
		Value []byte // empty if its player has deleted their account
	}
	games.Pattern(prefix+"**").Walk(w, func(entry store.Entry) {
		if kept, _ := games.Record[setAside](entry.Key).Sound(w); len(kept.Value) > 0 && store.Peek(w, kept.Key) == nil {
			correct(w, kept.Key, kept.Value)
		}
		w.Delete(entry.Key)
	})
	w.Add(prefix+"count", -w.Count(prefix + "count")[0])
	return nil
}

func copyBan(w games.World, key string, player people.Player) error {
	if player.Ban.Told = false; !player.Ban.Until.IsZero() {
		people.BanOf(games.PlayerOf(key)).Put(w, player.Ban)
	}
	return nil
}

// completeTimer gives a calendar event its reading on the wall clock. It also moves the end of an unanswered
// challenge in Tower Defence to the calendar's queue, since that is no deadline which a restart gives back.
func completeTimer(w games.World, key string, timer timers.Timer) error {
	old := timer.Key()
	switch {
	case timer.Spec != "" && timer.Wall == 0:
		timer.Wall = readingOf(timer, w.Zone()).Unix()
	case timer.Game == "defence" && timer.Verb == "lapse" && timer.Deadline:
		timer.Deadline, timer.Fires = false, timer.At
	default:
		return nil
	}
	old.Delete(w)
	timer.Key().Put(w, timer)
	games.Record[timers.Timer](key).Put(w, timer)
	return nil
}

// readingOf returns the reading that a calendar event was set for, in whatever zone was in force then.
func readingOf(timer timers.Timer, zone *time.Location) time.Time {
	// Zones lie from 12 hours behind UTC to 14 ahead. A rare rule has one reading in that span.
	from, to := timer.At.UTC().Add(-12*time.Hour-time.Second), timer.At.UTC().Add(14*time.Hour)
	rule, err := cron.ParseStandard(timer.Spec)
	if err == nil && !rule.Next(from).After(to) && rule.Next(rule.Next(from)).After(to) {
		return rule.Next(from)
	}
	return timers.WallOf(timer.At, zone)
}

// markClock takes the mark of a store without one from its last start, and from the days that have had players.
func markClock(w games.World, _ store.Entry) error {
	if store.Peek(w, string(hosting.MarkRecord)) != nil {
		return nil
	}
	switches, _ := menu.SwitchesRecord.Sound(w)
	mark, today := hosting.Mark{At: switches.Resumed}, games.DayOf(w.Now())
	for day := today + 1; day <= today+hosting.MaxHeldDays; day++ {
		if w.Count(menu.Counter(day, menu.Active))[0] > 0 {
			mark.Day = day
		}
	}
	hosting.MarkRecord.Put(w, mark)
	return nil
}

// markClosedWeeks does so for the games of format 1.
func markClosedWeeks(w games.World, _ store.Entry) error {
	for _, game := range []string{"outvaders", "defence", "slash"} {
		board.Weekly{Name: game}.MarkClosed(w.As(game, games.Nobody))
	}
	return nil
}

// tagNamesakes leaves a name without a tag to whoever joined first.
func tagNamesakes(w games.World, key string, player people.Player) error {
	if player.Name == "" {
		return nil
	}
	p, first := games.PlayerOf(key), people.FirstNamed(player.Name)
	other, taken := first.Get(w)
	if theirs := people.Of(other).Value(w); !taken || player.Joined.Before(theirs.Joined) {
		first.Put(w, p)
		p, player = other, theirs
	}
	if player.Tagged = true; taken {
		people.Of(p).Put(w, player)
	}
	return nil
}
