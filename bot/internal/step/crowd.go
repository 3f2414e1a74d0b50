package step

import (
	"sync"
	"time"

	"gatehouse/bot"
	"gatehouse/games"
)

const (
	// otherCommands is how many times more of them may be under way than of /start, which is what a crowd sends.
	otherCommands = 4
	// longestArrival keeps a chat that is slow to take its answer from holding a place.
	longestArrival = 5 * time.Second
	// knownPlayers is far above those who play at one time.
	knownPlayers = 20_000
)

// arrives reports whether a tap is a command from somebody who has pressed no button lately.
func (ts *Taps) arrives(tap bot.Tap) bool {
	return tap.Command != "" && !ts.playing.Contains(tap.Account().String())
}

// Crowded reports whether an adapter should put a tap off or turn it away, so that those who
// play are not starved: it is somebody's way in, and most such wait for their answer already.
func (ts *Taps) Crowded(tap bot.Tap, most int) bool {
	if tap.Command != "start" {
		most *= otherCommands
	}
	return ts.arriving[tap.Platform].Load() >= int64(most) && ts.arrives(tap)
}

// TurnedAway counts a tap that an adapter has not taken because it was Crowded, and tells the admins.
func (ts *Taps) TurnedAway(name games.Platform) {
	ts.Health.Meters.Taps.WithLabelValues(string(name), "crowd").Inc()
	ts.Health.AlertAbout(string(name), games.T("bot.alert.crowd").With("platform", games.Sym(string(name))))
}

// counted returns an answer that counts an arrival until its screen has been sent.
func (ts *Taps) counted(tap bot.Tap, user string, answer func(bot.Reply)) func(bot.Reply) {
	if tap.Button != "" {
		ts.playing.Add(user, struct{}{})
	}
	arriving := ts.arriving[tap.Platform]
	if arriving == nil || !ts.arrives(tap) {
		return answer
	}
	arriving.Add(1)
	leave := sync.OnceFunc(func() { arriving.Add(-1) })
	limit := time.AfterFunc(longestArrival, leave)
	arrived := func() {
		limit.Stop()
		leave()
	}
	return func(reply bot.Reply) {
		if reply.Message == nil {
			arrived()
		} else {
			reply.Message.OnDone(func(bot.Address, error) { arrived() })
		}
		answer(reply)
	}
}
