package dungeon

// Sight and sound.
const (
	// The squares of how far the squad sees.
	torchReach, skyReach = 8, 13
	// How many cells each habit watches.
	sentryRange, patrolRange, keeperRange, hunterRange = 3, 2, 2, 3
	// How many steps away a fight, a trap or a splash is heard, and a run.
	earshot, runEarshot = 4, 2
	pebbleRange         = 4
)

// Beats.
const (
	// SentryBeats is how long a sentry looks one way.
	SentryBeats = 3
	// VentBeats is the time from one eruption to the next.
	VentBeats = 3
	// PebbleBeats is how long a band looks away, and trapBeats how long a trap holds it.
	PebbleBeats, trapBeats = 4, 2
)

// The alarm. A wait and a step on walked ground raise it by one.
const (
	FullAlarm  = 30
	FightAlarm = 2
	TrapAlarm  = 3
	PlateAlarm = 5
)

// TrapPercent of its health is what a trap or a vent costs a band, which can lose mostHurt in all.
const (
	TrapPercent = 30
	mostHurt    = 60
)

// What a level has.
const (
	hiddenTraps, doors, halls = 2, 3, 2
	groundPatches             = 3
)
