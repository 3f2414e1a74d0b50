package rules

import "fmt"

// Check returns what is impossible about a stored run, or nil.
func (r *Run) Check() error {
	switch {
	case r.Phase > Abandoned || r.Room < 0 || r.Room > Rooms:
		return fmt.Errorf("phase %d in room %d", r.Phase, r.Room)
	case r.Phase == Choosing && len(r.Offer) != Choices:
		return fmt.Errorf("%d upgrades are on offer", len(r.Offer))
	case r.Phase == Fighting && (r.Fight.Lost() || r.Fight.Cleared()):
		return fmt.Errorf("the fight in room %d goes on after its end", r.Room)
	}
	return r.Fight.Check()
}

// Check returns what is impossible about a stored fight, or nil.
func (f *Fight) Check() error {
	p := &f.Fighter
	switch {
	case !p.At.onLane() || f.Lane[p.At].Kind != 0 || p.Facing != Left && p.Facing != Right:
		return fmt.Errorf("the fighter cannot stand on cell %d, facing %d", p.At, p.Facing)
	case p.Health < 0 || p.Health > p.MaxHealth() || p.Sparks < 0 || p.Level() > MaxLevel:
		return fmt.Errorf("the fighter has %d health and %d sparks", p.Health, p.Sparks)
	case int(f.Omen) > Omens:
		return fmt.Errorf("there is no omen %d", f.Omen)
	case p.Aloft > AirBeats || p.Combo > Storm:
		return fmt.Errorf("the fighter is %d beats up, after move %d", p.Aloft, p.Combo)
	}
	for at, r := range f.Lane {
		if r != (Robot{}) && !r.sound(p) {
			return fmt.Errorf("the robot on cell %d is %+v", at, r)
		}
	}
	return nil
}

func (r *Robot) sound(p *Fighter) bool {
	if r.Kind == 0 || r.Kind > Dummy || r.Blow > Nova {
		return false
	}
	stats := r.Kind.Stats()
	return r.Health > 0 && r.Health <= stats.Health && r.Fuse <= FuseBeats && r.Bomb() == (r.Overload >= stats.Capacity) &&
		(r.Blow == 0) == (r.In == 0) && (!r.Aloft || p.Aloft > 0)
}
