// Package manual lets a simulation run the engine's background work one piece at a time.
package manual

// Controls do on the caller's goroutine what a running engine does by itself.
type Controls struct {
	// Resume is what a start does before the timers run.
	Resume func() error
	// FireNext fires the first due timer, and Deliver hands the outbox to the adapters. Each reports whether there was anything.
	FireNext, Deliver func() bool
}
