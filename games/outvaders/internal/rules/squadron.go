package rules

// A Squadron is a wing to start with.
type Squadron int

// The squadrons. They are stored, so their order stays. It is also the number of wins that opens each.
const (
	Patrol Squadron = iota
	Wolfpack
	Aces
	Caravan
	Squadrons
)

// An outfitting is a ship as it leaves the hangar.
type outfitting struct {
	kind  Kind
	tier2 bool
	mods  []Item
}

var squadrons = [Squadrons]struct {
	credits Credits
	ships   []outfitting
}{
	Patrol:   {8, []outfitting{{kind: Interceptor}, {kind: Destroyer}, {kind: Bomber}, {kind: Support}}},
	Wolfpack: {2, []outfitting{{kind: Destroyer, mods: []Item{MSL}}, {kind: Destroyer}, {kind: Bomber}, {kind: Bomber}}},
	Aces:     {0, []outfitting{{Interceptor, true, []Item{SUP}}, {Destroyer, true, []Item{REB}}}},
	Caravan:  {18, []outfitting{{kind: Destroyer}, {kind: Support}}},
}

// Credits returns what the squadron starts with.
func (s Squadron) Credits() Credits { return squadrons[s].credits }

// Wing returns the squadron's ships.
func (s Squadron) Wing() (wing Wing) {
	for _, o := range squadrons[s].ships {
		ship := NewShip(o.kind, o.tier2)
		for slot, mod := range o.mods {
			ship.fit(mod, slot)
		}
		wing = append(wing, ship)
	}
	return wing
}
