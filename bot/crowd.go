package bot

import (
	"sync"
	"time"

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
func (e *Engine) arrives(tap Tap) bool {
	return tap.Command != "" && !e.playing.Contains(tap.account().String())
}

// Crowded reports whether an adapter should put a tap off or turn it away, so that those who
// play are not starved: it is somebody's way in, and most such wait for their answer already.
func (e *Engine) Crowded(tap Tap, most int) bool {
	if tap.Command != "start" {
		most *= otherCommands
	}
	return e.platforms[tap.Platform].arriving.Load() >= int64(most) && e.arrives(tap)
}

// TurnedAway counts a tap that an adapter has not taken because it was Crowded, and tells the admins.
func (e *Engine) TurnedAway(name games.Platform) {
	e.meters.taps.WithLabelValues(string(name), "crowd").Inc()
	e.alert(string(name), games.T("bot.alert.crowd").With("platform", games.Sym(string(name))))
}

// counted returns an answer that counts an arrival until its screen has been sent.
func (e *Engine) counted(tap Tap, user string, answer func(Reply)) func(Reply) {
	if tap.Button != "" {
		e.playing.Add(user, struct{}{})
	}
	p := e.platforms[tap.Platform]
	if p == nil || !e.arrives(tap) {
		return answer
	}
	p.arriving.Add(1)
	leave := sync.OnceFunc(func() { p.arriving.Add(-1) })
	limit := time.AfterFunc(longestArrival, leave)
	arrived := func() {
		limit.Stop()
		leave()
	}
	return func(reply Reply) {
		if reply.Message == nil {
			arrived()
		} else {
			before := *reply.Message
			reply.Message.done = func(sent Address, err error) {
				arrived()
				before.Done(sent, err)
			}
		}
		answer(reply)
	}
}
