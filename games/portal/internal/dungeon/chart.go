package dungeon

// A Chart is what squads have uncovered of a floor, as it lies before any Turn. A later squad can start with it.
type Chart struct {
	// Marks holds each cell's seenBit and foundBit.
	Marks   [Spots]Cell
	Spotted Bands `cbor:",omitempty"`
}

// Note adds what the party knows of a floor now. untouched is that floor before any move and any Turn.
func (c *Chart) Note(f *Floor, p Party, untouched *Floor) {
	v := f.View(p)
	for s := range Spot(Spots) {
		turned := f.Turn.spot(s)
		c.Marks[s] |= f.Cells[turned] & seenBit
		if untouched.Thing(s).Is(HiddenTraps) && v.Thing(turned).Is(HiddenTraps|1<<Sprung) {
			c.Marks[s] |= foundBit
		}
	}
	c.Spotted |= f.bandsThat(func(foe *Foe) bool { return foe.Spotted || !foe.Stands() })
}

// Add enters what another chart of the same floor has.
func (c *Chart) Add(more Chart) {
	for s, mark := range more.Marks {
		c.Marks[s] |= mark
	}
	c.Spotted |= more.Spotted
}

// Uncover shows on an untouched floor all that a chart has.
func (f *Floor) Uncover(c Chart) {
	for s, mark := range c.Marks {
		f.Cells[s] |= mark & (seenBit | foundBit)
	}
	for band := range BandCount {
		f.Foes[band].Spotted = c.Spotted.Has(band)
	}
}

// Unturned returns where a spot of the floor lay before the floor was turned.
func (f *Floor) Unturned(s Spot) Spot {
	// Each of the eight turns undoes itself when it is made four times.
	return f.Turn.spot(f.Turn.spot(f.Turn.spot(s)))
}

func (f *Floor) bandsThat(fit func(*Foe) bool) (bands Bands) {
	for band := range BandCount {
		if fit(&f.Foes[band]) {
			bands.add(band)
		}
	}
	return bands
}
