// Package rules is Hack & Slash without screens: a fight on a lane, a beat at
// a time, and a run of such fights. Every number is in numbers.go.
package rules

// The lane and the fighter.
const (
	LaneCells   = 9
	StartHealth = 60
	// Lunge is how many cells an opening blow closes, and Follow a blow within a combo or a stinger.
	Lunge    = 1
	Follow   = 3
	AirBeats = 3
	// JugglePercent is the extra physical damage to a launched robot.
	JugglePercent = 50
	SteadyBeats   = 2
	// DazeBeats is how long a robot lies after a slam or a parry.
	DazeBeats  = 2
	ParryReach = 2
	// ParryRecover and StingerRecover are the beats before the defensive attack, or either stinger, is ready again.
	ParryRecover   = 3
	StingerRecover = 3
	// ShellSpread is how many cells each way an aimed blow covers.
	ShellSpread = 1
	// CrashDamage is taken by a robot that is knocked into a wall or another robot.
	CrashDamage = 3
)

// Charge and overload.
const (
	MaxLevel       = 5
	SparksPerLevel = 8
	// Each level adds ShockPercent to electric damage dealt, and RiskPercent to damage taken.
	ShockPercent = 30
	RiskPercent  = 10
	// At ChainLevel lightning makes one jump of ChainReach cells. Each further level adds a jump and a cell.
	ChainLevel = 3
	ChainReach = 2
	FuseBeats  = 3
	BlastReach = 1
	// BlastDamage is dealt to robots, and BlastHurt to the fighter.
	BlastDamage = 45
	BlastHurt   = 18
)

// Style.
const (
	// Memory is how many moves back a repeat is noticed.
	Memory = 6
	// FlowPerRank fresh moves raise the rank, which multiplies style from 1 up to Ranks.
	FlowPerRank = 4
	Ranks       = 5
	// ComboPoints are paid for each input of a finished combo.
	ComboPoints = 3
	// BlastPoints are multiplied by the square of the robots that one blast kills.
	BlastPoints = 30
	BossPoints  = 200
)

// A run.
const (
	// Rooms come before the boss.
	Rooms    = 5
	Choices  = 3
	RoomHeal = 5
)

// What the upgrades give.
const (
	EdgeDamage    = 2
	WeightDamage  = 3
	CoilShock     = 2
	PlatingHealth = 20
	RepairHealth  = 35
	LeechHealth   = 2
	MagnetSparks  = 1
	RiposteDamage = 10
	WingsDamage   = 4
	SurgePercent  = 50
	PowderDamage  = 30
	RubberPercent = 50
	PistonDamage  = 4
	BumperDamage  = 6
)

var moves = [...]MoveStats{
	Cut:      {Damage: 4, Shock: 2, Sparks: 2, light: Backcut, heavy: Pommel},
	Backcut:  {Damage: 5, Shock: 2, Sparks: 2, light: Cross, heavy: Whirl},
	Cross:    {Damage: 10, Shock: 3, Sparks: 2, Knock: 1, heavy: Uppercut},
	Uppercut: {Damage: 12, Shock: 4, Sparks: 2, Heavy: true, Launches: true},
	Whirl:    {Damage: 10, Shock: 3, Sparks: 2, Heavy: true, Knock: 1, Around: 1},
	Pommel:   {Damage: 6, Shock: 2, Sparks: 1, Heavy: true, light: Flurry},
	Flurry:   {Damage: 5, Shock: 4, Sparks: 3, light: Flurry},

	Smash:    {Damage: 6, Shock: 1, Sparks: 1, Heavy: true, light: Jab, heavy: Crush},
	Crush:    {Damage: 7, Shock: 1, Sparks: 1, Heavy: true, heavy: Batter},
	Batter:   {Damage: 10, Shock: 2, Sparks: 1, Heavy: true, Knock: 3, light: Chase, heavy: Geyser},
	Geyser:   {Damage: 14, Shock: 3, Sparks: 2, Heavy: true, Launches: true},
	Jab:      {Damage: 4, Shock: 3, Sparks: 2, light: Prod},
	Prod:     {Damage: 4, Shock: 4, Sparks: 2, heavy: Short},
	Short:    {Damage: 4, Shock: 18, Sparks: 2, Heavy: true},
	Chase:    {Damage: 9, Shock: 3, Sparks: 2, light: Rend},
	Rend:     {Damage: 11, Shock: 3, Sparks: 2, heavy: Breaker},
	Breaker:  {Damage: 14, Shock: 3, Sparks: 2, Heavy: true, heavy: Thunder},
	Thunder:  {Damage: 32, Shock: 8, Sparks: 8, Heavy: true, Knock: 1, Around: 2},
	Swoop:    {Damage: 3, Shock: 2, Sparks: 1, Aerial: true, light: Spin},
	Spin:     {Damage: 4, Shock: 2, Sparks: 1, Aerial: true, light: Comet},
	Comet:    {Damage: 8, Shock: 3, Sparks: 2, Aerial: true, Knock: 2},
	Slam:     {Damage: 7, Shock: 1, Sparks: 1, Aerial: true, Heavy: true},
	Pierce:   {Damage: 4, Shock: 2, Sparks: 1},
	Rush:     {Damage: 5, Shock: 1, Sparks: 1, Heavy: true, Knock: 2, light: Cut, heavy: Smash},
	Backlash: {Damage: 5, Shock: 2, Sparks: 1, Heavy: true},

	Bolt:  {Damage: 6, Shock: 6, Cost: 1},
	Pulse: {Damage: 9, Shock: 4, Cost: 2, Heavy: true, Knock: 3, Around: LaneCells},
	Storm: {Damage: 16, Shock: 12, Cost: 3, Around: LaneCells},
}

var blows = [...]BlowStats{
	Claw:   {Damage: 8, Windup: 2, Reach: 1},
	Zap:    {Damage: 5, Windup: 3, Reach: 1},
	Thrust: {Damage: 12, Windup: 2, Reach: 2, High: true},
	Sting:  {Damage: 8, Windup: 1, Reach: 1, High: true},
	Shot:   {Damage: 12, Windup: 3, Reach: LaneCells},
	Quake:  {Damage: 20, Windup: 3, Reach: 2, Around: true},
	Shell:  {Damage: 12, Windup: 2, Reach: LaneCells, Aimed: true, High: true},
	Cleave: {Damage: 22, Windup: 2, Reach: 3, High: true},
	Stomp:  {Damage: 20, Windup: 2, Reach: 3, Around: true},
	Beam:   {Damage: 20, Windup: 2, Reach: LaneCells},
	Nova:   {Damage: 20, Windup: 2, Reach: 2, Around: true, High: true},
}

var kinds = [...]KindStats{
	Scrapper: {Health: 28, Capacity: 20, Blows: []Blow{Claw}},
	Keg:      {Health: 30, Capacity: 4, Blows: []Blow{Zap}},
	Lancer:   {Health: 36, Capacity: 26, Blows: []Blow{Thrust}},
	Wasp:     {Health: 22, Capacity: 18, Blows: []Blow{Sting}},
	Gunner:   {Health: 26, Capacity: 22, Blows: []Blow{Shot}},
	Crusher:  {Health: 56, Capacity: 30, Armour: 2, Blows: []Blow{Quake}},
	Mortar:   {Health: 28, Capacity: 24, Blows: []Blow{Shell}},
	Foreman:  {Health: 260, Capacity: 200, Boss: true, Blows: []Blow{Cleave, Stomp}},
	Dynamo:   {Health: 230, Capacity: 220, Boss: true, Blows: []Blow{Beam, Nova, Shell}},
	Dummy:    {Health: 99, Capacity: 99},
}

// A plan is what a room is made of: the robots that it always has, and so many more from a pool.
type plan struct {
	// crowd is how many robots stand on the lane at once. The rest wait at the doors.
	crowd  int
	always []Kind
	more   int
	pool   []Kind
}

var plans = [Rooms + 1]plan{
	{crowd: 3, always: []Kind{Keg, Scrapper, Scrapper, Scrapper}},
	{crowd: 3, always: []Kind{Lancer, Keg}, more: 3, pool: []Kind{Scrapper, Scrapper, Wasp, Gunner}},
	{crowd: 4, always: []Kind{Crusher}, more: 4, pool: []Kind{Scrapper, Keg, Lancer, Wasp, Gunner}},
	{crowd: 4, always: []Kind{Mortar, Keg}, more: 4, pool: []Kind{Scrapper, Lancer, Lancer, Wasp, Gunner, Crusher}},
	{crowd: 5, always: []Kind{Crusher, Wasp}, more: 5, pool: []Kind{Keg, Lancer, Lancer, Wasp, Gunner, Mortar, Crusher}},
	{crowd: 4, always: []Kind{Keg, Wasp}, more: 5, pool: []Kind{Keg, Scrapper, Lancer, Wasp, Gunner, Mortar}},
}
