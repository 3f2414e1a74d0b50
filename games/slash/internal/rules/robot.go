package rules

// A Kind is a model of robot. 0 is an empty cell.
type Kind uint8

// The kinds. They are stored, so their order stays.
const (
	Scrapper Kind = iota + 1
	Keg
	Lancer
	Wasp
	Gunner
	Crusher
	Mortar
	Foreman
	Dynamo
	Dummy
)

// KindStats are a kind's numbers.
type KindStats struct {
	Health int
	// Capacity is the electric damage that overloads it.
	Capacity int
	// Armour is taken off all physical damage but a blast's.
	Armour int
	// A Boss cannot be launched or dazed, and is knocked one cell at most.
	Boss  bool
	Blows []Blow
}

// Stats returns the kind's numbers.
func (k Kind) Stats() *KindStats { return &kinds[k] }

// A Blow is a robot's attack.
type Blow uint8

// The blows. They are stored, so their order stays.
const (
	Claw Blow = iota + 1
	Zap
	Thrust
	Sting
	Shot
	Quake
	Shell
	Cleave
	Stomp
	Beam
	Nova
)

// BlowStats are a blow's numbers.
type BlowStats struct {
	Damage int
	// Windup is how many moves the fighter has before it lands.
	Windup int
	Reach  int
	// A blow Around covers both sides, an Aimed one the cells around where the
	// fighter stood, and a High one the air as well.
	Around, Aimed, High bool
}

// Stats returns the blow's numbers.
func (b Blow) Stats() *BlowStats { return &blows[b] }

// A Robot stands on a cell of the lane.
type Robot struct {
	Kind     Kind `cbor:"1,keyasint,omitempty"`
	Health   int  `cbor:"2,keyasint,omitempty"`
	Overload int  `cbor:"3,keyasint,omitempty"`
	Facing   Side `cbor:"4,keyasint,omitempty"`
	// Blow is what it has announced. It lands after the fighter's In-th move from now.
	Blow Blow `cbor:"5,keyasint,omitempty"`
	In   int8 `cbor:"6,keyasint,omitempty"`
	Aim  Cell `cbor:"7,keyasint,omitempty"`
	// Fuse, Steady and Dazed count beats. A robot with a fuse is a bomb, a steady
	// one cannot be interrupted, and a dazed one does nothing.
	Fuse   int8 `cbor:"8,keyasint,omitempty"`
	Steady int8 `cbor:"9,keyasint,omitempty"`
	Dazed  int8 `cbor:"10,keyasint,omitempty"`
	Aloft  bool `cbor:"11,keyasint,omitempty"`
}

// newRobot returns a whole robot.
func newRobot(kind Kind) Robot { return Robot{Kind: kind, Health: kind.Stats().Health} }

// Bomb reports whether the robot is overloaded.
func (r *Robot) Bomb() bool { return r.Fuse > 0 }

// Beats returns after how many of the fighter's moves its blow or blast lands, or 0.
func (r *Robot) Beats() int { return int(max(r.In, r.Fuse)) }

// active reports whether there is a robot that can still be hurt.
func (r *Robot) active() bool { return r.Kind != 0 && r.Fuse == 0 }

// Threat returns the cells that the robot's blow or blast will cover if it stands on a cell.
// Knocking a robot away takes its blow along, unless that is aimed.
func (r *Robot) Threat(at Cell) Cells {
	blow := r.Blow.Stats()
	switch {
	case r.Bomb():
		return span(at-BlastReach, at+BlastReach)
	case r.Blow == 0:
		return 0
	case blow.Aimed:
		return span(r.Aim-ShellSpread, r.Aim+ShellSpread)
	case blow.Around:
		return span(at-Cell(blow.Reach), at+Cell(blow.Reach)) &^ only(at)
	case r.Facing == Left:
		return span(at-Cell(blow.Reach), at-1)
	}
	return span(at+1, at+Cell(blow.Reach))
}

// daze drops the robot's blow, and keeps it idle for so many beats, this one included.
func (r *Robot) daze(beats int8) {
	r.Blow, r.In = 0, 0
	if !r.Kind.Stats().Boss {
		r.Dazed = max(r.Dazed, beats)
	}
}
