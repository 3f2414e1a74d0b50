package rules

import (
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// A Journal has a bit for each band, chief, relic and encounter that a player has met.
type Journal struct {
	// Bands counts five to a region.
	Bands      uint64 `cbor:",omitempty"`
	Chiefs     uint64 `cbor:",omitempty"`
	Relics     uint64 `cbor:",omitempty"`
	Encounters uint64 `cbor:",omitempty"`
	// Secrets counts those found.
	Secrets int `cbor:",omitempty"`
}

// BandEntry returns a band's bit in Journal.Bands.
func BandEntry(region dungeon.Region, band dungeon.Band) int {
	return int(region)*int(dungeon.BandCount) + int(band)
}

// Add enters what another journal has.
func (j *Journal) Add(more Journal) {
	j.Bands |= more.Bands
	j.Chiefs |= more.Chiefs
	j.Relics |= more.Relics
	j.Encounters |= more.Encounters
	j.Secrets += more.Secrets
}

// Met returns what the last move, made on a level, has brought for a journal.
func (r *Raid) Met(level int) (met Journal) {
	region := dungeon.RegionOf(level)
	for _, n := range r.News {
		switch n.What {
		case Engaged:
			met.Bands |= 1 << BandEntry(region, dungeon.Band(n.N))
			if combat.Led(level, dungeon.Band(n.N)) {
				met.Chiefs |= 1 << region
			}
		case Chose:
			met.Encounters |= 1 << n.N
		case FoundSecret:
			met.Secrets++
		}
	}
	for _, relic := range r.Progress.Offer {
		met.Relics |= 1 << relic
	}
	return met
}
