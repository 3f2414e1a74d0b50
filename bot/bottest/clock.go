package bottest

import "time"

// StartAt is Start with the clock set to now, which may be in the past, and with now's time zone as the server's.
func (w *World) StartAt(now time.Time) {
	w.T.Helper()
	w.offset, w.setup.Start = time.Until(now), now
	w.Start()
}

// Skip lets time go by with the bot stopped, so that what fell due runs late. It is quicker than Pass over weeks.
func (w *World) Skip(d time.Duration) {
	w.T.Helper()
	w.Stop()
	w.StartAt(w.Now().Add(d))
}
