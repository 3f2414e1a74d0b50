// Package tournament runs the weekly tournaments: entries, tables, the close, the payout and the tools for admins.
package tournament

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Register adds the screens and timers of tournaments. A close calls recall for each raid that is still under way.
func Register(rt *args.Router, recall Recall) {
	args.View(rt, route.Table, tableScreen)
	args.View(rt, route.Badges, state.OnOwnBase(badgesScreen))
	args.View(rt, route.GuildTable, guildTableScreen)

	args.Wake(rt, turnTimer, func(w games.World, _ args.None) error {
		closeDue(w)
		return nil
	})
	args.Wake(rt, watchTimer, func(w games.World, _ args.None) error {
		closeDue(w)
		// As a deadline it runs at the true time, so that a start after downtime sends no news of a week that is over.
		w.Set(games.Timer{Name: string(lookTimer), Verb: lookTimer.Verb(), At: w.Now(), Deadline: true})
		return nil
	})
	args.Wake(rt, lookTimer, func(w games.World, _ args.None) error {
		watchTables(w)
		return nil
	})
	args.Wake(rt, payoutTimer, func(w games.World, in jobArgs) error { return payOut(w, in.Tournament, recall) })
	args.Wake(rt, resultTimer, tellResults)
	args.Wake(rt, lastDayTimer, tellLastDay)
}

// A Recall ends an owner's raid of a size, if one is under way.
type Recall func(games.World, state.Owner, rules.Size) error

const (
	turnTimer    args.PlainVerb     = "turn"
	watchTimer   args.PlainVerb     = "watch"
	lookTimer    args.PlainVerb     = "look"
	payoutTimer  args.Verb[jobArgs] = "payout"
	resultTimer  args.Verb[jobArgs] = "result"
	lastDayTimer args.Verb[jobArgs] = "lastday"
)

// jobArgs name a tournament, and the last row of its table that the job has dealt with.
type jobArgs struct {
	Tournament ID
	Cursor     cursor
}

// A cursor is kit.Walk's: zero at the start.
type cursor struct {
	Place    int
	Owner    state.Owner
	Crystals int
	UnixNano int64
}

// Schedule closes the tournaments on Sunday, and looks at their tables every two hours.
func Schedule() []games.Cron {
	return []games.Cron{{Spec: "0 0 * * SUN", Verb: turnTimer.Verb()}, {Spec: "30 */2 * * *", Verb: watchTimer.Verb()}}
}
