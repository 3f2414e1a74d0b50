package pace

// A Signal wakes a loop. Make it with room for one, and several calls before the loop wakes count as one.
type Signal chan struct{}

// Raise wakes the loop, and never waits.
func (s Signal) Raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}
